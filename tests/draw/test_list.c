#include <png.h>

#include "easel.h"
#include "hfb/base/memory.h"
#include "hfb/draw/text.h"

#define RED 0xff0000ffu
#define GREEN 0x00ff00ffu
#define BLUE 0x0000ffffu

static const uint8_t red_green_blue_clear[] = {255, 0, 0,   255, 0,   255, 0,   255,
                                               0,   0, 255, 255, 255, 255, 255, 0};

static hfb_texture make_texture(hfb_draw_list *list, bool nearest)
{
    return hfb_texture_create(hfb_draw_resources(list),
                              &(hfb_texture_desc){2, 2, red_green_blue_clear, nearest});
}

static void fill(hfb_draw_list *list, hfb_rect rect, hfb_color color)
{
    hfb_draw_box(list, rect, 0, (hfb_style){.fill = color});
}

static void assert_rect(hfb_rect actual, hfb_rect expected)
{
    assert_float_equal(actual.x, expected.x, 0.01f);
    assert_float_equal(actual.y, expected.y, 0.01f);
    assert_float_equal(actual.w, expected.w, 0.01f);
    assert_float_equal(actual.h, expected.h, 0.01f);
}

static void test_the_canvas_grows_on_one_axis_to_match_the_window(void **state)
{
    hfb_draw_list *list = easel_begin(*state);
    hfb_draw_begin(list, 1024, 768);
    assert_rect(hfb_draw_canvas(list), (hfb_rect){0, 0, 1280, 960});
    hfb_draw_begin(list, 3440, 1440);
    assert_rect(hfb_draw_canvas(list), (hfb_rect){0, 0, 1720, 720});
    assert_true(hfb_draw_pixel_scale(list) == 2);
}

// Each figure covers the right-hand part of the one before, across every change of program.
static void test_later_figures_cover_earlier_ones_whatever_their_kind(void **state)
{
    easel *on = *state;
    hfb_draw_list *list = easel_begin(on);
    const hfb_texture texture = make_texture(list, true);
    for (int i = 0; i < 1200; i++) {
        const hfb_rect rect = {(float)i, 100, 40, 40};
        const hfb_color color = (hfb_color)(i % 256) << 24 | 0xff;
        if (i % 3 == 0) {
            hfb_draw_image(list, texture, (hfb_rect){0, 0, 1, 1}, rect, color);
        } else if (i % 3 == 1) {
            hfb_draw_ngon(list, hfb_rect_centre(rect), 20 * sqrtf(2), 4, HFB_PI / 4,
                          (hfb_style){.fill = color});
        } else {
            fill(list, hfb_rect_inset((hfb_rect){rect.x + 20, 100, 40, 40}, -20), color);
            hfb_draw_text(list, hfb_v2(rect.x, 200), (hfb_text_style){0}, "x");
        }
    }
    easel_capture(on);
    for (int i = 0; i < 1200; i++) {
        const int red = (int)(easel_pixel(on, i, 120) >> 24);
        assert_true(abs(red - i % 256) <= (i % 256 == 0 ? 8 : 0));
    }
}

static void test_transforms_clips_and_opacity_nest_and_restore(void **state)
{
    easel *on = *state;
    hfb_draw_list *list = easel_begin(on);
    hfb_draw_save(list);
    hfb_draw_transform(list, (hfb_transform){.offset = {100, 50}, .scale = 2});
    hfb_draw_clip(list, (hfb_rect){0, 0, 50, 50});
    hfb_draw_opacity(list, 0.5f);
    hfb_draw_transform(list, (hfb_transform){.offset = {20, 10}, .angle = HFB_PI / 2});
    hfb_draw_clip(list, (hfb_rect){0, -100, 15, 100});
    hfb_draw_opacity(list, 0.5f);
    hfb_draw_circle(list, hfb_v2(0, 0), 500, (hfb_style){.fill = HFB_WHITE});
    hfb_draw_restore(list);
    fill(list, (hfb_rect){600, 600, 30, 30}, GREEN);
    easel_capture(on);
    assert_rect(easel_ink(on, hfb_draw_canvas(list)).bounds, (hfb_rect){140, 70, 60, 30});
    assert_int_equal(easel_pixel(on, 150, 80), 0x404040ff);
    assert_int_equal(easel_pixel(on, 610, 610), GREEN);
}

