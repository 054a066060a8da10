// Small games, worked by hand from the rules in field.c.
#include "games/td/rules/commands.h"
#include "games/td/rules/events.h"
#include "hfb/base/memory.h"
#include "td/field.h"

static const hfb_point plot = {4, 0};

// One gun on the plot, and the first wave sent.
static hfb_run *start_fight(const char *mod)
{
    hfb_run *run = field_start(mod, NULL);
    field_must(run, td_command(TD_BUILD, plot, 0));
    field_must(run, td_send_wave());
    return run;
}

static void test_an_enemy_walks_the_path_and_costs_its_lives(void **state)
{
    (void)state;
    hfb_run *run = field_start(FIELD_WAVES("<wave><group enemy='tank' count='2'/></wave>"), NULL);
    const td_game *game = field_game(run);
    field_must(run, td_send_wave());
    field_step(run, 1 + 48); // It enters on the first tick.
    assert_int_equal(td_enemies(game)[0].at.x, 3 * TD_CELL);
    assert_int_equal(td_enemies(game)[0].at.y, 5 * TD_CELL / 2);
    field_step(run, 143);
    assert_int_equal(game->state->lives, 4);
    field_step(run, 1);
    assert_int_equal(game->state->lives, 1);
    field_step(run, 60);
    assert_int_equal(game->state->lives, 0);
    assert_int_equal(hfb_run_outcome(run), HFB_LOST);
    assert_int_equal(hfb_run_result(run).score, 0);
    hfb_run_destroy(run);
}

static void test_a_beam_kills_and_the_score_adds_up_however_long_the_player_stalls(void **state)
{
    (void)state;
    for (uint32_t stall = 0; stall <= 5000; stall += 5000) {
        hfb_run *run = field_start("", NULL);
        const td_game *game = field_game(run);
        field_must(run, td_command(TD_BUILD, plot, 0));
        field_step(run, stall);
        field_must(run, td_send_wave());
        field_step(run, 90); // Shots on ticks 1, 31 and 61.
        assert_int_equal(td_enemies(game)[0].health, 10);
        field_step(run, 1);
        assert_int_equal(hfb_run_outcome(run), HFB_WON);
        assert_int_equal(game->state->money, 300 - 100 + 7 + 20);
        assert_int_equal(td_tower_at(game, plot)->kills, 1);
        assert_int_equal(td_tower_at(game, plot)->damage, 100);

        const hfb_result result = hfb_run_result(run);
        assert_int_equal(result.score, 7 * 10 + 1000 + 4 * 50 + (227 + 75) * 2);
        assert_string_equal(result.parts[3].working, "$302 × 2");
        assert_int_equal(result.stars, 3);
        hfb_run_destroy(run);
    }
}

static void test_stars_follow_the_lives_kept(void **state)
{
    (void)state;
    const char *const mods[] = {FIELD_WAVES("<wave><group enemy='tank'/></wave>"),
                                FIELD_WAVES("<wave><group enemy='walker' count='2'/></wave>")};
    for (uint32_t i = 0; i < HFB_COUNT(mods); i++) {
        hfb_run *run = field_start(mods[i], NULL);
        field_must(run, td_send_wave());
        field_step(run, 300);
        assert_int_equal(hfb_run_result(run).stars, 1 + i);
        hfb_run_destroy(run);
    }
}

static void test_damage_depends_on_the_kind_of_enemy(void **state)
{
    (void)state;
    hfb_run *run = start_fight(FIELD_WAVES("<wave><group enemy='tank'/></wave>"));
    field_step(run, 1);
    assert_int_equal(td_enemies(field_game(run))[0].health, 1000 - 15);
    hfb_run_destroy(run);
}

static void test_a_tower_fires_once_an_enemy_is_in_range(void **state)
{
    (void)state;
    // The tower is 2 cells from the path, so it reaches 1.5 along it: from x = 3, on tick 49.
    // It looks on every sixth tick.
    hfb_run *run = start_fight(
        FIELD_GUN("<level cost='1' range='2.5' reload='1'><beam/><damage amount='1'/></level>"));
    field_step(run, 53);
    assert_int_equal(td_enemies(field_game(run))[0].health, 100);
    field_step(run, 1);
    assert_int_equal(td_enemies(field_game(run))[0].health, 99);
    hfb_run_destroy(run);
}

