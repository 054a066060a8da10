// Reads <waves> and <difficulty>.
#include "games/td/rules/definitions_internal.h"
#include "games/td/rules/wave_text.h"
#include "hfb/play/rules.h"

enum {
    MAX_SECONDS = 120,
    MAX_PERCENT = TD_MAX_HEALTH_PERCENT,
};

static td_group read_group(hfb_node *node, const td_definitions *definitions)
{
    td_group group = {.kind = td_definitions_refer(definitions, TD_OF_ENEMY, node, "enemy")};
    group.count = hfb_xml_int_or(node, "count", 1, TD_MAX_GROUP_SIZE, 1);
    group.delay = hfb_xml_scaled_or(node, "delay", HFB_TICK_RATE, 0, MAX_SECONDS, 0);
    group.gap = hfb_xml_scaled_or(node, "gap", HFB_TICK_RATE, 0, MAX_SECONDS, 1);
    group.health = hfb_xml_int_or(node, "health", 1, MAX_PERCENT, TD_WHOLE);
    return group;
}

static void read_wave(const td_content *content, td_wave *wave, hfb_node *node,
                      const td_definitions *definitions)
{
    wave->bonus = hfb_xml_int_or(node, "bonus", 0, TD_MAX_PRICE, 0);
    if (hfb_xml_has(node, "enemies")) {
        hfb_error error;
        if (!td_wave_parse(content, hfb_xml_text(node, "enemies"), wave, &error)) {
            hfb_xml_fault(node, "%s", error.message);
        }
        return;
    }
    wave->group_count = td_count_children(node, "group", TD_MAX_GROUPS);
    hfb_node *group = hfb_xml_first(node, "group");
    for (uint32_t i = 0; i < wave->group_count; i++, group = hfb_xml_next(group, "group")) {
        wave->groups[i] = read_group(group, definitions);
        wave->enemy_count += wave->groups[i].count;
    }
}

static td_wave_list read_list(td_content *content, const td_definition *definition,
                              const td_definitions *definitions)
{
    const uint32_t count = td_count_children(definition->node, "wave", TD_MAX_WAVES);
    td_wave *waves = hfb_arena_alloc(&content->arena, count, sizeof *waves);
    hfb_node *node = hfb_xml_first(definition->node, "wave");
    for (uint32_t i = 0; i < count; i++, node = hfb_xml_next(node, "wave")) {
        read_wave(content, &waves[i], node, definitions);
    }
    return (td_wave_list){definition->id, waves, count};
}

static td_difficulty read_difficulty(td_content *content, const td_definition *definition,
                                     const td_definitions *definitions)
{
    hfb_node *node = definition->node;
    const td_wave_list *list =
        &content->wave_lists[td_definitions_refer(definitions, TD_OF_WAVES, node, "waves")];
    const int32_t listed = (int32_t)HFB_MAX(list->count, 1);
    td_difficulty difficulty = {.id = definition->id, .waves = list->waves};
    difficulty.wave_count = hfb_xml_int_or(node, "count", 1, listed, listed);
    difficulty.money = hfb_xml_int(node, "money", 0, TD_MAX_AMOUNT);
    difficulty.lives = hfb_xml_int(node, "lives", 1, TD_MAX_LIVES);
    hfb_node *health = hfb_xml_optional_child(node, "health");
    difficulty.start = hfb_xml_int_or(health, "start", 1, MAX_PERCENT, TD_WHOLE);
    difficulty.step = hfb_xml_int_or(health, "step", 0, MAX_PERCENT, 0);
    difficulty.curve = hfb_xml_scaled_or(health, "curve", TD_WHOLE, 0, MAX_PERCENT, 0);
    return difficulty;
}

void td_read_waves(td_content *content, const td_definitions *definitions)
{
    hfb_arena *arena = &content->arena;
    content->wave_list_count = definitions->counts[TD_OF_WAVES];
    content->wave_lists = hfb_arena_alloc(arena, content->wave_list_count, sizeof(td_wave_list));
    for (uint32_t i = 0; i < content->wave_list_count; i++) {
        content->wave_lists[i] =
            read_list(content, &definitions->items[TD_OF_WAVES][i], definitions);
    }
    content->difficulty_count = definitions->counts[TD_OF_DIFFICULTY];
    content->difficulties =
        hfb_arena_alloc(arena, content->difficulty_count, sizeof(td_difficulty));
    for (uint32_t i = 0; i < content->difficulty_count; i++) {
        content->difficulties[i] =
            read_difficulty(content, &definitions->items[TD_OF_DIFFICULTY][i], definitions);
    }
}
