#include "games/td/rules/queries.h"

hfb_id td_tower_id_at(const td_game *game, hfb_point cell)
{
    if (!td_map_holds(&game->map, cell)) {
        return (hfb_id){0};
    }
    return game->plots[cell.y * game->map.width + cell.x];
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

const td_level *td_tower_next_level(const td_game *game, const td_tower *tower)
{
    const td_tower_kind *kind = &game->content.towers[tower->kind];
    return tower->level + 1 < kind->level_count ? &kind->levels[tower->level + 1] : NULL;
}

int32_t td_sell_price(const td_game *game, const td_tower *tower)
{
    return (int32_t)((int64_t)tower->spent * game->content.refund / TD_WHOLE);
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
    const int64_t grown = base * game->map.difficulty->health[wave] / TD_WHOLE;
    const int64_t health = HFB_MIN(grown, TD_MAX_AMOUNT) * group->health / TD_WHOLE;
    return (int32_t)HFB_CLAMP(health, 1, TD_MAX_AMOUNT);
}
