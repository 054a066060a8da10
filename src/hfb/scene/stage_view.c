// The stage view's life, camera and picking.
#include "hfb/scene/stage_view.h"

#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/base/vec3.h"
#include "hfb/scene/stage_view_internal.h"

#define SQUARE_WIDTH 96.0f
#define MIN_ZOOM 0.4f
#define MAX_ZOOM 3.0f
#define EASING 9.0f // A second.
#define SKY 64.0f   // Picking starts this high.

enum {
    FRAME_TICKS = 8
};

static void join_looks(hfb_stage_view *view)
{
    for (uint32_t kind = 0; kind <= HFB_SCENERY; kind++) {
        const char *name = hfb_stage_kind(view->desc.stage, kind)->name;
        hfb_look *look = &view->looks[kind];
        for (uint32_t i = 0; i < view->desc.look_count; i++) {
            const hfb_look *given = &view->desc.looks[i];
            if (given->kind == NULL ? given->index == kind
                                    : name != NULL && hfb_text_matches(given->kind, name)) {
                *look = *given;
            }
        }
        look->facings = HFB_MAX(look->facings, 1);
        look->frames = HFB_MAX(look->frames, 1);
        look->frame_ticks = look->frame_ticks > 0 ? look->frame_ticks : FRAME_TICKS;
    }
}

static float tallest_tile(const hfb_stage *stage)
{
    const hfb_point size = hfb_stage_layout(stage)->size;
    float tallest = 0;
    for (hfb_point square = {0, 0}; square.y < size.y; square.y++) {
        for (square.x = 0; square.x < size.x; square.x++) {
            const float height = hfb_stage_height(stage, square);
            tallest = HFB_MAX(tallest, height);
        }
    }
    return tallest;
}

hfb_stage_view *hfb_stage_view_create(const hfb_stage_view_desc *desc)
{
    const hfb_layout *layout = hfb_stage_layout(desc->stage);
    hfb_stage_view *view = hfb_alloc(1, sizeof *view);
    *view = (hfb_stage_view){
        .desc = *desc,
        .layout = layout,
        .tiles = hfb_tiles_load(layout->map),
        .motion = hfb_motion_create(hfb_stage_capacity(desc->stage)),
        .sorter = hfb_sorter_create(layout->map->orientation != HFB_TMX_ORTHOGONAL),
        .tallest = tallest_tile(desc->stage),
        .centre = {(float)layout->size.x / 2, (float)layout->size.y / 2, 0},
        .zoom = 1,
        .projection = layout->pixels,
    };
    view->desc.square_width = desc->square_width > 0 ? desc->square_width : SQUARE_WIDTH;
    join_looks(view);
    hfb_stage_view_observe(view);
    return view;
}

void hfb_stage_view_destroy(hfb_stage_view *view)
{
    if (view != NULL) {
        hfb_tiles_free(view->tiles);
        hfb_motion_destroy(view->motion);
        hfb_sorter_destroy(view->sorter);
        free(view->boxes);
        free(view->pieces);
        free(view);
    }
}

const hfb_stage *hfb_stage_view_stage(const hfb_stage_view *view)
{
    return view->desc.stage;
}

void hfb_stage_view_observe(hfb_stage_view *view)
{
    HFB_STAGE_EACH (object, view->desc.stage, HFB_ALL_KINDS) {
        hfb_motion_track(view->motion, object->id, object->at);
    }
}

void hfb_stage_view_reset(hfb_stage_view *view)
{
    hfb_motion_clear(view->motion);
    hfb_stage_view_observe(view);
    view->settled = false;
}

// An object made or moved since the last tick, by a command, has no path to be part way along.
hfb_vec3 hfb_stage_view_place(const hfb_stage_view *view, const hfb_object *object)
{
    const hfb_vec3 tracked = hfb_motion_at(view->motion, object->id.slot, 1);
    return hfb_v3_length(hfb_v3_sub(tracked, object->at)) < 0.01f
               ? hfb_motion_at(view->motion, object->id.slot, view->fraction)
               : object->at;
}

