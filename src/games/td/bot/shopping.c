#include "games/td/bot/shopping.h"

#include "games/td/bot/sites.h"
#include "games/td/rules/commands.h"
#include "games/td/rules/queries.h"
#include "hfb/base/memory.h"

enum {
    SITE_REACH = 2,
    FLOOD_BUDGET = 40000, // The cells flooded for one decision, in trying walls.
    HORIZON = 30,         // The waves in which an investment must pay twice over.
};

typedef struct shopper {
    const td_game *game;
    td_forecast *forecast;
    td_sites sites;
    double *detours; // For each site.
    td_wishes wishes;
} shopper;

static void offer(shopper *shop, td_purchase purchase)
{
    td_wishes *wishes = &shop->wishes;
    if (purchase.value > wishes->best.value) {
        wishes->best = purchase;
    }
    if (purchase.value > wishes->affordable.value && purchase.cost <= shop->game->state->money) {
        wishes->affordable = purchase;
    }
}

static void offer_income(shopper *shop, hfb_command command, int32_t cost, int32_t income)
{
    const uint32_t waves_left = td_wave_count(shop->game) - shop->game->state->waves_sent;
    const double value = (double)income / cost;
    if (value * HFB_MIN(waves_left, HORIZON) > 2 && value > shop->wishes.investment.value) {
        shop->wishes.investment = (td_purchase){command, cost, value};
    }
}

// On a huge maze there is time to try only some of the walls; the rest are ruled out.
static void try_walls(shopper *shop)
{
    const td_map *map = &shop->game->map;
    uint32_t walls = 0;
    for (uint32_t i = 0; i < shop->sites.count; i++) {
        walls += shop->sites.items[i].on_route;
    }
    const uint32_t stride = 1 + walls * map->width * map->height / FLOOD_BUDGET;
    for (uint32_t i = 0; i < shop->sites.count; i++) {
        const td_site *site = &shop->sites.items[i];
        if (site->on_route) {
            shop->detours[i] =
                --walls % stride == 0 ? td_forecast_detour(shop->forecast, site->cell) : -INFINITY;
        }
    }
}

static void offer_builds(shopper *shop, uint32_t kind)
{
    const td_game *game = shop->game;
    if (hfb_store_full(&game->store, TD_TOWERS) || !td_may_build_another(game, kind)) {
        return;
    }
    const td_level *level = td_level_of(game, kind, 0);
    td_forecast_consider(shop->forecast, level, game->state->gains.boost);
    for (uint32_t i = 0; i < shop->sites.count; i++) {
        const td_site *site = &shop->sites.items[i];
        const hfb_command build = td_command(TD_BUILD, site->cell, kind);
        const double worth = td_forecast_worth(shop->forecast, td_cell_centre(site->cell));
        offer(shop, (td_purchase){build, level->cost, (worth + shop->detours[i]) / level->cost});
        if (level->income > 0 && !site->on_route) {
            offer_income(shop, build, level->cost, level->income);
        }
    }
}

static double worth_as(shopper *shop, const td_tower *tower, const td_level *level)
{
    td_forecast_consider(shop->forecast, level, tower->boost);
    return td_forecast_worth(shop->forecast, tower->at);
}

static void offer_upgrades(shopper *shop, const td_tower *tower)
{
    const td_level *level = td_tower_level(shop->game, tower);
    for (uint32_t choice = 0; choice < TD_MAX_SPECIALS; choice++) {
        const td_level *next = td_tower_next_level(shop->game, tower, choice);
        if (next != NULL) {
            const hfb_command upgrade = td_command(TD_UPGRADE, td_tower_cell(tower), choice);
            const double gain = worth_as(shop, tower, next) - worth_as(shop, tower, level);
            offer(shop, (td_purchase){upgrade, next->cost, gain / next->cost});
            offer_income(shop, upgrade, next->cost, next->income - level->income);
        }
    }
}

td_wishes td_go_shopping(const td_game *game, td_forecast *forecast, td_kinds kinds)
{
    td_forecast_update(forecast);
    shopper shop = {.game = game, .forecast = forecast, .sites = td_find_sites(game, SITE_REACH)};
    shop.detours = hfb_alloc(shop.sites.count, sizeof *shop.detours);
    try_walls(&shop);
    for (uint32_t kind = kinds.first; kind < kinds.end; kind++) {
        offer_builds(&shop, kind);
    }
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
        offer_upgrades(&shop, &td_towers(game)[i]);
    }
    free(shop.detours);
    free(shop.sites.items);
    return shop.wishes;
}
