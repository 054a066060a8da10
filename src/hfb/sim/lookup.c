#include "hfb/sim/lookup.h"

#include <string.h>

#include "hfb/base/text.h"
#include "hfb/base/vec.h"

enum {
    LONGEST_STRETCH = 4096
};

bool hfb_store_name(hfb_store *store, uint32_t names, hfb_id id, const char *name)
{
    hfb_store_remove(store, id, names);
    hfb_object_name *label = hfb_store_add(store, id, names);
    if (label != NULL) {
        hfb_text_copy(label->text, sizeof label->text, name);
    }
    return label != NULL;
}

hfb_id hfb_store_find(const hfb_store *store, uint32_t names, const char *name)
{
    const hfb_object_name *labels = hfb_store_all(store, names);
    for (uint32_t i = 0; i < hfb_store_count(store, names); i++) {
        if (hfb_text_matches(labels[i].text, name)) {
            return hfb_store_owner(store, names, i);
        }
    }
    return (hfb_id){0};
}

void *hfb_store_siblings(const hfb_store *store, uint32_t family, uint32_t index, uint32_t wanted,
                         uint32_t *count)
{
    void *first = hfb_store_sibling(store, family, index, wanted);
    *count = 1;
    if (first == NULL) {
        return NULL;
    }
    const uint32_t *ours = store->families[family].owners + index;
    const uint32_t place = store->families[wanted].places[ours[0]];
    const uint32_t *theirs = store->families[wanted].owners + place;
    const uint32_t left =
        HFB_MIN(hfb_store_count(store, family) - index, hfb_store_count(store, wanted) - place);
    const uint32_t most = HFB_MIN(left, LONGEST_STRETCH);
    if (memcmp(ours, theirs, most * sizeof *ours) == 0) {
        *count = most;
        return first;
    }
    while (ours[*count] == theirs[*count]) {
        ++*count;
    }
    return first;
}
