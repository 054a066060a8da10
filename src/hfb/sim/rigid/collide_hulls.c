// Two convex hulls: the axis that parts them most, and then the points where they meet along it.
#include "hfb/sim/rigid/collide_internal.h"

enum {
    MAX_CLIPPED = 2 * HFB_HULL_MAX_CORNERS
};

// Faces give several points, and so steadier contacts; others must beat them by this much.
static const float edge_handicap = 0.003f;
static const float second_handicap = 0.001f;
static const float almost_flat = 0.97f; // A cosine.

// A hull with its corners and normals in the frame that both share.
typedef struct shown_hull {
    const hfb_solid *hull;
    const hfb_vec3 *corners;
    hfb_vec3 normals[HFB_HULL_MAX_FACES];
} shown_hull;

typedef struct axis {
    hfb_vec3 normal;
    float gap;
    uint32_t first; // A face, or an edge of each hull.
    uint32_t second;
} axis;

static float lowest_along(const shown_hull *shown, hfb_vec3 direction)
{
    float lowest = INFINITY;
    for (uint32_t i = 0; i < shown->hull->corner_count; i++) {
        const float height = hfb_v3_dot(shown->corners[i], direction);
        lowest = HFB_MIN(lowest, height);
    }
    return lowest;
}

// `origin` is the owner's, and `between` leads from it to the other's.
static axis best_face(const shown_hull *owner, hfb_vec3 origin, const shown_hull *other,
                      hfb_vec3 between)
{
    axis best = {.gap = -INFINITY};
    for (uint32_t i = 0; i < owner->hull->face_count; i++) {
        const hfb_vec3 normal = owner->normals[i];
        const float offset = owner->hull->faces[i].offset;
        // The other's inner sphere bounds the gap, which rules out most faces cheaply.
        if (hfb_v3_dot(normal, between) - offset - other->hull->inner_radius <= best.gap) {
            continue;
        }
        const float gap = lowest_along(other, normal) - hfb_v3_dot(normal, origin) - offset;
        if (gap > best.gap) {
            best = (axis){normal, gap, .first = i};
        }
    }
    return best;
}

// Two edges can touch only along a direction that lies between the normals of the first's faces,
// and whose opposite lies between those of the second's.
static void try_edge(const shown_hull *a, uint32_t index, const shown_hull *b, axis *best)
{
    const hfb_hull_edge *edge = &a->hull->edges[index];
    float leans[HFB_HULL_MAX_FACES];
    uint64_t silhouette = 0; // Of `b`, seen along the edge.
    for (uint32_t i = 0; i < b->hull->face_count; i++) {
        leans[i] = hfb_v3_dot(b->normals[i], edge->direction);
        silhouette ^= leans[i] > 0 ? b->hull->faces[i].edges : 0;
    }
    for (; silhouette != 0; silhouette &= silhouette - 1) {
        const uint32_t other_index = (uint32_t)__builtin_ctzll(silhouette);
        const hfb_hull_edge *other = &b->hull->edges[other_index];
        const hfb_vec3 direction =
            hfb_v3_along(hfb_v3_scale(b->normals[other->faces[0]], -fabsf(leans[other->faces[1]])),
                         b->normals[other->faces[1]], -fabsf(leans[other->faces[0]]));
        const float squared = hfb_v3_dot(direction, direction);
        const float outward = hfb_v3_dot(direction, edge->outward);
        if (outward * fabsf(outward) < edge->spread * squared || squared < 1e-6f) {
            continue;
        }
        const hfb_vec3 normal = hfb_v3_scale(direction, 1 / sqrtf(squared));
        const float gap = hfb_v3_dot(
            normal, hfb_v3_sub(b->corners[other->corners[0]], a->corners[edge->corners[0]]));
        if (gap > best->gap) {
            *best = (axis){normal, gap, index, other_index};
        }
    }
}

static axis best_edges(const shown_hull *a, const shown_hull *b, hfb_vec3 between)
{
    // An edge whose faces both look away from the other hull cannot be the nearest.
    uint64_t facing = 0;
    for (uint32_t i = 0; i < a->hull->face_count; i++) {
        facing |= hfb_v3_dot(a->normals[i], between) > 0 ? a->hull->faces[i].edges : 0;
    }
    axis best = {.gap = -INFINITY};
    for (; facing != 0; facing &= facing - 1) {
        try_edge(a, (uint32_t)__builtin_ctzll(facing), b, &best);
    }
    return best;
}

