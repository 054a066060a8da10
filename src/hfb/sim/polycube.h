// Polycubes in four dimensions: hypercubes joined cube to cube.
#ifndef HFB_SIM_POLYCUBE_H
#define HFB_SIM_POLYCUBE_H

#include <stdbool.h>

#include "hfb/sim/hyper.h"

enum {
    HFB_MAX_POLYCUBE = 6
};

// Unused cells are zero, and there is no padding, so two can be compared as bytes.
typedef struct hfb_polycube {
    uint32_t count;
    hfb_cell4 cells[HFB_MAX_POLYCUBE];
} hfb_polycube;

// Which shapes count as the same.
typedef enum hfb_likeness {
    HFB_FIXED,     // Those that slide onto each other.
    HFB_ONE_SIDED, // Those that turn onto each other too.
} hfb_likeness;

// The least and the greatest coordinate on each axis.
void hfb_polycube_bounds(const hfb_polycube *shape, hfb_cell4 *low, hfb_cell4 *high);
// Slid until its least coordinates are 0, with its cells sorted.
hfb_polycube hfb_polycube_normal(hfb_polycube shape);
// Rotated, then made normal.
hfb_polycube hfb_polycube_rotate(hfb_polycube shape, hfb_rotation4 rotation);
bool hfb_polycube_holds(const hfb_polycube *shape, hfb_cell4 cell);
bool hfb_polycube_connected(const hfb_polycube *shape);

// Every shape of 1 to HFB_MAX_POLYCUBE cells, normal and in a fixed order. Release with free().
hfb_polycube *hfb_polycubes(uint32_t cells, hfb_likeness likeness, uint32_t *count);

#endif
