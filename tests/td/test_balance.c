// The shipped content, as the bots find it. Every game here also checks the length of its waves.
#include <stdlib.h>

#include "hfb/base/date.h"
#include "hfb/base/text.h"
#include "td/field.h"

enum {
    EACH = 6, // Maps of each difficulty.
    FIRST_ADVANCED = 2 * EACH,
    MAPS = 3 * EACH,
    TOWERS = 12,
    NEW_YEAR = 1798761600, // 2027, in seconds.
    DAY = 24 * 60 * 60,
};

typedef struct map_name {
    char text[HFB_MAP_NAME_SIZE];
} map_name;

// The step through a sweep: 1 in the long tests.
static uint32_t stride(uint32_t usual)
{
    return getenv("HFB_LONG") != NULL ? 1 : usual;
}

static map_name shipped(uint32_t index)
{
    static const char *const difficulties[] = {"beginner", "intermediate", "advanced"};
    const hfb_catalog catalog = field_catalog();
    const hfb_map_list maps = hfb_catalog_maps(&catalog);
    assert_int_equal(maps.count, MAPS);
    assert_string_equal(maps.items[index].difficulty, difficulties[index / EACH]);
    map_name name;
    hfb_text_copy(name.text, sizeof name.text, maps.items[index].name);
    free(maps.items);
    return name;
}

static bool wins(uint32_t map, const char *bot, uint64_t seed)
{
    hfb_run *run = field_play(shipped(map).text, bot, seed);
    const bool won = hfb_run_outcome(run) == HFB_WON;
    hfb_run_destroy(run);
    return won;
}

// The diagonal of the box round the towers that have killed, in cells.
static int32_t spread(const td_game *game)
{
    hfb_point low = {INT32_MAX, INT32_MAX};
    hfb_point high = {0, 0};
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
        const td_tower *tower = &td_towers(game)[i];
        if (tower->kills > 0) {
            low = (hfb_point){HFB_MIN(low.x, tower->at.x), HFB_MIN(low.y, tower->at.y)};
            high = (hfb_point){HFB_MAX(high.x, tower->at.x), HFB_MAX(high.y, tower->at.y)};
        }
    }
    return hfb_point_distance(low, high) / TD_CELL;
}

static void test_the_planner_wins_every_map_and_needs_every_tower_and_much_ground(void **state)
{
    (void)state;
    uint32_t built[TOWERS] = {0};
    for (uint32_t map = 0; map < MAPS; map += stride(3)) {
        hfb_run *run = field_play(shipped(map).text, "planner", 1);
        const td_game *game = field_game(run);
        assert_int_equal(hfb_run_outcome(run), HFB_WON);
        assert_int_equal(game->state->waves_cleared, 50);
        assert_int_equal(game->content.tower_count, TOWERS);
        assert_in_range(spread(game), 7, 28);
        for (uint32_t kind = 0; kind < TOWERS; kind++) {
            built[kind] += td_count_of_kind(game, kind);
        }
        hfb_run_destroy(run);
    }
    for (uint32_t kind = 0; kind < TOWERS; kind++) {
        assert_true(built[kind] > 0);
    }
}

static void test_the_planner_wins_the_dailies_of_a_year(void **state)
{
    (void)state;
    uint64_t before = 0;
    for (int64_t day = 0; day < 365; day += stride(91)) {
        const uint64_t date = hfb_day_of(NEW_YEAR + day * DAY);
        hfb_run *run = field_play_mode("", "daily", "planner", date);
        if (hfb_run_outcome(run) != HFB_WON) {
            fail_msg("the planner lost the daily of %u", (unsigned)date);
        }
        assert_int_not_equal(hfb_run_replay(run)->header.hash, before);
        before = hfb_run_replay(run)->header.hash;
        hfb_run_destroy(run);
    }
}

static void test_the_planner_wins_a_map_drawn_for_another_game(void **state)
{
    (void)state;
    hfb_run *run = field_play(test_sample("tiled/fxgl-tower-defense/td1.tmx").text, "planner", 1);
    assert_int_equal(hfb_run_outcome(run), HFB_WON);
    hfb_run_destroy(run);
}

