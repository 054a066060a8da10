#include "games/td/rules/map.h"

#include "games/td/rules/map_internal.h"

enum {
    FARTHEST = 8 * TD_MAX_MAP_SIDE // Cells.
};

static int32_t to_units(float pixels, int32_t tile_size, int32_t first_cell)
{
    const double cells = (double)pixels / tile_size - first_cell;
    return (int32_t)floor(HFB_CLAMP(cells, -FARTHEST, FARTHEST) * TD_CELL + 0.5);
}

hfb_point td_place(const hfb_tmx *tmx, const hfb_tmx_layer *layer, const hfb_tmx_object *object,
                   hfb_vec2 point)
{
    const hfb_vec2 pixels = hfb_v2_add(hfb_tmx_place(tmx, object, point), layer->offset);
    return (hfb_point){to_units(pixels.x, tmx->tile_width, tmx->bounds.x),
                       to_units(pixels.y, tmx->tile_height, tmx->bounds.y)};
}

bool td_read_size(td_map *map, hfb_tmx *tmx, hfb_error *error)
{
    if (tmx->orientation != HFB_TMX_ORTHOGONAL) {
        return hfb_fail(error, tmx->file, tmx->line,
                        "this map is %s; Tower Defense needs an orthogonal one",
                        hfb_tmx_orientation_name(tmx->orientation));
    }
    if (tmx->bounds.width == 0) { // An infinite map with no tiles.
        tmx->bounds = (hfb_tmx_area){0, 0, tmx->width, tmx->height};
    }
    map->width = tmx->bounds.width;
    map->height = tmx->bounds.height;
    if (HFB_MIN(map->width, map->height) < 1 ||
        HFB_MAX(map->width, map->height) > TD_MAX_MAP_SIDE) {
        return hfb_fail(error, tmx->file, tmx->line,
                        "this map is %d by %d cells; make each side from 1 to %d", map->width,
                        map->height, TD_MAX_MAP_SIDE);
    }
    map->ground = hfb_arena_alloc(&map->arena, map->width * map->height, sizeof *map->ground);
    return true;
}

static bool read_routes(td_map *map, const hfb_tmx *tmx, hfb_error *error)
{
    if (!td_read_paths(map, tmx, error) ||
        (td_map_is_maze(map) && !td_read_gates(map, tmx, error))) {
        return false;
    }
    td_plot_flights(map);
    return true;
}

bool td_map_load(td_map *map, const td_content *content, hfb_bundle *bundle, const hfb_blob *blob,
                 const char *name, hfb_error *error)
{
    hfb_tmx *tmx = hfb_tmx_read(bundle, blob, error);
    if (tmx == NULL) {
        return false;
    }
    const char *title = hfb_tmx_text(&tmx->properties, "title", "");
    map->title = hfb_arena_text(&map->arena, title[0] != '\0' ? title : name);
    const bool loaded = td_read_size(map, tmx, error) &&
                        td_read_difficulty(map, content, tmx, error) &&
                        td_read_blocked(map, tmx, error) && read_routes(map, tmx, error);
    hfb_tmx_free(tmx);
    return loaded;
}

void td_map_free(td_map *map)
{
    hfb_arena_free(&map->arena);
}
