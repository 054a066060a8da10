#include "games/droids/view/entry.h"

#include "games/droids/bot/bots.h"
#include "games/droids/rules/rules.h"
#include "games/droids/view/view_internal.h"

static const char help[] =
    "# The aim\n"
    "Destroy every droid on the deck, then drive onto the lift. Beating the par time earns a "
    "second star, and taking no more than half your armour in damage earns a third.\n"
    "# Fighting\n"
    "Aim with the mouse, the arrow keys or the right stick. With the keyboard or a pad, firing "
    "without aiming picks the nearest enemy. Keep moving: an enemy stops and shows its line of "
    "fire before it shoots. Shots fly over low rails and gaps, but droids cannot cross them.\n"
    "# The station\n"
    "Cracked walls break. Barrels hurt everyone nearby, and set each other off. A door opens for "
    "the key with its letter. Green crosses repair armour.";

static void draw_emblem(hfb_draw_list *list, float seconds)
{
    const hfb_projection projection = {{0, 10}, {30, -15}, {-30, -15}, {0, -30}};
    hfb_draw_disc(list, &projection, (hfb_vec3){0, 0, 0}, 0.68f, (hfb_style){HFB_EDGE, 1.5f, 0, 0});
    droids_draw_tank(list, &projection, (hfb_vec3){0, 0, 0},
                     (droids_pose){HFB_PI, 3 + sinf(seconds), 1.1f, .color = HFB_CYAN});
}

const hfb_game droids_game_entry = {
    .title = "Droids",
    .tagline = "Drive a tank droid through eight decks of a hostile station.",
    .help = help,
    .color = HFB_ORANGE,
    .draw_emblem = draw_emblem,
    .showcase = "foundry",
    .campaign = true,
    .rules = &droids_rules,
    .bots = droids_bots,
    .view = &droids_view_contract,
};
