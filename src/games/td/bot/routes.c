#include "games/td/bot/routes.h"

#include "games/td/rules/maze.h"
#include "hfb/base/memory.h"

enum {
    SPOT_BUCKET = 2 * TD_CELL,
    MAX_SPOTS = 4096, // Roughly.
    // On a route longer than the first of these, in cells, a frenzy rushes enemies past all but
    // the second.
    LONG_ROUTE = 240,
    EARLY_STRETCH = 100,
};

static void add(td_routes *routes, hfb_point at, uint32_t route)
{
    routes->spots = hfb_grow(routes->spots, &routes->capacity, routes->count + 1, sizeof(td_spot));
    routes->spots[routes->count++] = (td_spot){at, route};
}

// The cells of a route that are worth defending, from its start.
static int32_t defensible(int32_t cells)
{
    return cells > LONG_ROUTE ? EARLY_STRETCH : cells;
}

static void trace_path(td_routes *routes, const td_map *map, td_path path, uint32_t route)
{
    uint32_t waypoint = path.first;
    const int32_t length = map->waypoints[waypoint].remaining;
    const int32_t end = (length / TD_CELL - defensible(length / TD_CELL)) * TD_CELL;
    for (int32_t left = length; left > end; left -= routes->gap) {
        add(routes, td_path_follow(map->waypoints, &waypoint, left), route);
    }
}

static void trace_maze(td_routes *routes, const td_game *game, uint32_t lane)
{
    const td_map *map = &game->map;
    hfb_point cell = map->entrances[lane];
    const int32_t length = defensible(game->steps[td_cell_index(map, cell)]);
    for (int32_t left = length; left > 0; left--) {
        if (left % (routes->gap / TD_CELL) == 0) {
            add(routes, td_cell_centre(cell), lane);
        }
        cell = td_neighbour(cell, td_downhill(map, game->steps, cell), 1);
    }
}

static int32_t choose_gap(const td_game *game)
{
    const td_map *map = &game->map;
    int64_t cells = 0;
    for (uint32_t lane = 0; lane < td_lane_count(map); lane++) {
        cells += defensible(td_map_is_maze(map)
                                ? game->steps[td_cell_index(map, map->entrances[lane])]
                                : map->waypoints[map->paths[lane].first].remaining / TD_CELL);
    }
    return (int32_t)(1 + cells / MAX_SPOTS) * TD_CELL;
}

void td_routes_trace(td_routes *routes, const td_game *game)
{
    const td_map *map = &game->map;
    if (routes->grid != NULL && !td_map_is_maze(map)) {
        return;
    }
    routes->count = 0;
    routes->gap = choose_gap(game);
    for (uint32_t lane = 0; lane < td_lane_count(map); lane++) {
        if (td_map_is_maze(map)) {
            trace_maze(routes, game, lane);
        } else {
            trace_path(routes, map, map->paths[lane], lane);
        }
        trace_path(routes, map, map->flights[lane], td_lane_count(map) + lane);
    }
    hfb_grid_destroy(routes->grid);
    routes->grid = hfb_grid_create(&(hfb_grid_desc){
        .extent = {map->width * TD_CELL, map->height * TD_CELL},
        .bucket = SPOT_BUCKET,
        .capacity = routes->count,
    });
    hfb_grid_fill(routes->grid, &routes->spots->at, sizeof(td_spot), routes->count);
}

void td_routes_free(td_routes *routes)
{
    hfb_grid_destroy(routes->grid);
    free(routes->spots);
}
