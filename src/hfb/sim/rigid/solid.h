// The forms that rigid bodies take: spheres, convex hulls, planes and terrain. Lengths are metres.
#ifndef HFB_SIM_RIGID_SOLID_H
#define HFB_SIM_RIGID_SOLID_H

#include <stdint.h>

#include "hfb/base/error.h"
#include "hfb/sim/terrain.h"

enum {
    HFB_HULL_MAX_CORNERS = 32,
    HFB_HULL_MAX_FACES = 40,
    HFB_HULL_MAX_EDGES = 64,
};

// In the order in which a pair of them is tested.
typedef enum hfb_solid_kind {
    HFB_PLANE,   // Solid below y = 0. Only for fixed bodies.
    HFB_TERRAIN, // Only for a fixed body at the origin, with no turn.
    HFB_HULL,
    HFB_SPHERE,
} hfb_solid_kind;

typedef struct hfb_hull_face {
    hfb_vec3 normal;
    float offset;     // normal · x on the face.
    uint64_t edges;   // A bit for each of its edges.
    uint32_t corners; // And for each of its corners.
    uint8_t first;    // Those are `loops[first]` on, anticlockwise from outside.
    uint8_t count;
} hfb_hull_face;

typedef struct hfb_hull_edge {
    hfb_vec3 direction; // Of length 1.
    hfb_vec3 outward;   // Halfway between its faces' normals.
    float spread;       // The squared cosine from there to either normal.
    uint8_t corners[2];
    uint8_t faces[2];
} hfb_hull_edge;

// Its origin is its centre of mass. It never changes once made.
typedef struct hfb_solid {
    hfb_solid_kind kind;
    float radius;       // Of the smallest sphere about the origin that holds it.
    float inner_radius; // Of the largest inside it.
    hfb_vec3 extent;    // Half the size of a box about the origin that holds it.
    hfb_vec3 shift;     // Where the origin lies among the points that it was made from.
    float volume;
    hfb_mat3 inverse_inertia; // For a mass of 1.
    const hfb_terrain *terrain;

    uint32_t corner_count;
    uint32_t face_count;
    uint32_t edge_count;
    hfb_vec3 corners[HFB_HULL_MAX_CORNERS];
    hfb_hull_face faces[HFB_HULL_MAX_FACES];
    hfb_hull_edge edges[HFB_HULL_MAX_EDGES];
    uint8_t loops[2 * HFB_HULL_MAX_EDGES];
} hfb_solid;

// Sizes are from 0.01 to 1,000. Errors have a message and no place.
void hfb_solid_plane(hfb_solid *solid);
// A hull meets it with its corners. After reshaping it, wake the bodies near the change.
void hfb_solid_terrain(hfb_solid *solid, const hfb_terrain *terrain);
bool hfb_solid_sphere(hfb_solid *solid, float radius, hfb_error *error);
bool hfb_solid_box(hfb_solid *solid, hfb_vec3 size, hfb_error *error);
// Every point must be a corner: a flat set, or a point inside the rest, is refused.
bool hfb_solid_hull(hfb_solid *solid, const hfb_vec3 *points, uint32_t count, hfb_error *error);

// A surface's normal toward a point, and how far out the point is.
typedef struct hfb_standoff {
    hfb_vec3 normal;
    float distance;
} hfb_standoff;

// In the solid's own frame. Beyond `reach`, the distance may be less than the true one.
hfb_standoff hfb_standoff_from(const hfb_solid *solid, hfb_vec3 point, float reach);

#endif
