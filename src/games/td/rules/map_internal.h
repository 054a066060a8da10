// The steps of turning a Tiled map into a level.
#ifndef TD_RULES_MAP_INTERNAL_H
#define TD_RULES_MAP_INTERNAL_H

#include "games/td/rules/map.h"
#include "hfb/formats/tmx.h"

enum {
    TD_MAX_LANES = 256,
    TD_MAP_MARGIN = 2, // Cells that a path may stray off the map, to enter from out of sight.
};

static inline bool td_is_near_map(const td_map *map, hfb_point at)
{
    const int32_t margin = TD_MAP_MARGIN * TD_CELL;
    return at.x >= -margin && at.x <= map->width * TD_CELL + margin && at.y >= -margin &&
           at.y <= map->height * TD_CELL + margin;
}

// Where a point, given from the object's position, lies in the level. One that is absurdly far off
// comes back nearer, but still far off the map.
hfb_point td_place(const hfb_tmx *tmx, const hfb_tmx_layer *layer, const hfb_tmx_object *object,
                   hfb_vec2 point);

// Gives the map its size, and ground that is all open.
bool td_read_size(td_map *map, hfb_tmx *tmx, hfb_error *error);
// Whether the object's name or class starts with `word`, "spawn" or "exit".
bool td_marks(const hfb_tmx_object *object, const char *word);
// Gives the map its own copy of its difficulty, changed as its properties say.
bool td_read_difficulty(td_map *map, const td_content *content, const hfb_tmx *tmx,
                        hfb_error *error);
// Gives the map a copy of its difficulty with `count` waves, and returns those to be changed.
td_wave *td_own_waves(td_map *map, uint32_t count);
// Marks the cells that the map says are blocked.
bool td_read_blocked(td_map *map, const hfb_tmx *tmx, hfb_error *error);
// Makes a path of each polyline, and marks its cells as road.
bool td_read_paths(td_map *map, const hfb_tmx *tmx, hfb_error *error);
// Finds a maze's entrances and exits, and checks that each entrance has a way out.
bool td_read_gates(td_map *map, const hfb_tmx *tmx, hfb_error *error);
void td_plot_flights(td_map *map);

#endif
