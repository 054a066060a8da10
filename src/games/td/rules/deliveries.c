// The ways in which a tower's effects reach their victims.
#include "games/td/rules/systems_internal.h"

static const td_level *level_of(const td_game *game, td_source source)
{
    return td_level_of(game, source.kind, source.level);
}

static void strike_within(td_game *game, hfb_point centre, int32_t radius, td_source source,
                          hfb_events *events)
{
    const hfb_found victims = td_enemies_within(game, centre, radius);
    for (uint32_t i = 0; i < victims.count; i++) {
        td_strike_enemy(game, victims.indices[i], source, events);
    }
}

// `target` may be NULL.
static void burst(td_game *game, hfb_point at, const td_enemy *target, td_source source,
                  hfb_events *events)
{
    const int32_t splash = level_of(game, source)->splash;
    td_emit(events, (td_report){TD_BURST, source.kind, .value = splash, .at = at});
    if (splash > 0) {
        strike_within(game, at, splash, source, events);
    } else if (target != NULL) {
        td_strike_enemy(game, (uint32_t)(target - td_enemies(game)), source, events);
    }
}

static bool is_among(const uint32_t *indices, uint32_t count, uint32_t index)
{
    for (uint32_t i = 0; i < count; i++) {
        if (indices[i] == index) {
            return true;
        }
    }
    return false;
}

// Adds to the chain the nearest enemy that is not yet in it, if one is within reach of `from`.
static bool find_link(td_game *game, const td_level *level, hfb_point from, uint32_t *links,
                      uint32_t count)
{
    const hfb_found near = td_enemies_within(game, from, level->reach);
    uint64_t best = UINT64_MAX;
    for (uint32_t i = 0; i < near.count; i++) {
        const uint32_t index = near.indices[i];
        const td_enemy *enemy = &td_enemies(game)[index];
        const uint64_t key = hfb_point_distance_squared(from, enemy->at) * TD_MAX_ENEMIES + index;
        if (key < best && enemy->health > 0 && (enemy->flags & level->layers) != 0 &&
            !is_among(links, count, index)) {
            best = key;
        }
    }
    links[count] = (uint32_t)(best % TD_MAX_ENEMIES);
    return best != UINT64_MAX;
}

static void chain(td_game *game, uint32_t target, td_source source, hfb_events *events)
{
    const td_level *level = level_of(game, source);
    uint32_t links[TD_MAX_TARGETS] = {target};
    for (uint32_t count = 1;; count++) {
        const hfb_point from = td_enemies(game)[links[count - 1]].at;
        td_strike_enemy(game, links[count - 1], source, events);
        if (count == level->targets || !find_link(game, level, from, links, count)) {
            return;
        }
        td_emit(events, (td_report){TD_JUMPED, source.kind, .at = from,
                                    .to = td_enemies(game)[links[count]].at});
    }
}

static void lance(td_game *game, const td_tower *tower, hfb_point end, td_source source,
                  hfb_events *events)
{
    const int64_t x = end.x - tower->at.x;
    const int64_t y = end.y - tower->at.y;
    const int64_t limit = (int64_t)level_of(game, source)->reach * tower->range;
    const hfb_found near = td_enemies_within(game, tower->at, tower->range);
    for (uint32_t i = 0; i < near.count; i++) {
        const hfb_point at = td_enemies(game)[near.indices[i]].at;
        const int64_t along = (at.x - tower->at.x) * x + (at.y - tower->at.y) * y;
        const int64_t aside = (at.x - tower->at.x) * y - (at.y - tower->at.y) * x;
        if (along >= 0 && aside >= -limit && aside <= limit) {
            td_strike_enemy(game, near.indices[i], source, events);
        }
    }
}

static void launch(td_game *game, hfb_point from, uint32_t target, td_source source)
{
    hfb_store *store = &game->store;
    const td_level *level = level_of(game, source);
    const hfb_point goal = td_enemies(game)[target].at;
    td_shot *shot = hfb_store_add(store, hfb_store_spawn(store), TD_SHOTS);
    *shot = (td_shot){from, from, goal, .speed = level->speed, .source = source};
    if (level->delivery == TD_SHELL) {
        shot->speed = hfb_point_distance(from, goal) / level->flight + 1;
    } else {
        shot->target = hfb_store_owner(store, TD_ENEMIES, target);
    }
}

void td_deliver(td_game *game, const td_tower *tower, td_source source, uint32_t target,
                hfb_events *events)
{
    const td_level *level = level_of(game, source);
    const td_enemy *enemy = &td_enemies(game)[target];
    hfb_point goal = enemy->at;
    if (level->delivery == TD_LANCE) {
        const int32_t distance = hfb_point_distance(tower->at, goal);
        goal = hfb_point_between(tower->at, goal, tower->range, HFB_MAX(distance, 1));
    }
    td_emit(events,
            (td_report){TD_FIRED, source.kind, source.tower.slot, source.level, tower->at, goal});
    if (level->delivery == TD_BEAM && level->splash == 0) {
        td_strike_enemy(game, target, source, events);
    } else if (level->delivery == TD_CHAIN) {
        chain(game, target, source, events);
    } else if (level->delivery == TD_LANCE) {
        lance(game, tower, goal, source, events);
    } else if (level->delivery == TD_PULSE) {
        strike_within(game, tower->at, tower->range, source, events);
    } else if (level->delivery == TD_BEAM || hfb_store_full(&game->store, TD_SHOTS)) {
        burst(game, goal, enemy, source, events);
    } else {
        launch(game, tower->at, target, source);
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
        const int32_t distance = hfb_point_distance(shot->at, shot->goal);
        if (distance > shot->speed) {
            shot->at = hfb_point_between(shot->at, shot->goal, shot->speed, distance);
        } else {
            burst(game, shot->goal, target, shot->source, events);
            hfb_store_destroy(store, hfb_store_owner(store, TD_SHOTS, i));
        }
    }
}
