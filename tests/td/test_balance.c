// The shipped content, as the bots find it.
#include <stdlib.h>

#include "hfb/base/memory.h"
#include "td/field.h"

static const char *const maps[] = {"meander", "switchback", "crossfire"};

static bool wins(const char *map, const char *bot, uint64_t seed)
{
    hfb_run *run = field_play(map, bot, seed);
    const bool won = hfb_run_outcome(run) == HFB_WON;
    hfb_run_destroy(run);
    return won;
}

static void test_the_planner_wins_every_map(void **state)
{
    (void)state;
    for (size_t i = 0; i < HFB_COUNT(maps); i++) {
        assert_true(wins(maps[i], "planner", 1));
    }
}

static void test_the_planner_wins_a_map_drawn_for_another_game(void **state)
{
    (void)state;
    assert_true(wins(test_sample("tiled/fxgl-tower-defense/td1.tmx").text, "planner", 1));
}

static void test_idling_loses_by_the_third_wave(void **state)
{
    (void)state;
    for (size_t i = 0; i < HFB_COUNT(maps); i++) {
        hfb_run *run = field_play(maps[i], "idle", 1);
        assert_int_equal(hfb_run_outcome(run), HFB_LOST);
        assert_in_range(field_game(run)->state->waves_sent, 1, 3);
        hfb_run_destroy(run);
    }
}

static void test_a_novice_mostly_wins_the_first_map_and_never_the_last(void **state)
{
    (void)state;
    const uint32_t seeds = getenv("HFB_LONG") != NULL ? 200 : 5;
    uint32_t won = 0;
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        won += wins("meander", "novice", seed);
        assert_false(wins("crossfire", "novice", seed));
    }
    assert_true(won > seeds / 2);
}

static void test_no_one_tower_wins_the_last_map(void **state)
{
    (void)state;
    assert_false(wins("crossfire", "only:laser", 1));
    assert_false(wins("crossfire", "only:missile", 1));
    assert_false(wins("crossfire", "only:stasis", 1));
}

static void test_the_seed_does_not_change_the_waves(void **state)
{
    (void)state;
    hfb_run *first = field_play("meander", "planner", 1);
    hfb_run *second = field_play("meander", "planner", 2);
    assert_int_equal(hfb_run_replay(first)->header.hash, hfb_run_replay(second)->header.hash);
    hfb_run_destroy(first);
    hfb_run_destroy(second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_planner_wins_every_map),
        cmocka_unit_test(test_the_planner_wins_a_map_drawn_for_another_game),
        cmocka_unit_test(test_idling_loses_by_the_third_wave),
        cmocka_unit_test(test_a_novice_mostly_wins_the_first_map_and_never_the_last),
        cmocka_unit_test(test_no_one_tower_wins_the_last_map),
        cmocka_unit_test(test_the_seed_does_not_change_the_waves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
