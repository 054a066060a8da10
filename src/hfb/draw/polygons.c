// Figures with straight sides. Their pieces meet along shared edges, so that a faint or glowing
// outline shows no bead at its corners and a fill no seam.
#include "hfb/base/trig.h"
#include "hfb/draw/list_internal.h"

#define MAX_SINGLE_QUAD_RADIUS 48.0f // A larger star costs less side by side.
#define MAX_MITRE 4.0f               // In reaches. A sharper corner gets two round ends.
#define SLIVER_RATIO 8.0f            // A triangle's longest side to its inradius.

enum {
    MAX_STAR_CORNERS = 64
};

// A path's points, repeating its ends if it is open and wrapping round if it is closed.
typedef struct path {
    const hfb_draw_list *list;
    const hfb_vec2 *points;
    int64_t count;
    bool closed;
} path;

static hfb_vec2 path_point(const path *line, int64_t index)
{
    const int64_t at =
        line->closed ? (index + line->count) % line->count : HFB_CLAMP(index, 0, line->count - 1);
    return hfb_to_pixels(line->list, line->points[at]);
}

typedef struct joint {
    hfb_vec2 at;
    hfb_vec2 mitre; // To where the two sides' edges cross, `reach` to their right.
    bool mitred;
} joint;

static joint path_joint(const path *line, int64_t index, float reach)
{
    joint corner = {.at = path_point(line, index)};
    const hfb_vec2 before = hfb_v2_sub(corner.at, path_point(line, index - 1));
    const hfb_vec2 after = hfb_v2_sub(path_point(line, index + 1), corner.at);
    const float shortest = fminf(hfb_v2_length(before), hfb_v2_length(after));
    const hfb_vec2 in = hfb_v2_unit(before);
    const hfb_vec2 out = hfb_v2_unit(after);
    const float straightness = 1 + hfb_v2_dot(in, out);
    // The mitre slides along each side by reach * tan(turn / 2), and must stay within it.
    const float room = fminf(shortest, MAX_MITRE * reach) * straightness;
    corner.mitred = reach * fabsf(hfb_v2_cross(in, out)) < room && straightness > 0.01f;
    if (corner.mitred) {
        corner.mitre = hfb_v2_scale(hfb_across(hfb_v2_add(in, out)), reach / straightness);
    }
    return corner;
}

static void stroke_path(hfb_draw_list *list, const path *line, hfb_pen pen)
{
    const float reach = hfb_pen_reach(pen);
    joint from = path_joint(line, 0, reach);
    for (int64_t i = 1; i < line->count + line->closed; i++) {
        const joint to = path_joint(line, i, reach);
        hfb_primitive side = hfb_segment(from.at, to.at, pen);
        if (from.mitred) {
            side.corners[0] = hfb_v2_sub(from.at, from.mitre);
            side.corners[3] = hfb_v2_add(from.at, from.mitre);
        }
        if (to.mitred) {
            side.corners[1] = hfb_v2_sub(to.at, to.mitre);
            side.corners[2] = hfb_v2_add(to.at, to.mitre);
        }
        if (side.shape[0] > 0) {
            hfb_draw_primitive(list, &side);
        }
        from = to;
    }
}

// A corner of the outline, moved out from `middle` to leave room for anti-aliasing.
static hfb_vec2 fringe_point(hfb_vec2 middle, hfb_vec2 corner)
{
    return hfb_v2_along(corner, hfb_v2_unit(hfb_v2_sub(corner, middle)), 2);
}

// One wedge a side, each smooth along that side only.
static void fill_path(hfb_draw_list *list, const path *line, hfb_color fill)
{
    hfb_vec2 middle = {0};
    for (int64_t i = 0; i < line->count; i++) {
        middle = hfb_v2_along(middle, path_point(line, i), 1 / (float)line->count);
    }
    for (int64_t i = 0; i < line->count; i++) {
        const hfb_vec2 from = path_point(line, i);
        const hfb_vec2 to = path_point(line, i + 1);
        const float facing = hfb_v2_cross(hfb_v2_sub(to, from), hfb_v2_sub(from, middle));
        const hfb_vec2 axis = hfb_v2_unit(facing > 0 ? hfb_v2_sub(to, from) : hfb_v2_sub(from, to));
        const hfb_primitive wedge = {
            // A triangle with only the side that faces +y.
            .kind = HFB_KIND_TRIANGLE,
            .corners = {middle, fringe_point(middle, from), fringe_point(middle, to), middle},
            .origin = hfb_v2_sub(from, hfb_across(axis)),
            .axis = axis,
            .radius = 1,
            .pen = {.half_width = HFB_NO_STROKE, .fill = fill},
        };
        hfb_draw_primitive(list, &wedge);
    }
}

// `a` to `b` is the longest side.
static void fill_triangle_on(hfb_draw_list *list, hfb_vec2 a, hfb_vec2 b, hfb_vec2 c,
                             hfb_color fill)
{
    const float base = hfb_v2_length(hfb_v2_sub(b, a));
    const hfb_vec2 axis = hfb_v2_scale(hfb_v2_sub(b, a), 1 / base);
    const float foot = hfb_v2_dot(axis, hfb_v2_sub(c, a));
    const float height = hfb_v2_cross(hfb_v2_sub(c, a), axis);
    const float left = hfb_v2_length(hfb_v2(foot, height));
    const float right = hfb_v2_length(hfb_v2(base - foot, height));
    const float inradius = base * height / (base + left + right);
    const float along = (base + left - right) / 2;
    hfb_primitive triangle = {
        .kind = HFB_KIND_TRIANGLE,
        .origin = hfb_v2_add(a, hfb_v2_turn(hfb_v2(along, -inradius), axis)),
        .axis = axis,
        .shape = {-height / left, -foot / left, height / right, (foot - base) / right},
        .radius = inradius,
        .pen = {.half_width = HFB_NO_STROKE, .fill = fill},
    };
    if (base > SLIVER_RATIO * inradius) {
        hfb_primitive_cover(&triangle, (hfb_bounds){-along - 0.5f, inradius - height - 0.5f,
                                                    base - along + 0.5f, inradius + 0.5f});
    } else {
        const float growth = 1 + 0.5f / inradius;
        triangle.corners[0] = hfb_v2_lerp(triangle.origin, a, growth);
        triangle.corners[1] = hfb_v2_lerp(triangle.origin, b, growth);
        triangle.corners[2] = hfb_v2_lerp(triangle.origin, c, growth);
        triangle.corners[3] = triangle.corners[0];
    }
    hfb_draw_primitive(list, &triangle);
}

