// Tower Defense, as the arcade lists it.
#ifndef TD_VIEW_ENTRY_H
#define TD_VIEW_ENTRY_H

#include "hfb/shell/app.h"

extern const hfb_game td_game_entry;

#endif
