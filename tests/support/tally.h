// The smallest game for several players: each command adds its first argument to its player's sum.
// A negative one is refused.
#ifndef TESTS_SUPPORT_TALLY_H
#define TESTS_SUPPORT_TALLY_H

#include "hfb/play/bot.h"
#include "hfb/play/run.h"

typedef struct tally {
    uint32_t ticks;
    uint32_t sums[HFB_MAX_PLAYERS];
} tally;

enum {
    TALLY_BOT_ADDS = 1000 // In each tick.
};

extern const hfb_rules tally_rules;
extern const hfb_bot *const tally_bots[];

// A new run with that many seats. NULL on failure.
hfb_run *tally_start(uint32_t players, hfb_error *error);

#endif
