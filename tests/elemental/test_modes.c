// Teams, capture the flag and king of the hill.
#include <string.h>

#include "elemental/arena.h"
#include "hfb/base/memory.h"

static const char flags[] = "<match captures='2'/><objectives><flag team='1' x='4' z='8'/>"
                            "<flag team='2' x='28' z='8'/></objectives>";

// Puts a player somewhere for one tick.
static void visit(arena *match, uint32_t player, float x, float z)
{
    match->players[player].position = hfb_v3(x, FLOOR, z);
    arena_run(match, 1);
}

static arena start_teams(const char *map, const char *colors, uint32_t bots)
{
    hfb_setup setup = {.mode = "teams", .seed = 1};
    for (; colors[setup.players] != '\0'; setup.players++) {
        hfb_setup_set_color(&setup, setup.players, (uint32_t)(colors[setup.players] - '0'));
    }
    hfb_setup_set_bots(&setup, bots);
    return arena_enter(map, setup);
}

static void test_people_choose_sides_and_bots_even_them_and_each_starts_at_home(void **state)
{
    (void)state;
    const char *const cases[][2] = {{"0", "01101010"}, {"00", "0011"}, {"111", "111000"}};
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        const char *teams = cases[i][1];
        arena match =
            start_teams("lagoon", cases[i][0], (uint32_t)(strlen(teams) - strlen(cases[i][0])));
        for (uint32_t player = 0; teams[player] != '\0'; player++) {
            assert_int_equal(match.players[player].team, teams[player] - '0');
            assert_int_equal(match.players[player].position.x > 32, teams[player] - '0');
        }
        arena_close(&match);
    }
    arena usual = arena_enter("lagoon", (hfb_setup){.mode = "teams"});
    assert_int_equal(usual.game->player_count, 4);
    arena_close(&usual);
}

static void test_no_attack_hurts_or_moves_an_ally(void **state)
{
    (void)state;
    for (int32_t i = 0; i < 2 * ELEM_ELEMENTS; i++) {
        arena match = arena_open("teams", "");
        const bool allies = i % 2 == 0;
        match.players[1].team = !allies;
        arena_send(&match, 0, ELEM_CHOOSE_ELEMENT, i / 2, 0);
        arena_hold(&match, ELEM_ATTACK, SECOND / 2);
        arena_look_down(&match, 8);
        arena_hold(&match, ELEM_AREA, SECOND);
        assert_int_equal(match.players[1].health == ELEM_MAX_HEALTH, allies);
        assert_int_equal(match.players[1].position.x == 18, allies);
        arena_close(&match);
    }
}

static void test_a_team_wins_at_its_limit_of_kills(void **state)
{
    (void)state;
    arena match = arena_open("teams", "<match kills='1' team-kills='2'/>");
    for (uint32_t kills = 1; kills <= 2; kills++) {
        assert_int_equal(hfb_run_outcome(match.run), HFB_RUNNING);
        arena_kill_second(&match);
        assert_int_equal(match.game->state->scores[0], kills);
        arena_run(&match, ELEM_RESPAWN_TICKS);
    }
    assert_int_equal(hfb_run_outcome(match.run), HFB_WON);
    arena_close(&match);
}

static void test_a_person_wins_and_loses_with_the_team(void **state)
{
    (void)state;
    for (uint32_t winners = 0; winners < ELEM_TEAMS; winners++) {
        arena match = start_teams("mesa", "0", 3); // Players 0 and 3 against 1 and 2.
        match.players[3].kills = match.players[2].kills = 9;
        match.game->state->scores[winners] = 15;
        arena_run(&match, 1);
        assert_int_equal(hfb_run_outcome(match.run), winners == 0 ? HFB_WON : HFB_LOST);
        uint32_t order[HFB_MAX_PLAYERS];
        elem_standings(match.game, order);
        const uint32_t expected[][4] = {{3, 0, 2, 1}, {2, 1, 3, 0}};
        assert_memory_equal(order, expected[winners], sizeof expected[0]);
        arena_close(&match);
    }
}

static void test_a_flag_is_carried_home_and_scores_until_the_limit(void **state)
{
    (void)state;
    arena match = arena_open("ctf", flags);
    const elem_state *now = match.game->state;
    visit(&match, 0, 4, 8); // Its own flag stays where it is.
    visit(&match, 0, 26, 8);
    assert_int_equal(match.heard[ELEM_FLAG_TAKEN], 0);
    for (uint32_t captures = 1; captures <= 2; captures++) {
        assert_int_equal(hfb_run_outcome(match.run), HFB_RUNNING);
        visit(&match, 0, 27, 8);
        visit(&match, 0, 15, 3);
        assert_float_equal(now->flags[1].at.x, 15, 0.01);
        visit(&match, 0, 5, 8);
        assert_int_equal(now->scores[0], captures);
        assert_float_equal(now->flags[1].at.x, 28, 0);
    }
    assert_int_equal(hfb_run_outcome(match.run), HFB_WON);
    assert_int_equal(match.players[0].points, 2);
    arena_close(&match);
}

