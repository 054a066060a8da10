// A stage on screen: a camera that follows, scrolls and zooms; drawing from far to near, of only
// what is in view; and picking. Points on screen are canvas units.
#ifndef HFB_SCENE_STAGE_VIEW_H
#define HFB_SCENE_STAGE_VIEW_H

#include "hfb/scene/blocks.h"
#include "hfb/sim/stage/stage.h"

typedef struct hfb_stage_view hfb_stage_view;

// What a `render` is given.
typedef struct hfb_painter {
    hfb_draw_list *list;
    const hfb_projection *projection;
    const hfb_stage *stage;
    float seconds; // Of game time, for animation.
    void *context;
} hfb_painter;

// How a kind of object is drawn. With no `render`, it is its picture: from `tileset`, or else the
// tile that it was placed as. With no picture, it is a solid of `color`.
typedef struct hfb_look {
    const char *kind; // The kind's name; or its index, in `index`, if this is NULL.
    uint32_t index;
    hfb_color color;
    const char *tileset;  // The name of one of the map's.
    uint32_t tile;        // The first picture. Each facing's frames follow the one before's.
    uint32_t facings;     // Evenly spaced, from +X toward +Y. Default 1.
    uint32_t frames;      // Default 1.
    uint32_t frame_ticks; // Default 8.
    // `at` is its place between ticks.
    void (*render)(const hfb_painter *painter, const hfb_object *object, hfb_vec3 at);
} hfb_look;

// What it points to outlives the view.
typedef struct hfb_stage_view_desc {
    const hfb_stage *stage;
    const hfb_look *looks;
    uint32_t look_count;
    // Optional: may draw a tile itself, and then returns true. `tile` is NULL if its tileset says
    // nothing of it. A tile with no picture is otherwise a block of its `color` property.
    bool (*render_tile)(const hfb_painter *painter, const hfb_tmx_tile *tile, hfb_point square,
                        float height);
    // Optional: draws over the floor, and under all that stands on it.
    void (*render_ground)(const hfb_painter *painter);
    void *context;
    float square_width; // On screen, at zoom 1. Default 96.
    hfb_id follow;      // Optional.
    hfb_kinds reveal;   // What hides one of these fades, as for the followed actor.
} hfb_stage_view_desc;

// It cannot fail: where a picture is missing it draws a stand-in, and says so on screen.
hfb_stage_view *hfb_stage_view_create(const hfb_stage_view_desc *desc);
// Accepts NULL.
void hfb_stage_view_destroy(hfb_stage_view *view);
const hfb_stage *hfb_stage_view_stage(const hfb_stage_view *view);
// Call the first after each tick, and the second after a jump to another tick.
void hfb_stage_view_observe(hfb_stage_view *view);
void hfb_stage_view_reset(hfb_stage_view *view);

// Keeps an actor in the middle, and fades what hides it. Ends any scrolling.
void hfb_stage_view_follow(hfb_stage_view *view, hfb_id actor);
// Moves the camera, or moves it off the actor that it follows.
void hfb_stage_view_scroll(hfb_stage_view *view, hfb_vec2 by);
// Multiplies the zoom, which stays between 0.4 and 3.
void hfb_stage_view_zoom(hfb_stage_view *view, float factor);

// `seconds` is real time since the last frame, and `fraction` how far it is between two ticks.
void hfb_stage_view_draw(hfb_stage_view *view, hfb_draw_list *list, hfb_rect area, float seconds,
                         float fraction);
// The whole stage, small, with a dot for each object whose look has a colour. Returns how it lies.
hfb_projection hfb_stage_view_draw_plan(const hfb_stage_view *view, hfb_draw_list *list,
                                        hfb_rect area);

// These answer for the last frame drawn.
const hfb_projection *hfb_stage_view_projection(const hfb_stage_view *view);
// The direction on the stage that looks like this one on screen, with the same length.
hfb_vec2 hfb_stage_view_direction(const hfb_stage_view *view, hfb_vec2 on_screen);

typedef struct hfb_pick {
    bool hit;    // False over the void, where `at` is level with the floor.
    hfb_vec3 at; // On the nearest floor, block or object's box.
    hfb_point square;
    hfb_id object; // Zeroed unless it is an object.
} hfb_pick;

hfb_pick hfb_stage_view_pick(const hfb_stage_view *view, hfb_vec2 point);

#endif
