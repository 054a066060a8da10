// Virtual pads in the real window. They must live in the game's own process, so the test program
// runs itself again as the arcade, with a thread that works them on the test's orders.
#ifndef TESTS_WINDOW_PADS_H
#define TESTS_WINDOW_PADS_H

#include "window/window.h"

// Call it first in main. It returns only in the test's own process.
void pads_serve_if_asked(int argc, char **argv);

// Opens the arcade with `count` pads plugged in, and no other arguments.
void pads_launch(window *game, int count);

// Buttons have SDL's names: "a", "start", "dpup", "leftshoulder". Pads count from 0.
void pads_tap(window *game, int pad, const char *button);
// Axes too: "leftx", "righttrigger". `value` is from -1 to 1.
void pads_tilt(window *game, int pad, const char *axis, float value);
void pads_unplug(window *game, int pad);

#endif