static void test_nobody_scores_until_their_dropped_flag_is_returned(void **state)
{
    (void)state;
    arena match = arena_open("ctf", flags);
    const elem_state *now = match.game->state;
    visit(&match, 1, 4, 8);
    arena_kill_second(&match);
    assert_int_equal(match.heard[ELEM_FLAG_DROPPED], 1);
    visit(&match, 0, 28, 8);
    visit(&match, 0, 4, 8);
    assert_float_equal(now->flags[0].at.x, 18, 0.5);
    assert_int_equal(now->scores[0] + now->scores[1], 0); // A kill is no score either.
    visit(&match, 0, 18, 16);
    assert_float_equal(now->flags[0].at.x, 4, 0);
    visit(&match, 0, 4, 8);
    assert_int_equal(now->scores[0], 1);
    arena_close(&match);
}

static void test_a_dropped_flag_can_be_taken_again_or_goes_home_in_fifteen_seconds(void **state)
{
    (void)state;
    arena match = arena_open("ctf", flags);
    const elem_flag *flag = &match.game->state->flags[0];
    visit(&match, 1, 4, 8);
    arena_kill_second(&match);
    arena_run(&match, ELEM_RESPAWN_TICKS);
    visit(&match, 1, 18, 16);
    assert_int_equal(flag->carrier, 1);
    assert_int_equal(match.players[1].grace, 0); // A thief cannot hide behind it.
    arena_kill_second(&match);
    arena_run(&match, 14 * SECOND);
    assert_false(elem_flag_is_home(flag));
    arena_run(&match, SECOND);
    assert_float_equal(flag->at.x, 4, 0);
    arena_close(&match);
}

static void test_the_hill_scores_only_for_a_team_that_is_alone_on_it(void **state)
{
    (void)state;
    arena match = arena_open(
        "hill",
        "<match hill-seconds='2'/><objectives><hill x='10' z='16' radius='3'/></objectives>");
    const elem_state *now = match.game->state;
    arena_run(&match, SECOND);
    visit(&match, 1, 12.9f, 16);
    arena_run(&match, SECOND);
    assert_int_equal(now->king, ELEM_CONTESTED);
    visit(&match, 0, 6.9f, 16);
    arena_run(&match, 5 * SECOND);
    assert_int_equal(now->scores[0], SECOND);
    assert_int_equal(now->scores[1], 2 * SECOND);
    assert_int_equal(match.players[1].points, 2 * SECOND);
    assert_int_equal(hfb_run_tick(match.run), 4 * SECOND + 1);
    assert_int_equal(hfb_run_result(match.run).stats[0].value, 2);
    arena_close(&match);
}

static void test_the_hill_moves_every_forty_five_seconds(void **state)
{
    (void)state;
    arena match =
        arena_open("hill", "<objectives><hill x='10' z='16'/><hill x='18' z='16'/></objectives>");
    arena_run(&match, 91 * SECOND);
    assert_int_equal(match.game->state->scores[0], 46 * SECOND);
    assert_int_equal(match.game->state->scores[1], 45 * SECOND);
    assert_int_equal(match.heard[ELEM_HILL_MOVED], 2);
    arena_close(&match);
}

static void test_a_level_score_goes_to_the_team_with_more_kills(void **state)
{
    (void)state;
    arena match = arena_open("ctf", "<match minutes='0.1'/>");
    match.players[1].kills = 1;
    match.players[0].dealt = 500;
    arena_run(&match, 7 * SECOND);
    assert_int_equal(hfb_run_result(match.run).stats[0].value, 2);
    arena_close(&match);
}

static void test_a_level_that_names_no_places_gets_them(void **state)
{
    (void)state;
    arena match = arena_open("ctf", "<objectives><flag team='2' x='30' z='1'/></objectives>");
    const elem_content *content = &match.game->content;
    assert_float_equal(content->bases[0].x, 0.22 * 32, 0.01);
    assert_float_equal(content->bases[0].y, 16, 0.01);
    assert_float_equal(content->bases[1].x, 30, 0);
    assert_int_equal(content->hill_count, 1);
    assert_float_equal(content->hills[0].at.x, 16, 0.01);
    arena_close(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_people_choose_sides_and_bots_even_them_and_each_starts_at_home),
        cmocka_unit_test(test_no_attack_hurts_or_moves_an_ally),
        cmocka_unit_test(test_a_team_wins_at_its_limit_of_kills),
        cmocka_unit_test(test_a_person_wins_and_loses_with_the_team),
        cmocka_unit_test(test_a_flag_is_carried_home_and_scores_until_the_limit),
        cmocka_unit_test(test_nobody_scores_until_their_dropped_flag_is_returned),
        cmocka_unit_test(test_a_dropped_flag_can_be_taken_again_or_goes_home_in_fifteen_seconds),
        cmocka_unit_test(test_the_hill_scores_only_for_a_team_that_is_alone_on_it),
        cmocka_unit_test(test_the_hill_moves_every_forty_five_seconds),
        cmocka_unit_test(test_a_level_score_goes_to_the_team_with_more_kills),
        cmocka_unit_test(test_a_level_that_names_no_places_gets_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
