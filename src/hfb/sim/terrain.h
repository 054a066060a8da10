// Ground from a grid of heights, which can be reshaped. y is up; sample (0, 0) is at the origin,
// and columns run along x and rows along z. Each square is two triangles, cut from its (0, 0)
// corner to its (1, 1) corner: collision uses those very triangles, so drawing must too.
#ifndef HFB_SIM_TERRAIN_H
#define HFB_SIM_TERRAIN_H

#include "hfb/base/vec3.h"
#include "hfb/sim/block.h"

// Squares along the side of a patch, which is the unit of telling a view what has changed.
enum {
    HFB_PATCH_SQUARES = 16
};

typedef struct hfb_terrain {
    // Set these before carving.
    uint32_t columns; // At least 2 each.
    uint32_t rows;
    float spacing; // Metres between samples.
    float top;     // The height of a sample of 65535; 0 is at height 0.

    // These are in the state block.
    uint16_t *samples;
    uint32_t *revisions; // For each patch. It changes when any of the patch's points or normals do.
    uint64_t *hash;      // Of the samples, kept up as they change.
} hfb_terrain;

typedef struct hfb_ground {
    float height;
    hfb_vec3 normal; // Of the triangle.
} hfb_ground;

typedef enum hfb_brush_kind {
    HFB_BRUSH_SPIKE,    // Moves the nearest sample alone, by `amount` metres.
    HFB_BRUSH_GAUSSIAN, // Raises a mound `amount` metres high, or digs one.
    HFB_BRUSH_FLATTEN,  // Moves heights toward the centre's y, by at most `amount` metres.
    HFB_BRUSH_SMOOTH,   // Moves each toward the mean of its neighbours, likewise.
    HFB_BRUSH_COUNT,
} hfb_brush_kind;

typedef struct hfb_brush {
    hfb_brush_kind kind;
    hfb_vec3 centre;
    float radius; // Nothing beyond it changes.
    float amount;
} hfb_brush;

// For block layouts. The ground starts flat at height 0.
void hfb_terrain_carve(hfb_terrain *terrain, hfb_block *block);
void hfb_terrain_set(hfb_terrain *terrain, uint32_t column, uint32_t row, uint16_t sample);
void hfb_terrain_sculpt(hfb_terrain *terrain, const hfb_brush *brush);

// Patches are counted row by row, and the last of each row and column may be smaller.
uint32_t hfb_terrain_patches_across(const hfb_terrain *terrain);
uint32_t hfb_terrain_patches_down(const hfb_terrain *terrain);
// Its extent along x and z.
hfb_vec2 hfb_terrain_size(const hfb_terrain *terrain);

// A sample's point, and its normal for smooth shading.
hfb_vec3 hfb_terrain_point(const hfb_terrain *terrain, uint32_t column, uint32_t row);
hfb_vec3 hfb_terrain_normal(const hfb_terrain *terrain, uint32_t column, uint32_t row);

// Past the edges, the ground is that of the nearest edge.
hfb_ground hfb_terrain_at(const hfb_terrain *terrain, float x, float z);
// The fraction of the way at which a segment first goes under the ground; over 1 if it never does.
float hfb_terrain_ray(const hfb_terrain *terrain, hfb_vec3 from, hfb_vec3 to);

#endif
