// One line of the log. The store holds nothing else, and every rank follows from reading it in
// order.
#ifndef SCORES_RECORD_H
#define SCORES_RECORD_H

#include <stdint.h>

#include "hfb/base/bytes.h"

// These numbers are stored.
typedef enum record_kind {
    RECORD_SCORE = 1, // Signed or imported.
    RECORD_RUN = 2,   // Verified, with a replay. It claims the name, if that is free.
    RECORD_HIDE_ROW = 3,
    RECORD_UNHIDE_ROW = 4,
    RECORD_HIDE_NAME = 5,
    RECORD_UNHIDE_NAME = 6,
    RECORD_RELEASE_NAME = 7,
} record_kind;

// It owns none of its strings. Those that its kind does not need are NULL or empty.
typedef struct record {
    uint32_t id; // Counts from 1, in the order of commits.
    record_kind kind;
    uint32_t time; // Seconds since 1970.
    const char *board;
    const char *name;
    uint64_t score;
    uint64_t identity; // The same for a request or run that is sent again; 0 for none.
    uint64_t opening;  // Of a run's first commands; 0 for none.
    const char *owner; // The hash of a run's player token.
    uint32_t target;   // The row to hide or unhide.
    hfb_span replay;   // Written with a run, but read only by store_replay.
} record;

#endif
