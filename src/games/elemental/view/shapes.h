// The surfaces that are built in code.
#ifndef ELEM_VIEW_SHAPES_H
#define ELEM_VIEW_SHAPES_H

#include "hfb/draw/surface.h"

// The figure's parts are in metres and face +x. The rest are 1 in radius; the box is 1 wide.
typedef enum elem_shape {
    ELEM_CLOAK,
    ELEM_SLEEVE, // Hangs from the origin.
    ELEM_HAT,
    ELEM_GLOBE,
    ELEM_BALL, // A coarser globe.
    ELEM_DOME,
    ELEM_FUNNEL,    // 1 high.
    ELEM_WHIRLPOOL, // Likewise. Its v grows outward.
    ELEM_DISC,
    ELEM_BOX,
    ELEM_SHAPES,
} elem_shape;

void elem_shapes_create(hfb_surface shapes[ELEM_SHAPES], hfb_resources *resources);

#endif
