// Meshes: closed, flat-shaded solids, made once and drawn many times.
#ifndef HFB_DRAW_MESH_H
#define HFB_DRAW_MESH_H

#include "hfb/base/vec.h"
#include "hfb/draw/resources.h"

// A zeroed handle names no mesh.
typedef struct hfb_mesh {
    uint32_t slot;
    uint32_t generation;
} hfb_mesh;

// Copied. Triangles that meet should share points: a side that only one has is drawn as an edge.
typedef struct hfb_mesh_desc {
    const hfb_vec3 *points;
    const uint32_t *corners; // Three indices a triangle, anticlockwise from outside.
    uint32_t triangle_count;
    float smoothness; // Creases of fewer radians are edges only on the outline. Default 0.05.
} hfb_mesh_desc;

hfb_mesh hfb_mesh_create(hfb_resources *resources, const hfb_mesh_desc *desc);
// A cube with sides of 1 about the origin.
hfb_mesh hfb_mesh_create_cube(hfb_resources *resources);
// Accepts a zeroed or stale handle.
void hfb_mesh_destroy(hfb_resources *resources, hfb_mesh mesh);

#endif
