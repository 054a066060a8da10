// The standard widgets. Those that edit a value return whether it changed. A label is also an id.
#ifndef HFB_UI_WIDGETS_H
#define HFB_UI_WIDGETS_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/draw/text.h"
#include "hfb/ui/ui.h"

typedef struct hfb_button_desc {
    const char *label;
    const char *detail; // A smaller second line. Optional.
    const char *id;     // Default: the label.
    int index;
    hfb_color color; // Default: plain text with the selection colour when active.
    float size;      // Of the label. Default 16.
    bool lit;        // Filled with its colour: the main action, or the chosen one of a set.
    bool disabled;
    bool preferred;
} hfb_button_desc;

void hfb_ui_panel(hfb_ui *ui, hfb_rect rect);
// Small spaced capitals that head a group. `at` is as for hfb_draw_text. Returns their width.
float hfb_ui_caption(hfb_ui *ui, hfb_vec2 at, const char *text);
// A control's label drawn as a key cap, then what it does. Returns the width used.
float hfb_ui_hint(hfb_ui *ui, hfb_vec2 at, const char *control, const char *text);
// The frame of whatever teaches a game, and a line in one. `control` may be NULL.
void hfb_ui_lesson_frame(hfb_ui *ui, hfb_rect rect);
void hfb_ui_lesson(hfb_ui *ui, hfb_vec2 centre, const char *control, const char *text);
// A caption over a large value, for a bar 56 high.
void hfb_ui_readout(hfb_ui *ui, hfb_rect rect, const char *caption, hfb_color color,
                    const char *value);
// A bar filled to `fraction`.
void hfb_ui_meter(hfb_ui *ui, hfb_rect rect, float fraction, hfb_color color);

// A button's frame with nothing in it, for the caller to fill.
hfb_widget hfb_ui_card(hfb_ui *ui, const hfb_widget_desc *desc, hfb_color color, bool lit);
bool hfb_ui_button(hfb_ui *ui, hfb_rect rect, const hfb_button_desc *desc);
// Three bars, for opening a menu.
bool hfb_ui_menu_button(hfb_ui *ui, hfb_rect rect);
bool hfb_ui_toggle(hfb_ui *ui, hfb_rect rect, const char *label, bool *value);
// `value` is from 0 to 1.
bool hfb_ui_slider(hfb_ui *ui, hfb_rect rect, const char *label, float *value);
// Steps through `count` choices, wrapping round; `shown` is the current one's text.
bool hfb_ui_choice(hfb_ui *ui, hfb_rect rect, const char *label, const char *shown, uint32_t count,
                   uint32_t *value);
// "Page 2 of 3" between two arrows, which the wheel, Page Up and Down and the shoulder buttons also
// work. Draws nothing if one page holds all. Returns the index of the page's first item.
uint32_t hfb_ui_pager(hfb_ui *ui, hfb_rect rect, uint32_t items, uint32_t page_size,
                      uint32_t *page);
// A small arrowhead that points along `angle`.
void hfb_ui_chevron(hfb_ui *ui, hfb_vec2 at, float angle, hfb_color color);
// `earned` bright stars out of three, the first centred on `at`.
void hfb_ui_stars(hfb_ui *ui, hfb_vec2 at, float radius, uint32_t earned);

#endif