void hfb_stage_view_follow(hfb_stage_view *view, hfb_id actor)
{
    view->desc.follow = actor;
    view->scroll = hfb_v2(0, 0);
}

static hfb_vec2 on_floor(const hfb_stage_view *view, hfb_vec2 on_screen)
{
    hfb_projection axes = view->projection;
    axes.origin = hfb_v2(0, 0);
    return hfb_unproject(&axes, on_screen, 0);
}

void hfb_stage_view_scroll(hfb_stage_view *view, hfb_vec2 by)
{
    view->scroll = hfb_v2_add(view->scroll, on_floor(view, by));
}

void hfb_stage_view_zoom(hfb_stage_view *view, float factor)
{
    view->zoom = HFB_CLAMP(view->zoom * factor, MIN_ZOOM, MAX_ZOOM);
}

void hfb_stage_view_aim(hfb_stage_view *view, hfb_rect area, float seconds)
{
    const hfb_object *followed = hfb_stage_get(view->desc.stage, view->desc.follow);
    if (followed != NULL) {
        const float share = view->settled ? 1 - expf(-EASING * seconds) : 1;
        view->centre = hfb_v3_lerp(view->centre, hfb_stage_view_place(view, followed), share);
        view->settled = true;
    }
    const hfb_vec2 size = {(float)view->layout->size.x, (float)view->layout->size.y};
    view->scroll.x = HFB_CLAMP(view->scroll.x, -view->centre.x, size.x - view->centre.x);
    view->scroll.y = HFB_CLAMP(view->scroll.y, -view->centre.y, size.y - view->centre.y);

    // Cells much wider than high would crowd the screen, and square ones would overfill it.
    const hfb_projection *pixels = &view->layout->pixels;
    const hfb_point cell = hfb_cell_size(view->layout->map);
    const float scale =
        view->zoom * view->desc.square_width / sqrtf(2 * (float)cell.x * (float)cell.y);
    const hfb_vec3 middle = hfb_v3_add(view->centre, hfb_raised(view->scroll, 0));
    const hfb_vec2 offset =
        hfb_v2_along(hfb_rect_centre(area), hfb_project(pixels, middle), -scale);
    view->from_pixels = (hfb_transform){offset, 0, scale};
    view->projection = (hfb_projection){
        hfb_v2_along(offset, pixels->origin, scale), hfb_v2_scale(pixels->x, scale),
        hfb_v2_scale(pixels->y, scale), hfb_v2_scale(pixels->z, scale)};
}

const hfb_projection *hfb_stage_view_projection(const hfb_stage_view *view)
{
    return &view->projection;
}

hfb_vec2 hfb_stage_view_direction(const hfb_stage_view *view, hfb_vec2 on_screen)
{
    return hfb_v2_scale(hfb_v2_unit(on_floor(view, on_screen)), hfb_v2_length(on_screen));
}

hfb_pick hfb_stage_view_pick(const hfb_stage_view *view, hfb_vec2 point)
{
    const hfb_vec3 eye = hfb_raised(hfb_unproject(&view->projection, point, SKY), SKY);
    const hfb_vec2 floor = hfb_unproject(&view->projection, point, 0);
    hfb_pick pick = {.at = hfb_raised(floor, 0), .square = hfb_square_at(floor)};
    pick.hit = hfb_stage_height(view->desc.stage, pick.square) >= 0;
    float nearest = 1;
    for (size_t i = 0; i < view->piece_count; i++) {
        float fraction = 0;
        if (hfb_box_entry(view->boxes[i], eye, hfb_raised(floor, 0), &fraction) &&
            fraction < nearest) {
            nearest = fraction;
            pick = (hfb_pick){true, hfb_v3_lerp(eye, hfb_raised(floor, 0), fraction),
                              view->pieces[i].square, view->pieces[i].object};
        }
    }
    return pick;
}
