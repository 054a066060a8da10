// The ways that enemies take now, as rows of spots that can be searched by place.
#ifndef TD_BOT_ROUTES_H
#define TD_BOT_ROUTES_H

#include "games/td/rules/game.h"

typedef struct td_spot {
    hfb_point at;
    uint32_t route; // A lane's number on the ground; that plus the number of lanes in the air.
} td_spot;

// Zeroed routes are ready to be traced.
typedef struct td_routes {
    td_spot *spots;
    uint32_t count;
    int32_t gap; // Between spots. It is wider on a huge map, which bounds a bot's work.
    size_t capacity;
    hfb_grid *grid;
} td_routes;

void td_routes_trace(td_routes *routes, const td_game *game);
void td_routes_free(td_routes *routes);

#endif
