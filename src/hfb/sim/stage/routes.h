// Path finding on a stage, in eight directions, without cutting corners. Blocks, the void and solid
// boxes are in the way; actors are not.
#ifndef HFB_SIM_STAGE_ROUTES_H
#define HFB_SIM_STAGE_ROUTES_H

#include "hfb/sim/stage/stage.h"

enum {
    HFB_ROUTE_MAX_SQUARES = 1 << 16
};

// Scratch memory for searches, which is no part of the state.
typedef struct hfb_router hfb_router;

typedef struct hfb_route_query {
    const hfb_object *walker; // Gives the start, the width and the step.
    hfb_vec2 to;
    // Optional, in place of `to`: the route leads to the nearest square that this accepts.
    bool (*is_goal)(hfb_point square, void *context);
    void *context;
    hfb_kinds passes; // Solid kinds that it means to get through, such as doors.
    uint32_t budget;  // The most squares to look at. Default, and at most, HFB_ROUTE_MAX_SQUARES.
} hfb_route_query;

// A shortest route. Without one, it leads as near `to` as the search came.
typedef struct hfb_route {
    bool arrives;
    const hfb_point *squares; // From the walker's own. Valid until the router's next search.
    uint32_t count;           // At least 1.
    hfb_vec2 heading;         // The place to go straight to now: as far along as nothing blocks.
} hfb_route;

// Rules use the stage's own router. A bot, which may not change the stage, makes another.
hfb_router *hfb_stage_router(hfb_stage *stage);
// `stage` outlives it.
hfb_router *hfb_router_create(const hfb_stage *stage);
// Accepts NULL.
void hfb_router_destroy(hfb_router *router);

hfb_route hfb_route_find(hfb_router *router, const hfb_route_query *query);
// The way that `walker` should go now to get to `to`, of length 1; zero if it can get no nearer.
hfb_vec2 hfb_stage_way_to(hfb_stage *stage, const hfb_object *walker, hfb_vec2 to);

#endif
