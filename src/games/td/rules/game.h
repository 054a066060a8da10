// A game of Tower Defense, as views and bots read it: hfb_run_game() gives a td_game.
#ifndef TD_RULES_GAME_H
#define TD_RULES_GAME_H

#include <stdint.h>

#include "games/td/rules/content.h"
#include "games/td/rules/map.h"
#include "hfb/play/rules.h"
#include "hfb/sim/grid.h"
#include "hfb/sim/store.h"

enum {
    TD_MAX_TOWERS = 4096,
    TD_MAX_ENEMIES = 16384,        // On the field. More wait their turn.
    TD_CLOSE_BY = TD_CELL * 3 / 2, // A tower sees through a cloak at this distance.
    TD_STUN_REST = HFB_TICK_RATE,  // After a stun, before the next can take hold.
    // A wave this old is in a frenzy: nothing holds it back, and it runs to be gone by the limit.
    TD_FRENZY_AGE = 120 * HFB_TICK_RATE,
    TD_WAVE_LIMIT = 180 * HFB_TICK_RATE,
};

// In the order of the rules' list.
typedef enum td_mode {
    TD_CLASSIC,
    TD_ENDLESS,
    TD_SANDBOX,
    TD_DAILY,
} td_mode;

// The store's families. An enemy has a td_enemy, a way of moving, and whatever has befallen it.
typedef enum td_family {
    TD_ENEMIES,
    TD_WALKERS,
    TD_ROAMERS,
    TD_CONDITIONS,
    TD_CASTERS,
    TD_TOWERS,
    TD_SHOTS,
    TD_FAMILY_COUNT,
} td_family;

// An enemy's flags are its td_layer and these.
enum {
    TD_HIDDEN = 4, // Cloaked, and not marked.
    TD_SUMMONED = 8,
    TD_FRENZIED = 16,
};

typedef struct td_enemy {
    hfb_point at;
    int32_t remaining; // Its distance to the exit.
    int32_t speed;     // As it is now.
    int32_t health;
    int32_t full_health;
    uint16_t kind;
    uint16_t wave; // From 0.
    uint16_t shield;
    uint16_t flags;
} td_enemy;

// Moves its enemy along a path or a flight.
typedef struct td_walker {
    uint32_t waypoint; // The last that it passed, whose heading is its own.
    uint32_t first;    // Of its path.
} td_walker;

// Moves its enemy through a maze, from cell to cell.
typedef struct td_roamer {
    hfb_point goal;
    int32_t left;   // Its distance to the centre of that cell.
    uint32_t trail; // Its latest headings, two bits each, with the present one lowest.
    uint32_t trail_length;
} td_roamer;

// Who fired. The tower may since have been upgraded or sold.
typedef struct td_source {
    hfb_id tower;
    uint16_t kind;
    uint16_t level;
    int32_t boost; // Percent more damage.
} td_source;

typedef struct td_status {
    int32_t amount; // 0 once it has worn off.
    uint32_t until; // The last tick of it.
} td_status;

// The lasting effects on an enemy.
typedef struct td_condition {
    td_status statuses[TD_EFFECT_COUNT];
    uint32_t review_at; // Nothing changes before this tick.
    td_source burner;
} td_condition;

// Times the powers of an enemy that has any.
typedef struct td_caster {
    uint32_t born_at;
    uint32_t due_at; // Of its next.
} td_caster;

typedef enum td_targeting {
    TD_FIRST, // Nearest to the exit.
    TD_LAST,
    TD_STRONGEST,
    TD_WEAKEST,
    TD_NEAREST,
    TD_TARGETING_COUNT,
} td_targeting;

