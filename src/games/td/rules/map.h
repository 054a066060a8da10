// A level's ground and paths, from a Tiled map. The origin is the top left corner.
#ifndef TD_RULES_MAP_H
#define TD_RULES_MAP_H

#include <stdbool.h>
#include <stdint.h>

#include "games/td/rules/content.h"
#include "hfb/sim/point.h"

enum {
    TD_MAX_MAP_SIDE = 256,
    TD_HEADING_ONE = 1 << 20
};

typedef enum td_ground {
    TD_OPEN,
    TD_ROAD, // Its centre is under three quarters of a cell from a path, or it is a gate.
    TD_BLOCKED,
} td_ground;

typedef struct td_waypoint {
    hfb_point at;
    int32_t remaining; // The distance from here to the exit: 0 only at a path's last waypoint.
    hfb_point heading; // Toward the next waypoint, with length TD_HEADING_ONE.
} td_waypoint;

// A run of at least two waypoints, from an entrance to an exit. It may stray a little off the map.
typedef struct td_path {
    uint32_t first;
    uint32_t count;
} td_path;

// A map has paths, or else is a maze: an open field with gates, where enemies find their own way.
typedef struct td_map {
    const char *title; // Its property of that name, or else the file's name.
    const td_difficulty *difficulty;
    const int32_t *health; // For each wave, the percentage of their usual health that enemies have.
    int32_t width;         // In cells.
    int32_t height;
    uint8_t *ground; // A td_ground for each cell, row by row.
    td_waypoint *waypoints;
    uint32_t waypoint_count; // Those of the paths. The flights' come after.
    td_path *paths;
    uint32_t path_count;
    hfb_point *entrances; // A maze's gates, as cells.
    uint32_t entrance_count;
    hfb_point *exits;
    uint32_t exit_count;
    td_path *flights; // The way that flyers take, for each lane.
    hfb_arena arena;
} td_map;

// Reads into a zeroed map, which refers to `content`. Free it after a failure too.
bool td_map_load(td_map *map, const td_content *content, hfb_bundle *bundle, const hfb_blob *blob,
                 const char *name, hfb_error *error);
// Makes the level of a day, which is a number as in base/date.h. Otherwise as above.
bool td_map_generate(td_map *map, const td_content *content, uint64_t day, hfb_error *error);
// Has the waves come round again up to TD_MAX_WAVES, each stronger than the last.
void td_map_make_endless(td_map *map, const td_content *content);
void td_map_free(td_map *map);

static inline bool td_map_is_maze(const td_map *map)
{
    return map->path_count == 0;
}

// Enemies take the lanes in turn: the paths, or a maze's entrances.
static inline uint32_t td_lane_count(const td_map *map)
{
    return map->path_count + map->entrance_count;
}

static inline int32_t td_cell_index(const td_map *map, hfb_point cell)
{
    return cell.y * map->width + cell.x;
}

static inline bool td_same_cell(hfb_point a, hfb_point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool td_map_holds(const td_map *map, hfb_point cell)
{
    return cell.x >= 0 && cell.x < map->width && cell.y >= 0 && cell.y < map->height;
}

// Cells off the map are blocked.
static inline td_ground td_map_ground(const td_map *map, hfb_point cell)
{
    return td_map_holds(map, cell) ? map->ground[td_cell_index(map, cell)] : TD_BLOCKED;
}

static inline hfb_point td_cell_centre(hfb_point cell)
{
    return (hfb_point){cell.x * TD_CELL + TD_CELL / 2, cell.y * TD_CELL + TD_CELL / 2};
}

// A point in cells, for events and views.
static inline hfb_vec2 td_in_cells(hfb_point at)
{
    return hfb_v2((float)at.x / TD_CELL, (float)at.y / TD_CELL);
}

// The place that is `remaining` from the exit, above 0, on the path of `*waypoint`. Moves
// `*waypoint` on to the last one that is not beyond that place.
static inline hfb_point td_path_follow(const td_waypoint *waypoints, uint32_t *waypoint,
                                       int32_t remaining)
{
    while (waypoints[*waypoint + 1].remaining >= remaining) {
        ++*waypoint;
    }
    const td_waypoint *from = &waypoints[*waypoint];
    const int64_t gone = from->remaining - remaining;
    return (hfb_point){from->at.x + (int32_t)(from->heading.x * gone / TD_HEADING_ONE),
                       from->at.y + (int32_t)(from->heading.y * gone / TD_HEADING_ONE)};
}

#endif
