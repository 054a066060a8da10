#include "easel.h"
#include "hfb/draw/resources_internal.h"
#include "hfb/draw/text.h"

static const hfb_rect everywhere = {0, 0, 1280, 720};

static ink show(easel *on, hfb_vec2 at, hfb_text_style style, const char *text)
{
    style.color = HFB_WHITE;
    hfb_draw_text(easel_begin(on), at, style, text);
    easel_capture(on);
    return easel_ink(on, everywhere);
}

static void test_text_sits_where_its_alignment_says(void **state)
{
    for (hfb_align align = HFB_LEFT; align <= HFB_RIGHT; align++) {
        const hfb_text_style style = {.size = 40, .align = align};
        const float width = hfb_text_width(easel_begin(*state), style, "HIH");
        const ink drawn = show(*state, hfb_v2(600, 300), style, "HIH");
        assert_float_equal(drawn.centre.x, 600 + width * (1 - (float)align) / 2, 1);
        assert_float_equal(hfb_rect_centre(drawn.bounds).y, 300, 1);
        assert_true(drawn.bounds.w < width && drawn.bounds.w > width - 10);
    }
}

// The grey pixels across an I are those of its two edges, at most one each.
static void test_text_is_sharp_at_every_size(void **state)
{
    const float sizes[] = {11, 15, 31, 70, 180, 700};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        const ink stem = show(*state, hfb_v2(100.3f, 360), (hfb_text_style){.size = sizes[i]}, "I");
        int greys = 0;
        for (int x = 0; x < 640; x++) {
            const uint32_t level = easel_pixel(*state, x, 360) >> 24;
            greys += level > 40 && level < 215;
        }
        assert_in_range(greys, 0, sizes[i] > 200 ? 4 : 2);
        assert_float_equal(stem.bounds.h / sizes[i], 0.67f, 0.08f);
    }
}

static void test_pairs_are_kerned_and_spacing_goes_between_letters(void **state)
{
    const hfb_draw_list *list = easel_begin(*state);
    hfb_text_style style = {.size = 100};
    const float pair = hfb_text_width(list, style, "AV");
    assert_true(pair < hfb_text_width(list, style, "A") + hfb_text_width(list, style, "V") - 1);
    style.spacing = 7;
    assert_float_equal(hfb_text_width(list, style, "AV"), pair + 7, 0.01f);
}

static void test_missing_characters_and_broken_bytes_show_as_boxes(void **state)
{
    const hfb_text_style style = {.size = 40};
    const ink box = show(*state, hfb_v2(100, 100), style, "日");
    assert_true(box.area > 100);
    assert_int_equal(easel_pixel(*state, (int)box.centre.x, (int)box.centre.y), BLACK);
    assert_float_equal(show(*state, hfb_v2(100, 100), style, "\xff").area, box.area, 0.1f);
    assert_float_equal(show(*state, hfb_v2(100, 100), style, "\xf0\x9f").area, 2 * box.area, 0.1f);
    assert_true(fabsf(show(*state, hfb_v2(100, 100), style, "Ж").area - box.area) > 1);
}

static void test_a_long_line_shrinks_and_is_then_cut_to_fit(void **state)
{
    const char *text = "Hold the line until the last wave";
    hfb_text_style style = {.size = 20};
    const ink natural = show(*state, hfb_v2(100, 100), style, text);
    style.max_width = natural.bounds.w * 0.9f;
    assert_float_equal(show(*state, hfb_v2(100, 100), style, text).bounds.w, style.max_width, 3);

    style = (hfb_text_style){.size = 11};
    const ink cut = show(*state, hfb_v2(100, 100), style, "Hold the line…");
    style.max_width = hfb_text_width(easel_begin(*state), style, "Hold the line…") + 1;
    assert_true(show(*state, hfb_v2(100, 100), style, text).area == cut.area);
}

