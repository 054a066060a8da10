// Money, perks, undoing, modes and mazes, worked by hand.
#include "hfb/base/random.h"
#include "td/field.h"

#define GAME(economy) "<game difficulty='plain' refund='75' waves-at-once='2' " economy "/>"
#define TWO_WAVES FIELD_WAVES("<wave enemies='2 walker'/><wave bonus='100' enemies='1 walker'/>")
#define MAZE(objects)                                                              \
    FIELD_MAP "<objectgroup><object name='Spawn 1' x='5' y='25'><point/></object>" \
              "<object type='exit' x='115' y='25'><point/></object>" objects       \
              "</objectgroup></map>"
#define WALLS \
    FIELD_GUN("<level cost='1' range='0.1' reload='1'><beam/><damage amount='1'/></level>")

static const hfb_point plot = {4, 0};

static int32_t money(const hfb_run *run)
{
    return field_game(run)->state->money;
}

static void test_interest_is_paid_on_a_cleared_wave_up_to_its_cap(void **state)
{
    (void)state;
    static const char *const mods[] = {GAME("interest='10' interest-cap='99'"),
                                       GAME("interest='10' interest-cap='12'")};
    static const int32_t interest[] = {30, 12};
    for (size_t i = 0; i < 2; i++) {
        hfb_run *run = field_start(mods[i], NULL);
        field_step(run, 500);
        field_must(run, td_send_wave());
        field_step(run, 200);
        assert_int_equal(money(run), 300 + interest[i] + 20);
        hfb_run_destroy(run);
    }
}

static void test_sending_early_pays_by_what_is_left(void **state)
{
    (void)state;
    hfb_run *run = field_start(GAME("early='60'") TWO_WAVES, NULL);
    assert_int_equal(td_early_bonus(field_game(run)), 0);
    field_must(run, td_send_wave());
    assert_int_equal(td_early_bonus(field_game(run)), 60);
    field_step(run, 200);
    field_must(run, td_send_wave());
    assert_int_equal(money(run), 300 + 30);
    assert_int_equal(field_game(run)->milestones[1].tick, 200);
    assert_int_equal(field_game(run)->milestones[1].lives, 3);
    hfb_run_destroy(run);
}

static void test_a_gem_buys_a_perk(void **state)
{
    (void)state;
    hfb_run *run = field_start(
        TWO_WAVES "<perk id='p' name='P' limit='1' damage='50' range='10' lives='2'/>"
                  "<enemy id='walker' name='W' health='1' speed='1' bounty='0' gems='1'/>",
        NULL);
    const td_game *game = field_game(run);
    field_assert_refusal(run, td_choose(TD_BUY_PERK, 0), "Not enough gems");
    field_must(run, td_command(TD_BUILD, plot, 0));
    field_must(run, td_send_wave());
    field_step(run, 100);
    field_must(run, td_choose(TD_BUY_PERK, 0));
    assert_int_equal(game->state->gems, 1);
    assert_int_equal(game->state->lives, 6);
    assert_int_equal(td_tower_at(game, plot)->range, 22 * TD_CELL);
    assert_int_equal(td_tower_at(game, plot)->boost.damage, 50);
    field_assert_refusal(run, td_choose(TD_BUY_PERK, 0), "This perk is at its top rank");
    hfb_run_destroy(run);
}

static void test_supports_boost_their_neighbours_pay_and_may_be_limited(void **state)
{
    (void)state;
    hfb_run *run =
        field_start("<tower id='aid' name='Aid' limit='2'><level cost='10' range='1.5'>"
                    "<boost damage='50' rate='100'/><income amount='4'/></level></tower>",
                    NULL);
    const td_game *game = field_game(run);
    field_must(run, td_command(TD_BUILD, plot, 0));
    field_must(run, td_command(TD_BUILD, (hfb_point){3, 0}, 1));
    field_must(run, td_command(TD_BUILD, (hfb_point){5, 1}, 1));
    field_assert_refusal(run, td_command(TD_BUILD, (hfb_point){0, 0}, 1),
                         "You have as many of these as you may");
    field_must(run, td_send_wave());
    field_step(run, 16); // Shots on ticks 1 and 16.
    assert_int_equal(td_enemies(game)[0].health, 100 - 2 * 45);
    field_step(run, 15);
    assert_int_equal(money(run), 300 - 120 + 7 + 20 + 2 * 4);
    hfb_run_destroy(run);
}

