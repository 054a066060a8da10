// One screen of widgets, driven by made-up input:
//
//     [ One  ] [ Two     ]
//     [ Gone ] [ Volume  ]      Gone is disabled.
//     [ Name             ]

#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/ui/field.h"
#include "hfb/ui/widgets.h"
#include "support/test.h"

typedef struct desk {
    hfb_resources *resources;
    hfb_draw_list *list;
    hfb_ui *ui;
    hfb_menus *menus;
    hfb_input input;
    hfb_ui_mode mode;
    float volume;
    hfb_field name;
    char log[128]; // What has been pressed, each followed by a space.
} desk;

typedef struct form {
    desk *owner;
} form;

static void note(desk *self, bool happened, const char *what)
{
    if (happened) {
        hfb_text_append(self->log, sizeof self->log, "%s ", what);
    }
}

static void button(desk *self, hfb_rect rect, hfb_button_desc desc)
{
    note(self, hfb_ui_button(self->ui, rect, &desc), desc.label);
}

static void form_frame(void *screen, hfb_ui *ui, bool on_top)
{
    (void)on_top;
    desk *self = ((form *)screen)->owner;
    hfb_ui_set_mode(ui, self->mode);
    button(self, (hfb_rect){0, 0, 200, 40}, (hfb_button_desc){.label = "One"});
    button(self, (hfb_rect){210, 0, 500, 40}, (hfb_button_desc){.label = "Two", .preferred = true});
    button(self, (hfb_rect){0, 50, 200, 40}, (hfb_button_desc){.label = "Gone", .disabled = true});
    hfb_ui_slider(ui, (hfb_rect){210, 50, 500, 40}, "Volume", &self->volume);
    note(self, hfb_ui_field(ui, self->menus, (hfb_rect){0, 100, 710, 40}, &self->name), "Name");
    note(self, hfb_ui_back(ui), "Back");
}

static const hfb_screen form_screen = {.frame = form_frame};

static void frame(desk *self)
{
    hfb_draw_begin(self->list, 1280, 720);
    hfb_ui_begin(self->ui, self->list, &self->input, 0.25f);
    hfb_menus_frame(self->menus);
    hfb_ui_end(self->ui);
    self->input.press_count = 0;
    self->input.typed[0] = '\0';
}

static int open_desk(void **state)
{
    desk *self = hfb_alloc(1, sizeof *self);
    self->resources = hfb_resources_create();
    self->list = hfb_draw_list_create(self->resources);
    self->ui = hfb_ui_create(NULL);
    self->menus = hfb_menus_create(self->ui);
    self->input.pointer = hfb_v2(-1, -1);
    self->volume = 0.5f;
    self->name = (hfb_field){.label = "Name", .max_characters = 4};
    hfb_menus_push(self->menus, &form_screen, &(form){self}, sizeof(form));
    frame(self);
    *state = self;
    return 0;
}

static int close_desk(void **state)
{
    desk *self = *state;
    hfb_menus_destroy(self->menus);
    hfb_ui_destroy(self->ui);
    hfb_draw_list_destroy(self->list);
    hfb_resources_destroy(self->resources);
    free(self);
    return 0;
}

#define desk_test(test) cmocka_unit_test_setup_teardown(test, open_desk, close_desk)

static void add_press(desk *self, const char *name, bool repeat)
{
    const hfb_control control = hfb_control_find(name);
    assert_int_not_equal(control, 0);
    self->input.last_used = hfb_control_kind(control);
    self->input.presses[self->input.press_count++] = (hfb_press){control, .repeat = repeat};
}

// Each press has a frame of its own, and an idle one follows.
#define press(self, ...) press_all(self, (const char *const[]){__VA_ARGS__, NULL})
static void press_all(desk *self, const char *const *names)
{
    for (; *names != NULL; names++) {
        add_press(self, *names, false);
        frame(self);
        frame(self);
    }
}

static void click(desk *self, float x, float y)
{
    self->input.pointer = hfb_v2(x, y);
    press(self, "mouse left");
}

static void type(desk *self, const char *text)
{
    self->input.last_used = HFB_KEYBOARD;
    hfb_text_copy(self->input.typed, sizeof self->input.typed, text);
    frame(self);
}

static void test_focus_starts_on_the_preferred_widget_and_follows_the_arrows(void **state)
{
    desk *self = *state;
    press(self, "Return", "Left", "Return", "Left", "Up", "Return"); // It stops at the edges.
    press(self, "Down", "Down", "Return", "Escape");
    assert_string_equal(self->log, "Two One One Name Back ");
}

static void test_a_pad_works_like_the_keys(void **state)
{
    desk *self = *state;
    press(self, "pad left", "pad a", "pad lstick right", "pad a", "pad b");
    assert_string_equal(self->log, "One Two Back ");
}

