// Choosing targets.
#include "games/td/rules/queries.h"
#include "games/td/rules/systems_internal.h"

enum {
    // A tower with nothing to shoot looks again on the next multiple of this. All look together,
    // and so share the work of sorting the enemies.
    GLANCE = 6,
    HEAT_STEPS = 16, // The shots in which a beam reaches its full ramp.
};

// The lowest is the one that the tower wants.
static int64_t rank(const td_tower *tower, const td_enemy *enemy)
{
    switch (tower->targeting) {
    case TD_LAST:
        return INT32_MAX - enemy->remaining;
    case TD_STRONGEST:
        return INT32_MAX - enemy->health;
    case TD_WEAKEST:
        return enemy->health;
    case TD_NEAREST:
        return hfb_point_distance_squared(tower->at, enemy->at);
    default:
        return enemy->remaining;
    }
}

static bool can_aim_at(const td_tower *tower, const td_level *level, const td_enemy *enemy)
{
    const bool seen = (enemy->flags & TD_HIDDEN) == 0 || level->delivery == TD_PULSE ||
                      hfb_point_distance_squared(tower->at, enemy->at) <= TD_CLOSE_BY * TD_CLOSE_BY;
    return seen && enemy->health > 0 && (enemy->flags & level->layers) != 0;
}

// A key is a rank and then an index. Returns the lowest from `least` on, or UINT64_MAX.
static uint64_t best_key(const td_game *game, const td_tower *tower, const td_level *level,
                         hfb_found near, uint64_t least)
{
    const td_enemy *enemies = td_enemies(game);
    uint64_t best = UINT64_MAX;
    for (uint32_t i = 0; i < near.count; i++) {
        const td_enemy *enemy = &enemies[near.indices[i]];
        const uint64_t key = (uint64_t)rank(tower, enemy) * TD_MAX_ENEMIES + near.indices[i];
        if (key >= least && can_aim_at(tower, level, enemy)) {
            best = HFB_MIN(best, key);
        }
    }
    return best;
}

// Writes the indices of its targets, best first, and returns how many.
static uint32_t choose_targets(td_game *game, const td_tower *tower, const td_level *level,
                               uint32_t targets[TD_MAX_TARGETS])
{
    // A beam that grows hotter stays on its target for as long as it can.
    const td_enemy *held =
        level->ramp > 0 ? hfb_store_get(&game->store, tower->target, TD_ENEMIES) : NULL;
    if (held != NULL && level->targets == 1 && can_aim_at(tower, level, held) &&
        hfb_point_distance(tower->at, held->at) < tower->range) {
        targets[0] = (uint32_t)(held - td_enemies(game));
        return 1;
    }
    const hfb_found near = td_enemies_within(game, tower->at, tower->range);
    const uint32_t wanted = level->delivery == TD_CHAIN ? 1 : level->targets;
    uint32_t count = 0;
    for (uint64_t least = 0; count < wanted; count++) {
        const uint64_t key = best_key(game, tower, level, near, least);
        if (key == UINT64_MAX) {
            break;
        }
        targets[count] = (uint32_t)(key % TD_MAX_ENEMIES);
        least = key + 1;
    }
    return count;
}

static void fire(td_game *game, uint32_t index, hfb_events *events)
{
    td_tower *tower = &td_towers(game)[index];
    const td_level *level = td_level_of(game, tower->kind, tower->level);
    const uint32_t now = game->state->tick;
    uint32_t targets[TD_MAX_TARGETS];
    const uint32_t count = level->layers != 0 ? choose_targets(game, tower, level, targets) : 0;
    if (count == 0) {
        tower->ready_at = HFB_MIN(now - now % GLANCE + GLANCE, now + tower->reload);
        tower->ready_at += level->layers == 0 ? HFB_TICK_RATE : 0;
        return;
    }
    const hfb_id target = hfb_store_owner(&game->store, TD_ENEMIES, targets[0]);
    const bool same =
        target.slot == tower->target.slot && target.generation == tower->target.generation;
    tower->heat = same ? HFB_MIN(tower->heat + level->ramp / HEAT_STEPS + 1, level->ramp) : 0;
    tower->target = target;
    tower->fired_at = now;
    tower->ready_at = now + tower->reload;
    const td_source source = {hfb_store_owner(&game->store, TD_TOWERS, index),
                              (uint16_t)tower->kind, (uint16_t)tower->level,
                              tower->boost.damage + tower->heat};
    for (uint32_t i = 0; i < count; i++) {
        td_deliver(game, tower, source, targets[i], events);
    }
}

void td_fire_towers(td_game *game, hfb_events *events)
{
    if (hfb_store_count(&game->store, TD_ENEMIES) == 0) {
        return;
    }
    const td_tower *towers = td_towers(game);
    const uint32_t count = hfb_store_count(&game->store, TD_TOWERS);
    const uint32_t now = game->state->tick;
    for (uint32_t i = 0; i < count; i++) {
        if (towers[i].ready_at <= now) {
            fire(game, i, events);
        }
    }
}
