// What is kept of a mesh: triangles for the renderer, and creases for the draw list.
#ifndef HFB_DRAW_MESH_INTERNAL_H
#define HFB_DRAW_MESH_INTERNAL_H

#include "hfb/draw/mesh.h"

typedef struct hfb_mesh_vertex {
    hfb_vec3 position;
    hfb_vec3 normal;
} hfb_mesh_vertex;

// Where two faces meet at an angle.
typedef struct hfb_crease {
    hfb_vec3 ends[2];
    hfb_vec3 normals[2];
    bool sharp; // Otherwise it shows only on the outline.
} hfb_crease;

typedef struct hfb_outline {
    float radius; // About the origin.
    uint32_t crease_count;
    hfb_crease creases[];
} hfb_outline;

// NULL for a zeroed or stale handle.
const hfb_outline *hfb_mesh_outline(const hfb_resources *resources, hfb_mesh mesh);

#endif
