// The options of a setup. Each is stored plus one, so that zero can mean the default.
#include "hfb/play/rules.h"

enum {
    BOTS,
    FIRST_COLOR
};

uint32_t hfb_setup_bots(const hfb_setup *setup)
{
    const int32_t room = HFB_MAX_PLAYERS - (int32_t)HFB_MIN(setup->players, HFB_MAX_PLAYERS);
    return setup->options[BOTS] > 0 ? (uint32_t)HFB_MIN(setup->options[BOTS] - 1, room) : 0;
}

void hfb_setup_set_bots(hfb_setup *setup, uint32_t bots)
{
    setup->options[BOTS] = (int32_t)bots + 1;
}

bool hfb_setup_check_bots(const hfb_rules *rules, hfb_setup *setup, hfb_error *error)
{
    if (setup->options[BOTS] == 0 && rules->default_bots > 0) {
        const hfb_mode *mode = hfb_rules_mode(rules, setup->mode);
        const bool uneven = mode != NULL && mode->teams &&
                            (HFB_MAX(setup->players, 1) + rules->default_bots) % 2 != 0;
        hfb_setup_set_bots(setup, rules->default_bots + uneven);
    }
    return hfb_setup_bots(setup) <= rules->max_bots ||
           hfb_fail(error, NULL, 0, "%s takes at most %u bots", rules->id, rules->max_bots);
}

uint32_t hfb_setup_everyone(const hfb_setup *setup)
{
    return setup->players + hfb_setup_bots(setup);
}

uint32_t hfb_setup_color(const hfb_setup *setup, uint32_t player)
{
    const int32_t stored = setup->options[FIRST_COLOR + player];
    return stored > 0 && stored <= HFB_MAX_PLAYERS ? (uint32_t)stored - 1 : player;
}

void hfb_setup_set_color(hfb_setup *setup, uint32_t player, uint32_t color)
{
    setup->options[FIRST_COLOR + player] = (int32_t)color + 1;
}
