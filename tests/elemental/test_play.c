// EleMental's rules, on flat ground.
#include "elemental/arena.h"
#include "hfb/base/memory.h"

static const char crate[] =
    "<props places='mark.png'><prop mass='30' health='50' ignites='250'/></props>";

static float height_at(const arena *match, float x, float z)
{
    return hfb_terrain_at(&match->game->terrain, x, z).height;
}

static void test_a_player_walks_jumps_and_stays_on_the_map(void **state)
{
    (void)state;
    arena match = arena_open("deathmatch", "");
    const hfb_vec3 *at = &match.players[0].position;
    arena_send(&match, 0, ELEM_MOVE, 0, ELEM_FULL);
    arena_run(&match, SECOND);
    assert_float_equal(at->x, 10, 0.01);
    assert_float_equal(at->z, 21, 0.5);
    arena_hold(&match, ELEM_JUMP, 0); // A tap between two ticks counts.
    arena_run(&match, SECOND / 3);
    assert_true(at->y > FLOOR + 1);
    arena_run(&match, 4 * SECOND);
    assert_float_equal(at->y, FLOOR, 0.01);
    assert_float_equal(at->z, 32, 0.001);
    arena_close(&match);
}

static void test_every_shield_against_every_attack(void **state)
{
    (void)state;
    for (int32_t i = 0; i < ELEM_ELEMENTS * ELEM_ELEMENTS * 2 * 3; i++) {
        const int32_t attack = i % 3;
        const int32_t shield = i / 3 % 3;
        const int32_t fire = (int32_t[]){0, ELEM_HEAT, ELEM_COOL}[i / 9 % 3];
        arena match = arena_open("deathmatch", "");
        const elem_player *target = &match.players[1];
        match.players[1].manna = 40;
        arena_send(&match, 0, ELEM_CHOOSE_ELEMENT, attack, 0);
        arena_send(&match, 1, ELEM_CHOOSE_ELEMENT, shield, 0);
        arena_send(&match, 1, ELEM_HOLD, ELEM_SHIELD, 0);
        if (i >= 27) {
            arena_look_down(&match, 8);
        }
        arena_hold(&match, (i >= 27 ? ELEM_AREA : ELEM_ATTACK) | fire, SECOND);
        const float unaided = 40 - 9; // A second of shield costs 9.
        if (attack == shield) {
            assert_float_equal(target->health, ELEM_MAX_HEALTH, 0);
            assert_true(target->manna > unaided + 3);
        } else {
            assert_true(target->health < ELEM_MAX_HEALTH - 3);
            assert_float_equal(target->manna, unaided, 0.01);
        }
        arena_close(&match);
    }
}

static void test_force_and_heat_cost_more_manna_and_wound_more(void **state)
{
    (void)state;
    const int32_t holds[][2] = {{ELEM_ATTACK, 25}, {ELEM_ATTACK, 0}, {ELEM_ATTACK | ELEM_HEAT, 0}};
    float manna = ELEM_MAX_MANNA;
    float health = ELEM_MAX_HEALTH;
    for (size_t i = 0; i < HFB_COUNT(holds); i++) {
        arena match = arena_open("deathmatch", "");
        arena_send(&match, 0, ELEM_HOLD, holds[i][0], holds[i][1]);
        arena_run(&match, SECOND);
        assert_true(match.players[0].manna < manna - 3 && match.players[1].health < health - 3);
        manna = match.players[0].manna;
        health = match.players[1].health;
        arena_close(&match);
    }
}

static void test_casting_stops_without_manna_until_some_is_back(void **state)
{
    (void)state;
    arena match = arena_open("deathmatch", "");
    match.players[0].manna = 0;
    arena_send(&match, 0, ELEM_HOLD, ELEM_ATTACK | ELEM_AREA, 0);
    arena_run(&match, SECOND - 5);
    assert_int_equal(arena_count(&match, ELEM_SAND) + match.heard[ELEM_AREA_OPENED], 0);
    arena_run(&match, 10);
    assert_true(arena_count(&match, ELEM_SAND) > 0);
    arena_close(&match);
}

static void test_air_pushes_and_then_is_gone(void **state)
{
    (void)state;
    arena match = arena_open("deathmatch", "");
    arena_send(&match, 0, ELEM_CHOOSE_ELEMENT, ELEM_AIR, 0);
    arena_hold(&match, ELEM_ATTACK, SECOND);
    arena_run(&match, 2 * SECOND);
    assert_true(match.players[1].position.x > 20);
    assert_int_equal(arena_count(&match, ELEM_WIND), 0);
    arena_close(&match);
}

