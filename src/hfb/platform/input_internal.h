// How controls are numbered. Keys come first, as SDL's scancodes.
#ifndef HFB_PLATFORM_INPUT_INTERNAL_H
#define HFB_PLATFORM_INPUT_INTERNAL_H

#include <SDL.h>

#include "hfb/platform/input.h"

enum {
    HFB_FIRST_MOUSE_BUTTON = SDL_NUM_SCANCODES, // Left, middle, right.
    HFB_WHEEL_UP = HFB_FIRST_MOUSE_BUTTON + 3,
    HFB_WHEEL_DOWN,
    HFB_FIRST_PAD_BUTTON, // In SDL's order, as far as the cross.
    HFB_FIRST_STICK = HFB_FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, // Two an axis.
    HFB_FIRST_TRIGGER = HFB_FIRST_STICK + 2 * SDL_CONTROLLER_AXIS_TRIGGERLEFT,
    HFB_CONTROLS_END = HFB_FIRST_TRIGGER + 2,
};

#endif
