// Chooses where a piece should land. It remembers nothing from one piece to the next.
#ifndef TETRA_BOT_PLANNER_H
#define TETRA_BOT_PLANNER_H

#include "games/4dtris/bot/reach.h"

typedef struct tetra_planner tetra_planner;

typedef struct tetra_plan {
    hfb_polycube target;
    tetra_route route;
} tetra_plan;

// `content` outlives it.
tetra_planner *tetra_planner_create(const tetra_content *content);
// Accepts NULL.
void tetra_planner_destroy(tetra_planner *planner);

// The best cells that the piece can reach from where it is.
hfb_polycube tetra_choose(tetra_planner *planner, const tetra_well *well, const tetra_piece *piece);
// Those, and the way there.
tetra_plan tetra_make_plan(tetra_planner *planner, const tetra_well *well,
                           const tetra_piece *piece);

#endif
