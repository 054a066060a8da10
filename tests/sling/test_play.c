// Shape Sling's rules, files and bot.
#include "games/sling/bot/bots.h"
#include "games/sling/rules/game.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/play/catalog.h"
#include "hfb/play/crew.h"
#include "support/golden.h"
#include "support/ranking.h"

enum {
    SECOND = HFB_TICK_RATE,
    LONGEST_GAME = 30 * 60 * SECOND,
};
enum {
    SPHERE,
    CUBE,
    PYRAMID,
    OCTAHEDRON,
    CYLINDER,
    VORTEX,
    MODDED
};

// Foes that stand still.
#define DUMMIES                                                                        \
    "<template id='dummy' extends='roller'><drive speed='0'/></template>"              \
    "<template id='stout' extends='dummy'><health points='10000'/></template>"         \
    "<template id='post'><shape form='cube' size='2'/><body mass='6' friction='0.1'/>" \
    "<health points='10000'/><foe damage='1'/></template>"
#define FAR_WAVE "<wave><group template='stout' bearing='180'/></wave>"

static hfb_catalog shipped(void)
{
    return (hfb_catalog){.shipped = hfb_path_format("%s/data/sling", HFB_SOURCE_DIR)};
}

static hfb_run *open_run(const hfb_catalog *catalog, const char *map, const char *mode,
                         hfb_error *error)
{
    hfb_setup setup = {.seed = 1};
    hfb_text_copy(setup.mode, sizeof setup.mode, mode);
    hfb_bundle *content = hfb_catalog_gather(catalog, map, &setup, error);
    assert_ok(content != NULL, error);
    hfb_run *run = hfb_run_start(&(hfb_run_desc){.rules = &sling_rules}, &setup, content, error);
    hfb_bundle_release(content);
    return run;
}

// A mod's rules file, and what is inside its level.
static hfb_run *open_mod(const char *templates, const char *level, hfb_error *error)
{
    char text[2048];
    hfb_catalog catalog = shipped();
    catalog.mod = test_folder("mod");
    test_write(&catalog.mod, "mod.xml",
               hfb_text_format(text, sizeof text, "<rules>" DUMMIES "\n%s</rules>", templates));
    const hfb_path map = test_write(&catalog.mod, "maps/range.xml",
                                    hfb_text_format(text, sizeof text, "<level>%s</level>", level));
    return open_run(&catalog, map.text, "", error);
}

static hfb_run *start_mod(const char *templates, const char *level)
{
    hfb_error error = {0};
    hfb_run *run = open_mod(templates, level, &error);
    assert_ok(run != NULL, &error);
    return run;
}

static hfb_run *start(const char *map, const char *mode)
{
    hfb_error error = {0};
    const hfb_catalog catalog = shipped();
    hfb_run *run = open_run(&catalog, map, mode, &error);
    assert_ok(run != NULL, &error);
    return run;
}

static const sling_game *game_of(const hfb_run *run)
{
    return hfb_run_game(run);
}

static void pass(hfb_run *run, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++) {
        hfb_run_step(run, NULL);
    }
}

static hfb_run *bot_plays(hfb_run *run)
{
    hfb_crew crew = {0};
    hfb_error error = {0};
    assert_ok(hfb_crew_fill(&crew, run, sling_bots, NULL, &error), &error);
    while (hfb_run_outcome(run) == HFB_RUNNING && hfb_run_tick(run) < LONGEST_GAME) {
        hfb_crew_step(&crew, run, NULL);
    }
    hfb_crew_free(&crew);
    return run;
}

static bool order(hfb_run *run, sling_command type, int32_t argument)
{
    return hfb_run_apply(run, (hfb_command){.type = (uint8_t)type, .args = {argument}}, NULL);
}

// Straight ahead, at the middle of a shape that stands this far off.
static void shoot(hfb_run *run, int32_t shot, float range)
{
    assert_true(order(run, SLING_CHOOSE, shot));
    const float pull = sling_pull_for(hfb_v3(0, 1, -range));
    assert_true(hfb_run_apply(run, sling_aim_command(SLING_FIRE, 0, pull), NULL));
}

static uint32_t count_of(const hfb_run *run, sling_family family)
{
    return hfb_store_count(&game_of(run)->store, family);
}

// The health and body of the foes, in the order that they were placed.
static float lost(const hfb_run *run, uint32_t foe)
{
    return ((sling_health *)hfb_store_sibling(&game_of(run)->store, SLING_FOE, foe, SLING_HEALTH))
        ->lost;
}

