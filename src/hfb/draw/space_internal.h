// What a draw list holds of its 3D scenes. Solids go to the renderer as instances of meshes.
// Everything else is projected here into 2D primitives that carry a depth.
#ifndef HFB_DRAW_SPACE_INTERNAL_H
#define HFB_DRAW_SPACE_INTERNAL_H

#include "hfb/draw/primitive_internal.h"
#include "hfb/draw/surface.h"

enum {
    HFB_VIEW_PLANES = 6
};

typedef struct hfb_solid {
    hfb_placement placement;
    hfb_color color;
    hfb_mesh mesh;
} hfb_solid;

typedef struct hfb_placed_surface {
    hfb_surface surface;
    hfb_placement placement;
    hfb_finish finish;
} hfb_placed_surface;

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
    uint32_t first_surface;
    uint32_t surface_count;
    uint32_t first_grain; // The opaque ones, then the others.
    uint32_t grain_counts[2];
    float resolution;
} hfb_space;

// Where a scene's own items are.
typedef struct hfb_space_items {
    const hfb_solid *solids;
    const hfb_placed_surface *surfaces;
    const hfb_grain *grains[2];
} hfb_space_items;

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
    hfb_placed_surface *surfaces;
    size_t surface_capacity;
    hfb_grain *grains[2];
    size_t grain_capacities[2];
} hfb_open_space;

static inline float hfb_plane_height(hfb_view_plane plane, hfb_vec3 seen)
{
    return hfb_v3_dot(plane.normal, seen) + plane.offset;
}

// Whether any of a ball, as the eye has it, can show.
bool hfb_space_shows(const hfb_open_space *scene, hfb_vec3 seen, float radius);
// Likewise for a ball about a placement's point `centre`, both in the placement's own space.
bool hfb_space_shows_placed(const hfb_open_space *scene, const hfb_placement *placement,
                            hfb_vec3 centre, float radius);
// The colour as the scene's channels show it.
hfb_color hfb_space_tint(const hfb_space *space, hfb_color color);

// Adds a scene to the frame with copies of its items, and returns room for its primitives.
hfb_primitive *hfb_draw_add_space(hfb_draw_list *list, hfb_space space, hfb_bounds clip,
                                  const hfb_space_items *items, uint32_t primitive_count);

#endif
