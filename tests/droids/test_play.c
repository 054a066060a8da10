// Droids' rules, its bot, its recorded games and its scores.
#include <stdlib.h>
#include <string.h>

#include "games/droids/bot/bots.h"
#include "games/droids/rules/game.h"
#include "games/droids/rules/rules.h"
#include "hfb/base/text.h"
#include "hfb/net/submit.h"
#include "hfb/play/catalog.h"
#include "hfb/play/crew.h"
#include "support/golden.h"
#include "support/server.h"

static hfb_catalog catalog_of(void)
{
    return (hfb_catalog){.shipped = hfb_path_format("%s/droids", hfb_data_folder().text)};
}

static hfb_run *start(const char *map)
{
    const hfb_catalog catalog = catalog_of();
    hfb_setup setup = {.seed = 1};
    hfb_error error = {0};
    hfb_bundle *content = hfb_catalog_gather(&catalog, map, &setup, &error);
    assert_ok(content != NULL, &error);
    hfb_run *run = hfb_run_start(&(hfb_run_desc){.rules = &droids_rules}, &setup, content, &error);
    hfb_bundle_release(content);
    assert_ok(run != NULL, &error);
    return run;
}

// The bot's commands are sent as a person would send them, so that the run is not assisted.
static hfb_run *play(hfb_run *run)
{
    hfb_error error = {0};
    void *bot = droids_bots[0]->create(&(hfb_bot_desc){hfb_run_game(run), .seed = 1}, &error);
    while (hfb_run_outcome(run) == HFB_RUNNING) {
        hfb_commands commands = {0};
        droids_bots[0]->think(bot, &commands);
        for (uint32_t i = 0; i < commands.count; i++) {
            assert_true(hfb_run_apply(run, commands.items[i], NULL));
        }
        hfb_run_step(run, NULL);
    }
    droids_bots[0]->destroy(bot);
    return run;
}

// A corridor that runs east, with an object for each letter.
static hfb_run *corridor(const char *plan)
{
    static const char letters[] = "Po%Dks";
    static const char *const classes[] = {"player", "barrel", "cracked", "door", "key", "scout"};
    char text[2048];
    hfb_text_format(text, sizeof text,
                    "<map orientation='orthogonal' width='%zu' height='1' tilewidth='2' "
                    "tileheight='2'><tileset firstgid='1' name='t' tilewidth='2' tileheight='2'>"
                    "<tile id='0'/></tileset><layer width='%zu' height='1'><data encoding='csv'>1",
                    strlen(plan), strlen(plan));
    for (size_t i = 1; plan[i] != '\0'; i++) {
        hfb_text_append(text, sizeof text, ",1");
    }
    hfb_text_append(text, sizeof text, "</data></layer><objectgroup>");
    for (size_t i = 0; plan[i] != '\0'; i++) {
        if (plan[i] != '.') {
            hfb_text_append(text, sizeof text, "<object type='%s' x='%zu' y='1'/>",
                            classes[strchr(letters, plan[i]) - letters], 2 * i + 1);
        }
    }
    hfb_text_append(text, sizeof text, "</objectgroup></map>");
    const hfb_path folder = test_folder("droids-corridor");
    return start(test_write(&folder, "corridor.tmx", text).text);
}

// How many of a kind are left two seconds after a command.
static uint32_t left_after(const char *plan, hfb_command command, droids_kind kind)
{
    hfb_run *run = corridor(plan);
    assert_true(hfb_run_apply(run, command, NULL));
    assert_true(hfb_run_apply(run, (hfb_command){.type = DROIDS_FIRE}, NULL));
    while (hfb_run_tick(run) < 2 * HFB_TICK_RATE && hfb_run_outcome(run) == HFB_RUNNING) {
        hfb_run_step(run, NULL);
    }
    const uint32_t left = hfb_stage_count(hfb_run_game(run), HFB_KIND(kind));
    hfb_run_destroy(run);
    return left;
}

