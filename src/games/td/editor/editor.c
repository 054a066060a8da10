#include "games/td/editor/editor.h"

#include "games/td/editor/editor_internal.h"
#include "hfb/base/memory.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

static const char blank[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"24\" "
    "height=\"14\" tilewidth=\"40\" tileheight=\"40\" infinite=\"0\" backgroundcolor=\"#070a14\" "
    "nextlayerid=\"1\" nextobjectid=\"1\">\n"
    " <properties>\n"
    "  <property name=\"difficulty\" value=\"beginner\"/>\n"
    " </properties>\n"
    "</map>\n";

static const struct {
    const char *label;
    void (*frame)(td_editor *editor, hfb_desk *desk, hfb_ui *ui, hfb_rect area, hfb_rect side);
} tabs[TD_TAB_COUNT] = {
    [TD_TAB_GROUND] = {"Ground", td_ground_tab},
    [TD_TAB_WAVES] = {"Waves", td_waves_tab},
    [TD_TAB_DETAILS] = {"Details", td_details_tab},
};

static void *create(void)
{
    td_editor *editor = hfb_alloc(1, sizeof *editor);
    editor->camera.zoom = 1;
    editor->held.figure = TD_NO_FIGURE;
    return editor;
}

static void destroy(void *self)
{
    td_editor *editor = self;
    td_sketch_free(&editor->sketch);
    free(editor->stroke);
    free(editor);
}

static bool load(void *self, const hfb_draft *draft, hfb_error *error)
{
    td_editor *editor = self;
    td_sketch sketch = {0};
    if (!td_sketch_load(&sketch, draft, error)) {
        td_sketch_free(&sketch);
        return false;
    }
    td_sketch_free(&editor->sketch);
    editor->sketch = sketch;
    editor->cursor.x = HFB_MIN(editor->cursor.x, sketch.map.width - 1);
    editor->cursor.y = HFB_MIN(editor->cursor.y, sketch.map.height - 1);
    editor->held.figure = TD_NO_FIGURE;
    free(editor->stroke);
    editor->stroke = NULL;
    return true;
}

static void frame(void *self, hfb_desk *desk, hfb_ui *ui, hfb_rect area)
{
    td_editor *editor = self;
    hfb_rect side = hfb_cut_right(&area, 272, 14);
    const hfb_rect row = hfb_cut_top(&side, 40, 12);
    td_editor_tab wanted = editor->tab;
    for (td_editor_tab i = 0; i < TD_TAB_COUNT; i++) {
        const hfb_button_desc button = {
            .label = tabs[i].label, .size = 15, .lit = i == editor->tab};
        wanted = hfb_ui_button(ui, hfb_grid_cell(row, TD_TAB_COUNT, 1, 6, i), &button) ? i : wanted;
    }
    // The old tab runs once more, so that a field that has just lost the focus is taken.
    tabs[editor->tab].frame(editor, desk, ui, area, side);
    editor->tab = wanted;
}

const hfb_editor td_editor_contract = {
    .extension = ".tmx",
    .blank = blank,
    .create = create,
    .destroy = destroy,
    .load = load,
    .frame = frame,
};
