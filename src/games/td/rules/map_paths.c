// Paths, from a map's polylines, and the flights that cut across them.
#include "games/td/rules/map_internal.h"

enum {
    MAX_LENGTH = 100000, // Cells, in all paths together.
    FLIGHT_POINTS = 3,
    ROAD_REACH = TD_CELL * 3 / 4,
    ROAD_STEP = TD_CELL / 4,
};

typedef struct reader {
    td_map *map;
    const hfb_tmx *tmx;
    int64_t length; // Of the paths so far.
    hfb_error *error;
} reader;

static void pave_around(td_map *map, hfb_point at)
{
    for (int32_t y = at.y / TD_CELL - 1; y <= at.y / TD_CELL + 1; y++) {
        for (int32_t x = at.x / TD_CELL - 1; x <= at.x / TD_CELL + 1; x++) {
            const hfb_point cell = {x, y};
            if (td_map_holds(map, cell) &&
                hfb_point_distance_squared(td_cell_centre(cell), at) < ROAD_REACH * ROAD_REACH) {
                map->ground[y * map->width + x] = TD_ROAD;
            }
        }
    }
}

static void pave(td_map *map, hfb_point from, hfb_point to)
{
    const int32_t steps = hfb_point_distance(from, to) / ROAD_STEP + 1;
    for (int32_t i = 0; i <= steps; i++) {
        pave_around(map, hfb_point_between(from, to, i, steps));
    }
}

// Leaves out a point that repeats the one before. Returns the length added.
static int32_t extend(td_map *map, td_path *path, hfb_point at)
{
    td_waypoint *waypoints = &map->waypoints[path->first];
    const int32_t leg = path->count > 0 ? hfb_point_distance(waypoints[path->count - 1].at, at) : 0;
    if (path->count == 0 || leg > 0) {
        waypoints[path->count++].at = at;
    }
    return leg;
}

static bool read_points(reader *from, td_path *path, const hfb_tmx_layer *layer,
                        const hfb_tmx_object *line)
{
    for (uint32_t i = 0; i < line->point_count; i++) {
        const hfb_point at = td_place(from->tmx, layer, line, line->points[i]);
        if (!td_is_near_map(from->map, at)) {
            return hfb_fail(from->error, from->tmx->file, line->line,
                            "point %u of this path is off the map; move it to within %d cells of "
                            "the edge",
                            i + 1, TD_MAP_MARGIN);
        }
        from->length += extend(from->map, path, at);
    }
    return true;
}

static void measure(td_map *map, const td_path *path)
{
    for (uint32_t i = path->first + path->count - 1; i-- > path->first;) {
        td_waypoint *here = &map->waypoints[i];
        const td_waypoint *next = here + 1;
        const int32_t length = hfb_point_distance(here->at, next->at);
        const hfb_point leg = {next->at.x - here->at.x, next->at.y - here->at.y};
        here->remaining = next->remaining + length;
        here->heading = hfb_point_between((hfb_point){0}, leg, TD_HEADING_ONE, length);
    }
}

static bool read_path(reader *from, const hfb_tmx_layer *layer, const hfb_tmx_object *line)
{
    td_map *map = from->map;
    td_path path = {.first = map->waypoint_count};
    if (!read_points(from, &path, layer, line)) {
        return false;
    }
    if (path.count < 2) {
        return hfb_fail(from->error, from->tmx->file, line->line,
                        "this path has no length; give it two different points, or remove it");
    }
    if (map->path_count == TD_MAX_LANES || from->length > (int64_t)MAX_LENGTH * TD_CELL) {
        return hfb_fail(from->error, from->tmx->file, line->line,
                        "a map may have %d paths, %d cells long in all; remove some", TD_MAX_LANES,
                        MAX_LENGTH);
    }
    measure(map, &path);
    for (uint32_t i = path.first + 1; i < path.first + path.count; i++) {
        pave(map, map->waypoints[i - 1].at, map->waypoints[i].at);
    }
    map->waypoint_count += path.count;
    map->paths[map->path_count++] = path;
    return true;
}

static size_t count_points(const hfb_tmx *tmx)
{
    size_t count = 0;
    for (uint32_t i = 0; i < tmx->layer_count; i++) {
        for (uint32_t j = 0; j < tmx->layers[i].object_count; j++) {
            count += tmx->layers[i].objects[j].point_count;
        }
    }
    return count;
}

bool td_read_paths(td_map *map, const hfb_tmx *tmx, hfb_error *error)
{
    map->paths = hfb_arena_alloc(&map->arena, TD_MAX_LANES, sizeof *map->paths);
    const size_t room = count_points(tmx) + (size_t)TD_MAX_LANES * FLIGHT_POINTS;
    map->waypoints = hfb_arena_alloc(&map->arena, room, sizeof *map->waypoints);
    reader from = {.map = map, .tmx = tmx, .error = error};
    for (uint32_t i = 0; i < tmx->layer_count; i++) {
        const hfb_tmx_layer *layer = &tmx->layers[i];
        for (uint32_t j = 0; j < layer->object_count; j++) {
            const hfb_tmx_object *object = &layer->objects[j];
            if (object->shape == HFB_TMX_POLYLINE && !read_path(&from, layer, object)) {
                return false;
            }
        }
    }
    return true;
}

static hfb_point nearest_exit(const td_map *map, hfb_point cell)
{
    hfb_point best = map->exits[0];
    for (uint32_t i = 1; i < map->exit_count; i++) {
        if (hfb_point_distance_squared(cell, map->exits[i]) <
            hfb_point_distance_squared(cell, best)) {
            best = map->exits[i];
        }
    }
    return best;
}

// Flyers cross a maze straight. They join a path only halfway along, so that one which ends near
// its start is still worth defending.
static void plot_flight(td_map *map, uint32_t lane, td_path *flight)
{
    if (td_map_is_maze(map)) {
        extend(map, flight, td_cell_centre(map->entrances[lane]));
        extend(map, flight, td_cell_centre(nearest_exit(map, map->entrances[lane])));
        return;
    }
    const td_path path = map->paths[lane];
    const td_waypoint *start = &map->waypoints[path.first];
    uint32_t passed = path.first;
    extend(map, flight, start->at);
    extend(map, flight, td_path_follow(map->waypoints, &passed, (start->remaining + 1) / 2));
    extend(map, flight, start[path.count - 1].at);
    if (flight->count < 2) {
        extend(map, flight, start[1].at);
    }
}

void td_plot_flights(td_map *map)
{
    map->flights = hfb_arena_alloc(&map->arena, td_lane_count(map), sizeof *map->flights);
    for (uint32_t lane = 0; lane < td_lane_count(map); lane++) {
        td_path *flight = &map->flights[lane];
        flight->first = map->waypoint_count + lane * FLIGHT_POINTS;
        plot_flight(map, lane, flight);
        measure(map, flight);
    }
}