static void test_an_appended_list_paints_on_top_with_its_own_clip(void **state)
{
    easel *on = *state;
    hfb_draw_list *list = easel_begin(on);
    hfb_draw_list *layer = hfb_draw_list_create(hfb_draw_resources(list));
    hfb_draw_clip(layer, (hfb_rect){0, 0, 50, 50});
    fill(layer, (hfb_rect){0, 0, 100, 100}, GREEN);
    fill(list, (hfb_rect){0, 0, 100, 100}, RED);
    hfb_draw_append(list, layer);
    hfb_draw_list_destroy(layer);
    easel_capture(on);
    assert_int_equal(easel_pixel(on, 49, 49), GREEN);
    assert_int_equal(easel_pixel(on, 50, 49), RED);
}

static void test_pictures_keep_their_way_up_and_tiles_never_bleed(void **state)
{
    easel *on = *state;
    hfb_draw_list *list = easel_begin(on);
    const hfb_texture smooth = make_texture(list, false);
    hfb_draw_image(list, make_texture(list, true), (hfb_rect){0, 0, 2, 2}, (hfb_rect){0, 0, 20, 20},
                   HFB_WHITE);
    hfb_draw_image(list, smooth, (hfb_rect){1, 0, 1, 1}, (hfb_rect){100, 0, 20, 20}, HFB_WHITE);
    hfb_draw_image(list, smooth, (hfb_rect){0, 1, 2, 1}, (hfb_rect){200, 0, 21, 20}, HFB_WHITE);
    easel_capture(on);
    assert_int_equal(easel_pixel(on, 9, 9), RED);
    assert_int_equal(easel_pixel(on, 10, 9), GREEN);
    assert_int_equal(easel_pixel(on, 9, 10), BLUE);
    assert_int_equal(easel_pixel(on, 10, 10), BLACK);
    assert_int_equal(easel_pixel(on, 100, 19), GREEN);
    // Halfway from blue to clear white is half blue, with no white in it.
    assert_in_range(easel_pixel(on, 210, 10), 0x00007eff, 0x000081ff);
}

static void test_a_destroyed_texture_lasts_its_frame_and_then_draws_nothing(void **state)
{
    easel *on = *state;
    const hfb_rect source = {0, 0, 1, 1};
    const hfb_rect target = {0, 0, 20, 20};
    hfb_draw_list *list = easel_begin(on);
    const hfb_texture texture = make_texture(list, true);
    hfb_draw_image(list, texture, source, target, HFB_WHITE);
    hfb_texture_destroy(hfb_draw_resources(list), texture);
    make_texture(list, true);
    easel_capture(on);
    assert_int_equal(easel_pixel(on, 5, 5), RED);

    list = easel_begin(on);
    const hfb_texture successor = make_texture(list, true);
    assert_int_equal(successor.slot, texture.slot);
    hfb_texture_destroy(hfb_draw_resources(list), texture);
    hfb_draw_image(list, texture, source, target, HFB_WHITE);
    hfb_draw_image(list, successor, source, (hfb_rect){50, 0, 20, 20}, HFB_WHITE);
    easel_capture(on);
    assert_int_equal(easel_pixel(on, 5, 5), BLACK);
    assert_int_equal(easel_pixel(on, 55, 5), RED);
}

static void test_a_saved_picture_reads_back_the_same(void **state)
{
    easel *on = *state;
    hfb_draw_text(easel_begin(on), hfb_v2(20, 60),
                  (hfb_text_style){.size = 90, .color = HFB_ORANGE}, "PNG");
    easel_capture(on);
    hfb_error error = {0};
    const hfb_path folder = test_folder("png");
    const hfb_path path = hfb_path_format("%s/shot.png", folder.text);
    assert_ok(hfb_png_save(&on->picture, path.text, &error), &error);

    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path.text));
    image.format = PNG_FORMAT_RGBA;
    assert_int_equal(image.width, 1280);
    assert_int_equal(image.height, 720);
    uint8_t *pixels = hfb_alloc(1280 * 720, 4);
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    assert_memory_equal(pixels, on->picture.rgba, 1280 * 720 * 4);
    free(pixels);

    assert_false(hfb_png_save(&on->picture, folder.text, &error));
    assert_contains(error.message, "name a file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_canvas_grows_on_one_axis_to_match_the_window),
        cmocka_unit_test(test_later_figures_cover_earlier_ones_whatever_their_kind),
        cmocka_unit_test(test_transforms_clips_and_opacity_nest_and_restore),
        cmocka_unit_test(test_an_appended_list_paints_on_top_with_its_own_clip),
        cmocka_unit_test(test_pictures_keep_their_way_up_and_tiles_never_bleed),
        cmocka_unit_test(test_a_destroyed_texture_lasts_its_frame_and_then_draws_nothing),
        cmocka_unit_test(test_a_saved_picture_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
