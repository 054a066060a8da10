// Turning, pulling and letting go, by mouse, keys or pad.
#include "games/sling/view/view_internal.h"

#include <stdlib.h>

#define FULL_DRAG 210.0f   // Canvas units of drag to a full pull.
#define DRAG_TURN 0.0016f  // Radians to a unit of sideways drag.
#define LOOK_TURN 0.006f   // And with the right button.
#define SLOWEST_TURN 0.35f // Radians a second, as a key goes down.
#define FASTEST_TURN 2.8f
#define TURN_GAIN 4.5f
#define PULL_RATE 0.75f // Of a full pull, a second.
#define ADJUST_RATE 0.4f
#define LEAST_DRAG 0.025f // Letting go of less is no shot.
#define POUCH_REACH 70.0f // Pressing this near the pouch takes hold of it without turning.
#define CREAK_STEP 0.08f

enum {
    TELLING_TICKS = 5, // Between aims in the record.
    PATIENCE = 45,     // The most ticks that a released shot waits to be ready.
};

const hfb_action sling_actions[SLING_ACTION_COUNT] = {
    [SLING_KEY_LEFT] = {"left", "Turn left", .defaults = {"Left", "A", "pad lstick left"}},
    {"right", "Turn right", .defaults = {"Right", "D", "pad lstick right"}},
    {"pull", "Pull, and release to fire", .defaults = {"Space", NULL, "pad a"}},
    {"farther", "Pull harder", .defaults = {"Up", "W", "pad rstick up"}},
    {"nearer", "Ease off", .defaults = {"Down", "S", "pad rstick down"}},
    {"face", "Face the nearest shape", .defaults = {"Tab", "F", "pad x"}},
    {"previous", "Previous shot", .defaults = {"Q", "wheel up", "pad lb"}},
    {"next", "Next shot", .defaults = {"E", "wheel down", "pad rb"}},
    {"call", "Start the wave", .defaults = {"Return", NULL, "pad y"}},
    [SLING_KEY_BUY] = {"power", "Buy power", .defaults = {"Z", NULL, "pad left"}},
    {"reload", "Buy reload", .defaults = {"X", NULL, "pad up"}},
    {"reach", "Buy blast", .defaults = {"C", NULL, "pad right"}},
    {"repair", "Buy a repair", .defaults = {"V", NULL, "pad down"}},
    [SLING_KEY_SHOT] = {"shot-1", "Shot 1", .defaults = {"1"}},
    {"shot-2", "Shot 2", .defaults = {"2"}},
    {"shot-3", "Shot 3", .defaults = {"3"}},
    {"shot-4", "Shot 4", .defaults = {"4"}},
    {"shot-5", "Shot 5", .defaults = {"5"}},
    {"shot-6", "Shot 6", .defaults = {"6"}},
    {"shot-7", "Shot 7", .defaults = {"7"}},
    {"shot-8", "Shot 8", .defaults = {"8"}},
    {"shot-9", "Shot 9", .defaults = {"9"}},
};

void sling_send(hfb_match *match, sling_command type, uint32_t argument)
{
    hfb_match_send(match, (hfb_command){.type = (uint8_t)type, .args = {(int32_t)argument}});
}

static void face_pointer(sling_view *view, hfb_vec2 pointer)
{
    hfb_vec2 pouch;
    if (hfb_lens_project(&view->lens, SLING_POUCH, &pouch) &&
        hfb_v2_length(hfb_v2_sub(pointer, pouch)) < POUCH_REACH) {
        return;
    }
    const hfb_ray ray = hfb_lens_ray(&view->lens, pointer);
    const float far = 50; // For what is near or over the horizon, such as a boss.
    const float length = fminf((ray.from.y - 1) / fmaxf(-ray.direction.y, 0.01f), far);
    const hfb_vec3 point = hfb_v3_along(ray.from, ray.direction, length);
    const hfb_body *foe = sling_nearest_foe(view->game, point);
    const bool on_foe = foe != NULL && hfb_v3_distance(foe->position, point) < 2.5f;
    view->hand.heading = sling_bearing_of(on_foe ? foe->position : point);
}

static void use_mouse(sling_view *view, hfb_ui *ui, hfb_rect area)
{
    sling_hand *hand = &view->hand;
    const hfb_input *input = hfb_ui_input(ui);
    const bool looking = input->held[0][hfb_control_find("mouse right")] > 0;
    if (hfb_ui_pressed(ui, "mouse left") > 0 && !hfb_ui_has_pointer(ui)) {
        face_pointer(view, input->pointer);
        *hand = (sling_hand){SLING_BY_MOUSE, hand->heading, .grip_y = input->pointer.y};
    } else if (hand->grip == SLING_BY_MOUSE) {
        const float room = HFB_CLAMP(area.y + area.h - 8 - hand->grip_y, 60, FULL_DRAG);
        hand->heading -= DRAG_TURN * input->pointer_motion.x;
        hand->pull = HFB_CLAMP((input->pointer.y - hand->grip_y) / room, 0, 1);
        if (looking || input->held[0][hfb_control_find("mouse left")] == 0) {
            hand->grip = looking || hand->pull < LEAST_DRAG ? SLING_LOOSE : SLING_LET_GO;
        }
    } else if (looking && hfb_ui_pressed(ui, "mouse right") == 0) {
        hand->heading += LOOK_TURN * input->pointer_motion.x;
    }
}

