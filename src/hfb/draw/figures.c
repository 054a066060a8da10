// Lines, circles, arcs, boxes, dots and pictures. Without a GPU a frame costs what its quads cover,
// so a large figure is cut into a thin rim, which needs the distance shader, and a flat inside.
#include "hfb/base/trig.h"
#include "hfb/draw/list_internal.h"

#define MIN_HOLLOW_RADIUS 24.0f // A smaller inside saves less than the extra quads cost.
#define MIN_HOLLOW_AREA 2000.0f
#define MIN_SNAPPED_SIDE 20.0f

enum {
    RIM_PIECES = 16
};

hfb_primitive hfb_segment(hfb_vec2 from, hfb_vec2 to, hfb_pen pen)
{
    const hfb_vec2 span = hfb_v2_sub(to, from);
    const float length = hfb_v2_length(span);
    hfb_primitive segment = {
        .kind = HFB_KIND_BOX,
        .origin = hfb_v2_lerp(from, to, 0.5f),
        .axis = length > 1e-4f ? hfb_v2_scale(span, 1 / length) : hfb_v2(1, 0),
        .shape = {length / 2},
        .pen = pen,
    };
    segment.pen.fill = 0;
    const float reach = hfb_pen_reach(pen);
    const float end = length / 2 + reach;
    hfb_primitive_cover(&segment, (hfb_bounds){-end, -reach, end, reach});
    return segment;
}

void hfb_draw_line(hfb_draw_list *list, hfb_vec2 from, hfb_vec2 to, hfb_style style)
{
    const hfb_primitive segment =
        hfb_segment(hfb_to_pixels(list, from), hfb_to_pixels(list, to), hfb_pen_of(list, style));
    hfb_draw_primitive(list, &segment);
}

static void draw_part(hfb_draw_list *list, hfb_primitive figure, hfb_bounds bounds)
{
    hfb_primitive_cover(&figure, bounds);
    hfb_draw_primitive(list, &figure);
}

// Two points on a line out from the figure's origin, one each side of its rim.
typedef struct spoke {
    hfb_vec2 inner;
    hfb_vec2 outer;
} spoke;

// Draws a round figure's rim from -`half_sweep` to `half_sweep`, and any fill inside it.
static void draw_rim(hfb_draw_list *list, hfb_primitive figure, float half_sweep)
{
    const bool whole = half_sweep >= HFB_PI;
    const int pieces = whole ? RIM_PIECES : 1 + (int)(half_sweep / HFB_PI * RIM_PIECES);
    const float step = 2 * fminf(half_sweep, HFB_PI) / (float)pieces;
    const float reach = hfb_pen_reach(figure.pen);
    const float inner = figure.radius - reach;
    const float outer = (figure.radius + reach) / hfb_direction(step / 2).x;

    spoke spokes[RIM_PIECES + 1];
    for (int i = 0; i <= pieces; i++) {
        const hfb_vec2 out = hfb_direction(step * ((float)i - (float)pieces / 2));
        spokes[i].inner = hfb_primitive_point(&figure, out.x * inner, out.y * inner);
        spokes[i].outer = hfb_primitive_point(&figure, out.x * outer, out.y * outer);
    }
    if (whole) {
        spokes[pieces] = spokes[0];
    }
    for (int i = 0; whole && i < RIM_PIECES / 2 - 1; i++) {
        const hfb_primitive band = {
            .kind = HFB_KIND_FLAT,
            .corners = {spokes[i].inner, spokes[i + 1].inner, spokes[RIM_PIECES - 2 - i].inner,
                        spokes[RIM_PIECES - 1 - i].inner},
            .pen = {.fill = figure.pen.fill},
        };
        hfb_draw_primitive(list, &band);
    }
    for (int i = 0; i < pieces; i++) {
        figure.corners[0] = spokes[i].inner;
        figure.corners[1] = spokes[i].outer;
        figure.corners[2] = spokes[i + 1].outer;
        figure.corners[3] = spokes[i + 1].inner;
        hfb_draw_primitive(list, &figure);
    }
}

