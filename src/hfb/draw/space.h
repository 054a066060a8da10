// Drawing in 3D. A scene takes its place in a draw list's painting order, with a camera and a depth
// buffer of its own, so any number can share a frame:
//
//     hfb_space_begin(list, &(hfb_space_desc){.viewport = area, .camera = camera});
//     hfb_space_solid(list, cube, hfb_place(at, HFB_NO_TURN, 1), style);
//     hfb_space_end(list);
//
// Within a scene order does not matter. Solids hide what is behind them; edges, faces and sprites
// hide nothing, and are painted from back to front. Widths and glow are in canvas units.
#ifndef HFB_DRAW_SPACE_H
#define HFB_DRAW_SPACE_H

#include "hfb/draw/camera.h"
#include "hfb/draw/list.h"
#include "hfb/draw/mesh.h"

enum {
    HFB_MAX_FACE_CORNERS = 32
};

// Which colours a scene may change. The two halves of an anaglyph are drawn in grey.
typedef enum hfb_channels {
    HFB_ALL_CHANNELS,
    HFB_RED_CHANNEL,
    HFB_CYAN_CHANNELS,
} hfb_channels;

typedef struct hfb_light {
    hfb_vec3 toward; // The direction in which it lies. Default: over the camera's left shoulder.
    float ambient;   // The brightness of a face turned away from it, up to 1. Default 0.35.
} hfb_light;

// From `start` to `end` ahead, solids take on the colour, and everything else fades away.
typedef struct hfb_fog {
    hfb_color color;
    float start;
    float end; // 0 for no fog.
} hfb_fog;

// A gradient from the horizon up and down. With no `horizon`, what was painted before shows.
typedef struct hfb_sky {
    hfb_color above;
    hfb_color horizon;
    hfb_color below;
} hfb_sky;

typedef struct hfb_space_desc {
    hfb_rect viewport; // Moved and scaled by the list's transform, but never turned.
    hfb_camera camera;
    hfb_light light;
    hfb_fog fog;
    hfb_sky sky;
    hfb_channels channels;
    // From 0.25 to 1: it is drawn at this share of its size, and stretched. Below 1, it must cover
    // its viewport. Default 1.
    float resolution;
} hfb_space_desc;

// Where a mesh stands. The axes may stretch it, but not mirror or flatten it.
typedef struct hfb_placement {
    hfb_vec3 position;
    hfb_mat3 axes;
} hfb_placement;

hfb_placement hfb_place(hfb_vec3 position, hfb_quat turn, float scale);

// Scenes do not nest. 2D figures drawn between these two go under the scene.
void hfb_space_begin(hfb_draw_list *list, const hfb_space_desc *desc);
void hfb_space_end(hfb_draw_list *list);

// Lit faces in the style's fill, whose alpha is ignored, and edges in the rest of it. With no fill
// it is a wire frame. A stale mesh draws nothing.
void hfb_space_solid(hfb_draw_list *list, hfb_mesh mesh, hfb_placement placement, hfb_style style);
void hfb_space_edge(hfb_draw_list *list, hfb_vec3 from, hfb_vec3 to, hfb_style style);
// A flat, convex, unlit polygon, seen from both sides. It shows over a solid that it lies on.
void hfb_space_face(hfb_draw_list *list, const hfb_vec3 *corners, uint32_t count, hfb_color color);
// A soft dot that adds light. Its radius is a length in space.
void hfb_space_sprite(hfb_draw_list *list, hfb_vec3 centre, float radius, hfb_color color);

#endif
