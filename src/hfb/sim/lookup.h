// Finding things in a store: objects by name, and siblings many at a time.
#ifndef HFB_SIM_LOOKUP_H
#define HFB_SIM_LOOKUP_H

#include "hfb/sim/store.h"

// A name is a component, so objects that have none pay nothing.
typedef struct hfb_object_name {
    char text[32];
} hfb_object_name;

// Names or renames a live object; a long name is cut. False if the family `names` is full.
bool hfb_store_name(hfb_store *store, uint32_t names, hfb_id id, const char *name);
// The first object of that name, in any letter case, or a zeroed id. It looks through every name.
hfb_id hfb_store_find(const hfb_store *store, uint32_t names, const char *name);

// As hfb_store_sibling, and sets `count`, at least 1, to how many components from `index` on have
// their siblings side by side from there. Families that are added and removed together stay in
// step, so a loop over such stretches runs as one over plain arrays does.
void *hfb_store_siblings(const hfb_store *store, uint32_t family, uint32_t index, uint32_t wanted,
                         uint32_t *count);

#endif
