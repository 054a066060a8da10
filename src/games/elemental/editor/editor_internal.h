// What the parts of the editor share. It shows a game that never steps. A stroke changes that game,
// for all to see, and its end writes the change to the document, which makes the game again.
#ifndef ELEM_EDITOR_EDITOR_INTERNAL_H
#define ELEM_EDITOR_EDITOR_INTERNAL_H

#include "games/elemental/editor/editor.h"
#include "games/elemental/view/view_internal.h"
#include "hfb/ui/field.h"

enum {
    ELEM_FORM_ROWS = 13
};

typedef enum elem_picture {
    ELEM_HEIGHTS_PICTURE,
    ELEM_PAINT_PICTURE,
    ELEM_PLACES_PICTURE,
} elem_picture;

typedef enum elem_tool {
    ELEM_PROP_TOOL, // These four are also the kinds of marker.
    ELEM_SPAWN_TOOL,
    ELEM_FLAG_TOOL,
    ELEM_HILL_TOOL,
    ELEM_MOVE_TOOL,
    ELEM_ERASE_TOOL,
    ELEM_FLY_TOOL,
    ELEM_SCULPT_TOOL,
    ELEM_PAINT_TOOL,
    ELEM_TOOLS,
} elem_tool;

// What dragging does to the camera.
typedef enum elem_drag {
    ELEM_SLIDE,
    ELEM_CIRCLE,
    ELEM_PEER,
    ELEM_ZOOM,
} elem_drag;

// Something that has been placed.
typedef struct elem_marker {
    elem_tool kind; // ELEM_TOOLS for none.
    uint32_t index;
} elem_marker;

typedef struct elem_flight {
    hfb_vec3 eye;
    float yaw;
    float pitch;
} elem_flight;

// One state of the level.
typedef struct elem_stage {
    hfb_node *root;
    hfb_setup setup;
    hfb_game_desc source;
    elem_game *game;
    elem_view *view;
    hfb_terrain unshaped; // A brush aims at this, or a rising mound would creep nearer.
} elem_stage;

// What the player is doing to the world in this frame.
typedef struct elem_hand {
    bool aimed; // At the ground, within the map.
    hfb_vec3 aim;
    bool pressed;
    bool held;
    bool reversed;
    float seconds;
} elem_hand;

typedef struct elem_editor {
    elem_stage *stage;
    elem_flight flight;
    hfb_rect viewport;
    hfb_rect sky_viewport; // Empty unless the form is showing the sky.
    hfb_vec2 pointer;      // In the last frame.
    bool focused;
    bool aims_at_centre; // The keys or a pad are in use, and not the mouse.
    elem_hand hand;
    elem_marker hovered;

    elem_tool tool;
    uint32_t options[ELEM_TOOLS]; // The brush, texture, kind of prop, team or drag of each.
    float size;                   // These two are from 0 to 1.
    float strength;
    bool lowers;
    uint32_t mode; // In which to test.

    bool stroking;
    hfb_vec3 stroke_start;
    elem_marker carried;
    hfb_vec2 carried_from;
    hfb_buffer paint; // During a stroke of paint.

    bool shows_form;
    uint32_t part; // Of the level, in the form.
    uint32_t item; // Among that part's props or places.
    hfb_entry entries[ELEM_FORM_ROWS];
} elem_editor;

// level.c: the level's files.
extern const char elem_blank_level[];
void elem_start_level(hfb_buffer *pictures);
hfb_xml *elem_capture_level(const void *game, const hfb_game_desc *source, const char *path,
                            hfb_buffer *pictures, hfb_error *error);
// The first child of this name, which is added if there is none.
hfb_node *elem_child(hfb_node *parent, const char *name);
hfb_node *elem_nth_child(hfb_node *parent, const char *name, uint32_t index);
void elem_write_heights(const hfb_terrain *terrain, hfb_buffer *out);
// A copy of `picture` or, if there is none, a black one with this many pixels to a metre.
void elem_copy_picture(const elem_content *content, hfb_samples picture, float density,
                       hfb_buffer *out);
// The pixels of a picture that one of those has written.
uint8_t *elem_pixels_of(hfb_buffer *picture);

// flight.c: the camera.
hfb_camera elem_flight_camera(const elem_flight *flight);
elem_flight elem_overview(const elem_game *game);
elem_flight elem_over_shoulder(const elem_player *player);
// The ground on a line of sight. False if that misses the map.
bool elem_pick_ground(const hfb_terrain *terrain, hfb_ray ray, hfb_vec3 *out);
// `move` is to the right, up and ahead, and `turn` to the right and up, each up to 1.
void elem_fly(elem_flight *flight, const elem_game *game, hfb_vec3 move, hfb_vec2 turn,
              float seconds);
// `by` is in heights of the viewport.
void elem_drag_camera(elem_flight *flight, const elem_game *game, elem_drag drag, hfb_vec2 by);

// markers.c: props, spawns, flags and hills.
uint32_t elem_marker_count(const elem_content *content, elem_tool kind);
hfb_vec2 *elem_marker_place(elem_content *content, elem_marker marker);
// NULL for a prop, and for one that the game has placed because the level does not.
hfb_node *elem_marker_node(const elem_stage *stage, elem_marker marker);
const char *elem_marker_name(elem_marker marker, char out[ELEM_NAME_SIZE]);
// These three commit, or say why not. Moving takes the place that the game has for it.
void elem_add_marker(elem_editor *editor, hfb_desk *desk, hfb_vec2 at);
void elem_move_marker(elem_stage *stage, hfb_desk *desk, elem_marker marker, hfb_vec2 from);
void elem_remove_marker(elem_stage *stage, hfb_desk *desk, elem_marker marker);
// Keeps them over the same ground when the map's size changes.
void elem_scale_markers(elem_stage *stage, float factor);
void elem_add_prop_kind(elem_stage *stage, hfb_desk *desk);
void elem_remove_prop_kind(elem_stage *stage, hfb_desk *desk, uint32_t kind);
const char *elem_prop_kind_name(const elem_stage *stage, uint32_t kind, char out[ELEM_NAME_SIZE]);

// tools.c
float elem_brush_radius(const elem_editor *editor);
void elem_use_tool(elem_editor *editor, hfb_desk *desk);

// controls.c: flies, and fills in the hand.
void elem_take_controls(elem_editor *editor, hfb_desk *desk, hfb_ui *ui);

// scene.c: the world, and what lies over it.
void elem_draw_stage(void *self, hfb_draw_list *list);
void elem_draw_overlay(const elem_editor *editor, hfb_ui *ui);

// toolbox.c and form.c: the two sides of the panel.
void elem_toolbox(elem_editor *editor, hfb_ui *ui, hfb_rect side);
void elem_form(elem_editor *editor, hfb_desk *desk, hfb_ui *ui, hfb_rect side);

#endif
