// Waves on the field, from being sent until their last enemy is gone.
#include "games/td/rules/systems_internal.h"

static const td_wave *wave_of(const td_game *game, const td_assault *assault)
{
    return &game->map.difficulty->waves[assault->wave];
}

void td_start_wave(td_game *game, hfb_events *events)
{
    td_state *state = game->state;
    td_assault *assault = &state->assaults[state->assault_count++];
    *assault = (td_assault){.wave = state->waves_sent++, .sent_at = state->tick};
    assault->left = wave_of(game, assault)->enemy_count;
    td_emit(events, (td_report){.type = TD_WAVE_SENT, .subject = assault->wave});
}

static void spawn_due(td_game *game, td_assault *assault, hfb_events *events)
{
    const td_wave *wave = wave_of(game, assault);
    const uint32_t age = game->state->tick - assault->sent_at;
    for (uint32_t i = 0; i < wave->group_count; i++) {
        const td_group *group = &wave->groups[i];
        uint32_t *spawned = &assault->spawned[i];
        while (*spawned < group->count && group->delay + *spawned * group->gap < age &&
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

void td_thin_wave(td_game *game, uint32_t wave)
{
    td_assault *assault = game->state->assaults;
    while (assault->wave != wave) {
        assault++;
    }
    assault->left--;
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
        const int32_t bonus = wave_of(game, assault)->bonus;
        td_earn(game, bonus);
        state->waves_cleared++;
        td_emit(events, (td_report){TD_WAVE_CLEARED, .subject = assault->wave, .value = bonus});
    }
    state->assault_count = kept;
}
