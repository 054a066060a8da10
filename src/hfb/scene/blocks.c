#include "hfb/scene/blocks.h"

#include <assert.h>

#include "hfb/base/trig.h"

#define TRIM_WIDTH 1.4f
#define LEFT_SHADE 0.34f
#define RIGHT_SHADE 0.58f

static void fill_convex(hfb_draw_list *list, const hfb_vec2 *points, uint32_t count,
                        hfb_color color)
{
    for (uint32_t i = 1; i + 1 < count; i += 2) {
        const hfb_vec2 last = points[HFB_MIN(i + 2, count - 1)];
        hfb_draw_quad(list, (hfb_vec2[]){points[0], points[i], points[i + 1], last}, color);
    }
}

void hfb_draw_prism(hfb_draw_list *list, const hfb_projection *projection, hfb_vec3 at,
                    float facing, const hfb_vec2 *outline, uint32_t count, float height,
                    hfb_coat coat)
{
    assert(count <= HFB_PRISM_MAX_SIDES);
    const hfb_vec2 turn = facing != 0 ? hfb_direction(facing) : hfb_v2(1, 0);
    const hfb_vec2 drop = hfb_v2_scale(projection->z, -height);
    const hfb_color shadow = (HFB_BACKGROUND & ~0xffU) | (coat.color & 0xff);
    hfb_vec2 top[HFB_PRISM_MAX_SIDES];
    for (uint32_t i = 0; i < count; i++) {
        const hfb_vec2 corner = hfb_v2_add(hfb_flat(at), hfb_v2_turn(outline[i], turn));
        top[i] = hfb_project(projection, hfb_raised(corner, at.z + height));
    }
    for (uint32_t i = 0; i < count; i++) {
        const hfb_vec2 a = top[i];
        const hfb_vec2 b = top[(i + 1) % count];
        if (b.x > a.x) {
            const float leftward = hfb_v2_unit(hfb_v2_sub(b, a)).y + 0.5f;
            const float shade = hfb_lerp(RIGHT_SHADE, LEFT_SHADE, leftward);
            hfb_draw_quad(list, (hfb_vec2[]){a, b, hfb_v2_add(b, drop), hfb_v2_add(a, drop)},
                          hfb_mix(coat.color, shadow, shade));
        }
    }
    fill_convex(list, top, count, coat.color);
    if (coat.trim != 0) {
        hfb_draw_polygon(list, top, count, (hfb_style){coat.trim, TRIM_WIDTH, 0, coat.glow});
    }
}

void hfb_draw_block(hfb_draw_list *list, const hfb_projection *projection, hfb_box box,
                    hfb_coat coat)
{
    const hfb_vec2 size = hfb_v2_sub(hfb_flat(box.high), hfb_flat(box.low));
    const hfb_vec2 outline[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    hfb_draw_prism(list, projection, box.low, 0, outline, 4, box.high.z - box.low.z, coat);
}

static hfb_vec2 corner_of(uint32_t index, uint32_t sides, float radius)
{
    return hfb_v2_scale(hfb_direction(HFB_TAU * (float)index / (float)sides), radius);
}

void hfb_draw_column(hfb_draw_list *list, const hfb_projection *projection, hfb_vec3 at,
                     float facing, float radius, uint32_t sides, float height, hfb_coat coat)
{
    assert(sides <= HFB_PRISM_MAX_SIDES);
    hfb_vec2 outline[HFB_PRISM_MAX_SIDES] = {0};
    for (uint32_t i = 0; i < sides; i++) {
        outline[i] = corner_of(i, sides, radius);
    }
    hfb_draw_prism(list, projection, at, facing, outline, sides, height, coat);
}

void hfb_draw_plate(hfb_draw_list *list, const hfb_projection *projection, hfb_vec3 at,
                    float radius, hfb_color color)
{
    const hfb_vec2 corners[] = {
        hfb_project(projection, (hfb_vec3){at.x - radius, at.y - radius, at.z}),
        hfb_project(projection, (hfb_vec3){at.x + radius, at.y - radius, at.z}),
        hfb_project(projection, (hfb_vec3){at.x + radius, at.y + radius, at.z}),
        hfb_project(projection, (hfb_vec3){at.x - radius, at.y + radius, at.z}),
    };
    hfb_draw_quad(list, corners, color);
}

void hfb_draw_disc(hfb_draw_list *list, const hfb_projection *projection, hfb_vec3 at, float radius,
                   hfb_style style)
{
    const uint32_t sides = radius < 0.6f ? HFB_PRISM_MAX_SIDES / 2 : HFB_PRISM_MAX_SIDES;
    hfb_vec2 points[HFB_PRISM_MAX_SIDES];
    for (uint32_t i = 0; i < sides; i++) {
        const hfb_vec2 corner = hfb_v2_add(hfb_flat(at), corner_of(i, sides, radius));
        points[i] = hfb_project(projection, hfb_raised(corner, at.z));
    }
    fill_convex(list, points, sides, style.fill);
    style.fill = 0;
    hfb_draw_polygon(list, points, sides, style);
}
