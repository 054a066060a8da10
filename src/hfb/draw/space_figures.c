// Edges, faces and sprites: clipped and projected into 2D primitives.
#include <assert.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/draw/list_internal.h"

// Things are drawn this many pixels' worth nearer than they are, to clear the solids they lie on.
#define FACE_LIFT 1.5f
#define EDGE_LIFT 4.0f
#define MOST_LIFT 0.5f // Of the distance.
#define FOG_STEPS 12   // A long edge fades in at most this many pieces.

enum {
    MAX_CLIPPED_CORNERS = HFB_MAX_FACE_CORNERS + 2 * HFB_VIEW_PLANES
};

typedef struct polygon {
    hfb_vec3 corners[MAX_CLIPPED_CORNERS];
    uint32_t count;
} polygon;

// How much of something this far ahead shows through the fog.
static float clearness(const hfb_space *space, float ahead)
{
    const hfb_fog fog = space->fog;
    return fog.end > fog.start ? HFB_CLAMP((fog.end - ahead) / (fog.end - fog.start), 0.0f, 1.0f)
                               : 1;
}

static float lifted_depth(const hfb_lens *lens, float ahead, float pixels)
{
    return hfb_lens_depth(lens, ahead * (1 - fminf(pixels / lens->focal, MOST_LIFT)));
}

static void add(hfb_open_space *scene, hfb_primitive primitive, float ahead)
{
    const float clear = clearness(&scene->space, ahead);
    primitive.pen.color = hfb_fade(hfb_space_tint(&scene->space, primitive.pen.color), clear);
    primitive.pen.fill = hfb_fade(hfb_space_tint(&scene->space, primitive.pen.fill), clear);
    if (((primitive.pen.color | primitive.pen.fill) & 0xff) == 0) {
        return;
    }
    const size_t index = scene->count++;
    scene->primitives =
        hfb_grow(scene->primitives, &scene->primitive_capacity, scene->count, sizeof primitive);
    scene->keys = hfb_grow(scene->keys, &scene->key_capacity, scene->count, sizeof(hfb_sort_key));
    scene->primitives[index] = primitive;
    scene->keys[index] = (hfb_sort_key){ahead, (uint32_t)index};
}

// False if nothing is left.
static bool clip_edge(const hfb_open_space *scene, hfb_vec3 *a, hfb_vec3 *b)
{
    for (int i = 0; i < HFB_VIEW_PLANES; i++) {
        const float height_a = hfb_plane_height(scene->planes[i], *a);
        const float height_b = hfb_plane_height(scene->planes[i], *b);
        if (!(height_a >= 0 || height_b >= 0)) {
            return false;
        }
        if (height_a < 0 || height_b < 0) {
            *(height_a < 0 ? a : b) = hfb_v3_lerp(*a, *b, height_a / (height_a - height_b));
        }
    }
    return true;
}

static float along(const hfb_primitive *primitive, hfb_vec2 point)
{
    return hfb_v2_dot(hfb_v2_sub(point, primitive->origin), primitive->axis);
}

// The pieces are windows onto one line, so they meet with no gap or overlap.
static void add_in_pieces(hfb_open_space *scene, hfb_primitive line, hfb_vec3 a, hfb_vec3 b)
{
    const hfb_space *space = &scene->space;
    const int pieces = 1 + (int)(fabsf(clearness(space, a.z) - clearness(space, b.z)) * FOG_STEPS);
    const float reach = hfb_pen_reach(line.pen);
    float start = along(&line, hfb_lens_flatten(&space->lens, a)) - reach;
    for (int i = 1; i <= pieces; i++) {
        const hfb_vec3 joint = hfb_v3_lerp(a, b, (float)i / (float)pieces);
        const float end =
            along(&line, hfb_lens_flatten(&space->lens, joint)) + (i == pieces ? reach : 0);
        hfb_primitive_cover(&line, (hfb_bounds){start, -reach, end, reach});
        add(scene, line, hfb_lerp(a.z, b.z, ((float)i - 0.5f) / (float)pieces));
        start = end;
    }
}

void hfb_space_edge(hfb_draw_list *list, hfb_vec3 from, hfb_vec3 to, hfb_style style)
{
    hfb_open_space *scene = &list->scene;
    assert(scene->open);
    const hfb_lens *lens = &scene->space.lens;
    hfb_vec3 a = hfb_lens_see(lens, from);
    hfb_vec3 b = hfb_lens_see(lens, to);
    if (!clip_edge(scene, &a, &b)) {
        return;
    }
    style.fill = 0;
    const hfb_vec2 start = hfb_lens_flatten(lens, a);
    const hfb_vec2 end = hfb_lens_flatten(lens, b);
    hfb_primitive line = hfb_segment(start, end, hfb_pen_of(list, style));
    const float lift = EDGE_LIFT * (1 + line.pen.half_width);
    const float start_depth = lifted_depth(lens, a.z, lift);
    const float length = along(&line, end) - along(&line, start);
    line.shape[3] = (lifted_depth(lens, b.z, lift) - start_depth) / fmaxf(length, 1);
    line.shape[2] = start_depth - line.shape[3] * along(&line, start);
    add_in_pieces(scene, line, a, b);
}

