// A maze's entrances and exits: objects whose name or class starts with "spawn" or "exit".
#include <string.h>

#include "games/td/rules/map_internal.h"
#include "games/td/rules/maze.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"

typedef struct reader {
    td_map *map;
    const hfb_tmx *tmx;
    int lines[TD_MAX_LANES]; // Of the entrances.
    hfb_error *error;
} reader;

static bool starts_with(const char *text, const char *word)
{
    char start[8];
    return hfb_text_matches(hfb_text_copy(start, strlen(word) + 1, text), word);
}

bool td_marks(const hfb_tmx_object *object, const char *word)
{
    return starts_with(object->name, word) || starts_with(object->class_name, word);
}

static bool read_gate(reader *from, const hfb_tmx_layer *layer, const hfb_tmx_object *object,
                      hfb_point *gates, uint32_t *count)
{
    td_map *map = from->map;
    const hfb_tmx_tileset *tileset = hfb_tmx_tileset_of(from->tmx, object->gid);
    const hfb_vec2 anchor = tileset != NULL ? tileset->anchor : hfb_v2(0, 0);
    const hfb_vec2 middle = {(0.5f - anchor.x) * object->size.x,
                             (0.5f - anchor.y) * object->size.y};
    const hfb_point at = td_place(from->tmx, layer, object, middle);
    if (!td_is_near_map(map, at)) {
        return hfb_fail(from->error, from->tmx->file, object->line,
                        "this point is off the map; move it onto a cell");
    }
    const hfb_point cell = {HFB_CLAMP(at.x / TD_CELL, 0, map->width - 1),
                            HFB_CLAMP(at.y / TD_CELL, 0, map->height - 1)};
    if (td_map_ground(map, cell) == TD_ROAD) {
        return hfb_fail(from->error, from->tmx->file, object->line,
                        "this cell has a spawn or an exit already; move one of them");
    }
    if (*count == TD_MAX_LANES) {
        return hfb_fail(from->error, from->tmx->file, object->line,
                        "a map may have %d spawns and as many exits; remove some", TD_MAX_LANES);
    }
    map->ground[td_cell_index(map, cell)] = TD_ROAD;
    gates[(*count)++] = cell;
    return true;
}

static bool read_object(reader *from, const hfb_tmx_layer *layer, const hfb_tmx_object *object)
{
    td_map *map = from->map;
    if (td_marks(object, "spawn")) {
        if (!read_gate(from, layer, object, map->entrances, &map->entrance_count)) {
            return false;
        }
        from->lines[map->entrance_count - 1] = object->line;
        return true;
    }
    return !td_marks(object, "exit") ||
           read_gate(from, layer, object, map->exits, &map->exit_count);
}

static bool check_routes(const reader *from)
{
    const td_map *map = from->map;
    uint16_t *steps = hfb_alloc(map->width * map->height, sizeof *steps);
    hfb_point *queue = hfb_alloc(map->width * map->height, sizeof *queue);
    td_flood(map, NULL, (hfb_point){-1, -1}, steps, queue);
    uint32_t open = 0;
    while (open < map->entrance_count &&
           steps[td_cell_index(map, map->entrances[open])] != TD_NO_ROUTE) {
        open++;
    }
    free(queue);
    free(steps);
    return open == map->entrance_count ||
           hfb_fail(from->error, from->tmx->file, from->lines[open],
                    "there is no route from this spawn to an exit; %s",
                    map->exit_count == 0 ? "add a point named \"exit\"" : "unblock some cells");
}

bool td_read_gates(td_map *map, const hfb_tmx *tmx, hfb_error *error)
{
    map->entrances = hfb_arena_alloc(&map->arena, TD_MAX_LANES, sizeof *map->entrances);
    map->exits = hfb_arena_alloc(&map->arena, TD_MAX_LANES, sizeof *map->exits);
    reader from = {.map = map, .tmx = tmx, .error = error};
    for (uint32_t i = 0; i < tmx->layer_count; i++) {
        for (uint32_t j = 0; j < tmx->layers[i].object_count; j++) {
            if (!read_object(&from, &tmx->layers[i], &tmx->layers[i].objects[j])) {
                return false;
            }
        }
    }
    if (map->entrance_count == 0) {
        return hfb_fail(error, tmx->file, tmx->line,
                        "this map has no path; draw one from the entrance to the exit (in Tiled, "
                        "a polyline, or points named \"spawn\" and \"exit\")");
    }
    return check_routes(&from);
}
