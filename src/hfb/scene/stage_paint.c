// How one tile or object of a stage is drawn: by the game, as its picture, or as a stand-in.
#include <stdlib.h>
#include <string.h>

#include "hfb/base/trig.h"
#include "hfb/scene/stage_view_internal.h"

#define SHADOW 0x00000066U

enum {
    ROUND_SIDES = 12,
    MAX_REPEATS = 128, // Of an image layer, each way.
};

static uint64_t milliseconds(const hfb_stage_view *view)
{
    return (uint64_t)(view->painter.seconds * 1000);
}

static void paint_cutout(hfb_stage_view *view, hfb_cutout cutout, hfb_color tint)
{
    const float scale = view->from_pixels.scale;
    const hfb_rect box = cutout.target;
    const hfb_vec2 corner = hfb_v2_along(view->from_pixels.offset, hfb_v2(box.x, box.y), scale);
    cutout.target = (hfb_rect){corner.x, corner.y, box.w * scale, box.h * scale};
    hfb_draw_cutout(view->painter.list, view->tiles, &cutout, tint);
}

void hfb_paint_image_layer(hfb_stage_view *view, uint32_t layer, hfb_rect area)
{
    const hfb_transform frame = view->from_pixels;
    const hfb_rect seen = {(area.x - frame.offset.x) / frame.scale,
                           (area.y - frame.offset.y) / frame.scale, area.w / frame.scale,
                           area.h / frame.scale};
    hfb_cutout first;
    const hfb_point copies = hfb_tiles_place_image(view->tiles, layer, seen, &first);
    for (int32_t row = 0; row < HFB_MIN(copies.y, MAX_REPEATS); row++) {
        for (int32_t column = 0; column < HFB_MIN(copies.x, MAX_REPEATS); column++) {
            hfb_cutout copy = first;
            copy.target.x += (float)column * first.target.w;
            copy.target.y += (float)row * first.target.h;
            paint_cutout(view, copy, hfb_layer_tint(&view->layout->map->layers[layer]));
        }
    }
}

// Tiled writes colours as #aarrggbb or #rrggbb.
static hfb_color color_of(const hfb_tmx_tile *tile, hfb_color fallback)
{
    const char *text = tile != NULL ? hfb_tmx_text(&tile->properties, "color", "") : "";
    return text[0] == '#' ? (hfb_color)strtoul(text + 1, NULL, 16) << 8 | 0xff : fallback;
}

static void paint_stand_in(hfb_stage_view *view, const hfb_tmx_tile *tile, hfb_point square,
                           float height)
{
    const hfb_vec3 middle = hfb_raised(hfb_square_middle(square), 0);
    const hfb_color color = color_of(tile, height > 0 ? HFB_EDGE : HFB_GRID);
    view->stood_in = true;
    if (height > 0) {
        hfb_draw_block(view->painter.list, &view->projection, hfb_box_on(middle, 0.5f, height),
                       (hfb_coat){color, .trim = hfb_mix(color, HFB_WHITE, 0.3f)});
    } else {
        hfb_draw_plate(view->painter.list, &view->projection, middle, 0.48f, color);
    }
}

// Draws the tiles of layers `first` to `last` that are either under the square's first tall one, or
// not.
static void paint_tiles(hfb_stage_view *view, hfb_point square, uint32_t first, uint32_t last,
                        bool floor)
{
    const hfb_tmx *map = view->layout->map;
    const hfb_point cell = hfb_layout_cell(view->layout, square);
    const bool has_column = hfb_stage_height(view->desc.stage, square) > 0;
    bool raised = false;
    for (uint32_t i = has_column ? 0 : first; i <= last; i++) {
        const hfb_tmx_layer *layer = &map->layers[i];
        const uint32_t gid = hfb_tmx_gid_at(layer, cell.x, cell.y);
        if ((gid & HFB_TMX_GID_MASK) == 0 || !layer->visible) {
            continue;
        }
        const hfb_stage_tile tile = hfb_stage_tile_of(view->desc.stage, i, gid);
        raised |= has_column && tile.height > 0;
        if (i < first || raised == floor || tile.is_object) {
            continue;
        }
        const hfb_tmx_tile *entry = hfb_tmx_tile_of(map, gid);
        if (view->desc.render_tile != NULL &&
            view->desc.render_tile(&view->painter, entry, square, tile.height)) {
            continue;
        }
        const hfb_vec2 foot = hfb_v2_add(hfb_cell_foot(map, cell), layer->offset);
        hfb_cutout cutout;
        if (hfb_tiles_place(view->tiles, gid, foot, hfb_v2(0, 0), milliseconds(view), &cutout)) {
            paint_cutout(view, cutout, hfb_layer_tint(layer));
        } else {
            paint_stand_in(view, entry, square, tile.height);
        }
    }
}