static void test_building_upgrading_and_selling_move_money(void **state)
{
    (void)state;
    hfb_run *run = field_start("", NULL);
    const td_game *game = field_game(run);
    field_must(run, td_command(TD_BUILD, plot, 0));
    assert_int_equal(td_level_damage_rate(td_tower_level(game, td_tower_at(game, plot))), 60);
    assert_int_equal(td_level_damage_rate(td_tower_next_level(game, td_tower_at(game, plot), 0)),
                     100);
    field_must(run, td_command(TD_UPGRADE, plot, 0));
    assert_int_equal(game->state->money, 50);
    field_assert_refusal(run, td_command(TD_UPGRADE, plot, 0), "This tower is at its top level");
    field_assert_refusal(run, td_command(TD_BUILD, (hfb_point){0, 0}, 0), "Not enough money");
    field_must(run, td_command(TD_SELL, plot, 0));
    assert_int_equal(game->state->money, 50 + 187);

    field_must(run, td_command(TD_BUILD, (hfb_point){0, 0}, 0));
    assert_null(td_tower_at(game, plot));
    field_assert_refusal(run, td_command(TD_UPGRADE, (hfb_point){0, 0}, 0), "Not enough money");
    hfb_run_destroy(run);
}

static void test_a_refusal_gives_its_reason(void **state)
{
    (void)state;
    hfb_run *run = start_fight("");
    field_assert_refusal(run, td_command(TD_BUILD, plot, 0), "There is a tower here already");
    field_assert_refusal(run, td_command(TD_BUILD, (hfb_point){4, 2}, 0),
                         "Towers cannot stand on the path");
    field_assert_refusal(run, td_command(TD_BUILD, (hfb_point){12, 0}, 0), "That is off the map");
    field_assert_refusal(run, td_command(TD_BUILD, (hfb_point){0, 0}, 1), "There is no such tower");
    field_assert_refusal(run, td_command(TD_SELL, (hfb_point){INT32_MIN, INT32_MAX}, 0),
                         "There is no tower here");
    field_assert_refusal(run, td_command(TD_AIM, plot, UINT32_MAX), "There is no such way to aim");
    field_assert_refusal(run, td_send_wave(), "The last wave has been sent");
    field_assert_refusal(run, (hfb_command){.type = 200}, "There is no such command");
    hfb_run_destroy(run);
}

static void test_waves_overlap_up_to_a_limit_and_grow(void **state)
{
    (void)state;
    hfb_run *run = field_start(FIELD_WAVES("<wave bonus='5'><group enemy='walker'/></wave>"
                                           "<wave><group enemy='walker' delay='0.5'/></wave>"
                                           "<wave><group enemy='walker' health='200'/></wave>"),
                               NULL);
    const td_game *game = field_game(run);
    field_must(run, td_send_wave());
    field_must(run, td_send_wave());
    field_assert_refusal(run, td_send_wave(), "Clear a wave before sending another");
    assert_int_equal(td_group_health(game, 2, td_coming_wave(game, 0)->groups),
                     2 * (100 + 100 + 40));
    assert_null(td_coming_wave(game, 1));

    field_step(run, 30);
    assert_int_equal(hfb_store_count(&game->store, TD_ENEMIES), 1);
    field_step(run, 1);
    assert_int_equal(td_enemies(game)[1].health, 100 + 50 + 10);
    field_step(run, 162);
    assert_int_equal(game->state->money, 305);
    field_must(run, td_send_wave());
    hfb_run_destroy(run);
}

static void test_each_way_of_aiming_picks_its_enemy(void **state)
{
    (void)state;
    // Five enemies a cell apart, from x = 6.5 back to 2.5. Each is known by its health.
    static const char mod[] =
        FIELD_WAVES("<wave><group enemy='walker' health='102'/>"
                    "<group enemy='walker' health='105' delay='0.267'/>"
                    "<group enemy='walker' health='103' delay='0.533'/>"
                    "<group enemy='walker' health='101' delay='0.8'/>"
                    "<group enemy='walker' health='104' delay='1.067'/></wave>");
    static const int32_t expected[TD_TARGETING_COUNT] = {[TD_FIRST] = 102,
                                                         [TD_LAST] = 104,
                                                         [TD_STRONGEST] = 105,
                                                         [TD_WEAKEST] = 101,
                                                         [TD_NEAREST] = 103};
    for (uint32_t targeting = 0; targeting < TD_TARGETING_COUNT; targeting++) {
        hfb_run *run = field_start(mod, NULL);
        const td_game *game = field_game(run);
        field_must(run, td_send_wave());
        field_step(run, 104);
        field_must(run, td_command(TD_BUILD, plot, 0));
        field_must(run, td_command(TD_AIM, plot, targeting));
        field_step(run, 1);
        const td_enemy *target =
            hfb_store_get(&game->store, td_tower_at(game, plot)->target, TD_ENEMIES);
        assert_non_null(target);
        assert_int_equal(target->full_health, expected[targeting]);
        assert_int_equal(target->health, expected[targeting] - 30);
        hfb_run_destroy(run);
    }
}

