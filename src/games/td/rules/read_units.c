// Reads <enemy> and <tower>.
#include "games/td/rules/definitions_internal.h"
#include "hfb/play/rules.h"

enum {
    MAX_PRICE = 1000000,
    MAX_POINTS = 100000000, // Of health or damage.
    MAX_PERCENT = 1000,
    MAX_SLOW = 90,
    MAX_LIVES = 1000,
    MAX_RANGE = 32, // Cells.
    MAX_SECONDS = 60,
};

static td_label read_label(const td_definition *definition)
{
    td_label label = {.id = definition->id};
    label.name = hfb_xml_text(definition->node, "name");
    label.help = hfb_xml_text_or(definition->node, "help", "");
    label.look = hfb_xml_optional_child(definition->node, "look");
    hfb_xml_skip(label.look);
    return label;
}

// Files give cells a second.
static int32_t read_speed(hfb_node *node)
{
    const int32_t each_second = hfb_xml_scaled(node, "speed", TD_CELL, 0.1, 60);
    return (each_second + HFB_TICK_RATE / 2) / HFB_TICK_RATE;
}

static int32_t read_ticks(hfb_node *node, const char *name)
{
    return hfb_xml_scaled(node, name, HFB_TICK_RATE, 0.01, MAX_SECONDS);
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
        kind->label = read_label(definition);
        kind->plural = hfb_xml_text_or(node, "plural", kind->label.name);
        kind->health = hfb_xml_int(node, "health", 1, MAX_POINTS);
        kind->speed = read_speed(node);
        kind->bounty = hfb_xml_int(node, "bounty", 0, MAX_PRICE);
        kind->gap = hfb_xml_scaled_or(node, "gap", HFB_TICK_RATE, 0, MAX_SECONDS, 1);
        kind->lives = hfb_xml_int_or(node, "lives", 0, MAX_LIVES, 1);
    }
}

static void read_delivery(td_level *level, hfb_node *node)
{
    hfb_node *beam = hfb_xml_optional_child(node, "beam");
    hfb_node *missile = hfb_xml_optional_child(node, "missile");
    hfb_node *pulse = hfb_xml_optional_child(node, "pulse");
    if ((beam != NULL) + (missile != NULL) + (pulse != NULL) != 1) {
        hfb_xml_fault(node, "a <level> needs exactly one of <beam>, <missile> and <pulse>");
    } else if (missile != NULL) {
        level->delivery = TD_MISSILE;
        level->speed = read_speed(missile);
        level->splash = hfb_xml_scaled_or(missile, "splash", TD_CELL, 0, MAX_RANGE, 0);
    } else {
        level->delivery = beam != NULL ? TD_BEAM : TD_PULSE;
    }
}

static void read_effects(td_level *level, hfb_node *node)
{
    hfb_node *damage = hfb_xml_optional_child(node, "damage");
    if (damage != NULL) {
        td_effect *effect = &level->effects[level->effect_count++];
        effect->type = TD_DAMAGE;
        effect->amount = hfb_xml_int(damage, "amount", 1, MAX_POINTS);
    }
    hfb_node *slow = hfb_xml_optional_child(node, "slow");
    if (slow != NULL) {
        td_effect *effect = &level->effects[level->effect_count++];
        effect->type = TD_SLOW;
        effect->amount = hfb_xml_int(slow, "percent", 1, MAX_SLOW);
        effect->ticks = read_ticks(slow, "seconds");
    }
    if (level->effect_count == 0) {
        hfb_xml_fault(node, "this <level> does nothing; give it <damage> or <slow>");
    }
}

static void read_levels(td_tower_kind *kind, hfb_node *tower, hfb_arena *arena)
{
    kind->level_count = td_count_children(tower, "level", TD_MAX_LEVELS);
    td_level *levels = hfb_arena_alloc(arena, kind->level_count, sizeof *levels);
    hfb_node *node = hfb_xml_first(tower, "level");
    for (uint32_t i = 0; i < kind->level_count; i++, node = hfb_xml_next(node, "level")) {
        levels[i].cost = hfb_xml_int(node, "cost", 1, MAX_PRICE);
        levels[i].range = hfb_xml_scaled(node, "range", TD_CELL, 0.5, MAX_RANGE);
        levels[i].reload = read_ticks(node, "reload");
        read_delivery(&levels[i], node);
        read_effects(&levels[i], node);
    }
    kind->levels = levels;
}

static const int32_t *read_against(hfb_node *tower, const td_definitions *definitions,
                                   hfb_arena *arena)
{
    const uint32_t enemy_count = definitions->counts[TD_OF_ENEMY];
    int32_t *percents = hfb_arena_alloc(arena, enemy_count, sizeof *percents);
    for (uint32_t i = 0; i < enemy_count; i++) {
        percents[i] = TD_WHOLE;
    }
    bool given[TD_MAX_KINDS] = {false};
    HFB_XML_EACH (node, tower, "against") {
        const uint32_t enemy = td_definitions_refer(definitions, TD_OF_ENEMY, node, "enemy");
        if (given[enemy]) {
            hfb_xml_fault(node, "this tower already has an <against> for that enemy; remove one");
        }
        given[enemy] = true;
        percents[enemy] = hfb_xml_int(node, "percent", 0, MAX_PERCENT);
    }
    return percents;
}

void td_read_towers(td_content *content, const td_definitions *definitions)
{
    content->tower_count = definitions->counts[TD_OF_TOWER];
    content->towers =
        hfb_arena_alloc(&content->arena, content->tower_count, sizeof *content->towers);
    for (uint32_t i = 0; i < content->tower_count; i++) {
        const td_definition *definition = &definitions->items[TD_OF_TOWER][i];
        td_tower_kind *kind = &content->towers[i];
        kind->label = read_label(definition);
        kind->against = read_against(definition->node, definitions, &content->arena);
        read_levels(kind, definition->node, &content->arena);
    }
}
