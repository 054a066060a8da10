// How a Tiled map's cells and pixels lie on a stage.
//
// On a stage +X is east, +Y is north and +Z is up, and a square is one unit wide. The observer
// looks north-east, so +X runs up the screen to the right and +Y up to the left; in an orthogonal
// map, right and up. Tiled's axes run toward the observer instead.
#ifndef HFB_SIM_STAGE_LAYOUT_H
#define HFB_SIM_STAGE_LAYOUT_H

#include "hfb/formats/tmx.h"
#include "hfb/sim/point.h"

// Where the stage's origin falls in a picture, and how far one unit along each axis moves a point.
typedef struct hfb_projection {
    hfb_vec2 origin;
    hfb_vec2 x;
    hfb_vec2 y;
    hfb_vec2 z;
} hfb_projection;

typedef struct hfb_layout {
    const hfb_tmx *map;
    hfb_point size;        // In squares. Not every square has a cell.
    hfb_projection pixels; // Into the map's pixels.
    hfb_point corner;      // In Tiled's directions: the far corner of the stage, in squares.
} hfb_layout;

// `map` outlives the layout.
hfb_layout hfb_layout_of(const hfb_tmx *map);
hfb_point hfb_layout_square(const hfb_layout *layout, hfb_point cell);
hfb_point hfb_layout_cell(const hfb_layout *layout, hfb_point square);
// A position in an object layer, such as an object's, on the stage.
hfb_vec2 hfb_layout_position(const hfb_layout *layout, hfb_vec2 position);

// The size of a cell's box in pixels, and the bottom left corner of one, on which its tile stands.
hfb_point hfb_cell_size(const hfb_tmx *map);
hfb_vec2 hfb_cell_foot(const hfb_tmx *map, hfb_point cell);

static inline hfb_vec2 hfb_project(const hfb_projection *projection, hfb_vec3 at)
{
    const hfb_vec2 east = hfb_v2_along(projection->origin, projection->x, at.x);
    return hfb_v2_along(hfb_v2_along(east, projection->y, at.y), projection->z, at.z);
}

// The place at height `z` that is seen at `point`.
hfb_vec2 hfb_unproject(const hfb_projection *projection, hfb_vec2 point, float z);

#endif