static void test_a_missile_homes_and_splashes_after_its_tower_is_sold(void **state)
{
    (void)state;
    // Three enemies a cell apart: the burst on the first reaches only the second.
    hfb_run *run = start_fight(
        FIELD_WAVES("<wave><group enemy='walker' count='3' gap='0.267'/></wave>")
            FIELD_GUN("<level cost='1' range='2.5' reload='9'><missile speed='6' splash='1.5'/>"
                      "<damage amount='40'/></level>"));
    const td_game *game = field_game(run);
    field_step(run, 54);
    assert_int_equal(hfb_store_count(&game->store, TD_SHOTS), 1);
    assert_int_equal(td_enemies(game)[0].health, 100);
    field_must(run, td_command(TD_SELL, plot, 0));
    field_step(run, 60);
    assert_int_equal(hfb_store_count(&game->store, TD_SHOTS), 0);
    assert_int_equal(td_enemies(game)[0].health, 60);
    assert_int_equal(td_enemies(game)[1].health, 60);
    assert_int_equal(td_enemies(game)[2].health, 100);
    hfb_run_destroy(run);
}

static void test_a_pulse_slows_everyone_and_only_the_strongest_chill_holds(void **state)
{
    (void)state;
    hfb_run *run =
        start_fight(FIELD_WAVES("<wave><group enemy='walker' count='2' gap='0'/></wave>") FIELD_GUN(
            "<level cost='1' range='20' reload='9'><pulse/><slow percent='50' "
            "seconds='1'/></level>") "<tower id='weak' name='Weak'>"
                                     "<level cost='1' range='20' reload='9'><pulse/><slow "
                                     "percent='25' seconds='5'/></level>"
                                     "</tower>");
    field_must(run, td_command(TD_BUILD, (hfb_point){0, 0}, 1));
    field_step(run, 1 + 60 + 10);
    for (uint32_t i = 0; i < 2; i++) {
        assert_int_equal(td_enemies(field_game(run))[i].at.x, (60 / 2 + 10) * TD_CELL / 16);
    }
    hfb_run_destroy(run);
}

static void test_towers_pass_over_an_enemy_killed_in_the_same_tick(void **state)
{
    (void)state;
    hfb_run *run = start_fight(
        FIELD_WAVES("<wave><group enemy='walker' count='2' gap='0' health='30'/></wave>"));
    field_must(run, td_command(TD_BUILD, (hfb_point){0, 0}, 0));
    hfb_event items[16];
    hfb_events events = {.items = items, .capacity = HFB_COUNT(items)};
    hfb_run_step(run, &events);

    const td_event_type expected[] = {TD_SPAWNED, TD_SPAWNED, TD_FIRED,  TD_HIT,         TD_FIRED,
                                      TD_HIT,     TD_KILLED,  TD_KILLED, TD_WAVE_CLEARED};
    assert_int_equal(events.count, HFB_COUNT(expected));
    for (uint32_t i = 0; i < HFB_COUNT(expected); i++) {
        assert_int_equal(items[i].type, expected[i]);
    }
    assert_true(items[2].at.x == 4.5f && items[2].to.y == 2.5f);
    assert_int_equal(field_game(run)->state->money, 100 + 2 * 7);
    hfb_run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_enemy_walks_the_path_and_costs_its_lives),
        cmocka_unit_test(test_a_beam_kills_and_the_score_adds_up_however_long_the_player_stalls),
        cmocka_unit_test(test_stars_follow_the_lives_kept),
        cmocka_unit_test(test_damage_depends_on_the_kind_of_enemy),
        cmocka_unit_test(test_a_tower_fires_once_an_enemy_is_in_range),
        cmocka_unit_test(test_building_upgrading_and_selling_move_money),
        cmocka_unit_test(test_a_refusal_gives_its_reason),
        cmocka_unit_test(test_waves_overlap_up_to_a_limit_and_grow),
        cmocka_unit_test(test_each_way_of_aiming_picks_its_enemy),
        cmocka_unit_test(test_a_missile_homes_and_splashes_after_its_tower_is_sold),
        cmocka_unit_test(test_a_pulse_slows_everyone_and_only_the_strongest_chill_holds),
        cmocka_unit_test(test_towers_pass_over_an_enemy_killed_in_the_same_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
