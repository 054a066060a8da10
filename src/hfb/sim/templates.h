// Templates: XML that makes objects. Each child element is a component, and what a template does
// not say, down to single attributes, it takes from the one that it extends.
//
//     <template id="heavy-ball" extends="ball"><body mass="20"/></template>
//
// Faults are recorded in the documents, as formats/xml.h describes. <look> children are skipped.
#ifndef HFB_SIM_TEMPLATES_H
#define HFB_SIM_TEMPLATES_H

#include "hfb/base/arena.h"
#include "hfb/formats/xml.h"
#include "hfb/sim/store.h"

enum {
    HFB_MAX_TEMPLATES = 256
};

// How one of the store's families is written.
typedef struct hfb_family_format {
    const char *element; // NULL if templates cannot have it.
    // Changes `component`, which is zeroed or else `inherited` from the parent.
    void (*read)(void *context, hfb_node *node, void *component, bool inherited);
} hfb_family_format;

typedef struct hfb_template {
    const char *id;
    hfb_node *node;
    const struct hfb_template *parent;  // Or NULL.
    void *components[HFB_MAX_FAMILIES]; // By family; NULL where it has none.
    bool built;
} hfb_template;

// A zeroed set is empty. The documents outlive it.
typedef struct hfb_templates {
    hfb_template items[HFB_MAX_TEMPLATES];
    uint32_t count;
    hfb_arena arena;
} hfb_templates;

typedef struct hfb_template_schema {
    const hfb_family_desc *families;
    const hfb_family_format *formats; // One for each family.
    uint32_t family_count;
    void *context; // For the readers.
} hfb_template_schema;

// Takes in the <template> children of `root`. Each replaces an earlier file's of the same id.
void hfb_templates_gather(hfb_templates *templates, hfb_node *root);
// Reads their components, once all are gathered.
void hfb_templates_build(hfb_templates *templates, const hfb_template_schema *schema);
void hfb_templates_free(hfb_templates *templates);

// The index of the template with this id. If there is none, `node` is at fault and it is 0.
uint32_t hfb_templates_refer(const hfb_templates *templates, hfb_node *node, const char *id);
// The family that is written as `element`. If there is none, `node` is at fault and it is the
// number of families.
uint32_t hfb_schema_family(const hfb_template_schema *schema, hfb_node *node, const char *element);

// A new object with the template's components, or a zeroed id if any of them has no room.
hfb_id hfb_template_spawn(const hfb_template *template, hfb_store *store);
// Gives a live object the template's components, in place of its own of those families. False,
// with nothing changed, if any has no room.
bool hfb_template_apply(const hfb_template *template, hfb_store *store, hfb_id id);

#endif
