// Blocked cells. A layer, tile or object blocks if its name or class is "blocked", or it has a true
// property of that name; a false one exempts it from its layer's.
#include "games/td/rules/map_internal.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/base/trig.h"

enum {
    OVAL_CORNERS = 32
};

static const char mark[] = "blocked";

// `*blocks` comes in as what the thing's surroundings say.
static bool read_mark(const char *name, const char *class_name,
                      const hfb_tmx_properties *properties, bool *blocks, hfb_error *error)
{
    *blocks |= hfb_text_matches(name, mark) || hfb_text_matches(class_name, mark);
    return hfb_tmx_bool(properties, mark, blocks, error);
}

static void block(td_map *map, hfb_point cell)
{
    if (td_map_holds(map, cell)) {
        map->ground[cell.y * map->width + cell.x] = TD_BLOCKED;
    }
}

static bool read_tiles(td_map *map, const hfb_tmx *tmx, const hfb_tmx_layer *layer, bool all,
                       hfb_error *error)
{
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            const uint32_t gid = hfb_tmx_gid_at(layer, tmx->bounds.x + x, tmx->bounds.y + y);
            const hfb_tmx_tile *tile = hfb_tmx_tile_of(tmx, gid);
            bool blocks = all && gid != 0;
            if (tile != NULL &&
                !read_mark("", tile->class_name, &tile->properties, &blocks, error)) {
                return false;
            }
            if (blocks) {
                block(map, (hfb_point){x, y});
            }
        }
    }
    return true;
}

// Blocks the cells of one row whose centres are inside the outline, by the even-odd rule.
static void fill_row(td_map *map, int32_t row, const hfb_point *corners, uint32_t count)
{
    const int32_t y = row * TD_CELL + TD_CELL / 2;
    bool crossed[TD_MAX_MAP_SIDE + 1] = {false}; // Between each cell's centre and the one before.
    for (uint32_t i = 0; i < count; i++) {
        const hfb_point from = corners[i];
        const hfb_point to = corners[(i + 1) % count];
        if ((from.y <= y) != (to.y <= y)) {
            const int32_t x = hfb_point_between(from, to, y - from.y, to.y - from.y).x;
            const int32_t column = (x + TD_CELL / 2 - 1) / TD_CELL;
            crossed[HFB_CLAMP(column, 0, map->width)] ^= true;
        }
    }
    bool inside = false;
    for (int32_t column = 0; column < map->width; column++) {
        inside ^= crossed[column];
        if (inside) {
            block(map, (hfb_point){column, row});
        }
    }
}

static void fill(td_map *map, const hfb_point *corners, uint32_t count)
{
    hfb_point low = corners[0];
    hfb_point high = corners[0];
    for (uint32_t i = 1; i < count; i++) {
        low = (hfb_point){HFB_MIN(low.x, corners[i].x), HFB_MIN(low.y, corners[i].y)};
        high = (hfb_point){HFB_MAX(high.x, corners[i].x), HFB_MAX(high.y, corners[i].y)};
    }
    const int32_t last_row = HFB_MIN(high.y / TD_CELL, map->height - 1);
    for (int32_t row = HFB_MAX(low.y / TD_CELL, 0); row <= last_row; row++) {
        fill_row(map, row, corners, count);
    }
    // Something smaller than a cell may cover no centre, and still means the cell that it is in.
    const hfb_point middle = hfb_point_between(low, high, 1, 2);
    if (high.x - low.x < TD_CELL && high.y - low.y < TD_CELL && middle.x >= 0 && middle.y >= 0) {
        block(map, (hfb_point){middle.x / TD_CELL, middle.y / TD_CELL});
    }
}

// Writes the outline of anything but a polygon, from its position. Returns the number of corners.
static uint32_t outline(const hfb_tmx *tmx, const hfb_tmx_object *object,
                        hfb_vec2 corners[OVAL_CORNERS])
{
    const hfb_vec2 size = object->size;
    if (object->shape == HFB_TMX_ELLIPSE) {
        for (uint32_t i = 0; i < OVAL_CORNERS; i++) {
            const hfb_vec2 out = hfb_direction(HFB_TAU * (float)i / OVAL_CORNERS);
            corners[i] = hfb_v2((1 + out.x) * size.x / 2, (1 + out.y) * size.y / 2);
        }
        return OVAL_CORNERS;
    }
    static const hfb_vec2 box[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const hfb_tmx_tileset *tileset = hfb_tmx_tileset_of(tmx, object->gid);
    const hfb_vec2 anchor = tileset != NULL ? tileset->anchor : hfb_v2(0, 0);
    for (uint32_t i = 0; i < HFB_COUNT(box); i++) {
        corners[i] = hfb_v2((box[i].x - anchor.x) * size.x, (box[i].y - anchor.y) * size.y);
    }
    return HFB_COUNT(box);
}

static void block_under(td_map *map, const hfb_tmx *tmx, const hfb_tmx_layer *layer,
                        const hfb_tmx_object *object)
{
    hfb_vec2 simple[OVAL_CORNERS];
    const bool drawn = object->point_count > 0;
    const hfb_vec2 *points = drawn ? object->points : simple;
    const uint32_t count = drawn ? object->point_count : outline(tmx, object, simple);
    hfb_point *corners = hfb_alloc(count, sizeof *corners);
    for (uint32_t i = 0; i < count; i++) {
        corners[i] = td_place(tmx, layer, object, points[i]);
    }
    fill(map, corners, count);
    free(corners);
}

static bool read_objects(td_map *map, const hfb_tmx *tmx, const hfb_tmx_layer *layer, bool all,
                         hfb_error *error)
{
    for (uint32_t i = 0; i < layer->object_count; i++) {
        const hfb_tmx_object *object = &layer->objects[i];
        bool blocks = all;
        if (!read_mark(object->name, object->class_name, &object->properties, &blocks, error)) {
            return false;
        }
        if (blocks && object->shape != HFB_TMX_POLYLINE) {
            block_under(map, tmx, layer, object);
        }
    }
    return true;
}

bool td_read_blocked(td_map *map, const hfb_tmx *tmx, hfb_error *error)
{
    for (uint32_t i = 0; i < tmx->layer_count; i++) {
        const hfb_tmx_layer *layer = &tmx->layers[i];
        bool all = false;
        if (!read_mark(layer->name, layer->class_name, &layer->properties, &all, error) ||
            !read_objects(map, tmx, layer, all, error) ||
            (layer->used_cells > 0 && !read_tiles(map, tmx, layer, all, error))) {
            return false;
        }
    }
    return true;
}
