#include "games/4dtris/view/actions.h"

#include <stddef.h>

#include "hfb/base/text.h"

const hfb_action tetra_actions[TETRA_ACTION_COUNT] = {
    [TETRA_DO_LEFT] = {"left", "Left", {"Left", NULL, "pad left"}, true},
    {"right", "Right", {"Right", NULL, "pad right"}, true},
    [TETRA_DO_AWAY] = {"away", "Away", {"Up", NULL, "pad up"}, true},
    {"nearer", "Nearer", {"Down", NULL, "pad down"}, true},
    [TETRA_DO_UP] = {"up", "Up", {"X", "PageUp", "pad lstick up"}, true},
    {"down", "Down", {"Z", "PageDown", "pad lstick down"}, true},
    [TETRA_DO_TIP] = {"tip-side", "Tip sideways", .defaults = {"Q", NULL, "pad x"}},
    {"tip-side-back", "Tip sideways, back", .defaults = {"A"}},
    {"tip-front", "Tip forward", .defaults = {"W", NULL, "pad y"}},
    {"tip-front-back", "Tip forward, back", .defaults = {"S"}},
    {"tip-up", "Tip upward", .defaults = {"E", NULL, "pad b"}},
    {"tip-up-back", "Tip upward, back", .defaults = {"D"}},
    [TETRA_DO_SPIN] = {"spin", "Spin", .defaults = {"R", NULL, "pad lb"}},
    {"spin-back", "Spin back", .defaults = {"F"}},
    {"roll", "Roll", .defaults = {"T", NULL, "pad rb"}},
    {"roll-back", "Roll back", .defaults = {"G"}},
    {"pitch", "Pitch", .defaults = {"Y", NULL, "pad rt"}},
    {"pitch-back", "Pitch back", .defaults = {"H"}},
    [TETRA_DO_LOWER] = {"lower", "Lower", {"V", NULL, "pad lstick right"}, true},
    [TETRA_DO_DROP] = {"drop", "Drop", .defaults = {"Space", "Return", "pad a"}},
    [TETRA_DO_HOLD] = {"hold", "Hold", .defaults = {"C", NULL, "pad ls"}},
    [TETRA_DO_HINT] = {"hint", "Hint", .defaults = {"N", NULL, "pad back"}},
    [TETRA_DO_BOT] = {"bot", "Autoplay", .defaults = {"B", NULL, "pad rs"}},
    [TETRA_DO_UNDO] = {"undo", "Undo", .defaults = {"U", "Backspace", "pad lstick left"}},
    [TETRA_DO_REVERSE] = {"reverse", "Turn back, while held",
                          .defaults = {"Left Shift", NULL, "pad lt"}},
    [TETRA_DO_ORBIT_LEFT] = {"orbit-left", "Look from the left",
                             .defaults = {"J", NULL, "pad rstick left"}},
    [TETRA_DO_ORBIT_RIGHT] = {"orbit-right", "Look from the right",
                              .defaults = {"L", NULL, "pad rstick right"}},
    [TETRA_DO_ORBIT_UP] = {"orbit-up", "Look from above", .defaults = {"I", NULL, "pad rstick up"}},
    [TETRA_DO_ORBIT_DOWN] = {"orbit-down", "Look from below",
                             .defaults = {"K", NULL, "pad rstick down"}},
};

// A direction along an axis. On screen, x is to the right, y up and z toward the player.
typedef struct heading {
    hfb_axis axis;
    int sign;
} heading;

// The well's own direction that lies nearest to one on screen.
static heading in_well(heading seen, float yaw)
{
    hfb_cell4 way = {0};
    way.at[seen.axis] = (int8_t)seen.sign;
    for (long quarters = lroundf(yaw / (HFB_PI / 2)) & 3; quarters > 0; quarters--) {
        way = hfb_cell4_turn(way, HFB_ZX, 1);
    }
    hfb_axis axis = HFB_X;
    while (axis < HFB_W && way.at[axis] == 0) {
        axis++;
    }
    return (heading){axis, way.at[axis] > 0 ? 1 : -1};
}

static tetra_move turn_between(heading from, heading to)
{
    hfb_plane plane = 0;
    const unsigned wanted = 1u << from.axis | 1u << to.axis;
    while (plane < HFB_ZW &&
           (1u << hfb_plane_axes[plane][0] | 1u << hfb_plane_axes[plane][1]) != wanted) {
        plane++;
    }
    return tetra_turn(plane,
                      from.sign * to.sign * (hfb_plane_axes[plane][0] == from.axis ? 1 : -1));
}

tetra_move tetra_move_for(tetra_action action, float yaw)
{
    static const heading slides[] = {{HFB_X, -1}, {HFB_Z, -1}, {HFB_Y, 1}};
    static const hfb_axis turns[][2] = {{HFB_X, HFB_W}, {HFB_Z, HFB_W}, {HFB_Y, HFB_W},
                                        {HFB_Z, HFB_X}, {HFB_X, HFB_Y}, {HFB_Y, HFB_Z}};
    const int sign = action % 2 == 0 ? 1 : -1;
    if (action < TETRA_DO_TIP) {
        const heading way = in_well(slides[action / 2], yaw);
        return tetra_slide(way.axis, way.sign * sign);
    }
    if (action < TETRA_DO_LOWER) {
        const hfb_axis *axes = turns[(action - TETRA_DO_TIP) / 2];
        return turn_between(in_well((heading){axes[0], sign}, yaw),
                            in_well((heading){axes[1], 1}, yaw));
    }
    return TETRA_LOWER + (action - TETRA_DO_LOWER);
}

const char *tetra_key_label(const hfb_controller *keys, tetra_action action,
                            char out[HFB_CONTROL_NAME_SIZE])
{
    const bool backward = action >= TETRA_DO_TIP && action < TETRA_DO_LOWER && action % 2 == 1;
    const bool on_pad = keys->input->last_used == HFB_PAD;
    if (backward && keys->bindings->controls[action][on_pad ? HFB_SLOT_PAD : HFB_SLOT_KEY] == 0) {
        char held[HFB_CONTROL_NAME_SIZE];
        char pressed[HFB_CONTROL_NAME_SIZE];
        return hfb_text_format(out, HFB_CONTROL_NAME_SIZE, "%s+%s",
                               hfb_action_label(keys, TETRA_DO_REVERSE, held),
                               hfb_action_label(keys, action - 1, pressed));
    }
    return hfb_action_label(keys, action, out);
}
