// The bots that play Tower Defense.
#ifndef TD_BOT_BOTS_H
#define TD_BOT_BOTS_H

#include "hfb/play/bot.h"

// planner, novice, idle, only:TOWER and hoarder; then NULL.
extern const hfb_bot *const td_bots[];

#endif
