// The shell runs a game that it has never heard of, with its render and writer threads.
#include "window/window.h"

static void test_key_plays_to_a_replay_that_verifies(void **state)
{
    window *toy = *state;
    window_launch(toy, TEST_WORDS(TEST_TOY, "play", "hop"));
    window_wait_title(toy, "Toy - Playing");
    window_key(toy, "space");
    window_wait_title(toy, "Game over");
    const hfb_path replay = window_wait_file(toy, "hop/replays/*.hfbr");
    window_quit(toy);

    const test_output verified =
        test_run(&toy->folder, TEST_WORDS(TEST_TOY, "verify", replay.text));
    assert_status(&verified, 0);
    assert_contains(verified.out, "hop: lost with 1 points");
}

static void test_damaged_settings_are_reported_and_left_alone(void **state)
{
    window *toy = *state;
    const hfb_path path = test_write(&toy->home, "settings.xml", "<settings>\n<");
    window_launch(toy, TEST_WORDS(TEST_TOY));
    window_key(toy, "F11"); // This would save the settings.
    const test_output output = window_signal(toy, SIGTERM, 0);
    assert_contains(output.err, "settings.xml:2: ");
    assert_file_holds(path.text, "<settings>\n<");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(test_key_plays_to_a_replay_that_verifies),
        window_test(test_damaged_settings_are_reported_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