void hfb_draw_circle(hfb_draw_list *list, hfb_vec2 centre, float radius, hfb_style style)
{
    const hfb_primitive circle = {
        .kind = HFB_KIND_BOX,
        .origin = hfb_to_pixels(list, centre),
        .axis = {1, 0},
        .radius = radius * list->state.scale,
        .pen = hfb_pen_of(list, style),
    };
    const float reach = hfb_pen_reach(circle.pen);
    const float outer = circle.radius + reach;
    if (circle.radius - reach >= MIN_HOLLOW_RADIUS) {
        draw_rim(list, circle, HFB_PI);
    } else if (radius > 0) {
        draw_part(list, circle, (hfb_bounds){-outer, -outer, outer, outer});
    }
}

void hfb_draw_arc(hfb_draw_list *list, hfb_vec2 centre, float radius, float start, float sweep,
                  hfb_style style)
{
    if (!(radius > 0 && fabsf(sweep) > 0)) {
        return;
    }
    style.fill = 0;
    const float half_sweep = fminf(fabsf(sweep) / 2, HFB_PI);
    const hfb_vec2 end = hfb_direction(half_sweep);
    const hfb_primitive arc = {
        .kind = HFB_KIND_ARC,
        .origin = hfb_to_pixels(list, centre),
        .axis = hfb_v2_turn(list->state.axis, hfb_direction(start + sweep / 2)),
        .shape = {end.x, end.y},
        .radius = radius * list->state.scale,
        .pen = hfb_pen_of(list, style),
    };
    const float reach = hfb_pen_reach(arc.pen);
    const float inner = arc.radius - reach;
    if (inner >= MIN_HOLLOW_RADIUS && half_sweep > HFB_PI / 8) {
        draw_rim(list, arc, half_sweep + reach / inner); // The extra angle holds the round ends.
        return;
    }
    const float side = arc.radius * (end.x > 0 ? end.y : 1) + reach;
    draw_part(list, arc, (hfb_bounds){arc.radius * end.x - reach, -side, arc.radius + reach, side});
}

// Moves each edge to where an outline of this pen has whole pixels on both sides.
static hfb_bounds snap(hfb_bounds edges, hfb_pen pen)
{
    const bool odd = pen.half_width > 0 && fmodf(roundf(2 * pen.half_width), 2) == 1;
    const float inset = odd ? 0.5f : 0;
    return (hfb_bounds){roundf(edges.left) + inset, roundf(edges.top) + inset,
                        roundf(edges.right) - inset, roundf(edges.bottom) - inset};
}

// `out` and `in` are the half sizes of all that the box covers and of its flat inside.
static void draw_hollow_box(hfb_draw_list *list, hfb_primitive box, hfb_vec2 out, hfb_vec2 in)
{
    hfb_primitive inside = box;
    inside.kind = HFB_KIND_FLAT;
    inside.pen.color = 0;
    draw_part(list, inside, (hfb_bounds){-in.x, -in.y, in.x, in.y});
    draw_part(list, box, (hfb_bounds){-out.x, -out.y, out.x, -in.y});
    draw_part(list, box, (hfb_bounds){-out.x, in.y, out.x, out.y});
    draw_part(list, box, (hfb_bounds){-out.x, -in.y, -in.x, in.y});
    draw_part(list, box, (hfb_bounds){in.x, -in.y, out.x, in.y});
}

