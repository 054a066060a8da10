// What a draw list holds, and so what the renderer reads. Everything here is in pixels.
#ifndef HFB_DRAW_PRIMITIVE_INTERNAL_H
#define HFB_DRAW_PRIMITIVE_INTERNAL_H

#include <stddef.h>
#include <stdint.h>

#include "hfb/draw/list.h"

// One bit each, so that a set of kinds is a mask. platform/shaders/kinds.glsl repeats them.
typedef enum hfb_kind {
    HFB_KIND_FLAT = 1,  // The whole quad in `fill`.
    HFB_KIND_BOX = 2,   // `radius` around a box of half size shape[0, 1]. Lines and circles too.
    HFB_KIND_LIGHT = 4, // A soft dot of radius `glow`, added to what is below.
    HFB_KIND_TRIANGLE =
        8,                // Sides `radius` from the origin, facing +y, shape[0, 1] and shape[2, 3].
    HFB_KIND_STAR = 16,   // shape[2] tips at `radius`; shape[0, 1] leads from a tip to a notch.
    HFB_KIND_ARC = 32,    // At `radius`, about +x, and ending in the direction shape[0, 1].
    HFB_KIND_GLYPH = 64,  // Coverage from the texels in `shape`, its contrast times `radius`.
    HFB_KIND_IMAGE = 128, // The texels in `shape` (left, top, right, bottom), times `fill`.
} hfb_kind;

typedef struct hfb_pen {
    float half_width; // HFB_NO_STROKE for none.
    float glow;
    hfb_color color;
    hfb_color fill;
} hfb_pen;

// Far enough below 0 that the anti-aliased edge covers nothing.
#define HFB_NO_STROKE (-0.5f)

// A figure, and the convex quad through which it shows. The two are apart so that a quad can hug
// its figure, and so that pieces of one figure can meet with no gap or overlap.
// The first three kinds have a depth, for 3D scenes: shape[2], plus shape[3] a pixel along `axis`.
typedef struct hfb_primitive {
    hfb_vec2 corners[4]; // In order round the quad; from the top left, clockwise, if textured.
    hfb_vec2 origin;     // The figure's own frame.
    hfb_vec2 axis;       // Its +x, of length 1.
    float shape[4];
    float radius;
    float kind; // A hfb_kind.
    hfb_pen pen;
} hfb_primitive;

typedef struct hfb_bounds {
    float left;
    float top;
    float right;
    float bottom;
} hfb_bounds;

// Consecutive primitives that share a clip and a texture.
typedef struct hfb_batch {
    hfb_bounds clip; // Whole pixels.
    hfb_texture texture;
    uint32_t first;
    uint32_t count;
    uint32_t space; // The 3D scene that they finish, counting from 1; or 0.
} hfb_batch;

// A finished list. Batches are in painting order.
typedef struct hfb_frame {
    int width;
    int height;
    hfb_color background;
    hfb_batch *batches;
    size_t batch_count;
    hfb_primitive *primitives;
    size_t primitive_count;
    struct hfb_space *spaces;
    size_t space_count;
    struct hfb_solid *solids;
    size_t solid_count;
    struct hfb_placed_surface *surfaces;
    size_t surface_count;
    struct hfb_grain *grains;
    size_t grain_count;
} hfb_frame;

const hfb_frame *hfb_draw_frame(const hfb_draw_list *list);

// The pixels to a canvas unit, in a frame of this size.
float hfb_canvas_scale(int pixel_width, int pixel_height);

#endif
