// The rules keep their pace, and reach the same state, however slow the render thread is.
#include "window/window.h"

static double number(const json_t *report, const char *key)
{
    const json_t *value = json_object_get(report, key);
    assert_true(json_is_number(value));
    return json_number_value(value);
}

static void test_five_frames_a_second_lose_no_tick(void **state)
{
    window *game = *state;
    window_start(game, TEST_WORDS(TEST_HFB, "play", "td", "--seed", "1", "--bot", "planner",
                                  "--ticks", "300", "--max-fps", "5", "--json"));
    const test_output shown = window_finish(game, 0);
    const test_output unseen = test_hfb(&game->folder, "sim", "td", "--seed", "1", "--bot",
                                        "planner", "--ticks", "300", "--json");
    print_message("%s", shown.out);
    json_t *report = test_json(&shown);
    json_t *reference = test_json(&unseen);
    assert_int_equal(number(report, "ticks"), 300);
    assert_int_equal(number(report, "lost_ticks"), 0);
    assert_true(json_equal(json_object_get(report, "hash"), json_object_get(reference, "hash")));

    // 300 ticks are five seconds. Besides those drawn, one frame may be under way and one waiting.
    const double seconds = number(report, "seconds");
    assert_true(seconds > 4.9 && seconds < 6.5);
    assert_in_range(number(report, "frames"), 5, 5 * seconds + 3);
    json_decref(report);
    json_decref(reference);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(test_five_frames_a_second_lose_no_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