void hfb_paint_floor(hfb_stage_view *view, uint32_t layer, hfb_point square)
{
    paint_tiles(view, square, layer, layer, true);
}

void hfb_paint_column(hfb_stage_view *view, hfb_point square)
{
    paint_tiles(view, square, 0, view->layout->map->layer_count - 1, false);
}

static uint32_t picture_of(const hfb_stage_view *view, const hfb_object *object)
{
    const hfb_look *look = &view->looks[object->kind];
    const hfb_tmx *map = view->layout->map;
    for (uint32_t i = 0; look->tileset != NULL && i < map->tileset_count; i++) {
        if (strcmp(map->tilesets[i].name, look->tileset) == 0) {
            const float turns = hfb_angle_wrap(object->facing) / HFB_TAU + 1;
            const uint32_t facing = (uint32_t)lroundf(turns * (float)look->facings) % look->facings;
            return map->tilesets[i].first_gid + look->tile + facing * look->frames +
                   object->frame / look->frame_ticks % look->frames;
        }
    }
    return object->gid;
}

// The picture stands on the cell that has the object in its middle.
static bool paint_picture(hfb_stage_view *view, const hfb_object *object, hfb_vec3 at)
{
    const uint32_t gid = picture_of(view, object);
    const hfb_tmx_object *source = hfb_stage_source(view->desc.stage, object);
    const hfb_vec2 size = source != NULL && gid == source->gid ? source->size : hfb_v2(0, 0);
    hfb_vec2 foot = hfb_project(&view->layout->pixels, at);
    foot.y += (float)view->layout->map->tile_height / 2;
    hfb_cutout cutout;
    if (!hfb_tiles_place(view->tiles, gid, foot, size, milliseconds(view), &cutout)) {
        view->stood_in |= gid != 0;
        return false;
    }
    cutout.target.x -= cutout.target.w / 2;
    paint_cutout(view, cutout, HFB_WHITE);
    return true;
}

static void paint_solid(hfb_stage_view *view, const hfb_object *object, hfb_vec3 at)
{
    hfb_draw_list *list = view->painter.list;
    const hfb_projection *projection = &view->projection;
    const hfb_object_kind *kind = hfb_stage_kind(view->desc.stage, object->kind);
    const hfb_color given = view->looks[object->kind].color;
    const hfb_color color = given != 0 ? given : HFB_DIM;
    const hfb_coat coat = {hfb_mix(color, HFB_BACKGROUND, 0.35f), color, 5};
    if (!kind->actor) {
        hfb_draw_block(list, projection, hfb_box_on(at, kind->radius, kind->height), coat);
        return;
    }
    hfb_draw_disc(list, projection, at, kind->radius * 1.2f, (hfb_style){.fill = SHADOW});
    hfb_draw_column(list, projection, at, object->facing, kind->radius, ROUND_SIDES, kind->height,
                    coat);
    const hfb_vec2 nose = hfb_v2_along(hfb_flat(at), hfb_direction(object->facing), kind->radius);
    const float top = at.z + kind->height;
    hfb_draw_line(list, hfb_project(projection, hfb_raised(hfb_flat(at), top)),
                  hfb_project(projection, hfb_raised(nose, top)),
                  (hfb_style){HFB_WHITE, .width = 2});
}

void hfb_paint_object(hfb_stage_view *view, const hfb_object *object)
{
    const hfb_look *look = &view->looks[object->kind];
    const hfb_vec3 at = hfb_stage_view_place(view, object);
    if (look->render != NULL) {
        look->render(&view->painter, object, at);
    } else if (!paint_picture(view, object, at)) {
        paint_solid(view, object, at);
    }
}
