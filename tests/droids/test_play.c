// Droids' rules, its bot, its recorded games and its scores.
#include <stdlib.h>
#include <string.h>

#include "games/droids/bot/bots.h"
#include "games/droids/rules/game.h"
#include "games/droids/rules/rules.h"
#include "hfb/base/text.h"
#include "hfb/play/catalog.h"
#include "hfb/play/crew.h"
#include "support/golden.h"
#include "support/ranking.h"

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

// A floor with an object for each letter. Rows run east, and are parted by spaces.
static hfb_run *room(const char *plan)
{
    static const char letters[] = "Po%Dksn";
    static const char *const classes[] = {"player", "barrel", "cracked", "door",
                                          "key",    "scout",  "sniper"};
    const size_t width = strcspn(plan, " ");
    const size_t height = (strlen(plan) + 1) / (width + 1);
    char text[2048];
    hfb_text_format(
        text, sizeof text,
        "<map orientation='orthogonal' width='%zu' height='%zu' tilewidth='2' "
        "tileheight='2'><tileset firstgid='1' name='t' tilewidth='2' tileheight='2'>"
        "<tile id='0'/></tileset><layer width='%zu' height='%zu'><data encoding='csv'>1",
        width, height, width, height);
    for (size_t i = 1; i < width * height; i++) {
        hfb_text_append(text, sizeof text, ",1");
    }
    hfb_text_append(text, sizeof text, "</data></layer><objectgroup>");
    for (size_t i = 0; plan[i] != '\0'; i++) {
        const char *letter = strchr(letters, plan[i]);
        if (letter != NULL) {
            hfb_text_append(text, sizeof text, "<object type='%s' x='%zu' y='%zu'/>",
                            classes[letter - letters], 2 * (i % (width + 1)) + 1,
                            2 * (i / (width + 1)) + 1);
        }
    }
    hfb_text_append(text, sizeof text, "</objectgroup></map>");
    const hfb_path folder = test_folder("droids-room");
    return start(test_write(&folder, "room.tmx", text).text);
}

// How many of a kind are left two seconds after a command.
static uint32_t left_after(const char *plan, hfb_command command, droids_kind kind)
{
    hfb_run *run = room(plan);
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
    hfb_run *run = room("P.....s");
    while (hfb_run_tick(run) < 60 * HFB_TICK_RATE && hfb_run_outcome(run) == HFB_RUNNING) {
        hfb_run_step(run, NULL);
    }
    assert_int_equal(hfb_run_outcome(run), HFB_LOST);
    hfb_run_destroy(run);
}

static void test_a_sniper_hides_after_its_shot_and_comes_out_again(void **state)
{
    (void)state;
    hfb_run *run = room("......%... P.......n. ......%...");
    const hfb_stage *stage = hfb_run_game(run);
    int changes = 0;
    bool seen = true;
    bool hid_before_firing = false;
    bool fired = false;
    while (changes < 2 && hfb_run_tick(run) < 60 * HFB_TICK_RATE) {
        hfb_run_step(run, NULL);
        fired |= hfb_stage_count(stage, HFB_KIND(DROIDS_MISSILE)) > 0;
        const hfb_object *sniper = hfb_stage_next(stage, HFB_KIND(DROIDS_SNIPER), NULL);
        const hfb_object *player = hfb_stage_next(stage, HFB_KIND(DROIDS_PLAYER), NULL);
        assert_true(sniper != NULL && player != NULL);
        changes += seen != hfb_stage_sees(stage, player, sniper);
        seen = changes % 2 == 0;
        hid_before_firing |= !seen && !fired;
    }
    assert_int_equal(changes, 2);
    assert_false(hid_before_firing);
    hfb_run_destroy(run);
}

static void test_the_bot_soon_retires_where_there_is_no_goal(void **state)
{
    (void)state;
    hfb_run *run = play(room("........"));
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
    assert_server_verifies(run);
    hfb_run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_one_missile_sets_off_a_chain_of_barrels_as_far_as_a_gap_or_a_door),
        cmocka_unit_test(test_a_door_opens_only_for_its_key),
        cmocka_unit_test(test_an_enemy_destroys_a_player_who_does_nothing),
        cmocka_unit_test(test_a_sniper_hides_after_its_shot_and_comes_out_again),
        cmocka_unit_test(test_the_bot_soon_retires_where_there_is_no_goal),
        cmocka_unit_test(test_the_bot_wins_all_eight_levels),
        cmocka_unit_test(test_recorded_games_play_the_same),
        cmocka_unit_test(test_the_server_verifies_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
