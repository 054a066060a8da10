// More for 3D scenes: smooth, textured surfaces, and grains by the thousand. Both are hidden by
// solids and hide them in turn. They take no notice of a list's opacity or a scene's channels.
#ifndef HFB_DRAW_SURFACE_H
#define HFB_DRAW_SURFACE_H

#include "hfb/draw/space.h"

// A zeroed handle names no surface.
typedef struct hfb_surface {
    uint32_t slot;
    uint32_t generation;
} hfb_surface;

typedef struct hfb_vertex {
    hfb_vec3 position;
    hfb_vec3 normal;
    hfb_vec2 uv; // From the texture's top left.
} hfb_vertex;

// Copied.
typedef struct hfb_surface_desc {
    const hfb_vertex *vertices;
    uint32_t vertex_count;
    const uint32_t *corners; // Three indices a triangle, anticlockwise from outside.
    uint32_t triangle_count;
} hfb_surface_desc;

// In the order in which they are drawn. Veils are painted in the order in which they were added.
typedef enum hfb_shading {
    HFB_LIT, // At each pixel, on both sides.
    // Ground, with textures laid on by position: the first where it is flat, the second where
    // steep, and the third below `low_level`. They also make bumps. A vertex's u is its brightness.
    // The decimal digits of its v, from the last, are ninths of each texture that are painted on.
    HFB_LAND,
    HFB_PLAIN_LAND, // The same for far less: lit at vertices, in the textures' mean colours.
    HFB_UNLIT,      // With no fog either, as for a sky.
    HFB_VEIL,       // Translucent and unlit. It blends its first two textures.
    HFB_SHADINGS,
} hfb_shading;

typedef struct hfb_finish {
    hfb_shading shading;
    hfb_color color;         // Multiplies the texture.
    hfb_color glow;          // Added where lit, and at the outline of a veil, by its alpha.
    hfb_texture textures[3]; // Make them tiled. A missing one is white.
    float blend;             // From 0 to 1: the share of a veil's second texture.
    float low_level;
    // Waves move the surface along its normals. Their crests lie along u, `waves` to a unit of v,
    // and travel toward lower v as `phase` grows.
    float wave_height;
    float waves;
    float phase;
} hfb_finish;

// An opaque grain is a shaded ball. Any other is a soft puff, painted over all veils.
typedef struct hfb_grain {
    hfb_vec3 position;
    float radius;
    hfb_color color;
} hfb_grain;

hfb_surface hfb_surface_create(hfb_resources *resources, const hfb_surface_desc *desc);
// From rows of vertices. Seen from outside, a row runs to the right and the next lies below it.
// Each square is cut from its first corner to its last.
hfb_surface hfb_surface_create_grid(hfb_resources *resources, const hfb_vertex *vertices,
                                    uint32_t columns, uint32_t rows);
// Accepts a zeroed or stale handle.
void hfb_surface_destroy(hfb_resources *resources, hfb_surface surface);

// A stale surface draws nothing.
void hfb_space_surface(hfb_draw_list *list, hfb_surface surface, hfb_placement placement,
                       const hfb_finish *finish);
// A grain shows only while its centre is in view, so keep them small.
void hfb_space_grain(hfb_draw_list *list, hfb_grain grain);

#endif
