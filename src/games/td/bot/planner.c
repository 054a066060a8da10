// The bot that plays to win, and two that share its judgement but hold to one idea.
#include "games/td/bot/bots_internal.h"
#include "games/td/bot/shopping.h"
#include "games/td/rules/queries.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"

enum {
    FEW_LIVES = 5
};

// As td_forecast_danger counts.
static const double safe_to_hurry = 0.35;
static const double safe_to_invest = 0.55;
static const double safe_to_save = 0.7;
static const double overwhelming = 0.04; // With so little to fear, it stops buying.

typedef struct planner {
    const td_game *game;
    td_forecast *forecast;
    td_kinds kinds;
    bool hoards;
    int32_t lives_lost; // When it last sent a wave.
    td_purchase wish;
    bool decided;
} planner;

static void *create(const hfb_bot_desc *desc, hfb_error *error)
{
    (void)error;
    const td_game *game = desc->game;
    planner *bot = hfb_alloc(1, sizeof *bot);
    bot->game = game;
    bot->forecast = td_forecast_create(game);
    bot->kinds.end = game->content.tower_count;
    return bot;
}

static void *create_hoarder(const hfb_bot_desc *desc, hfb_error *error)
{
    planner *bot = create(desc, error);
    bot->hoards = true;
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
            bot->kinds = (td_kinds){kind, kind + 1};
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
    free(bot);
}

static void decide(planner *bot)
{
    const td_wishes wishes = td_go_shopping(bot->game, bot->forecast, bot->kinds);
    const double danger = td_forecast_danger(bot->forecast);
    const bool about_to_send = bot->game->state->assault_count == 0;
    if (danger < safe_to_invest && wishes.investment.value > 0) {
        bot->wish = wishes.investment;
    } else if (danger < overwhelming) {
        bot->wish = (td_purchase){0};
    } else if (about_to_send && danger > safe_to_save &&
               wishes.affordable.value > wishes.best.value / 2) {
        bot->wish = wishes.affordable;
    } else {
        bot->wish = wishes.best;
    }
    // Without a tower it earns nothing, so it cannot save up.
    if (hfb_store_count(&bot->game->store, TD_TOWERS) == 0) {
        bot->wish = wishes.affordable;
    }
    bot->decided = true;
}

static int32_t appeal(const planner *bot, const td_perk *perk)
{
    const td_gains *gains = &perk->gains;
    const bool desperate = bot->game->state->lives <= FEW_LIVES;
    return 4 * (gains->boost.damage + gains->boost.rate + gains->boost.range) + gains->bounty +
           gains->interest * (bot->hoards ? TD_WHOLE : 1) +
           gains->lives * (desperate ? TD_WHOLE : 1);
}

static bool buy_perk(const planner *bot, hfb_commands *out)
{
    const td_content *content = &bot->game->content;
    int32_t best = 0;
    uint32_t chosen = 0;
    for (uint32_t i = 0; i < content->perk_count; i++) {
        const int32_t value = appeal(bot, &content->perks[i]) / content->perks[i].cost;
        if (value > best && td_refusal(bot->game, td_choose(TD_BUY_PERK, i)) == NULL) {
            best = value;
            chosen = i;
        }
    }
    if (best > 0) {
        hfb_commands_add(out, td_choose(TD_BUY_PERK, chosen));
    }
    return best > 0;
}

// A hoarder keeps the sum that earns the most interest, and breaks into it only to get started or
// when it is losing lives.
static int32_t spare_money(const planner *bot)
{
    const td_state *state = bot->game->state;
    if (!bot->hoards || state->waves_sent == 0 || state->lives_lost > bot->lives_lost) {
        return state->money;
    }
    const int32_t rate = HFB_MAX(td_interest_rate(bot->game), 1);
    const int64_t hoard = (int64_t)td_interest_cap(bot->game) * TD_WHOLE / rate;
    return (int32_t)HFB_MAX(state->money - hoard, 0);
}

// With one wave on the field, and all of it in sight, the early bonus is there for the taking.
static bool dares_to_hurry(const planner *bot)
{
    const td_game *game = bot->game;
    return game->state->assault_count == 1 && td_forecast_danger(bot->forecast) < safe_to_hurry &&
           game->state->assaults[0].left == hfb_store_count(&game->store, TD_ENEMIES) &&
           td_refusal(game, td_send_wave()) == NULL;
}

static void think(void *self, hfb_commands *out)
{
    planner *bot = self;
    const td_state *state = bot->game->state;
    const bool lull = state->assault_count == 0;
    if (state->gems > 0 && buy_perk(bot, out)) {
        bot->decided = false;
        return;
    }
    if (!bot->decided || lull) {
        decide(bot);
    }
    if (bot->wish.value > 0 && bot->wish.cost <= spare_money(bot)) {
        if (td_refusal(bot->game, bot->wish.command) == NULL) {
            hfb_commands_add(out, bot->wish.command);
            bot->decided = false;
            return;
        }
        bot->wish.value = 0; // An enemy is in the way. It can wait for the lull.
    }
    if (lull || dares_to_hurry(bot)) {
        bot->lives_lost = state->lives_lost;
        bot->decided = lull;
        hfb_commands_add(out, td_send_wave());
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

const hfb_bot td_hoarder = {
    .id = "hoarder",
    .about = "The planner, living on interest until it loses lives",
    .create = create_hoarder,
    .destroy = destroy,
    .think = think,
};
