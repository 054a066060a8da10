// An enemy's life: it enters, moves, is struck, and dies or gets through.
#include "games/td/rules/queries.h"
#include "games/td/rules/systems_internal.h"

static inline void report(const td_game *game, td_event_type type, uint32_t index, int32_t value,
                          hfb_events *events)
{
    const td_enemy *enemy = &td_enemies(game)[index];
    const hfb_id id = hfb_store_owner(&game->store, TD_ENEMIES, index);
    td_emit(events, (td_report){type, enemy->kind, id.slot, value, .at = enemy->at});
}

void td_add_enemy(td_game *game, uint32_t wave, const td_group *group, hfb_events *events)
{
    const td_map *map = &game->map;
    const uint32_t entrance = map->paths[game->state->spawned++ % map->path_count].first;
    const int32_t health = td_group_health(game, wave, group);
    const hfb_id id = hfb_store_spawn(&game->store);
    td_walker *walker = hfb_store_add(&game->store, id, TD_WALKERS);
    walker->waypoint = entrance;
    td_enemy *enemy = hfb_store_add(&game->store, id, TD_ENEMIES);
    *enemy = (td_enemy){.at = map->waypoints[entrance].at,
                        .remaining = map->waypoints[entrance].remaining,
                        .speed = game->content.enemies[group->kind].speed,
                        .health = health,
                        .full_health = health,
                        .kind = group->kind,
                        .wave = wave};
    report(game, TD_SPAWNED, (uint32_t)(enemy - td_enemies(game)), 0, events);
}

static void remove_enemy(td_game *game, uint32_t index)
{
    td_thin_wave(game, td_enemies(game)[index].wave);
    hfb_store_destroy(&game->store, hfb_store_owner(&game->store, TD_ENEMIES, index));
}

static void leak(td_game *game, uint32_t index, hfb_events *events)
{
    td_state *state = game->state;
    const int32_t lives = game->content.enemies[td_enemies(game)[index].kind].lives;
    state->lives = HFB_MAX(state->lives - lives, 0);
    state->leaks++;
    report(game, TD_LEAKED, index, lives, events);
    remove_enemy(game, index);
}

void td_move_enemies(td_game *game, hfb_events *events)
{
    td_enemy *enemies = td_enemies(game);
    const td_waypoint *waypoints = game->map.waypoints;
    for (uint32_t i = hfb_store_count(&game->store, TD_ENEMIES); i-- > 0;) {
        td_enemy *enemy = &enemies[i];
        enemy->remaining -= enemy->speed;
        if (enemy->remaining <= 0) {
            leak(game, i, events);
            continue;
        }
        td_walker *walker = hfb_store_sibling(&game->store, TD_ENEMIES, i, TD_WALKERS);
        enemy->at = td_path_follow(waypoints, &walker->waypoint, enemy->remaining);
    }
    game->grid_filled = false;
}

void td_thaw_enemies(td_game *game)
{
    hfb_store *store = &game->store;
    const td_chill *chills = hfb_store_all(store, TD_CHILLS);
    for (uint32_t i = hfb_store_count(store, TD_CHILLS); i-- > 0;) {
        if (chills[i].until < game->state->tick) {
            td_enemy *enemy = hfb_store_sibling(store, TD_CHILLS, i, TD_ENEMIES);
            enemy->speed = game->content.enemies[enemy->kind].speed;
            hfb_store_remove(store, hfb_store_owner(store, TD_CHILLS, i), TD_CHILLS);
        }
    }
}

static void slow(td_game *game, uint32_t index, const td_effect *effect)
{
    hfb_store *store = &game->store;
    td_chill *chill = hfb_store_sibling(store, TD_ENEMIES, index, TD_CHILLS);
    if (chill == NULL) {
        chill = hfb_store_add(store, hfb_store_owner(store, TD_ENEMIES, index), TD_CHILLS);
    }
    if (effect->amount >= chill->percent) {
        *chill = (td_chill){effect->amount, game->state->tick + effect->ticks};
        td_enemy *enemy = &td_enemies(game)[index];
        const int32_t usual = game->content.enemies[enemy->kind].speed;
        enemy->speed = usual - usual * chill->percent / TD_WHOLE; // Never 0.
    }
}

static void damage(td_game *game, uint32_t index, const td_effect *effect, td_source source,
                   hfb_events *events)
{
    td_enemy *enemy = &td_enemies(game)[index];
    const int64_t percent = game->content.towers[source.kind].against[enemy->kind];
    const int64_t dealt = (effect->amount * percent + TD_WHOLE / 2) / TD_WHOLE;
    const int32_t taken = (int32_t)HFB_MIN(dealt, enemy->health);
    enemy->health -= taken;
    game->any_killed |= enemy->health == 0;
    td_tower *tower = hfb_store_get(&game->store, source.tower, TD_TOWERS);
    if (tower != NULL) {
        tower->damage += taken;
        tower->kills += enemy->health == 0;
    }
    report(game, TD_HIT, index, taken, events);
}

void td_strike_enemy(td_game *game, uint32_t index, td_source source, hfb_events *events)
{
    const td_level *level = td_level_of(game, source.kind, source.level);
    for (uint32_t i = 0; i < level->effect_count && td_enemies(game)[index].health > 0; i++) {
        const td_effect *effect = &level->effects[i];
        switch (effect->type) {
        case TD_DAMAGE:
            damage(game, index, effect, source, events);
            break;
        case TD_SLOW:
            slow(game, index, effect);
            break;
        }
    }
}

void td_bury_enemies(td_game *game, hfb_events *events)
{
    if (!game->any_killed) {
        return;
    }
    game->any_killed = false;
    for (uint32_t i = hfb_store_count(&game->store, TD_ENEMIES); i-- > 0;) {
        const td_enemy *enemy = &td_enemies(game)[i];
        if (enemy->health == 0) {
            const int32_t bounty = game->content.enemies[enemy->kind].bounty;
            td_earn(game, bounty);
            game->state->bounty += bounty;
            game->state->kills++;
            report(game, TD_KILLED, i, bounty, events);
            remove_enemy(game, i);
        }
    }
}
