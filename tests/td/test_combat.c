// Deliveries, effects and powers, worked by hand. Enemies cross a cell in 16 ticks.
#include "hfb/base/text.h"
#include "td/field.h"

// A gun that reaches everything, and fires once.
#define ONE_SHOT(inside) FIELD_GUN("<level cost='1' range='20' reload='60'>" inside "</level>")
#define RAPID(inside) FIELD_GUN("<level cost='1' range='20' reload='0.01'>" inside "</level>")
#define WALKER(traits, powers)                                                             \
    "<enemy id='walker' name='W' health='100' speed='3.75' bounty='10' " traits ">" powers \
    "</enemy>"
#define FOUR_IN_A_ROW FIELD_WAVES("<wave><group enemy='walker' count='4' gap='0.267'/></wave>")
#define WITH_A_TANK FIELD_WAVES("<wave><group enemy='walker'/><group enemy='tank'/></wave>")

static const hfb_point plot = {4, 0};

// Sends the wave, waits, builds a gun, and gives it one tick.
static hfb_run *ambush(const char *mod, uint32_t wait, hfb_point cell)
{
    hfb_run *run = field_start(mod, NULL);
    field_must(run, td_send_wave());
    field_step(run, wait);
    field_must(run, td_command(TD_BUILD, cell, 0));
    field_step(run, 1);
    return run;
}

static const td_enemy *enemy(const hfb_run *run, uint32_t index)
{
    assert_true(index < hfb_store_count(&field_game(run)->store, TD_ENEMIES));
    return &td_enemies(field_game(run))[index];
}

// Asserts the health of every enemy, as in "90 100", and ends the run.
static void assert_healths(hfb_run *run, const char *expected)
{
    char text[128] = "";
    for (uint32_t i = 0; i < hfb_store_count(&field_game(run)->store, TD_ENEMIES); i++) {
        hfb_text_append(text, sizeof text, "%s%d", i > 0 ? " " : "", enemy(run, i)->health);
    }
    assert_string_equal(text, expected);
    hfb_run_destroy(run);
}

// Asserts the first enemy's place after some more ticks, in sixteenths of a cell.
static void assert_reaches(hfb_run *run, uint32_t ticks, int32_t sixteenths)
{
    field_step(run, ticks);
    assert_int_equal(enemy(run, 0)->at.x, sixteenths * TD_CELL / 16);
    hfb_run_destroy(run);
}

