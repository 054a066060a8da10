// The well: a block of columns along x, y and z, each a stack of levels along w. Level 0 is the
// floor.
#ifndef TETRA_RULES_WELL_H
#define TETRA_RULES_WELL_H

#include "hfb/sim/polycube.h"

enum {
    TETRA_MAX_SIDE = 5,
    TETRA_MAX_COLUMNS = TETRA_MAX_SIDE * TETRA_MAX_SIDE * TETRA_MAX_SIDE,
    TETRA_MIN_DEPTH = 4,
    TETRA_MAX_DEPTH = 20,
};

typedef struct tetra_well {
    hfb_cell4 size; // Along w, its depth.
    uint32_t column_count;
    uint32_t columns[TETRA_MAX_COLUMNS]; // A bit for each level. Those past the count mean nothing.
} tetra_well;

tetra_well tetra_well_empty(hfb_cell4 size);
// Faster than assignment, for a small well.
void tetra_well_copy(tetra_well *to, const tetra_well *from);

static inline uint32_t tetra_column_of(const tetra_well *well, hfb_cell4 cell)
{
    return (uint32_t)(cell.at[HFB_X] +
                      well->size.at[HFB_X] *
                          (cell.at[HFB_Y] + well->size.at[HFB_Y] * cell.at[HFB_Z]));
}

// The levels up to and including a column's top cell.
static inline int tetra_height(uint32_t column)
{
    return 31 - __builtin_clz(column << 1 | 1);
}

// A column's empty levels that have a cell above them.
static inline uint32_t tetra_holes(uint32_t column)
{
    return ~column & ((1u << tetra_height(column)) - 1);
}

hfb_cell4 tetra_cell_of(const tetra_well *well, uint32_t column, int level);
// How many cells a level holds.
uint32_t tetra_filled(const tetra_well *well, int level);
// The greatest height of any column.
int tetra_peak(const tetra_well *well);

// Whether every cell is inside the well and empty.
bool tetra_fits(const tetra_well *well, const hfb_polycube *shape);
// How many levels a shape that fits can fall.
int tetra_room_below(const tetra_well *well, const hfb_polycube *shape);
// Removes the full levels, so that those above fall, and returns them as bits.
uint32_t tetra_clear(tetra_well *well);
// Adds the cells, then clears.
uint32_t tetra_merge(tetra_well *well, const hfb_polycube *shape);

#endif
