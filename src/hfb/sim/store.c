#include "hfb/sim/store.h"

#include <assert.h>
#include <string.h>

void hfb_store_carve(hfb_store *store, hfb_block *block, uint32_t capacity,
                     const hfb_family_desc *families, uint32_t family_count)
{
    assert(family_count <= HFB_MAX_FAMILIES);
    *store = (hfb_store){.capacity = capacity};
    store->counts = hfb_block_take(block, 1, sizeof *store->counts);
    store->slots = hfb_block_take(block, capacity, sizeof *store->slots);
    for (uint32_t i = 0; i < family_count; i++) {
        hfb_family *family = &store->families[i];
        family->desc = families[i];
        family->components = hfb_block_take(block, family->desc.capacity, family->desc.size);
        family->owners = hfb_block_take(block, family->desc.capacity, sizeof *family->owners);
        family->places = hfb_block_take(block, capacity, sizeof *family->places);
    }
}

hfb_id hfb_store_spawn(hfb_store *store)
{
    hfb_store_counts *counts = store->counts;
    uint32_t slot = 0;
    if (counts->first_free != 0) {
        slot = counts->first_free - 1;
        counts->first_free = store->slots[slot].next_free;
    } else if (counts->slots_touched < store->capacity) {
        slot = counts->slots_touched++;
    } else {
        return (hfb_id){0};
    }
    store->slots[slot].families = 0;
    return (hfb_id){slot, ++store->slots[slot].generation};
}

// Fills the gap with the family's last component.
static void take_out(hfb_store *store, uint32_t slot, uint32_t family)
{
    hfb_family *members = &store->families[family];
    const size_t size = members->desc.size;
    const uint32_t gap = members->places[slot];
    const uint32_t last = --store->counts->components[family];
    if (gap != last) {
        memcpy(members->components + gap * size, members->components + last * size, size);
        members->owners[gap] = members->owners[last];
        members->places[members->owners[gap]] = gap;
    }
}

void hfb_store_destroy(hfb_store *store, hfb_id id)
{
    if (!hfb_store_alive(store, id)) {
        return;
    }
    hfb_store_slot *slot = &store->slots[id.slot];
    for (uint32_t left = slot->families; left != 0; left &= left - 1) {
        take_out(store, id.slot, (uint32_t)__builtin_ctz(left));
    }
    slot->generation++;
    slot->next_free = store->counts->first_free;
    store->counts->first_free = id.slot + 1;
}

void *hfb_store_add(hfb_store *store, hfb_id id, uint32_t family)
{
    assert(hfb_store_alive(store, id) && hfb_store_get(store, id, family) == NULL);
    if (hfb_store_full(store, family)) {
        return NULL;
    }
    hfb_family *members = &store->families[family];
    const size_t size = members->desc.size;
    const uint32_t index = store->counts->components[family]++;
    members->owners[index] = id.slot;
    members->places[id.slot] = index;
    store->slots[id.slot].families |= UINT32_C(1) << family;
    return memset(members->components + index * size, 0, size);
}

void hfb_store_remove(hfb_store *store, hfb_id id, uint32_t family)
{
    if (hfb_store_get(store, id, family) != NULL) {
        take_out(store, id.slot, family);
        store->slots[id.slot].families &= ~(UINT32_C(1) << family);
    }
}
