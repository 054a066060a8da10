#include <stdlib.h>

#include "hfb/base/clock.h"
#include "hfb/platform/window.h"
#include "support/test.h"

static hfb_window *open_offscreen(int width, int height, double min_frame_seconds)
{
    hfb_error error = {0};
    const hfb_window_desc desc = {.width = width,
                                  .height = height,
                                  .offscreen = true,
                                  .min_frame_seconds = min_frame_seconds};
    hfb_window *window = hfb_window_open(&desc, &error);
    assert_ok(window != NULL, &error);
    return window;
}

static void test_with_no_display_a_window_fails_and_says_why(void **state)
{
    (void)state;
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_RUNTIME_DIR", test_folder("no-display").text, 1);
    const char *drivers[] = {"offscreen", "dummy", "x11,wayland,offscreen"};
    for (size_t i = 0; i < sizeof drivers / sizeof *drivers; i++) {
        setenv("SDL_VIDEODRIVER", drivers[i], 1);
        hfb_error error = {0};
        assert_null(hfb_window_open(&(hfb_window_desc){0}, &error));
        assert_contains(error.message, "no display");
    }
}

static void test_an_offscreen_window_has_exactly_the_pixels_asked_for(void **state)
{
    (void)state;
    hfb_window *window = open_offscreen(333, 2001, 0);
    hfb_window_begin(window);
    const hfb_picture picture = hfb_window_capture(window);
    assert_int_equal(picture.width, 333);
    assert_int_equal(picture.height, 2001);
    const uint8_t background[] = {0x07, 0x0a, 0x14, 0xff};
    assert_memory_equal(picture.rgba, background, 4);
    assert_memory_equal(&picture.rgba[4 * (333 * 2001 - 1)], background, 4);
    free(picture.rgba);
    hfb_window_close(window);

    hfb_error error = {0};
    assert_null(hfb_window_open(&(hfb_window_desc){.width = 99999, .height = 9, .offscreen = true},
                                &error));
    assert_contains(error.message, "limit");
}

// Each turn of the loop makes a texture, whether or not it gets to draw.
static void test_a_slow_renderer_drops_frames_but_no_upload_and_never_blocks(void **state)
{
    (void)state;
    enum {
        TURNS = 100
    };
    hfb_window *window = open_offscreen(1280, 720, 0.2);
    hfb_texture textures[TURNS];
    int frames = 0;
    for (int i = 0; i < TURNS; i++) {
        const uint8_t pixel[] = {(uint8_t)(i + 1), 0, 0, 255};
        textures[i] = hfb_texture_create(hfb_window_resources(window),
                                         &(hfb_texture_desc){1, 1, pixel, true});
        if (hfb_window_begin(window) != NULL) {
            hfb_window_present(window);
            frames++;
        }
        hfb_clock_sleep(0.003);
    }
    // Had either call waited for the renderer, every turn would have had its frame.
    assert_in_range(frames, 1, TURNS / 2);

    hfb_window_finish(window);
    hfb_draw_list *list = hfb_window_begin(window);
    for (int i = 0; i < TURNS; i++) {
        hfb_draw_image(list, textures[i], (hfb_rect){0, 0, 1, 1}, (hfb_rect){(float)i, 0, 1, 1},
                       HFB_WHITE);
    }
    const hfb_picture picture = hfb_window_capture(window);
    for (int i = 0; i < TURNS; i++) {
        assert_int_equal(picture.rgba[4 * i], i + 1);
    }
    free(picture.rgba);
    hfb_window_close(window);
}

static void test_an_opengl_error_is_reported(void **state)
{
    (void)state;
    enum {
        TOO_WIDE = 1 << 20
    };
    hfb_error error = {0};
    hfb_window *window = open_offscreen(64, 64, 0);
    assert_true(hfb_window_check(window, &error));
    uint8_t *pixels = calloc(TOO_WIDE, 4);
    hfb_texture_create(hfb_window_resources(window),
                       &(hfb_texture_desc){TOO_WIDE, 1, pixels, false});
    free(pixels);
    hfb_window_begin(window);
    hfb_window_present(window);
    hfb_window_finish(window);
    assert_false(hfb_window_check(window, &error));
    assert_contains(error.message, "OpenGL reported error 0x0501");
    hfb_window_close(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_with_no_display_a_window_fails_and_says_why),
        cmocka_unit_test(test_an_offscreen_window_has_exactly_the_pixels_asked_for),
        cmocka_unit_test(test_a_slow_renderer_drops_frames_but_no_upload_and_never_blocks),
        cmocka_unit_test(test_an_opengl_error_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
