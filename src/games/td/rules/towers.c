// Choosing targets, and the ways in which a tower's effects reach them.
#include "games/td/rules/queries.h"
#include "games/td/rules/systems_internal.h"

enum {
    NO_TARGET = TD_MAX_ENEMIES
};

// The dead are among them, until they are buried.
static hfb_found enemies_within(td_game *game, hfb_point centre, int32_t radius)
{
    if (!game->grid_filled) {
        hfb_grid_fill(game->grid, &td_enemies(game)->at, sizeof(td_enemy),
                      hfb_store_count(&game->store, TD_ENEMIES));
        game->grid_filled = true;
    }
    return hfb_grid_within(game->grid, centre, radius);
}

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

// The index of a living enemy, the lowest on a tie; or NO_TARGET.
static uint32_t choose_target(const td_game *game, const td_tower *tower, hfb_found near)
{
    const td_enemy *enemies = td_enemies(game);
    uint64_t best = UINT64_MAX;
    for (uint32_t i = 0; i < near.count; i++) {
        const td_enemy *enemy = &enemies[near.indices[i]];
        const uint64_t key = (uint64_t)rank(tower, enemy) * TD_MAX_ENEMIES + near.indices[i];
        if (enemy->health > 0) {
            best = HFB_MIN(best, key);
        }
    }
    return best == UINT64_MAX ? NO_TARGET : (uint32_t)(best % TD_MAX_ENEMIES);
}

static void strike_all(td_game *game, hfb_found victims, td_source source, hfb_events *events)
{
    for (uint32_t i = 0; i < victims.count; i++) {
        td_strike_enemy(game, victims.indices[i], source, events);
    }
}

static void fire(td_game *game, uint32_t index, hfb_events *events)
{
    static const td_event_type reports[] = {
        [TD_BEAM] = TD_BEAMED, [TD_MISSILE] = TD_LAUNCHED, [TD_PULSE] = TD_PULSED};
    hfb_store *store = &game->store;
    td_tower *tower = &td_towers(game)[index];
    const td_level *level = td_level_of(game, tower->kind, tower->level);
    const hfb_found near = enemies_within(game, tower->at, level->range);
    const uint32_t target = choose_target(game, tower, near);
    if (target == NO_TARGET || (level->delivery == TD_MISSILE && hfb_store_full(store, TD_SHOTS))) {
        return;
    }
    const td_source source = {hfb_store_owner(store, TD_TOWERS, index), tower->kind, tower->level};
    const hfb_point goal = td_enemies(game)[target].at;
    tower->target = hfb_store_owner(store, TD_ENEMIES, target);
    tower->ready_at = game->state->tick + level->reload;
    td_emit(events, (td_report){reports[level->delivery], tower->kind, source.tower.slot,
                                (int32_t)tower->level, tower->at, goal});
    switch (level->delivery) {
    case TD_BEAM:
        td_strike_enemy(game, target, source, events);
        break;
    case TD_MISSILE: {
        td_shot *shot = hfb_store_add(store, hfb_store_spawn(store), TD_SHOTS);
        *shot = (td_shot){tower->at, goal, tower->target, source};
        break;
    }
    case TD_PULSE:
        strike_all(game, near, source, events);
        break;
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

static void burst(td_game *game, const td_shot *shot, const td_enemy *target, hfb_events *events)
{
    const int32_t splash = td_level_of(game, shot->source.kind, shot->source.level)->splash;
    td_emit(events, (td_report){TD_BURST, shot->source.kind, .value = splash, .at = shot->goal});
    if (splash > 0) {
        strike_all(game, enemies_within(game, shot->goal, splash), shot->source, events);
    } else if (target != NULL) {
        td_strike_enemy(game, (uint32_t)(target - td_enemies(game)), shot->source, events);
    }
}

// A missile whose target is gone flies on, and bursts where it last saw it.
void td_fly_shots(td_game *game, hfb_events *events)
{
    hfb_store *store = &game->store;
    for (uint32_t i = hfb_store_count(store, TD_SHOTS); i-- > 0;) {
        td_shot *shot = &td_shots(game)[i];
        const td_enemy *target = hfb_store_get(store, shot->target, TD_ENEMIES);
        if (target != NULL) {
            shot->goal = target->at;
        }
        const int32_t speed = td_level_of(game, shot->source.kind, shot->source.level)->speed;
        const int32_t distance = hfb_point_distance(shot->at, shot->goal);
        if (distance > speed) {
            shot->at = hfb_point_between(shot->at, shot->goal, speed, distance);
        } else {
            burst(game, shot, target, events);
            hfb_store_destroy(store, hfb_store_owner(store, TD_SHOTS, i));
        }
    }
}
