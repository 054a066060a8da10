// The computer players.
#ifndef ELEM_BOT_BOTS_H
#define ELEM_BOT_BOTS_H

#include "hfb/play/bot.h"

// From the best to the weakest, then NULL. Given an element's name as its argument, a bot attacks
// with that alone, which is how the elements' balance is measured.
extern const hfb_bot *const elem_bots[];

#endif
