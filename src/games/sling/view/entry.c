#include "games/sling/view/entry.h"

#include "games/sling/bot/bots.h"
#include "games/sling/view/view_internal.h"

static const char help[] =
    "# The aim\n"
    "Shapes come at your tower from every side. Shatter them all before they reach it.\n"
    "# The sling\n"
    "Press on a shape to face it, drag back to stretch the band, and let go. With keys or a pad, "
    "turn, hold the pull, and release it. The arc turns green when the shot will meet a shape, "
    "allowing for its movement. The radar shows what is behind you: click it to turn there.\n"
    "# Combos\n"
    "Damage comes from real impacts, so a shape that you knock into another hurts it. The second "
    "shape that one shot shatters pays double, the third triple, and so on.\n"
    "# Between waves\n"
    "Spend coins on upgrades, which last for the level. Keep nine tenths of the tower unharmed "
    "for three stars, and half for two.";

static void draw_emblem(hfb_draw_list *list, float seconds)
{
    const hfb_vec2 fork[] = {{-18, -20}, {-14, 0}, {0, 10}, {0, 27}, {0, 10}, {14, 0}, {18, -20}};
    const hfb_vec2 pouch = {0, -12 + 9 * sinf(2.4f * seconds)};
    const hfb_vec2 band[] = {fork[0], pouch, fork[6]};
    hfb_draw_polyline(list, fork, 7, (hfb_style){HFB_CYAN, 2.4f, 0, 3});
    hfb_draw_polyline(list, band, 3, (hfb_style){HFB_YELLOW, 1.4f, 0, 2});
    hfb_draw_ngon(list, hfb_v2(0, pouch.y - 8), 7, 4, seconds, (hfb_style){HFB_ORANGE, 1.6f, 0, 3});
}

const hfb_game sling_game_entry = {
    .title = "Shape Sling",
    .tagline = "One tower, one sling, and a plain full of shapes to knock together.",
    .help = help,
    .color = HFB_ORANGE,
    .draw_emblem = draw_emblem,
    .showcase = "bowling",
    .campaign = true,
    .rules = &sling_rules,
    .bots = sling_bots,
    .view = &sling_view_contract,
};
