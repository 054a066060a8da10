// Games of 4DTris for tests.
#ifndef TESTS_4DTRIS_WELLS_H
#define TESTS_4DTRIS_WELLS_H

#include "games/4dtris/rules/game.h"
#include "hfb/play/run.h"
#include "support/test.h"

// `map` is a shipped map's name or a file's path. NULL on failure.
hfb_run *wells_open(const char *map, const char *mode, uint64_t seed, hfb_error *error);
hfb_run *wells_start(const char *map, const char *mode, uint64_t seed);
// A bot's game, to its end or for at most `ticks`.
hfb_run *wells_play(const char *map, const char *mode, const char *bot, uint64_t seed,
                    uint32_t ticks);

#endif
