#include "hfb/sim/templates.h"

#include <string.h>

#include "hfb/base/text.h"

// The number of templates, if none has this id.
static uint32_t find(const hfb_templates *templates, const char *id)
{
    uint32_t index = 0;
    while (index < templates->count && !hfb_text_matches(templates->items[index].id, id)) {
        index++;
    }
    return index;
}

void hfb_templates_gather(hfb_templates *templates, hfb_node *root)
{
    bool defined_here[HFB_MAX_TEMPLATES] = {0};
    HFB_XML_EACH (node, root, "template") {
        const char *id = hfb_xml_text(node, "id");
        const uint32_t index = find(templates, id);
        if (index == HFB_MAX_TEMPLATES) {
            hfb_xml_fault(node, "there are more than %d templates; remove some", HFB_MAX_TEMPLATES);
            return;
        }
        hfb_template *place = &templates->items[index];
        if (defined_here[index]) {
            hfb_xml_fault(node, "the template on line %d is also called \"%s\"; rename one",
                          hfb_xml_line(place->node), id);
        }
        hfb_xml_skip(place->node);
        *place = (hfb_template){.id = id, .node = node};
        defined_here[index] = true;
        templates->count += index == templates->count;
    }
}

uint32_t hfb_templates_refer(const hfb_templates *templates, hfb_node *node, const char *id)
{
    const uint32_t index = find(templates, id);
    if (index == templates->count) {
        hfb_xml_fault(node, "there is no template \"%s\"; define it, or name another", id);
        return 0;
    }
    return index;
}

uint32_t hfb_schema_family(const hfb_template_schema *schema, hfb_node *node, const char *element)
{
    char known[200] = "";
    for (uint32_t family = 0; family < schema->family_count; family++) {
        const char *name = schema->formats[family].element;
        if (name == NULL) {
            continue;
        }
        if (hfb_text_matches(name, element)) {
            return family;
        }
        hfb_text_append(known, sizeof known, "%s%s", known[0] != '\0' ? ", " : "", name);
    }
    hfb_xml_fault(node, "there is no family of components called \"%s\"; use one of %s", element,
                  known);
    return schema->family_count;
}

// A link that would close a loop is left out, so every line of parents ends.
static void link_parent(hfb_templates *templates, hfb_template *child)
{
    if (!hfb_xml_has(child->node, "extends")) {
        return;
    }
    const char *id = hfb_xml_text(child->node, "extends");
    const hfb_template *parent = &templates->items[hfb_templates_refer(templates, child->node, id)];
    for (const hfb_template *above = parent; above != NULL; above = above->parent) {
        if (above == child) {
            hfb_xml_fault(child->node, "\"%s\" inherits from itself through \"%s\"; break the loop",
                          child->id, id);
            return;
        }
    }
    child->parent = parent;
}

static void build(hfb_templates *templates, hfb_template *self, const hfb_template_schema *schema)
{
    if (self->parent != NULL) {
        memcpy((void *)self->components, (const void *)self->parent->components,
               sizeof self->components);
    }
    bool seen[HFB_MAX_FAMILIES] = {0};
    HFB_XML_EACH (node, self->node, NULL) {
        if (hfb_xml_is(node, "look")) {
            hfb_xml_skip(node);
            continue;
        }
        const uint32_t family = hfb_schema_family(schema, node, hfb_xml_name(node));
        if (family == schema->family_count) {
            continue;
        }
        if (seen[family]) {
            hfb_xml_fault(node, "\"%s\" has a second <%s>; an object has one of each family",
                          self->id, hfb_xml_name(node));
        }
        seen[family] = true;
        const void *inherited = self->components[family];
        void *own = hfb_arena_alloc(&templates->arena, 1, schema->families[family].size);
        if (inherited != NULL) {
            memcpy(own, inherited, schema->families[family].size);
        }
        schema->formats[family].read(schema->context, node, own, inherited != NULL);
        self->components[family] = own;
    }
    self->built = true;
}

void hfb_templates_build(hfb_templates *templates, const hfb_template_schema *schema)
{
    for (uint32_t i = 0; i < templates->count; i++) {
        link_parent(templates, &templates->items[i]);
    }
    for (uint32_t left = templates->count; left > 0;) {
        for (uint32_t i = 0; i < templates->count; i++) {
            hfb_template *next = &templates->items[i];
            if (!next->built && (next->parent == NULL || next->parent->built)) {
                build(templates, next, schema);
                left--;
            }
        }
    }
}

void hfb_templates_free(hfb_templates *templates)
{
    hfb_arena_free(&templates->arena);
}

bool hfb_template_apply(const hfb_template *template, hfb_store *store, hfb_id id)
{
    for (uint32_t family = 0; family < HFB_MAX_FAMILIES; family++) {
        if (template->components[family] != NULL && hfb_store_full(store, family) &&
            hfb_store_get(store, id, family) == NULL) {
            return false;
        }
    }
    for (uint32_t family = 0; family < HFB_MAX_FAMILIES; family++) {
        if (template->components[family] != NULL) {
            void *own = hfb_store_get(store, id, family);
            memcpy(own != NULL ? own : hfb_store_add(store, id, family),
                   template->components[family], store->families[family].desc.size);
        }
    }
    return true;
}

hfb_id hfb_template_spawn(const hfb_template *template, hfb_store *store)
{
    const hfb_id id = hfb_store_spawn(store);
    if (hfb_store_alive(store, id) && hfb_template_apply(template, store, id)) {
        return id;
    }
    hfb_store_destroy(store, id);
    return (hfb_id){0};
}
