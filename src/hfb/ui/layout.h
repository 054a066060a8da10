// Layout by cutting: take strips off a rectangle until it is used up.
#ifndef HFB_UI_LAYOUT_H
#define HFB_UI_LAYOUT_H

#include <stdint.h>

#include "hfb/base/vec.h"

// Each returns a strip of `size` from one side of `area`, and takes it and `gap` out of `area`.
hfb_rect hfb_cut_top(hfb_rect *area, float size, float gap);
hfb_rect hfb_cut_bottom(hfb_rect *area, float size, float gap);
hfb_rect hfb_cut_left(hfb_rect *area, float size, float gap);
hfb_rect hfb_cut_right(hfb_rect *area, float size, float gap);

// Cell `index` of an even grid over `area`, counted row by row.
hfb_rect hfb_grid_cell(hfb_rect area, uint32_t columns, uint32_t rows, float gap, uint32_t index);
// A rectangle of this size in the middle of `area`.
hfb_rect hfb_centred(hfb_rect area, float width, float height);

#endif
