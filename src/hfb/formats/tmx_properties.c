// Custom properties: reading them, and looking them up.
#include "hfb/formats/tmx_internal.h"

#include <inttypes.h>

#include "hfb/base/number.h"
#include "hfb/base/text.h"

static hfb_tmx_property read_property(const hfb_tmx_source *source, hfb_node *node)
{
    // A value of several lines is the element's text.
    const char *value = hfb_xml_text_or(node, "value", hfb_xml_content(node));
    hfb_tmx_property property = {
        .name = hfb_arena_text(source->reader->arena, hfb_xml_text(node, "name")),
        .type = hfb_tmx_read_text(source, node, "type", "string"),
        .value = hfb_arena_text(source->reader->arena, value),
        .file = source->file,
        .line = hfb_xml_line(node),
    };
    property.members = hfb_tmx_read_properties(source, node);
    return property;
}

hfb_tmx_properties hfb_tmx_read_properties(const hfb_tmx_source *source, hfb_node *owner)
{
    hfb_node *list = hfb_xml_optional_child(owner, "properties");
    const uint32_t count = hfb_xml_count(list, "property");
    if (count > HFB_TMX_MAX_PROPERTIES) {
        hfb_xml_fault(list, "too many properties; the limit is %d", HFB_TMX_MAX_PROPERTIES);
        return (hfb_tmx_properties){0};
    }
    hfb_tmx_property *items = hfb_arena_alloc(source->reader->arena, count, sizeof *items);
    hfb_tmx_property *next = items;
    HFB_XML_EACH (node, list, "property") {
        *next++ = read_property(source, node);
    }
    return (hfb_tmx_properties){.items = items, .count = count};
}

const hfb_tmx_property *hfb_tmx_find(const hfb_tmx_properties *properties, const char *name)
{
    for (; properties != NULL; properties = properties->inherited) {
        for (uint32_t i = 0; i < properties->count; i++) {
            if (hfb_text_matches(properties->items[i].name, name)) {
                return &properties->items[i];
            }
        }
    }
    return NULL;
}

const char *hfb_tmx_text(const hfb_tmx_properties *properties, const char *name,
                         const char *fallback)
{
    const hfb_tmx_property *property = hfb_tmx_find(properties, name);
    return property != NULL ? property->value : fallback;
}

static bool fail_property(const hfb_tmx_property *property, const char *wanted, hfb_error *error)
{
    char quote[48];
    return hfb_fail(error, property->file, property->line, "the property %s is \"%s\"; make it %s",
                    property->name, hfb_text_copy(quote, sizeof quote, property->value), wanted);
}

bool hfb_tmx_bool(const hfb_tmx_properties *properties, const char *name, bool *value,
                  hfb_error *error)
{
    const hfb_tmx_property *property = hfb_tmx_find(properties, name);
    return property == NULL || hfb_parse_bool(property->value, value) ||
           fail_property(property, "true or false", error);
}

bool hfb_tmx_int(const hfb_tmx_properties *properties, const char *name, int32_t min, int32_t max,
                 int32_t *value, hfb_error *error)
{
    const hfb_tmx_property *property = hfb_tmx_find(properties, name);
    if (property == NULL) {
        return true;
    }
    int64_t number = 0;
    if (!hfb_parse_i64(property->value, &number) || number < min || number > max) {
        char wanted[80];
        hfb_text_format(wanted, sizeof wanted, "a whole number from %" PRId32 " to %" PRId32, min,
                        max);
        return fail_property(property, wanted, error);
    }
    *value = (int32_t)number;
    return true;
}

bool hfb_tmx_float(const hfb_tmx_properties *properties, const char *name, float min, float max,
                   float *value, hfb_error *error)
{
    const hfb_tmx_property *property = hfb_tmx_find(properties, name);
    if (property == NULL) {
        return true;
    }
    float number = 0;
    if (!hfb_parse_float(property->value, &number) || number < min || number > max) {
        char wanted[100];
        hfb_text_format(wanted, sizeof wanted,
                        "a number from %.7g to %.7g, with a dot for decimals", min, max);
        return fail_property(property, wanted, error);
    }
    *value = number;
    return true;
}
