#ifndef GAMES_SLING_BOT_BOTS_H
#define GAMES_SLING_BOT_BOTS_H

#include "hfb/play/bot.h"

// Ends with NULL.
extern const hfb_bot *const sling_bots[];

#endif
