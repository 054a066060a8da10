#include "games/elemental/view/shapes.h"

#include "hfb/base/memory.h"

enum {
    MOST_SIDES = 32,
    MOST_ROWS = 25,
};

// A line of (radius, height) from the top down, turned about the y axis.
typedef struct lathe {
    const hfb_vec2 *profile;
    uint32_t rows;
    uint32_t sides;
    float folds; // How deep the pleats are at the foot, as a share of the radius.
    float droop; // How far the top bends back.
    hfb_vec2 repeats;
} lathe;

static hfb_vertex turned(const lathe *work, uint32_t side, uint32_t row)
{
    const hfb_vec2 place = {(float)side / (float)work->sides, (float)row / (float)(work->rows - 1)};
    const hfb_vec2 out = hfb_direction(-HFB_TAU * place.x);
    const hfb_vec2 point = work->profile[row];
    const hfb_vec2 along = hfb_v2_unit(hfb_v2_sub(work->profile[HFB_MIN(row + 1, work->rows - 1)],
                                                  work->profile[HFB_MAX(row, 1) - 1]));
    const hfb_vec2 pleat =
        hfb_v2_scale(hfb_direction(6 * HFB_TAU * place.x), work->folds * place.y);
    const float radius = point.x * (1 + pleat.x);
    const hfb_vec2 facing = hfb_v2_turn(out, hfb_direction(-6 * pleat.y));
    return (hfb_vertex){
        {out.x * radius - work->droop * powf(1 - place.y, 5), point.y, out.y * radius},
        {-along.y * facing.x, along.x, -along.y * facing.y},
        {place.x * work->repeats.x, hfb_lerp(0.004f, 0.996f, place.y) * work->repeats.y},
    };
}

static hfb_surface turn(hfb_resources *resources, lathe work)
{
    hfb_vertex vertices[(MOST_SIDES + 1) * MOST_ROWS];
    const uint32_t columns = work.sides + 1;
    for (uint32_t i = 0; i < columns * work.rows; i++) {
        vertices[i] = turned(&work, i % columns, i / columns);
    }
    return hfb_surface_create_grid(resources, vertices, columns, work.rows);
}

// Part of a sphere, from its top down through `sweep` radians.
static hfb_surface turn_arc(hfb_resources *resources, lathe work, float sweep)
{
    hfb_vec2 profile[MOST_ROWS];
    for (uint32_t i = 0; i < work.rows; i++) {
        const float angle = sweep * (float)i / (float)(work.rows - 1);
        profile[i] = hfb_v2(sinf(angle), cosf(angle));
    }
    work.profile = profile;
    return turn(resources, work);
}

static hfb_surface turn_whirlpool(hfb_resources *resources)
{
    const float crest = 0.8f; // Beyond it, the water rolls over and down into the ground.
    hfb_vec2 profile[MOST_ROWS];
    for (uint32_t i = 0; i < MOST_ROWS; i++) {
        const float out = 1.15f * (float)i / (MOST_ROWS - 1);
        const float off = out < crest ? 1 - out / crest : 3.7f * (out - crest);
        profile[i] = hfb_v2(out, 1 - off * off);
    }
    profile[MOST_ROWS - 1].y = -2; // For ground that falls away.
    return turn(resources, (lathe){profile, MOST_ROWS, 24, .repeats = {2, 2}});
}

static hfb_surface make_box(hfb_resources *resources)
{
    static const hfb_vec3 normals[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                       {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    static const hfb_vec2 uvs[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    static const uint32_t square[] = {0, 1, 2, 0, 2, 3};
    hfb_vertex vertices[6 * 4];
    uint32_t corners[6 * 6];
    for (uint32_t i = 0; i < HFB_COUNT(vertices); i++) {
        const hfb_vec3 normal = normals[i / 4];
        const hfb_vec3 across = hfb_v3_perpendicular(normal);
        const hfb_vec2 uv = uvs[i % 4];
        const hfb_vec3 edge = hfb_v3_along(hfb_v3_scale(normal, 0.5f), across, uv.x - 0.5f);
        vertices[i] =
            (hfb_vertex){hfb_v3_along(edge, hfb_v3_cross(normal, across), uv.y - 0.5f), normal, uv};
    }
    for (uint32_t i = 0; i < HFB_COUNT(corners); i++) {
        corners[i] = i / 6 * 4 + square[i % 6];
    }
    return hfb_surface_create(resources, &(hfb_surface_desc){vertices, HFB_COUNT(vertices), corners,
                                                             HFB_COUNT(corners) / 3});
}

void elem_shapes_create(hfb_surface shapes[ELEM_SHAPES], hfb_resources *resources)
{
    static const hfb_vec2 cloak[] = {{0.19f, 1.44f}, {0.12f, 1.35f}, {0.28f, 1.24f},
                                     {0.3f, 0.9f},   {0.37f, 0.5f},  {0.5f, 0.12f}};
    static const hfb_vec2 sleeve[] = {{0, 0.07f}, {0.09f, 0}, {0.11f, -0.3f}, {0.17f, -0.6f}};
    static const hfb_vec2 hat[] = {{0, 2.2f},     {0.06f, 2.08f}, {0.12f, 1.9f},
                                   {0.19f, 1.7f}, {0.22f, 1.67f}, {0.46f, 1.62f}};
    static const hfb_vec2 funnel[] = {{0.62f, 1},    {0.44f, 0.85f}, {0.31f, 0.7f}, {0.22f, 0.55f},
                                      {0.15f, 0.4f}, {0.1f, 0.25f},  {0.08f, 0.1f}, {0.2f, -0.08f}};
    static const hfb_vec2 disc[] = {{0, 0}, {1, 0}};
    shapes[ELEM_CLOAK] = turn(resources, (lathe){cloak, HFB_COUNT(cloak), 24, 0.13f, 0, {1, 1}});
    shapes[ELEM_SLEEVE] = turn(resources, (lathe){sleeve, HFB_COUNT(sleeve), 7, 0, 0, {0.5f, 1}});
    shapes[ELEM_HAT] = turn(resources, (lathe){hat, HFB_COUNT(hat), 12, 0, 0.22f, {1, 1}});
    shapes[ELEM_GLOBE] =
        turn_arc(resources, (lathe){.rows = 15, .sides = 24, .repeats = {1, 1}}, HFB_PI);
    shapes[ELEM_BALL] =
        turn_arc(resources, (lathe){.rows = 8, .sides = 12, .repeats = {2, 1}}, HFB_PI);
    shapes[ELEM_DOME] = turn_arc(
        resources, (lathe){.rows = 17, .sides = MOST_SIDES, .repeats = {3, 2}}, 0.6f * HFB_PI);
    shapes[ELEM_FUNNEL] = turn(resources, (lathe){funnel, HFB_COUNT(funnel), 16, 0, 0.1f, {1, 2}});
    shapes[ELEM_WHIRLPOOL] = turn_whirlpool(resources);
    shapes[ELEM_DISC] = turn(resources, (lathe){disc, HFB_COUNT(disc), 14, 0, 0, {1, 1}});
    shapes[ELEM_BOX] = make_box(resources);
}