static void test_one_missile_sets_off_a_chain_of_barrels_as_far_as_a_gap_or_a_door(void **state)
{
    (void)state;
    const hfb_command fire = {.type = DROIDS_FIRE, .args = {1}};
    assert_int_equal(left_after("P....o.o.o...o", fire, DROIDS_BARREL), 1);
    assert_int_equal(left_after("P....oDo.o", fire, DROIDS_BARREL), 2);
    assert_int_equal(left_after("P....o%", fire, DROIDS_CRACKED), 0);
}

static void test_a_door_opens_only_for_its_key(void **state)
{
    (void)state;
    const hfb_command east = droids_drive_command(hfb_v2(1, 0));
    assert_int_equal(left_after("P..D.k", east, DROIDS_DOOR), 1);
    assert_int_equal(left_after("Pk.D..", east, DROIDS_DOOR), 0);
}

static void test_an_enemy_destroys_a_player_who_does_nothing(void **state)
{
    (void)state;
    hfb_run *run = corridor("P.....s");
    while (hfb_run_tick(run) < 60 * HFB_TICK_RATE && hfb_run_outcome(run) == HFB_RUNNING) {
        hfb_run_step(run, NULL);
    }
    assert_int_equal(hfb_run_outcome(run), HFB_LOST);
    hfb_run_destroy(run);
}

static void test_the_bot_soon_retires_where_there_is_no_goal(void **state)
{
    (void)state;
    hfb_run *run = play(corridor("........"));
    assert_in_range(hfb_run_tick(run), HFB_TICK_RATE, 30 * HFB_TICK_RATE);
    hfb_run_destroy(run);
}

static void test_the_bot_wins_all_eight_levels(void **state)
{
    (void)state;
    const hfb_catalog catalog = catalog_of();
    const hfb_map_list maps = hfb_catalog_maps(&catalog);
    assert_int_equal(maps.count, 8);
    for (uint32_t i = 0; i < maps.count; i++) {
        hfb_run *run = play(start(maps.items[i].name));
        assert_int_equal(hfb_run_outcome(run), HFB_WON);
        hfb_run_destroy(run);
    }
    free(maps.items);
}

static void test_recorded_games_play_the_same(void **state)
{
    (void)state;
    for (const char *const *map = (const char *const[]){"foundry", "core", NULL}; *map; map++) {
        hfb_run *fresh = test_recording() ? play(start(*map)) : NULL;
        assert_int_equal(test_golden(&droids_rules, *map, "hunter", fresh), HFB_WON);
    }
}

static void test_the_server_verifies_a_replay(void **state)
{
    (void)state;
    hfb_run *run = play(start("dock"));
    hfb_run_set_name(run, 0, &(hfb_name){"Player"});
    hfb_buffer file = {0};
    hfb_replay_encode(hfb_run_replay(run), &file);
    hfb_run_destroy(run);
    const hfb_path folder = test_folder("droids-server");
    test_server running = test_server_start(&folder, NULL);
    hfb_server server = {0};
    hfb_error error = {0};
    assert_ok(hfb_server_set_url(&server, running.url, &error), &error);
    assert_ok(hfb_server_make_token(&server, &error), &error);
    const hfb_verdict verdict = hfb_submit_replay(&server, hfb_buffer_span(&file), NULL);
    test_server_stop(&running);
    hfb_buffer_free(&file);
    assert_string_equal(verdict.reason, "");
    assert_int_equal(verdict.kind, HFB_ACCEPTED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_one_missile_sets_off_a_chain_of_barrels_as_far_as_a_gap_or_a_door),
        cmocka_unit_test(test_a_door_opens_only_for_its_key),
        cmocka_unit_test(test_an_enemy_destroys_a_player_who_does_nothing),
        cmocka_unit_test(test_the_bot_soon_retires_where_there_is_no_goal),
        cmocka_unit_test(test_the_bot_wins_all_eight_levels),
        cmocka_unit_test(test_recorded_games_play_the_same),
        cmocka_unit_test(test_the_server_verifies_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
