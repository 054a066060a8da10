// The tools, and the cursor that uses them.
#include "games/td/editor/editor_internal.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

static const struct {
    const char *label;
    const char *key;
    const char *help;
} tools[TD_TOOL_COUNT] = {
    [TD_TOOL_PATH] =
        {"Path", "1",
         "Choose where enemies enter, then each corner, then the exit. Choose the last "
         "cell again to end the path, or later to carry it on."},
    [TD_TOOL_BLOCK] = {"Block", "2", "Drag over the cells where no tower may stand."},
    [TD_TOOL_SPAWN] = {"Entrance", "3",
                       "Entrances and exits, with no path, make an open field where the towers "
                       "form the maze."},
    [TD_TOOL_EXIT] = {"Exit", "4", "In an open field, enemies head for the nearest exit."},
    [TD_TOOL_MOVE] = {"Move", "5", "Choose a corner, an entrance or an exit, then its new cell."},
    [TD_TOOL_ERASE] = {"Erase", "6",
                       "Choose a corner, an entrance or an exit to remove it. Drag over blocked "
                       "cells to free them."},
};

static void tool_buttons(td_editor *editor, hfb_ui *ui, hfb_rect side)
{
    const hfb_rect grid = hfb_cut_top(&side, 3 * 58, 14);
    for (td_tool i = 0; i < TD_TOOL_COUNT; i++) {
        const hfb_button_desc button = {
            .label = tools[i].label, .detail = tools[i].key, .lit = i == editor->tool};
        if (hfb_ui_button(ui, hfb_grid_cell(grid, 2, 3, 6, i), &button) ||
            hfb_ui_pressed(ui, tools[i].key) > 0) {
            editor->tool = i;
            td_drop_tool(editor);
        }
    }
    const hfb_rect zoom = hfb_cut_bottom(&side, 40, 10);
    const char *const labels[] = {"Zoom out", "Zoom in"};
    const char *const wheel[] = {"wheel down", "wheel up"};
    for (uint32_t i = 0; i < 2; i++) {
        const hfb_button_desc button = {.label = labels[i], .size = 14};
        const float factor = i == 0 ? 1 / 1.4f : 1.4f;
        if (hfb_ui_button(ui, hfb_grid_cell(zoom, 2, 1, 6, i), &button)) {
            td_camera_zoom(&editor->camera, factor, hfb_rect_centre(editor->camera.field));
        } else if (hfb_ui_pressed(ui, wheel[i]) > 0) {
            td_camera_zoom(&editor->camera, factor, hfb_ui_input(ui)->pointer);
        }
    }
    hfb_draw_paragraph(hfb_ui_list(ui), side, (hfb_text_style){.size = 14, .color = HFB_DIM},
                       tools[editor->tool].help);
}

static int32_t presses(const hfb_ui *ui, const char *key, const char *pad, const char *stick)
{
    return (int32_t)(hfb_ui_pressed(ui, key) + hfb_ui_pressed(ui, pad) + hfb_ui_pressed(ui, stick));
}

static void steer(td_editor *editor, const hfb_ui *ui)
{
    const td_map *map = &editor->sketch.map;
    const int32_t x = presses(ui, "Right", "pad right", "pad lstick right") -
                      presses(ui, "Left", "pad left", "pad lstick left");
    const int32_t y = presses(ui, "Down", "pad down", "pad lstick down") -
                      presses(ui, "Up", "pad up", "pad lstick up");
    editor->cursor.x = HFB_CLAMP(editor->cursor.x + x, 0, map->width - 1);
    editor->cursor.y = HFB_CLAMP(editor->cursor.y + y, 0, map->height - 1);
    editor->on_ground = true;
    td_camera_reveal(&editor->camera, editor->cursor);
}

// A zoomed map scrolls when the pointer nears the edge.
static void point(td_editor *editor, const hfb_ui *ui)
{
    td_camera *camera = &editor->camera;
    const hfb_vec2 pointer = hfb_ui_input(ui)->pointer;
    const hfb_point cell = td_camera_cell(camera, pointer);
    const bool inside = hfb_rect_holds(camera->field, pointer);
    editor->on_ground = inside && td_map_holds(&editor->sketch.map, cell);
    editor->cursor = editor->on_ground ? cell : editor->cursor;
    if (inside && !hfb_rect_holds(hfb_rect_inset(camera->field, 24), pointer)) {
        const hfb_vec2 inward = hfb_v2_unit(hfb_v2_sub(hfb_rect_centre(camera->field), pointer));
        td_camera_pan(camera, hfb_v2_scale(inward, 600 * hfb_ui_seconds(ui)));
    }
}

static bool press_is_held(const hfb_input *input)
{
    bool held = input->held[0][hfb_control_find("mouse left")] > 0 ||
                input->held[0][hfb_control_find("Return")] > 0;
    for (size_t pad = 1; pad < HFB_DEVICE_COUNT; pad++) {
        held = held || input->held[pad][hfb_control_find("pad a")] > 0;
    }
    return held;
}

static void work_ground(td_editor *editor, hfb_desk *desk, hfb_ui *ui, hfb_widget ground)
{
    const hfb_input *input = hfb_ui_input(ui);
    const bool by_mouse = input->last_used == HFB_MOUSE;
    const hfb_point before = editor->cursor;
    const bool was_steering = editor->steering;
    editor->steering = !by_mouse && ground.focused && (editor->steering || ground.clicked);
    if (editor->steering) {
        steer(editor, ui);
        hfb_ui_focus(ui, "ground", 0); // Keeps the arrows from moving it.
    } else {
        point(editor, ui);
    }
    if (ground.clicked && editor->on_ground && (by_mouse || was_steering)) {
        td_use_tool(editor, desk);
    } else if (editor->stroke != NULL) {
        td_extend_stroke(editor, before);
    }
    if (editor->stroke != NULL && !press_is_held(input)) {
        td_end_stroke(editor, desk);
    }
    const bool busy = editor->drawing || editor->held.figure != TD_NO_FIGURE || editor->steering;
    if (busy && (hfb_ui_back(ui) || hfb_ui_pressed(ui, "mouse right") > 0)) {
        editor->steering = td_drop_tool(editor) && editor->steering;
    }
}

void td_ground_tab(td_editor *editor, hfb_desk *desk, hfb_ui *ui, hfb_rect area, hfb_rect side)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    td_camera_frame(&editor->camera, &editor->sketch.map, area);
    tool_buttons(editor, ui, side);
    const hfb_widget ground =
        hfb_ui_widget(ui, &(hfb_widget_desc){.id = "ground", .rect = area, .preferred = true});
    work_ground(editor, desk, ui, ground);
    td_draw_sketch(editor, list);
    const bool chosen = ground.focused && hfb_ui_input(ui)->last_used != HFB_MOUSE;
    hfb_draw_box(list, area, 4, (hfb_style){.color = chosen ? HFB_CYAN : HFB_EDGE, .width = 1});
    if (chosen) {
        const bool pad = hfb_ui_input(ui)->last_used == HFB_PAD;
        const char *key = editor->steering ? (pad ? "B" : "Esc") : (pad ? "A" : "Enter");
        hfb_ui_hint(ui, hfb_v2(side.x, side.y + side.h - 70), key,
                    editor->steering ? "Back to the buttons" : "Work on the map");
    }
}
