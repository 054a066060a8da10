// Ways over the ground as it is now, on a coarse grid.
#ifndef ELEM_BOT_ROUTE_H
#define ELEM_BOT_ROUTE_H

#include "games/elemental/rules/game.h"

enum {
    ELEM_ROUTE_SIDE = 40,
    ELEM_ROUTE_CELLS = ELEM_ROUTE_SIDE * ELEM_ROUTE_SIDE,
};

typedef struct elem_route {
    uint16_t next[ELEM_ROUTE_CELLS]; // The cell to go to from each, plus one; 0 if there is no way.
} elem_route;

// Finds the ways to `goal` from everywhere.
void elem_route_plan(elem_route *route, const elem_game *game, hfb_vec3 goal);
// The point to head for from `at`. It is left alone if the goal is at hand, or there is no way on
// foot.
void elem_route_next(const elem_route *route, const elem_game *game, hfb_vec3 at, hfb_vec3 *next);

#endif
