// Questions that views and bots ask of a game. See also td_refusal and td_level_damage_rate.
#ifndef TD_RULES_QUERIES_H
#define TD_RULES_QUERIES_H

#include "games/td/rules/game.h"

// A zeroed id, or NULL, if the cell has no tower or is off the map.
hfb_id td_tower_id_at(const td_game *game, hfb_point cell);
const td_tower *td_tower_at(const td_game *game, hfb_point cell);
hfb_point td_tower_cell(const td_tower *tower);

const td_level *td_tower_level(const td_game *game, const td_tower *tower);
// What an upgrade would make it, or NULL if there is no such upgrade. `choice` is above 0 only
// for a second specialisation.
const td_level *td_tower_next_level(const td_game *game, const td_tower *tower, uint32_t choice);
int32_t td_sell_price(const td_game *game, const td_tower *tower);
// How many of its purchases can be undone.
uint32_t td_unused_purchases(const td_game *game, const td_tower *tower);
uint32_t td_count_of_kind(const td_game *game, uint32_t kind);
// False once as many stand as the kind allows.
bool td_may_build_another(const td_game *game, uint32_t kind);
// By every tower of the kind, sold or standing.
int64_t td_damage_of_kind(const td_game *game, uint32_t kind);

// The cells around a point that a radius can reach, from `low` to `high` inclusive.
typedef struct td_cell_range {
    hfb_point low;
    hfb_point high;
} td_cell_range;

td_cell_range td_cells_around(const td_map *map, hfb_point centre, int32_t radius);

// The percentage of the bank that a cleared wave pays, the most that it pays, and what it would
// now.
int32_t td_interest_rate(const td_game *game);
int32_t td_interest_cap(const td_game *game);
int32_t td_interest(const td_game *game);
// For sending the next wave now. It is greater the more is left of the latest.
int32_t td_early_bonus(const td_game *game);

// Such as "First".
const char *td_targeting_name(td_targeting targeting);

uint32_t td_wave_count(const td_game *game);
// The next wave to be sent, or the one `ahead` after it. NULL past the last.
const td_wave *td_coming_wave(const td_game *game, uint32_t ahead);
// The health of each enemy in one of the groups of wave number `wave`, from 0.
int32_t td_group_health(const td_game *game, uint32_t wave, const td_group *group);

#endif
