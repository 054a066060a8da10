// Routes through a maze. Every cell knows how many steps it is from the nearest exit, and enemies
// walk downhill, along rows and columns.
#ifndef TD_RULES_MAZE_H
#define TD_RULES_MAZE_H

#include "games/td/rules/game.h"

enum {
    TD_NO_ROUTE = UINT16_MAX, // The steps of a cell that is closed, or shut in.
    TD_HEADING_COUNT = 4,
};

static inline hfb_point td_neighbour(hfb_point cell, uint32_t heading, int32_t distance)
{
    static const hfb_point ways[TD_HEADING_COUNT] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    return (hfb_point){cell.x + ways[heading].x * distance, cell.y + ways[heading].y * distance};
}

// Fills `steps`. A cell is closed if it is blocked, has a tower in `plots` (which may be NULL), or
// is `wall` (which may be off the map). `queue` is scratch, with room for every cell.
void td_flood(const td_map *map, const hfb_id *plots, hfb_point wall, uint16_t *steps,
              hfb_point *queue);
// The heading that enemies take from a cell that has a route and is not an exit.
uint32_t td_downhill(const td_map *map, const uint16_t *steps, hfb_point cell);

// The steps as they would be with a tower on `cell`. Valid until the next call of this or of
// td_refusal.
const uint16_t *td_steps_with(const td_game *game, hfb_point cell);
// Whether every entrance has a route.
bool td_entrances_open(const td_map *map, const uint16_t *steps);
// Why a tower may not close this open cell, or NULL.
const char *td_wall_refusal(const td_game *game, hfb_point cell);
// For the rules, after the towers have changed.
void td_reroute(td_game *game);

#endif
