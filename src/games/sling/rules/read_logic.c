#include "games/sling/rules/readers_internal.h"

static const char *const triggers[] = {"hit", "timer", "death", NULL};

static sling_deed read_deed(const sling_content *content, hfb_node *node)
{
    sling_deed deed = {.verb = SLING_DO_DIE, .node = node};
    if (hfb_xml_is(node, "spawn")) {
        deed.verb = SLING_DO_SPAWN;
        deed.count = (uint32_t)hfb_xml_int_or(node, "count", 1, 12, 1);
        deed.scatter = hfb_xml_float_or(node, "scatter", 0, 50, 0);
        deed.toss = hfb_xml_float_or(node, "toss", 0, 50, 0);
    } else if (hfb_xml_is(node, "blast")) {
        deed.verb = SLING_DO_BLAST;
        deed.radius = hfb_xml_float(node, "radius", 0.5f, 50);
        deed.damage = hfb_xml_float_or(node, "damage", 0, 1e5f, 0);
        deed.impulse = hfb_xml_float_or(node, "impulse", -1e5f, 1e5f, 0);
    } else if (hfb_xml_is(node, "add")) {
        deed.verb = SLING_DO_ADD;
    } else if (hfb_xml_is(node, "remove")) {
        deed.verb = SLING_DO_REMOVE;
        deed.subject = hfb_schema_family(&content->schema, node, hfb_xml_text(node, "family"));
    } else if (!hfb_xml_is(node, "die")) {
        hfb_xml_fault(node, "there is no action <%s>; use spawn, blast, add, remove or die",
                      hfb_xml_name(node));
    }
    if (deed.verb == SLING_DO_SPAWN || deed.verb == SLING_DO_ADD) {
        deed.subject =
            hfb_templates_refer(&content->templates, node, hfb_xml_text(node, "template"));
    }
    return deed;
}

static void read_rule(const sling_content *content, sling_rule *rule, hfb_node *node)
{
    rule->trigger = (sling_trigger)hfb_xml_choice(node, "trigger", triggers);
    rule->repeats = hfb_xml_bool_or(node, "repeat", false);
    if (rule->trigger == SLING_ON_TIMER) {
        rule->ticks = sling_read_ticks(node, "seconds", 0);
        if (rule->ticks == 0) {
            hfb_xml_fault(node,
                          "a timer needs some time to run; give it seconds=\"1\" or the like");
        }
    }
    HFB_XML_EACH (child, node, NULL) {
        if (rule->deed_count == SLING_MAX_DEEDS) {
            hfb_xml_fault(child, "a rule has at most %d actions; split it", SLING_MAX_DEEDS);
            return;
        }
        rule->deeds[rule->deed_count++] = read_deed(content, child);
    }
}

// A template's own logic replaces all of its parent's.
void sling_read_logic(void *context, hfb_node *node, void *component, bool inherited)
{
    (void)inherited;
    sling_content *content = context;
    sling_logic *logic = component;
    *logic = (sling_logic){.first = content->rule_count};
    HFB_XML_EACH (child, node, "on") {
        if (logic->count == SLING_MAX_OWN_RULES || content->rule_count == SLING_MAX_RULES) {
            hfb_xml_fault(child, "there may be %d rules in a template and %d in all; remove some",
                          SLING_MAX_OWN_RULES, SLING_MAX_RULES);
            return;
        }
        read_rule(content, &content->rules[content->rule_count++], child);
        logic->count++;
    }
}

static void check_deed(const sling_content *content, const sling_deed *deed)
{
    const bool adds_form =
        deed->verb == SLING_DO_ADD && (sling_part(content, deed->subject, SLING_SHAPE) != NULL ||
                                       sling_part(content, deed->subject, SLING_BODY) != NULL);
    const bool removes_form = deed->verb == SLING_DO_REMOVE &&
                              (deed->subject == SLING_SHAPE || deed->subject == SLING_BODY);
    if (adds_form || removes_form) {
        hfb_xml_fault(deed->node, "an object keeps its shape and body; spawn another and die");
    }
    if (deed->verb == SLING_DO_SPAWN) {
        sling_need_body(content, deed->node, deed->subject);
    }
}

void sling_check_logic(const sling_content *content)
{
    for (uint32_t i = 0; i < content->rule_count; i++) {
        for (uint32_t j = 0; j < content->rules[i].deed_count; j++) {
            check_deed(content, &content->rules[i].deeds[j]);
        }
    }
}
