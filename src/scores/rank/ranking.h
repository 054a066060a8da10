// What the log adds up to, in memory. Every query and every decision is answered from here.
// Any number of threads may read a ranking while none changes it.
#ifndef SCORES_RANK_RANKING_H
#define SCORES_RANK_RANKING_H

#include <stdbool.h>
#include <stdint.h>

#include "scores/rank/board.h"
#include "scores/record.h"
#include "scores/refusal.h"
#include "scores/store/store.h"

enum {
    RANKING_MAX_BOARDS = 20000 // A signed score cannot add one past this.
};

// A name, on whatever boards.
typedef struct person {
    const char *folded;
    uint32_t owner; // In `owners`, if it is claimed.
    bool claimed;
    bool hidden;
} person;

// A run's identity or opening, and who sent it first.
typedef struct claim {
    uint64_t print;
    uint32_t owner;
} claim;

// A zeroed ranking is that of an empty log.
typedef struct ranking {
    uint32_t last_id;
    row *rows; // By id, up to the last.
    size_t row_capacity;
    table row_of_identity;

    dictionary board_ids;
    board *boards; // Numbered as their ids are.
    size_t board_capacity;
    uint32_t latest_board; // That of the row with the latest time.
    uint32_t latest_time;

    dictionary names;
    person *people; // Numbered as their names are.
    size_t person_capacity;
    hfb_arena folded_names;

    dictionary owners;
    claim *claims;
    size_t claim_capacity;
    table claim_of_print;
} ranking;

// Records come in the order of their ids. One that was applied already is ignored.
void ranking_apply(ranking *ranks, const record *entry);
// Applies all that the store has and the ranking has not.
bool ranking_load(ranking *ranks, store *log, hfb_error *error);
// Leaves it empty.
void ranking_free(ranking *ranks);

// Whether a score or run may be added. If it is there already, that is true too, and `original`
// is its row; otherwise `original` is 0.
bool ranking_admits(const ranking *ranks, const record *entry, uint32_t *original, refusal *why);

// These give NULL where there is none.
const row *ranking_row(const ranking *ranks, uint64_t id);
const board *ranking_board(const ranking *ranks, const char *id);
const person *ranking_person(const ranking *ranks, const char *name);

#endif
