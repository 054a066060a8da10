#include "games/td/rules/content.h"

#include "games/td/rules/definitions_internal.h"
#include "hfb/base/memory.h"
#include "hfb/play/rules.h"

enum {
    MAX_POINTS = 100000, // For any one thing, so that no score overflows.
    MAX_RANKS = 100,
    MAX_GIFT = 10000,
};

static void read_game(td_content *content, const td_definitions *definitions)
{
    hfb_node *node = definitions->items[TD_OF_GAME][0].node;
    const uint32_t usual = td_definitions_refer(definitions, TD_OF_DIFFICULTY, node, "difficulty");
    content->default_difficulty = &content->difficulties[usual];
    const uint32_t daily = hfb_xml_has(node, "daily")
                               ? td_definitions_refer(definitions, TD_OF_DIFFICULTY, node, "daily")
                               : usual;
    content->daily_difficulty = &content->difficulties[daily];
    content->interest = hfb_xml_int_or(node, "interest", 0, TD_WHOLE, 0);
    content->interest_cap = hfb_xml_int_or(node, "interest-cap", 0, TD_MAX_PRICE, 0);
    content->early = hfb_xml_int_or(node, "early", 0, TD_MAX_PERCENT, 0);
    content->endless = hfb_xml_int_or(node, "endless", 1, TD_WHOLE, 10);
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

static td_perk read_perk(const td_definition *definition)
{
    hfb_node *node = definition->node;
    td_perk perk = {.label = td_read_label(definition)};
    perk.cost = hfb_xml_int_or(node, "cost", 1, MAX_RANKS, 1);
    perk.limit = hfb_xml_int(node, "limit", 1, MAX_RANKS);
    perk.gains.boost = td_read_boost(node);
    perk.gains.bounty = hfb_xml_int_or(node, "bounty", 0, TD_WHOLE, 0);
    perk.gains.interest = hfb_xml_int_or(node, "interest", 0, TD_WHOLE, 0);
    perk.gains.vault = hfb_xml_int_or(node, "vault", 0, MAX_GIFT, 0);
    perk.gains.lives = hfb_xml_int_or(node, "lives", 0, MAX_GIFT, 0);
    return perk;
}

static void read_perks(td_content *content, const td_definitions *definitions)
{
    content->perk_count = definitions->counts[TD_OF_PERK];
    content->perks = hfb_arena_alloc(&content->arena, content->perk_count, sizeof(td_perk));
    for (uint32_t i = 0; i < content->perk_count; i++) {
        content->perks[i] = read_perk(&definitions->items[TD_OF_PERK][i]);
    }
}

bool td_content_load(td_content *content, const hfb_bundle *bundle, hfb_error *error)
{
    td_definitions *definitions = hfb_alloc(1, sizeof *definitions);
    bool loaded = td_definitions_gather(definitions, content, bundle, error);
    if (loaded) {
        td_read_enemies(content, definitions);
        td_read_towers(content, definitions);
        read_perks(content, definitions);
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

int32_t td_level_damage_rate(const td_level *level)
{
    const int64_t amount = level->effects[TD_DAMAGE].amount;
    const int64_t rate = (amount * HFB_TICK_RATE + level->reload / 2) / level->reload;
    return (int32_t)HFB_MIN(rate + level->effects[TD_BURN].amount, TD_MAX_AMOUNT);
}
