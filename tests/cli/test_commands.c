// Each command of `hfb`, used rightly.
#include <string.h>

#include <png.h>

#include "hfb/base/memory.h"
#include "hfb/media/png.h"
#include "support/program.h"

static json_t *json_of(test_output output)
{
    assert_string_equal(output.err, "");
    return test_json(&output);
}

static void assert_prints(test_output output, const char *part)
{
    assert_status(&output, 0);
    assert_contains(output.out, part);
}

static void test_every_command_has_help(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-commands");
    const char *const commands[] = {"play", "list", "sim", "verify", "watch", "shot", "check"};
    const test_output overview = test_hfb(&folder, "--help");
    for (size_t i = 0; i < HFB_COUNT(commands); i++) {
        const hfb_path row = hfb_path_format("\n  %s ", commands[i]);
        const hfb_path usage = hfb_path_format("Usage: hfb %s ", commands[i]);
        assert_prints(overview, row.text);
        assert_prints(test_hfb(&folder, commands[i], "--help"), usage.text);
    }
    assert_prints(test_hfb(&folder, "--version"), HFB_VERSION);
}

static void test_list_names_maps_modes_and_bots(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-commands");
    json_t *list = json_of(test_hfb(&folder, "list", "--json"));
    const char *id = NULL;
    const char *map = NULL;
    const char *difficulty = NULL;
    const char *mode = NULL;
    const char *bot = NULL;
    assert_int_equal(json_unpack(list, "{s[{ss s[{ss ss}] s[s] s[s]}]}", "games", "id", &id, "maps",
                                 "name", &map, "difficulty", &difficulty, "modes", &mode, "bots",
                                 &bot),
                     0);
    assert_string_equal(id, "td");
    assert_string_equal(map, "meander");
    assert_string_equal(difficulty, "beginner");
    assert_string_equal(bot, "planner");
    assert_prints(test_hfb(&folder, "sim", id, "--map", map, "--mode", mode, "--ticks", "1"), map);
    json_decref(list);

    test_write(&folder, "home/td/maps/homemade.tmx", "<map/>");
    assert_prints(test_hfb(&folder, "list"), "homemade");
}

static void test_sim_and_verify_print_the_same_result(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-commands");
    json_t *played = json_of(test_hfb(&folder, "sim", "td", "--map=switchback", "--seed", "5",
                                      "--ticks", "2000", "--record", "new/r.hfbr", "--json"));
    const char *game = NULL;
    const char *map = NULL;
    const char *outcome = NULL;
    const char *hash = NULL;
    int seed = 0;
    int ticks = 0;
    int score = 0;
    int wave = 0;
    assert_int_equal(json_unpack(played, "{ss ss si si ss si ss s{si}}", "game", &game, "map", &map,
                                 "seed", &seed, "ticks", &ticks, "outcome", &outcome, "score",
                                 &score, "hash", &hash, "stats", "wave", &wave),
                     0);
    assert_string_equal(game, "td");
    assert_string_equal(map, "switchback");
    assert_string_equal(outcome, "running");
    assert_true(seed == 5 && ticks == 2000 && score > 0 && wave > 0);
    assert_true(strlen(hash) == 16 && strspn(hash, "0123456789abcdef") == 16);

    json_t *verified = json_of(test_hfb(&folder, "verify", "new/r.hfbr", "--json"));
    assert_true(json_equal(played, verified));
    assert_prints(test_hfb(&folder, "verify", "new/r.hfbr"), hash);
    assert_prints(test_hfb(&folder, "check", "new/r.hfbr"), "ok: replay of td");
    json_decref(verified);
    json_decref(played);
}

static void test_a_lost_game_is_a_success(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-commands");
    assert_prints(test_hfb(&folder, "sim", "td", "--bot", "idle"), "lost with");
}

static void test_a_mod_changes_the_game_and_travels_in_the_replay(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-commands");
    const hfb_path mod = test_write(&folder, "home/td/mods/rich/rich.xml",
                                    "<rules><difficulty id='beginner' waves='standard' count='20' "
                                    "money='450' lives='777'><health start='100' step='20' "
                                    "curve='3'/></difficulty></rules>");
    assert_prints(test_hfb(&folder, "check", mod.text), "rules for td");
    assert_prints(
        test_hfb(&folder, "sim", "td", "--mod", "rich", "--ticks", "9", "--record", "r.hfbr"),
        "lives 777");
    assert_int_equal(remove(mod.text), 0);
    assert_prints(test_hfb(&folder, "verify", "r.hfbr"), "lives 777");
}

