#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/shell/screens/desk_internal.h"

static const struct {
    hfb_desk_order order;
    const char *label;
    const char *keys;
    const char *key;
    bool with_control;
} buttons[] = {
    {HFB_DESK_ASK_BOT, "Ask the bot", "F6", "F6", false},
    {HFB_DESK_TEST, "Test", "F5", NULL, false},
    {HFB_DESK_SAVE, "Save", "Ctrl+S", "S", true},
    {HFB_DESK_REDO, "Redo", "Ctrl+Y", "Y", true},
    {HFB_DESK_UNDO, "Undo", "Ctrl+Z", "Z", true},
};

// A quick tap is over within the frame, and shows only among its presses.
static bool is_down(const hfb_ui *ui, const char *key)
{
    return hfb_ui_input(ui)->held[0][hfb_control_find(key)] > 0 || hfb_ui_pressed(ui, key) > 0;
}

// Shortcuts go by the letter on the key, whatever the layout.
static bool shortcut_pressed(const hfb_ui *ui, const char *key, bool with_control)
{
    const hfb_input *input = hfb_ui_input(ui);
    const bool control = is_down(ui, "Left Ctrl") || is_down(ui, "Right Ctrl");
    for (uint32_t i = 0; i < input->press_count && control == with_control; i++) {
        char label[HFB_CONTROL_NAME_SIZE];
        if (input->presses[i].device == 0 &&
            hfb_text_matches(hfb_control_label(input->presses[i].control, label), key)) {
            return true;
        }
    }
    return false;
}

bool hfb_desk_swap_pressed(const hfb_ui *ui)
{
    const hfb_input *input = hfb_ui_input(ui);
    for (const hfb_press *press = input->presses; press < input->presses + input->press_count;
         press++) {
        if (!press->repeat && (press->control == hfb_control_find("F5") ||
                               press->control == hfb_control_find("pad back"))) {
            return true;
        }
    }
    return false;
}

static bool is_possible(const hfb_desk *desk, hfb_desk_order order)
{
    if (order == HFB_DESK_UNDO || order == HFB_DESK_REDO) {
        return hfb_document_can_step(&desk->document, order == HFB_DESK_UNDO ? -1 : 1);
    }
    return order != HFB_DESK_ASK_BOT || desk->game->bots != NULL;
}

hfb_desk_order hfb_desk_bars(const hfb_desk *desk, hfb_ui *ui, hfb_rect *area)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    const bool unsaved = hfb_document_unsaved(&desk->document);
    hfb_rect bar = hfb_cut_top(area, 48, 10);
    hfb_desk_order order = HFB_DESK_NOTHING;
    if (hfb_ui_button(ui, hfb_cut_left(&bar, 90, 16), &(hfb_button_desc){.label = "Back"})) {
        order = HFB_DESK_LEAVE;
    }
    // A party game's bots play each other, so asking one says nothing of the map.
    for (size_t i = desk->game->party; i < HFB_COUNT(buttons); i++) {
        const bool is_save = buttons[i].order == HFB_DESK_SAVE;
        const hfb_button_desc button = {
            .label = buttons[i].label,
            .detail = buttons[i].keys,
            .color = is_save ? HFB_GREEN : 0,
            .size = 15,
            .lit = is_save && unsaved,
            .disabled = !is_possible(desk, buttons[i].order),
        };
        if (hfb_ui_button(ui, hfb_cut_right(&bar, 116, 6), &button) ||
            (buttons[i].key != NULL ? shortcut_pressed(ui, buttons[i].key, buttons[i].with_control)
                                    : hfb_desk_swap_pressed(ui))) {
            order = buttons[i].order;
            hfb_ui_focus(ui, button.label, 0); // Even for a shortcut, so that a field lets go.
        }
    }
    const hfb_text_style name = {.size = 19, .bold = true, .max_width = bar.w - 12};
    const hfb_path folder = hfb_path_folder(desk->document.path.text);
    hfb_draw_textf(list, hfb_v2(bar.x, bar.y + 14), name, "%s%s",
                   hfb_path_name(desk->document.path.text), unsaved ? " · unsaved" : "");
    hfb_draw_text(list, hfb_v2(bar.x, bar.y + 37),
                  (hfb_text_style){.size = 12, .color = HFB_DIM, .max_width = bar.w - 12},
                  folder.text);

    const hfb_rect line = hfb_cut_bottom(area, 24, 8);
    hfb_draw_text(list, hfb_v2(line.x, hfb_rect_centre(line).y),
                  (hfb_text_style){.color = desk->status_color, .max_width = line.w}, desk->status);
    return order;
}
