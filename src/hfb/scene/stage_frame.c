// One frame of a stage: the floor in view, then all that stands on it, from far to near.
#include "hfb/base/memory.h"
#include "hfb/draw/text.h"
#include "hfb/play/rules.h"
#include "hfb/scene/stage_view_internal.h"
#include "hfb/sim/stage/queries.h"

#define FADED 0.25f
#define FADE_DEPTH 0.35f   // How far a wall covers the actor before it has faded fully.
#define SHADOW_LENGTH 1.5f // The squares of floor that a wall hides, for each of its height.
#define MAX_OVERHANG 24.0f // In squares.
#define OBJECT_MARGIN 3.0f // In squares: how far out of view an object may stand and still show.

enum {
    PLAN_SAMPLES = 64
};

// The squares whose middles lie in an area of the screen, as stripes across it.
typedef struct stripes {
    hfb_rect area;
    bool diagonal;
    int32_t far; // A stripe's number is x + y, or y alone if it is not diagonal.
    int32_t near;
} stripes;

typedef struct stripe {
    hfb_point first; // From the left.
    hfb_point step;
    int32_t count;
} stripe;

static stripes stripes_in(const hfb_stage_view *view, hfb_rect area)
{
    const bool diagonal = view->layout->map->orientation != HFB_TMX_ORTHOGONAL;
    const hfb_point size = view->layout->size;
    const hfb_projection *projection = &view->projection;
    const float top = (area.y - projection->origin.y) / projection->y.y;
    const float bottom = (area.y + area.h - projection->origin.y) / projection->y.y;
    const int32_t last = diagonal ? size.x + size.y - 2 : size.y - 1;
    return (stripes){area, diagonal, HFB_MIN((int32_t)top, last), HFB_MAX((int32_t)bottom - 1, 0)};
}

static stripe stripe_of(const hfb_stage_view *view, const stripes *all, int32_t number)
{
    const hfb_point size = view->layout->size;
    const hfb_vec2 start = hfb_square_middle((hfb_point){0, number});
    const float origin = hfb_project(&view->projection, hfb_raised(start, 0)).x;
    const float pitch = view->projection.x.x - view->projection.y.x;
    const int32_t lowest = all->diagonal ? HFB_MAX(number - size.y + 1, 0) : 0;
    const int32_t highest = all->diagonal ? HFB_MIN(number, size.x - 1) : size.x - 1;
    const int32_t left = HFB_MAX((int32_t)ceilf((all->area.x - origin) / pitch), lowest);
    const int32_t right =
        HFB_MIN((int32_t)floorf((all->area.x + all->area.w - origin) / pitch), highest);
    const hfb_point step = {1, all->diagonal ? -1 : 0};
    return (stripe){{left, number + step.y * left}, step, right - left + 1};
}

static hfb_point square_of(stripe line, int32_t index)
{
    return (hfb_point){line.first.x + index, line.first.y + index * line.step.y};
}

static void add_piece(hfb_stage_view *view, hfb_piece piece, hfb_box box)
{
    const size_t count = ++view->piece_count;
    view->pieces = hfb_grow(view->pieces, &view->piece_capacity, count, sizeof piece);
    view->boxes = hfb_grow(view->boxes, &view->box_capacity, count, sizeof box);
    view->pieces[count - 1] = piece;
    view->boxes[count - 1] = box;
}

static hfb_box box_of(const hfb_stage_view *view, const hfb_object *object)
{
    const hfb_object_kind *kind = hfb_stage_kind(view->desc.stage, object->kind);
    return hfb_box_on(hfb_stage_view_place(view, object), kind->radius, kind->height);
}

static void gather_square(hfb_stage_view *view, hfb_point square)
{
    const float height = hfb_stage_height(view->desc.stage, square);
    if (height > 0) {
        add_piece(view, (hfb_piece){.square = square},
                  hfb_box_on(hfb_raised(hfb_square_middle(square), 0), 0.5f, height));
    }
    hfb_search search = hfb_stage_in_squares(view->desc.stage, square, square, HFB_ALL_KINDS);
    for (const hfb_object *object; (object = hfb_search_next(&search)) != NULL;) {
        add_piece(view, (hfb_piece){object->id, square}, box_of(view, object));
    }
}

