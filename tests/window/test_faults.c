// What goes wrong around the arcade: each fault is told, and nothing that was stored is lost.
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "hfb/base/clock.h"
#include "hfb/base/file.h"
#include "hfb/base/random.h"
#include "window/window.h"

#define SAVES "td/saves/*.hfbr"
#define SETTINGS "<settings version='1'><player name='Ada'/></settings>"

static bool has_said(window *game, const void *part)
{
    const test_output output = test_program_peek(&game->program);
    return strstr(output.err, part) != NULL;
}

static void wait_for_words(window *game, const char *part)
{
    window_wait(game, part, has_said, part);
}

static hfb_path make_save(window *game)
{
    const test_output output = test_hfb(&game->folder, "sim", "td", "--ticks", "300", "--record",
                                        "home/td/saves/old.hfbr");
    assert_status(&output, 0);
    return window_find_file(game, SAVES);
}

// The save must play to its end.
static json_int_t ticks_saved(window *game)
{
    const hfb_path save = window_find_file(game, SAVES);
    const test_output output = test_hfb(&game->folder, "verify", save.text, "--json");
    json_t *report = test_json(&output);
    const json_int_t ticks = json_integer_value(json_object_get(report, "ticks"));
    json_decref(report);
    return ticks;
}

static void continue_save(window *game)
{
    window_click(game, 500, 54);
    window_wait_title(game, "Paused");
    window_key(game, "Return");
}

// A limit on the size of files stands in for the disk, and leaves room for the messages.
static void test_a_full_disk_keeps_the_old_save_until_there_is_room(void **state)
{
    window *game = *state;
    make_save(game);
    window_launch(game, TEST_WORDS("env", "--ignore-signal=XFSZ", TEST_HFB));
    struct rlimit usual;
    assert_int_equal(prlimit(game->program.pid, RLIMIT_FSIZE, NULL, &usual), 0);
    const struct rlimit tight = {2000, usual.rlim_max};
    assert_int_equal(prlimit(game->program.pid, RLIMIT_FSIZE, &tight, NULL), 0);
    continue_save(game);
    wait_for_words(game, ".hfbr: cannot write it");
    assert_int_equal(ticks_saved(game), 300);
    assert_string_equal(window_find_file(game, "td/saves/.*.tmp").text, "");

    assert_int_equal(prlimit(game->program.pid, RLIMIT_FSIZE, &usual, NULL), 0);
    test_program_stop(&game->program, SIGTERM);
    assert_true(ticks_saved(game) > 300);
}

// A file is in the folder's way, because root would write to a read-only one.
static void test_it_starts_with_no_sound_and_nowhere_to_write(void **state)
{
    window *game = *state;
    const hfb_path file = test_write(&game->folder, "home", "precious");
    window_launch(game, TEST_WORDS("env", "SDL_AUDIODRIVER=none-such", TEST_HFB, "play", "td"));
    window_wait_title(game, "Playing");
    const test_output output = window_signal(game, SIGTERM, 0);
    assert_contains(output.err, "No sound device");
    assert_contains(output.err, "so nothing will be saved");
    assert_file_holds(file.text, "precious");
}

static void test_an_old_or_missing_opengl_says_what_to_install(void **state)
{
    window *game = *state;
    window_start(game, TEST_WORDS("env", "MESA_GL_VERSION_OVERRIDE=2.1", TEST_HFB));
    test_output output = window_finish(game, 1);
    assert_contains(output.err, "cannot start OpenGL 3.3");
    window_start(game, TEST_WORDS("env", "__GLX_VENDOR_LIBRARY_NAME=mesa", "LIBGL_DRIVERS_PATH=.",
                                  "GALLIUM_DRIVER=none-such", TEST_HFB));
    output = window_finish(game, 1);
    assert_contains(output.err, "cannot start OpenGL 3.3");
}

static void test_damaged_settings_and_saves_are_told_and_left_alone(void **state)
{
    window *game = *state;
    const hfb_path settings = test_write(&game->home, "settings.xml", "<settings vers");
    const hfb_path save = make_save(game);
    assert_int_equal(truncate(save.text, 700), 0);
    window_launch(game, TEST_WORDS(TEST_HFB));
    window_wait_title(game, "Message");
    window_key(game, "Escape");
    window_click(game, 500, 54); // Continue.
    window_wait_title(game, "Message");
    window_key(game, "F11");
    const test_output output = window_signal(game, SIGTERM, 0);
    assert_contains(output.err, "settings.xml:1: ");
    assert_file_holds(settings.text, "<settings vers");
    assert_int_equal(hfb_file_inspect(save.text).size, 700);
}

// The test stands in for the first copy, which holds the lock and plays the save.
static void test_a_second_copy_writes_over_neither_settings_nor_a_save(void **state)
{
    window *game = *state;
    const hfb_path settings = test_write(&game->home, "settings.xml", SETTINGS);
    const hfb_path save = make_save(game);
    const hfb_path lock_path = hfb_path_format("%s/.lock", game->home.text);
    hfb_lock lock;
    hfb_error error = {0};
    assert_ok(hfb_file_lock(lock_path.text, &lock, &error), &error);
    window_launch(game, TEST_WORDS(TEST_HFB));
    wait_for_words(game, "Another copy is running");
    continue_save(game);
    test_write(&game->home, "td/saves/old.hfbr", "the first copy's");
    window_key(game, "F11");
    window_quit(game);
    hfb_lock_release(&lock);
    assert_file_holds(settings.text, SETTINGS);
    assert_file_holds(save.text, "the first copy's");
    assert_true(ticks_saved(game) >= 300); // Its own, whose name sorts first.
}

// The arcade writes a save for a moment in every two seconds, too seldom for a kill to meet. This
// command writes by the same path, and each kill comes as soon as a write has begun.
static void test_a_kill_during_a_save_leaves_it_whole(void **state)
{
    window *game = *state;
    const hfb_path save = make_save(game);
    hfb_random random = {1};
    for (int kills = getenv("HFB_LONG") != NULL ? 500 : 5; kills > 0; kills--) {
        window_start(game,
                     TEST_WORDS(TEST_HFB, "sim", "td", "--ticks", "301", "--record", save.text));
        const hfb_path begun = hfb_path_format("td/saves/.*.%d.tmp", (int)game->program.pid);
        while (test_program_running(&game->program) &&
               window_find_file(game, begun.text).text[0] == '\0') {
        }
        hfb_clock_sleep(hfb_random_between(&random, -0.0005f, 0.0005f));
        test_program_stop(&game->program, SIGKILL);
        assert_in_range(ticks_saved(game), 300, 301);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(test_a_full_disk_keeps_the_old_save_until_there_is_room),
        window_test(test_it_starts_with_no_sound_and_nowhere_to_write),
        window_test(test_an_old_or_missing_opengl_says_what_to_install),
        window_test(test_damaged_settings_and_saves_are_told_and_left_alone),
        window_test(test_a_second_copy_writes_over_neither_settings_nor_a_save),
        window_test(test_a_kill_during_a_save_leaves_it_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
