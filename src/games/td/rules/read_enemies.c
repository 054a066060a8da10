// Reads <enemy>.
#include "games/td/rules/definitions_internal.h"
#include "hfb/play/rules.h"

enum {
    MAX_COUNT = 1000, // Of lives, gems or a shield's hits.
    MAX_BROOD = 32,
    MAX_ARMOUR = 95,
    MAX_GAP = 60, // Seconds.
};

static const char *const powers[TD_POWER_COUNT] = {"heal",   "regenerate", "blink",
                                                   "summon", "jam",        "ward"};

static td_power read_power(hfb_node *node, td_power_type type, const td_definitions *definitions)
{
    td_power power = {.period = td_read_ticks(node, "every")};
    if (type == TD_HEAL || type == TD_JAM || type == TD_WARD) {
        power.radius = td_read_length(node, "radius");
    }
    switch (type) {
    case TD_BLINK:
        power.amount = td_read_length(node, "cells");
        break;
    case TD_SUMMON:
        power.kind = td_definitions_refer(definitions, TD_OF_ENEMY, node, "enemy");
        power.amount = hfb_xml_int(node, "count", 1, MAX_BROOD);
        break;
    case TD_JAM:
        power.amount = td_read_ticks(node, "seconds");
        break;
    case TD_WARD:
        power.amount = hfb_xml_int(node, "shield", 1, MAX_COUNT);
        break;
    default:
        power.amount = hfb_xml_int(node, "percent", 1, TD_WHOLE);
    }
    return power;
}

static void read_traits(td_enemy_kind *kind, hfb_node *node, const td_definitions *definitions)
{
    kind->layer = hfb_xml_bool_or(node, "flies", false) ? TD_AIR : TD_GROUND;
    kind->armour = hfb_xml_int_or(node, "armour", 0, MAX_ARMOUR, 0);
    kind->shield = hfb_xml_int_or(node, "shield", 0, MAX_COUNT, 0);
    kind->resist = hfb_xml_int_or(node, "resist", 0, TD_WHOLE, 0);
    kind->cloaked = hfb_xml_bool_or(node, "cloaked", false);
    kind->boss = hfb_xml_bool_or(node, "boss", false);
    hfb_node *split = hfb_xml_optional_child(node, "split");
    if (split != NULL) {
        kind->split_kind = td_definitions_refer(definitions, TD_OF_ENEMY, split, "enemy");
        kind->split_count = hfb_xml_int(split, "count", 1, MAX_BROOD);
    }
    for (td_power_type type = 0; type < TD_POWER_COUNT; type++) {
        hfb_node *power = hfb_xml_optional_child(node, powers[type]);
        if (power != NULL) {
            kind->powers[type] = read_power(power, type, definitions);
            kind->has_powers = true;
        }
    }
}

void td_read_enemies(td_content *content, const td_definitions *definitions)
{
    content->enemy_count = definitions->counts[TD_OF_ENEMY];
    content->enemies =
        hfb_arena_alloc(&content->arena, content->enemy_count, sizeof *content->enemies);
    for (uint32_t i = 0; i < content->enemy_count; i++) {
        const td_definition *definition = &definitions->items[TD_OF_ENEMY][i];
        hfb_node *node = definition->node;
        td_enemy_kind *kind = &content->enemies[i];
        kind->label = td_read_label(definition);
        kind->plural = hfb_xml_text_or(node, "plural", kind->label.name);
        kind->counter = hfb_xml_text_or(node, "counter", "");
        kind->health = hfb_xml_int(node, "health", 1, TD_MAX_POINTS);
        kind->speed = td_read_speed(node);
        kind->bounty = hfb_xml_int(node, "bounty", 0, TD_MAX_PRICE);
        kind->gap = hfb_xml_scaled_or(node, "gap", HFB_TICK_RATE, 0, MAX_GAP, 1);
        kind->lives = hfb_xml_int_or(node, "lives", 0, MAX_COUNT, 1);
        kind->gems = hfb_xml_int_or(node, "gems", 0, MAX_COUNT, 0);
        read_traits(kind, node, definitions);
    }
}
