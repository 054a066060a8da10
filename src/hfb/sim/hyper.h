// Geometry in four dimensions: turns in the six planes, perspective, and the exact lattice.
#ifndef HFB_SIM_HYPER_H
#define HFB_SIM_HYPER_H

#include <stdint.h>

#include "hfb/base/vec.h"

typedef enum hfb_axis {
    HFB_X,
    HFB_Y,
    HFB_Z,
    HFB_W,
    HFB_AXIS_COUNT,
} hfb_axis;

// A turn by a positive angle takes the first axis toward the second.
typedef enum hfb_plane {
    HFB_XY,
    HFB_YZ,
    HFB_ZX,
    HFB_XW,
    HFB_YW,
    HFB_ZW,
    HFB_PLANE_COUNT,
} hfb_plane;

enum {
    HFB_ROTATION_LIMIT = 384 // Of the lattice's symmetries, mirrors included.
};

typedef struct hfb_vec4 {
    float at[HFB_AXIS_COUNT];
} hfb_vec4;

typedef struct hfb_cell4 {
    int8_t at[HFB_AXIS_COUNT];
} hfb_cell4;

// A rotation of the lattice. Axis i of the result is axis |from.at[i]| - 1, with that sign.
typedef struct hfb_rotation4 {
    hfb_cell4 from;
} hfb_rotation4;

extern const uint8_t hfb_plane_axes[HFB_PLANE_COUNT][2];

hfb_vec4 hfb_vec4_turn(hfb_vec4 v, hfb_plane plane, float angle);
// As an eye at `eye_w` on the w axis sees it, on a screen at w = 0. The point must be below the
// eye.
hfb_vec3 hfb_vec4_project(hfb_vec4 v, float eye_w);

// A quarter turn about the origin. `direction` is 1 or -1.
hfb_cell4 hfb_cell4_turn(hfb_cell4 cell, hfb_plane plane, int direction);
hfb_cell4 hfb_cell4_rotate(hfb_cell4 cell, hfb_rotation4 rotation);
// All that quarter turns can do, starting with nothing. Returns how many.
uint32_t hfb_rotations4(hfb_rotation4 out[HFB_ROTATION_LIMIT]);

#endif
