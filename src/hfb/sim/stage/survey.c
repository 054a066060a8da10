// Turns a Tiled map into the heights of squares and a list of objects to place.
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/sim/stage/stage_internal.h"

#define UNSTATED (-1.0f)
#define TALL_PICTURE 1.5f // In cells.

static bool find_kind(const hfb_stage *stage, const char *name, uint16_t *kind)
{
    for (*kind = 0; *kind < stage->desc.kind_count && name[0] != '\0'; (*kind)++) {
        if (stage->kinds[*kind].name != NULL && hfb_text_matches(stage->kinds[*kind].name, name)) {
            return true;
        }
    }
    *kind = HFB_SCENERY;
    return false;
}

static bool is_ours(const hfb_stage *stage)
{
    return stage->desc.game != NULL &&
           hfb_text_matches(hfb_tmx_text(&stage->map->properties, "game", ""), stage->desc.game);
}

// Another game's map may mean something else by these names, and is not refused for that.
static bool read_height(const hfb_stage *stage, const hfb_tmx_properties *properties, float *height,
                        hfb_error *error)
{
    bool solid = false;
    bool fit = hfb_tmx_bool(properties, "solid", &solid, error);
    *height = fit && hfb_tmx_find(properties, "solid") != NULL ? (float)solid : UNSTATED;
    fit = fit && hfb_tmx_float(properties, "height", 0, HFB_STAGE_MAX_HEIGHT, height, error);
    return fit || !is_ours(stage);
}

static bool read_tilesets(hfb_stage *stage, hfb_error *error)
{
    const hfb_tmx *map = stage->map;
    stage->tiles = hfb_arena_alloc(&stage->arena, map->tileset_count, sizeof(hfb_stage_tile *));
    for (uint32_t i = 0; i < map->tileset_count; i++) {
        const hfb_tmx_tileset *tileset = &map->tilesets[i];
        stage->tiles[i] =
            hfb_arena_alloc(&stage->arena, tileset->entry_count, sizeof(hfb_stage_tile));
        for (uint32_t j = 0; j < tileset->entry_count; j++) {
            hfb_stage_tile *tile = &stage->tiles[i][j];
            tile->is_object = find_kind(stage, tileset->entries[j].class_name, &tile->kind);
            if (!read_height(stage, &tileset->entries[j].properties, &tile->height, error)) {
                return false;
            }
        }
    }
    return true;
}

hfb_stage_tile hfb_stage_tile_of(const hfb_stage *stage, uint32_t layer, uint32_t gid)
{
    const hfb_tmx *map = stage->map;
    const hfb_tmx_tileset *tileset = hfb_tmx_tileset_of(map, gid);
    const hfb_tmx_tile *entry = hfb_tmx_tile_of(map, gid);
    hfb_stage_tile tile = {.height = UNSTATED};
    if (entry != NULL) {
        tile = stage->tiles[tileset - map->tilesets][entry - tileset->entries];
    }
    tile.height = tile.height < 0 ? stage->layer_heights[layer] : tile.height;
    if (tile.height < 0) {
        const bool has_picture = entry != NULL && entry->image.height > 0;
        const float rise =
            (float)(has_picture ? entry->image.height : tileset->tile_height) - tileset->offset.y;
        const bool tall = rise > TALL_PICTURE * (float)map->tile_height && !tileset->fits_grid;
        tile.height = (float)(tall && layer > stage->ground_layer);
    }
    tile.height = tile.is_object ? 0 : tile.height;
    return tile;
}

static bool add_placement(hfb_stage *stage, hfb_placement placement, int line, hfb_error *error)
{
    if (stage->placement_count == HFB_STAGE_MAX_PLACED) {
        return hfb_fail(error, stage->map->file, line, "a map may place at most %d objects",
                        HFB_STAGE_MAX_PLACED);
    }
    stage->placements = hfb_grow(stage->placements, &stage->placement_capacity,
                                 stage->placement_count + 1, sizeof placement);
    stage->placements[stage->placement_count++] = placement;
    return true;
}

static bool read_tiles(hfb_stage *stage, uint32_t index, hfb_error *error)
{
    const hfb_tmx_layer *layer = &stage->map->layers[index];
    const hfb_tmx_area area = layer->area;
    const hfb_point size = stage->layout.size;
    hfb_stage_tile tile = {0};
    uint32_t known = 0;
    for (int32_t i = 0; i < area.width * area.height; i++) {
        const uint32_t gid = layer->gids[i];
        if ((gid & HFB_TMX_GID_MASK) == 0) {
            continue;
        }
        const hfb_point cell = {area.x + i % area.width, area.y + i / area.width};
        const hfb_point square = hfb_layout_square(&stage->layout, cell);
        if (square.x < 0 || square.y < 0 || square.x >= size.x || square.y >= size.y) {
            continue;
        }
        tile = gid == known ? tile : hfb_stage_tile_of(stage, index, gid);
        known = gid;
        uint8_t *height = &stage->heights[square.y * size.x + square.x];
        *height = HFB_MAX(*height, (uint8_t)(tile.height * HFB_HEIGHT_STEPS + 1.5f));
        const hfb_placement placed = {
            .at = hfb_square_middle(square), .gid = gid, .kind = tile.kind};
        if (tile.is_object && !add_placement(stage, placed, layer->line, error)) {
            return false;
        }
    }
    return true;
}

