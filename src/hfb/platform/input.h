// The state of the keyboard, the mouse and the pads over one frame, as plain data.
#ifndef HFB_PLATFORM_INPUT_H
#define HFB_PLATFORM_INPUT_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/vec.h"

enum {
    HFB_MAX_PADS = 4,
    HFB_DEVICE_COUNT = 1 + HFB_MAX_PADS, // Device 0 is the keyboard with the mouse.
    HFB_MAX_PRESSES = 64,
    HFB_CONTROL_COUNT = 640,
    HFB_CONTROL_NAME_SIZE = 32,
};

// A key (by its place, whatever the layout), a mouse button, a turn of the wheel, a pad button, or
// one direction of a stick. 0 is none.
typedef uint16_t hfb_control;

typedef enum hfb_device_kind {
    HFB_MOUSE,
    HFB_KEYBOARD,
    HFB_PAD,
} hfb_device_kind;

typedef struct hfb_press {
    hfb_control control;
    uint8_t device;
    bool repeat; // From holding it down.
} hfb_press;

// A zeroed one has no input.
typedef struct hfb_input {
    float held[HFB_DEVICE_COUNT][HFB_CONTROL_COUNT]; // From 0 to 1, past any dead zone.
    hfb_press presses[HFB_MAX_PRESSES];              // In order. A tap within one frame is here.
    uint32_t press_count;
    bool connected[HFB_DEVICE_COUNT];
    hfb_device_kind last_used;
    hfb_vec2 pointer; // In canvas units. A poll ends at a click, so this is where the click was.
    hfb_vec2 pointer_motion;
    char typed[64]; // UTF-8, or what was pasted.
    bool focused;
    bool interrupted; // Focus was lost or a pad was unplugged.
    bool any_event;   // Something happened that may change the picture.
    bool quit;        // The window was closed, or the program was asked to end.
} hfb_input;

// Controls by the names that settings store: SDL's for keys ("Space", "Left Shift", "Q"), "mouse
// left|middle|right", "wheel up|down", "pad
// a|b|x|y|back|start|lb|rb|lt|rt|ls|rs|up|down|left|right" and "pad lstick|rstick
// up|down|left|right". An unknown name gives 0.
hfb_control hfb_control_find(const char *name);
const char *hfb_control_name(hfb_control control, char out[HFB_CONTROL_NAME_SIZE]);
// Short, and as it is printed on the player's own keyboard or pad: "Esc", "A", "LB".
const char *hfb_control_label(hfb_control control, char out[HFB_CONTROL_NAME_SIZE]);
hfb_device_kind hfb_control_kind(hfb_control control);

#endif