static void test_sand_rests_and_fire_melts_it_until_it_sets(void **state)
{
    (void)state;
    arena match = arena_open("deathmatch", "");
    arena_look_down(&match, 0.6f);
    arena_hold(&match, ELEM_ATTACK, SECOND);
    arena_run(&match, 5 * SECOND);
    assert_int_equal(hfb_particles_count(match.game->particles, HFB_STATIC), 3 * SECOND);
    arena_hold(&match, ELEM_HEAT, 2 * SECOND);
    const uint32_t molten = arena_count(&match, ELEM_LAVA);
    assert_true(molten > SECOND);
    arena_run(&match, 20 * SECOND);
    assert_int_equal(arena_count(&match, ELEM_LAVA), 0);
    assert_true(arena_count(&match, ELEM_STONE) >= molten);
    assert_int_equal(hfb_particles_count(match.game->particles, HFB_STATIC), 3 * SECOND);
    arena_close(&match);
}

static void test_water_freezes_thaws_and_boils(void **state)
{
    (void)state;
    arena match = arena_open("deathmatch", "");
    arena_look_down(&match, 0.6f);
    arena_send(&match, 0, ELEM_CHOOSE_ELEMENT, ELEM_WATER, 0);
    arena_hold(&match, ELEM_ATTACK | ELEM_COOL, SECOND);
    assert_true(arena_count(&match, ELEM_ICE) > 2 * SECOND);
    arena_run(&match, 8 * SECOND);
    assert_int_equal(arena_count(&match, ELEM_ICE), 0);
    assert_true(arena_count(&match, ELEM_LIQUID) > 2 * SECOND);
    arena_hold(&match, ELEM_ATTACK | ELEM_HEAT, SECOND);
    assert_true(arena_count(&match, ELEM_STEAM) > SECOND);
    arena_close(&match);
}

static arena cast_area(elem_element element, float ahead)
{
    arena match = arena_open("deathmatch", "");
    arena_look_down(&match, ahead);
    arena_send(&match, 0, ELEM_CHOOSE_ELEMENT, (int32_t)element, 0);
    arena_hold(&match, ELEM_AREA, 1);
    return match;
}

static void test_an_area_grows_and_drains_only_those_inside(void **state)
{
    (void)state;
    arena match = cast_area(ELEM_EARTH, 3);
    arena_run(&match, SECOND / 2);
    assert_float_equal(match.players[1].health, ELEM_MAX_HEALTH, 0);
    arena_run(&match, 2 * SECOND);
    const float health = match.players[1].health;
    assert_true(health < ELEM_MAX_HEALTH - 5);
    match.players[1].position.x = 30;
    arena_run(&match, SECOND);
    assert_float_equal(match.players[1].health, health, 0);
    assert_float_equal(match.players[0].health, ELEM_MAX_HEALTH, 0);
    arena_close(&match);
}

static void test_a_quake_leaves_its_fractures(void **state)
{
    (void)state;
    arena match = cast_area(ELEM_EARTH, 6);
    arena_run(&match, ELEM_AREA_TICKS + SECOND);
    assert_int_equal(match.heard[ELEM_AREA_POPPED], 1);
    uint32_t sunk = 0;
    for (uint32_t i = 0; i < 65 * 65; i++) {
        const hfb_vec3 point = hfb_terrain_point(&match.game->terrain, i % 65, i / 65);
        sunk += point.y < FLOOR - 0.2f;
        assert_true(point.y > FLOOR - 0.01f || hfb_v3_distance(point, hfb_v3(16, FLOOR, 16)) < 8);
    }
    assert_in_range(sunk, 40, 200);
    arena_close(&match);
}

static void test_a_whirlpool_sinks_to_eye_level_and_drags_in_a_spiral(void **state)
{
    (void)state;
    arena match = cast_area(ELEM_WATER, 3);
    arena_run(&match, 2 * SECOND);
    const elem_area *pool = &match.game->state->areas[ELEM_WATER][0];
    assert_float_equal(pool->height, ELEM_EYE_HEIGHT, 0.01);
    assert_true(hfb_v3_distance(match.players[1].position, pool->centre) < 4);
    assert_true(fabsf(match.players[1].position.z - 16) > 1.5f);
    arena_close(&match);
}

static void test_a_storm_strikes_lightning_and_pulls_inward(void **state)
{
    (void)state;
    arena match = cast_area(ELEM_AIR, 3);
    arena_run(&match, ELEM_AREA_TICKS);
    assert_int_equal(match.heard[ELEM_LIGHTNING], 15);
    assert_true(hfb_v3_distance(match.players[1].position, hfb_v3(13, FLOOR, 16)) < 4);
    arena_close(&match);
}

