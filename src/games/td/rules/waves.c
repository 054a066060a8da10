// Waves on the field, from being sent until their last enemy is gone.
#include "games/td/rules/queries.h"
#include "games/td/rules/systems_internal.h"

static const td_wave *wave_of(const td_game *game, const td_assault *assault)
{
    return &game->map.difficulty->waves[assault->wave];
}

void td_start_wave(td_game *game, hfb_events *events)
{
    td_state *state = game->state;
    const int32_t early = td_early_bonus(game);
    game->milestones[state->waves_sent] = (td_milestone){state->tick, state->money, state->lives};
    td_earn(game, early);
    state->bounty += early;
    td_assault *assault = &state->assaults[state->assault_count++];
    *assault = (td_assault){.wave = state->waves_sent++, .sent_at = state->tick};
    assault->left = wave_of(game, assault)->enemy_count;
    td_emit(events, (td_report){.type = TD_WAVE_SENT, .subject = assault->wave, .value = early});
}

static void spawn_due(td_game *game, td_assault *assault, hfb_events *events)
{
    const td_wave *wave = wave_of(game, assault);
    const uint32_t age = game->state->tick - assault->sent_at;
    for (uint32_t i = 0; i < wave->group_count; i++) {
        const td_group *group = &wave->groups[i];
        uint32_t *spawned = &assault->spawned[i];
        while (*spawned < group->count &&
               HFB_MIN(group->delay + *spawned * group->gap, TD_FRENZY_AGE) < age &&
               !hfb_store_full(&game->store, TD_ENEMIES)) {
            td_add_enemy(game, assault->wave, group, events);
            ++*spawned;
        }
    }
}

void td_spawn_enemies(td_game *game, hfb_events *events)
{
    for (uint32_t i = 0; i < game->state->assault_count; i++) {
        spawn_due(game, &game->state->assaults[i], events);
    }
}

void td_count_in_wave(td_game *game, uint32_t wave, int32_t change)
{
    td_assault *assault = game->state->assaults;
    while (assault->wave != wave) {
        assault++;
    }
    assault->left += change;
}

static void hurry(td_game *game, td_assault *assault, int32_t time_left, hfb_events *events)
{
    for (uint32_t i = hfb_store_count(&game->store, TD_ENEMIES); i-- > 0;) {
        td_enemy *enemy = &td_enemies(game)[i];
        if (enemy->wave != assault->wave) {
            continue;
        }
        if (time_left == 0) {
            td_leak_enemy(game, i, events);
        } else {
            const int32_t usual = td_kind_of(game, enemy)->speed;
            enemy->flags |= TD_FRENZIED;
            enemy->speed = HFB_MAX(usual, enemy->remaining / time_left + 1);
        }
    }
    if (time_left == 0) { // Any that never found room on the field stay away.
        assault->left = 0;
        for (uint32_t i = 0; i < TD_MAX_GROUPS; i++) {
            assault->spawned[i] = wave_of(game, assault)->groups[i].count;
        }
    }
}

void td_hurry_waves(td_game *game, hfb_events *events)
{
    for (uint32_t i = 0; i < game->state->assault_count; i++) {
        td_assault *assault = &game->state->assaults[i];
        const uint32_t age = game->state->tick - assault->sent_at;
        if (age == TD_FRENZY_AGE) {
            td_emit(events, (td_report){.type = TD_WAVE_FRENZIED, .subject = assault->wave});
        }
        if (age >= TD_FRENZY_AGE && age % HFB_TICK_RATE == 0) {
            hurry(game, assault, (int32_t)(TD_WAVE_LIMIT - age), events);
        }
    }
}

void td_clear_waves(td_game *game, hfb_events *events)
{
    td_state *state = game->state;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < state->assault_count; i++) {
        const td_assault *assault = &state->assaults[i];
        if (assault->left > 0) {
            state->assaults[kept++] = *assault;
            continue;
        }
        state->waves_cleared++;
        td_pay_for_wave(game, assault->wave, events);
    }
    state->assault_count = kept;
}
