// Keys and clicks come through SDL's event queue, and pads are SDL's virtual ones.
#include <SDL.h>

#include "hfb/base/memory.h"
#include "hfb/platform/actions.h"
#include "hfb/platform/window.h"
#include "support/test.h"

enum {
    FIRE,
    LEFT
};

static const hfb_action actions[] = {
    [FIRE] = {"fire", "Fire", {"Space", "mouse left", "pad a"}, false},
    [LEFT] = {"left", "Left", {"A", NULL, "pad lstick left"}, true},
};

typedef struct rig {
    hfb_window *window;
    hfb_bindings bindings;
    hfb_controller anyone;
} rig;

static const hfb_input *poll(rig *on)
{
    on->anyone.input = hfb_window_poll(on->window, 0);
    return on->anyone.input;
}

static int set_up(void **state)
{
    hfb_error error = {0};
    rig *on = hfb_alloc(1, sizeof *on);
    *state = on;
    // Only a virtual pad has no vendor, so this hides any real ones.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    on->window =
        hfb_window_open(&(hfb_window_desc){.width = 640, .height = 360, .offscreen = true}, &error);
    assert_ok(on->window != NULL, &error);
    on->bindings = hfb_bindings_default(actions, HFB_COUNT(actions));
    on->anyone = (hfb_controller){NULL, &on->bindings, HFB_ANY_DEVICE};
    poll(on);
    return 0;
}

static int tear_down(void **state)
{
    rig *on = *state;
    hfb_window_close(on->window);
    free(on);
    return 0;
}

static void send_key(SDL_Scancode key, bool down, Uint16 modifiers)
{
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .state = down,
                             .keysym = {key, SDL_GetKeyFromScancode(key), modifiers, 0}}});
}

static SDL_Joystick *plug_in(void)
{
    return SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                      SDL_CONTROLLER_AXIS_MAX,
                                                      SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0));
}

static void unplug(SDL_Joystick *pad)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad)) {
            SDL_JoystickDetachVirtual(i);
        }
    }
    SDL_JoystickClose(pad);
}

static void test_control_names_lead_back_to_their_controls(void **state)
{
    (void)state;
    const char *names[] = {"Left Shift", "F11",           "mouse right", "wheel down",
                           "pad rb",     "pad rstick up", "pad rt"};
    char text[HFB_CONTROL_NAME_SIZE];
    for (size_t i = 0; i < HFB_COUNT(names); i++) {
        assert_string_equal(hfb_control_name(hfb_control_find(names[i]), text), names[i]);
    }
    assert_int_equal(hfb_control_find("pad z"), 0);
    assert_string_equal(hfb_control_label(hfb_control_find("escape"), text), "Esc");
    assert_string_equal(hfb_control_label(hfb_control_find("q"), text), "Q");
    assert_string_equal(hfb_control_label(0, text), "");
}

static void test_taps_within_one_frame_all_count(void **state)
{
    rig *on = *state;
    for (int i = 0; i < 4; i++) {
        send_key(SDL_SCANCODE_SPACE, i % 2 == 0, 0);
    }
    poll(on);
    assert_int_equal(hfb_action_pressed(&on->anyone, FIRE), 2);
    assert_true(hfb_action_held(&on->anyone, FIRE) == 0);
    poll(on);
    assert_int_equal(hfb_action_pressed(&on->anyone, FIRE), 0);
}

static void test_a_click_is_reported_where_it_happened_in_canvas_units(void **state)
{
    rig *on = *state;
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                          .button = SDL_BUTTON_LEFT,
                                          .state = SDL_PRESSED,
                                          .x = 100,
                                          .y = 50}});
    SDL_PushEvent(
        &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 300, .y = 50, .xrel = 200}});
    const hfb_input *input = poll(on);
    assert_int_equal(hfb_action_pressed(&on->anyone, FIRE), 1);
    assert_true(input->pointer.x == 200 && input->pointer.y == 100);
    input = poll(on);
    assert_true(input->pointer.x == 600 && input->pointer_motion.x == 400);
}

static void test_losing_focus_releases_held_keys(void **state)
{
    rig *on = *state;
    send_key(SDL_SCANCODE_A, true, 0);
    poll(on);
    assert_true(hfb_action_held(&on->anyone, LEFT) == 1);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    const hfb_input *input = poll(on);
    assert_true(input->interrupted && !input->focused);
    assert_true(hfb_action_held(&on->anyone, LEFT) == 0);
}

