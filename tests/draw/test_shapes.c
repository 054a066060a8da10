#include "easel.h"
#include "hfb/draw/effects.h"

static const hfb_rect everywhere = {0, 0, 1280, 720};

// False, with `error` set, if the text has a fault.
static bool read_shape(const char *text, hfb_arena *arena, hfb_shape *out, hfb_error *error)
{
    hfb_xml *xml = hfb_xml_parse(hfb_span_of_text(text), "shape.xml", error);
    assert_non_null(xml);
    *out = hfb_shape_read(hfb_xml_root(xml, "shape"), arena);
    const bool valid = hfb_xml_finish(xml, error);
    hfb_xml_free(xml);
    return valid;
}

static ink show(easel *on, const hfb_effects *effects)
{
    hfb_draw_effects(easel_begin(on), effects);
    easel_capture(on);
    return easel_ink(on, everywhere);
}

static void test_colours_fade_and_mix_within_bounds(void **state)
{
    (void)state;
    assert_int_equal(hfb_fade(0x11223380, 0.5f), 0x11223340);
    assert_int_equal(hfb_fade(0x11223380, 9), 0x11223380);
    assert_int_equal(hfb_fade(0x11223380, NAN), 0x11223300);
    assert_int_equal(hfb_mix(0x00ff4000, 0xff0080ff, 0.25f), 0x40bf5040);
}

static void test_a_shape_from_xml_draws_in_its_place_turned_and_scaled(void **state)
{
    hfb_arena arena = {0};
    hfb_error error = {0};
    hfb_shape shape;
    assert_ok(read_shape("<shape color='#FF0000'>"
                         "<circle centre='2 0' radius='0.5' fill='1' width='0'/>"
                         "<line points='0,0 -1,0' color='Cyan'/></shape>",
                         &arena, &shape, &error),
              &error);
    shape.location = hfb_v2(200, 200);
    shape.scale = 40;
    shape.angle = HFB_PI / 2;
    hfb_draw_list *list = easel_begin(*state);
    hfb_draw_shape(list, &shape);
    shape.location.x = 600;
    shape.flash = 1;
    hfb_draw_shape(list, &shape);
    easel_capture(*state);
    const ink disc = easel_ink(*state, (hfb_rect){0, 220, 400, 200});
    assert_float_equal(disc.area, HFB_PI * 20 * 20, 5);
    assert_float_equal(disc.centre.x, 200, 0.1f);
    assert_float_equal(disc.centre.y, 280, 0.1f);
    assert_int_equal(easel_pixel(*state, 200, 180), HFB_CYAN);
    assert_int_equal(easel_pixel(*state, 600, 280), HFB_WHITE);
    hfb_arena_free(&arena);
}

static void test_mistakes_in_a_shape_are_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"<shape>\n<circel/></shape>", "circel"},
        {"<shape>\n<circle sweep='90'/></shape>", "sweep"},
        {"<shape>\n<dot color='#12345'/></shape>", "not a colour"},
        {"<shape>\n<polygon points='0 0 1 1 2'/></shape>", "pairs"},
        {"<shape>\n<box size='1'/></shape>", "give two"},
        {"<shape>\n<ngon count='2'/></shape>", "count"},
    };
    hfb_arena arena = {0};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        hfb_error error = {0};
        hfb_shape shape;
        assert_false(read_shape(cases[i][0], &arena, &shape, &error));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(error.line, 2);
    }
    hfb_arena_free(&arena);
}

static void test_a_shape_follows_its_parabola_at_any_frame_rate(void **state)
{
    (void)state;
    hfb_shape shape = {.velocity = {3, 0}, .acceleration = {0, 10}, .spin = 2};
    for (int i = 0; i < 8; i++) {
        hfb_shape_move(&shape, 0.25f);
    }
    assert_float_equal(shape.location.x, 6, 1e-4f);
    assert_float_equal(shape.location.y, 20, 1e-4f);
    assert_float_equal(shape.angle, 4, 1e-4f);
}

static void test_a_shattered_shape_starts_as_its_outline_then_spreads_and_goes(void **state)
{
    const hfb_part part = {.kind = HFB_PART_BOX, .size = {2, 1}, .width = 0.04f};
    const hfb_shape shape = {&part, 1, HFB_WHITE, .scale = 50, .location = {400, 300}};
    hfb_effects *effects = hfb_effects_create(16);
    hfb_effects_shatter(effects, &shape, 200);
    const ink whole = show(*state, effects);
    assert_float_equal(whole.area, 2 * 300, 10);
    assert_true(whole.bounds.w == 102 && whole.bounds.h == 52);
    hfb_effects_advance(effects, 0.2f);
    assert_true(show(*state, effects).bounds.h > 80);
    hfb_effects_advance(effects, 1);
    assert_true(show(*state, effects).area == 0);
    hfb_effects_destroy(effects);
}

static void test_new_effects_replace_the_oldest_when_full(void **state)
{
    hfb_effects *effects = hfb_effects_create(3);
    for (int i = 1; i <= 5; i++) {
        const float x = 100 * (float)i;
        hfb_effects_trace(effects, hfb_v2(x, 100), hfb_v2(x, 200), 1,
                          (hfb_style){.color = HFB_WHITE, .width = 2});
    }
    assert_float_equal(show(*state, effects).centre.x, 400, 0.1f);
    hfb_effects_clear(effects);
    assert_true(show(*state, effects).area == 0);
    hfb_effects_destroy(effects);
}

static void test_labels_rise_and_shake_dies_away(void **state)
{
    hfb_effects *effects = hfb_effects_create(4);
    hfb_effects_label(effects, hfb_v2(300, 300), 20, HFB_WHITE, "+18");
    hfb_effects_shake(effects, 10);
    hfb_effects_advance(effects, 0.01f);
    assert_float_equal(hfb_v2_length(hfb_effects_offset(effects)), 9, 1);
    hfb_effects_advance(effects, 0.6f);
    assert_true(hfb_v2_length(hfb_effects_offset(effects)) == 0);
    const ink label = show(*state, effects);
    assert_true(label.area > 0 && label.centre.y < 285);
    hfb_effects_destroy(effects);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_colours_fade_and_mix_within_bounds),
        cmocka_unit_test(test_a_shape_from_xml_draws_in_its_place_turned_and_scaled),
        cmocka_unit_test(test_mistakes_in_a_shape_are_named),
        cmocka_unit_test(test_a_shape_follows_its_parabola_at_any_frame_rate),
        cmocka_unit_test(test_a_shattered_shape_starts_as_its_outline_then_spreads_and_goes),
        cmocka_unit_test(test_new_effects_replace_the_oldest_when_full),
        cmocka_unit_test(test_labels_rise_and_shake_dies_away),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