void hfb_draw_box(hfb_draw_list *list, hfb_rect rect, float corner_radius, hfb_style style)
{
    if (!(rect.w > 0 && rect.h > 0)) {
        return;
    }
    hfb_primitive box = {
        .kind = HFB_KIND_BOX,
        .origin = hfb_to_pixels(list, hfb_rect_centre(rect)),
        .axis = list->state.axis,
        .pen = hfb_pen_of(list, style),
    };
    hfb_vec2 half = hfb_v2_scale(hfb_v2(rect.w, rect.h), list->state.scale / 2);
    const bool upright = hfb_is_upright(list);
    if (upright && 2 * fminf(half.x, half.y) >= MIN_SNAPPED_SIDE) {
        const hfb_vec2 low = hfb_to_pixels(list, hfb_v2(rect.x, rect.y));
        const hfb_vec2 high = hfb_to_pixels(list, hfb_v2(rect.x + rect.w, rect.y + rect.h));
        const hfb_bounds edges = snap((hfb_bounds){low.x, low.y, high.x, high.y}, box.pen);
        half = hfb_v2((edges.right - edges.left) / 2, (edges.bottom - edges.top) / 2);
        box.origin = hfb_v2(edges.left + half.x, edges.top + half.y);
    }
    box.radius = fminf(fmaxf(corner_radius * list->state.scale, 0), fminf(half.x, half.y));
    box.shape[0] = half.x - box.radius;
    box.shape[1] = half.y - box.radius;

    const float reach = hfb_pen_reach(box.pen);
    const float rim = reach + 0.3f * box.radius; // A round corner cuts in by 1 - sqrt(1/2).
    const hfb_vec2 out = {half.x + reach, half.y + reach};
    const hfb_vec2 in = {half.x - rim, half.y - rim};
    if (upright && in.x > 0 && 4 * in.x * in.y >= MIN_HOLLOW_AREA) {
        draw_hollow_box(list, box, out, in);
    } else {
        draw_part(list, box, (hfb_bounds){-out.x, -out.y, out.x, out.y});
    }
}

hfb_primitive hfb_soft_dot(hfb_vec2 centre, float radius, hfb_color color)
{
    hfb_primitive dot = {
        .kind = HFB_KIND_LIGHT,
        .origin = centre,
        .axis = {1, 0},
        .pen = {HFB_NO_STROKE, radius, color, 0},
    };
    hfb_primitive_cover(&dot, (hfb_bounds){-radius, -radius, radius, radius});
    return dot;
}

void hfb_draw_particle(hfb_draw_list *list, hfb_vec2 centre, float radius, hfb_color color)
{
    if (radius > 0) {
        const hfb_primitive dot =
            hfb_soft_dot(hfb_to_pixels(list, centre), radius * list->state.scale,
                         hfb_fade(color, list->state.opacity));
        hfb_draw_primitive(list, &dot);
    }
}

static void set_corners(const hfb_draw_list *list, hfb_primitive *primitive,
                        const hfb_vec2 corners[4])
{
    for (int i = 0; i < 4; i++) {
        primitive->corners[i] = hfb_to_pixels(list, corners[i]);
    }
}

void hfb_draw_quad(hfb_draw_list *list, const hfb_vec2 corners[4], hfb_color color)
{
    hfb_primitive quad = {
        .kind = HFB_KIND_FLAT,
        .axis = {1, 0},
        .pen = {.half_width = HFB_NO_STROKE, .fill = hfb_fade(color, list->state.opacity)},
    };
    set_corners(list, &quad, corners);
    hfb_draw_primitive(list, &quad);
}

void hfb_draw_image_quad(hfb_draw_list *list, hfb_texture texture, hfb_rect source,
                         const hfb_vec2 corners[4], hfb_color tint)
{
    hfb_primitive image = {
        .kind = HFB_KIND_IMAGE,
        .shape = {source.x, source.y, source.x + source.w, source.y + source.h},
        .pen = {.fill = hfb_fade(tint, list->state.opacity)},
    };
    set_corners(list, &image, corners);
    if (texture.generation != 0) {
        hfb_draw_textured(list, &image, texture);
    }
}

void hfb_draw_image(hfb_draw_list *list, hfb_texture texture, hfb_rect source, hfb_rect target,
                    hfb_color tint)
{
    const hfb_vec2 far = {target.x + target.w, target.y + target.h};
    const hfb_vec2 corners[] = {{target.x, target.y}, {far.x, target.y}, far, {target.x, far.y}};
    hfb_draw_image_quad(list, texture, source, corners, tint);
}
