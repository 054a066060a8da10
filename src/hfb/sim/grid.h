// Finds the points within a circle. It is scratch memory, not state: fill it afresh whenever the
// points have moved.
#ifndef HFB_SIM_GRID_H
#define HFB_SIM_GRID_H

#include <stddef.h>
#include <stdint.h>

#include "hfb/sim/point.h"

typedef struct hfb_grid hfb_grid;

typedef struct hfb_grid_desc {
    hfb_point extent; // Most points lie between zero and this. Others are found too, more slowly.
    int32_t bucket;   // A bucket's side: a power of two, best near the usual radius.
    uint32_t capacity;
} hfb_grid_desc;

// Makes every allocation that the grid will need.
hfb_grid *hfb_grid_create(const hfb_grid_desc *desc);
// Accepts NULL.
void hfb_grid_destroy(hfb_grid *grid);

// Replaces the contents with copies of `count` points that lie `stride` bytes apart.
void hfb_grid_fill(hfb_grid *grid, const hfb_point *first, size_t stride, uint32_t count);

// Indices of points, valid until the grid is next searched. The same points give the same order.
typedef struct hfb_found {
    const uint32_t *indices;
    uint32_t count;
} hfb_found;

// Every point that is at most `radius` from `centre`.
hfb_found hfb_grid_within(hfb_grid *grid, hfb_point centre, int32_t radius);

#endif
