// Droids' bots.
#ifndef GAMES_DROIDS_BOT_BOTS_H
#define GAMES_DROIDS_BOT_BOTS_H

#include "hfb/play/bot.h"

// Ends with NULL.
extern const hfb_bot *const droids_bots[];

#endif