static hfb_vec3 place_of(const hfb_run *run, sling_family family, uint32_t index)
{
    return ((hfb_body *)hfb_store_sibling(&game_of(run)->store, family, index, SLING_BODY))
        ->position;
}

static void test_the_bot_wins_all_twelve_levels(void **state)
{
    (void)state;
    const hfb_catalog catalog = shipped();
    const hfb_map_list maps = hfb_catalog_maps(&catalog);
    assert_int_equal(maps.count, 12);
    for (uint32_t i = 0; i < maps.count; i++) {
        hfb_run *run = bot_plays(start(maps.items[i].name, ""));
        assert_int_equal(hfb_run_outcome(run), HFB_WON);
        assert_in_range(hfb_run_result(run).stars, 1, 3);
        hfb_run_destroy(run);
    }
    free(maps.items);
}

static void test_an_idle_player_loses_the_first_level_but_not_in_the_sandbox(void **state)
{
    (void)state;
    const char *const modes[] = {"campaign", "sandbox"};
    for (int i = 0; i < 2; i++) {
        hfb_run *run = start("first-light", modes[i]);
        pass(run, 180 * SECOND);
        assert_int_equal(hfb_run_outcome(run), i == 0 ? HFB_LOST : HFB_RUNNING);
        hfb_run_destroy(run);
    }
}

static void test_every_kind_of_foe_gets_round_a_pillar_to_the_tower(void **state)
{
    (void)state;
    static const char *const kinds[] = {"roller", "tumbler", "hopper", "darter", "drum"};
    static const char *const powers[] = {"", "-2", "-3"};
    for (size_t i = 0; i < HFB_COUNT(kinds) * HFB_COUNT(powers); i++) {
        char level[160];
        hfb_text_format(
            level, sizeof level,
            "<place template='pillar' distance='20'/><wave><group template='%s%s'/></wave>",
            kinds[i / HFB_COUNT(powers)], powers[i % HFB_COUNT(powers)]);
        hfb_run *run = start_mod("", level);
        pass(run, 90 * SECOND);
        if (game_of(run)->state->harm == 0) {
            fail_msg("nothing reached the tower in %s", level);
        }
        hfb_run_destroy(run);
    }
}

static void test_an_endless_game_overwhelms_the_bot(void **state)
{
    (void)state;
    hfb_run *run = bot_plays(start("swarm", "endless"));
    assert_int_equal(hfb_run_outcome(run), HFB_LOST);
    assert_true(game_of(run)->state->cleared > game_of(run)->content.wave_count);
    hfb_run_destroy(run);
}

static void test_a_sphere_lands_where_its_pull_says_and_bounces(void **state)
{
    (void)state;
    hfb_run *run = start_mod("", FAR_WAVE);
    assert_true(hfb_run_apply(run, sling_aim_command(SLING_FIRE, HFB_PI / 2, 0.5f), NULL));
    assert_false(order(run, SLING_FIRE, 0));
    while (place_of(run, SLING_STRIKE, 0).y > 0.8f) {
        pass(run, 1);
    }
    const float middle = (SLING_LEAST_RANGE + SLING_MOST_RANGE) / 2;
    assert_true(fabsf(place_of(run, SLING_STRIKE, 0).x - middle) < 1.5f);
    pass(run, SECOND / 2);
    assert_true(place_of(run, SLING_STRIKE, 0).y > 2);
    hfb_run_destroy(run);
}

static void test_a_cube_hurts_many_and_a_pyramid_one_far_more(void **state)
{
    (void)state;
    float middle[2];
    for (int shot = CUBE; shot <= PYRAMID; shot++) {
        hfb_run *run =
            start_mod("", "<place template='post' count='3' spread='33' distance='25'/>" FAR_WAVE);
        shoot(run, shot, 25);
        pass(run, 2 * SECOND);
        assert_int_equal(lost(run, 0) > 0 && lost(run, 2) > 0, shot == CUBE);
        middle[shot - CUBE] = lost(run, 1);
        hfb_run_destroy(run);
    }
    assert_true(middle[0] > 0 && middle[1] > 2 * middle[0]);
}

static void test_an_octahedron_splits_and_a_vortex_gathers(void **state)
{
    (void)state;
    hfb_run *run =
        start_mod("", "<place template='post' count='2' spread='70' distance='25'/>" FAR_WAVE);
    shoot(run, VORTEX, 24);
    pass(run, 2 * SECOND);
    assert_true(hfb_v3_distance(place_of(run, SLING_FOE, 0), place_of(run, SLING_FOE, 1)) < 7);
    pass(run, 2 * SECOND);
    shoot(run, OCTAHEDRON, 50);
    assert_int_equal(count_of(run, SLING_STRIKE), 1);
    pass(run, SECOND / 2);
    assert_int_equal(count_of(run, SLING_STRIKE), 6);
    hfb_run_destroy(run);
}

