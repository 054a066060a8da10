// The games played by pads alone. What the pads did is read from the runs that the games keep.
#include "games/td/rules/commands.h"
#include "hfb/base/memory.h"
#include "hfb/play/replay.h"
#include "window/pads.h"

// From the front screen, where it is card number `place`.
static void choose_game(window *game, int place)
{
    for (int i = 0; i < place; i++) {
        pads_tap(game, 0, "dpdown");
    }
    pads_tap(game, 0, "a");
}

static void start_first_map(window *game)
{
    window_wait_title(game, "Maps");
    pads_tap(game, 0, "a");
    window_wait_title(game, "Playing");
}

static hfb_replay quit_and_load(window *game, const char *pattern)
{
    window_wait_title(game, "Paused");
    window_quit(game);
    hfb_replay replay;
    hfb_error error = {0};
    assert_ok(hfb_replay_load(window_find_file(game, pattern).text, &replay, &error), &error);
    return replay;
}

static void test_tower_defense_builds_upgrades_and_sends(void **state)
{
    window *game = *state;
    pads_launch(game, 1);
    choose_game(game, 0);
    start_first_map(game);
    for (int i = 0; i < 8; i++) {
        pads_tap(game, 0, "dpup"); // To the top row, which is open ground.
    }
    const char *const buttons[] = {"a", "a", "x", "y", "start"};
    for (size_t i = 0; i < HFB_COUNT(buttons); i++) {
        pads_tap(game, 0, buttons[i]);
    }
    hfb_replay replay = quit_and_load(game, "td/saves/*.hfbr");
    assert_int_equal(replay.command_count, 3);
    assert_int_equal(replay.commands[0].command.type, TD_BUILD);
    assert_int_equal(replay.commands[0].command.args[1], 0);
    assert_int_equal(replay.commands[1].command.type, TD_UPGRADE);
    assert_int_equal(replay.commands[2].command.type, TD_SEND_WAVE);
    hfb_replay_free(&replay);
}

static void test_4dtris_moves_a_piece_and_pauses_when_unplugged(void **state)
{
    window *game = *state;
    pads_launch(game, 1);
    choose_game(game, 1);
    start_first_map(game);
    pads_tap(game, 0, "dpleft");
    pads_tap(game, 0, "a");
    pads_unplug(game, 0);
    hfb_replay replay = quit_and_load(game, "4dtris/saves/*.hfbr");
    assert_int_equal(replay.command_count, 2);
    assert_memory_not_equal(replay.commands[0].command.args, replay.commands[1].command.args,
                            sizeof replay.commands[0].command.args);
    hfb_replay_free(&replay);
}

int main(int argc, char **argv)
{
    pads_serve_if_asked(argc, argv);
    const struct CMUnitTest tests[] = {
        window_test(test_tower_defense_builds_upgrades_and_sends),
        window_test(test_4dtris_moves_a_piece_and_pauses_when_unplugged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