static void test_presses_within_one_frame_are_served_in_order(void **state)
{
    desk *self = *state;
    add_press(self, "Left", false);
    add_press(self, "Return", false);
    add_press(self, "Right", false);
    press(self, "Return");
    frame(self);
    frame(self);
    assert_string_equal(self->log, "One Two ");
}

static void test_holding_enter_presses_once_but_holding_an_arrow_moves(void **state)
{
    desk *self = *state;
    add_press(self, "Return", true);
    add_press(self, "Left", true);
    frame(self);
    press(self, "Return");
    assert_string_equal(self->log, "One ");
}

static void test_a_click_presses_what_is_under_it_and_takes_the_focus(void **state)
{
    desk *self = *state;
    click(self, 205, 20); // Between two buttons.
    assert_false(hfb_ui_has_pointer(self->ui));
    click(self, 100, 20);
    assert_true(hfb_ui_has_pointer(self->ui));
    press(self, "Return");
    assert_string_equal(self->log, "One One ");
}

static void test_a_disabled_button_cannot_be_pressed(void **state)
{
    desk *self = *state;
    click(self, 100, 70);
    press(self, "Return", "Up", "Return");
    assert_string_equal(self->log, "One ");
}

static void test_in_play_only_the_pointer_works_widgets(void **state)
{
    desk *self = *state;
    self->mode = HFB_UI_POINTER;
    press(self, "Return", "pad a");
    click(self, 100, 20);
    assert_string_equal(self->log, "One ");
}

static void test_a_slider_steps_by_key_and_follows_a_drag(void **state)
{
    desk *self = *state;
    press(self, "Down", "Left", "Left", "Left", "Right");
    assert_float_equal(self->volume, 0.4f, 0.001f);

    float *button_down = &self->input.held[0][hfb_control_find("mouse left")];
    *button_down = 1;
    click(self, 500, 70);
    self->input.pointer = hfb_v2(1200, 600);
    frame(self);
    assert_float_equal(self->volume, 1, 0);
    *button_down = 0;
    self->input.pointer = hfb_v2(450, 70);
    frame(self);
    assert_float_equal(self->volume, 1, 0);
}

static void test_a_field_edits_whole_characters_while_it_has_the_focus(void **state)
{
    desk *self = *state;
    type(self, "x");
    click(self, 300, 120);
    type(self, "Zoë");
    assert_string_equal(self->name.text, "Zoë");
    press(self, "Backspace");
    type(self, "a\nb");
    type(self, "東京都");
    assert_string_equal(self->name.text, "Zo東京");
    press(self, "Backspace", "Backspace", "Backspace", "Backspace", "Backspace");
    assert_string_equal(self->name.text, "");
}

static void test_typing_replaces_selected_text_but_a_stray_space_does_not(void **state)
{
    desk *self = *state;
    hfb_text_copy(self->name.text, sizeof self->name.text, "Old");
    self->name.replacing = true;
    click(self, 300, 120);
    type(self, " ");
    assert_string_equal(self->name.text, "Old");
    type(self, "A");
    type(self, " B");
    assert_string_equal(self->name.text, "A B");
}

static void test_a_pad_types_on_a_keyboard_that_then_returns_the_focus(void **state)
{
    desk *self = *state;
    press(self, "pad down", "pad down", "pad a");
    assert_int_equal(hfb_menus_depth(self->menus), 2);
    click(self, 100, 20); // The screen beneath is deaf.
    press(self, "pad a", "pad right", "pad a", "pad a", "pad x", "pad b");
    assert_int_equal(hfb_menus_depth(self->menus), 1);
    assert_string_equal(self->name.text, "gh");
    press(self, "Return");
    assert_string_equal(self->log, "Name ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desk_test(test_focus_starts_on_the_preferred_widget_and_follows_the_arrows),
        desk_test(test_a_pad_works_like_the_keys),
        desk_test(test_presses_within_one_frame_are_served_in_order),
        desk_test(test_holding_enter_presses_once_but_holding_an_arrow_moves),
        desk_test(test_a_click_presses_what_is_under_it_and_takes_the_focus),
        desk_test(test_a_disabled_button_cannot_be_pressed),
        desk_test(test_in_play_only_the_pointer_works_widgets),
        desk_test(test_a_slider_steps_by_key_and_follows_a_drag),
        desk_test(test_a_field_edits_whole_characters_while_it_has_the_focus),
        desk_test(test_typing_replaces_selected_text_but_a_stray_space_does_not),
        desk_test(test_a_pad_types_on_a_keyboard_that_then_returns_the_focus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
