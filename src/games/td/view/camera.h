// Where the screen's parts are, and which part of the map the field shows.
#ifndef TD_VIEW_CAMERA_H
#define TD_VIEW_CAMERA_H

#include "games/td/rules/map.h"
#include "hfb/draw/list.h"

typedef struct td_layout {
    hfb_rect top;    // Title and numbers.
    hfb_rect speeds; // Above the side panels.
    hfb_rect side;
    hfb_rect waves;
    hfb_rect field;
} td_layout;

// A zeroed camera fits the whole map in, if that leaves it large enough to play.
typedef struct td_camera {
    hfb_rect field;
    hfb_vec2 size;   // Of the map, in field units.
    hfb_vec2 centre; // Likewise.
    float zoom;      // From 1, at which the whole map fits.
    float scale;     // Canvas units to a field unit.
} td_camera;

td_layout td_lay_out(hfb_rect area);

// Call before the others in each frame.
void td_camera_frame(td_camera *camera, const td_map *map, hfb_rect field);
// Keeps the canvas point `anchor` over the same ground.
void td_camera_zoom(td_camera *camera, float factor, hfb_vec2 anchor);
void td_camera_pan(td_camera *camera, hfb_vec2 canvas_distance);
void td_camera_reveal(td_camera *camera, hfb_point cell);

// From field units to the canvas, and back.
hfb_transform td_camera_transform(const td_camera *camera);
hfb_point td_camera_cell(const td_camera *camera, hfb_vec2 point);
// What the field shows of the map, in field units.
hfb_rect td_camera_visible(const td_camera *camera);

// A point of the rules, in field units.
hfb_vec2 td_on_field(hfb_point at);

#endif
