#include "hfb/draw/shape.h"

#include "hfb/base/memory.h"
#include "hfb/draw/shape_internal.h"

#define MAX_LENGTH 10000.0f
#define DEGREE (HFB_PI / 180)
#define DEFAULT_WIDTH 0.1f

enum {
    MAX_POINTS = 256,
    MAX_CORNERS = 32
};

static float read_length(hfb_node *node, const char *name, float fallback)
{
    return hfb_xml_float_or(node, name, 0, MAX_LENGTH, fallback);
}

static float read_angle(hfb_node *node, const char *name, float fallback)
{
    return hfb_xml_float_or(node, name, -360, 360, fallback) * DEGREE;
}

static hfb_vec2 read_pair(hfb_node *node, const char *name, hfb_vec2 fallback)
{
    float pair[2] = {fallback.x, fallback.y};
    if (hfb_xml_floats(node, name, pair, 2) == 1) {
        hfb_xml_fault(node, "%s has one number; give two, such as \"0.5 1\"", name);
    }
    return hfb_v2(pair[0], pair[1]);
}

static void read_points(hfb_node *node, hfb_part *part, hfb_arena *arena)
{
    float numbers[2 * MAX_POINTS];
    const uint32_t count = hfb_xml_floats(node, "points", numbers, HFB_COUNT(numbers));
    const uint32_t least = part->kind == HFB_PART_LINE ? 2 : 3;
    if (count % 2 != 0 || count < 2 * least) {
        hfb_xml_fault(node, "points has %u numbers; give %u or more pairs of x and y", count,
                      least);
        return;
    }
    part->count = count / 2;
    hfb_vec2 *points = hfb_arena_alloc(arena, part->count, sizeof *points);
    for (uint32_t i = 0; i < part->count; i++) {
        points[i] = hfb_v2(numbers[2 * i], numbers[2 * i + 1]);
    }
    part->points = points;
}

// Reads only what the part's kind uses, so that any other attribute is reported.
static void read_geometry(hfb_node *node, hfb_part *part, hfb_arena *arena)
{
    const hfb_part_kind kind = part->kind;
    if (kind == HFB_PART_LINE || kind == HFB_PART_POLYGON) {
        read_points(node, part, arena);
        return;
    }
    part->centre = read_pair(node, "centre", hfb_v2(0, 0));
    part->radius = read_length(node, "radius", kind == HFB_PART_BOX ? 0 : 1);
    if (kind != HFB_PART_CIRCLE && kind != HFB_PART_DOT) {
        part->angle = read_angle(node, "angle", 0);
    }
    if (kind == HFB_PART_ARC) {
        part->sweep = read_angle(node, "sweep", 180);
    } else if (kind == HFB_PART_BOX) {
        part->size = read_pair(node, "size", hfb_v2(2, 2));
    } else if (kind == HFB_PART_NGON) {
        part->count = (uint32_t)hfb_xml_int(node, "count", 3, MAX_CORNERS);
    } else if (kind == HFB_PART_STAR) {
        part->count = (uint32_t)hfb_xml_int(node, "count", 2, MAX_CORNERS);
        part->inner_radius = read_length(node, "inner-radius", part->radius / 2);
    }
}

static hfb_part read_part(hfb_node *node, hfb_part_kind kind, hfb_arena *arena)
{
    hfb_part part = {.kind = kind, .color = hfb_xml_color_or(node, "color", 0)};
    read_geometry(node, &part, arena);
    if (kind != HFB_PART_DOT) {
        part.width = read_length(node, "width", DEFAULT_WIDTH);
        part.glow = read_length(node, "glow", 0);
        part.fill = hfb_xml_float_or(node, "fill", 0, 1, 0);
    }
    return part;
}

