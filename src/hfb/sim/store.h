// Objects and their components. An object is an id with at most one component of each family.
//
// Everything that changes lies in the caller's block, as indices, and a zeroed block is an empty
// store. An hfb_store only says where the arrays are, so it stays valid when a snapshot is copied
// over the block.
//
// Order: a family is one packed array. A new component goes last, and the last takes the place of
// one that is removed; so a loop that removes as it goes counts down. Only removal moves a
// component. Every operation takes constant time.
#ifndef HFB_SIM_STORE_H
#define HFB_SIM_STORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hfb/sim/block.h"

enum {
    HFB_MAX_FAMILIES = 32
};

// A zeroed id names no object, and neither does the id of one that was destroyed.
typedef struct hfb_id {
    uint32_t slot;       // Below the store's capacity. No two live objects share one.
    uint32_t generation; // Odd.
} hfb_id;

typedef struct hfb_family_desc {
    uint32_t size;     // Of one component, in bytes.
    uint32_t capacity; // The most components at once.
} hfb_family_desc;

// These four are public so that lookups can be inlined. Use the functions below.
typedef struct hfb_family {
    hfb_family_desc desc;
    uint8_t *components;
    uint32_t *owners; // For each component, its object's slot.
    uint32_t *places; // For each slot that has a component, its index.
} hfb_family;

typedef struct hfb_store_slot {
    uint32_t generation; // Odd while in use.
    union {
        uint32_t families;  // In use: a bit for each family that the object has.
        uint32_t next_free; // Otherwise: as for `first_free`.
    };
} hfb_store_slot;

typedef struct hfb_store_counts {
    uint32_t slots_touched;
    uint32_t first_free; // The last slot freed, plus one; 0 for none.
    uint32_t components[HFB_MAX_FAMILIES];
} hfb_store_counts;

typedef struct hfb_store {
    uint32_t capacity;
    hfb_store_counts *counts;
    hfb_store_slot *slots;
    hfb_family families[HFB_MAX_FAMILIES];
} hfb_store;

// For block layouts: a store for `capacity` objects. A family is known by its index in `families`.
void hfb_store_carve(hfb_store *store, hfb_block *block, uint32_t capacity,
                     const hfb_family_desc *families, uint32_t family_count);

// A new object with no components, or a zeroed id if the store is full.
hfb_id hfb_store_spawn(hfb_store *store);
// Removes the object and its components, unless it is already gone.
void hfb_store_destroy(hfb_store *store, hfb_id id);

// A zeroed component for a live object that has none of this family. NULL if the family is full.
void *hfb_store_add(hfb_store *store, hfb_id id, uint32_t family);
// Does nothing if there is no such component.
void hfb_store_remove(hfb_store *store, hfb_id id, uint32_t family);

static inline bool hfb_store_alive(const hfb_store *store, hfb_id id)
{
    return id.generation % 2 == 1 && id.slot < store->capacity &&
           store->slots[id.slot].generation == id.generation;
}

static inline uint32_t hfb_store_count(const hfb_store *store, uint32_t family)
{
    return store->counts->components[family];
}

static inline bool hfb_store_full(const hfb_store *store, uint32_t family)
{
    return hfb_store_count(store, family) == store->families[family].desc.capacity;
}

// The family's array, which never moves.
static inline void *hfb_store_all(const hfb_store *store, uint32_t family)
{
    return store->families[family].components;
}

// The object that has the component at `index`.
static inline hfb_id hfb_store_owner(const hfb_store *store, uint32_t family, uint32_t index)
{
    const uint32_t slot = store->families[family].owners[index];
    return (hfb_id){slot, store->slots[slot].generation};
}

// The component of the live object in `slot`, or NULL.
static inline void *hfb_store_in_slot(const hfb_store *store, uint32_t slot, uint32_t family)
{
    const hfb_family *members = &store->families[family];
    const bool has = (store->slots[slot].families >> family & 1) != 0;
    return has ? members->components + (size_t)members->places[slot] * members->desc.size : NULL;
}

// NULL if the object is gone or has no component of this family.
static inline void *hfb_store_get(const hfb_store *store, hfb_id id, uint32_t family)
{
    return hfb_store_alive(store, id) ? hfb_store_in_slot(store, id.slot, family) : NULL;
}

// The component of family `wanted` whose owner also has the component at `index`, or NULL.
static inline void *hfb_store_sibling(const hfb_store *store, uint32_t family, uint32_t index,
                                      uint32_t wanted)
{
    return hfb_store_in_slot(store, store->families[family].owners[index], wanted);
}

#endif
