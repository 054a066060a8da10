// Moves in Tower Defense that several window tests make.
#ifndef TESTS_WINDOW_TD_MOVES_H
#define TESTS_WINDOW_TD_MOVES_H

#include "window/window.h"

// Sends waves at top speed until the game-over screen shows.
void td_lose_quickly(window *game);

#endif
