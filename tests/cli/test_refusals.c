// What `hfb` says to bad usage and bad files.
#include <string.h>
#include <unistd.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "support/program.h"

static void assert_refused(test_output output, int status, const char *start, const char *part)
{
    assert_status(&output, status);
    assert_string_equal(output.out, "");
    assert_contains(output.err, start);
    assert_ptr_equal(strstr(output.err, start), output.err);
    assert_contains(output.err, part);
    assert_ptr_equal(strchr(output.err, '\n'), output.err + strlen(output.err) - 1);
}

static hfb_path record(const hfb_path *folder)
{
    const test_output output = test_hfb(folder, "sim", "td", "--ticks", "99", "--record", "r.hfbr");
    assert_status(&output, 0);
    return hfb_path_format("%s/r.hfbr", folder->text);
}

static void test_bad_usage_exits_with_2_and_names_the_word(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-refusals");
    const struct {
        const char *words[4];
        const char *part;
    } cases[] = {
        {{"dance"}, "no command 'dance'"},
        {{"--colour"}, "'--colour'"},
        {{"sim"}, "needs GAME"},
        {{"sim", "chess"}, "no game 'chess'"},
        {{"sim", "td", "extra"}, "'extra'"},
        {{"sim", "td", "--ticks"}, "--ticks needs a value"},
        {{"sim", "td", "--ticks", "-1"}, "not '-1'"},
        {{"sim", "td", "--seed", "99999999999999999999"}, "--seed takes"},
        {{"sim", "td", "--json=yes"}, "takes no value"},
        {{"sim", "td", "--mode", "nope"}, "no mode 'nope'"},
        {{"sim", "td", "--bot", "nope"}, "choose from planner"},
        {{"sim", "td", "--bot", "only:nope"}, "nope"},
        {{"sim", "td", "--players", "2"}, "at most 1 player"},
        {{"sim", "td", "--name", "a\tb"}, "control characters"},
        {{"play", "td", "--json"}, "go with --bot"},
        {{"shot", "td", "--size", "100"}, "--size takes"},
        {{"verify", "r.hfbr", "--map", "meander"}, "'--map'"},
        {{"check", "m.tmx", "--game", "chess"}, "no game 'chess'"},
    };
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        const char *const *words = cases[i].words;
        assert_refused(test_hfb(&folder, words[0], words[1], words[2], words[3]), 2,
                       "hfb: ", cases[i].part);
    }
}

static void test_a_bad_map_is_named_with_its_line_and_nothing_is_written(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-refusals");
    const hfb_path replay = test_write(&folder, "r.hfbr", "precious");
    const hfb_path picture = test_write(&folder, "p.png", "precious");
    test_write(&folder, "cut.tmx", "<?xml version='1.0'?>\n<map width='3'");
    test_write(&folder, "wrong.tmx", "\n\n<html/>");
    test_write(&folder, "empty.tmx", "");
    const char *const cases[][2] = {{"missing.tmx", "missing.tmx: "},
                                    {"cut.tmx", "cut.tmx:2: "},
                                    {"wrong.tmx", "wrong.tmx:3: "},
                                    {"empty.tmx", "empty.tmx:1: "}};
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        const char *map = cases[i][0];
        const char *start = cases[i][1];
        assert_refused(test_hfb(&folder, "check", map), 1, start, "");
        assert_refused(test_hfb(&folder, "play", "td", "--map", map), 1, start, "");
        assert_refused(test_hfb(&folder, "sim", "td", "--map", map, "--record", "r.hfbr"), 1, start,
                       "");
        assert_refused(test_hfb(&folder, "shot", "td", "--map", map, "--out", "p.png"), 1, start,
                       "");
    }
    assert_file_holds(replay.text, "precious");
    assert_file_holds(picture.text, "precious");
}

static void test_a_misspelling_in_rules_is_an_error(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-refusals");
    test_write(&folder, "a/x.xml", "<rules>\n<towr id='x'/>\n</rules>");
    assert_refused(test_hfb(&folder, "check", "a/x.xml"), 1, "a/x.xml:2: ", "towr");
    test_write(&folder, "b/x.xml",
               "<rules>\n\n<game difficulty='beginner' refund='75' waves-at-once='4' "
               "refnud='1'/></rules>");
    assert_refused(test_hfb(&folder, "sim", "td", "--mod", "b"), 1, "b/x.xml:3: ", "refnud");
    assert_refused(test_hfb(&folder, "sim", "td", "--mod", "./c"), 1, "./c: ", "no such mod");
}

static void test_a_bad_replay_is_refused_by_every_command(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-refusals");
    const hfb_path replay = record(&folder);
    assert_int_equal(truncate(replay.text, 500), 0);
    test_write(&folder, "text.hfbr", "Dear diary");
    const char *const commands[] = {"verify", "watch", "shot", "check"};
    for (size_t i = 0; i < HFB_COUNT(commands); i++) {
        assert_refused(test_hfb(&folder, commands[i], "r.hfbr"), 1, "r.hfbr: ", "cut short");
        assert_refused(test_hfb(&folder, commands[i], "text.hfbr"), 1,
                       "text.hfbr: ", "not a replay");
        assert_refused(test_hfb(&folder, commands[i], "none.hfbr"), 1, "none.hfbr: ", "");
    }
}

static void test_check_goes_on_after_a_bad_file(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-refusals");
    record(&folder);
    test_write(&folder, "notes.txt", "");
    const test_output output = test_hfb(&folder, "check", "notes.txt", "r.hfbr");
    assert_status(&output, 1);
    assert_contains(output.err, "notes.txt: ");
    assert_contains(output.out, "r.hfbr: ok");
}

static void test_output_never_replaces_another_kind_of_file(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-refusals");
    const hfb_path map = test_write(&folder, "m.tmx", "precious");
    const hfb_path picture = test_write(&folder, "td.png", "precious");
    assert_refused(test_hfb(&folder, "sim", "td", "--record", "m.tmx"), 2, "hfb: ", "m.tmx exists");
    assert_refused(test_hfb(&folder, "shot", "td", "--out", "m.tmx"), 2, "hfb: ", "m.tmx exists");
    assert_refused(test_hfb(&folder, "shot", "td"), 2, "hfb: ", "td.png exists");
    assert_file_holds(map.text, "precious");
    assert_file_holds(picture.text, "precious");
}

static void test_nothing_runs_unseen_without_a_display(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-refusals");
    record(&folder);
    assert_refused(test_hfb_video(&folder, NULL), 1, "hfb: ", "no display");
    assert_refused(test_hfb_video(&folder, "watch", "r.hfbr"), 1, "hfb: ", "no display");
    assert_refused(test_hfb_video(&folder, "play", "td"), 1, "hfb: ", "no display");
    const char *const *fallback =
        TEST_WORDS("env", TEST_ALLOW_LEAKS, "SDL_VIDEODRIVER=offscreen", TEST_HFB);
    assert_refused(test_run(&folder, fallback), 1, "hfb: ", "no display");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_bad_usage_exits_with_2_and_names_the_word),
        cmocka_unit_test(test_a_bad_map_is_named_with_its_line_and_nothing_is_written),
        cmocka_unit_test(test_a_misspelling_in_rules_is_an_error),
        cmocka_unit_test(test_a_bad_replay_is_refused_by_every_command),
        cmocka_unit_test(test_check_goes_on_after_a_bad_file),
        cmocka_unit_test(test_output_never_replaces_another_kind_of_file),
        cmocka_unit_test(test_nothing_runs_unseen_without_a_display),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
