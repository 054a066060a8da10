// Reads <tower>.
#include "games/td/rules/definitions_internal.h"
#include "hfb/play/rules.h"

enum {
    MAX_SLOW = 90,
    MAX_FINISH = 50,
    MAX_LIMIT = 1000,
    PUSH_REST = 3 * HFB_TICK_RATE,
};

static const char *const deliveries[TD_PASSIVE] = {"beam",    "chain", "lance",
                                                   "missile", "shell", "pulse"};
static const char *const effects[TD_EFFECT_COUNT] = {"damage", "finish", "slow", "stun",
                                                     "push",   "burn",   "mark", "toll"};

static void read_delivery(td_level *level, hfb_node *node)
{
    const td_delivery delivery = level->delivery;
    if (delivery == TD_BEAM || delivery == TD_CHAIN || delivery == TD_MISSILE) {
        level->targets = hfb_xml_int_or(node, "targets", 1, TD_MAX_TARGETS, 1);
    }
    if (delivery == TD_BEAM || delivery == TD_MISSILE || delivery == TD_SHELL) {
        level->splash = hfb_xml_scaled_or(node, "splash", TD_CELL, 0, TD_MAX_RANGE, 0);
    }
    if (delivery == TD_BEAM) {
        level->ramp = hfb_xml_int_or(node, "ramp", 0, TD_MAX_PERCENT, 0);
    } else if (delivery == TD_CHAIN || delivery == TD_LANCE) {
        level->reach = td_read_length(node, "reach");
    } else if (delivery == TD_MISSILE) {
        level->speed = td_read_speed(node);
    } else if (delivery == TD_SHELL) {
        level->flight = td_read_ticks(node, "seconds");
    }
}

static int32_t read_amount(hfb_node *node, td_effect_type type)
{
    switch (type) {
    case TD_DAMAGE:
    case TD_BURN:
        return hfb_xml_int(node, "amount", 1, TD_MAX_POINTS);
    case TD_FINISH:
        return hfb_xml_int(node, "percent", 1, MAX_FINISH);
    case TD_SLOW:
        return hfb_xml_int(node, "percent", 1, MAX_SLOW);
    case TD_STUN:
        return 1;
    case TD_PUSH:
        return td_read_length(node, "cells");
    default:
        return hfb_xml_int(node, "percent", 1, TD_MAX_PERCENT);
    }
}

static void read_effects(td_level *level, hfb_node *parent)
{
    for (td_effect_type type = 0; type < TD_EFFECT_COUNT; type++) {
        hfb_node *node = hfb_xml_optional_child(parent, effects[type]);
        if (node == NULL) {
            continue;
        }
        level->effects[type].amount = read_amount(node, type);
        if (type >= TD_SLOW) {
            level->effects[type].ticks =
                type == TD_PUSH ? PUSH_REST : td_read_ticks(node, "seconds");
        }
        if (type == TD_DAMAGE) {
            level->pierces = hfb_xml_bool_or(node, "pierces", false);
        } else {
            level->afflicts = true;
        }
    }
}

static void read_attack(td_level *level, hfb_node *node)
{
    static const char *const layers[] = {"ground", "air", "both", NULL};
    uint32_t found = 0;
    for (td_delivery delivery = 0; delivery < TD_PASSIVE; delivery++) {
        hfb_node *child = hfb_xml_optional_child(node, deliveries[delivery]);
        if (child != NULL) {
            found++;
            level->delivery = delivery;
            read_delivery(level, child);
        }
    }
    read_effects(level, node);
    const bool has_effect = level->afflicts || level->effects[TD_DAMAGE].amount > 0;
    const bool supports = hfb_xml_count(node, "boost") + hfb_xml_count(node, "income") > 0;
    if (found > 1 || (found == 0 && has_effect)) {
        hfb_xml_fault(node, "effects need exactly one of <beam>, <chain>, <lance>, <missile>, "
                            "<shell> and <pulse>");
    } else if (!has_effect && (found > 0 || !supports)) {
        hfb_xml_fault(node, "this <%s> does nothing; give it an effect, such as <damage>",
                      hfb_xml_name(node));
    } else if (found > 0) {
        level->reload = td_read_ticks(node, "reload");
        level->layers = 1 + hfb_xml_choice_or(node, "hits", layers, 2);
    }
}

static const int32_t *tabulate_damage(td_content *content, const td_tower_kind *kind,
                                      const td_level *level)
{
    int32_t *dealt = hfb_arena_alloc(&content->arena, content->enemy_count, sizeof *dealt);
    for (uint32_t i = 0; i < content->enemy_count; i++) {
        const td_enemy_kind *enemy = &content->enemies[i];
        const int64_t share = kind->against[i] * (TD_WHOLE - (level->pierces ? 0 : enemy->armour));
        const int64_t whole = TD_WHOLE * TD_WHOLE;
        if ((level->layers & enemy->layer) != 0) {
            dealt[i] = (int32_t)((level->effects[TD_DAMAGE].amount * share + whole / 2) / whole);
        }
    }
    return dealt;
}

static td_level read_level(td_content *content, const td_tower_kind *kind, hfb_node *node)
{
    td_level level = {.delivery = TD_PASSIVE, .reload = 1, .targets = 1};
    if (hfb_xml_is(node, "special")) {
        level.name = hfb_xml_text(node, "name");
        level.help = hfb_xml_text_or(node, "help", "");
    }
    level.cost = hfb_xml_int(node, "cost", 1, TD_MAX_PRICE);
    level.boost = td_read_boost(hfb_xml_optional_child(node, "boost"));
    hfb_node *income = hfb_xml_optional_child(node, "income");
    level.income = hfb_xml_int_or(income, "amount", 0, TD_MAX_PRICE, 0);
    level.vault = hfb_xml_int_or(income, "vault", 0, TD_MAX_PRICE, 0);
    read_attack(&level, node);
    if (level.delivery != TD_PASSIVE || hfb_xml_count(node, "boost") > 0) {
        level.range = td_read_length(node, "range");
    }
    level.dealt = tabulate_damage(content, kind, &level);
    return level;
}

static void read_levels(td_content *content, td_tower_kind *kind, hfb_node *tower)
{
    kind->level_count = td_count_children(tower, "level", TD_MAX_LEVELS);
    if (hfb_xml_count(tower, "special") > 0) {
        kind->special_count = td_count_children(tower, "special", TD_MAX_SPECIALS);
    }
    td_level *levels =
        hfb_arena_alloc(&content->arena, kind->level_count + kind->special_count, sizeof *levels);
    hfb_node *node = hfb_xml_first(tower, "level");
    for (uint32_t i = 0; i < kind->level_count; i++, node = hfb_xml_next(node, "level")) {
        levels[i] = read_level(content, kind, node);
    }
    node = hfb_xml_first(tower, "special");
    for (uint32_t i = 0; i < kind->special_count; i++, node = hfb_xml_next(node, "special")) {
        levels[kind->level_count + i] = read_level(content, kind, node);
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
        percents[enemy] = hfb_xml_int(node, "percent", 0, TD_MAX_PERCENT);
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
        kind->label = td_read_label(definition);
        kind->limit = hfb_xml_int_or(definition->node, "limit", 1, MAX_LIMIT, 0);
        kind->against = read_against(definition->node, definitions, &content->arena);
        read_levels(content, kind, definition->node);
    }
}
