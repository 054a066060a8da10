// What waves pay, and what perks and supporting towers give.
#include "games/td/rules/queries.h"
#include "games/td/rules/systems_internal.h"

enum {
    MAX_BOOST = 1000, // Percent, from perks.
    MAX_RANGE_BOOST = 100,
};

void td_buy_perk(td_game *game, uint32_t perk, hfb_events *events)
{
    td_state *state = game->state;
    const td_gains *gift = &game->content.perks[perk].gains;
    td_gains *gains = &state->gains;
    state->gems -= game->content.perks[perk].cost;
    game->perk_ranks[perk]++;
    gains->boost.damage = HFB_MIN(gains->boost.damage + gift->boost.damage, MAX_BOOST);
    gains->boost.rate = HFB_MIN(gains->boost.rate + gift->boost.rate, MAX_BOOST);
    gains->boost.range = HFB_MIN(gains->boost.range + gift->boost.range, MAX_RANGE_BOOST);
    gains->bounty += gift->bounty;
    gains->interest += gift->interest;
    gains->vault += gift->vault;
    state->lives += gift->lives;
    td_emit(events, (td_report){.type = TD_PERK_BOUGHT, .kind = perk});
}

// Boosts do not add up: a tower takes the best of each from its neighbours.
static void spread_boost(td_game *game, const td_tower *giver, const td_level *level)
{
    const td_cell_range cells = td_cells_around(&game->map, giver->at, level->range);
    for (int32_t y = cells.low.y; y <= cells.high.y; y++) {
        for (int32_t x = cells.low.x; x <= cells.high.x; x++) {
            td_tower *taker =
                hfb_store_get(&game->store, td_tower_id_at(game, (hfb_point){x, y}), TD_TOWERS);
            if (taker != NULL && taker != giver &&
                hfb_point_distance(giver->at, taker->at) <= level->range) {
                taker->boost.damage = HFB_MAX(taker->boost.damage, level->boost.damage);
                taker->boost.rate = HFB_MAX(taker->boost.rate, level->boost.rate);
                taker->boost.range = HFB_MAX(taker->boost.range, level->boost.range);
            }
        }
    }
}

static void settle_boost(td_tower *tower, const td_level *level, td_boost perks)
{
    td_boost *boost = &tower->boost;
    *boost = (td_boost){boost->damage + perks.damage, boost->rate + perks.rate,
                        boost->range + perks.range};
    if (level->delivery == TD_PASSIVE) {
        *boost = (td_boost){0};
    }
    const int32_t pace = TD_WHOLE + boost->rate;
    tower->range = td_raised(level->range, boost->range);
    tower->reload = HFB_MAX((level->reload * TD_WHOLE + pace / 2) / pace, 1);
}

void td_boost_towers(td_game *game)
{
    td_tower *towers = td_towers(game);
    const uint32_t count = hfb_store_count(&game->store, TD_TOWERS);
    for (uint32_t i = 0; i < count; i++) {
        towers[i].boost = (td_boost){0};
    }
    for (uint32_t i = 0; i < count; i++) {
        const td_level *level = td_tower_level(game, &towers[i]);
        if (td_level_boosts(level)) {
            spread_boost(game, &towers[i], level);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        settle_boost(&towers[i], td_tower_level(game, &towers[i]), game->state->gains.boost);
    }
}

void td_pay_for_wave(td_game *game, uint32_t wave, hfb_events *events)
{
    const int32_t interest = td_interest(game);
    if (interest > 0) {
        td_earn(game, interest);
        td_emit(events, (td_report){TD_INTEREST_PAID, .subject = wave, .value = interest});
    }
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
        const td_tower *tower = &td_towers(game)[i];
        const int32_t income = td_tower_level(game, tower)->income;
        if (income > 0) {
            const hfb_id id = hfb_store_owner(&game->store, TD_TOWERS, i);
            td_earn(game, income);
            td_emit(events, (td_report){TD_PAID, tower->kind, id.slot, income, .at = tower->at});
        }
    }
    const int32_t bonus = game->map.difficulty->waves[wave].bonus;
    td_earn(game, bonus);
    td_emit(events, (td_report){TD_WAVE_CLEARED, .subject = wave, .value = bonus});
}
