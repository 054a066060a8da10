// Recorded games must play out the same on every compiler and machine. After a change to the rules
// that is meant to alter them, record them again by running this test with HFB_RECORD=1.
#include <stdlib.h>

#include "games/td/rules/rules.h"
#include "td/field.h"

static void check(const char *map, const char *bot, hfb_outcome outcome)
{
    hfb_error error = {0};
    const hfb_path path =
        hfb_path_format("%s/tests/td/golden/%s-%s.hfbr", HFB_SOURCE_DIR, map, bot);
    if (getenv("HFB_RECORD") != NULL) {
        hfb_run *fresh = field_play(map, bot, 1);
        assert_ok(hfb_replay_save(hfb_run_replay(fresh), path.text, &error), &error);
        hfb_run_destroy(fresh);
    }
    hfb_replay replay = {0};
    assert_ok(hfb_replay_load(path.text, &replay, &error), &error);
    hfb_run *run = hfb_run_open(&(hfb_run_desc){.rules = &td_rules}, &replay, path.text, &error);
    assert_ok(run != NULL, &error);
    assert_ok(hfb_run_seek(run, replay.header.ticks, &error), &error);
    assert_int_equal(hfb_run_outcome(run), outcome);
    hfb_run_destroy(run);
    hfb_replay_free(&replay);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_recorded_win_plays_the_same),
        cmocka_unit_test(test_a_recorded_loss_on_two_paths_plays_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
