// Droids' line in a table of games.
#ifndef GAMES_DROIDS_VIEW_ENTRY_H
#define GAMES_DROIDS_VIEW_ENTRY_H

#include "hfb/shell/app.h"

extern const hfb_game droids_game_entry;

#endif
