// Waves, the breaks between them, and the end of the game.
#include "games/sling/rules/systems_internal.h"

#include <string.h>

enum {
    FIRST_BREAK = 3 * HFB_TICK_RATE,
    BREAK = 15 * HFB_TICK_RATE,
    ENDLESS_WAVES = 60,
    ENDLESS_PATIENCE = 90 * HFB_TICK_RATE, // Then the next wave comes anyway.
};

const sling_wave *sling_current_wave(const sling_game *game)
{
    return &game->content.waves[game->state->cleared % game->content.wave_count];
}

uint32_t sling_break_left(const sling_game *game)
{
    const uint32_t length = game->state->cleared == 0 ? FIRST_BREAK : BREAK;
    return length - HFB_MIN(game->state->clock, length);
}

void sling_begin_wave(sling_game *game)
{
    sling_state *state = game->state;
    state->fighting = true;
    state->clock = 0;
    memset(state->sent, 0, sizeof state->sent);
    hfb_emit(game->events, (hfb_event){.type = SLING_WAVE_BEGAN});
}

// Returns whether the whole wave is out.
static bool send_groups(sling_game *game)
{
    sling_state *state = game->state;
    const sling_wave *wave = sling_current_wave(game);
    bool done = true;
    for (uint32_t i = 0; i < wave->group_count; i++) {
        const sling_group *group = &wave->groups[i];
        uint32_t *sent = &state->sent[i];
        if (*sent < group->count && state->clock >= group->delay + *sent * group->every) {
            *sent += sling_place(game, group, *sent);
        }
        done = done && *sent == group->count;
    }
    return done;
}

static void end_wave(sling_game *game)
{
    sling_state *state = game->state;
    const uint32_t last = game->mode == SLING_CAMPAIGN ? game->content.wave_count : ENDLESS_WAVES;
    state->fighting = false;
    state->clock = 0;
    if (++state->cleared == last) {
        state->outcome = HFB_WON;
    }
    hfb_emit(game->events, (hfb_event){.type = SLING_WAVE_ENDED});
}

void sling_update_waves(void *context)
{
    sling_game *game = context;
    sling_state *state = game->state;
    state->clock++;
    if (!hfb_store_alive(&game->store, state->tower)) {
        state->outcome = HFB_LOST;
    } else if (state->fighting) {
        const bool beaten = send_groups(game) && hfb_store_count(&game->store, SLING_FOE) == 0;
        if (beaten || (game->mode == SLING_ENDLESS && state->clock >= ENDLESS_PATIENCE)) {
            end_wave(game);
        }
    } else if (sling_break_left(game) == 0) {
        sling_begin_wave(game);
    }
}
