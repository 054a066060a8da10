#include "hfb/play/rules.h"

#include "hfb/base/date.h"
#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"

void *hfb_rules_create(const hfb_rules *rules, const hfb_game_desc *desc, hfb_error *error)
{
    return rules->plain_size > 0 ? hfb_alloc(1, rules->plain_size) : rules->create(desc, error);
}

void hfb_rules_destroy(const hfb_rules *rules, void *game)
{
    if (rules->plain_size > 0) {
        free(game);
    } else {
        rules->destroy(game);
    }
}

hfb_span hfb_rules_state(const hfb_rules *rules, void *game)
{
    return rules->plain_size > 0 ? (hfb_span){game, rules->plain_size} : rules->state(game);
}

uint64_t hfb_rules_hash(const hfb_rules *rules, const void *game)
{
    return rules->plain_size > 0 ? hfb_hash_bytes(0, game, rules->plain_size) : rules->hash(game);
}

static bool check_daily(hfb_setup *setup, hfb_error *error)
{
    hfb_text_copy(setup->map, sizeof setup->map, setup->mode);
    return hfb_day_valid(setup->seed) ||
           hfb_fail(error, NULL, 0, "a daily challenge's seed is its date, such as 20270131");
}

// The number of modes if there is no such mode.
static uint32_t mode_index(const hfb_rules *rules, const char *id)
{
    uint32_t i = 0;
    while (i < rules->mode_count && id[0] != '\0' && !hfb_text_matches(id, rules->modes[i].id)) {
        i++;
    }
    return i;
}

const hfb_mode *hfb_rules_mode(const hfb_rules *rules, const char *id)
{
    const uint32_t index = mode_index(rules, id);
    return index < rules->mode_count ? &rules->modes[index] : NULL;
}

bool hfb_rules_check_setup(const hfb_rules *rules, hfb_setup *setup, uint32_t *mode,
                           hfb_error *error)
{
    const uint32_t max_players = HFB_MAX(rules->max_players, 1);
    setup->players = HFB_MAX(setup->players, 1);
    if (setup->players > max_players) {
        return hfb_fail(error, NULL, 0, "%s is for at most %u player%s", rules->id, max_players,
                        max_players == 1 ? "" : "s");
    }
    if (!hfb_setup_check_bots(rules, setup, error)) {
        return false;
    }
    *mode = mode_index(rules, setup->mode);
    if (*mode < rules->mode_count) {
        const hfb_mode *found = &rules->modes[*mode];
        hfb_text_copy(setup->mode, sizeof setup->mode, found->id);
        return !found->daily || check_daily(setup, error);
    }
    char known[160] = "";
    for (uint32_t i = 0; i < rules->mode_count; i++) {
        hfb_text_append(known, sizeof known, "%s%s", i > 0 ? ", " : "", rules->modes[i].id);
    }
    return hfb_fail(error, NULL, 0, "%s has no mode '%s'; choose from %s", rules->id, setup->mode,
                    known);
}

const char *const hfb_outcome_names[] = {"running", "won", "lost", NULL};
