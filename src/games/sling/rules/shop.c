// Upgrades, which coins buy between waves.
#include "games/sling/rules/systems_internal.h"

float sling_boost(const sling_game *game, sling_upgrade upgrade)
{
    return 1 + game->content.wares[upgrade].gain * (float)game->state->ranks[upgrade];
}

uint32_t sling_price(const sling_game *game, sling_upgrade upgrade)
{
    const sling_ware *ware = &game->content.wares[upgrade];
    return game->mode == SLING_SANDBOX ? 0 : ware->price + ware->step * game->state->ranks[upgrade];
}

const char *sling_why_not_buy(const sling_game *game, sling_upgrade upgrade)
{
    const sling_state *state = game->state;
    const sling_health *tower = hfb_store_get(&game->store, state->tower, SLING_HEALTH);
    if (state->fighting) {
        return "Upgrades are sold between waves";
    }
    if (state->ranks[upgrade] == SLING_MAX_RANK || game->content.wares[upgrade].gain == 0) {
        return "There are no more of those";
    }
    if (upgrade == SLING_REPAIR && (tower == NULL || tower->lost == 0)) {
        return "The tower is whole";
    }
    return state->coins < sling_price(game, upgrade) ? "Not enough coins" : NULL;
}

bool sling_buy(sling_game *game, uint32_t upgrade)
{
    sling_state *state = game->state;
    const char *refusal = upgrade < SLING_UPGRADE_COUNT ? sling_why_not_buy(game, upgrade)
                                                        : "There is no such upgrade";
    if (refusal != NULL) {
        return hfb_refuse(game->events, refusal);
    }
    state->coins -= sling_price(game, upgrade);
    state->ranks[upgrade]++;
    state->bought++;
    if (upgrade == SLING_REPAIR) {
        sling_health *tower = hfb_store_get(&game->store, state->tower, SLING_HEALTH);
        tower->lost = HFB_MAX(tower->lost - game->content.wares[upgrade].gain * tower->full, 0);
    }
    hfb_emit(game->events, (hfb_event){.type = SLING_BOUGHT});
    return true;
}