static void test_idling_loses_by_the_sixth_wave_on_roads_and_in_mazes(void **state)
{
    (void)state;
    uint32_t mazes = 0;
    for (uint32_t map = 0; map < MAPS; map++) {
        hfb_run *run = field_play(shipped(map).text, "idle", 1);
        mazes += td_map_is_maze(&field_game(run)->map);
        assert_int_equal(hfb_run_outcome(run), HFB_LOST);
        assert_in_range(field_game(run)->state->waves_sent, 1, 6);
        hfb_run_destroy(run);
    }
    assert_true(mazes >= 4);
}

static void test_a_novice_mostly_wins_the_first_map_and_never_an_advanced_one(void **state)
{
    (void)state;
    uint32_t won = 0;
    uint32_t played = 0;
    for (uint64_t seed = 1; seed <= 100; seed += stride(20)) {
        won += wins(0, "novice", seed);
        played++;
        for (uint32_t map = FIRST_ADVANCED; map < MAPS; map += stride(4)) {
            assert_false(wins(map, "novice", seed));
        }
    }
    assert_true(won > played / 2);
}

static void test_lasers_alone_win_the_beginner_maps(void **state)
{
    (void)state;
    for (uint32_t map = 0; map < EACH; map += stride(5)) {
        assert_true(wins(map, "only:laser", 1));
    }
}

static void test_no_one_tower_wins_an_advanced_map(void **state)
{
    (void)state;
    hfb_run *run = field_play(shipped(0).text, "idle", 1);
    const td_content *content = &field_game(run)->content;
    for (uint32_t i = 0; i < EACH * content->tower_count; i += stride(11)) {
        char bot[64];
        hfb_text_format(bot, sizeof bot, "only:%s", content->towers[i / EACH].label.id);
        if (wins(FIRST_ADVANCED + i % EACH, bot, 1)) {
            fail_msg("%s won %s", bot, shipped(FIRST_ADVANCED + i % EACH).text);
        }
    }
    hfb_run_destroy(run);
}

static void test_hoarding_scores_less_than_spending(void **state)
{
    (void)state;
    for (uint32_t map = 0; map < MAPS; map += stride(12)) {
        hfb_run *spent = field_play(shipped(map).text, "planner", 1);
        hfb_run *hoarded = field_play(shipped(map).text, "hoarder", 1);
        assert_true(hfb_run_result(hoarded).score < hfb_run_result(spent).score);
        hfb_run_destroy(spent);
        hfb_run_destroy(hoarded);
    }
}

static void test_endless_ends(void **state)
{
    (void)state;
    for (uint32_t map = 0; map < MAPS; map += stride(MAPS)) {
        hfb_run *run = field_play_mode(shipped(map).text, "endless", "planner", 1);
        assert_int_equal(hfb_run_outcome(run), HFB_LOST);
        assert_in_range(field_game(run)->state->waves_sent, 31, 200);
        assert_in_range(field_game(run)->state->money, 0, TD_MAX_AMOUNT - 1);
        hfb_run_destroy(run);
    }
}

static void test_the_seed_does_not_change_the_waves(void **state)
{
    (void)state;
    hfb_run *first = field_play("causeway", "planner", 1);
    hfb_run *second = field_play("causeway", "planner", 2);
    assert_int_equal(hfb_run_replay(first)->header.hash, hfb_run_replay(second)->header.hash);
    hfb_run_destroy(first);
    hfb_run_destroy(second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_planner_wins_every_map_and_needs_every_tower_and_much_ground),
        cmocka_unit_test(test_the_planner_wins_the_dailies_of_a_year),
        cmocka_unit_test(test_the_planner_wins_a_map_drawn_for_another_game),
        cmocka_unit_test(test_idling_loses_by_the_sixth_wave_on_roads_and_in_mazes),
        cmocka_unit_test(test_a_novice_mostly_wins_the_first_map_and_never_an_advanced_one),
        cmocka_unit_test(test_lasers_alone_win_the_beginner_maps),
        cmocka_unit_test(test_no_one_tower_wins_an_advanced_map),
        cmocka_unit_test(test_hoarding_scores_less_than_spending),
        cmocka_unit_test(test_endless_ends),
        cmocka_unit_test(test_the_seed_does_not_change_the_waves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
