#include "games/4dtris/view/entry.h"

#include "games/4dtris/bot/bots.h"
#include "games/4dtris/rules/rules.h"
#include "games/4dtris/view/view_internal.h"

static const char help[] =
    "# The aim\n"
    "Pieces fall down a well. Fill every cell of a level and it vanishes. The game ends when a new "
    "piece has no room.\n"
    "# Four dimensions\n"
    "In a flat well a level is a row, and in a solid one it is a square. Here it is a cube. The "
    "large picture looks down the well, so deeper "
    "levels are smaller cubes inside nearer ones. The slices beside it show each level by itself. "
    "The three lessons take you there step by step.\n"
    "# Placing a piece\n"
    "The piece is yellow, and the white outline is where it would land. Steer that onto the dots "
    "of the lowest slices. Each card shows the "
    "piece after one turn, level by level. A red cross is a hole, which you must dig down to.\n"
    "# Score\n"
    "Two levels at once pay four times as much as one, and an empty well doubles it. A hint or "
    "autoplay keeps a run off the main board.";

// A hypercube, turning through w.
static void draw_emblem(hfb_draw_list *list, float seconds)
{
    enum {
        CORNERS = 16
    };
    hfb_vec2 corners[CORNERS];
    for (int corner = 0; corner < CORNERS; corner++) {
        hfb_vec4 point;
        for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
            point.at[axis] = corner >> axis & 1 ? 1 : -1;
        }
        point = hfb_vec4_turn(point, HFB_XW, hfb_angle_wrap(0.6f * seconds));
        point = hfb_vec4_turn(hfb_vec4_turn(point, HFB_ZX, 0.5f), HFB_YZ, 0.35f);
        const hfb_vec3 seen = hfb_vec4_project(point, 3.2f);
        corners[corner] = hfb_v2(11.5f * seen.x, -11.5f * seen.y);
    }
    for (int from = 0; from < CORNERS; from++) {
        for (int bit = 1; bit < CORNERS; bit <<= 1) {
            if ((from & bit) == 0) {
                const hfb_color color = from >> HFB_W ? HFB_VIOLET : HFB_CYAN;
                hfb_draw_line(list, corners[from], corners[from | bit],
                              (hfb_style){color, 1.2f, 0, 2});
            }
        }
    }
}

const hfb_game tetra_game_entry = {
    .title = "4DTris",
    .tagline = "Falling blocks in four dimensions, taught one dimension at a time.",
    .help = help,
    .color = HFB_VIOLET,
    .draw_emblem = draw_emblem,
    .showcase = "tesseract",
    .rules = &tetra_rules,
    .bots = tetra_bots,
    .view = &tetra_view_contract,
};
