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
    TD_MAX_ENEMIES = 16384 // On the field. More wait their turn.
};

// The store's families. An enemy has a td_enemy, a way of moving, and whatever has befallen it.
typedef enum td_family {
    TD_ENEMIES,
    TD_WALKERS,
    TD_CHILLS,
    TD_TOWERS,
    TD_SHOTS,
    TD_FAMILY_COUNT,
} td_family;

typedef struct td_enemy {
    hfb_point at;
    int32_t remaining; // Its distance to the exit.
    int32_t speed;     // As it is now.
    int32_t health;
    int32_t full_health;
    uint32_t kind;
    uint32_t wave; // From 0.
} td_enemy;

// Moves its enemy along a path.
typedef struct td_walker {
    uint32_t waypoint; // The last that it passed, whose heading is its own.
} td_walker;

// Slows its enemy. Only the strongest chill holds.
typedef struct td_chill {
    int32_t percent;
    uint32_t until; // The last tick of it.
} td_chill;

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
    uint32_t ready_at; // The tick from which it may fire.
    uint32_t kind;
    uint32_t level; // From 0.
    td_targeting targeting;
    hfb_id target; // What it last fired at, which may be gone.
    int32_t spent;
    uint32_t kills;
    int64_t damage; // Health that it has taken.
} td_tower;

// Who fired. The tower may since have been upgraded or sold.
typedef struct td_source {
    hfb_id tower;
    uint32_t kind;
    uint32_t level;
} td_source;

// A missile in flight.
typedef struct td_shot {
    hfb_point at;
    hfb_point goal; // Where its target was last seen.
    hfb_id target;
    td_source source;
} td_shot;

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
    uint32_t spawned; // Enemies so far. They take the paths in turn.
    uint32_t kills;
    uint32_t leaks;
    int64_t bounty; // Money earned by kills.
    uint32_t assault_count;
    td_assault assaults[TD_MAX_WAVES_AT_ONCE]; // Oldest first.
} td_state;

typedef struct td_game {
    td_content content;
    td_map map;

    hfb_block block; // Holds these three.
    td_state *state;
    hfb_store store;
    hfb_id *plots; // For each cell, its tower.

    // Scratch, which means nothing between ticks.
    hfb_grid *grid; // Of enemies.
    bool grid_filled;
    bool any_killed;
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

static inline const td_level *td_level_of(const td_game *game, uint32_t kind, uint32_t level)
{
    return &game->content.towers[kind].levels[level];
}

#endif