static void clip_polygon(polygon *shape, hfb_view_plane plane)
{
    hfb_vec3 kept[MAX_CLIPPED_CORNERS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < shape->count && count + 2 <= MAX_CLIPPED_CORNERS; i++) {
        const hfb_vec3 a = shape->corners[i];
        const hfb_vec3 b = shape->corners[i + 1 < shape->count ? i + 1 : 0];
        const float height_a = hfb_plane_height(plane, a);
        const float height_b = hfb_plane_height(plane, b);
        if (height_a >= 0) {
            kept[count++] = a;
        }
        if ((height_a >= 0) != (height_b >= 0)) {
            kept[count++] = hfb_v3_lerp(a, b, height_a / (height_a - height_b));
        }
    }
    memcpy(shape->corners, kept, count * sizeof kept[0]);
    shape->count = count;
}

// Points the quad's axis the way that its depth grows. False if it is seen edge on.
static bool set_slope(hfb_primitive *quad, const float depths[4])
{
    const hfb_vec2 u = hfb_v2_sub(quad->corners[2], quad->corners[0]);
    const hfb_vec2 v = hfb_v2_sub(quad->corners[3], quad->corners[1]);
    const float area = hfb_v2_cross(u, v);
    if (!(fabsf(area) > 1e-3f)) {
        return false;
    }
    const float rise_u = (depths[2] - depths[0]) / area;
    const float rise_v = (depths[3] - depths[1]) / area;
    const hfb_vec2 slope = {rise_u * v.y - rise_v * u.y, rise_v * u.x - rise_u * v.x};
    const float steepness = hypotf(slope.x, slope.y);
    quad->origin = quad->corners[0];
    quad->axis = steepness > 1e-20f ? hfb_v2_scale(slope, 1 / steepness) : hfb_v2(1, 0);
    quad->shape[2] = depths[0];
    quad->shape[3] = steepness;
    return true;
}

// As a fan of quads, the last of which may repeat a corner.
static void add_polygon(hfb_open_space *scene, const polygon *shape, hfb_color color, float ahead)
{
    const hfb_lens *lens = &scene->space.lens;
    for (uint32_t first = 1; first + 1 < shape->count; first += 2) {
        const uint32_t indices[4] = {0, first, first + 1, HFB_MIN(first + 2, shape->count - 1)};
        hfb_primitive quad = {.kind = HFB_KIND_FLAT,
                              .pen = {.half_width = HFB_NO_STROKE, .fill = color}};
        float depths[4];
        for (int i = 0; i < 4; i++) {
            quad.corners[i] = hfb_lens_flatten(lens, shape->corners[indices[i]]);
            depths[i] = lifted_depth(lens, shape->corners[indices[i]].z, FACE_LIFT);
        }
        if (set_slope(&quad, depths)) {
            add(scene, quad, ahead);
        }
    }
}

void hfb_space_face(hfb_draw_list *list, const hfb_vec3 *corners, uint32_t count, hfb_color color)
{
    hfb_open_space *scene = &list->scene;
    assert(scene->open && count <= HFB_MAX_FACE_CORNERS);
    polygon shape;
    shape.count = count;
    float ahead = 0;
    bool whole = true;
    for (uint32_t i = 0; i < count; i++) {
        shape.corners[i] = hfb_lens_see(&scene->space.lens, corners[i]);
        ahead += shape.corners[i].z / (float)count;
        whole = whole && hfb_space_shows(scene, shape.corners[i], 0);
    }
    for (int i = 0; !whole && i < HFB_VIEW_PLANES; i++) {
        clip_polygon(&shape, scene->planes[i]);
    }
    add_polygon(scene, &shape, hfb_fade(color, list->state.opacity), ahead);
}

void hfb_space_sprite(hfb_draw_list *list, hfb_vec3 centre, float radius, hfb_color color)
{
    hfb_open_space *scene = &list->scene;
    assert(scene->open);
    const hfb_lens *lens = &scene->space.lens;
    const hfb_vec3 seen = hfb_lens_see(lens, centre);
    if (!(radius > 0) || seen.z < lens->nearest || !hfb_space_shows(scene, seen, radius)) {
        return;
    }
    hfb_primitive dot = hfb_soft_dot(hfb_lens_flatten(lens, seen), radius * lens->focal / seen.z,
                                     hfb_fade(color, list->state.opacity));
    dot.shape[2] = hfb_lens_depth(lens, fmaxf(seen.z - radius / 2, lens->nearest));
    add(scene, dot, seen.z);
}