static void use_keys(sling_view *view, const hfb_controller *keys, float seconds)
{
    sling_hand *hand = &view->hand;
    const float turn = hfb_action_axis(keys, SLING_KEY_RIGHT, SLING_KEY_LEFT);
    hand->turn_time = turn != 0 ? hand->turn_time + seconds : 0;
    const float fastest = hand->grip == SLING_LOOSE ? FASTEST_TURN : 2 * SLOWEST_TURN;
    hand->heading += turn * fminf(SLOWEST_TURN + TURN_GAIN * hand->turn_time, fastest) * seconds;
    const hfb_body *nearest = sling_nearest_foe(view->game, hfb_v3(0, 0, 0));
    if (hfb_action_pressed(keys, SLING_KEY_FACE) > 0 && nearest != NULL) {
        hand->heading = sling_bearing_of(nearest->position);
    }
    if (hfb_action_pressed(keys, SLING_KEY_PULL) > 0) {
        *hand = (sling_hand){SLING_BY_KEY, .heading = hand->heading};
    }
    if (hand->grip == SLING_BY_KEY) {
        const float adjust = hfb_action_axis(keys, SLING_KEY_FARTHER, SLING_KEY_NEARER);
        hand->adjusted |= adjust != 0;
        const float rate = hand->adjusted ? ADJUST_RATE * adjust : PULL_RATE;
        hand->pull = HFB_CLAMP(hand->pull + rate * seconds, 0, 1);
        hand->grip = hfb_action_held(keys, SLING_KEY_PULL) > 0 ? SLING_BY_KEY : SLING_LET_GO;
    }
}

static void use_shortcuts(const sling_game *game, const hfb_controller *keys, hfb_match *match)
{
    const uint32_t count = game->content.shot_count;
    if (hfb_action_pressed(keys, SLING_KEY_NEXT) > 0) {
        sling_send(match, SLING_CHOOSE, (game->state->shot + 1) % count);
    }
    if (hfb_action_pressed(keys, SLING_KEY_PREVIOUS) > 0) {
        sling_send(match, SLING_CHOOSE, (game->state->shot + count - 1) % count);
    }
    if (hfb_action_pressed(keys, SLING_KEY_CALL) > 0) {
        sling_send(match, SLING_CALL, 0);
    }
    for (uint32_t action = SLING_KEY_BUY; action < SLING_ACTION_COUNT; action++) {
        if (hfb_action_pressed(keys, action) > 0) {
            const bool buys = action < SLING_KEY_SHOT;
            sling_send(match, buys ? SLING_BUY : SLING_CHOOSE,
                       action - (buys ? SLING_KEY_BUY : SLING_KEY_SHOT));
        }
    }
}

// After a shot that must recharge, the sling goes back to the first, so it is never left empty.
static void let_go(sling_view *view, hfb_match *match)
{
    const sling_state *state = view->game->state;
    const uint32_t wait = sling_wait(view->game, state->shot);
    if (wait > 0 && wait <= PATIENCE) {
        return;
    }
    hfb_match_send(match, sling_aim_command(SLING_FIRE, view->hand.heading, view->hand.pull));
    view->hand.grip = SLING_LOOSE;
    if (state->shot != 0 && state->charged_at[state->shot] > state->loaded_at) {
        sling_send(match, SLING_CHOOSE, 0);
    }
}

void sling_input(void *self, hfb_ui *ui, const hfb_frame *frame)
{
    sling_view *view = self;
    sling_hand *hand = &view->hand;
    const sling_state *state = view->game->state;
    const int notch = (int)(hand->pull / CREAK_STEP);
    use_shortcuts(view->game, &frame->controllers[0], frame->match);
    use_mouse(view, ui, frame->area);
    use_keys(view, &frame->controllers[0], frame->seconds);
    hand->heading = hfb_angle_wrap(hand->heading);
    view->learned[SLING_LEARN_AIM] |= fabsf(hand->heading) > 0.2f;
    view->learned[SLING_LEARN_TURN] |= fabsf(hand->heading) > 0.9f;
    if ((int)(hand->pull / CREAK_STEP) > notch) {
        hfb_sound_play(view->audio, view->creak, 0.4f + 0.6f * hand->pull, 0);
    }
    if (hand->grip == SLING_LET_GO) {
        let_go(view, frame->match);
    }
    hand->pull = hand->grip == SLING_LOOSE ? 0 : hand->pull;
    const hfb_command aim = sling_aim_command(SLING_AIM, hand->heading, hand->pull);
    const bool moved = abs(aim.args[0] - state->heading) > 1 || aim.args[1] != state->pull;
    if (moved && state->tick - hand->told_at >= TELLING_TICKS) {
        hand->told_at = state->tick;
        hfb_match_send(frame->match, aim);
    }
}
