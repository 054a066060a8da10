// The controls. Driving and aiming go the way they look on screen.
#include <string.h>

#include "games/droids/view/view_internal.h"

#define STICK_AIMS 0.3f
#define ASSIST 0.9f // The cosine of the angle within which aiming by stick snaps to an enemy.
#define AUTO_RANGE 10.0f
#define LOOK_SPEED 900.0f
#define ZOOM_STEP 1.15f

const hfb_action droids_actions[DROIDS_ACTION_COUNT] = {
    [DROIDS_DO_DRIVE] = {"up", "Drive up", .defaults = {"W", NULL, "pad lstick up"}},
    {"down", "Drive down", .defaults = {"S", NULL, "pad lstick down"}},
    {"left", "Drive left", .defaults = {"A", NULL, "pad lstick left"}},
    {"right", "Drive right", .defaults = {"D", NULL, "pad lstick right"}},
    [DROIDS_DO_AIM] = {"aim-up", "Fire up", .defaults = {"Up", NULL, "pad rstick up"}},
    {"aim-down", "Fire down", .defaults = {"Down", NULL, "pad rstick down"}},
    {"aim-left", "Fire left", .defaults = {"Left", NULL, "pad rstick left"}},
    {"aim-right", "Fire right", .defaults = {"Right", NULL, "pad rstick right"}},
    [DROIDS_DO_LOOK] = {"look-up", "Look up", .defaults = {"I", NULL, "pad up"}},
    {"look-down", "Look down", .defaults = {"K", NULL, "pad down"}},
    {"look-left", "Look left", .defaults = {"J", NULL, "pad left"}},
    {"look-right", "Look right", .defaults = {"L", NULL, "pad right"}},
    [DROIDS_DO_FIRE] = {"fire", "Fire", .defaults = {"Space", "mouse left", "pad rt"}},
    [DROIDS_DO_NEXT] = {"next", "Next weapon", .defaults = {"Q", "mouse right", "pad rb"}},
    [DROIDS_DO_SELECT] = {"missiles", "Missiles", .defaults = {"1", NULL, "pad x"}},
    {"scatter", "Scatter gun", .defaults = {"2", NULL, "pad y"}},
    {"rail", "Rail gun", .defaults = {"3", NULL, "pad b"}},
    [DROIDS_DO_ZOOM_IN] = {"zoom-in", "Zoom in", {"=", "wheel up", "pad rs"}, true},
    [DROIDS_DO_ZOOM_OUT] = {"zoom-out", "Zoom out", {"-", "wheel down", "pad ls"}, true},
};

static void send_if_new(hfb_match *match, hfb_command command, hfb_command *last)
{
    if (last->type != command.type || memcmp(last->args, command.args, sizeof command.args) != 0) {
        *last = command;
        hfb_match_send(match, command);
    }
}

static hfb_vec2 mouse_aim(const droids_view *view, const hfb_object *player, hfb_vec2 pointer)
{
    const hfb_object *under =
        hfb_stage_get(view->stage, hfb_stage_view_pick(view->scene, pointer).object);
    if (under != NULL && (HFB_KIND(under->kind) & (DROIDS_ENEMIES | DROIDS_BREAKABLE)) != 0) {
        return droids_toward(player, under);
    }
    const hfb_vec2 at = hfb_unproject(hfb_stage_view_projection(view->scene), pointer,
                                      player->at.z + DROIDS_GUN_HEIGHT);
    return hfb_v2_sub(at, hfb_flat(player->at));
}

// Keys give only eight directions, so they get help. With no stick, the nearest enemy is the aim.
static hfb_vec2 assisted_aim(const droids_view *view, const hfb_object *player, hfb_vec2 stick,
                             hfb_vec2 drive)
{
    const bool aimed = hfb_v2_length(stick) > STICK_AIMS;
    const hfb_object *enemy = droids_nearest_seen(view->stage, player, DROIDS_ENEMIES, AUTO_RANGE);
    if (enemy != NULL) {
        const hfb_vec2 way = hfb_v2_unit(droids_toward(player, enemy));
        if (!aimed || hfb_v2_dot(way, hfb_v2_unit(stick)) > ASSIST) {
            return way;
        }
    }
    return aimed ? stick : drive;
}

