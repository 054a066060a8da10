#ifndef HFB_DRAW_SHAPE_INTERNAL_H
#define HFB_DRAW_SHAPE_INTERNAL_H

#include "hfb/draw/shape.h"

// How the shape draws this part of it, in the shape's own units.
hfb_style hfb_part_style(const hfb_shape *shape, const hfb_part *part);

#endif
