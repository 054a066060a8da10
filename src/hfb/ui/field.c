#include "hfb/ui/field.h"

#include <ctype.h>
#include <string.h>

#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

enum {
    KEY_COLUMNS = 11,
    KEY_ROWS = 4
};

static const char key_letters[] = "1234567890-qwertyuiop_asdfghjkl:/zxcvbnm,.!?";

typedef struct keyboard {
    hfb_menus *menus;
    hfb_field *field;
    bool capitals;
} keyboard;

static bool continues_character(char byte)
{
    return ((uint8_t)byte & 0xc0) == 0x80;
}

static void erase(hfb_field *field)
{
    size_t length = field->replacing ? 0 : strlen(field->text);
    while (length > 0 && continues_character(field->text[--length])) {
    }
    field->text[length] = '\0';
    field->replacing = false;
}

static void insert(hfb_field *field, const char *typed)
{
    if (field->replacing || field->text[0] == '\0') {
        typed += strspn(typed, " "); // Often left over from play.
    }
    if (typed[0] == '\0' || !hfb_text_is_printable(hfb_span_of_text(typed))) {
        return;
    }
    if (field->replacing) {
        erase(field);
    }
    hfb_text_append(field->text, sizeof field->text, "%s", typed);
    uint32_t characters = 0;
    for (char *byte = field->text; *byte != '\0' && field->max_characters > 0; byte++) {
        characters += !continues_character(*byte);
        if (characters > field->max_characters) {
            *byte = '\0';
            break;
        }
    }
}

static void take_typing(hfb_ui *ui, hfb_field *field)
{
    for (uint32_t i = hfb_ui_pressed(ui, "Backspace"); i > 0; i--) {
        erase(field);
    }
    insert(field, hfb_ui_input(ui)->typed);
}

static void draw_text(hfb_ui *ui, hfb_rect rect, const hfb_field *field, bool editing)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    const float middle = hfb_rect_centre(rect).y;
    const hfb_text_style dim = {.color = HFB_DIM};
    hfb_cut_left(&rect, hfb_draw_text(list, hfb_v2(rect.x + 14, middle), dim, field->label), 30);
    const hfb_text_style style = {.size = 16};
    const float width = hfb_text_width(list, style, field->text);
    // The end stays in view while it is typed, and otherwise the start.
    const float x = rect.x + (editing ? fminf(rect.w - 16 - width, 2) : 2);
    hfb_draw_save(list);
    hfb_draw_clip(list, rect);
    if (editing && field->replacing && width > 0) {
        hfb_draw_box(list, (hfb_rect){x - 2, middle - 11, width + 4, 22}, 2,
                     (hfb_style){.fill = hfb_fade(HFB_CYAN, 0.3f)});
    } else if (editing) {
        hfb_draw_line(list, hfb_v2(x + width + 2, middle - 9), hfb_v2(x + width + 2, middle + 9),
                      (hfb_style){.color = HFB_CYAN, .width = 1.5f});
    }
    if (width == 0 && field->placeholder != NULL) {
        hfb_draw_text(list, hfb_v2(x + 8, middle),
                      (hfb_text_style){.color = hfb_fade(HFB_DIM, 0.6f)}, field->placeholder);
    }
    hfb_draw_text(list, hfb_v2(x, middle), style, field->text);
    hfb_draw_restore(list);
}

static void letter_keys(keyboard *self, hfb_ui *ui, hfb_rect area)
{
    for (uint32_t i = 0; i < KEY_COLUMNS * KEY_ROWS; i++) {
        const char letter[] = {(char)(self->capitals ? toupper(key_letters[i]) : key_letters[i]),
                               0};
        const hfb_button_desc key = {
            .label = letter, .id = "key", .index = (int)i, .preferred = key_letters[i] == 'g'};
        if (hfb_ui_button(ui, hfb_grid_cell(area, KEY_COLUMNS, KEY_ROWS, 6, i), &key)) {
            insert(self->field, letter);
        }
    }
}

static void keyboard_frame(void *screen, hfb_ui *ui, bool on_top)
{
    keyboard *self = screen;
    const hfb_rect panel = hfb_centred(hfb_draw_canvas(hfb_ui_list(ui)), 660, 380);
    hfb_ui_panel(ui, panel);
    hfb_rect area = hfb_rect_inset(panel, 20);
    take_typing(ui, self->field);
    draw_text(ui, hfb_cut_top(&area, 44, 14), self->field, on_top);
    const hfb_rect row = hfb_cut_bottom(&area, 48, 10);
    letter_keys(self, ui, area);
    const hfb_button_desc capitals = {.label = "Capitals", .lit = self->capitals};
    self->capitals ^= hfb_ui_button(ui, hfb_grid_cell(row, 4, 1, 6, 0), &capitals);
    if (hfb_ui_button(ui, hfb_grid_cell(row, 4, 1, 6, 1), &(hfb_button_desc){.label = "Space"})) {
        insert(self->field, " ");
    }
    const bool pad = hfb_ui_input(ui)->last_used == HFB_PAD;
    const hfb_button_desc rub_out = {.label = "Erase", .detail = pad ? "X" : NULL};
    if (hfb_ui_button(ui, hfb_grid_cell(row, 4, 1, 6, 2), &rub_out) ||
        hfb_ui_pressed(ui, "pad x") > 0) {
        erase(self->field);
    }
    const hfb_button_desc done = {
        .label = "Done", .detail = pad ? "B" : NULL, .color = HFB_GREEN, .lit = true};
    if (hfb_ui_button(ui, hfb_grid_cell(row, 4, 1, 6, 3), &done) || hfb_ui_back(ui)) {
        hfb_menus_pop(self->menus);
    }
}

static const hfb_screen keyboard_screen = {.see_through = true, .frame = keyboard_frame};

bool hfb_ui_field(hfb_ui *ui, hfb_menus *menus, hfb_rect rect, hfb_field *field)
{
    const hfb_widget_desc desc = {.id = field->label, .rect = rect, .preferred = field->preferred};
    const uint64_t focus_before = hfb_ui_saved_focus(ui);
    const hfb_widget widget = hfb_ui_card(ui, &desc, 0, false);
    field->editing = hfb_ui_is_deaf(ui) ? field->editing : widget.focused;
    if (widget.focused) {
        take_typing(ui, field);
    }
    draw_text(ui, rect, field, widget.focused);
    const hfb_device_kind device = hfb_ui_input(ui)->last_used;
    // The first click only takes the focus, for someone who is about to type.
    if (widget.clicked && device != HFB_KEYBOARD && focus_before == hfb_ui_saved_focus(ui)) {
        const keyboard opened = {.menus = menus, .field = field};
        hfb_menus_push(menus, &keyboard_screen, &opened, sizeof opened);
    }
    return widget.clicked && device == HFB_KEYBOARD;
}

bool hfb_ui_entry(hfb_ui *ui, hfb_menus *menus, hfb_rect rect, hfb_entry *entry, const char *value)
{
    hfb_field *field = &entry->field;
    if (strncmp(entry->known, value, sizeof entry->known - 1) != 0) {
        hfb_text_copy(entry->known, sizeof entry->known, value);
        hfb_text_copy(field->text, sizeof field->text, value);
    }
    const bool entered = hfb_ui_field(ui, menus, rect, field);
    const bool finished = entered || !field->editing;
    field->replacing |= finished;
    if (!finished || strcmp(field->text, entry->known) == 0) {
        return false;
    }
    hfb_text_copy(entry->known, sizeof entry->known, field->text);
    return true;
}