static void test_either_specialisation_ends_the_upgrades_and_can_be_undone(void **state)
{
    (void)state;
#define STATS "range='9' reload='1'><beam/><damage amount='1'/>"
    hfb_run *run =
        field_start(FIELD_GUN("<level cost='1' " STATS "</level><special name='A' cost='10' " STATS
                              "</special><special name='B' cost='20' " STATS "</special>"),
                    NULL);
    const td_game *game = field_game(run);
    field_must(run, td_command(TD_BUILD, plot, 0));
    field_assert_refusal(run, td_command(TD_UPGRADE, plot, 2), "There is no such upgrade");
    field_must(run, td_command(TD_UPGRADE, plot, 1));
    assert_string_equal(td_tower_level(game, td_tower_at(game, plot))->name, "B");
    field_must(run, td_command(TD_UNDO, plot, 0));
    field_must(run, td_command(TD_UPGRADE, plot, 0));
    assert_string_equal(td_tower_level(game, td_tower_at(game, plot))->name, "A");
    assert_int_equal(money(run), 289);
    field_assert_refusal(run, td_command(TD_UPGRADE, plot, 0), "This tower is at its top level");
    hfb_run_destroy(run);
}

static void test_undo_refunds_in_full_only_what_has_not_acted(void **state)
{
    (void)state;
    static const char too_late[] = "Too late to undo: this tower has been used";
    hfb_run *run = field_start("", NULL);
    field_must(run, td_command(TD_BUILD, plot, 0));
    field_step(run, 100);
    field_must(run, td_command(TD_UNDO, plot, 0));
    assert_null(td_tower_at(field_game(run), plot));
    assert_int_equal(money(run), 300);

    field_must(run, td_command(TD_BUILD, plot, 0));
    field_must(run, td_send_wave());
    field_step(run, 1);
    field_assert_refusal(run, td_command(TD_UNDO, plot, 0), too_late);
    field_must(run, td_command(TD_UPGRADE, plot, 0));
    field_step(run, 5);
    field_must(run, td_command(TD_UNDO, plot, 0));
    field_assert_refusal(run, td_command(TD_UNDO, plot, 0), too_late);
    assert_int_equal(money(run), 200);
    assert_false(hfb_run_replay(run)->header.assisted);
    hfb_run_destroy(run);
}

static void test_the_sandbox_picks_waves_and_cannot_be_lost(void **state)
{
    (void)state;
    static const char mod[] =
        FIELD_WAVES("<wave enemies='1 walker'/><wave enemies='2 tank'/><wave enemies='1 walker'/>");
    hfb_run *run = field_start(mod, NULL);
    field_assert_refusal(run, td_choose(TD_PICK_WAVE, 1),
                         "Waves can be picked only in the sandbox");
    hfb_run_destroy(run);
    run = field_start_mode(mod, NULL, "sandbox");
    field_must(run, td_choose(TD_PICK_WAVE, 1));
    field_must(run, td_send_wave());
    field_step(run, 400);
    assert_int_equal(field_game(run)->state->lives, 0);
    assert_int_equal(hfb_run_outcome(run), HFB_RUNNING);
    hfb_run_destroy(run);
}

static void test_endless_waves_grow_to_a_ceiling(void **state)
{
    (void)state;
    hfb_run *run = field_start_mode("", NULL, "endless");
    const td_game *game = field_game(run);
    const td_group *group = td_coming_wave(game, 0)->groups;
    for (uint32_t wave = 1; wave < td_wave_count(game); wave++) {
        assert_in_range(td_group_health(game, wave, group), td_group_health(game, wave - 1, group),
                        TD_MAX_AMOUNT);
    }
    assert_int_equal(td_group_health(game, 999, group), TD_MAX_AMOUNT);
    hfb_run_destroy(run);
}