static void test_pasting_types_one_clean_line_cut_between_characters(void **state)
{
    rig *on = *state;
    SDL_SetClipboardText("Zoë\t\xff!\r\nsecond line");
    send_key(SDL_SCANCODE_V, true, KMOD_LCTRL);
    assert_string_equal(poll(on)->typed, "Zoë!");
    SDL_SetClipboardText("ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ");
    send_key(SDL_SCANCODE_V, true, KMOD_LCTRL);
    assert_int_equal(strlen(poll(on)->typed), 62);
}

static void test_a_held_stick_presses_once_and_then_repeats(void **state)
{
    rig *on = *state;
    SDL_Joystick *pad = plug_in();
    poll(on);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -3000);
    poll(on);
    assert_true(hfb_action_held(&on->anyone, LEFT) == 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -32768);
    poll(on);
    assert_int_equal(hfb_action_pressed(&on->anyone, LEFT), 1);
    assert_true(hfb_action_held(&on->anyone, LEFT) == 1);
    char label[HFB_CONTROL_NAME_SIZE];
    assert_string_equal(hfb_action_label(&on->anyone, FIRE, label), "A");

    uint32_t repeats = 0;
    for (int i = 0; i < 50 && repeats < 3; i++) {
        hfb_window_poll(on->window, 0.1);
        repeats += hfb_action_pressed(&on->anyone, LEFT);
    }
    assert_int_equal(repeats, 3);
    unplug(pad);
}

static void test_an_action_that_does_not_repeat_ignores_repeats(void **state)
{
    rig *on = *state;
    send_key(SDL_SCANCODE_SPACE, true, 0);
    const hfb_input *input = poll(on);
    for (int i = 0; i < 50 && hfb_window_poll(on->window, 0.1)->press_count == 0; i++) {
    }
    assert_true(input->press_count == 1 && input->presses[0].repeat);
    assert_int_equal(hfb_action_pressed(&on->anyone, FIRE), 0);
}

static void test_a_pad_keeps_its_place_when_another_is_unplugged(void **state)
{
    rig *on = *state;
    SDL_Joystick *first = plug_in();
    SDL_Joystick *second = plug_in();
    const hfb_input *input = poll(on);
    const hfb_controller players[] = {{input, &on->bindings, 1}, {input, &on->bindings, 2}};
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, 1);
    poll(on);
    assert_true(hfb_action_held(&players[0], FIRE) == 1 && hfb_action_held(&players[1], FIRE) == 0);

    unplug(first);
    poll(on);
    assert_true(input->interrupted && !input->connected[1] && input->connected[2]);
    assert_true(hfb_action_held(&players[0], FIRE) == 0);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_A, 1);
    poll(on);
    assert_int_equal(hfb_action_pressed(&players[1], FIRE), 1);

    first = plug_in();
    assert_true(poll(on)->connected[1] && !input->connected[3]);
    unplug(first);
    unplug(second);
}

static void test_binding_a_control_in_use_swaps_the_two(void **state)
{
    rig *on = *state;
    char label[HFB_CONTROL_NAME_SIZE];
    hfb_bindings_set(&on->bindings, FIRE, HFB_SLOT_KEY, hfb_control_find("A"));
    send_key(SDL_SCANCODE_A, true, 0);
    poll(on);
    assert_int_equal(hfb_action_pressed(&on->anyone, FIRE), 1);
    assert_int_equal(hfb_action_pressed(&on->anyone, LEFT), 0);
    assert_string_equal(hfb_action_label(&on->anyone, LEFT, label), "Space");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(test_control_names_lead_back_to_their_controls, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(test_taps_within_one_frame_all_count, set_up, tear_down),
        cmocka_unit_test_setup_teardown(test_a_click_is_reported_where_it_happened_in_canvas_units,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(test_losing_focus_releases_held_keys, set_up, tear_down),
        cmocka_unit_test_setup_teardown(test_pasting_types_one_clean_line_cut_between_characters,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(test_a_held_stick_presses_once_and_then_repeats, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(test_an_action_that_does_not_repeat_ignores_repeats, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(test_a_pad_keeps_its_place_when_another_is_unplugged,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(test_binding_a_control_in_use_swaps_the_two, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
