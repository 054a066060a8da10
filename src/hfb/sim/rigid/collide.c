// Contacts with planes and spheres, and the choice of points for any contact.
#include "hfb/sim/rigid/collide_internal.h"

static uint32_t least_of(const float *values, uint32_t count)
{
    uint32_t least = 0;
    for (uint32_t i = 1; i < count; i++) {
        least = values[i] < values[least] ? i : least;
    }
    return least;
}

static void pick_four(const hfb_vec3 *points, const float *gaps, uint32_t count, hfb_vec3 normal,
                      uint32_t picks[HFB_MAX_TOUCHES])
{
    float scores[2 * HFB_HULL_MAX_CORNERS] = {0};
    picks[0] = least_of(gaps, count);
    const hfb_vec3 deepest = points[picks[0]];
    for (uint32_t i = 0; i < count; i++) {
        const hfb_vec3 away = hfb_v3_sub(points[i], deepest);
        scores[i] = -hfb_v3_dot(away, away);
    }
    picks[1] = least_of(scores, count);
    hfb_vec3 aside = hfb_v3_cross(normal, hfb_v3_sub(points[picks[1]], deepest));
    for (uint32_t pick = 2; pick < HFB_MAX_TOUCHES; pick++) {
        for (uint32_t i = 0; i < count; i++) {
            const bool taken = i == picks[0] || i == picks[1] || i == picks[pick - 1];
            scores[i] = taken ? INFINITY : hfb_v3_dot(points[i], aside);
        }
        picks[pick] = least_of(scores, count);
        aside = hfb_v3_scale(aside, -1);
    }
}

void hfb_keep_touches(hfb_vec3 *points, float *gaps, uint32_t count, float margin,
                      hfb_manifold *out)
{
    uint32_t near = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (gaps[i] <= margin) {
            points[near] = points[i];
            gaps[near++] = gaps[i];
        }
    }
    uint32_t picks[HFB_MAX_TOUCHES] = {0, 1, 2, 3};
    if (near > HFB_MAX_TOUCHES) {
        pick_four(points, gaps, near, out->normal, picks);
    }
    out->count = HFB_MIN(near, HFB_MAX_TOUCHES);
    for (uint32_t i = 0; i < out->count; i++) {
        out->points[i] = points[picks[i]];
        out->gaps[i] = gaps[picks[i]];
    }
}

static hfb_standoff from_ground(const hfb_solid *ground, hfb_vec3 point)
{
    if (ground->kind == HFB_PLANE) {
        return (hfb_standoff){{0, 1, 0}, point.y};
    }
    const hfb_ground under = hfb_terrain_at(ground->terrain, point.x, point.z);
    return (hfb_standoff){under.normal, (point.y - under.height) * under.normal.y};
}

// On terrain the corners may be over different triangles, so the normal is a mean that leans to
// those of the nearest.
static void ground_and_hull(const hfb_solid *ground, const hfb_solid *hull,
                            const hfb_placing *placing, float margin, hfb_manifold *out)
{
    hfb_vec3 points[HFB_HULL_MAX_CORNERS];
    float gaps[HFB_HULL_MAX_CORNERS];
    hfb_vec3 normal = {0, 1e-6f, 0};
    out->gap = INFINITY;
    for (uint32_t i = 0; i < hull->corner_count; i++) {
        points[i] = hfb_placed(placing, hull->corners[i]);
        const hfb_standoff found = from_ground(ground, points[i]);
        gaps[i] = found.distance;
        normal = hfb_v3_along(normal, found.normal, HFB_MAX(margin - gaps[i], 1e-4f));
        out->gap = HFB_MIN(out->gap, gaps[i]);
    }
    out->normal = hfb_v3_unit(normal);
    hfb_keep_touches(points, gaps, hull->corner_count, margin, out);
}

static hfb_standoff from_point(hfb_vec3 away)
{
    const float distance = hfb_v3_length(away);
    return (hfb_standoff){distance > 1e-6f ? hfb_v3_scale(away, 1 / distance) : hfb_v3(0, 1, 0),
                          distance};
}

static bool is_over_face(const hfb_solid *hull, const hfb_hull_face *face, hfb_vec3 point)
{
    hfb_vec3 from = hfb_face_corner(hull, face, face->count - 1u);
    for (uint32_t i = 0; i < face->count; i++) {
        const hfb_vec3 to = hull->corners[hull->loops[face->first + i]];
        if (hfb_v3_dot(hfb_v3_cross(hfb_v3_sub(to, from), hfb_v3_sub(point, from)), face->normal) <
            0) {
            return false;
        }
        from = to;
    }
    return true;
}

// `edges` has a bit for each edge to try.
static hfb_standoff from_edges(const hfb_solid *hull, uint64_t edges, hfb_vec3 point)
{
    hfb_vec3 nearest = {0};
    float least = INFINITY;
    for (; edges != 0; edges &= edges - 1) {
        const hfb_hull_edge *edge = &hull->edges[__builtin_ctzll(edges)];
        const hfb_vec3 start = hull->corners[edge->corners[0]];
        const hfb_vec3 offset = hfb_v3_sub(point, start);
        const float length =
            hfb_v3_dot(hfb_v3_sub(hull->corners[edge->corners[1]], start), edge->direction);
        const float along = hfb_v3_dot(offset, edge->direction);
        const hfb_vec3 away = hfb_v3_along(offset, edge->direction, -HFB_CLAMP(along, 0, length));
        if (hfb_v3_dot(away, away) < least) {
            least = hfb_v3_dot(away, away);
            nearest = away;
        }
    }
    return from_point(nearest);
}

static hfb_standoff from_hull(const hfb_solid *hull, hfb_vec3 point, float reach)
{
    const hfb_hull_face *best = hull->faces;
    float distance = -INFINITY;
    uint64_t facing = 0;
    for (uint32_t i = 0; i < hull->face_count; i++) {
        const hfb_hull_face *face = &hull->faces[i];
        const float height = hfb_v3_dot(face->normal, point) - face->offset;
        facing |= height > 0 ? face->edges : 0;
        best = height > distance ? face : best;
        distance = HFB_MAX(distance, height);
    }
    if (distance <= 1e-5f || distance > reach || is_over_face(hull, best, point)) {
        return (hfb_standoff){best->normal, distance};
    }
    return from_edges(hull, facing, point);
}

hfb_standoff hfb_standoff_from(const hfb_solid *solid, hfb_vec3 point, float reach)
{
    if (solid->kind == HFB_HULL) {
        return from_hull(solid, point, reach);
    }
    if (solid->kind != HFB_SPHERE) {
        return from_ground(solid, point);
    }
    hfb_standoff found = from_point(point);
    found.distance -= solid->radius;
    return found;
}

static void any_and_sphere(const hfb_solid *a, float radius, hfb_vec3 centre, float margin,
                           hfb_manifold *out)
{
    const hfb_standoff found = hfb_standoff_from(a, centre, radius + margin);
    out->normal = found.normal;
    out->gap = found.distance - radius;
    out->count = out->gap <= margin;
    out->points[0] = hfb_v3_along(centre, found.normal, -radius);
    out->gaps[0] = out->gap;
}

void hfb_collide(const hfb_solid *a, const hfb_solid *b, const hfb_placing *placing, float margin,
                 hfb_manifold *out)
{
    if (b->kind == HFB_SPHERE) {
        any_and_sphere(a, b->radius, placing->at, margin, out);
    } else if (a->kind != HFB_HULL) {
        ground_and_hull(a, b, placing, margin, out);
    } else {
        hfb_collide_hulls(a, b, placing, margin, out);
    }
}
