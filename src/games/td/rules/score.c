// The score, stars and statistics of a game.
#include "games/td/rules/queries.h"
#include "games/td/rules/systems_internal.h"
#include "hfb/base/text.h"

static void add_part(hfb_result *result, const char *label, const char *unit, uint64_t count,
                     uint64_t each)
{
    char count_text[HFB_NUMBER_TEXT_SIZE];
    char each_text[HFB_NUMBER_TEXT_SIZE];
    hfb_score_part *part = &result->parts[result->part_count++];
    part->label = label;
    part->points = count * each;
    hfb_text_format(part->working, sizeof part->working, "%s%s × %s", unit,
                    hfb_text_grouped(count_text, count), hfb_text_grouped(each_text, each));
    result->score += part->points;
}

static void add_stat(hfb_result *result, const char *id, const char *label, int64_t value)
{
    result->stats[result->stat_count++] = (hfb_stat){id, label, value};
}

// Towers count at their selling price, so nobody gains by selling up before the last kill.
static int64_t worth(const td_game *game)
{
    int64_t total = game->state->money;
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
        total += td_sell_price(game, &td_towers(game)[i]);
    }
    return total;
}

static uint32_t stars(const td_game *game)
{
    const td_scoring *scoring = &game->content.scoring;
    const int32_t lives = game->map.difficulty->lives;
    const int32_t kept = HFB_MAX(lives - game->state->lives_lost, 0) * TD_WHOLE / lives;
    return 1 + (kept >= scoring->two_stars) + (kept >= scoring->three_stars);
}

void td_result(const td_game *game, hfb_result *result)
{
    const td_state *state = game->state;
    const td_scoring *scoring = &game->content.scoring;
    add_part(result, "Bounties", "$", state->bounty, scoring->bounty);
    add_part(result, "Waves cleared", "", state->waves_cleared, scoring->wave);
    if (state->outcome == HFB_WON) {
        add_part(result, "Lives kept", "", state->lives, scoring->life);
        add_part(result, "Bank and towers", "$", worth(game), scoring->worth);
        result->stars = game->mode == TD_CLASSIC ? stars(game) : 0;
    }
    add_stat(result, "wave", "Wave", state->waves_sent);
    add_stat(result, "waves", NULL, td_wave_count(game));
    add_stat(result, "lives", NULL, state->lives);
    add_stat(result, "money", NULL, state->money);
    add_stat(result, "kills", "Kills", state->kills);
    add_stat(result, "leaks", "Got through", state->leaks);
    add_stat(result, "towers", "Towers", hfb_store_count(&game->store, TD_TOWERS));
}
