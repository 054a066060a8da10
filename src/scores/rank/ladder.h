// Rows in rank order: a B+ tree that counts, so finding a rank or a page takes logarithmic time.
#ifndef SCORES_RANK_LADDER_H
#define SCORES_RANK_LADDER_H

#include <stdbool.h>
#include <stdint.h>

typedef struct rung {
    uint64_t score;
    uint32_t id;
    uint32_t entrant; // Carried along for searches; no part of the order.
} rung;

// A zeroed ladder is empty.
typedef struct ladder {
    void *root;
    uint32_t height; // Levels above the leaves.
    uint32_t count;
} ladder;

// Valid until the ladder changes.
typedef struct ladder_cursor {
    const struct ladder_leaf *leaf;
    const rung *at;
    const rung *first; // Of the leaf.
    const rung *last;
} ladder_cursor;

// The higher score, or on a tie the earlier row.
static inline bool rung_precedes(rung a, rung b)
{
    return (a.score > b.score) | ((a.score == b.score) & (a.id < b.id));
}

// Returns its position. Positions count from 0.
uint32_t ladder_insert(ladder *rungs, rung added);
// It must be there.
void ladder_remove(ladder *rungs, rung removed);
void ladder_free(ladder *rungs);

// How many rungs precede this one, which need not be there.
uint32_t ladder_position(const ladder *rungs, rung sought);

// `position` is below the count.
ladder_cursor ladder_at(const ladder *rungs, uint32_t position);
// For ladder_step: goes to the nearest rung of another leaf.
bool ladder_leave_leaf(ladder_cursor *cursor, bool upwards);

// Moves toward rank 1, or away from it. False at the end.
static inline bool ladder_step(ladder_cursor *cursor, bool upwards)
{
    if (cursor->at == (upwards ? cursor->first : cursor->last)) {
        return ladder_leave_leaf(cursor, upwards);
    }
    cursor->at += upwards ? -1 : 1;
    return true;
}

#endif
