// Recorded games, which must play out the same on every compiler and machine. After a change to a
// game's rules that is meant to alter them, record them again by running its test with
// HFB_RECORD=1.
#ifndef TESTS_SUPPORT_GOLDEN_H
#define TESTS_SUPPORT_GOLDEN_H

#include "hfb/play/run.h"
#include "support/test.h"

// Whether a test should play its games afresh, to replace the files.
bool test_recording(void);

// Plays tests/GAME/golden/MAP-BOT.hfbr to its end, and returns the outcome. A `fresh` run, if there
// is one, is first saved as that file and destroyed.
hfb_outcome test_golden(const hfb_rules *rules, const char *map, const char *bot, hfb_run *fresh);

#endif
