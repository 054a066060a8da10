// From a person's controls to the harness.
#include "games/elemental/view/view_internal.h"

const hfb_action elem_actions[ELEM_ACTIONS] = {
    {"forward", "Forward", .defaults = {"W", NULL, "pad lstick up"}},
    {"back", "Back", .defaults = {"S", NULL, "pad lstick down"}},
    {"left", "Left", .defaults = {"A", NULL, "pad lstick left"}},
    {"right", "Right", .defaults = {"D", NULL, "pad lstick right"}},
    {"look-up", "Look up", .defaults = {"Up", NULL, "pad rstick up"}},
    {"look-down", "Look down", .defaults = {"Down", NULL, "pad rstick down"}},
    {"look-left", "Look left", .defaults = {"Left", NULL, "pad rstick left"}},
    {"look-right", "Look right", .defaults = {"Right", NULL, "pad rstick right"}},
    {"jump", "Jump", .defaults = {"Space", NULL, "pad a"}},
    {"attack", "Attack", .defaults = {"mouse left", "X", "pad rt"}},
    {"area", "Area attack", .defaults = {"C", "mouse middle", "pad x"}},
    {"heat", "Heat", .defaults = {"E", NULL, "pad rb"}},
    {"cool", "Cool", .defaults = {"Q", NULL, "pad lb"}},
    {"shield", "Shield", .defaults = {"mouse right", "Left Shift", "pad lt"}},
    {"raise", "Raise ground", .defaults = {"R", NULL, "pad up"}},
    {"lower", "Lower ground", .defaults = {"F", NULL, "pad down"}},
    {"earth", "Earth", .defaults = {"1"}},
    {"water", "Water", .defaults = {"2"}},
    {"air", "Air", .defaults = {"3"}},
    {"next-element", "Next element", .defaults = {"Tab", "wheel down", "pad y"}},
    {"last-element", "Previous element", .defaults = {NULL, "wheel up", "pad b"}},
    {"brush", "Next brush", .defaults = {"B", NULL, "pad right"}},
};

static const float look_speeds[] = {1, 0.6f, 1.6f}; // By preference.
static const float stick_turn = 0.5f * ELEM_TURN;   // A second.
static const float mouse_turn = 7;                  // For a unit of the canvas.

// In tenths, so that a trembling stick sends few commands.
static int32_t notched(float amount)
{
    return (int32_t)lroundf(amount * 10) * (ELEM_FULL / 10);
}

static bool owns_mouse(const hfb_controller *controller)
{
    return controller->device == 0 || controller->device == HFB_ANY_DEVICE;
}

static void look(const elem_view *view, const hfb_controller *controller, float seconds,
                 elem_harness *wanted)
{
    const hfb_vec2 stick = {hfb_action_axis(controller, ELEM_DO_LOOK_RIGHT, ELEM_DO_LOOK_LEFT),
                            0.6f * hfb_action_axis(controller, ELEM_DO_LOOK_DOWN, ELEM_DO_LOOK_UP)};
    // Squared, for fine aim near the middle.
    hfb_vec2 turn = hfb_v2_scale(stick, hfb_v2_length(stick) * stick_turn * seconds);
    if (owns_mouse(controller)) {
        turn = hfb_v2_along(turn, controller->input->pointer_motion, mouse_turn);
    }
    const uint32_t *preferences = view->settings->preferences;
    turn = hfb_v2_scale(turn, look_speeds[preferences[ELEM_LOOK_SPEED]]);
    const int32_t pitch =
        wanted->pitch + (int32_t)lroundf(preferences[ELEM_INVERT] ? turn.y : -turn.y);
    wanted->yaw = (wanted->yaw + (int32_t)lroundf(turn.x) % ELEM_TURN + ELEM_TURN) % ELEM_TURN;
    wanted->pitch = HFB_CLAMP(pitch, -ELEM_MAX_PITCH, ELEM_MAX_PITCH);
}

static void press(const hfb_controller *controller, elem_harness *wanted)
{
    wanted->buttons = 0;
    for (uint32_t action = ELEM_DO_JUMP; action <= ELEM_DO_LOWER; action++) {
        if (hfb_action_held(controller, action) > 0 || hfb_action_pressed(controller, action) > 0) {
            wanted->buttons |= 1 << (action - ELEM_DO_JUMP);
        }
    }
    const float trigger = hfb_action_held(controller, ELEM_DO_ATTACK);
    wanted->ease = trigger > 0 ? notched(1 - trigger) / 2 : 0;
    uint32_t element = (uint32_t)wanted->element +
                       hfb_action_pressed(controller, ELEM_DO_NEXT_ELEMENT) +
                       (ELEM_ELEMENTS - 1) * hfb_action_pressed(controller, ELEM_DO_LAST_ELEMENT);
    for (uint32_t i = 0; i < ELEM_ELEMENTS; i++) {
        element = hfb_action_pressed(controller, ELEM_DO_EARTH + i) > 0 ? i : element;
    }
    wanted->element = (int32_t)(element % ELEM_ELEMENTS);
    wanted->brush =
        (wanted->brush + (int32_t)hfb_action_pressed(controller, ELEM_DO_BRUSH)) % HFB_BRUSH_COUNT;
}

// Looks go at half the tick rate, to keep packets and replays small, but at once with a button.
static void send_changes(elem_view *view, hfb_match *match, uint32_t player)
{
    elem_hands *hands = &view->effects.hands[player];
    const uint32_t tick = view->game->state->tick;
    const bool may_look = tick >= hands->next_look || hands->wanted.buttons != hands->sent.buttons;
    hfb_commands commands = {0};
    elem_harness_steer(&hands->sent, &hands->wanted, &commands);
    for (hfb_command *command = commands.items; command < commands.items + commands.count;
         command++) {
        const bool looks = command->type == ELEM_LOOK;
        command->player = (uint8_t)player;
        if ((may_look || !looks) && hfb_match_send(match, *command)) {
            elem_harness_apply(&hands->sent, *command, &(hfb_events){0});
            hands->next_look = looks ? tick + 2 : hands->next_look;
        }
    }
}

void elem_input(void *self, hfb_ui *ui, const hfb_frame *frame)
{
    (void)ui;
    elem_view *view = self;
    for (uint32_t seat = 0; seat < view->seats; seat++) {
        const hfb_controller *controller = &frame->controllers[seat];
        elem_harness *wanted = &view->effects.hands[view->first_seat + seat].wanted;
        if (owns_mouse(controller)) {
            hfb_match_capture_pointer(frame->match, true);
        }
        wanted->forward = notched(hfb_action_axis(controller, ELEM_DO_FORWARD, ELEM_DO_BACK));
        wanted->right = notched(hfb_action_axis(controller, ELEM_DO_RIGHT, ELEM_DO_LEFT));
        look(view, controller, frame->seconds, wanted);
        press(controller, wanted);
        send_changes(view, frame->match, view->first_seat + seat);
    }
}

// The look is sent again, as an older one may still be on its way.
void elem_face_as_spawned(elem_view *view, uint32_t player)
{
    const elem_harness *harness = &view->game->state->players[player].harness;
    elem_hands *hands = &view->effects.hands[player];
    hands->wanted.yaw = harness->yaw;
    hands->wanted.pitch = harness->pitch;
    hands->sent.yaw = -1;
}
