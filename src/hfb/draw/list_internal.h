// What the files that turn figures into primitives share.
#ifndef HFB_DRAW_LIST_INTERNAL_H
#define HFB_DRAW_LIST_INTERNAL_H

#include "hfb/draw/primitive_internal.h"
#include "hfb/draw/space_internal.h"

enum {
    HFB_MAX_SAVES = 16
};

// How a list's coordinates become pixels.
typedef struct hfb_draw_state {
    hfb_vec2 offset;
    hfb_vec2 axis; // Of length 1.
    float scale;
    float opacity;
    hfb_bounds clip;
} hfb_draw_state;

struct hfb_draw_list {
    hfb_frame frame;
    size_t batch_capacity;
    size_t primitive_capacity;
    size_t space_capacity;
    size_t solid_capacity;
    size_t surface_capacity;
    size_t grain_capacity;
    hfb_open_space scene;
    hfb_resources *resources;
    hfb_draw_state state;
    hfb_draw_state saved[HFB_MAX_SAVES];
    uint32_t save_count;
};

static inline hfb_vec2 hfb_to_pixels(const hfb_draw_list *list, hfb_vec2 point)
{
    return hfb_v2_along(list->state.offset, hfb_v2_turn(point, list->state.axis),
                        list->state.scale);
}

static inline bool hfb_is_upright(const hfb_draw_list *list)
{
    return list->state.axis.y == 0 && list->state.axis.x > 0;
}

// A quarter turn clockwise.
static inline hfb_vec2 hfb_across(hfb_vec2 v)
{
    return hfb_v2(-v.y, v.x);
}

// A point of the primitive's own frame, in pixels.
static inline hfb_vec2 hfb_primitive_point(const hfb_primitive *primitive, float x, float y)
{
    return hfb_v2_add(primitive->origin, hfb_v2_turn(hfb_v2(x, y), primitive->axis));
}

// Sets the corners to a rectangle in the primitive's own frame.
static inline void hfb_primitive_cover(hfb_primitive *primitive, hfb_bounds bounds)
{
    primitive->corners[0] = hfb_primitive_point(primitive, bounds.left, bounds.top);
    primitive->corners[1] = hfb_primitive_point(primitive, bounds.right, bounds.top);
    primitive->corners[2] = hfb_primitive_point(primitive, bounds.right, bounds.bottom);
    primitive->corners[3] = hfb_primitive_point(primitive, bounds.left, bounds.bottom);
}

// The style in pixels, at the list's opacity. A colour that would not show is 0.
hfb_pen hfb_pen_of(const hfb_draw_list *list, hfb_style style);

// How far from a figure's edge the pen leaves a mark. The last tenth of a glow rounds to nothing.
static inline float hfb_pen_reach(hfb_pen pen)
{
    return HFB_MAX(pen.half_width + HFB_MAX(0.9f * pen.glow, 0.5f), 0.5f);
}

// These leave out a primitive that is invisible or wholly clipped.
void hfb_draw_primitive(hfb_draw_list *list, const hfb_primitive *primitive);
void hfb_draw_textured(hfb_draw_list *list, const hfb_primitive *primitive, hfb_texture texture);

// A line between two pixel positions, its quad covering its round ends.
hfb_primitive hfb_segment(hfb_vec2 from, hfb_vec2 to, hfb_pen pen);
// A dot that adds light, in pixels.
hfb_primitive hfb_soft_dot(hfb_vec2 centre, float radius, hfb_color color);

#endif
