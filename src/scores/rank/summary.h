// Summaries: the spread of one board's scores, and the overall table of many boards.
#ifndef SCORES_RANK_SUMMARY_H
#define SCORES_RANK_SUMMARY_H

#include <stdint.h>

#include "scores/rank/board.h"

enum {
    HISTOGRAM_MAX_BINS = 24,
    STANDINGS_PLACES = 100, // A board's first name earns this many points, the next one fewer.
};

typedef struct histogram_bin {
    uint64_t from;
    uint64_t to; // Included.
    uint32_t count;
} histogram_bin;

// Bins of one round width, from the lowest score up.
typedef struct histogram {
    uint32_t total;
    uint32_t count;
    histogram_bin bins[HISTOGRAM_MAX_BINS];
} histogram;

histogram histogram_of(const ladder *rungs);

typedef struct standing {
    const char *name;
    uint32_t points;
    uint32_t boards;
    uint32_t firsts;
} standing;

// A zeroed table is empty.
typedef struct standings {
    standing *items; // Valid while the boards are unchanged.
    uint32_t count;
    size_t capacity;
    table item_of_person;
} standings;

void standings_add(standings *overall, const board *scores);
// Orders them by points, then first places, then name. No board may be added afterwards.
void standings_sort(standings *overall);
void standings_free(standings *overall);

#endif
