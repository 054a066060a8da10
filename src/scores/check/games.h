// The games whose replays this server ranks.
#ifndef SCORES_CHECK_GAMES_H
#define SCORES_CHECK_GAMES_H

#include "hfb/play/rules.h"

// Ends with NULL.
extern const hfb_rules *const ranked_games[];

#endif
