// From the mouse, the keys or a pad to flight and aim.
#include "games/elemental/editor/editor_internal.h"

static const float grab_reach = 24; // On the canvas.

// On any device.
static float held(const hfb_ui *ui, const char *name)
{
    const hfb_control control = hfb_control_find(name);
    float most = 0;
    for (uint32_t device = 0; device < HFB_DEVICE_COUNT; device++) {
        most = fmaxf(most, hfb_ui_input(ui)->held[device][control]);
    }
    return most;
}

static float axis(const hfb_ui *ui, const char *more, const char *less)
{
    return held(ui, more) - held(ui, less);
}

// Letters fly unless they may be meant for a field or a shortcut. The arrows and a pad fly only
// while the world has the focus.
static bool steer(elem_editor *editor, const hfb_ui *ui, bool focused)
{
    hfb_vec3 move = {0};
    hfb_vec2 turn = {0};
    if ((focused || !editor->shows_form) && held(ui, "Left Ctrl") + held(ui, "Right Ctrl") == 0) {
        move = hfb_v3(axis(ui, "D", "A"), axis(ui, "E", "Q"), axis(ui, "W", "S"));
    }
    if (focused) {
        move = hfb_v3_add(move, hfb_v3(axis(ui, "pad lstick right", "pad lstick left"),
                                       axis(ui, "pad up", "pad down"),
                                       axis(ui, "pad lstick up", "pad lstick down")));
        turn = hfb_v2(axis(ui, "Right", "Left") + axis(ui, "pad rstick right", "pad rstick left"),
                      axis(ui, "Up", "Down") + axis(ui, "pad rstick up", "pad rstick down"));
    }
    elem_fly(&editor->flight, editor->stage->game, move, turn, hfb_ui_seconds(ui));
    editor->aims_at_centre |= hfb_v2_length(turn) > 0 || hfb_ui_input(ui)->last_used == HFB_PAD;
    return hfb_v3_length(move) + hfb_v2_length(turn) > 0;
}

static void drag(elem_editor *editor, const hfb_ui *ui, hfb_widget world, hfb_vec2 moved)
{
    const elem_game *game = editor->stage->game;
    const hfb_vec2 by = hfb_v2_scale(moved, 1 / editor->viewport.h);
    if (held(ui, "mouse right") > 0 && hfb_ui_pressed(ui, "mouse right") == 0) {
        elem_drag_camera(&editor->flight, game, ELEM_PEER, by);
    } else if (held(ui, "mouse middle") > 0 && hfb_ui_pressed(ui, "mouse middle") == 0) {
        elem_drag_camera(&editor->flight, game, ELEM_CIRCLE, by);
    } else if (world.held && !world.clicked && editor->tool == ELEM_FLY_TOOL) {
        elem_drag_camera(&editor->flight, game, editor->options[ELEM_FLY_TOOL], by);
    }
    const int notches = (int)hfb_ui_pressed(ui, "wheel down") - (int)hfb_ui_pressed(ui, "wheel up");
    if (notches != 0) {
        elem_drag_camera(&editor->flight, game, ELEM_ZOOM, hfb_v2(0, 0.08f * (float)notches));
    }
}

// The nearest in the picture, so that a flag's cloth counts as well as its foot.
static elem_marker marker_at(const elem_editor *editor, const hfb_lens *lens, hfb_vec2 point)
{
    elem_game *game = editor->stage->game;
    elem_marker nearest = {ELEM_TOOLS, 0};
    float least = grab_reach;
    for (elem_tool kind = 0; kind <= ELEM_HILL_TOOL; kind++) {
        for (elem_marker each = {kind, 0}; each.index < elem_marker_count(&game->content, kind);
             each.index++) {
            const hfb_vec3 foot = elem_ground_at(game, *elem_marker_place(&game->content, each));
            const hfb_vec3 seen = hfb_lens_see(lens, hfb_v3_add(foot, hfb_v3(0, 0.8f, 0)));
            if (seen.z < 1) {
                continue;
            }
            const float gap = hfb_v2_length(hfb_v2_sub(hfb_lens_flatten(lens, seen), point)) -
                              lens->focal / seen.z;
            nearest = gap < least ? each : nearest;
            least = fminf(least, gap);
        }
    }
    return nearest;
}

static void aim(elem_editor *editor)
{
    const hfb_camera camera = elem_flight_camera(&editor->flight);
    const hfb_lens lens = hfb_lens_of(&camera, editor->viewport);
    const hfb_vec2 point =
        editor->aims_at_centre ? hfb_rect_centre(editor->viewport) : editor->pointer;
    const bool inside = hfb_rect_holds(editor->viewport, point);
    const bool picks = editor->tool == ELEM_MOVE_TOOL || editor->tool == ELEM_ERASE_TOOL;
    editor->hand.aimed = inside && elem_pick_ground(&editor->stage->unshaped,
                                                    hfb_lens_ray(&lens, point), &editor->hand.aim);
    editor->hovered = picks && editor->stroking ? editor->carried
                      : picks && inside         ? marker_at(editor, &lens, point)
                                                : (elem_marker){ELEM_TOOLS, 0};
}

// The world would swallow every arrow, so one key leaves it for the panel and comes back.
static void hold_focus(hfb_ui *ui, bool focused)
{
    if (hfb_ui_pressed(ui, "Tab") + hfb_ui_pressed(ui, "pad y") > 0) {
        hfb_ui_focus(ui, focused ? "Tools" : "world", 0);
    } else if (focused) {
        hfb_ui_focus(ui, "world", 0);
    }
}

void elem_take_controls(elem_editor *editor, hfb_desk *desk, hfb_ui *ui)
{
    const hfb_widget world = hfb_ui_widget(
        ui, &(hfb_widget_desc){.id = "world", .rect = editor->viewport, .preferred = true});
    const hfb_vec2 moved = hfb_v2_sub(hfb_ui_input(ui)->pointer, editor->pointer);
    const bool was_held = editor->hand.held;
    const bool pulled = world.focused && held(ui, "Space") + held(ui, "Return") +
                                                 held(ui, "pad a") + held(ui, "pad rt") +
                                                 held(ui, "pad lt") >
                                             0;
    const bool tapped =
        world.focused && hfb_ui_pressed(ui, "Space") + hfb_ui_pressed(ui, "Return") +
                                 hfb_ui_pressed(ui, "pad rt") + hfb_ui_pressed(ui, "pad lt") >
                             0;
    editor->pointer = hfb_ui_input(ui)->pointer;
    editor->aims_at_centre = (editor->aims_at_centre || tapped) && hfb_v2_length(moved) == 0;
    editor->focused = world.focused;
    editor->hand = (elem_hand){
        .pressed = !was_held && (world.clicked || tapped),
        .held = pulled || (world.held && held(ui, "mouse left") > 0),
        .reversed = held(ui, "Left Shift") + held(ui, "Right Shift") + held(ui, "pad lt") > 0,
        .seconds = hfb_ui_seconds(ui),
    };
    if (steer(editor, ui, world.focused)) {
        hfb_desk_keep_drawing(desk);
    }
    drag(editor, ui, world, moved);
    aim(editor);
    hold_focus(ui, world.focused);
}
