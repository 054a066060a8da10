// What a draw list holds of its 3D scenes. Solids go to the renderer as instances of meshes.
// Everything else is projected here into 2D primitives that carry a depth.
#ifndef HFB_DRAW_SPACE_INTERNAL_H
#define HFB_DRAW_SPACE_INTERNAL_H

#include "hfb/draw/primitive_internal.h"
#include "hfb/draw/space.h"

enum {
    HFB_VIEW_PLANES = 6
};

typedef struct hfb_solid {
    hfb_placement placement;
    hfb_color color;
    hfb_mesh mesh;
} hfb_solid;

// A scene's settings, with defaults filled in.
typedef struct hfb_space {
    hfb_lens lens; // In pixels.
    hfb_light light;
    hfb_fog fog;
    hfb_sky sky;
    hfb_channels channels;
    float opacity;
    uint32_t first_solid; // Those of one mesh lie together.
    uint32_t solid_count;
} hfb_space;

// Inside where the product with `normal`, plus `offset`, is not below 0.
typedef struct hfb_view_plane {
    hfb_vec3 normal;
    float offset;
} hfb_view_plane;

typedef struct hfb_sort_key {
    float ahead;
    uint32_t index;
} hfb_sort_key;

// The scene being built. A zeroed one is closed.
typedef struct hfb_open_space {
    bool open;
    hfb_space space;
    hfb_bounds clip;
    hfb_view_plane planes[HFB_VIEW_PLANES]; // Round what can show, as the eye has it.
    hfb_primitive *primitives;
    hfb_sort_key *keys;
    size_t count;
    size_t primitive_capacity;
    size_t key_capacity;
    hfb_solid *solids;
    size_t solid_capacity;
} hfb_open_space;

static inline float hfb_plane_height(hfb_view_plane plane, hfb_vec3 seen)
{
    return hfb_v3_dot(plane.normal, seen) + plane.offset;
}

// Whether any of a ball, as the eye has it, can show.
bool hfb_space_shows(const hfb_open_space *scene, hfb_vec3 seen, float radius);
// The colour as the scene's channels show it.
hfb_color hfb_space_tint(const hfb_space *space, hfb_color color);

// Adds a scene to the frame with copies of its solids, and returns room for its primitives.
hfb_primitive *hfb_draw_add_space(hfb_draw_list *list, hfb_space space, hfb_bounds clip,
                                  const hfb_solid *solids, uint32_t primitive_count);

#endif
