// Real runs of Tower Defense to upload.
#ifndef TESTS_SCORES_RUNS_H
#define TESTS_SCORES_RUNS_H

#include "hfb/play/catalog.h"
#include "hfb/play/replay.h"
#include "scores/client.h"

#define ADA_TOKEN "ada-ada-ada-ada-ada-ada-ada-ada-"
#define BOB_TOKEN "BOB_BOB_BOB_BOB_BOB_BOB_BOB_BOB_0"

typedef struct run_desc {
    const char *name;
    uint64_t seed;
    const char *map;     // Default "meander".
    hfb_catalog catalog; // The shipped folder is filled in.
    uint32_t fidgets;    // Commands before the first wave: building one tower and aiming it.
    uint32_t delay;      // Ticks between those and the first wave.
    bool unfinished;
} run_desc;

// A person who sends every wave and soon loses. Release it with hfb_replay_free.
hfb_replay play_run(const run_desc *desc);

answer upload_replay(const test_server *server, const char *token, const hfb_replay *replay);
answer upload_run(const test_server *server, const char *token, const run_desc *desc);

#endif