static void gather(hfb_stage_view *view, const stripes *all)
{
    view->piece_count = 0;
    for (int32_t number = all->far; number >= all->near; number--) {
        const stripe line = stripe_of(view, all, number);
        for (int32_t i = 0; i < line.count; i++) {
            gather_square(view, square_of(line, i));
        }
    }
}

static void draw_floors(hfb_stage_view *view, const stripes *all, hfb_rect area)
{
    const hfb_tmx *map = view->layout->map;
    for (uint32_t layer = 0; layer < map->layer_count; layer++) {
        if (!map->layers[layer].visible) {
            continue;
        }
        hfb_paint_image_layer(view, layer, area);
        for (int32_t number = all->far; map->layers[layer].used_cells > 0 && number >= all->near;
             number--) {
            const stripe line = stripe_of(view, all, number);
            for (int32_t i = 0; i < line.count; i++) {
                hfb_paint_floor(view, layer, square_of(line, i));
            }
        }
    }
}

static float cover_of(const hfb_stage_view *view, hfb_box box, const hfb_object *actor)
{
    const hfb_box hidden = box_of(view, actor);
    return box.high.z > hidden.high.z ? hfb_box_cover(view->sorter, box, hidden) : 0;
}

// Only what stands still and is tall enough to hide a followed or revealed actor fades.
static float opacity_of(const hfb_stage_view *view, const hfb_object *object, hfb_box box)
{
    const hfb_stage *stage = view->desc.stage;
    if (object != NULL && hfb_stage_kind(stage, object->kind)->actor) {
        return 1;
    }
    const hfb_object *followed = hfb_stage_get(stage, view->desc.follow);
    float cover = followed != NULL ? cover_of(view, box, followed) : 0;
    if (view->desc.reveal != 0) {
        const float reach = SHADOW_LENGTH * box.high.z + 1;
        hfb_search near = hfb_stage_within(stage, hfb_flat(box.high), reach, view->desc.reveal);
        for (const hfb_object *actor; (actor = hfb_search_next(&near)) != NULL;) {
            cover = fmaxf(cover, cover_of(view, box, actor));
        }
    }
    return hfb_lerp(1, FADED, HFB_CLAMP(cover / FADE_DEPTH, 0, 1));
}

static void draw_pieces(hfb_stage_view *view)
{
    hfb_draw_list *list = view->painter.list;
    const hfb_depth_order order =
        hfb_sort_boxes(view->sorter, view->boxes, (uint32_t)view->piece_count);
    for (size_t i = 0; i < view->piece_count; i++) {
        const uint32_t index = order.indices[i];
        const hfb_object *object = hfb_stage_get(view->desc.stage, view->pieces[index].object);
        hfb_draw_save(list);
        hfb_draw_opacity(list, opacity_of(view, object, view->boxes[index]));
        if (object != NULL) {
            hfb_paint_object(view, object);
        } else {
            hfb_paint_column(view, view->pieces[index].square);
        }
        hfb_draw_restore(list);
    }
}

static void say_what_is_missing(const hfb_stage_view *view, hfb_draw_list *list, hfb_rect area)
{
    hfb_error missing;
    if (view->stood_in && !hfb_tiles_complete(view->tiles, &missing)) {
        const hfb_text_style style = {13, HFB_ORANGE, .align = HFB_CENTRE, .max_width = area.w};
        hfb_draw_textf(list, hfb_v2(area.x + area.w / 2, area.y + area.h - 10), style,
                       "Showing stand-ins for %s", missing.message);
    }
}

