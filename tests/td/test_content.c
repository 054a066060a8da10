#include <stdio.h>

#include "games/td/rules/rules.h"
#include "hfb/base/memory.h"
#include "support/program.h"
#include "td/field.h"

#define LEVEL "<level cost='5' range='2' reload='1'>"

static void test_a_later_file_replaces_by_id_and_adds(void **state)
{
    (void)state;
    hfb_run *run = field_start("<enemy id='TANK' name='Big' health='5' speed='1' bounty='1'/>"
                               "<tower id='new' name='New'><look><anything at='all'/></look>" LEVEL
                               "<beam/><damage amount='1'/></level></tower>",
                               NULL);
    const td_content *content = &field_game(run)->content;
    assert_int_equal(content->enemy_count, 2);
    assert_string_equal(content->enemies[1].label.name, "Big");
    assert_int_equal(content->towers[0].against[1], 50);
    assert_int_equal(content->tower_count, 2);
    assert_non_null(hfb_xml_first(content->towers[1].label.look, "anything"));
    hfb_run_destroy(run);
}

static void test_bad_rules_are_named_with_their_line(void **state)
{
    (void)state;
    // Each fault is on the second line.
    static const char *const cases[][2] = {
        {"\n<towr id='a'/>", "towr"},
        {"\n<enemy id='a' name='A' health='1' speed='1' bounty='1' livs='2'/>", "livs"},
        {"\n<enemy id='a' name='A' health='0' speed='1' bounty='1'/>", "health"},
        {"\n<enemy id='a' name='A' health='1' bounty='1'/>", "speed"},
        {"\n<enemy id='' name='A' health='1' speed='1' bounty='1'/>", "an id must be"},
        {"<waves id='a'/>\n<waves id='a'/>", "repeats the one on line 1"},
        {"\n<waves id='test'/>", "has 0 of <wave>"},
        {"<waves id='a'>\n<wave/></waves>", "has 0 of <group>"},
        {"<waves id='a'><wave>\n<group enemy='ghost'/></wave></waves>",
         "\"ghost\"; use one of walker, tank"},
        {"\n<difficulty id='a' waves='none' money='1' lives='1'/>", "no <waves> has the id"},
        {"\n<difficulty id='a' waves='test' count='2' money='1' lives='1'/>", "count"},
        {"\n<game difficulty='plain' refund='101' waves-at-once='1'/>", "refund"},
        {"<waves id='a'>\n<wave enemies='3 ghost'/></waves>", "no enemy \"ghost\""},
        {"\n<perk id='a' name='A' limit='1' damge='5'/>", "damge"},
        {"\n<tower id='a' name='A'/>", "has 0 of <level>"},
        {"<tower id='a' name='A'>\n" LEVEL "<beam/></level></tower>", "does nothing"},
        {"<tower id='a' name='A'>\n" LEVEL "<beam/><pulse/></level></tower>", "exactly one of"},
        {"<tower id='a' name='A'>" LEVEL
         "<beam/>\n<slow percent='100' seconds='1'/></level></tower>",
         "percent"},
        {"<tower id='a' name='A'><against enemy='tank' percent='1'/>\n"
         "<against enemy='tank' percent='2'/></tower>",
         "already has an <against>"},
    };
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        field_assert_refused(cases[i][0], NULL, "mod.xml:2: ", cases[i][1]);
    }
}

static void test_the_largest_numbers_do_not_overflow(void **state)
{
    (void)state;
    hfb_run *run =
        field_start("<enemy id='walker' name='W' health='100000000' speed='60' bounty='1000000'/>"
                    "<difficulty id='plain' waves='test' money='1000000000' lives='100000'>"
                    "<health start='100000'/></difficulty>"
                    "<waves id='test'><wave bonus='1000000'><group enemy='walker' "
                    "health='100000'/></wave></waves>"
                    "<tower id='gun' name='G'><against enemy='walker' percent='1000'/>"
                    "<level cost='1' range='32' reload='0.01'><beam/><damage "
                    "amount='100000000'/></level></tower>",
                    NULL);
    assert_true(hfb_run_apply(run, td_command(TD_BUILD, (hfb_point){0, 0}, 0), NULL));
    assert_true(hfb_run_apply(run, td_send_wave(), NULL));
    field_step(run, 1);
    assert_int_equal(td_towers(field_game(run))[0].damage, TD_MAX_AMOUNT);
    assert_int_equal(field_game(run)->state->money, TD_MAX_AMOUNT);
    assert_int_equal(hfb_run_result(run).stars, 3);
    hfb_run_destroy(run);
}

static void test_a_mod_adds_a_thirteenth_tower_that_bots_use_and_replays_carry(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("td-content");
    const hfb_path mod = test_write(
        &folder, "home/td/mods/ice/icicle.xml",
        "<rules><tower id='icicle' name='Icicle' help='Chills a crowd from afar.'>"
        "<level cost='100' range='5' reload='1'><missile speed='9' splash='1.5'/>"
        "<damage amount='200'/><slow percent='40' seconds='3'/></level>"
        "<look><base color='cyan'><star count='6'/></base><turret><line points='0,0 1,0'/></turret>"
        "<sound><tone wave='sine' pitch='900' seconds='0.2'/></sound></look></tower></rules>");
    test_output output =
        test_hfb(&folder, "sim", "td", "--mod", "ice", "--ticks", "3000", "--record", "r.hfbr");
    assert_status(&output, 0);
    assert_int_equal(remove(mod.text), 0);
    output = test_hfb(&folder, "shot", "r.hfbr", "--size", "320x180");
    assert_status(&output, 0);

    hfb_error error = {0};
    hfb_replay replay;
    assert_ok(hfb_replay_load(hfb_path_format("%s/r.hfbr", folder.text).text, &replay, &error),
              &error);
    hfb_run *run = hfb_run_open(&(hfb_run_desc){.rules = &td_rules}, &replay, "r.hfbr", &error);
    assert_ok(run != NULL && hfb_run_seek(run, replay.header.ticks, &error), &error);
    assert_string_equal(field_game(run)->content.towers[12].label.name, "Icicle");
    assert_true(td_damage_of_kind(field_game(run), 12) > 0);
    hfb_run_destroy(run);
    hfb_replay_free(&replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_mod_adds_a_thirteenth_tower_that_bots_use_and_replays_carry),
        cmocka_unit_test(test_a_later_file_replaces_by_id_and_adds),
        cmocka_unit_test(test_bad_rules_are_named_with_their_line),
        cmocka_unit_test(test_the_largest_numbers_do_not_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
