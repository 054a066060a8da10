// The store and its ranking, kept in step by one thread. That thread commits all the submissions
// that are waiting at once, and between them follows what other processes have written.
#ifndef SCORES_LEDGER_H
#define SCORES_LEDGER_H

#include <stdbool.h>
#include <stdint.h>

#include "scores/queue.h"
#include "scores/rank/ranking.h"

typedef struct ledger ledger;

// What became of a submission.
typedef struct receipt {
    uint32_t id; // 0 if it was refused.
    uint32_t rank;
    hfb_board board;
    refusal why;
} receipt;

typedef struct submission {
    job work;
    record entry; // A score or a run. The ledger gives it its id and time.
    receipt result;
} submission;

// Reads the whole log. NULL on failure.
ledger *ledger_open(const char *location, hfb_error *error);
// Settles the submissions that wait, and takes no more. The ranking can still be read.
void ledger_stop(ledger *book);
// It has stopped.
void ledger_close(ledger *book);

// False if too many wait. Otherwise `done` is called, on another thread, once the receipt is filled
// in. A receipt with an id means that the row is on disk and in the ranking.
bool ledger_submit(ledger *book, submission *sent);

// Fills in the receipt and returns true if the ranking alone decides it: a repeat or a refusal.
bool ledger_foresee(ledger *book, submission *sent);

// The ranking stays as it is between these two calls. They do not nest.
const ranking *ledger_read(ledger *book);
void ledger_end_read(ledger *book);

// Whether the store worked when it was last tried.
bool ledger_is_healthy(const ledger *book);

#endif