void hfb_stage_view_draw(hfb_stage_view *view, hfb_draw_list *list, hfb_rect area, float seconds,
                         float fraction)
{
    const float ticks = (float)hfb_stage_tick(view->desc.stage) + fraction;
    view->fraction = fraction;
    view->stood_in = false;
    view->painter = (hfb_painter){list, &view->projection, view->desc.stage, ticks / HFB_TICK_RATE,
                                  view->desc.context};
    hfb_stage_view_aim(view, area, seconds);

    const float unit = -view->projection.z.y;
    const float overhang = hfb_tiles_overhang(view->tiles) * view->from_pixels.scale;
    hfb_rect reach =
        hfb_rect_inset(area, -HFB_CLAMP(overhang, OBJECT_MARGIN * unit, MAX_OVERHANG * unit));
    reach.h += view->tallest * unit;
    const stripes all = stripes_in(view, reach);

    hfb_draw_save(list);
    hfb_draw_clip(list, area);
    draw_floors(view, &all, area);
    if (view->desc.render_ground != NULL) {
        view->desc.render_ground(&view->painter);
    }
    gather(view, &all);
    draw_pieces(view);
    say_what_is_missing(view, list, area);
    hfb_draw_restore(list);
}

// Where the squares that are not void lie, in the map's pixels.
static hfb_rect extent(const hfb_stage_view *view, int32_t stride)
{
    const hfb_point size = view->layout->size;
    const hfb_projection flat = {.x = view->layout->pixels.x, .y = view->layout->pixels.y};
    const float radius = (float)stride / 2;
    hfb_vec2 low = {INFINITY, INFINITY};
    hfb_vec2 high = {-INFINITY, -INFINITY};
    for (hfb_point square = {0, 0}; square.y < size.y; square.y += stride) {
        for (square.x = 0; square.x < size.x; square.x += stride) {
            if (hfb_stage_height(view->desc.stage, square) >= 0) {
                const hfb_vec2 at = hfb_project(
                    &flat, (hfb_vec3){(float)square.x + radius, (float)square.y + radius, 0});
                low = hfb_v2(fminf(low.x, at.x), fminf(low.y, at.y));
                high = hfb_v2(fmaxf(high.x, at.x), fmaxf(high.y, at.y));
            }
        }
    }
    if (low.x > high.x) {
        low = high = hfb_v2(0, 0);
    }
    const hfb_vec2 rim = {radius * (flat.x.x - flat.y.x), -radius * (flat.x.y + flat.y.y)};
    return (hfb_rect){low.x - rim.x, low.y - rim.y, high.x - low.x + 2 * rim.x,
                      high.y - low.y + 2 * rim.y};
}

static hfb_projection fitted(const hfb_layout *layout, hfb_rect used, hfb_rect area)
{
    const float scale = fminf(area.w / used.w, area.h / used.h);
    return (hfb_projection){
        .origin = hfb_v2_sub(hfb_rect_centre(area), hfb_v2_scale(hfb_rect_centre(used), scale)),
        .x = hfb_v2_scale(layout->pixels.x, scale),
        .y = hfb_v2_scale(layout->pixels.y, scale)};
}

hfb_projection hfb_stage_view_draw_plan(const hfb_stage_view *view, hfb_draw_list *list,
                                        hfb_rect area)
{
    const hfb_point size = view->layout->size;
    const int32_t stride = (HFB_MAX(size.x, size.y) - 1) / PLAN_SAMPLES + 1;
    const hfb_projection plan = fitted(view->layout, extent(view, stride), area);
    const float radius = (float)stride / 2;
    for (hfb_point square = {0, 0}; square.y < size.y; square.y += stride) {
        for (square.x = 0; square.x < size.x; square.x += stride) {
            const float height = hfb_stage_height(view->desc.stage, square);
            const hfb_vec3 middle = {(float)square.x + radius, (float)square.y + radius, 0};
            const hfb_color color = height > 0 ? hfb_mix(HFB_EDGE, HFB_DIM, 0.5f) : HFB_GRID;
            if (height >= 0) {
                hfb_draw_plate(list, &plan, middle, radius, color);
            }
        }
    }
    HFB_STAGE_EACH (object, view->desc.stage, HFB_ALL_KINDS) {
        const hfb_style style = {.fill = view->looks[object->kind].color};
        const bool actor = hfb_stage_kind(view->desc.stage, object->kind)->actor;
        if (style.fill != 0) {
            hfb_draw_circle(list, hfb_project(&plan, object->at), actor ? 3 : 2, style);
        }
    }
    return plan;
}
