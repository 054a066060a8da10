#include "games/td/bot/sites.h"

#include "games/td/rules/maze.h"
#include "games/td/rules/queries.h"
#include "hfb/base/memory.h"

enum {
    MAX_SITES = 400
};

typedef enum mark {
    FAR,
    NEAR,
    WALKED,
} mark;

static void mark_walked(const td_map *map, uint8_t *marks, hfb_point cell, int32_t reach)
{
    const td_cell_range cells = td_cells_around(map, td_cell_centre(cell), reach * TD_CELL);
    for (int32_t y = cells.low.y; y <= cells.high.y; y++) {
        for (int32_t x = cells.low.x; x <= cells.high.x; x++) {
            uint8_t *near = &marks[td_cell_index(map, (hfb_point){x, y})];
            *near = HFB_MAX(*near, NEAR);
        }
    }
    marks[td_cell_index(map, cell)] = WALKED;
}

static void mark_routes(const td_game *game, uint8_t *marks, int32_t reach)
{
    const td_map *map = &game->map;
    for (uint32_t lane = 0; lane < map->entrance_count; lane++) {
        hfb_point cell = map->entrances[lane];
        while (game->steps[td_cell_index(map, cell)] > 0) {
            mark_walked(map, marks, cell, reach);
            cell = td_neighbour(cell, td_downhill(map, game->steps, cell), 1);
        }
    }
    for (int32_t i = 0; i < map->width * map->height; i++) {
        if (map->ground[i] == TD_ROAD) {
            mark_walked(map, marks, (hfb_point){i % map->width, i / map->width}, reach);
        }
    }
}

td_sites td_find_sites(const td_game *game, int32_t reach)
{
    const td_map *map = &game->map;
    uint8_t *marks = hfb_alloc(map->width * map->height, sizeof *marks);
    mark_routes(game, marks, reach);
    td_sites sites = {0};
    size_t capacity = 0;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        if (marks[i] != FAR && map->ground[i] == TD_OPEN && game->plots[i].generation == 0) {
            sites.items = hfb_grow(sites.items, &capacity, sites.count + 1, sizeof(td_site));
            sites.items[sites.count++] =
                (td_site){{i % map->width, i / map->width}, marks[i] == WALKED};
        }
    }
    free(marks);
    if (sites.count > MAX_SITES) {
        for (uint32_t i = 0; i < MAX_SITES; i++) {
            sites.items[i] = sites.items[i * sites.count / MAX_SITES];
        }
        sites.count = MAX_SITES;
    }
    return sites;
}