static void test_check_counts_the_cells_of_tile_layers(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-commands");
    test_write(&folder, "m.tmx",
               "<map orientation='isometric' width='3' height='2' tilewidth='8' tileheight='4'>"
               "<tileset firstgid='1' name='t' tilewidth='8' tileheight='4' tilecount='2' "
               "columns='2'><image source='t.png' width='16' height='4'/></tileset>"
               "<layer name='Ground' width='3' height='2'><data encoding='csv'>1,0,2,2,0,1</data>"
               "</layer><objectgroup name='Things'/></map>");
    uint8_t clear[16 * 4 * 4] = {0};
    hfb_error error = {0};
    const hfb_path picture = hfb_path_format("%s/t.png", folder.text);
    assert_ok(hfb_png_save(&(hfb_picture){16, 4, clear}, picture.text, &error), &error);
    json_t *report = json_of(test_hfb(&folder, "check", "m.tmx", "--json"));
    json_t *expected =
        json_pack("{ss ss si si s[{ss si}]}", "kind", "map", "orientation", "isometric", "width", 3,
                  "height", 2, "layers", "name", "Ground", "cells", 4);
    assert_true(json_equal(report, expected));
    json_decref(expected);
    json_decref(report);

    const test_output for_game = test_hfb(&folder, "check", "m.tmx", "--game", "td");
    assert_status(&for_game, 1);
    assert_contains(for_game.err, "m.tmx:1: ");
}

enum {
    SHOT_PIXELS = 320 * 180
};

// The shot's pixels as shades of grey.
static uint8_t *read_shot(const hfb_path *folder, const char *name)
{
    const hfb_path path = hfb_path_format("%s/%s", folder->text, name);
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path.text));
    assert_true(image.width == 320 && image.height == 180);
    image.format = PNG_FORMAT_GRAY;
    uint8_t *pixels = hfb_alloc(SHOT_PIXELS, 1);
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    return pixels;
}

static int pixels_apart(const hfb_path *folder, const char *one, const char *other)
{
    uint8_t *a = read_shot(folder, one);
    uint8_t *b = read_shot(folder, other);
    int apart = 0;
    for (size_t i = 0; i < SHOT_PIXELS; i++) {
        apart += a[i] != b[i];
    }
    free(a);
    free(b);
    return apart;
}

static void assert_replay_shows_the_game(const char *map)
{
    const hfb_path folder = test_folder("cli-commands");
    const test_output played = test_hfb(&folder, "sim", "td", "--map", map, "--record", "r.hfbr");
    assert_prints(played, "hash");
    assert_prints(test_hfb(&folder, "verify", "r.hfbr"), played.out);

    assert_prints(test_hfb_video(&folder, "shot", "r.hfbr", "--size", "320x180"), "r.png");
    assert_prints(test_hfb_video(&folder, "shot", "r.hfbr", "--size", "320x180", "--tick", "900",
                                 "--out", "early.png"),
                  "at tick 900");
    assert_prints(
        test_hfb_video(&folder, "shot", "td", "--map", map, "--size", "320x180", "--tick", "900"),
        "td.png");
    assert_int_equal(pixels_apart(&folder, "early.png", "td.png"), 0);
    assert_true(pixels_apart(&folder, "early.png", "r.png") > SHOT_PIXELS / 100);
}

static void test_a_shot_of_a_replay_shows_that_game(void **state)
{
    (void)state;
    assert_replay_shows_the_game("meander");
}

static void test_a_map_drawn_by_someone_else_is_played_verified_and_shown(void **state)
{
    (void)state;
    const hfb_path map = test_sample("tiled/fxgl-tower-defense/td1.tmx");
    assert_replay_shows_the_game(map.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_command_has_help),
        cmocka_unit_test(test_list_names_maps_modes_and_bots),
        cmocka_unit_test(test_sim_and_verify_print_the_same_result),
        cmocka_unit_test(test_a_lost_game_is_a_success),
        cmocka_unit_test(test_a_mod_changes_the_game_and_travels_in_the_replay),
        cmocka_unit_test(test_check_counts_the_cells_of_tile_layers),
        cmocka_unit_test(test_a_shot_of_a_replay_shows_that_game),
        cmocka_unit_test(test_a_map_drawn_by_someone_else_is_played_verified_and_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