static void fill_triangle(hfb_draw_list *list, const hfb_vec2 points[3], hfb_color fill)
{
    hfb_vec2 at[3];
    for (int i = 0; i < 3; i++) {
        at[i] = hfb_to_pixels(list, points[i]);
    }
    int apex = 0;
    float longest = 0;
    for (int i = 0; i < 3; i++) {
        const hfb_vec2 side = hfb_v2_sub(at[(i + 1) % 3], at[(i + 2) % 3]);
        if (hfb_v2_dot(side, side) > longest) {
            longest = hfb_v2_dot(side, side);
            apex = i;
        }
    }
    const hfb_vec2 a = at[(apex + 1) % 3];
    const hfb_vec2 b = at[(apex + 2) % 3];
    const float winding = hfb_v2_cross(hfb_v2_sub(at[apex], a), hfb_v2_sub(b, a));
    if (fabsf(winding) > 1e-3f) {
        fill_triangle_on(list, winding > 0 ? a : b, winding > 0 ? b : a, at[apex], fill);
    }
}

void hfb_draw_polyline(hfb_draw_list *list, const hfb_vec2 *points, uint32_t count, hfb_style style)
{
    if (count >= 2) {
        stroke_path(list, &(path){list, points, count, false}, hfb_pen_of(list, style));
    }
}

void hfb_draw_polygon(hfb_draw_list *list, const hfb_vec2 *points, uint32_t count, hfb_style style)
{
    if (count < 3) {
        hfb_draw_polyline(list, points, count, style);
        return;
    }
    const path outline = {list, points, count, true};
    const hfb_pen pen = hfb_pen_of(list, style);
    if (pen.fill != 0 && count == 3) {
        fill_triangle(list, points, pen.fill);
    } else if (pen.fill != 0) {
        fill_path(list, &outline, pen.fill);
    }
    if (pen.color != 0) {
        stroke_path(list, &outline, pen);
    }
}

void hfb_draw_triangle(hfb_draw_list *list, hfb_vec2 a, hfb_vec2 b, hfb_vec2 c, hfb_style style)
{
    hfb_draw_polygon(list, (hfb_vec2[]){a, b, c}, 3, style);
}

static hfb_vec2 on_grid(hfb_vec2 v, float steps)
{
    return hfb_v2(roundf(v.x * steps) / steps, roundf(v.y * steps) / steps);
}

// Gives a turned figure an upright square. Mesa fills that in one piece if its corners' values lie
// in a plane to the last bit, so everything moves, unseen, to where the arithmetic is exact.
static void cover_upright(hfb_primitive *figure, float reach)
{
    const hfb_vec2 axis = on_grid(figure->axis, 0x1p13f);
    const float half = ceilf(reach * 4) / 4;
    figure->origin = on_grid(figure->origin, 0x1p6f);
    figure->axis = hfb_v2(1, 0);
    hfb_primitive_cover(figure, (hfb_bounds){-half, -half, half, half});
    figure->axis = axis;
}

void hfb_draw_star(hfb_draw_list *list, hfb_vec2 centre, float radius, float inner_radius,
                   uint32_t tips, float angle, hfb_style style)
{
    if (!(radius > 0) || tips < 2) {
        return;
    }
    const float scale = list->state.scale;
    const float half_step = HFB_PI / (float)tips;
    const float extent = fmaxf(radius, inner_radius) * scale;
    if (extent > MAX_SINGLE_QUAD_RADIUS && tips <= MAX_STAR_CORNERS / 2) {
        hfb_vec2 corners[MAX_STAR_CORNERS];
        for (uint32_t i = 0; i < 2 * tips; i++) {
            corners[i] = hfb_v2_along(centre, hfb_direction(angle + (float)i * half_step),
                                      i % 2 == 0 ? radius : inner_radius);
        }
        hfb_draw_polygon(list, corners, 2 * tips, style);
        return;
    }
    const hfb_vec2 notch = hfb_v2_scale(hfb_direction(half_step), inner_radius * scale);
    hfb_primitive star = {
        .kind = HFB_KIND_STAR,
        .origin = hfb_to_pixels(list, centre),
        .axis = hfb_v2_turn(list->state.axis, hfb_direction(angle)),
        .shape = {notch.x - radius * scale, notch.y, (float)tips},
        .radius = radius * scale,
        .pen = hfb_pen_of(list, style),
    };
    cover_upright(&star, extent + hfb_pen_reach(star.pen));
    hfb_draw_primitive(list, &star);
}

void hfb_draw_ngon(hfb_draw_list *list, hfb_vec2 centre, float radius, uint32_t sides, float angle,
                   hfb_style style)
{
    if (sides >= 3) {
        const float apothem = radius * hfb_direction(HFB_PI / (float)sides).x;
        hfb_draw_star(list, centre, radius, apothem, sides, angle, style);
    }
}
