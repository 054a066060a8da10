#include "games/elemental/view/entry.h"

#include "games/elemental/bot/bots.h"
#include "games/elemental/editor/editor.h"
#include "games/elemental/rules/rules.h"
#include "games/elemental/view/view_internal.h"

static const char help[] =
    "# Streams and storms\n"
    "Cast a stream of earth, water or air, or open a storm of it at the ring on the ground. Both "
    "cost manna, which comes back while you cast nothing. Your own never hurt you.\n"
    "# Fire\n"
    "Hold Heat or Cool as you attack: sand becomes lava, water becomes steam or ice, and wind "
    "becomes flame. They wound more and cost more. By themselves, Heat and Cool act on what lies "
    "at the ring, and can set a crate alight.\n"
    "# Shields\n"
    "A shield stops only the element that you have chosen, and turns it into manna. The sign over "
    "each rival shows theirs: match it to shield, and differ from it to attack.\n"
    "# The ground\n"
    "Raise a wall, dig a pit, or flatten a way up a cliff. What you change stays changed.\n"
    "# Teams\n"
    "Allies wear a star, and cannot hurt you. Touch the other team's flag to take it, and bring it "
    "to your own while that is at home. "
    "Touch your dropped flag to send it home. The hill scores for a team only while no rival "
    "stands on it.\n"
    "# Your own worlds\n"
    "F5 swaps a match with the editor, on the same ground. The pause menu saves that ground as a "
    "new map.";

// A hat, with the elements circling it.
static void draw_emblem(hfb_draw_list *list, float seconds)
{
    const hfb_style felt = {HFB_ORANGE, 1.5f, hfb_fade(HFB_ORANGE, 0.2f), 3};
    hfb_draw_triangle(list, hfb_v2(-8, 8), hfb_v2(8, 8), hfb_v2(3, -14), felt);
    hfb_draw_line(list, hfb_v2(-15, 9), hfb_v2(15, 9), felt);
    for (elem_element i = 0; i < ELEM_ELEMENTS; i++) {
        const float angle = hfb_angle_wrap(0.8f * seconds) + HFB_TAU * (float)i / ELEM_ELEMENTS;
        elem_draw_symbol(list, hfb_v2_scale(hfb_direction(angle), 24), 6, i,
                         elem_element_colors[i]);
    }
}

const hfb_game elem_game_entry = {
    .title = "EleMental",
    .tagline = "Split-screen duels of earth, water, air and fire, on ground that you reshape.",
    .help = help,
    .color = HFB_ORANGE,
    .draw_emblem = draw_emblem,
    .showcase = "lagoon",
    .party = true,
    .max_seats = 4,
    .rules = &elem_rules,
    .bots = elem_bots,
    .view = &elem_view_contract,
    .editor = &elem_editor_contract,
};