static void test_a_cylinder_rolls_through_a_lane_for_a_combo(void **state)
{
    (void)state;
    hfb_run *run = start_mod("", "<place template='dummy' distance='34'/>"
                                 "<place template='dummy' distance='42'/>" FAR_WAVE);
    shoot(run, CYLINDER, 28);
    pass(run, 4 * SECOND);
    assert_int_equal(game_of(run)->state->best_combo, 2);
    assert_int_equal(hfb_run_result(run).score, 120 + 2 * 120);
    hfb_run_destroy(run);
}

static void test_a_knocked_shape_hurts_the_one_that_it_meets(void **state)
{
    (void)state;
    // A pyramid is gone at its first touch, so only the nearer post can reach the farther.
    hfb_run *run = start_mod("", "<place template='post' distance='36'/>"
                                 "<place template='post' distance='42'/>" FAR_WAVE);
    shoot(run, PYRAMID, sling_range_of(place_of(run, SLING_FOE, 0)));
    pass(run, 3 * SECOND);
    assert_true(lost(run, 0) > lost(run, 1) && lost(run, 1) > 0);
    hfb_run_destroy(run);
}

static void test_a_boss_circles_and_throws_what_can_be_shot_down(void **state)
{
    (void)state;
    hfb_run *run = start_mod("", "<wave><group template='warden'/></wave>");
    pass(run, 9 * SECOND);
    const hfb_vec3 boss = place_of(run, SLING_FOE, 0);
    assert_true(boss.y > 4 && fabsf(sling_range_of(boss) - 26) < 2 && fabsf(boss.x) > 5);
    assert_int_equal(count_of(run, SLING_FOE), 2);
    const hfb_vec3 missile = place_of(run, SLING_FOE, 1);
    const float pull = sling_pull_for(hfb_v3(0.85f * missile.x, missile.y, 0.85f * missile.z));
    assert_true(
        hfb_run_apply(run, sling_aim_command(SLING_FIRE, sling_bearing_of(missile), pull), NULL));
    pass(run, 2 * SECOND);
    assert_int_equal(game_of(run)->state->kills, 1);
    hfb_run_destroy(run);
}

static void test_upgrades_cost_coins_and_are_sold_between_waves(void **state)
{
    (void)state;
    hfb_run *run = start_mod("<template id='rich' extends='dummy'><foe coins='100'/></template>",
                             "<place template='rich' distance='20'/>" FAR_WAVE);
    assert_false(order(run, SLING_BUY, SLING_POWER));
    shoot(run, PYRAMID, 20);
    pass(run, 2 * SECOND);
    assert_false(order(run, SLING_BUY, SLING_REPAIR));
    assert_true(order(run, SLING_BUY, SLING_POWER) && order(run, SLING_BUY, SLING_POWER));
    assert_int_equal(game_of(run)->state->coins, 100 - 20 - 35);
    assert_true(order(run, SLING_CALL, 0));
    assert_false(order(run, SLING_BUY, SLING_RELOAD));
    hfb_run_destroy(run);
}

static void test_a_new_enemy_and_a_new_shot_need_only_xml(void **state)
{
    (void)state;
    hfb_run *run = start_mod(
        "<template id='egg' extends='dummy'>"
        "<shape form='hull' points='-1 0 -1  1 0 -1  0 0 1  0 1.5 0'/>"
        "<logic><on trigger='death'><spawn template='stout' count='3'/></on></logic></template>"
        "<template id='mine' extends='shot'><shape form='cube'/><body friction='9'/>"
        "<ammo rank='7'/><logic><on trigger='hit'><remove family='strike'/>"
        "<add template='fuse'/></on></logic></template>"
        "<template id='fuse'><logic><on trigger='timer' seconds='0.5'>"
        "<blast radius='30' damage='500'/><die/></on></logic></template>",
        "<place template='egg' bearing='90' distance='10'/>" FAR_WAVE);
    shoot(run, MODDED, 8);
    while (count_of(run, SLING_STRIKE) == 1) {
        pass(run, 1);
    }
    assert_int_equal(count_of(run, SLING_FOE), 1);
    pass(run, SECOND);
    assert_int_equal(game_of(run)->state->kills, 1);
    assert_int_equal(count_of(run, SLING_FOE), 3);
    hfb_run_destroy(run);
}

