// What enemies do besides marching.
#include "games/td/rules/queries.h"
#include "games/td/rules/systems_internal.h"

static void heal(td_game *game, uint32_t index, int32_t amount, hfb_events *events)
{
    td_enemy *enemy = &td_enemies(game)[index];
    const int32_t gained = HFB_MIN(amount, enemy->full_health - enemy->health);
    if (gained > 0 && td_status_of(game, index, TD_BURN) == 0) {
        enemy->health += gained;
        td_emit_enemy(events, game, TD_HEALED, index, gained);
    }
}

static int32_t share_of_health(const td_enemy *enemy, int32_t percent)
{
    return (int32_t)((int64_t)enemy->full_health * percent / TD_WHOLE);
}

// Healers cannot heal their own kind, or a crowd of them would never fall.
static void heal_others(td_game *game, const td_enemy *healer, const td_power *power,
                        hfb_events *events)
{
    const hfb_found near = td_enemies_within(game, healer->at, power->radius);
    for (uint32_t i = 0; i < near.count; i++) {
        if (td_enemies(game)[near.indices[i]].kind != healer->kind) {
            heal(game, near.indices[i], share_of_health(healer, power->amount), events);
        }
    }
}

static void ward(td_game *game, hfb_point at, const td_power *power)
{
    const hfb_found near = td_enemies_within(game, at, power->radius);
    for (uint32_t i = 0; i < near.count; i++) {
        td_enemy *enemy = &td_enemies(game)[near.indices[i]];
        enemy->shield = (uint16_t)HFB_MAX(enemy->shield, power->amount);
    }
}

static void jam(td_game *game, hfb_point at, const td_power *power)
{
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
        td_tower *tower = &td_towers(game)[i];
        if (td_tower_level(game, tower)->delivery != TD_PASSIVE &&
            hfb_point_distance(at, tower->at) <= power->radius) {
            tower->jammed_until = HFB_MAX(tower->jammed_until, game->state->tick + power->amount);
            tower->ready_at = HFB_MAX(tower->ready_at, tower->jammed_until);
        }
    }
}

static void blink(td_game *game, uint32_t index, int32_t distance, hfb_events *events)
{
    if (td_status_of(game, index, TD_SLOW) == 0) {
        td_jump_enemy(game, index, distance, events);
    }
}

static void cast(td_game *game, uint32_t index, td_power_type type, hfb_events *events)
{
    const td_enemy *enemy = &td_enemies(game)[index];
    const td_power *power = &td_kind_of(game, enemy)->powers[type];
    td_emit_enemy(events, game, TD_CAST, index, type);
    switch (type) {
    case TD_HEAL:
        heal_others(game, enemy, power, events);
        break;
    case TD_REGENERATE:
        heal(game, index, share_of_health(enemy, power->amount), events);
        break;
    case TD_BLINK:
        blink(game, index, power->amount, events);
        break;
    case TD_SUMMON:
        td_add_brood(game, index, power->kind, power->amount, TD_SUMMONED, events);
        break;
    case TD_JAM:
        jam(game, enemy->at, power);
        break;
    default:
        ward(game, enemy->at, power);
    }
}

static void cast_due(td_game *game, uint32_t place, hfb_events *events)
{
    td_caster *caster = (td_caster *)hfb_store_all(&game->store, TD_CASTERS) + place;
    const td_enemy *enemy = hfb_store_sibling(&game->store, TD_CASTERS, place, TD_ENEMIES);
    const uint32_t index = (uint32_t)(enemy - td_enemies(game));
    const uint32_t now = game->state->tick;
    const uint32_t age = now - caster->born_at;
    caster->due_at = UINT32_MAX;
    for (td_power_type type = 0; type < TD_POWER_COUNT; type++) {
        const uint32_t period = td_kind_of(game, enemy)->powers[type].period;
        if (period == 0) {
            continue;
        }
        caster->due_at = HFB_MIN(caster->due_at, now + period - age % period);
        if (age > 0 && age % period == 0 && td_status_of(game, index, TD_STUN) == 0) {
            cast(game, index, type, events);
        }
    }
}

void td_use_powers(td_game *game, hfb_events *events)
{
    const td_caster *casters = hfb_store_all(&game->store, TD_CASTERS);
    for (uint32_t i = hfb_store_count(&game->store, TD_CASTERS); i-- > 0;) {
        if (casters[i].due_at <= game->state->tick) {
            cast_due(game, i, events);
        }
    }
}
