// What the parts of the editor share.
#ifndef TD_EDITOR_EDITOR_INTERNAL_H
#define TD_EDITOR_EDITOR_INTERNAL_H

#include "games/td/editor/sketch.h"
#include "games/td/view/camera.h"
#include "hfb/ui/field.h"

enum {
    TD_NO_FIGURE = -1,
    TD_FORM_FIELDS = 10
};

typedef enum td_editor_tab {
    TD_TAB_GROUND,
    TD_TAB_WAVES,
    TD_TAB_DETAILS,
    TD_TAB_COUNT
} td_editor_tab;

typedef enum td_tool {
    TD_TOOL_PATH,
    TD_TOOL_BLOCK,
    TD_TOOL_SPAWN,
    TD_TOOL_EXIT,
    TD_TOOL_MOVE,
    TD_TOOL_ERASE,
    TD_TOOL_COUNT,
} td_tool;

// One point of one figure.
typedef struct td_handle {
    int32_t figure;
    uint32_t point;
} td_handle;

typedef struct td_editor {
    td_sketch sketch;
    td_editor_tab tab;

    td_camera camera;
    td_tool tool;
    hfb_point cursor;
    bool on_ground; // The cursor shows.
    bool steering;  // Keys and pads move the cursor, not the focus.
    bool drawing;   // A path is being drawn, and ends so far at `pen`.
    hfb_point pen;
    td_handle held;  // The point that is being moved.
    uint8_t *stroke; // The cells that a drag has passed over; NULL between drags.

    hfb_entry entries[TD_FORM_FIELDS];
    char wave_labels[TD_FORM_FIELDS][16];
    uint32_t wave_page;
} td_editor;

// tools.c: what a press on the cursor's cell does.
void td_use_tool(td_editor *editor, hfb_desk *desk);
void td_extend_stroke(td_editor *editor, hfb_point from);
void td_end_stroke(td_editor *editor, hfb_desk *desk);
// Ends a path or a move. Returns whether there was one.
bool td_drop_tool(td_editor *editor);

// ground_tab.c, with canvas.c; forms.c.
void td_ground_tab(td_editor *editor, hfb_desk *desk, hfb_ui *ui, hfb_rect area, hfb_rect side);
void td_draw_sketch(const td_editor *editor, hfb_draw_list *list);
void td_waves_tab(td_editor *editor, hfb_desk *desk, hfb_ui *ui, hfb_rect area, hfb_rect side);
void td_details_tab(td_editor *editor, hfb_desk *desk, hfb_ui *ui, hfb_rect area, hfb_rect side);

#endif