static void test_each_brush_shapes_the_ground_that_is_looked_at(void **state)
{
    (void)state;
    arena match = arena_open("deathmatch", "");
    arena_look_down(&match, 4);
    arena_send(&match, 0, ELEM_CHOOSE_BRUSH, HFB_BRUSH_SPIKE, 0);
    arena_hold(&match, ELEM_RAISE, 5);
    const float spike = height_at(&match, 14, 16);
    assert_true(spike > FLOOR + 0.4f);
    assert_float_equal(height_at(&match, 14, 16.5f), FLOOR, 0.001);
    arena_run(&match, 1);
    arena_send(&match, 0, ELEM_CHOOSE_BRUSH, HFB_BRUSH_SMOOTH, 0);
    arena_hold(&match, ELEM_RAISE, 20);
    assert_true(height_at(&match, 14, 16) < spike - 0.3f);
    arena_send(&match, 0, ELEM_CHOOSE_BRUSH, HFB_BRUSH_GAUSSIAN, 0);
    arena_hold(&match, ELEM_LOWER, 10);
    assert_true(height_at(&match, 14.5f, 16.5f) < FLOOR - 0.2f);
    arena_run(&match, 1);
    arena_send(&match, 0, ELEM_CHOOSE_BRUSH, HFB_BRUSH_FLATTEN, 0);
    arena_hold(&match, ELEM_LOWER, SECOND);
    assert_float_equal(height_at(&match, 14.5f, 16.5f), FLOOR, 0.02);
    assert_float_equal(height_at(&match, 14, 19), FLOOR, 0.001);
    arena_close(&match);
}

static void test_a_prop_is_pushed_by_walking_and_broken_by_a_stream(void **state)
{
    (void)state;
    arena match = arena_open("deathmatch", crate);
    match.players[1].position.z = 30;
    const hfb_body *body = hfb_store_sibling(&match.game->store, ELEM_PROPS, 0, ELEM_BODIES);
    arena_send(&match, 0, ELEM_MOVE, ELEM_FULL, 0);
    arena_run(&match, 2 * SECOND);
    assert_true(body->position.x > 16.5f);
    arena_close(&match);

    match = arena_open("deathmatch", crate);
    arena_look_down(&match, 7);
    arena_hold(&match, ELEM_ATTACK, 3 * SECOND);
    assert_int_equal(match.heard[ELEM_PROP_BROKEN], 1);
    arena_close(&match);
}

static void test_a_heated_prop_burns_away_unless_it_is_cooled(void **state)
{
    (void)state;
    for (uint32_t cooled = 0; cooled < 2; cooled++) {
        arena match = arena_open("deathmatch", crate);
        const elem_prop *prop = hfb_store_all(&match.game->store, ELEM_PROPS);
        arena_look_down(&match, 6);
        arena_hold(&match, ELEM_HEAT, 3 * SECOND / 2);
        assert_true(prop->burning);
        arena_hold(&match, cooled ? ELEM_COOL : 0, 3 * SECOND);
        arena_run(&match, 6 * SECOND);
        assert_int_equal(hfb_store_count(&match.game->store, ELEM_PROPS), cooled);
        arena_close(&match);
    }
}

static void test_a_match_ends_at_its_limit_of_kills_lives_or_time(void **state)
{
    (void)state;
    const char *const cases[][2] = {{"deathmatch", "<match kills='2' lives='1'/>"},
                                    {"survival", "<match kills='1' lives='2'/>"}};
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        arena match = arena_open(cases[i][0], cases[i][1]);
        arena_kill_second(&match);
        arena_run(&match, ELEM_RESPAWN_TICKS);
        assert_int_equal(hfb_run_outcome(match.run), HFB_RUNNING);
        assert_float_equal(match.players[1].health, ELEM_MAX_HEALTH, 0);
        arena_kill_second(&match);
        assert_int_equal(hfb_run_outcome(match.run), HFB_WON);
        assert_int_equal(hfb_run_result(match.run).score, 2);
        arena_close(&match);
    }
    arena match = arena_open("deathmatch", "<match minutes='0.1'/>");
    arena_run(&match, 7 * SECOND);
    assert_int_equal(hfb_run_tick(match.run), 6 * SECOND);
    arena_close(&match);
}

static void test_bots_hold_their_fire_in_training(void **state)
{
    (void)state;
    arena match = arena_open("training", "");
    arena_send(&match, 2, ELEM_HOLD, ELEM_ATTACK | ELEM_AREA, 0);
    arena_run(&match, 10);
    assert_int_equal(arena_count(&match, ELEM_WIND) + match.heard[ELEM_AREA_OPENED], 0);
    arena_hold(&match, ELEM_ATTACK, 10);
    assert_int_equal(arena_count(&match, ELEM_SAND), 30);
    arena_close(&match);
}

