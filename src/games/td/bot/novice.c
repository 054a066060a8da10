// The bots that show how little is enough, and how little is not.
#include "games/td/bot/bots_internal.h"
#include "games/td/bot/sites.h"
#include "games/td/rules/queries.h"
#include "hfb/base/memory.h"
#include "hfb/base/random.h"

typedef struct novice {
    const td_game *game;
    td_sites sites; // Those that it has yet to try.
    hfb_random random;
} novice;

static void *create(const hfb_bot_desc *desc, hfb_error *error)
{
    (void)error;
    const td_game *game = desc->game;
    novice *bot = hfb_alloc(1, sizeof *bot);
    *bot = (novice){game, td_find_sites(game, 1), {desc->seed}};
    return bot;
}

static void destroy(void *self)
{
    novice *bot = self;
    free(bot->sites.items);
    free(bot);
}

// It shops only between waves.
static void think(void *self, hfb_commands *out)
{
    novice *bot = self;
    const td_game *game = bot->game;
    if (game->state->assault_count > 0) {
        return;
    }
    uint32_t affordable[TD_MAX_KINDS];
    uint32_t count = 0;
    for (uint32_t kind = 0; kind < game->content.tower_count; kind++) {
        if (td_level_of(game, kind, 0)->cost <= game->state->money &&
            td_may_build_another(game, kind)) {
            affordable[count++] = kind;
        }
    }
    td_sites *sites = &bot->sites;
    if (count == 0 || sites->count == 0) {
        td_send_when_clear(game, out);
        return;
    }
    const uint32_t kind = affordable[hfb_random_below(&bot->random, count)];
    td_site *site = &sites->items[hfb_random_below(&bot->random, sites->count)];
    hfb_commands_add(out, td_command(TD_BUILD, site->cell, kind));
    *site = sites->items[--sites->count];
}

static void think_idly(void *self, hfb_commands *out)
{
    const novice *bot = self;
    td_send_when_clear(bot->game, out);
}

const hfb_bot td_novice = {
    .id = "novice",
    .about = "Builds a random affordable tower beside the path, and never upgrades",
    .create = create,
    .destroy = destroy,
    .think = think,
};

const hfb_bot td_idler = {
    .id = "idle",
    .about = "Sends the waves and builds nothing",
    .create = create,
    .destroy = destroy,
    .think = think_idly,
};
