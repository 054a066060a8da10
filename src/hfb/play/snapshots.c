#include "hfb/play/snapshots_internal.h"

#include "hfb/base/memory.h"
#include "hfb/base/vec.h"

enum {
    FIRST_SPACING = 300,
    BUDGET_BYTES = 16 << 20,
    FEWEST = 3
};

static uint32_t spacing(const hfb_snapshots *snapshots)
{
    return (uint32_t)FIRST_SPACING << snapshots->doublings;
}

static void drop_every_other(hfb_snapshots *snapshots)
{
    for (size_t i = 0; i < snapshots->count; i++) {
        if (i % 2 == 0) {
            snapshots->items[i / 2] = snapshots->items[i];
        } else {
            free(snapshots->items[i].state);
        }
    }
    snapshots->count = (snapshots->count + 1) / 2;
    snapshots->doublings++;
}

void hfb_snapshots_offer(hfb_snapshots *snapshots, hfb_place place, hfb_span state)
{
    if (place.tick != snapshots->count * spacing(snapshots)) {
        return;
    }
    snapshots->items = hfb_grow(snapshots->items, &snapshots->capacity, snapshots->count + 1,
                                sizeof *snapshots->items);
    snapshots->items[snapshots->count++] =
        (hfb_snapshot){place, hfb_duplicate(state.data, state.size)};
    if (snapshots->count > FEWEST && snapshots->count * state.size > BUDGET_BYTES) {
        drop_every_other(snapshots);
    }
}

const hfb_snapshot *hfb_snapshots_before(const hfb_snapshots *snapshots, uint32_t tick)
{
    if (snapshots->count == 0) {
        return NULL;
    }
    return &snapshots->items[HFB_MIN(tick / spacing(snapshots), snapshots->count - 1)];
}

void hfb_snapshots_drop_after(hfb_snapshots *snapshots, uint32_t tick)
{
    while (snapshots->count > 0 && snapshots->items[snapshots->count - 1].place.tick > tick) {
        free(snapshots->items[--snapshots->count].state);
    }
}

void hfb_snapshots_free(hfb_snapshots *snapshots)
{
    for (size_t i = 0; i < snapshots->count; i++) {
        free(snapshots->items[i].state);
    }
    free(snapshots->items);
    *snapshots = (hfb_snapshots){0};
}
