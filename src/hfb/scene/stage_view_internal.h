// What the stage view's files share.
#ifndef HFB_SCENE_STAGE_VIEW_INTERNAL_H
#define HFB_SCENE_STAGE_VIEW_INTERNAL_H

#include "hfb/scene/depth.h"
#include "hfb/scene/motion.h"
#include "hfb/scene/stage_view.h"
#include "hfb/scene/tiles.h"

// An object, or the tall tiles of one square.
typedef struct hfb_piece {
    hfb_id object;
    hfb_point square;
} hfb_piece;

struct hfb_stage_view {
    hfb_stage_view_desc desc;
    const hfb_layout *layout;
    hfb_look looks[HFB_SCENERY + 1]; // By kind, with defaults filled in.
    hfb_tiles *tiles;
    hfb_motion *motion;
    hfb_sorter *sorter;
    float tallest; // Of tiles.

    hfb_vec3 centre;
    hfb_vec2 scroll; // In squares.
    float zoom;
    bool settled; // The camera has a place to ease from.

    // The frame being drawn, and then the last one.
    hfb_projection projection;
    hfb_transform from_pixels; // From the map's, to the canvas.
    hfb_painter painter;
    float fraction;
    bool stood_in;
    hfb_box *boxes;
    hfb_piece *pieces;
    size_t piece_count;
    size_t box_capacity;
    size_t piece_capacity;
};

// Sets the projection for a frame.
void hfb_stage_view_aim(hfb_stage_view *view, hfb_rect area, float seconds);
// Its place between ticks.
hfb_vec3 hfb_stage_view_place(const hfb_stage_view *view, const hfb_object *object);

void hfb_paint_image_layer(hfb_stage_view *view, uint32_t layer, hfb_rect area);
// A square's tile in one layer, unless it is tall or lies on one that is.
void hfb_paint_floor(hfb_stage_view *view, uint32_t layer, hfb_point square);
// The rest of a square's tiles.
void hfb_paint_column(hfb_stage_view *view, hfb_point square);
void hfb_paint_object(hfb_stage_view *view, const hfb_object *object);

#endif
