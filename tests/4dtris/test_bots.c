// Whole games.
#include <stdlib.h>

#include "4dtris/wells.h"
#include "games/4dtris/bot/planner.h"
#include "games/4dtris/rules/rules.h"
#include "hfb/base/memory.h"
#include "support/golden.h"
#include "support/ranking.h"

static uint32_t levels_of(hfb_run *run)
{
    const uint32_t levels = ((const tetra_game *)hfb_run_game(run))->state.now.levels;
    hfb_run_destroy(run);
    return levels;
}

static void test_the_planner_wins_a_sprint_in_every_well(void **state)
{
    (void)state;
    static const char *const maps[] = {"lesson-flat", "lesson-solid",   "lesson-hyper",
                                       "classic",     "classic-medium", "classic-hard",
                                       "tesseract",   "vault",          "abyss"};
    for (size_t i = 0; i < HFB_COUNT(maps); i++) {
        hfb_run *run = wells_play(maps[i], "sprint", "planner", 1, UINT32_MAX);
        assert_int_equal(hfb_run_outcome(run), HFB_WON);
        hfb_run_destroy(run);
    }
}

static void test_a_faster_sprint_scores_more(void **state)
{
    (void)state;
    hfb_run *one = wells_play("classic", "sprint", "planner", 1, UINT32_MAX);
    hfb_run *other = wells_play("classic", "sprint", "planner", 2, UINT32_MAX);
    assert_int_not_equal(hfb_run_tick(one), hfb_run_tick(other));
    assert_int_equal(hfb_run_result(one).score + hfb_run_tick(one),
                     hfb_run_result(other).score + hfb_run_tick(other));
    hfb_run_destroy(one);
    hfb_run_destroy(other);
}

// Practice has no gravity and ends at 999 levels, so only the choice of place counts.
static void test_the_planner_clears_twice_the_levels_of_the_lowest_bot(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("4dtris-duel");
    const hfb_path map =
        test_write(&folder, "duel.xml",
                   "<level><well x='3' y='3' z='3' depth='9'/><pieces set='four'/></level>");
    const bool thorough = getenv("HFB_LONG") != NULL;
    uint32_t planner = 0;
    uint32_t lowest = 0;
    for (uint64_t seed = 1; seed <= (thorough ? 10 : 1); seed++) {
        const uint32_t ticks = thorough ? UINT32_MAX : 30000;
        planner += levels_of(wells_play(map.text, "practice", "planner", seed, ticks));
        lowest += levels_of(wells_play(map.text, "practice", "lowest", seed, ticks));
    }
    print_message("planner %u levels, lowest %u\n", planner, lowest);
    assert_true(lowest > 0 && planner >= 2 * lowest);
}

static void check(const char *map, const char *mode, const char *bot, hfb_outcome outcome)
{
    hfb_run *fresh = test_recording() ? wells_play(map, mode, bot, 1, UINT32_MAX) : NULL;
    assert_int_equal(test_golden(&tetra_rules, map, bot, fresh), outcome);
}

static void test_recorded_games_play_the_same(void **state)
{
    (void)state;
    check("classic-hard", "marathon", "planner", HFB_LOST);
    check("vault", "sprint", "planner", HFB_WON);
}

// The planner's moves, sent as a person would send them, so that the run is not assisted.
static hfb_run *play_by_hand(const char *map, const char *mode)
{
    hfb_run *run = wells_start(map, mode, 5);
    const tetra_game *game = hfb_run_game(run);
    tetra_planner *planner = tetra_planner_create(&game->content);
    while (hfb_run_outcome(run) == HFB_RUNNING) {
        const tetra_plan plan =
            tetra_make_plan(planner, &game->state.now.well, &game->state.now.piece);
        for (uint32_t i = 0; i < plan.route.count; i++) {
            assert_true(hfb_run_apply(run, tetra_move_command(plan.route.moves[i]), NULL));
        }
        while (game->state.queued > 0 && hfb_run_outcome(run) == HFB_RUNNING) {
            hfb_run_step(run, NULL);
        }
    }
    tetra_planner_destroy(planner);
    return run;
}

static void test_the_server_verifies_a_replay(void **state)
{
    (void)state;
    hfb_run *run = play_by_hand("classic", "sprint");
    assert_server_verifies(run);
    hfb_run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_planner_wins_a_sprint_in_every_well),
        cmocka_unit_test(test_a_faster_sprint_scores_more),
        cmocka_unit_test(test_the_planner_clears_twice_the_levels_of_the_lowest_bot),
        cmocka_unit_test(test_recorded_games_play_the_same),
        cmocka_unit_test(test_the_server_verifies_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
