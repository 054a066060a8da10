// Joining a match from the menus of a real window.
#include "games/elemental/rules/harness.h"
#include "hfb/play/replay.h"
#include "window/window.h"

static bool is_at_the_front(window *game, const void *context)
{
    (void)context;
    return !window_has_title(game, " - ");
}

static bool walks_until_the_results(window *game, const void *context)
{
    (void)context;
    if (window_has_title(game, "Paused")) {
        window_key(game, "Escape");
    } else if (window_has_title(game, "Playing")) {
        window_key(game, "w");
        window_nudge(game, 10, 0);
    }
    return window_has_title(game, "Results");
}

static void assert_looked(const char *path, uint8_t player)
{
    hfb_replay replay;
    hfb_error error = {0};
    assert_ok(hfb_replay_load(path, &replay, &error), &error);
    uint32_t looks = 0;
    for (size_t i = 0; i < replay.command_count; i++) {
        const hfb_command *command = &replay.commands[i].command;
        looks += command->player == player && command->type == ELEM_LOOK;
    }
    assert_true(looks > 0);
    hfb_replay_free(&replay);
}

static void test_a_guest_joins_from_the_menus_and_plays_to_the_results(void **state)
{
    window *game = *state;
    const hfb_path text =
        hfb_path_format("<level><terrain heights='%s/data/elemental/maps/mesa/heights.png'/><match "
                        "minutes='0.1'/></level>",
                        HFB_SOURCE_DIR);
    const hfb_path folder = test_folder("host");
    const hfb_path level = test_write(&folder, "brief.xml", text.text);
    test_program host =
        test_program_start(&folder, NULL,
                           TEST_WORDS(TEST_HFB, "sim", "elemental", "--map", level.text, "--host",
                                      "127.0.0.1:0", "--record", "host.hfbr", "--json"));
    const hfb_path address = hfb_path_format("127.0.0.1:%u", test_program_port(&host));

    window_launch(game, TEST_WORDS(TEST_HFB, "play", "elemental"));
    window_key(game, "Escape");
    window_wait_title(game, "Paused");
    window_click(game, 640, 502); // Leave the match.
    window_wait(game, "the front screen", is_at_the_front, NULL);
    window_key(game, "Return");
    window_wait_title(game, "Title");
    window_key(game, "Return");
    window_wait_title(game, "Maps");
    window_click(game, 820, 676); // Join a host.
    window_wait_title(game, "Players");
    window_key(game, "Return");
    window_wait_title(game, "Lobby");
    window_type(game, address.text);
    window_key(game, "Return");
    window_wait(game, "the results", walks_until_the_results, NULL);
    window_key(game, "Return");
    window_wait_title(game, "Message"); // The host has left.
    window_quit(game);

    const test_output hosted = test_program_finish(&host);
    json_t *theirs = test_json(&hosted);
    const hfb_path replay = window_find_file(game, "elemental/replays/*brief*.hfbr");
    const test_output verified = test_hfb(&folder, "verify", replay.text, "--json");
    json_t *ours = test_json(&verified);
    assert_true(json_equal(json_object_get(ours, "hash"), json_object_get(theirs, "hash")));
    assert_looked(hfb_path_format("%s/host.hfbr", folder.text).text, 1);
    json_decref(ours);
    json_decref(theirs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(test_a_guest_joins_from_the_menus_and_plays_to_the_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
