#ifndef GAMES_SLING_VIEW_ENTRY_H
#define GAMES_SLING_VIEW_ENTRY_H

#include "hfb/shell/app.h"

extern const hfb_game sling_game_entry;

#endif
