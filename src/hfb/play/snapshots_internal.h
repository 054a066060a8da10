// Copies of a run's state at evenly spaced ticks. The spacing doubles whenever they outgrow their
// budget, so a run of any length takes bounded memory.
#ifndef HFB_PLAY_SNAPSHOTS_INTERNAL_H
#define HFB_PLAY_SNAPSHOTS_INTERNAL_H

#include <stddef.h>
#include <stdint.h>

#include "hfb/base/bytes.h"

// Where a run stands in its record.
typedef struct hfb_place {
    uint32_t tick;
    size_t next_command;
} hfb_place;

typedef struct hfb_snapshot {
    hfb_place place;
    void *state;
} hfb_snapshot;

// A zeroed set is empty.
typedef struct hfb_snapshots {
    hfb_snapshot *items;
    size_t count;
    size_t capacity;
    uint32_t doublings;
} hfb_snapshots;

// Keeps a copy if one is due at this tick. Offer every tick, starting with 0.
void hfb_snapshots_offer(hfb_snapshots *snapshots, hfb_place place, hfb_span state);
// The latest one at or before `tick`; NULL if the set is empty.
const hfb_snapshot *hfb_snapshots_before(const hfb_snapshots *snapshots, uint32_t tick);
void hfb_snapshots_drop_after(hfb_snapshots *snapshots, uint32_t tick);
void hfb_snapshots_free(hfb_snapshots *snapshots);

#endif
