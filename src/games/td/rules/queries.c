#include "games/td/rules/queries.h"

hfb_id td_tower_id_at(const td_game *game, hfb_point cell)
{
    if (!td_map_holds(&game->map, cell)) {
        return (hfb_id){0};
    }
    return game->plots[td_cell_index(&game->map, cell)];
}

const td_tower *td_tower_at(const td_game *game, hfb_point cell)
{
    return hfb_store_get(&game->store, td_tower_id_at(game, cell), TD_TOWERS);
}

hfb_point td_tower_cell(const td_tower *tower)
{
    return (hfb_point){tower->at.x / TD_CELL, tower->at.y / TD_CELL};
}

const td_level *td_tower_level(const td_game *game, const td_tower *tower)
{
    return td_level_of(game, tower->kind, tower->level);
}

const td_level *td_tower_next_level(const td_game *game, const td_tower *tower, uint32_t choice)
{
    const td_tower_kind *kind = &game->content.towers[tower->kind];
    const uint32_t next = tower->level + 1;
    const uint32_t choices =
        next == kind->level_count ? kind->special_count : next < kind->level_count;
    return choice < choices ? &kind->levels[next + choice] : NULL;
}

int32_t td_sell_price(const td_game *game, const td_tower *tower)
{
    return (int32_t)((int64_t)tower->spent * game->content.refund / TD_WHOLE);
}

uint32_t td_unused_purchases(const td_game *game, const td_tower *tower)
{
    // A wall or a support acts merely by standing there during a wave.
    const td_level *level = td_tower_level(game, tower);
    const bool supports = level->income + level->vault > 0 || td_level_boosts(level);
    const uint32_t acted_at =
        supports || td_map_is_maze(&game->map) ? game->state->fought_at : tower->fired_at;
    return acted_at > tower->bought_at ? 0 : tower->unused;
}

uint32_t td_count_of_kind(const td_game *game, uint32_t kind)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
        count += td_towers(game)[i].kind == kind;
    }
    return count;
}

bool td_may_build_another(const td_game *game, uint32_t kind)
{
    const uint32_t limit = game->content.towers[kind].limit;
    return limit == 0 || td_count_of_kind(game, kind) < limit;
}

int64_t td_damage_of_kind(const td_game *game, uint32_t kind)
{
    int64_t damage = game->sold_damage[kind];
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
        damage += td_towers(game)[i].kind == kind ? td_towers(game)[i].damage : 0;
    }
    return damage;
}

td_cell_range td_cells_around(const td_map *map, hfb_point centre, int32_t radius)
{
    return (td_cell_range){
        {HFB_MAX(centre.x - radius, 0) / TD_CELL, HFB_MAX(centre.y - radius, 0) / TD_CELL},
        {HFB_MIN((centre.x + radius) / TD_CELL, map->width - 1),
         HFB_MIN((centre.y + radius) / TD_CELL, map->height - 1)}};
}

int32_t td_interest_rate(const td_game *game)
{
    return game->content.interest + game->state->gains.interest;
}

int32_t td_interest_cap(const td_game *game)
{
    int64_t cap = game->content.interest_cap + game->state->gains.vault;
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
        cap += td_tower_level(game, &td_towers(game)[i])->vault;
    }
    return (int32_t)HFB_MIN(cap, TD_MAX_AMOUNT);
}

int32_t td_interest(const td_game *game)
{
    const int64_t earned = (int64_t)game->state->money * td_interest_rate(game) / TD_WHOLE;
    const int32_t cap = td_interest_cap(game);
    return (int32_t)HFB_MIN(earned, cap);
}

int32_t td_early_bonus(const td_game *game)
{
    const td_state *state = game->state;
    const td_wave *next = td_coming_wave(game, 0);
    if (next == NULL || state->assault_count == 0) {
        return 0;
    }
    const td_assault *latest = &state->assaults[state->assault_count - 1];
    const uint32_t whole = game->map.difficulty->waves[latest->wave].enemy_count;
    const int64_t most = (int64_t)next->bonus * game->content.early / TD_WHOLE;
    return (int32_t)(most * HFB_MIN(latest->left, whole) / whole);
}

const char *td_targeting_name(td_targeting targeting)
{
    static const char *const names[TD_TARGETING_COUNT] = {"First", "Last", "Strongest", "Weakest",
                                                          "Nearest"};
    return names[targeting];
}

uint32_t td_wave_count(const td_game *game)
{
    return game->map.difficulty->wave_count;
}

const td_wave *td_coming_wave(const td_game *game, uint32_t ahead)
{
    const uint32_t sent = game->state->waves_sent;
    return ahead < td_wave_count(game) - sent ? &game->map.difficulty->waves[sent + ahead] : NULL;
}

int32_t td_group_health(const td_game *game, uint32_t wave, const td_group *group)
{
    const int64_t base = game->content.enemies[group->kind].health;
    const int64_t grown = base * game->map.health[wave] / TD_WHOLE;
    const int64_t health = HFB_MIN(grown, TD_MAX_AMOUNT) * group->health / TD_WHOLE;
    return (int32_t)HFB_CLAMP(health, 1, TD_MAX_AMOUNT);
}