// A box or an ellipse stands at its middle, a line at its start, and a tile on the cell at its
// foot.
static hfb_vec2 position_of(const hfb_stage *stage, const hfb_tmx_object *object)
{
    const hfb_tmx *map = stage->map;
    if (object->gid == 0) {
        const hfb_vec2 point =
            object->point_count > 0 ? object->points[0] : hfb_v2_scale(object->size, 0.5f);
        return hfb_layout_position(&stage->layout, hfb_tmx_place(map, object, point));
    }
    const hfb_tmx_tileset *tileset = hfb_tmx_tileset_of(map, object->gid);
    const hfb_vec2 anchor = hfb_layout_position(&stage->layout, object->position);
    const hfb_vec2 to_middle = {
        (0.5f - tileset->anchor.x) * object->size.x,
        (1 - tileset->anchor.y) * object->size.y - (float)map->tile_height / 2,
    };
    const hfb_projection *pixels = &stage->layout.pixels;
    return hfb_v2_add(anchor, hfb_unproject(pixels, hfb_v2_add(pixels->origin, to_middle), 0));
}

static bool refuse_class(const hfb_stage *stage, const hfb_tmx_object *object, hfb_error *error)
{
    char known[sizeof error->message] = "";
    for (uint32_t i = 0; i < stage->desc.kind_count; i++) {
        if (stage->kinds[i].name != NULL) {
            hfb_text_append(known, sizeof known, " %s", stage->kinds[i].name);
        }
    }
    return hfb_fail(error, stage->map->file, object->line, "there is no class '%s'; use one of%s",
                    object->class_name, known);
}

static bool read_objects(hfb_stage *stage, const hfb_tmx_layer *layer, hfb_error *error)
{
    const hfb_projection *pixels = &stage->layout.pixels;
    const hfb_vec2 shift = hfb_unproject(pixels, hfb_v2_add(pixels->origin, layer->offset), 0);
    for (uint32_t i = 0; i < layer->object_count; i++) {
        const hfb_tmx_object *object = &layer->objects[i];
        hfb_placement placed = {object, hfb_v2_add(position_of(stage, object), shift), shift,
                                .gid = object->gid};
        const bool known = find_kind(stage, object->class_name, &placed.kind);
        if (!known && object->class_name[0] != '\0' && is_ours(stage)) {
            return refuse_class(stage, object, error);
        }
        const bool shown = object->gid != 0 && object->visible && layer->visible;
        if ((known || shown) && !add_placement(stage, placed, object->line, error)) {
            return false;
        }
    }
    return true;
}

bool hfb_stage_survey(hfb_stage *stage, hfb_error *error)
{
    const hfb_tmx *map = stage->map;
    stage->layout = hfb_layout_of(map);
    stage->heights =
        hfb_arena_alloc(&stage->arena, (size_t)stage->layout.size.x, (size_t)stage->layout.size.y);
    stage->layer_heights = hfb_arena_alloc(&stage->arena, map->layer_count, sizeof(float));
    while (stage->ground_layer < map->layer_count &&
           map->layers[stage->ground_layer].used_cells == 0) {
        stage->ground_layer++;
    }
    bool sound = read_tilesets(stage, error);
    for (uint32_t i = 0; sound && i < map->layer_count; i++) {
        const hfb_tmx_layer *layer = &map->layers[i];
        sound = read_height(stage, &layer->properties, &stage->layer_heights[i], error) &&
                (layer->kind == HFB_TMX_TILE_LAYER ? read_tiles(stage, i, error)
                                                   : read_objects(stage, layer, error));
    }
    return sound;
}

bool hfb_stage_open_spot(const hfb_stage *stage, hfb_vec3 *at)
{
    const hfb_point size = stage->layout.size;
    const hfb_point middle = {size.x / 2, size.y / 2};
    int64_t best = INT64_MAX;
    for (hfb_point square = {0, 0}; square.y < size.y; square.y++) {
        for (square.x = 0; square.x < size.x; square.x++) {
            const int64_t steps = stage->heights[square.y * size.x + square.x];
            const int64_t cost = (steps << 32) + hfb_point_distance_squared(square, middle);
            const hfb_vec2 spot = hfb_square_middle(square);
            if (steps > 0 && cost < best && !hfb_stage_touching(stage, spot, 0.4f, stage->solid)) {
                best = cost;
                *at = hfb_raised(spot, hfb_stage_height(stage, square));
            }
        }
    }
    return best != INT64_MAX;
}