static void test_runaway_logic_stays_within_the_limits_and_finite(void **state)
{
    (void)state;
    hfb_run *run =
        start_mod("<template id='bomb' extends='roller'><body mass='0.01'/><logic>"
                  "<on trigger='timer' seconds='0.1' repeat='true'>"
                  "<spawn template='bomb' count='12'/><blast radius='50' impulse='-100000'/>"
                  "</on></logic></template>",
                  "<place template='bomb' distance='30'/>" FAR_WAVE);
    uint32_t most = 0;
    for (int tick = 0; tick < SECOND; tick++) {
        pass(run, 1);
        most = HFB_MAX(most, count_of(run, SLING_FOE));
        for (uint32_t i = 0; i < count_of(run, SLING_BODY); i++) {
            assert_true(isfinite(hfb_v3_length(place_of(run, SLING_BODY, i))));
        }
    }
    assert_int_equal(most, SLING_MAX_FOES);
    hfb_run_destroy(run);
}

static void test_templates_that_cannot_work_are_refused_with_their_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"<template id='a'>\n<wings/></template>", "no family of components called \"wings\""},
        {"<template id='a'><strike factor='1'/>\n<strike/></template>", "a second <strike>"},
        {"<template id='a' extends='b'/>\n<template id='b' extends='a'/>", "inherits from itself"},
        {"\n<template id='a' extends='b'/>", "no template \"b\""},
        {"<template id='a'/>\n<template id='a'/>", "also called"},
        {"<template id='a'>\n<body mass='0'/></template>", "mass"},
        {"<template id='a'>\n<body mass='nan'/></template>", "mass"},
        {"<template id='a'>\n<shape form='hull' points='0 0 0 1 0 0 0 0 1 1 0 1'/></template>",
         "flat"},
        {"<template id='a'>\n<shape form='hull' points='0 0 0 4 0 0 0 4 0 0 0 4 1 1 "
         "1'/></template>",
         "concave"},
        {"<template id='a'><logic>\n<on trigger='timer'/></logic></template>", "needs some time"},
        {"<template id='a'><logic><on trigger='hit'>\n<remove "
         "family='body'/></on></logic></template>",
         "keeps its shape"},
        {"<template id='a'><logic><on trigger='hit'>\n<spawn "
         "template='a'/></on></logic></template>",
         "needs a <shape>"},
    };
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        hfb_error error = {0};
        assert_null(open_mod(cases[i][0], FAR_WAVE, &error));
        assert_contains(error.message, cases[i][1]);
        assert_contains(error.file, "mod.xml");
        assert_int_equal(error.line, 3);
    }
}

static void test_golden_replays(void **state)
{
    (void)state;
    static const char *const maps[] = {"the-warden", "the-monolith"};
    for (size_t i = 0; i < HFB_COUNT(maps); i++) {
        hfb_run *fresh = test_recording() ? bot_plays(start(maps[i], "")) : NULL;
        assert_int_equal(test_golden(&sling_rules, maps[i], "gunner", fresh), HFB_WON);
    }
}

static void test_the_server_verifies_a_replay(void **state)
{
    (void)state;
    hfb_run *run = start("first-light", "");
    pass(run, 5 * SECOND);
    shoot(run, CUBE, 34);
    pass(run, 300 * SECOND);
    assert_int_equal(game_of(run)->state->kills, 1);
    assert_server_verifies(run);
    hfb_run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_bot_wins_all_twelve_levels),
        cmocka_unit_test(test_an_idle_player_loses_the_first_level_but_not_in_the_sandbox),
        cmocka_unit_test(test_every_kind_of_foe_gets_round_a_pillar_to_the_tower),
        cmocka_unit_test(test_an_endless_game_overwhelms_the_bot),
        cmocka_unit_test(test_a_sphere_lands_where_its_pull_says_and_bounces),
        cmocka_unit_test(test_a_cube_hurts_many_and_a_pyramid_one_far_more),
        cmocka_unit_test(test_an_octahedron_splits_and_a_vortex_gathers),
        cmocka_unit_test(test_a_cylinder_rolls_through_a_lane_for_a_combo),
        cmocka_unit_test(test_a_knocked_shape_hurts_the_one_that_it_meets),
        cmocka_unit_test(test_a_boss_circles_and_throws_what_can_be_shot_down),
        cmocka_unit_test(test_upgrades_cost_coins_and_are_sold_between_waves),
        cmocka_unit_test(test_a_new_enemy_and_a_new_shot_need_only_xml),
        cmocka_unit_test(test_runaway_logic_stays_within_the_limits_and_finite),
        cmocka_unit_test(test_templates_that_cannot_work_are_refused_with_their_line),
        cmocka_unit_test(test_golden_replays),
        cmocka_unit_test(test_the_server_verifies_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