static void test_each_delivery_strikes_its_own_victims(void **state)
{
    (void)state;
    // They stand at x = 4, 3, 2 and 1.
    static const char *const cases[][2] = {
        {FOUR_IN_A_ROW ONE_SHOT("<beam targets='2'/><damage amount='10'/>"), "90 90 100 100"},
        {FOUR_IN_A_ROW ONE_SHOT("<beam splash='2.1'/><damage amount='10'/>"), "90 90 90 100"},
        {FOUR_IN_A_ROW ONE_SHOT("<chain targets='3' reach='1.1'/><damage amount='10'/>"),
         "90 90 90 100"},
        {FOUR_IN_A_ROW ONE_SHOT("<chain targets='3' reach='0.9'/><damage amount='10'/>"),
         "90 100 100 100"},
        {FOUR_IN_A_ROW ONE_SHOT("<lance reach='0.5'/><damage amount='10'/>"), "90 100 100 100"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_healths(ambush(cases[i][0], 64, plot), cases[i][1]);
    }
    // From far down the road, the line passes within half a cell of them all.
    assert_healths(ambush(cases[4][0], 64, (hfb_point){11, 1}), "90 90 90 90");
}

static void test_a_shell_lands_where_its_target_was(void **state)
{
    (void)state;
    hfb_run *run =
        ambush(FOUR_IN_A_ROW ONE_SHOT("<shell seconds='0.533' splash='0.5'/><damage amount='10'/>"),
               64, plot);
    field_step(run, 32);
    assert_healths(run, "100 100 90 100");
}

static void test_a_beam_grows_hotter_on_one_target(void **state)
{
    (void)state;
    hfb_run *run = ambush(FIELD_WAVES("<wave><group enemy='tank'/></wave>")
                              RAPID("<beam ramp='100'/><damage amount='10'/>"),
                          0, plot);
    assert_int_equal(enemy(run, 0)->health, 990);
    field_step(run, 20);
    const int32_t before = enemy(run, 0)->health;
    field_step(run, 1);
    assert_int_equal(before - enemy(run, 0)->health, 20);
    hfb_run_destroy(run);
}

static void test_armour_blunts_all_but_what_pierces(void **state)
{
    (void)state;
    assert_healths(
        ambush(WALKER("armour='60'", "") ONE_SHOT("<beam/><damage amount='50'/>"), 0, plot), "80");
    assert_healths(ambush(WALKER("armour='60'", "")
                              ONE_SHOT("<beam/><damage amount='50' pierces='true'/>"),
                          0, plot),
                   "50");
}

static void test_a_shield_stops_hits_however_hard(void **state)
{
    (void)state;
    hfb_run *run = ambush(WALKER("shield='3'", "") RAPID("<beam/><damage amount='99'/>"), 0, plot);
    field_step(run, 3);
    assert_healths(run, "1");
}

static void test_a_tower_hits_only_its_layer(void **state)
{
    (void)state;
    assert_healths(ambush(WITH_A_TANK WALKER("flies='true'", "")
                              FIELD_GUN("<level cost='1' range='20' reload='9' "
                                        "hits='air'><pulse/><damage amount='10'/></level>"),
                          0, plot),
                   "90 1000");
    assert_healths(ambush(WITH_A_TANK WALKER("flies='true'", "")
                              FIELD_GUN("<level cost='1' range='20' reload='9' "
                                        "hits='ground'><beam/><damage amount='10'/></level>"),
                          0, plot),
                   "100 990");
}

static void test_a_cloak_fails_close_by_or_under_a_mark(void **state)
{
    (void)state;
    static const char mod[] = WALKER("cloaked='true'", "")
        RAPID("<beam/><damage amount='10'/>") "<tower id='eye' name='Eye'><level cost='1' "
                                              "range='20' reload='9'><pulse/><mark percent='50' "
                                              "seconds='9'/></level></tower>";
    assert_healths(ambush(mod, 72, (hfb_point){4, 1}), "90");
    hfb_run *run = ambush(mod, 72, plot);
    assert_int_equal(enemy(run, 0)->health, 100);
    field_must(run, td_command(TD_BUILD, (hfb_point){0, 0}, 1));
    field_step(run, 2);
    assert_healths(run, "85");
}

static void test_a_stun_holds_and_then_cannot_for_a_second(void **state)
{
    (void)state;
    // Held on ticks 2 to 31, free until tick 91, and held again from 92.
    assert_reaches(ambush(RAPID("<beam/><stun seconds='0.5'/>"), 0, plot), 100, 60);
    assert_reaches(
        ambush(WALKER("resist='50'", "") ONE_SHOT("<beam/><stun seconds='0.5'/>"), 0, plot), 40,
        25);
    assert_reaches(
        ambush(WALKER("resist='100'", "") RAPID(
                   "<beam/><stun seconds='1'/><slow percent='50' seconds='1'/><push cells='1'/>"),
               16, plot),
        24, 40);
}

static void test_a_push_works_once_and_stops_at_the_entrance(void **state)
{
    (void)state;
    assert_reaches(ambush(RAPID("<beam/><push cells='2'/>"), 64, plot), 10, 64 - 32 + 10);
    assert_reaches(ambush(RAPID("<beam/><push cells='9'/>"), 64, plot), 0, 0);
}

static void test_fire_burns_through_armour_and_stops_regrowth(void **state)
{
    (void)state;
    hfb_run *run = ambush(WALKER("armour='90'", "<regenerate percent='50' every='0.5'/>")
                              ONE_SHOT("<beam/><burn amount='40' seconds='1'/>"),
                          0, plot);
    field_step(run, 61);
    assert_int_equal(enemy(run, 0)->health, 60);
    field_step(run, 30);
    assert_healths(run, "100");
}

static void test_the_wounded_are_finished_and_a_toll_raises_the_bounty(void **state)
{
    (void)state;
    assert_healths(ambush(ONE_SHOT("<beam/><damage amount='79'/><finish percent='20'/>"), 0, plot),
                   "21");
    assert_healths(ambush(ONE_SHOT("<beam/><damage amount='80'/><finish percent='20'/>"), 0, plot),
                   "");
    hfb_run *run =
        ambush(RAPID("<beam/><damage amount='50'/><toll percent='100' seconds='1'/>"), 0, plot);
    field_step(run, 1);
    assert_int_equal(field_game(run)->state->bounty, 14);
    hfb_run_destroy(run);
}

static void test_a_healer_mends_others_unless_it_is_stunned(void **state)
{
    (void)state;
#define HEALER WITH_A_TANK WALKER("", "<heal percent='5' radius='2' every='0.5'/>")
    hfb_run *run = ambush(HEALER ONE_SHOT("<pulse/><damage amount='20'/>"), 0, plot);
    field_step(run, 30);
    assert_healths(run, "80 985");
    run = ambush(HEALER ONE_SHOT("<pulse/><damage amount='20'/><stun seconds='1'/>"), 0, plot);
    field_step(run, 30);
    assert_healths(run, "80 980");
}

static void test_a_blinker_jumps_unless_it_is_slowed(void **state)
{
    (void)state;
#define BLINKER WALKER("", "<blink cells='2' every='0.5'/>")
    assert_reaches(ambush(BLINKER ONE_SHOT("<beam/><damage amount='1'/>"), 0, plot), 30, 30 + 32);
    assert_reaches(ambush(BLINKER ONE_SHOT("<beam/><slow percent='50' seconds='9'/>"), 0, plot), 30,
                   15);
}

static void test_a_wave_lasts_until_what_it_split_into_is_gone(void **state)
{
    (void)state;
    hfb_run *run = ambush(FIELD_WAVES("<wave><group enemy='walker' health='50'/></wave>")
                              WALKER("", "<split enemy='tank' count='3'/>")
                                  ONE_SHOT("<beam/><damage amount='50'/>"),
                          32, plot);
    assert_int_equal(field_game(run)->state->assaults[0].left, 3);
    assert_healths(run, "500 500 500");
}

static void test_the_summoned_carry_no_bounty(void **state)
{
    (void)state;
    hfb_run *run = ambush(
        WALKER("",
               "<summon enemy='tank' count='2' every='0.5'/>") "<tower id='gun' name='G'><against "
                                                               "enemy='walker' percent='0'/><level "
                                                               "cost='1' range='20' "
                                                               "reload='0.01'><pulse/><damage "
                                                               "amount='1000'/></level></tower>",
        0, plot);
    field_step(run, 60);
    assert_int_equal(field_game(run)->state->kills, 4);
    assert_int_equal(field_game(run)->state->bounty, 0);
    hfb_run_destroy(run);
}

static void test_a_jammer_silences_only_the_towers_near_it(void **state)
{
    (void)state;
#define JAMMER(radius)                                               \
    WALKER("", "<jam radius='" radius "' seconds='9' every='0.5'/>") \
    RAPID("<beam/><damage amount='1'/>")
    hfb_run *run = ambush(JAMMER("9"), 0, plot);
    field_step(run, 49);
    assert_healths(run, "70");
    run = ambush(JAMMER("1"), 0, plot);
    field_step(run, 49);
    assert_healths(run, "50");
}

static void test_a_ward_shields_its_neighbours(void **state)
{
    (void)state;
    hfb_run *run = ambush(WITH_A_TANK WALKER("", "<ward shield='5' radius='1' every='0.5'/>")
                              RAPID("<pulse/><damage amount='1'/>"),
                          0, plot);
    field_step(run, 39);
    assert_healths(run, "65 965");
}

static void test_a_held_wave_goes_into_a_frenzy_and_is_gone_in_three_minutes(void **state)
{
    (void)state;
    hfb_run *run = ambush("<enemy id='walker' name='W' health='9' speed='0.1' bounty='1'/>" RAPID(
                              "<beam/><slow percent='90' seconds='9'/><push cells='9'/>"),
                          0, plot);
    field_step(run, 119 * HFB_TICK_RATE);
    assert_true(enemy(run, 0)->at.x < TD_CELL);
    field_step(run, 31 * HFB_TICK_RATE);
    assert_in_range(enemy(run, 0)->at.x, 5 * TD_CELL, 7 * TD_CELL);
    field_step(run, 30 * HFB_TICK_RATE - 1);
    assert_int_equal(field_game(run)->state->waves_cleared, 1);
    assert_int_equal(field_game(run)->state->lives, 3);
    hfb_run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_delivery_strikes_its_own_victims),
        cmocka_unit_test(test_a_shell_lands_where_its_target_was),
        cmocka_unit_test(test_a_beam_grows_hotter_on_one_target),
        cmocka_unit_test(test_armour_blunts_all_but_what_pierces),
        cmocka_unit_test(test_a_shield_stops_hits_however_hard),
        cmocka_unit_test(test_a_tower_hits_only_its_layer),
        cmocka_unit_test(test_a_cloak_fails_close_by_or_under_a_mark),
        cmocka_unit_test(test_a_stun_holds_and_then_cannot_for_a_second),
        cmocka_unit_test(test_a_push_works_once_and_stops_at_the_entrance),
        cmocka_unit_test(test_fire_burns_through_armour_and_stops_regrowth),
        cmocka_unit_test(test_the_wounded_are_finished_and_a_toll_raises_the_bounty),
        cmocka_unit_test(test_a_healer_mends_others_unless_it_is_stunned),
        cmocka_unit_test(test_a_blinker_jumps_unless_it_is_slowed),
        cmocka_unit_test(test_a_wave_lasts_until_what_it_split_into_is_gone),
        cmocka_unit_test(test_the_summoned_carry_no_bounty),
        cmocka_unit_test(test_a_jammer_silences_only_the_towers_near_it),
        cmocka_unit_test(test_a_ward_shields_its_neighbours),
        cmocka_unit_test(test_a_held_wave_goes_into_a_frenzy_and_is_gone_in_three_minutes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
