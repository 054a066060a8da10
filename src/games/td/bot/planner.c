// The bot that plays to win: it saves for whichever purchase lowers the forecast risk most for its
// price.
#include "games/td/bot/bots_internal.h"
#include "games/td/bot/forecast.h"
#include "games/td/bot/sites.h"
#include "games/td/rules/queries.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"

enum {
    SITE_REACH = 2
};

typedef struct purchase {
    hfb_command command;
    int32_t cost;
    double value; // For each unit of money. 0 if nothing is worth buying.
} purchase;

typedef struct planner {
    const td_game *game;
    td_forecast *forecast;
    td_sites sites;
    uint32_t first_kind; // It builds the kinds from this to just before `end_kind`.
    uint32_t end_kind;
    purchase wish;
    bool decided;
} planner;

static void *create(const hfb_bot_desc *desc, hfb_error *error)
{
    (void)error;
    const td_game *game = desc->game;
    planner *bot = hfb_alloc(1, sizeof *bot);
    bot->game = game;
    bot->forecast = td_forecast_create(game);
    bot->sites = td_find_sites(&game->map, SITE_REACH);
    bot->end_kind = game->content.tower_count;
    return bot;
}

static void *create_specialist(const hfb_bot_desc *desc, hfb_error *error)
{
    const td_content *content = &((const td_game *)desc->game)->content;
    char known[160] = "";
    for (uint32_t kind = 0; kind < content->tower_count; kind++) {
        const char *id = content->towers[kind].label.id;
        if (hfb_text_matches(id, desc->argument)) {
            planner *bot = create(desc, error);
            bot->first_kind = kind;
            bot->end_kind = kind + 1;
            return bot;
        }
        hfb_text_append(known, sizeof known, "%s%s", kind > 0 ? ", " : "", id);
    }
    hfb_error_set(error, NULL, 0, "there is no tower \"%s\"; use one of %s", desc->argument, known);
    return NULL;
}

static void destroy(void *self)
{
    planner *bot = self;
    td_forecast_destroy(bot->forecast);
    free(bot->sites.cells);
    free(bot);
}

static void consider(planner *bot, hfb_command command, int32_t cost, double worth)
{
    // Without a tower it earns nothing, so it cannot save up.
    const td_game *game = bot->game;
    const bool unarmed = hfb_store_count(&game->store, TD_TOWERS) == 0;
    if (worth / cost > bot->wish.value && (!unarmed || cost <= game->state->money)) {
        bot->wish = (purchase){command, cost, worth / cost};
    }
}

static void consider_building(planner *bot, hfb_point cell)
{
    for (uint32_t kind = bot->first_kind; kind < bot->end_kind; kind++) {
        const double worth = td_forecast_worth(bot->forecast, td_cell_centre(cell), kind, 0);
        consider(bot, td_command(TD_BUILD, cell, kind), td_level_of(bot->game, kind, 0)->cost,
                 worth);
    }
}

static void consider_upgrading(planner *bot, const td_tower *tower)
{
    const td_level *next = td_tower_next_level(bot->game, tower);
    if (next != NULL) {
        const double now = td_forecast_worth(bot->forecast, tower->at, tower->kind, tower->level);
        const double then =
            td_forecast_worth(bot->forecast, tower->at, tower->kind, tower->level + 1);
        consider(bot, td_command(TD_UPGRADE, td_tower_cell(tower), 0), next->cost, then - now);
    }
}

static void decide(planner *bot)
{
    const td_game *game = bot->game;
    td_forecast_update(bot->forecast);
    bot->wish = (purchase){0};
    for (uint32_t i = 0; i < bot->sites.count && !hfb_store_full(&game->store, TD_TOWERS); i++) {
        if (td_tower_at(game, bot->sites.cells[i]) == NULL) {
            consider_building(bot, bot->sites.cells[i]);
        }
    }
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
        consider_upgrading(bot, &td_towers(game)[i]);
    }
    bot->decided = true;
}

static void think(void *self, hfb_commands *out)
{
    planner *bot = self;
    const td_state *state = bot->game->state;
    if (!bot->decided || state->assault_count == 0) {
        decide(bot);
    }
    if (bot->wish.value > 0 && bot->wish.cost <= state->money) {
        hfb_commands_add(out, bot->wish.command);
        bot->decided = false;
    } else {
        td_send_when_clear(bot->game, out);
    }
}

const hfb_bot td_planner = {
    .id = "planner",
    .about = "Buys what does most against the coming waves for its price",
    .create = create,
    .destroy = destroy,
    .think = think,
};

const hfb_bot td_specialist = {
    .id = "only",
    .about = "The planner, with one kind of tower",
    .argument = "TOWER",
    .create = create_specialist,
    .destroy = destroy,
    .think = think,
};
