// Turns SDL's events into one hfb_input a poll.
#ifndef HFB_PLATFORM_PUMP_INTERNAL_H
#define HFB_PLATFORM_PUMP_INTERNAL_H

#include <SDL.h>

#include "hfb/platform/input.h"

// The control that a device last pressed, for as long as it is held.
typedef struct hfb_repeater {
    hfb_control control;
    double due;
} hfb_repeater;

// A zeroed one is ready. It looks for pads when it first runs, since that takes a while.
typedef struct hfb_pump {
    hfb_input input;  // With its pointer motion in points, and its pointer not set.
    hfb_vec2 pointer; // In points.
    bool started;
    bool has_pads;
    SDL_GameController *pads[HFB_MAX_PADS];
    bool down[HFB_DEVICE_COUNT][HFB_CONTROL_COUNT]; // Far enough to have been pressed.
    hfb_repeater repeaters[HFB_DEVICE_COUNT];
} hfb_pump;

void hfb_pump_run(hfb_pump *pump, double seconds);
void hfb_pump_stop(hfb_pump *pump);

#endif
