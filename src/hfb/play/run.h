// A game and the record of how it got there. Live play, bots, replays, saves, seeking and rewinding
// are all this one object: it stands somewhere in its record, and records more when at the end.
#ifndef HFB_PLAY_RUN_H
#define HFB_PLAY_RUN_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/play/replay.h"
#include "hfb/play/rules.h"

typedef struct hfb_run hfb_run;

typedef struct hfb_run_desc {
    const hfb_rules *rules;
    hfb_pool *workers;   // Optional.
    hfb_vectors vectors; // The best that the rules may use. The results are the same.
    bool seekable;       // Keeps snapshots along the way. Needed for going back.
} hfb_run_desc;

// A new run. It retains and seals `content`. An empty mode is the default one, and 0 players is 1.
// NULL on failure.
hfb_run *hfb_run_start(const hfb_run_desc *desc, const hfb_setup *setup, hfb_bundle *content,
                       hfb_error *error);
// A run at the start of a copy of `replay`. `file` is the name that errors show. NULL on failure.
hfb_run *hfb_run_open(const hfb_run_desc *desc, const hfb_replay *replay, const char *file,
                      hfb_error *error);
// Accepts NULL.
void hfb_run_destroy(hfb_run *run);

const hfb_rules *hfb_run_rules(const hfb_run *run);
const hfb_game_desc *hfb_run_source(const hfb_run *run);
// One for each seat.
const hfb_name *hfb_run_names(const hfb_run *run);
const void *hfb_run_game(const hfb_run *run);
uint32_t hfb_run_tick(const hfb_run *run);
hfb_outcome hfb_run_outcome(const hfb_run *run);
hfb_result hfb_run_result(const hfb_run *run);
// Of the state at the end of the last whole second recorded, which there must be.
uint64_t hfb_run_last_hash(const hfb_run *run);
// Valid until the run next changes.
const hfb_replay *hfb_run_replay(hfb_run *run);

// Playing live, at the end of the record. `events` may be NULL, here and below.
// A refused command is not recorded. Stepping a finished game does nothing.
bool hfb_run_apply(hfb_run *run, hfb_command command, hfb_events *events);
void hfb_run_step(hfb_run *run, hfb_events *events);
void hfb_run_set_name(hfb_run *run, uint32_t player, const hfb_name *name);
void hfb_run_mark_assisted(hfb_run *run);

// Playing the record. These fail, naming the first bad tick, where the game departs from it.
bool hfb_run_at_end(const hfb_run *run);
uint32_t hfb_run_length(const hfb_run *run);
// Plays one tick of the record; at its last tick, also what followed that and the claimed result.
bool hfb_run_advance(hfb_run *run, hfb_events *events, hfb_error *error);
// Goes to just before the commands of `tick`; at or past the last tick, to the very end.
bool hfb_run_seek(hfb_run *run, uint32_t tick, hfb_error *error);
// Goes back to just before the commands of `tick`, forgets the rest, and marks the run assisted.
void hfb_run_rewind(hfb_run *run, uint32_t tick);

#endif
