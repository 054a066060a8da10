// The faces and edges of a few points, by trying every three of them.
#include "hfb/sim/rigid/solid_internal.h"

typedef struct wrapping {
    hfb_solid *hull;
    float tolerance;
    uint32_t loop_length;
    bool flat;
    bool overflowed;
} wrapping;

// Orders the face's corners by their angle about its middle.
static void make_loop(hfb_solid *hull, hfb_hull_face *face)
{
    uint8_t *loop = &hull->loops[face->first];
    hfb_vec3 middle = {0};
    for (uint32_t i = 0; i < hull->corner_count; i++) {
        if ((face->corners >> i & 1) != 0) {
            loop[face->count++] = (uint8_t)i;
            middle = hfb_v3_add(middle, hull->corners[i]);
        }
    }
    middle = hfb_v3_scale(middle, 1 / (float)face->count);
    const hfb_vec3 across = hfb_v3_perpendicular(face->normal);
    const hfb_vec3 up = hfb_v3_cross(face->normal, across);
    float angles[HFB_HULL_MAX_CORNERS];
    for (uint32_t i = 0; i < face->count; i++) {
        const uint8_t corner = loop[i];
        const hfb_vec3 out = hfb_v3_sub(hull->corners[corner], middle);
        const float angle = hfb_angle_of(hfb_v2(hfb_v3_dot(out, across), hfb_v3_dot(out, up)));
        uint32_t place = i;
        for (; place > 0 && angles[place - 1] > angle; place--) {
            angles[place] = angles[place - 1];
            loop[place] = loop[place - 1];
        }
        angles[place] = angle;
        loop[place] = corner;
    }
}

static void add_face(wrapping *wrap, hfb_vec3 normal, float offset, uint32_t members)
{
    hfb_solid *hull = wrap->hull;
    for (uint32_t i = 0; i < hull->face_count; i++) {
        if (__builtin_popcount(hull->faces[i].corners & members) > 2) {
            return;
        }
    }
    const uint32_t length = wrap->loop_length + (uint32_t)__builtin_popcount(members);
    if (hull->face_count == HFB_HULL_MAX_FACES || length > sizeof hull->loops) {
        wrap->overflowed = true;
        return;
    }
    hfb_hull_face *face = &hull->faces[hull->face_count++];
    *face =
        (hfb_hull_face){normal, offset, .corners = members, .first = (uint8_t)wrap->loop_length};
    make_loop(hull, face);
    wrap->loop_length = length;
}

// The plane through three points is a face if all the others are on one side of it.
static void try_plane(wrapping *wrap, hfb_vec3 a, hfb_vec3 b, hfb_vec3 c)
{
    const hfb_solid *hull = wrap->hull;
    const hfb_vec3 area = hfb_v3_cross(hfb_v3_sub(b, a), hfb_v3_sub(c, a));
    if (hfb_v3_length(area) <= wrap->tolerance * hfb_v3_distance(a, b)) {
        return;
    }
    const hfb_vec3 normal = hfb_v3_unit(area);
    const float offset = hfb_v3_dot(normal, a);
    uint32_t members = 0;
    bool above = false;
    bool below = false;
    for (uint32_t i = 0; i < hull->corner_count; i++) {
        const float height = hfb_v3_dot(normal, hull->corners[i]) - offset;
        above = above || height > wrap->tolerance;
        below = below || height < -wrap->tolerance;
        members |= (uint32_t)(fabsf(height) <= wrap->tolerance) << i;
    }
    wrap->flat = wrap->flat || (!above && !below);
    if (above != below) {
        const float sign = above ? -1.0f : 1.0f;
        add_face(wrap, hfb_v3_scale(normal, sign), offset * sign, members);
    }
}

// Each edge is met twice, once in each direction.
static bool link_edge(hfb_solid *hull, uint8_t face, uint8_t from, uint8_t to)
{
    uint32_t index = 0;
    while (index < hull->edge_count &&
           (hull->edges[index].corners[0] != to || hull->edges[index].corners[1] != from)) {
        index++;
    }
    if (index == HFB_HULL_MAX_EDGES) {
        return false;
    }
    hfb_hull_edge *edge = &hull->edges[index];
    hull->faces[face].edges |= UINT64_C(1) << index;
    if (index == hull->edge_count) {
        const hfb_vec3 along = hfb_v3_sub(hull->corners[to], hull->corners[from]);
        *edge = (hfb_hull_edge){hfb_v3_unit(along), .corners = {from, to}, .faces = {face, face}};
        hull->edge_count++;
        return true;
    }
    const hfb_vec3 normal = hull->faces[face].normal;
    edge->faces[1] = face;
    edge->outward = hfb_v3_unit(hfb_v3_add(hull->faces[edge->faces[0]].normal, normal));
    edge->spread = hfb_v3_dot(edge->outward, normal) * hfb_v3_dot(edge->outward, normal);
    return true;
}

static bool link_edges(hfb_solid *hull)
{
    bool fits = true;
    for (uint32_t i = 0; i < hull->face_count; i++) {
        const uint8_t *loop = &hull->loops[hull->faces[i].first];
        const uint32_t count = hull->faces[i].count;
        for (uint32_t j = 0; j < count && fits; j++) {
            fits = link_edge(hull, (uint8_t)i, loop[j], loop[(j + 1) % count]);
        }
    }
    return fits;
}

// A corner is where at least three faces meet.
static bool check_corners(const wrapping *wrap, hfb_error *error)
{
    for (uint32_t corner = 0; corner < wrap->hull->corner_count; corner++) {
        uint32_t faces = 0;
        for (uint32_t i = 0; i < wrap->hull->face_count; i++) {
            faces += wrap->hull->faces[i].corners >> corner & 1;
        }
        if (faces < 3) {
            return hfb_fail(
                error, NULL, 0,
                "the hull is concave: point %u is not a corner; move it out or remove it",
                corner + 1);
        }
    }
    return true;
}

bool hfb_hull_wrap(hfb_solid *hull, float tolerance, hfb_error *error)
{
    wrapping wrap = {.hull = hull, .tolerance = tolerance};
    for (uint32_t i = 0; i < hull->corner_count; i++) {
        for (uint32_t j = i + 1; j < hull->corner_count; j++) {
            for (uint32_t k = j + 1; k < hull->corner_count; k++) {
                try_plane(&wrap, hull->corners[i], hull->corners[j], hull->corners[k]);
            }
        }
    }
    if (wrap.flat || hull->face_count < 4) {
        return hfb_fail(error, NULL, 0, "the hull is flat; give it some thickness");
    }
    if (!wrap.overflowed && !check_corners(&wrap, error)) {
        return false;
    }
    if (wrap.overflowed || !link_edges(hull)) {
        return hfb_fail(error, NULL, 0, "a hull may have %d faces and %d edges; simplify it",
                        HFB_HULL_MAX_FACES, HFB_HULL_MAX_EDGES);
    }
    const bool closed = 2 * hull->edge_count == wrap.loop_length &&
                        hull->corner_count + hull->face_count == hull->edge_count + 2;
    return closed || hfb_fail(error, NULL, 0,
                              "some of the hull's faces are nearly but not quite "
                              "flat; give its points more exactly");
}