static void test_enemies_walk_round_a_wall_that_cannot_be_sealed(void **state)
{
    (void)state;
    hfb_run *run = field_start(WALLS, MAZE(""));
    const td_game *game = field_game(run);
    for (int32_t y = 0; y < 5; y++) {
        field_must(run, td_command(TD_BUILD, (hfb_point){6, y}, 0));
    }
    field_assert_refusal(run, td_command(TD_BUILD, (hfb_point){6, 5}, 0),
                         "That would seal the way to the exit");
    field_must(run, td_send_wave());
    field_step(run, 1 + 24);
    field_assert_refusal(run, td_command(TD_BUILD, (hfb_point){2, 2}, 0), "An enemy is in the way");
    field_assert_refusal(run, td_command(TD_UNDO, (hfb_point){6, 0}, 0),
                         "Too late to undo: this tower has been used");
    field_step(run, (11 + 2 * 3) * 16 - 25);
    assert_int_equal(game->state->lives, 4);
    field_step(run, 1);
    assert_int_equal(game->state->lives, 3);
    hfb_run_destroy(run);
}

static void test_enemies_head_for_the_nearest_exit(void **state)
{
    (void)state;
    hfb_run *run =
        field_start("", MAZE("<object name='exit2' x='20' y='0' width='10' height='10'/>"));
    field_must(run, td_send_wave());
    field_step(run, 1 + 4 * 16);
    assert_int_equal(field_game(run)->state->lives, 3);
    hfb_run_destroy(run);
}

static void test_a_maze_with_no_route_is_named_with_its_line(void **state)
{
    (void)state;
    field_assert_refused("", "\n" MAZE("\n<object name='blocked' x='50' width='10' height='60'/>"),
                         "field.tmx:2: ", "no route");
    field_assert_refused("", MAZE("\n<object name='spawn' x='900' y='5'/>"),
                         "field.tmx:2: ", "off the map");
    field_assert_refused("", MAZE("\n<object name='exit' x='5' y='25'/>"),
                         "field.tmx:2: ", "already");
}

static void test_no_enemy_stands_in_a_tower_however_the_maze_changes(void **state)
{
    (void)state;
    hfb_run *run = field_start(
        "<difficulty id='plain' waves='test' money='99999' "
        "lives='999'/>" FIELD_WAVES("<wave><group enemy='walker' count='60' "
                                    "gap='1.5'/></wave>") "<enemy id='walker' "
                                                          "name='W' health='9' "
                                                          "speed='3' "
                                                          "bounty='0'><blink "
                                                          "cells='1.3' "
                                                          "every='1'/></"
                                                          "enemy>" FIELD_GUN("<level cost='1' "
                                                                             "range='1.5' "
                                                                             "reload='1'><beam/"
                                                                             "><push "
                                                                             "cells='2.7'/></"
                                                                             "level>"),
        MAZE(""));
    const td_game *game = field_game(run);
    hfb_random random = {1};
    field_must(run, td_send_wave());
    while (hfb_run_outcome(run) == HFB_RUNNING) {
        const uint32_t place = hfb_random_below(&random, 12 * 6);
        const hfb_point cell = {(int32_t)place % 12, (int32_t)place / 12};
        hfb_run_apply(run, td_command(game->state->tick % 3 == 0 ? TD_BUILD : TD_SELL, cell, 0),
                      NULL);
        field_step(run, 1);
        for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_ENEMIES); i++) {
            const hfb_point at = td_enemies(game)[i].at;
            const hfb_point under = {at.x / TD_CELL, at.y / TD_CELL};
            assert_true(td_map_holds(&game->map, under));
            assert_null(td_tower_at(game, under));
        }
    }
    assert_int_equal(game->state->leaks, 60);
    hfb_run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_interest_is_paid_on_a_cleared_wave_up_to_its_cap),
        cmocka_unit_test(test_sending_early_pays_by_what_is_left),
        cmocka_unit_test(test_a_gem_buys_a_perk),
        cmocka_unit_test(test_supports_boost_their_neighbours_pay_and_may_be_limited),
        cmocka_unit_test(test_either_specialisation_ends_the_upgrades_and_can_be_undone),
        cmocka_unit_test(test_undo_refunds_in_full_only_what_has_not_acted),
        cmocka_unit_test(test_the_sandbox_picks_waves_and_cannot_be_lost),
        cmocka_unit_test(test_endless_waves_grow_to_a_ceiling),
        cmocka_unit_test(test_enemies_walk_round_a_wall_that_cannot_be_sealed),
        cmocka_unit_test(test_enemies_head_for_the_nearest_exit),
        cmocka_unit_test(test_a_maze_with_no_route_is_named_with_its_line),
        cmocka_unit_test(test_no_enemy_stands_in_a_tower_however_the_maze_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
