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
    TD_MAX_SPECIALS = 2,
    TD_MAX_TARGETS = 16, // Of one volley or chain.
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
    TD_BEAM,    // Its targets, at once.
    TD_CHAIN,   // The target, then the nearest to that, and so on.
    TD_LANCE,   // Everything on the line through the target.
    TD_MISSILE, // Flies after its target, and bursts.
    TD_SHELL,   // Lands where the target was, and bursts.
    TD_PULSE,   // Everything in range, at once.
    TD_PASSIVE, // It never fires.
} td_delivery;

// Those from TD_SLOW on last for `ticks`, and only the strongest of each holds.
typedef enum td_effect_type {
    TD_DAMAGE, // By `amount` of health.
    TD_FINISH, // Kills what is left with `amount` percent of its health, or less.
    TD_SLOW,   // By `amount` percent.
    TD_STUN,   // Stops it and its powers.
    TD_PUSH,   // Back by `amount`, after which it cannot be pushed for a while.
    TD_BURN,   // By `amount` a second, through armour and shields. It cannot be healed.
    TD_MARK,   // Reveals it, and it takes `amount` percent more damage.
    TD_TOLL,   // Its bounty is `amount` percent more.
    TD_EFFECT_COUNT,
} td_effect_type;

// What happens to each victim. Nothing does if the amount is 0.
typedef struct td_effect {
    int32_t amount;
    int32_t ticks;
} td_effect;

// A bit for each.
typedef enum td_layer {
    TD_GROUND = 1,
    TD_AIR = 2,
} td_layer;

// Percentages added to a tower's figures.
typedef struct td_boost {
    int32_t damage;
    int32_t rate;
    int32_t range;
} td_boost;

typedef struct td_level {
    const char *name; // A specialisation's; otherwise NULL.
    const char *help;
    int32_t cost; // Of building, for the first level; of upgrading to it, for the others.
    int32_t range;
    int32_t reload;
    uint32_t layers; // That it can hit.
    td_delivery delivery;
    uint32_t targets; // Of a beam, a volley of missiles, or a chain in all.
    int32_t speed;    // A missile's, each tick.
    int32_t flight;   // A shell's time in the air.
    int32_t splash;   // The radius of a burst; 0 hits only the target.
    int32_t reach;    // Of a chain's jump, or to each side of a lance.
    int32_t ramp;     // The most percent that a beam gains by staying on one target.
    td_effect effects[TD_EFFECT_COUNT];
    bool afflicts;        // It has an effect other than damage.
    bool pierces;         // Armour does not count.
    const int32_t *dealt; // To each enemy kind by one hit, after armour and <against>.
    td_boost boost;       // For the towers in its range.
    int32_t income;       // For each wave cleared.
    int32_t vault;        // Added to the cap on interest.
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
    const td_level *levels; // The ordinary ones, then the specialisations.
    uint32_t level_count;
    uint32_t special_count;
    uint32_t limit;         // The most that may stand at once; 0 for any number.
    const int32_t *against; // For each enemy kind, the percentage of damage that it takes.
} td_tower_kind;

// What an enemy does every so often, unless it is stunned.
typedef enum td_power_type {
    TD_HEAL,       // Gives `amount` percent of its own full health to each other within `radius`.
    TD_REGENERATE, // Regains `amount` percent.
    TD_BLINK,      // Jumps `amount` ahead, unless it is slowed.
    TD_SUMMON,     // Calls `amount` enemies of `kind`, which carry no bounty.
    TD_JAM,        // Silences the towers within `radius` for `amount` ticks.
    TD_WARD,       // Raises the shields of all within `radius` to `amount`.
    TD_POWER_COUNT,
} td_power_type;

typedef struct td_power {
    int32_t period; // 0 if the enemy lacks this power.
    int32_t amount;
    int32_t radius;
    uint32_t kind;
} td_power;

typedef struct td_enemy_kind {
    td_label label;
    const char *plural;
    const char *counter; // What to do about it.
    int32_t health;      // Before the difficulty and the wave scale it.
    int32_t speed;       // Each tick.
    int32_t bounty;
    uint32_t gap;  // The usual time between two of them.
    int32_t lives; // Lost when it gets through.
    int32_t gems;  // Dropped when it is killed.
    td_layer layer;
    int32_t armour; // The percentage of damage that it shrugs off.
    int32_t shield; // Hits that do no damage.
    int32_t resist; // The percentage of each slow, stun and push that it shrugs off.
    bool cloaked;   // Unless it is marked, towers can aim at it only from close by.
    bool boss;
    uint32_t split_kind; // What it leaves when it is killed.
    uint32_t split_count;
    td_power powers[TD_POWER_COUNT];
    bool has_powers;
} td_enemy_kind;

// What perks give, together or one by one.
typedef struct td_gains {
    td_boost boost;
    int32_t bounty;   // Percent more.
    int32_t interest; // Percent of the bank.
    int32_t vault;    // Added to the cap on interest.
    int32_t lives;
} td_gains;

typedef struct td_perk {
    td_label label;
    int32_t cost;   // In gems.
    uint32_t limit; // How often it can be bought.
    td_gains gains;
} td_perk;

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
    // In wave n, from 0, enemies have start + step n + curve n^2 / 100 percent of their health.
    int32_t start;
    int32_t step;
    int32_t curve;
} td_difficulty;

// Points for each of these. None grows with time, so stalling earns nothing.
typedef struct td_scoring {
    int32_t bounty;    // Money earned by kills and by sending early.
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
    td_perk *perks;
    uint32_t perk_count;
    td_wave_list *wave_lists;
    uint32_t wave_list_count;
    td_difficulty *difficulties;
    uint32_t difficulty_count;

    const td_difficulty *default_difficulty;
    const td_difficulty *daily_difficulty;
    int32_t interest; // The percentage of the bank that each cleared wave pays, up to the cap.
    int32_t interest_cap;
    int32_t early;   // The percentage of its bonus that a wave pays for being sent at once.
    int32_t endless; // The percentage by which each wave past the last outgrows the one before.
    int32_t refund;  // The percentage of its cost that a tower sells for.
    uint32_t waves_at_once;
    td_scoring scoring;

    hfb_xml **documents; // Kept for their strings and looks.
    uint32_t document_count;
    hfb_arena arena;
} td_content;

// Reads the bundle's rules files into zeroed content. Free it after a failure too.
bool td_content_load(td_content *content, const hfb_bundle *bundle, hfb_error *error);
void td_content_free(td_content *content);

// Damage a second to each victim that takes it in full, with its burn, rounded.
int32_t td_level_damage_rate(const td_level *level);

static inline bool td_level_boosts(const td_level *level)
{
    return level->boost.damage + level->boost.rate + level->boost.range > 0;
}

// `value` with `percent` more, held to TD_MAX_AMOUNT.
static inline int32_t td_raised(int32_t value, int32_t percent)
{
    const int64_t raised = value + (int64_t)value * percent / TD_WHOLE;
    return (int32_t)HFB_MIN(raised, TD_MAX_AMOUNT);
}

#endif