static void test_paragraphs_break_at_spaces_line_feeds_and_inside_long_words(void **state)
{
    hfb_draw_list *list = easel_begin(*state);
    const hfb_text_style style = {.size = 20, .color = HFB_WHITE};
    const float width = hfb_text_width(list, style, "nnn nnn");
    const float line = hfb_paragraph_height(list, width, style, "nnn nnn");
    assert_float_equal(line, 28, 0.01f);
    assert_float_equal(hfb_paragraph_height(list, width, style, "nnn nnnn nnn"), 3 * line, 0.01f);
    assert_float_equal(hfb_paragraph_height(list, width, style, "n\r\n\nn"), 3 * line, 0.01f);
    assert_float_equal(hfb_paragraph_height(list, width, style, "nnnnnnnnnnnnn"), 3 * line, 0.01f);
    assert_float_equal(hfb_paragraph_height(list, 0, style, "nnn"), 3 * line, 0.01f);

    const hfb_rect area = {100, 100, width, 2.5f * line};
    assert_float_equal(hfb_draw_paragraph(list, area, style, "nnn nnn nnn nnn nnn nnn nnn"),
                       2 * line, 0.01f);
    easel_capture(*state);
    assert_true(easel_ink(*state, area).area > 0);
    assert_true(easel_ink(*state, area).area == easel_ink(*state, everywhere).area);
}

static size_t uploads_for_a_zoom(hfb_draw_list *list, int frames)
{
    for (int i = 0; i <= frames; i++) {
        const hfb_text_style style = {.size = 11 + 400 * (float)i / (float)frames};
        hfb_draw_text(list, hfb_v2(100, 100), style, "W");
    }
    hfb_uploads uploads = hfb_resources_take_uploads(hfb_draw_resources(list));
    const size_t count = uploads.count;
    hfb_uploads_free(&uploads);
    return count;
}

static void test_a_smooth_zoom_renders_only_a_few_sizes(void **state)
{
    (void)state;
    hfb_resources *resources = hfb_resources_create();
    hfb_draw_list *list = hfb_draw_list_create(resources);
    assert_in_range(uploads_for_a_zoom(list, 5000), 10, 60);
    assert_int_equal(uploads_for_a_zoom(list, 777), 0);
    hfb_draw_list_destroy(list);
    hfb_resources_destroy(resources);
}

static void test_text_survives_the_atlas_filling_up_in_the_same_frame(void **state)
{
    const hfb_text_style style = {.color = HFB_WHITE};
    const ink alone = show(*state, hfb_v2(100, 100), style, "Steady");
    hfb_draw_list *list = easel_begin(*state);
    hfb_draw_text(list, hfb_v2(100, 100), style, "Steady");
    for (int letter = 0x100; letter < 0x180; letter++) { // Over two pages, at these sizes.
        for (int size = 90; size <= 240; size += 30) {
            const hfb_text_style large = {.size = (float)size, .bold = true};
            hfb_draw_textf(list, hfb_v2(-999, 0), large, "%c%c", 0xc0 | letter >> 6,
                           0x80 | (letter & 0x3f));
        }
    }
    hfb_draw_text(list, hfb_v2(100, 300), style, "Steady");
    easel_capture(*state);
    assert_float_equal(easel_ink(*state, everywhere).area, 2 * alone.area, 0.1f);
    assert_true(show(*state, hfb_v2(100, 100), style, "Steady").area == alone.area);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_text_sits_where_its_alignment_says),
        cmocka_unit_test(test_text_is_sharp_at_every_size),
        cmocka_unit_test(test_pairs_are_kerned_and_spacing_goes_between_letters),
        cmocka_unit_test(test_missing_characters_and_broken_bytes_show_as_boxes),
        cmocka_unit_test(test_a_long_line_shrinks_and_is_then_cut_to_fit),
        cmocka_unit_test(test_paragraphs_break_at_spaces_line_feeds_and_inside_long_words),
        cmocka_unit_test(test_a_smooth_zoom_renders_only_a_few_sizes),
        cmocka_unit_test(test_text_survives_the_atlas_filling_up_in_the_same_frame),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
