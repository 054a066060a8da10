// The core of the immediate-mode interface: which widget has the pointer and which the focus.
// Arrows, the d-pad and the left stick move the focus to the nearest widget that way; Enter or A
// presses it; Escape or B goes back. Widgets are known by a string id that is unique on the screen.
#ifndef HFB_UI_UI_H
#define HFB_UI_UI_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/draw/list.h"
#include "hfb/platform/audio.h"
#include "hfb/platform/input.h"

typedef struct hfb_ui hfb_ui;

typedef enum hfb_ui_mode {
    HFB_UI_FULL,    // Pointer and focus.
    HFB_UI_POINTER, // No focus: keys and pads are the game's.
} hfb_ui_mode;

typedef struct hfb_widget_desc {
    const char *id;
    int index; // Tells apart widgets that share an id.
    hfb_rect rect;
    bool disabled;  // It can be pointed at and focused, but not pressed.
    bool preferred; // Takes the focus when nothing has it.
    bool adjusts;   // Left and right adjust it, in place of moving the focus.
} hfb_widget_desc;

typedef struct hfb_widget {
    bool active;  // Pointed at or focused, whichever the player is using.
    bool focused; // It would take typed text.
    bool held;    // The mouse button went down on it and is still down.
    bool clicked; // By any device.
    int step;     // -1 or 1 when an adjusting widget is adjusted.
    float glow;   // Eases toward 1 while it is active.
    float press;  // Jumps to 1 when it is pressed, and eases away.
} hfb_widget;

typedef enum hfb_ui_sound {
    HFB_UI_MOVE,
    HFB_UI_PRESS,
    HFB_UI_BACK,
    HFB_UI_REFUSE,
    HFB_UI_SOUND_COUNT,
} hfb_ui_sound;

// `audio` may be NULL.
hfb_ui *hfb_ui_create(hfb_audio *audio);
// Accepts NULL.
void hfb_ui_destroy(hfb_ui *ui);

// Widgets go between these two, and draw into `list`. `seconds` have passed since the last frame.
// A NULL input is idle.
void hfb_ui_begin(hfb_ui *ui, hfb_draw_list *list, const hfb_input *input, float seconds);
void hfb_ui_end(hfb_ui *ui);

hfb_draw_list *hfb_ui_list(const hfb_ui *ui);
const hfb_input *hfb_ui_input(const hfb_ui *ui);
float hfb_ui_seconds(const hfb_ui *ui);

// Holds for the widgets that follow in this frame. Each frame starts in HFB_UI_FULL.
void hfb_ui_set_mode(hfb_ui *ui, hfb_ui_mode mode);
// While deaf, widgets are drawn but do nothing, and hfb_ui_input is idle. Returns the old setting.
bool hfb_ui_set_deaf(hfb_ui *ui, bool deaf);
bool hfb_ui_is_deaf(const hfb_ui *ui);
void hfb_ui_play(hfb_ui *ui, hfb_ui_sound sound);

// The behaviour of a widget, for callers that draw their own.
hfb_widget hfb_ui_widget(hfb_ui *ui, const hfb_widget_desc *desc);
// NULL leaves the focus to the preferred widget.
void hfb_ui_focus(hfb_ui *ui, const char *id, int index);
// The focus as a number, to put back later; 0 is none.
uint64_t hfb_ui_saved_focus(const hfb_ui *ui);
void hfb_ui_restore_focus(hfb_ui *ui, uint64_t focus);
// True once for each press of Escape or B; the first caller in a frame takes it.
bool hfb_ui_back(hfb_ui *ui);
// How many times the control with this name was pressed in this frame, repeats included.
uint32_t hfb_ui_pressed(const hfb_ui *ui, const char *control);
// Whether the pointer is on a widget, so that a click is not also meant for what lies beneath.
bool hfb_ui_has_pointer(const hfb_ui *ui);

// A value that follows `target` smoothly, for numbers that count up and panels that slide.
double hfb_ui_ease(hfb_ui *ui, const char *id, double target);

#endif
