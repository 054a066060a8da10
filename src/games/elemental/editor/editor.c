#include "games/elemental/editor/editor_internal.h"

#include "games/elemental/rules/rules.h"
#include "hfb/base/memory.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

static void *create(void)
{
    elem_editor *editor = hfb_alloc(1, sizeof *editor);
    editor->tool = ELEM_SCULPT_TOOL;
    editor->options[ELEM_SCULPT_TOOL] = HFB_BRUSH_GAUSSIAN;
    editor->options[ELEM_PAINT_TOOL] = 2;
    editor->size = editor->strength = 0.5f;
    editor->mode = ELEM_TRAINING; // Its bots leave the ground alone.
    return editor;
}

static void free_stage(elem_stage *stage)
{
    if (stage == NULL) {
        return;
    }
    if (stage->view != NULL) {
        elem_view_contract.destroy(stage->view);
    }
    if (stage->game != NULL) {
        elem_rules.destroy(stage->game);
    }
    free(stage->unshaped.samples);
    free(stage);
}

static void destroy(void *self)
{
    elem_editor *editor = self;
    free_stage(editor->stage);
    hfb_buffer_free(&editor->paint);
    free(editor);
}

static elem_stage *make_stage(const hfb_draft *draft, hfb_error *error)
{
    elem_stage *stage = hfb_alloc(1, sizeof *stage);
    stage->root = draft->root;
    stage->source = (hfb_game_desc){&stage->setup, .content = draft->content, .map = draft->map};
    stage->game = elem_rules.create(&stage->source, error);
    hfb_view_desc view = draft->view;
    view.game = stage->game;
    view.source = &stage->source;
    stage->view = stage->game != NULL ? elem_view_contract.create(&view, error) : NULL;
    if (stage->view == NULL) {
        free_stage(stage);
        return NULL;
    }
    const hfb_terrain *terrain = &stage->game->terrain;
    stage->unshaped = *terrain;
    stage->unshaped.samples = hfb_duplicate(terrain->samples, (size_t)terrain->columns *
                                                                  terrain->rows * sizeof(uint16_t));
    return stage;
}

static bool load(void *self, const hfb_draft *draft, hfb_error *error)
{
    elem_editor *editor = self;
    elem_stage *stage = make_stage(draft, error);
    if (stage == NULL) {
        return false;
    }
    if (editor->stage == NULL ||
        editor->stage->game->content.size.x != stage->game->content.size.x) {
        editor->flight = elem_overview(stage->game);
    }
    free_stage(editor->stage);
    editor->stage = stage;
    editor->stroking = false;
    editor->hovered.kind = ELEM_TOOLS;
    hfb_buffer_free(&editor->paint);
    return true;
}

static void frame(void *self, hfb_desk *desk, hfb_ui *ui, hfb_rect area)
{
    elem_editor *editor = self;
    hfb_rect side = hfb_cut_right(&area, 356, 12);
    editor->viewport = area;
    editor->sky_viewport = (hfb_rect){0};
    const hfb_rect tabs = hfb_cut_top(&side, 38, 10);
    bool wants_form = editor->shows_form;
    for (uint32_t i = 0; i < 2; i++) {
        const hfb_button_desc tab = {.label = i == 0 ? "Tools" : "Details",
                                     .lit = i == editor->shows_form};
        wants_form = hfb_ui_button(ui, hfb_grid_cell(tabs, 2, 1, 6, i), &tab) ? i : wants_form;
    }
    elem_take_controls(editor, desk, ui);
    // The old side runs once more, so that a field that has just lost the focus is taken.
    if (editor->shows_form) {
        elem_form(editor, desk, ui, side);
    } else {
        elem_toolbox(editor, ui, side);
    }
    editor->shows_form = wants_form;
    elem_use_tool(editor, desk);
    elem_draw_overlay(editor, ui);
    hfb_desk_set_mode(desk, elem_rules.modes[editor->mode].id);
}

static void follow(void *self, const void *game)
{
    ((elem_editor *)self)->flight =
        elem_over_shoulder(&((const elem_game *)game)->state->players[0]);
}

const hfb_editor elem_editor_contract = {
    .extension = ".xml",
    .blank = elem_blank_level,
    .pictures = {[ELEM_HEIGHTS_PICTURE] = {"terrain", "heights", true},
                 [ELEM_PAINT_PICTURE] = {"terrain", "paint", false},
                 [ELEM_PLACES_PICTURE] = {"props", "places", false}},
    .create = create,
    .destroy = destroy,
    .load = load,
    .frame = frame,
    .draw = elem_draw_stage,
    .start = elem_start_level,
    .capture = elem_capture_level,
    .follow = follow,
};
