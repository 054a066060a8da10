// The tools, and the choices that go with each.
#include "games/elemental/editor/editor_internal.h"

#include "games/elemental/rules/rules.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

// In the order in which they are shown.
static const struct {
    elem_tool tool;
    const char *label;
    const char *options[4];
    const char *help;
} tools[ELEM_TOOLS] = {
    {ELEM_FLY_TOOL, "Fly", {"Slide", "Circle", "Look", "Zoom"}, "Drag to move the camera."},
    {ELEM_SCULPT_TOOL,
     "Sculpt",
     {"Spike", "Mound", "Flatten", "Smooth"},
     "Hold to shape the ground. Flatten levels it with the place where you start."},
    {ELEM_PAINT_TOOL,
     "Paint",
     {"Flat", "Steep", "Low", "Unpaint"},
     "Unpainted ground takes its texture from its slope and height. Choose the three under "
     "Details."},
    {ELEM_PROP_TOOL,
     "Prop",
     {0},
     "Props snap to the pixels of their picture. Add and change their kinds under Details."},
    {ELEM_SPAWN_TOOL,
     "Spawn",
     {0},
     "Players appear here. A team uses those nearer its flag. Until you place one, they stand in a "
     "ring."},
    {ELEM_FLAG_TOOL,
     "Flag",
     {"Cyan team", "Red team"},
     "Each team has one flag, and this moves it."},
    {ELEM_HILL_TOOL, "Hill", {0}, "The ring to hold in king of the hill. Several take turns."},
    {ELEM_MOVE_TOOL, "Move", {0}, "Drag a prop, a spawn, a flag or the middle of a hill."},
    {ELEM_ERASE_TOOL, "Erase", {0}, "Choose a prop, a spawn or the middle of a hill to remove it."},
};

static uint32_t place_of(elem_tool tool)
{
    uint32_t place = 0;
    while (tools[place].tool != tool) {
        place++;
    }
    return place;
}

static void choose_tool(elem_editor *editor, hfb_ui *ui, hfb_rect grid)
{
    const uint32_t before = place_of(editor->tool);
    uint32_t chosen =
        before + hfb_ui_pressed(ui, "pad rb") + (ELEM_TOOLS - 1) * hfb_ui_pressed(ui, "pad lb");
    for (uint32_t i = 0; i < ELEM_TOOLS; i++) {
        const char key[] = {(char)('1' + i), '\0'};
        const hfb_button_desc button = {.label = tools[i].label, .detail = key, .lit = i == before};
        if (hfb_ui_button(ui, hfb_grid_cell(grid, 3, 3, 6, i), &button) ||
            hfb_ui_pressed(ui, key) > 0) {
            chosen = i;
        }
    }
    editor->tool = editor->stroking ? editor->tool : tools[chosen % ELEM_TOOLS].tool;
}

static uint32_t option_count(const elem_editor *editor)
{
    const char *const *options = tools[place_of(editor->tool)].options;
    uint32_t count = 0;
    while (count < HFB_COUNT(tools[0].options) && options[count] != NULL) {
        count++;
    }
    return editor->tool == ELEM_PROP_TOOL ? editor->stage->game->content.kind_count : count;
}

static void choose_option(elem_editor *editor, hfb_ui *ui, hfb_rect *side)
{
    const elem_looks *looks = &editor->stage->view->looks;
    const uint32_t count = option_count(editor);
    uint32_t *option = &editor->options[editor->tool];
    if (count == 0) {
        return;
    }
    *option = (*option + hfb_ui_pressed(ui, "B") + hfb_ui_pressed(ui, "pad x")) % count;
    const uint32_t rows = (count + 1) / 2;
    const hfb_rect grid = hfb_cut_top(side, 44 * (float)rows - 6, 12);
    for (uint32_t i = 0; i < count; i++) {
        char name[ELEM_NAME_SIZE];
        const hfb_rect cell = hfb_grid_cell(grid, 2, rows, 6, i);
        const hfb_button_desc button = {.label = editor->tool == ELEM_PROP_TOOL
                                                     ? elem_prop_kind_name(editor->stage, i, name)
                                                     : tools[place_of(editor->tool)].options[i],
                                        .id = "option",
                                        .index = (int)i,
                                        .color = i == *option ? HFB_GREEN : 0,
                                        .size = 14,
                                        .lit = i == *option};
        *option = hfb_ui_button(ui, cell, &button) ? i : *option;
        if (editor->tool == ELEM_PAINT_TOOL && i < HFB_COUNT(looks->land.textures)) {
            hfb_draw_image(hfb_ui_list(ui), looks->land.textures[i], (hfb_rect){0, 0, 96, 64},
                           (hfb_rect){cell.x + 5, cell.y + 5, 42, cell.h - 10}, HFB_WHITE);
        }
    }
}

static void adjust_brush(elem_editor *editor, hfb_ui *ui, hfb_rect *side)
{
    const elem_tool tool = editor->tool;
    if (tool == ELEM_SCULPT_TOOL || tool == ELEM_PAINT_TOOL || tool == ELEM_HILL_TOOL) {
        const uint32_t larger =
            hfb_ui_pressed(ui, "]") + (editor->focused ? hfb_ui_pressed(ui, "pad right") : 0);
        const uint32_t smaller =
            hfb_ui_pressed(ui, "[") + (editor->focused ? hfb_ui_pressed(ui, "pad left") : 0);
        editor->size += 0.05f * ((float)larger - (float)smaller);
        hfb_ui_slider(ui, hfb_cut_top(side, 38, 6), "Size", &editor->size);
    }
    if (tool == ELEM_SCULPT_TOOL) {
        hfb_ui_slider(ui, hfb_cut_top(side, 38, 6), "Strength", &editor->strength);
        hfb_ui_toggle(ui, hfb_cut_top(side, 38, 6), "Lower the ground", &editor->lowers);
    }
    if (tool == ELEM_FLY_TOOL &&
        hfb_ui_button(ui, hfb_cut_top(side, 38, 6),
                      &(hfb_button_desc){.label = "See the whole map", .size = 14})) {
        editor->flight = elem_overview(editor->stage->game);
    }
}

void elem_toolbox(elem_editor *editor, hfb_ui *ui, hfb_rect side)
{
    choose_tool(editor, ui, hfb_cut_top(&side, 3 * 50 + 12, 14));
    choose_option(editor, ui, &side);
    adjust_brush(editor, ui, &side);
    hfb_ui_choice(ui, hfb_cut_bottom(&side, 38, 6), "Test in", elem_rules.modes[editor->mode].title,
                  elem_rules.mode_count, &editor->mode);
    hfb_cut_top(&side, 4, 0);
    hfb_draw_paragraph(hfb_ui_list(ui), side, (hfb_text_style){.size = 14, .color = HFB_DIM},
                       tools[place_of(editor->tool)].help);
}
