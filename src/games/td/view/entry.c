#include "games/td/view/entry.h"

#include "games/td/bot/bots.h"
#include "games/td/editor/editor.h"
#include "games/td/rules/rules.h"
#include "games/td/view/view_internal.h"
#include "hfb/base/trig.h"

static const char help[] =
    "# The aim\n"
    "Enemies march along the path toward your core, and each that arrives costs lives. Clear the "
    "last wave with a life left to win.\n"
    "# Building\n"
    "Choose a tower on the right, then a free cell. The circle shows its range, and it fires by "
    "itself. Corners, where the path passes twice, are the best ground.\n"
    "Choose a standing tower to upgrade or specialise it, sell it or change what it aims at. You "
    "can do all of "
    "this while the game is paused.\n"
    "# Waves\n"
    "Nothing comes until you send it, and the cards below the field show what is next. Each enemy "
    "has a counter, so mix your towers; the guide lists them all. On an open field enemies walk "
    "round your towers, so build a maze.\n"
    "# Money\n"
    "Each cleared wave pays a bonus, and interest on your bank up to a cap. Sending a wave early "
    "pays more. Couriers drop gems, which buy perks.\n"
    "# Score\n"
    "Points come from bounties and cleared waves and, if you win, from the lives and money that "
    "you kept. Waiting earns nothing.";

static void draw_emblem(hfb_draw_list *list, float seconds)
{
    const hfb_vec2 middle = {0, 0};
    const hfb_vec2 prey = hfb_v2_scale(hfb_direction(seconds - 0.6f), 29);
    hfb_draw_circle(list, middle, 29, (hfb_style){.color = hfb_fade(HFB_CYAN, 0.3f), .width = 1});
    hfb_draw_ngon(list, middle, 19, 3, seconds - 0.6f,
                  (hfb_style){HFB_CYAN, 2, hfb_fade(HFB_CYAN, 0.18f), 7});
    hfb_draw_line(list, middle, prey, (hfb_style){.color = HFB_WHITE, .width = 1.5f, .glow = 3});
    hfb_draw_ngon(list, prey, 6, 4, seconds, (hfb_style){HFB_RED, 1.5f, HFB_PANEL, 5});
}

const hfb_game td_game_entry = {
    .title = "Tower Defense",
    .tagline = "Build, upgrade and hold the line against wave after wave.",
    .help = help,
    .color = HFB_CYAN,
    .draw_emblem = draw_emblem,
    .showcase = "switchback",
    .rules = &td_rules,
    .bots = td_bots,
    .view = &td_view_contract,
    .editor = &td_editor_contract,
};
