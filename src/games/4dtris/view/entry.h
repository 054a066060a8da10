// 4DTris's line in an arcade's table of games.
#ifndef TETRA_VIEW_ENTRY_H
#define TETRA_VIEW_ENTRY_H

#include "hfb/shell/app.h"

extern const hfb_game tetra_game_entry;

#endif
