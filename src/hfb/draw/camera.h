// Cameras: from space, where y is up, to a rectangle of the canvas and back.
#ifndef HFB_DRAW_CAMERA_H
#define HFB_DRAW_CAMERA_H

#include "hfb/base/vec3.h"

typedef struct hfb_camera {
    hfb_vec3 eye;
    hfb_vec3 target;     // Appears in the middle. Not the same as `eye`.
    float field_of_view; // From top to bottom, in radians. Default 0.8.
    float nearest;       // Nothing closer shows. Default 0.1.
    float farthest;      // Default 1000.
    // For stereo: moves the eye this far to the right, while things as far off as `target` stay
    // where they are in the picture.
    float eye_offset;
} hfb_camera;

// A camera aimed through a rectangle.
typedef struct hfb_lens {
    hfb_vec3 eye;
    hfb_mat3 axes;   // Right, up and forward.
    hfb_vec2 centre; // Where straight ahead lands.
    float focal;     // The size in the picture of a unit length, one unit ahead.
    float nearest;
    float farthest;
} hfb_lens;

// Columns, as OpenGL reads them.
typedef struct hfb_mat4 {
    float columns[4][4];
} hfb_mat4;

typedef struct hfb_ray {
    hfb_vec3 from;
    hfb_vec3 direction; // Of length 1.
} hfb_ray;

// Looks at `target` from +z, swung toward +x by `yaw` and raised by `pitch`.
hfb_camera hfb_camera_orbit(hfb_vec3 target, float yaw, float pitch, float distance);

hfb_lens hfb_lens_of(const hfb_camera *camera, hfb_rect viewport);

// The point as the eye has it: to the right, up and ahead.
static inline hfb_vec3 hfb_lens_see(const hfb_lens *lens, hfb_vec3 point)
{
    return hfb_mat3_undo(&lens->axes, hfb_v3_sub(point, lens->eye));
}

// Where a point from hfb_lens_see lands. It must be ahead.
static inline hfb_vec2 hfb_lens_flatten(const hfb_lens *lens, hfb_vec3 seen)
{
    return hfb_v2_along(lens->centre, hfb_v2(seen.x, -seen.y), lens->focal / seen.z);
}

// What the depth buffer holds for something this far ahead: -1 at the nearest, 1 at the farthest.
static inline float hfb_lens_depth(const hfb_lens *lens, float ahead)
{
    const float span = lens->farthest - lens->nearest;
    return (lens->farthest + lens->nearest - 2 * lens->farthest * lens->nearest / ahead) / span;
}

// False, leaving `out` alone, if the point is behind the eye or too near to show.
bool hfb_lens_project(const hfb_lens *lens, hfb_vec3 point, hfb_vec2 *out);
// From the eye through a point of the picture, for picking.
hfb_ray hfb_lens_ray(const hfb_lens *lens, hfb_vec2 point);
// From space to OpenGL's clip space, for a whole picture of this size.
hfb_mat4 hfb_lens_matrix(const hfb_lens *lens, hfb_vec2 picture_size);

#endif