static void choose_weapon(const droids_view *view, const hfb_frame *frame)
{
    const droids_state *state = droids_state_of(view->stage);
    uint32_t next = state->weapon;
    do {
        next = (next + 1) % DROIDS_PLAYER_WEAPONS;
    } while (next > 0 && state->ammo[next] <= 0);
    for (uint32_t i = 0; i < DROIDS_PLAYER_WEAPONS; i++) {
        if (hfb_action_pressed(frame->controllers, DROIDS_DO_SELECT + i) > 0 ||
            (i == next && hfb_action_pressed(frame->controllers, DROIDS_DO_NEXT) > 0)) {
            hfb_match_send(frame->match,
                           (hfb_command){.type = DROIDS_SELECT, .args = {(int32_t)i}});
        }
    }
}

static void move_camera(const droids_view *view, const hfb_frame *frame, bool driving)
{
    const hfb_controller *keys = frame->controllers;
    const float steps = (float)hfb_action_pressed(keys, DROIDS_DO_ZOOM_IN) -
                        (float)hfb_action_pressed(keys, DROIDS_DO_ZOOM_OUT);
    hfb_stage_view_zoom(view->scene, powf(ZOOM_STEP, steps));
    hfb_stage_view_scroll(view->scene, hfb_v2_scale(hfb_action_stick(keys, DROIDS_DO_LOOK),
                                                    LOOK_SPEED * frame->seconds));
    if (driving) {
        hfb_stage_view_follow(view->scene, droids_state_of(view->stage)->player);
    }
}

void droids_input(void *memory, hfb_ui *ui, const hfb_frame *frame)
{
    droids_view *view = memory;
    const hfb_controller *keys = frame->controllers;
    const hfb_object *player = droids_player(view->stage);
    if (player == NULL) {
        return;
    }
    const hfb_vec2 drive =
        hfb_stage_view_direction(view->scene, hfb_action_stick(keys, DROIDS_DO_DRIVE));
    const hfb_vec2 stick =
        hfb_stage_view_direction(view->scene, hfb_action_stick(keys, DROIDS_DO_AIM));
    const bool aimed = hfb_v2_length(stick) > STICK_AIMS;
    const hfb_device_kind device = keys->input->last_used;
    const bool mouse_used = hfb_v2_length(keys->input->pointer_motion) > 0 ||
                            (device == HFB_MOUSE && hfb_action_pressed(keys, DROIDS_DO_FIRE) > 0);
    view->mouse_aims = !aimed && device != HFB_PAD && (view->mouse_aims || mouse_used);
    const hfb_vec2 aim = view->mouse_aims ? mouse_aim(view, player, keys->input->pointer)
                                          : assisted_aim(view, player, stick, drive);
    send_if_new(frame->match, droids_drive_command(drive), &view->drive);
    if (hfb_v2_length(aim) > 0) {
        send_if_new(frame->match, droids_aim_command(aim), &view->aim);
    }
    const bool pulled = hfb_action_held(keys, DROIDS_DO_FIRE) > STICK_AIMS ||
                        hfb_action_pressed(keys, DROIDS_DO_FIRE) > 0;
    const bool firing = aimed || (pulled && !(view->mouse_aims && hfb_ui_has_pointer(ui)));
    if (firing != droids_state_of(view->stage)->trigger) {
        hfb_match_send(frame->match, (hfb_command){.type = DROIDS_FIRE, .args = {firing}});
    }
    choose_weapon(view, frame);
    move_camera(view, frame, hfb_v2_length(drive) > 0);
}