static void touch_edges(const shown_hull *a, const shown_hull *b, axis found, hfb_manifold *out)
{
    const hfb_hull_edge *first = &a->hull->edges[found.first];
    const hfb_hull_edge *second = &b->hull->edges[found.second];
    const hfb_vec3 start = b->corners[second->corners[0]];
    const hfb_vec3 along = hfb_v3_sub(b->corners[second->corners[1]], start);
    // Where the second edge crosses the plane of the first and the normal.
    const hfb_vec3 across = hfb_v3_cross(first->direction, found.normal);
    const float rate = hfb_v3_dot(along, across);
    const float distance = hfb_v3_dot(hfb_v3_sub(a->corners[first->corners[0]], start), across);
    const float fraction = fabsf(rate) > 1e-9f ? distance / rate : 0.5f;
    out->normal = found.normal;
    out->count = 1;
    out->points[0] = hfb_v3_along(start, along, HFB_CLAMP(fraction, 0, 1));
    out->gaps[0] = found.gap;
}

// Keeps the part of the outline where normal · x <= offset.
static uint32_t clip(const hfb_vec3 *in, uint32_t count, hfb_vec3 normal, float offset,
                     hfb_vec3 *out)
{
    uint32_t kept = 0;
    hfb_vec3 from = in[count - 1];
    float from_height = hfb_v3_dot(normal, from) - offset;
    for (uint32_t i = 0; i < count && kept + 1 < MAX_CLIPPED; i++) {
        const float height = hfb_v3_dot(normal, in[i]) - offset;
        if ((height > 0) != (from_height > 0)) {
            out[kept++] = hfb_v3_lerp(from, in[i], from_height / (from_height - height));
        }
        out[kept] = in[i];
        kept += height <= 0;
        from = in[i];
        from_height = height;
    }
    return kept;
}

static uint32_t deepest_corner(const shown_hull *shown, hfb_vec3 normal)
{
    uint32_t deepest = 0;
    float lowest = INFINITY;
    for (uint32_t i = 0; i < shown->hull->corner_count; i++) {
        const float height = hfb_v3_dot(shown->corners[i], normal);
        deepest = height < lowest ? i : deepest;
        lowest = HFB_MIN(lowest, height);
    }
    return deepest;
}

// Of the faces at a corner, the one that most nearly looks back along `normal`.
static uint32_t facing_outline(const shown_hull *shown, uint32_t corner, hfb_vec3 normal,
                               hfb_vec3 *out)
{
    const hfb_solid *hull = shown->hull;
    const hfb_hull_face *face = hull->faces;
    float lowest = INFINITY;
    for (uint32_t i = 0; i < hull->face_count; i++) {
        const bool at_corner = (hull->faces[i].corners >> corner & 1) != 0;
        const float lean = at_corner ? hfb_v3_dot(shown->normals[i], normal) : INFINITY;
        face = lean < lowest ? &hull->faces[i] : face;
        lowest = HFB_MIN(lowest, lean);
    }
    for (uint32_t i = 0; i < face->count; i++) {
        out[i] = shown->corners[hull->loops[face->first + i]];
    }
    return face->count;
}

// The points lie on `other`, inside the outline of the owner's face.
static void touch_face(const shown_hull *owner, const shown_hull *other, axis found, float margin,
                       hfb_manifold *out)
{
    const hfb_hull_face *face = &owner->hull->faces[found.first];
    const uint8_t *loop = &owner->hull->loops[face->first];
    const uint32_t deepest = deepest_corner(other, found.normal);
    hfb_vec3 outlines[2][MAX_CLIPPED];
    uint32_t count = facing_outline(other, deepest, found.normal, outlines[0]);
    hfb_vec3 from = owner->corners[loop[face->count - 1]];
    uint32_t side = 0;
    for (; side < face->count && count > 0; side++) {
        const hfb_vec3 to = owner->corners[loop[side]];
        const hfb_vec3 outward = hfb_v3_cross(hfb_v3_sub(to, from), found.normal);
        count = clip(outlines[side % 2], count, outward, hfb_v3_dot(outward, to),
                     outlines[1 - side % 2]);
        from = to;
    }
    float gaps[MAX_CLIPPED];
    for (uint32_t i = 0; i < count; i++) {
        gaps[i] = hfb_v3_dot(hfb_v3_sub(outlines[side % 2][i], from), found.normal);
    }
    hfb_keep_touches(outlines[side % 2], gaps, count, margin, out);
    if (out->count == 0) { // Corner to corner, just outside the face.
        out->count = 1;
        out->points[0] = other->corners[deepest];
        out->gaps[0] = found.gap;
    }
}

