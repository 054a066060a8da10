// The record of a run, and its file (.hfbr). A save is a replay that is still running.
// docs/formats.md gives the layout.
#ifndef HFB_PLAY_REPLAY_H
#define HFB_PLAY_REPLAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hfb/play/name.h"
#include "hfb/play/rules.h"

enum {
    HFB_REPLAY_MAX_TICKS = 48 * 60 * 60 * HFB_TICK_RATE,
    HFB_REPLAY_MAX_COMMANDS = 8 << 20,
    HFB_REPLAY_MAX_UNPACKED = 512 << 20,
};

// What can be read without unpacking anything. Until the replay is verified it is only a claim.
typedef struct hfb_replay_header {
    char game[HFB_ID_SIZE];
    uint32_t rules_version;
    hfb_digest digest; // Of the content.
    hfb_setup setup;
    hfb_name names[HFB_MAX_PLAYERS];
    bool assisted; // A bot played, or the run was rewound.
    uint32_t ticks;
    hfb_outcome outcome;
    uint64_t score;
    uint64_t hash; // Of the last state.
} hfb_replay_header;

// A command, applied when `tick` ticks had passed.
typedef struct hfb_timed_command {
    uint32_t tick;
    hfb_command command;
} hfb_timed_command;

// A zeroed replay is empty.
typedef struct hfb_replay {
    hfb_replay_header header;
    hfb_bundle *content;
    hfb_timed_command *commands; // In order.
    size_t command_count;
    size_t command_capacity;
    uint64_t *hashes; // hashes[i] is of the state just after the last tick of second i.
    size_t hash_count;
    size_t hash_capacity;
} hfb_replay;

// A copy that shares only the content.
hfb_replay hfb_replay_copy(const hfb_replay *replay);
void hfb_replay_free(hfb_replay *replay);

void hfb_replay_encode(const hfb_replay *replay, hfb_buffer *out);
bool hfb_replay_save(const hfb_replay *replay, const char *path, hfb_error *error);

// These check the checksum and the limits. `file` is the name that errors show. On failure there is
// nothing to free.
bool hfb_replay_decode_header(hfb_span bytes, const char *file, hfb_replay_header *out,
                              hfb_error *error);
bool hfb_replay_decode(hfb_span bytes, const char *file, size_t max_unpacked, hfb_replay *out,
                       hfb_error *error);
bool hfb_replay_load(const char *path, hfb_replay *out, hfb_error *error);
bool hfb_replay_load_header(const char *path, hfb_replay_header *out, hfb_error *error);

#endif
