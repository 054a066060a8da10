// The end of a party game: its own table, with no scores or names to enter.
#include "hfb/shell/screens/screens_internal.h"

typedef struct results_screen {
    hfb_sitting *sitting;
} results_screen;

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    (void)on_top;
    hfb_sitting *sitting = ((results_screen *)screen)->sitting;
    hfb_match *match = sitting->match;
    const hfb_rect panel = hfb_centred(hfb_draw_canvas(hfb_ui_list(ui)), 1020, 610);
    hfb_ui_panel(ui, panel);
    hfb_rect area = hfb_rect_inset(panel, 32);
    const hfb_rect heading = hfb_cut_top(&area, 48, 22);
    const hfb_text_style style = {
        .size = 40, .color = match->game->color, .bold = true, .spacing = 4};
    hfb_draw_text(hfb_ui_list(ui), hfb_v2(heading.x, hfb_rect_centre(heading).y), style, "RESULTS");
    const hfb_rect row = hfb_cut_bottom(&area, 50, 20);
    if (match->game->view->report != NULL) {
        hfb_match_report(match, ui, area);
    }
    const bool shared = match->session != NULL;
    const hfb_button_desc again = {.label = shared ? "Back to the lobby" : "Rematch",
                                   .color = HFB_GREEN,
                                   .lit = true,
                                   .preferred = true};
    if (hfb_ui_button(ui, hfb_grid_cell(row, 3, 1, 10, 0), &again)) {
        (shared ? hfb_sitting_leave : hfb_sitting_restart)(sitting);
    }
    if (hfb_ui_button(ui, hfb_grid_cell(row, 3, 1, 10, 1),
                      &(hfb_button_desc){.label = "Watch replay"})) {
        hfb_sitting_watch(sitting);
    }
    if (hfb_ui_button(ui, hfb_grid_cell(row, 3, 1, 10, 2), &(hfb_button_desc){.label = "Leave"}) ||
        hfb_ui_back(ui)) {
        hfb_menus_pop_to(sitting->shell->menus, sitting->depth - shared);
    }
}

static const hfb_screen screen = {.title = "Results", .see_through = true, .frame = frame};

void hfb_show_results(hfb_sitting *sitting)
{
    const results_screen self = {sitting};
    hfb_menus_push(sitting->shell->menus, &screen, &self, sizeof self);
}