typedef struct td_tower {
    hfb_point at;      // Its cell's centre.
    uint32_t ready_at; // The tick on which it next looks for a target.
    uint32_t fired_at;
    uint32_t kind;
    uint32_t level; // An index into its kind's levels.
    td_targeting targeting;
    hfb_id target;  // What it last fired at, which may be gone.
    int32_t heat;   // The percentage that a beam has gained on that target.
    td_boost boost; // From perks and from its neighbours.
    int32_t range;  // With the boost.
    int32_t reload; // Likewise.
    uint32_t jammed_until;
    uint32_t bought_at; // The tick of its latest purchase.
    uint32_t unused;    // How many purchases, up to that one, had not yet acted then.
    int32_t spent;
    uint32_t kills;
    int64_t damage; // Health that it has taken.
} td_tower;

// A missile or a shell in flight.
typedef struct td_shot {
    hfb_point at;
    hfb_point from;
    hfb_point goal; // Where its target was last seen.
    hfb_id target;  // None for a shell.
    int32_t speed;
    td_source source;
} td_shot;

// How things stood when a wave was sent.
typedef struct td_milestone {
    uint32_t tick;
    int32_t money;
    int32_t lives;
} td_milestone;

// A wave on the field.
typedef struct td_assault {
    uint32_t wave;
    uint32_t sent_at;
    uint32_t left; // Its enemies that are alive or still to come.
    uint32_t spawned[TD_MAX_GROUPS];
} td_assault;

typedef struct td_state {
    uint32_t tick;
    hfb_outcome outcome;
    int32_t money;
    int32_t lives;
    uint32_t waves_sent; // Also the index of the next.
    uint32_t waves_cleared;
    uint32_t spawned; // Enemies so far. They take the lanes in turn.
    uint32_t kills;
    uint32_t leaks;
    int32_t lives_lost;
    int32_t gems;
    uint32_t fought_at; // The latest tick with a wave on the field.
    td_gains gains;     // From the perks bought.
    int64_t bounty;     // Money earned by kills and by sending early.
    uint32_t assault_count;
    td_assault assaults[TD_MAX_WAVES_AT_ONCE]; // Oldest first.
} td_state;

typedef struct td_game {
    td_content content;
    td_map map;
    td_mode mode;

    hfb_block block; // Holds the rest of this group.
    td_state *state;
    hfb_store store;
    hfb_id *plots;            // For each cell, its tower.
    uint16_t *steps;          // In a maze: for each cell, how far it is from an exit. See maze.h.
    td_milestone *milestones; // For each wave that has been sent.
    uint32_t *perk_ranks;     // For each perk, how often it has been bought.
    int64_t *sold_damage;     // For each tower kind, what those that are gone had dealt.

    // Scratch, which means nothing between ticks.
    hfb_grid *grid; // Of enemies.
    bool grid_filled;
    bool any_killed;
    uint16_t *trial_steps;
    hfb_point *queue; // With room for each cell of a maze.
} td_game;

// Each of these arrays holds hfb_store_count(&game->store, FAMILY) items.
static inline td_enemy *td_enemies(const td_game *game)
{
    return hfb_store_all(&game->store, TD_ENEMIES);
}

static inline td_tower *td_towers(const td_game *game)
{
    return hfb_store_all(&game->store, TD_TOWERS);
}

static inline td_shot *td_shots(const td_game *game)
{
    return hfb_store_all(&game->store, TD_SHOTS);
}

static inline const td_enemy_kind *td_kind_of(const td_game *game, const td_enemy *enemy)
{
    return &game->content.enemies[enemy->kind];
}

// The strength of a lasting effect on the enemy at `index`; 0 if it has none.
static inline int32_t td_status_of(const td_game *game, uint32_t index, td_effect_type type)
{
    const td_condition *condition =
        hfb_store_sibling(&game->store, TD_ENEMIES, index, TD_CONDITIONS);
    return condition != NULL ? condition->statuses[type].amount : 0;
}

static inline const td_level *td_level_of(const td_game *game, uint32_t kind, uint32_t level)
{
    return &game->content.towers[kind].levels[level];
}

#endif
