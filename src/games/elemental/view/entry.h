// EleMental's line in an arcade's table of games.
#ifndef ELEM_VIEW_ENTRY_H
#define ELEM_VIEW_ENTRY_H

#include "hfb/shell/app.h"

extern const hfb_game elem_game_entry;

#endif
