// Questions that views and bots ask of a game. See also td_refusal and td_level_damage_rate.
#ifndef TD_RULES_QUERIES_H
#define TD_RULES_QUERIES_H

#include "games/td/rules/game.h"

// A zeroed id, or NULL, if the cell has no tower or is off the map.
hfb_id td_tower_id_at(const td_game *game, hfb_point cell);
const td_tower *td_tower_at(const td_game *game, hfb_point cell);
hfb_point td_tower_cell(const td_tower *tower);

const td_level *td_tower_level(const td_game *game, const td_tower *tower);
// What an upgrade would make it, or NULL at the top level.
const td_level *td_tower_next_level(const td_game *game, const td_tower *tower);
int32_t td_sell_price(const td_game *game, const td_tower *tower);

// Such as "First".
const char *td_targeting_name(td_targeting targeting);

uint32_t td_wave_count(const td_game *game);
// The next wave to be sent, or the one `ahead` after it. NULL past the last.
const td_wave *td_coming_wave(const td_game *game, uint32_t ahead);
// The health of each enemy in one of the groups of wave number `wave`, from 0.
int32_t td_group_health(const td_game *game, uint32_t wave, const td_group *group);

#endif
