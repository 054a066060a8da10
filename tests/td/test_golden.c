#include "games/td/rules/rules.h"
#include "support/golden.h"
#include "td/field.h"

static void check(const char *map, const char *bot, hfb_outcome outcome)
{
    hfb_run *fresh = test_recording() ? field_play(map, bot, 1) : NULL;
    assert_int_equal(test_golden(&td_rules, map, bot, fresh), outcome);
}

static void test_a_recorded_win_plays_the_same(void **state)
{
    (void)state;
    check("switchback", "planner", HFB_WON);
}

static void test_a_recorded_loss_on_two_paths_plays_the_same(void **state)
{
    (void)state;
    check("crossfire", "novice", HFB_LOST);
}

static void test_a_recorded_win_in_a_maze_plays_the_same(void **state)
{
    (void)state;
    check("backdoor", "planner", HFB_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_recorded_win_in_a_maze_plays_the_same),
        cmocka_unit_test(test_a_recorded_win_plays_the_same),
        cmocka_unit_test(test_a_recorded_loss_on_two_paths_plays_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
