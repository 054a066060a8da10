// An uploaded replay on its way from a claim to a verified run.
#ifndef SCORES_CHECK_UPLOAD_H
#define SCORES_CHECK_UPLOAD_H

#include <stdatomic.h>
#include <stdbool.h>

#include "hfb/play/replay.h"
#include "scores/check/content.h"
#include "scores/crypto.h"
#include "scores/record.h"

enum {
    UPLOAD_MAX_BYTES = 7 << 20, // In hex it still fits MariaDB's usual packet of 16 MiB.
    UPLOAD_MAX_UNPACKED = 64 << 20,
    UPLOAD_MAX_TICKS = 6 * 60 * 60 * HFB_TICK_RATE,
    UPLOAD_MAX_COMMANDS = 1 << 20,
};

// Made with hfb_alloc. The three steps below go in order, cheapest first.
typedef struct upload {
    hfb_replay replay; // With the server's own content.
    const course *played;
    hfb_name name;
    hfb_board board;
    crypto_text owner;
    hfb_buffer encoded;
} upload;

// Judges what the header claims, without unpacking anything.
bool upload_admit(upload *run, const content *known, hfb_span bytes, const char *token,
                  refusal *why);

// Reads the commands, and fills in as much of `entry` as shows a repeat or a copy.
bool upload_unpack(upload *run, hfb_span bytes, record *entry, refusal *why);

// Plays the run, and fills in the rest. Gives up if `cancelled` is set meanwhile. The entry points
// into the upload.
bool upload_verify(upload *run, const atomic_bool *cancelled, record *entry, refusal *why);

void upload_free(upload *run);

#endif
