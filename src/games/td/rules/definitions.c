#include <string.h>

#include "games/td/rules/definitions_internal.h"
#include "hfb/base/text.h"
#include "hfb/play/rules.h"

enum {
    MAX_SECONDS = 60
};

static const char *const elements[TD_TOPIC_COUNT] = {"perk",       "enemy", "tower", "waves",
                                                     "difficulty", "game",  "score"};

// The number of definitions, if none has this id.
static uint32_t find(const td_definitions *definitions, td_topic topic, const char *id)
{
    uint32_t index = 0;
    while (index < definitions->counts[topic] &&
           !hfb_text_matches(definitions->items[topic][index].id, id)) {
        index++;
    }
    return index;
}

static const char *read_id(hfb_node *node)
{
    const char *id = hfb_xml_text(node, "id");
    if (id[0] == '\0' || strlen(id) >= HFB_ID_SIZE) {
        hfb_xml_fault(node, "an id must be from 1 to %d bytes long", HFB_ID_SIZE - 1);
    }
    return id;
}

static void define(td_definitions *definitions, td_topic topic, hfb_node *node, uint32_t document)
{
    const char *id = topic < TD_OF_GAME ? read_id(node) : "";
    const uint32_t index = find(definitions, topic, id);
    if (index == TD_MAX_KINDS) {
        hfb_xml_fault(node, "there are more than %d of <%s>", TD_MAX_KINDS, elements[topic]);
        return;
    }
    td_definition *place = &definitions->items[topic][index];
    if (index == definitions->counts[topic]) {
        definitions->counts[topic]++;
    } else if (place->document == document) {
        hfb_xml_fault(node, "this <%s> repeats the one on line %d; rename or remove one of them",
                      elements[topic], hfb_xml_line(place->node));
    } else {
        hfb_xml_skip(place->node);
    }
    *place = (td_definition){id, node, document};
}

static void define_all(td_definitions *definitions, hfb_xml *xml, uint32_t document)
{
    hfb_node *root = hfb_xml_root(xml, "rules");
    for (td_topic topic = 0; topic < TD_TOPIC_COUNT; topic++) {
        HFB_XML_EACH (node, root, elements[topic]) {
            define(definitions, topic, node, document);
        }
    }
    HFB_XML_EACH (look, root, "look") {
        hfb_xml_skip(look);
    }
}

bool td_definitions_gather(td_definitions *definitions, td_content *content,
                           const hfb_bundle *bundle, hfb_error *error)
{
    const uint32_t count = hfb_bundle_count(bundle);
    content->documents = hfb_arena_alloc(&content->arena, count, sizeof(hfb_xml *));
    const char *last_file = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const hfb_blob *blob = hfb_bundle_at(bundle, i);
        if (!hfb_blob_is_rules(blob)) {
            continue;
        }
        hfb_xml *xml = hfb_blob_xml(blob, error);
        if (xml == NULL) {
            return false;
        }
        content->documents[content->document_count] = xml;
        define_all(definitions, xml, content->document_count++);
        if (!hfb_xml_check(xml, error)) {
            return false;
        }
        last_file = blob->origin;
    }
    for (td_topic topic = TD_OF_ENEMY; topic < TD_TOPIC_COUNT; topic++) {
        if (definitions->counts[topic] == 0) {
            return hfb_fail(error, last_file, 0, "no rules file has a <%s> element; add one",
                            elements[topic]);
        }
    }
    return true;
}

uint32_t td_definitions_refer(const td_definitions *definitions, td_topic topic, hfb_node *node,
                              const char *attribute)
{
    const char *id = hfb_xml_text(node, attribute);
    const uint32_t index = find(definitions, topic, id);
    if (index < definitions->counts[topic]) {
        return index;
    }
    char known[160] = "";
    for (uint32_t i = 0; i < definitions->counts[topic]; i++) {
        hfb_text_append(known, sizeof known, "%s%s", i > 0 ? ", " : "",
                        definitions->items[topic][i].id);
    }
    hfb_xml_fault(node, "no <%s> has the id \"%s\"; use one of %s", elements[topic], id, known);
    return 0;
}

uint32_t td_count_children(hfb_node *node, const char *name, uint32_t most)
{
    const uint32_t count = hfb_xml_count(node, name);
    if (count == 0 || count > most) {
        hfb_xml_fault(node, "<%s> has %u of <%s>; give it from 1 to %u", hfb_xml_name(node), count,
                      name, most);
    }
    return HFB_MIN(count, most);
}

td_label td_read_label(const td_definition *definition)
{
    td_label label = {.id = definition->id};
    label.name = hfb_xml_text(definition->node, "name");
    label.help = hfb_xml_text_or(definition->node, "help", "");
    label.look = hfb_xml_optional_child(definition->node, "look");
    hfb_xml_skip(label.look);
    return label;
}

td_boost td_read_boost(hfb_node *node)
{
    td_boost boost;
    boost.damage = hfb_xml_int_or(node, "damage", 0, TD_MAX_PERCENT, 0);
    boost.rate = hfb_xml_int_or(node, "rate", 0, TD_MAX_PERCENT, 0);
    boost.range = hfb_xml_int_or(node, "range", 0, TD_WHOLE, 0);
    return boost;
}

int32_t td_read_length(hfb_node *node, const char *name)
{
    return hfb_xml_scaled(node, name, TD_CELL, 0.1, TD_MAX_RANGE);
}

int32_t td_read_ticks(hfb_node *node, const char *name)
{
    return hfb_xml_scaled(node, name, HFB_TICK_RATE, 0.01, MAX_SECONDS);
}

int32_t td_read_speed(hfb_node *node)
{
    const int32_t each_second = hfb_xml_scaled(node, "speed", TD_CELL, 0.1, 60);
    return (each_second + HFB_TICK_RATE / 2) / HFB_TICK_RATE;
}
