#include "window/td_moves.h"

// A busy machine can stall the clock, which opens the pause menu as a closed lid would.
static bool keep_sending_waves(window *game, const void *context)
{
    (void)context;
    window_key(game, window_has_title(game, "Paused") ? "Escape" : "space");
    return window_has_title(game, "Game over");
}

void td_lose_quickly(window *game)
{
    window_click(game, 1243, 31); // 16x.
    window_wait(game, "the game to be lost", keep_sending_waves, NULL);
}
