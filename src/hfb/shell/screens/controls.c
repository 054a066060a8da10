// Rebinding a game's actions.
#include "hfb/base/memory.h"
#include "hfb/shell/screens/screens_internal.h"

enum {
    PAGE_SIZE = 12
};

static const float wait_seconds = 5;
static const float slot_width = 170;

// Waits for the control to bind.
typedef struct capture {
    hfb_shell *shell;
    const hfb_game *game;
    uint32_t action;
    hfb_slot slot;
    float seconds_left;
} capture;

static hfb_bindings *bindings_of(hfb_shell *shell, const hfb_game *game)
{
    return &hfb_profile_game(&shell->profile, game)->settings.bindings;
}

static bool belongs_to_shell(hfb_control control)
{
    const char *const reserved[] = {"Escape", "F11", "pad start"};
    for (size_t i = 0; i < HFB_COUNT(reserved); i++) {
        if (control == hfb_control_find(reserved[i])) {
            return true;
        }
    }
    return false;
}

// Returns whether the wait is over.
static bool take_press(const capture *self, hfb_press press)
{
    const bool fits = (hfb_control_kind(press.control) == HFB_PAD) == (self->slot == HFB_SLOT_PAD);
    if (press.repeat || belongs_to_shell(press.control) || !fits) {
        return !press.repeat;
    }
    hfb_bindings_set(bindings_of(self->shell, self->game), self->action, self->slot, press.control);
    hfb_profile_save_game_settings(&self->shell->profile, self->game);
    return true;
}

static void capture_frame(void *screen, hfb_ui *ui, bool on_top)
{
    (void)on_top;
    capture *self = screen;
    hfb_draw_list *list = hfb_ui_list(ui);
    const hfb_rect panel = hfb_centred(hfb_draw_canvas(list), 560, 150);
    const hfb_vec2 centre = hfb_rect_centre(panel);
    const bool pad = self->slot == HFB_SLOT_PAD;
    hfb_ui_panel(ui, panel);
    hfb_draw_text(list, hfb_v2(centre.x, centre.y - 32),
                  (hfb_text_style){.size = 22, .bold = true, .align = HFB_CENTRE},
                  self->game->view->actions[self->action].label);
    hfb_draw_text(list, hfb_v2(centre.x, centre.y + 4),
                  (hfb_text_style){.color = HFB_DIM, .align = HFB_CENTRE},
                  pad ? "Press a button or move a stick. Start or Escape cancels."
                      : "Press a key or a mouse button. Escape cancels.");
    hfb_ui_meter(ui, (hfb_rect){panel.x + 40, centre.y + 40, panel.w - 80, 4},
                 self->seconds_left / wait_seconds, HFB_CYAN);
    hfb_shell_keep_drawing(self->shell);
    self->seconds_left -= hfb_ui_seconds(ui);
    const hfb_input *input = hfb_ui_input(ui);
    bool over = self->seconds_left <= 0;
    for (uint32_t i = 0; i < input->press_count && !over; i++) {
        over = take_press(self, input->presses[i]);
    }
    if (over) {
        hfb_menus_pop(self->shell->menus);
    }
}

static const hfb_screen capture_screen = {
    .title = "Press a control", .see_through = true, .frame = capture_frame};

static void action_row(hfb_shell *shell, const hfb_game *game, hfb_rect row, uint32_t action)
{
    hfb_ui *ui = shell->ui;
    const hfb_bindings *bindings = bindings_of(shell, game);
    const hfb_rect slots = hfb_cut_right(&row, HFB_SLOT_COUNT * slot_width, 0);
    hfb_draw_text(hfb_ui_list(ui), hfb_v2(row.x, hfb_rect_centre(row).y),
                  (hfb_text_style){.max_width = row.w - 10}, bindings->actions[action].label);
    for (hfb_slot slot = 0; slot < HFB_SLOT_COUNT; slot++) {
        const hfb_control control = bindings->controls[action][slot];
        char label[HFB_CONTROL_NAME_SIZE];
        const hfb_button_desc button = {
            .label = control != 0 ? hfb_control_label(control, label) : "-",
            .id = "binding",
            .index = (int)(action % PAGE_SIZE * HFB_SLOT_COUNT + slot),
            .size = 14,
        };
        if (hfb_ui_button(ui, hfb_grid_cell(slots, HFB_SLOT_COUNT, 1, 6, slot), &button)) {
            const capture self = {shell, game, action, slot, wait_seconds};
            hfb_menus_push(shell->menus, &capture_screen, &self, sizeof self);
        }
    }
}

void hfb_controls_tab_frame(hfb_controls_tab *tab, hfb_shell *shell, const hfb_game *game,
                            const hfb_page *page)
{
    hfb_ui *ui = shell->ui;
    const hfb_view *view = game->view;
    hfb_rect body = page->body;
    hfb_rect footer = page->footer;
    body.w = fminf(body.w, 840);
    hfb_rect heading = hfb_cut_top(&body, 16, 6);
    const hfb_rect slots = hfb_cut_right(&heading, HFB_SLOT_COUNT * slot_width, 0);
    const char *const names[HFB_SLOT_COUNT] = {"Key", "Other key", "Pad"};
    for (hfb_slot slot = 0; slot < HFB_SLOT_COUNT; slot++) {
        const hfb_rect cell = hfb_grid_cell(slots, HFB_SLOT_COUNT, 1, 6, slot);
        hfb_ui_caption(ui, hfb_v2(cell.x + 4, hfb_rect_centre(cell).y), names[slot]);
    }
    const hfb_button_desc reset = {.label = "Restore defaults", .size = 15};
    if (hfb_ui_button(ui, hfb_cut_right(&footer, 190, 24), &reset)) {
        *bindings_of(shell, game) = hfb_bindings_default(view->actions, view->action_count);
        hfb_profile_save_game_settings(&shell->profile, game);
    }
    const uint32_t first =
        hfb_ui_pager(ui, hfb_cut_right(&footer, 260, 0), view->action_count, PAGE_SIZE, &tab->page);
    for (uint32_t i = 0; i < PAGE_SIZE && first + i < view->action_count; i++) {
        action_row(shell, game, hfb_grid_cell(body, 1, PAGE_SIZE, 5, i), first + i);
    }
}
