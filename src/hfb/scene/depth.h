// Orders boxes from far to near in one pass, by their places and heights, so that painting them in
// that order hides what a depth buffer would hide.
#ifndef HFB_SCENE_DEPTH_H
#define HFB_SCENE_DEPTH_H

#include <stdint.h>

#include "hfb/sim/stage/box.h"

typedef struct hfb_sorter hfb_sorter;

typedef struct hfb_depth_order {
    const uint32_t *indices; // Of the boxes, farthest first. Valid until the next sort.
    // Some boxes each hide part of the next, in a ring. No order is right for those.
    bool tangled;
} hfb_depth_order;

// The observer looks along (1, 1, -1) if `isometric`, and otherwise along (0, 1, -1).
hfb_sorter *hfb_sorter_create(bool isometric);
// Accepts NULL.
void hfb_sorter_destroy(hfb_sorter *sorter);

hfb_depth_order hfb_sort_boxes(hfb_sorter *sorter, const hfb_box *boxes, uint32_t count);
// How far `front` reaches over `back` in the picture, in squares. 0 or less if it hides none of it.
float hfb_box_cover(const hfb_sorter *sorter, hfb_box front, hfb_box back);

#endif