// `flipped` means that the face is the second hull's.
static void touch_either_face(const shown_hull *a, const shown_hull *b, axis face, bool flipped,
                              float margin, hfb_manifold *out)
{
    out->normal = flipped ? hfb_v3_scale(face.normal, -1) : face.normal;
    touch_face(flipped ? b : a, flipped ? a : b, face, margin, out);
    for (uint32_t i = 0; flipped && i < out->count; i++) {
        out->points[i] = hfb_v3_along(out->points[i], out->normal, out->gaps[i]);
    }
}

// Of the edge's two faces, the one nearer to `normal`. Its `gap` is the cosine between them.
static axis face_beside(const shown_hull *shown, uint32_t edge, hfb_vec3 normal)
{
    const uint8_t *faces = shown->hull->edges[edge].faces;
    const float first = hfb_v3_dot(shown->normals[faces[0]], normal);
    const float second = hfb_v3_dot(shown->normals[faces[1]], normal);
    const uint32_t face = faces[second > first];
    return (axis){shown->normals[face], HFB_MAX(first, second), .first = face};
}

// An edge that lies almost flat on a face would rock from one of the face's sides to the other on a
// single point, so it gets the face's points where there are several.
static void touch_along_edges(const shown_hull *a, const shown_hull *b, axis edges, float margin,
                              hfb_manifold *out)
{
    const axis own = face_beside(a, edges.first, edges.normal);
    const axis other = face_beside(b, edges.second, hfb_v3_scale(edges.normal, -1));
    const bool flipped = other.gap > own.gap;
    if (HFB_MAX(own.gap, other.gap) > almost_flat) {
        touch_either_face(a, b, flipped ? other : own, flipped, margin, out);
    }
    if (out->count < 2) {
        touch_edges(a, b, edges, out);
    }
}

static void show_in_place(shown_hull *shown, const hfb_solid *hull)
{
    shown->hull = hull;
    shown->corners = hull->corners;
    for (uint32_t i = 0; i < hull->face_count; i++) {
        shown->normals[i] = hull->faces[i].normal;
    }
}

static void show_placed(shown_hull *shown, const hfb_solid *hull, const hfb_placing *placing,
                        hfb_vec3 *corners)
{
    shown->hull = hull;
    shown->corners = corners;
    for (uint32_t i = 0; i < hull->corner_count; i++) {
        corners[i] = hfb_placed(placing, hull->corners[i]);
    }
    for (uint32_t i = 0; i < hull->face_count; i++) {
        shown->normals[i] = hfb_mat3_apply(&placing->turn, hull->faces[i].normal);
    }
}

void hfb_collide_hulls(const hfb_solid *a, const hfb_solid *b, const hfb_placing *placing,
                       float margin, hfb_manifold *out)
{
    hfb_vec3 corners[HFB_HULL_MAX_CORNERS];
    shown_hull first;
    shown_hull second;
    show_in_place(&first, a);
    show_placed(&second, b, placing, corners);
    const axis own = best_face(&first, hfb_v3(0, 0, 0), &second, placing->at);
    const axis other = best_face(&second, placing->at, &first, hfb_v3_scale(placing->at, -1));
    const bool flipped = other.gap > own.gap + second_handicap;
    const axis face = flipped ? other : own;
    out->normal = flipped ? hfb_v3_scale(face.normal, -1) : face.normal;
    out->gap = face.gap;
    out->count = 0;
    if (face.gap > margin) {
        return;
    }
    const axis edges = best_edges(&first, &second, placing->at);
    if (edges.gap > face.gap + edge_handicap) {
        out->normal = edges.normal;
        out->gap = edges.gap;
        if (edges.gap <= margin) {
            touch_along_edges(&first, &second, edges, margin, out);
        }
        return;
    }
    touch_either_face(&first, &second, face, flipped, margin, out);
}
