// Everywhere that a piece can get to by turning and then sliding, and the moves that take it there.
#ifndef TETRA_BOT_REACH_H
#define TETRA_BOT_REACH_H

#include "games/4dtris/rules/game.h"

enum {
    TETRA_MAX_TURNINGS = 192
};

typedef struct tetra_stop {
    tetra_piece piece;
    uint16_t parent;
    uint8_t move; // From the parent.
    uint8_t distance;
} tetra_stop;

// Large, so it belongs on the heap. The first stop is the start.
typedef struct tetra_reach {
    tetra_stop stops[TETRA_MAX_TURNINGS * TETRA_MAX_COLUMNS];
    uint32_t count;
} tetra_reach;

typedef struct tetra_route {
    uint8_t moves[TETRA_QUEUE_SIZE]; // The last is TETRA_DROP.
    uint32_t count;
} tetra_route;

void tetra_explore(tetra_reach *reach, const tetra_well *well, const tetra_piece *start);
// The shortest way to land on the cells of `target`; just a drop if no stop does.
tetra_route tetra_route_to(const tetra_reach *reach, const tetra_well *well,
                           const hfb_polycube *target);
// Equal for the same cells in any order, measured from `origin` in half cells.
uint64_t tetra_shape_key(const hfb_polycube *shape, hfb_cell4 origin);

#endif
