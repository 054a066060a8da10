// The steps of turning a Tiled map into a level.
#ifndef TD_RULES_MAP_INTERNAL_H
#define TD_RULES_MAP_INTERNAL_H

#include "games/td/rules/map.h"
#include "hfb/formats/tmx.h"

// Where a point, given from the object's position, lies in the level. One that is absurdly far off
// comes back nearer, but still far off the map.
hfb_point td_place(const hfb_tmx *tmx, const hfb_tmx_layer *layer, const hfb_tmx_object *object,
                   hfb_vec2 point);

// Gives the map its own copy of its difficulty, changed as its properties say.
bool td_read_difficulty(td_map *map, const td_content *content, const hfb_tmx *tmx,
                        hfb_error *error);
// Gives the difficulty a list of its own with `count` waves, and returns that.
td_wave *td_extend_waves(td_difficulty *difficulty, uint32_t count, hfb_arena *arena);
// Marks the cells that the map says are blocked.
bool td_read_blocked(td_map *map, const hfb_tmx *tmx, hfb_error *error);
// Makes a path of each polyline, and marks its cells as road.
bool td_read_paths(td_map *map, const hfb_tmx *tmx, hfb_error *error);

#endif
