// An enemy's life: it enters, and dies or gets through.
#include "games/td/rules/queries.h"
#include "games/td/rules/systems_internal.h"

enum {
    BROOD_GAP = TD_CELL / 3
};

// Returns its index. It has yet to be placed.
static uint32_t create(td_game *game, uint32_t wave, uint32_t kind, int32_t health, uint16_t flags)
{
    const td_enemy_kind *usual = &game->content.enemies[kind];
    const hfb_id id = hfb_store_spawn(&game->store);
    td_enemy *enemy = hfb_store_add(&game->store, id, TD_ENEMIES);
    *enemy =
        (td_enemy){.speed = usual->speed,
                   .health = health,
                   .full_health = health,
                   .kind = (uint16_t)kind,
                   .wave = (uint16_t)wave,
                   .shield = (uint16_t)usual->shield,
                   .flags = (uint16_t)(flags | usual->layer | (usual->cloaked ? TD_HIDDEN : 0))};
    if (usual->has_powers) {
        td_caster *caster = hfb_store_add(&game->store, id, TD_CASTERS);
        caster->born_at = game->state->tick;
    }
    game->grid_filled = false;
    return (uint32_t)(enemy - td_enemies(game));
}

void td_add_enemy(td_game *game, uint32_t wave, const td_group *group, hfb_events *events)
{
    const uint32_t index = create(game, wave, group->kind, td_group_health(game, wave, group), 0);
    td_place_in_lane(game, index, game->state->spawned++ % td_lane_count(&game->map));
    td_emit_enemy(events, game, TD_SPAWNED, index, 0);
}

void td_add_brood(td_game *game, uint32_t parent, uint32_t kind, uint32_t count, uint16_t flags,
                  hfb_events *events)
{
    const td_enemy *elder = &td_enemies(game)[parent];
    const int64_t scaled = (int64_t)elder->full_health * game->content.enemies[kind].health /
                           td_kind_of(game, elder)->health;
    const int32_t health = (int32_t)HFB_CLAMP(scaled, 1, TD_MAX_AMOUNT);
    for (uint32_t i = 0; i < count && !hfb_store_full(&game->store, TD_ENEMIES); i++) {
        const uint32_t index = create(game, elder->wave, kind, health, flags);
        td_place_behind(game, index, parent, (int32_t)i * BROOD_GAP);
        td_count_in_wave(game, elder->wave, 1);
        td_emit_enemy(events, game, TD_SPAWNED, index, 0);
    }
}

static void remove_enemy(td_game *game, uint32_t index)
{
    td_count_in_wave(game, td_enemies(game)[index].wave, -1);
    hfb_store_destroy(&game->store, hfb_store_owner(&game->store, TD_ENEMIES, index));
    game->grid_filled = false;
}

void td_leak_enemy(td_game *game, uint32_t index, hfb_events *events)
{
    td_state *state = game->state;
    const int32_t lives = td_kind_of(game, &td_enemies(game)[index])->lives;
    state->lives_lost += HFB_MIN(lives, state->lives);
    state->lives -= HFB_MIN(lives, state->lives);
    state->leaks++;
    td_emit_enemy(events, game, TD_LEAKED, index, lives);
    remove_enemy(game, index);
}

static void bury(td_game *game, uint32_t index, hfb_events *events)
{
    td_state *state = game->state;
    const td_enemy *enemy = &td_enemies(game)[index];
    const td_enemy_kind *kind = td_kind_of(game, enemy);
    const uint16_t summoned = enemy->flags & TD_SUMMONED;
    int32_t bounty = 0;
    if (summoned == 0) {
        bounty = td_raised(kind->bounty, state->gains.bounty + td_status_of(game, index, TD_TOLL));
        state->gems = HFB_MIN(state->gems + kind->gems, TD_MAX_AMOUNT);
    }
    td_earn(game, bounty);
    state->bounty += bounty;
    state->kills++;
    td_emit_enemy(events, game, TD_KILLED, index, bounty);
    td_add_brood(game, index, kind->split_kind, kind->split_count, summoned, events);
    remove_enemy(game, index);
}

void td_bury_enemies(td_game *game, hfb_events *events)
{
    if (!game->any_killed) {
        return;
    }
    game->any_killed = false;
    for (uint32_t i = hfb_store_count(&game->store, TD_ENEMIES); i-- > 0;) {
        if (td_enemies(game)[i].health == 0) {
            bury(game, i, events);
        }
    }
}

hfb_found td_enemies_within(td_game *game, hfb_point centre, int32_t radius)
{
    if (!game->grid_filled) {
        hfb_grid_fill(game->grid, &td_enemies(game)->at, sizeof(td_enemy),
                      hfb_store_count(&game->store, TD_ENEMIES));
        game->grid_filled = true;
    }
    return hfb_grid_within(game->grid, centre, radius);
}
