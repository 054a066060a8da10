// Runs of the shipped games, and their replay files.
#ifndef TESTS_PLAY_RUNS_H
#define TESTS_PLAY_RUNS_H

#include "hfb/play/crew.h"
#include "support/test.h"

// A seekable run on the game's first map.
hfb_run *runs_start(const hfb_rules *rules, uint32_t mode, uint64_t seed);
// The default bot, if there are `bots`, plays until `tick` or the end of the game.
void runs_play(hfb_run *run, const hfb_bot *const *bots, uint32_t tick);

// The replay's file. The caller frees it.
hfb_buffer runs_encode(const hfb_replay *replay);
// A seekable run at the start of the file, which errors call "r.hfbr". NULL on failure.
hfb_run *runs_open(const hfb_rules *rules, hfb_span file, hfb_error *error);
// The same, for the file that `run` would be saved as.
hfb_run *runs_reopen(hfb_run *run);
// Whether the file opens and plays to its end.
bool runs_verify(const hfb_rules *rules, hfb_span file, hfb_error *error);

uint64_t runs_hash(const hfb_run *run);
hfb_span runs_state(const hfb_run *run);

#endif
