// The arcade's table of games.
#ifndef ARCADE_GAMES_H
#define ARCADE_GAMES_H

#include "hfb/shell/app.h"

extern const hfb_game *const arcade_games[];
extern const uint32_t arcade_game_count;

#endif
