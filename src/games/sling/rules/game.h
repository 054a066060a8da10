// A game of Shape Sling, as its bot and view read it. The tower stands at the origin, y is up, and
// bearings run clockwise from -z.
#ifndef GAMES_SLING_RULES_GAME_H
#define GAMES_SLING_RULES_GAME_H

#include "games/sling/rules/content.h"
#include "hfb/base/random.h"
#include "hfb/play/rules.h"
#include "hfb/sim/subsystems.h"

#define SLING_GRAVITY 20.0f
#define SLING_POUCH ((hfb_vec3){0, 7, 0}) // Where shots leave from.
#define SLING_LEAST_RANGE 2.5f
#define SLING_MOST_RANGE 52.0f

enum {
    SLING_TURN = 36000,     // A whole turn, in a command.
    SLING_FULL_PULL = 1000, // Likewise.
    SLING_MAX_RANK = 5,
    SLING_BEST_COMBO = 8,
    SLING_OPEN_CHAINS = 32,
    SLING_REELING_TICKS = 70, // For which a shape that is hurt loses its footing.
};

typedef enum sling_mode {
    SLING_CAMPAIGN,
    SLING_ENDLESS,
    SLING_SANDBOX,
} sling_mode;

typedef enum sling_command {
    SLING_AIM,    // Heading, pull. It only shows in replays.
    SLING_FIRE,   // Heading, pull.
    SLING_CHOOSE, // Shot.
    SLING_BUY,    // Upgrade.
    SLING_CALL,   // Starts the next wave.
} sling_command;

// `kind` is a template, and `at` where it happened.
typedef enum sling_event {
    SLING_FIRED,     // `value` is the pull.
    SLING_STRUCK,    // `value` is the impulse.
    SLING_BLASTED,   // `to.x` is the radius.
    SLING_SHATTERED, // `to` is its velocity.
    SLING_SCORED,    // `value` is the points, and `subject` the length of the combo.
    SLING_SPAWNED,
    SLING_BREACHED, // The tower is hurt.
    SLING_WAVE_BEGAN,
    SLING_WAVE_ENDED,
    SLING_CHOSE,
    SLING_BOUGHT,
    SLING_EVENT_COUNT,
} sling_event;

// It has no padding.
typedef struct sling_state {
    hfb_random random;
    uint64_t points;
    uint64_t combo_points;
    hfb_id tower;
    uint32_t tick;
    uint32_t outcome;
    uint32_t cleared;  // Waves.
    uint32_t fighting; // Otherwise it is the break before a wave.
    uint32_t clock;    // Ticks into the wave or the break.
    uint32_t sent[SLING_MAX_GROUPS];
    int32_t heading;
    int32_t pull;
    uint32_t shot;
    uint32_t loaded_at; // The tick from which the sling can fire.
    uint32_t charged_at[SLING_MAX_SHOTS];
    uint32_t ranks[SLING_UPGRADE_COUNT];
    uint32_t coins;
    uint32_t fired;
    uint32_t kills;
    uint32_t best_combo;
    uint32_t combos[SLING_OPEN_CHAINS]; // The kills of the latest chains.
    float harm;                         // All that the tower has taken, repaired or not.
    uint32_t bought;
} sling_state;

typedef struct sling_game {
    sling_content content;
    sling_mode mode;
    hfb_block block;
    sling_state *state;
    hfb_store store;
    hfb_mail mail;
    hfb_world *world;
    hfb_events *events; // During a call of the rules.
} sling_game;

extern const hfb_rules sling_rules;

// The level unit vector along a bearing, and the bearing of a point.
hfb_vec3 sling_toward(float bearing);
float sling_bearing_of(hfb_vec3 point);
// How far a point is from the tower, over the ground.
float sling_range_of(hfb_vec3 point);

// A shot's velocity. A pull from 0 to 1 lands it evenly from the least range to the most.
hfb_vec3 sling_launch(float bearing, float pull);
// The pull that sends a shot through a point; above 1 if it is out of reach.
float sling_pull_for(hfb_vec3 point);
hfb_command sling_aim_command(sling_command type, float bearing, float pull);
// The bearing that the sling was last turned to.
float sling_heading(const sling_game *game);

// Ticks until a shot can be fired.
uint32_t sling_wait(const sling_game *game, uint32_t shot);
uint32_t sling_price(const sling_game *game, sling_upgrade upgrade);
// NULL if it can be bought.
const char *sling_why_not_buy(const sling_game *game, sling_upgrade upgrade);
// The wave that is on, or that comes next.
const sling_wave *sling_current_wave(const sling_game *game);
// Ticks until the next wave starts by itself.
uint32_t sling_break_left(const sling_game *game);
// From 0 to 1; 0 for an object with no health.
float sling_health_left(const sling_game *game, hfb_id id);
// The body of the foe that is nearest to a point, or NULL.
const hfb_body *sling_nearest_foe(const sling_game *game, hfb_vec3 point);

#endif
