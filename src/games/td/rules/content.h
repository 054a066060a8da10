// What the rules files define: towers, enemies, waves, difficulties, the economy and the score.
// docs/modding.md describes the files. Lengths are TD_CELL to a cell, and times are ticks.
#ifndef TD_RULES_CONTENT_H
#define TD_RULES_CONTENT_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/arena.h"
#include "hfb/formats/bundle.h"

enum {
    TD_CELL = 4096,
    TD_WHOLE = 100,     // Percent.
    TD_MAX_KINDS = 256, // Of each thing that has an id.
    TD_MAX_LEVELS = 16,
    TD_MAX_EFFECTS = 4,
    TD_MAX_WAVES = 1000,
    TD_MAX_GROUPS = 8,
    TD_MAX_GROUP_SIZE = 10000,
    TD_MAX_HEALTH_PERCENT = 100000,
    TD_MAX_LIVES = 100000,
    TD_MAX_WAVES_AT_ONCE = 8,
    TD_MAX_AMOUNT = 1000000000, // Health and money stop here.
};

// How a tower reaches its victims.
typedef enum td_delivery {
    TD_BEAM,    // The target, at once.
    TD_MISSILE, // Flies after the target, and bursts.
    TD_PULSE,   // Everything in range, at once.
} td_delivery;

typedef enum td_effect_type {
    TD_DAMAGE, // By `amount` of health.
    TD_SLOW,   // By `amount` percent, for `ticks`.
} td_effect_type;

// What happens to each victim.
typedef struct td_effect {
    td_effect_type type;
    int32_t amount;
    int32_t ticks;
} td_effect;

typedef struct td_level {
    int32_t cost; // Of building, for the first level; of upgrading to it, for the others.
    int32_t range;
    int32_t reload;
    td_delivery delivery;
    int32_t speed;  // A missile's, each tick.
    int32_t splash; // The radius of a missile's burst; 0 hits only the target.
    td_effect effects[TD_MAX_EFFECTS];
    uint32_t effect_count;
} td_level;

// What the player is told and shown.
typedef struct td_label {
    const char *id;
    const char *name;
    const char *help;
    hfb_node *look; // Its <look>, unread; NULL if it has none.
} td_label;

typedef struct td_tower_kind {
    td_label label;
    const td_level *levels;
    uint32_t level_count;
    const int32_t *against; // For each enemy kind, the percentage of damage that it takes.
} td_tower_kind;

typedef struct td_enemy_kind {
    td_label label;
    const char *plural;
    int32_t health; // Before the difficulty and the wave scale it.
    int32_t speed;  // Each tick.
    int32_t bounty;
    uint32_t gap;  // The usual time between two of them.
    int32_t lives; // Lost when it gets through.
} td_enemy_kind;

// Enemies of one kind, the first after `delay` and the rest `gap` apart.
typedef struct td_group {
    uint32_t kind;
    uint32_t count;
    uint32_t delay;
    uint32_t gap;
    int32_t health; // Percent.
} td_group;

typedef struct td_wave {
    td_group groups[TD_MAX_GROUPS];
    uint32_t group_count;
    uint32_t enemy_count;
    int32_t bonus; // Paid when its last enemy is gone.
} td_wave;

typedef struct td_wave_list {
    const char *id;
    const td_wave *waves;
    uint32_t count;
} td_wave_list;

typedef struct td_difficulty {
    const char *id;
    int32_t money;
    int32_t lives;
    const td_wave *waves;
    uint32_t wave_count;
    const int32_t *health; // For each of TD_MAX_WAVES waves, in percent.
} td_difficulty;

// Points for each of these. None grows with time, so stalling earns nothing.
typedef struct td_scoring {
    int32_t bounty;    // Money earned by kills.
    int32_t wave;      // Waves cleared.
    int32_t life;      // Lives kept, on a win.
    int32_t worth;     // Money, with what the towers would sell for, on a win.
    int32_t two_stars; // The percentage of lives that a win must keep for these.
    int32_t three_stars;
} td_scoring;

typedef struct td_content {
    td_tower_kind *towers;
    uint32_t tower_count;
    td_enemy_kind *enemies;
    uint32_t enemy_count;
    td_wave_list *wave_lists;
    uint32_t wave_list_count;
    td_difficulty *difficulties;
    uint32_t difficulty_count;

    const td_difficulty *default_difficulty;
    int32_t refund; // The percentage of its cost that a tower sells for.
    uint32_t waves_at_once;
    td_scoring scoring;

    hfb_xml **documents; // Kept for their strings and looks.
    uint32_t document_count;
    hfb_arena arena;
} td_content;

// Reads the bundle's rules files into zeroed content. Free it after a failure too.
bool td_content_load(td_content *content, const hfb_bundle *bundle, hfb_error *error);
void td_content_free(td_content *content);

// The level's first effect of this type, or one whose amount is 0.
td_effect td_level_effect(const td_level *level, td_effect_type type);
// Damage a second to each victim that takes it in full, rounded.
int32_t td_level_damage_rate(const td_level *level);

#endif