static hfb_part_kind read_kind(hfb_node *node)
{
    static const char *const names[] = {
        [HFB_PART_LINE] = "line", [HFB_PART_POLYGON] = "polygon", [HFB_PART_CIRCLE] = "circle",
        [HFB_PART_ARC] = "arc",   [HFB_PART_NGON] = "ngon",       [HFB_PART_STAR] = "star",
        [HFB_PART_BOX] = "box",   [HFB_PART_DOT] = "dot",
    };
    for (size_t kind = 0; kind < HFB_COUNT(names); kind++) {
        if (hfb_xml_is(node, names[kind])) {
            return (hfb_part_kind)kind;
        }
    }
    hfb_xml_fault(
        node, "<%s> is no part of a shape; use line, polygon, circle, arc, ngon, star, box or dot",
        hfb_xml_name(node));
    return HFB_PART_DOT;
}

hfb_shape hfb_shape_read(hfb_node *node, hfb_arena *arena)
{
    hfb_part *parts = hfb_arena_alloc(arena, hfb_xml_count(node, NULL), sizeof *parts);
    hfb_shape shape = {
        .parts = parts, .color = hfb_xml_color_or(node, "color", HFB_TEXT), .scale = 1};
    HFB_XML_EACH (child, node, NULL) {
        parts[shape.part_count++] = read_part(child, read_kind(child), arena);
    }
    return shape;
}

void hfb_shape_move(hfb_shape *shape, float seconds)
{
    const hfb_vec2 mean_velocity = hfb_v2_along(shape->velocity, shape->acceleration, seconds / 2);
    shape->location = hfb_v2_along(shape->location, mean_velocity, seconds);
    shape->velocity = hfb_v2_along(shape->velocity, shape->acceleration, seconds);
    shape->angle += shape->spin * seconds;
}

hfb_style hfb_part_style(const hfb_shape *shape, const hfb_part *part)
{
    hfb_color color = part->color != 0 ? part->color : shape->color;
    if (shape->flash > 0) {
        color = hfb_mix(color, color | 0xffffff00u, shape->flash);
    }
    return (hfb_style){color, part->width, hfb_fade(color, part->fill), part->glow};
}

static void draw_box_part(hfb_draw_list *list, const hfb_part *part, hfb_style style)
{
    const hfb_vec2 size = part->size;
    hfb_draw_save(list);
    hfb_draw_transform(list, (hfb_transform){.offset = part->centre, .angle = part->angle});
    hfb_draw_box(list, (hfb_rect){-size.x / 2, -size.y / 2, size.x, size.y}, part->radius, style);
    hfb_draw_restore(list);
}

static void draw_part(hfb_draw_list *list, const hfb_part *part, hfb_style style)
{
    switch (part->kind) {
    case HFB_PART_LINE:
        hfb_draw_polyline(list, part->points, part->count, style);
        break;
    case HFB_PART_POLYGON:
        hfb_draw_polygon(list, part->points, part->count, style);
        break;
    case HFB_PART_CIRCLE:
        hfb_draw_circle(list, part->centre, part->radius, style);
        break;
    case HFB_PART_ARC:
        hfb_draw_arc(list, part->centre, part->radius, part->angle, part->sweep, style);
        break;
    case HFB_PART_NGON:
        hfb_draw_ngon(list, part->centre, part->radius, part->count, part->angle, style);
        break;
    case HFB_PART_STAR:
        hfb_draw_star(list, part->centre, part->radius, part->inner_radius, part->count,
                      part->angle, style);
        break;
    case HFB_PART_BOX:
        draw_box_part(list, part, style);
        break;
    case HFB_PART_DOT:
        hfb_draw_particle(list, part->centre, part->radius, style.color);
        break;
    }
}

void hfb_draw_shape(hfb_draw_list *list, const hfb_shape *shape)
{
    hfb_draw_save(list);
    hfb_draw_transform(list, (hfb_transform){shape->location, shape->angle, shape->scale});
    for (uint32_t i = 0; i < shape->part_count; i++) {
        draw_part(list, &shape->parts[i], hfb_part_style(shape, &shape->parts[i]));
    }
    hfb_draw_restore(list);
}
