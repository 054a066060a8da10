#include "games/td/rules/content.h"

#include "games/td/rules/definitions_internal.h"
#include "hfb/base/memory.h"
#include "hfb/play/rules.h"

enum {
    MAX_POINTS = 100000 // For any one thing, so that no score overflows.
};

static void read_game(td_content *content, const td_definitions *definitions)
{
    hfb_node *node = definitions->items[TD_OF_GAME][0].node;
    const uint32_t usual = td_definitions_refer(definitions, TD_OF_DIFFICULTY, node, "difficulty");
    content->default_difficulty = &content->difficulties[usual];
    content->refund = hfb_xml_int(node, "refund", 0, TD_WHOLE);
    content->waves_at_once = hfb_xml_int(node, "waves-at-once", 1, TD_MAX_WAVES_AT_ONCE);
}

static void read_scoring(td_scoring *scoring, hfb_node *node)
{
    scoring->bounty = hfb_xml_int(node, "bounty", 0, MAX_POINTS);
    scoring->wave = hfb_xml_int(node, "wave", 0, MAX_POINTS);
    scoring->life = hfb_xml_int(node, "life", 0, MAX_POINTS);
    scoring->worth = hfb_xml_int(node, "worth", 0, MAX_POINTS);
    scoring->two_stars = hfb_xml_int(node, "two-stars", 0, TD_WHOLE);
    scoring->three_stars = hfb_xml_int(node, "three-stars", scoring->two_stars, TD_WHOLE);
}

bool td_content_load(td_content *content, const hfb_bundle *bundle, hfb_error *error)
{
    td_definitions *definitions = hfb_alloc(1, sizeof *definitions);
    bool loaded = td_definitions_gather(definitions, content, bundle, error);
    if (loaded) {
        td_read_enemies(content, definitions);
        td_read_towers(content, definitions);
        td_read_waves(content, definitions);
        read_game(content, definitions);
        read_scoring(&content->scoring, definitions->items[TD_OF_SCORE][0].node);
    }
    free(definitions);
    for (uint32_t i = 0; loaded && i < content->document_count; i++) {
        loaded = hfb_xml_finish(content->documents[i], error);
    }
    return loaded;
}

void td_content_free(td_content *content)
{
    for (uint32_t i = 0; i < content->document_count; i++) {
        hfb_xml_free(content->documents[i]);
    }
    hfb_arena_free(&content->arena);
}

td_effect td_level_effect(const td_level *level, td_effect_type type)
{
    for (uint32_t i = 0; i < level->effect_count; i++) {
        if (level->effects[i].type == type) {
            return level->effects[i];
        }
    }
    return (td_effect){.type = type};
}

int32_t td_level_damage_rate(const td_level *level)
{
    const int64_t amount = td_level_effect(level, TD_DAMAGE).amount;
    const int64_t rate = (amount * HFB_TICK_RATE + level->reload / 2) / level->reload;
    return (int32_t)HFB_MIN(rate, TD_MAX_AMOUNT);
}