static void test_a_stock_level_holds_twenty_thousand_particles_and_drops_the_oldest(void **state)
{
    (void)state;
    arena match = arena_enter("mesa", (hfb_setup){.seed = 1});
    for (uint32_t i = 0; i < 20000; i++) {
        const uint32_t row = i / 200;
        const hfb_vec3 at = elem_ground_under(
            match.game, hfb_v3(20 + 0.12f * (float)(i % 200), 0, 26 + 0.12f * (float)row));
        assert_true(hfb_particles_emit(
            match.game->particles,
            (hfb_particle){{at.x, at.y + 0.05f, at.z}, .temperature = 32, .material = ELEM_STONE}));
    }
    arena_run(&match, SECOND / 3);
    arena_hold(&match, ELEM_ATTACK, 10);
    assert_int_equal(arena_count(&match, ELEM_SAND), 30);
    assert_int_equal(arena_count(&match, ELEM_STONE), 20000 - 30);
    arena_close(&match);
}

static void test_a_bad_level_names_its_file_and_line(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"<level>\n<terrain heights='absent.png'/></level>", "absent.png"},
        {"<level>\n<terrain heights='broken.png'/></level>", "broken.png"},
        {"<level>\n<terrain heights='mark.png'/></level>", "at least 2 pixels"},
        {"<level>\n<terrain/></level>", "heights"},
        {"<level><terrain heights='flat.png' size='32'/><players>\n<spawn x='33' "
         "z='1'/></players></level>",
         "off the map"},
        {"<level><terrain heights='flat.png'/>\n<props places='flat.png'><prop "
         "mass='1'/></props></level>",
         "over 56 props"},
        {"<level><terrain heights='flat.png'/>\n<physics gravty='3'/></level>", "gravty"},
        {"<level><terrain heights='flat.png'/><objectives>\n<hill x='1' "
         "z='-1'/></objectives></level>",
         "the hill is off the map"},
        {"<level><terrain heights='flat.png'/><objectives><flag team='1' x='1' z='1'/>\n<flag "
         "team='1' x='2' z='2'/></objectives></level>",
         "already has a flag"},
    };
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        const hfb_path path = arena_write(cases[i][0]);
        hfb_error error = {0};
        assert_null(arena_start(path.text, (hfb_setup){0}, &error));
        assert_contains(error.file, "level.xml");
        assert_int_equal(error.line, 2);
        assert_contains(error.message, cases[i][1]);
    }
}

static void test_a_bare_picture_is_a_level(void **state)
{
    (void)state;
    const hfb_path level = arena_write("");
    const hfb_path picture = hfb_path_resolve(level.text, "flat.png");
    hfb_error error = {0};
    hfb_run *run = arena_start(picture.text, (hfb_setup){0}, &error);
    assert_ok(run != NULL, &error);
    const elem_game *game = hfb_run_game(run);
    assert_float_equal(game->content.size.x, 48, 0.001);
    assert_float_equal(game->state->players[0].position.y, 8.0 / 5, 0.001);
    hfb_run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_player_walks_jumps_and_stays_on_the_map),
        cmocka_unit_test(test_every_shield_against_every_attack),
        cmocka_unit_test(test_force_and_heat_cost_more_manna_and_wound_more),
        cmocka_unit_test(test_casting_stops_without_manna_until_some_is_back),
        cmocka_unit_test(test_air_pushes_and_then_is_gone),
        cmocka_unit_test(test_sand_rests_and_fire_melts_it_until_it_sets),
        cmocka_unit_test(test_water_freezes_thaws_and_boils),
        cmocka_unit_test(test_an_area_grows_and_drains_only_those_inside),
        cmocka_unit_test(test_a_quake_leaves_its_fractures),
        cmocka_unit_test(test_a_whirlpool_sinks_to_eye_level_and_drags_in_a_spiral),
        cmocka_unit_test(test_a_storm_strikes_lightning_and_pulls_inward),
        cmocka_unit_test(test_each_brush_shapes_the_ground_that_is_looked_at),
        cmocka_unit_test(test_a_prop_is_pushed_by_walking_and_broken_by_a_stream),
        cmocka_unit_test(test_a_heated_prop_burns_away_unless_it_is_cooled),
        cmocka_unit_test(test_a_match_ends_at_its_limit_of_kills_lives_or_time),
        cmocka_unit_test(test_bots_hold_their_fire_in_training),
        cmocka_unit_test(test_a_stock_level_holds_twenty_thousand_particles_and_drops_the_oldest),
        cmocka_unit_test(test_a_bad_level_names_its_file_and_line),
        cmocka_unit_test(test_a_bare_picture_is_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
