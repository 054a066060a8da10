// The games played by pads alone. What the pads did is read from the runs that the games keep.
#include "games/droids/rules/game.h"
#include "games/elemental/rules/harness.h"
#include "games/sling/rules/game.h"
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

// The player's first command of this type. It must have sent one.
static hfb_command first_sent(const hfb_replay *replay, int player, int type)
{
    for (size_t i = 0; i < replay->command_count; i++) {
        const hfb_command command = replay->commands[i].command;
        if (command.player == player && command.type == type) {
            return command;
        }
    }
    fail_msg("player %d sent no command of type %d", player, type);
    return (hfb_command){0};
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

static void test_droids_drives_and_fires(void **state)
{
    window *game = *state;
    pads_launch(game, 1);
    choose_game(game, 2);
    start_first_map(game);
    pads_tilt(game, 0, "lefty", -1);
    pads_tilt(game, 0, "righttrigger", 1);
    pads_tap(game, 0, "start");
    hfb_replay replay = quit_and_load(game, "droids/saves/*.hfbr");
    const hfb_command drive = first_sent(&replay, 0, DROIDS_DRIVE);
    assert_true(drive.args[0] > 0 && drive.args[1] > 0); // Up the screen is north-east.
    assert_int_equal(first_sent(&replay, 0, DROIDS_FIRE).args[0], 1);
    hfb_replay_free(&replay);
}

static void test_shape_sling_fires_and_changes_shot(void **state)
{
    window *game = *state;
    pads_launch(game, 1);
    choose_game(game, 3);
    start_first_map(game);
    pads_tap(game, 0, "rightshoulder");
    pads_tap(game, 0, "a");
    pads_tap(game, 0, "start");
    hfb_replay replay = quit_and_load(game, "sling/saves/*.hfbr");
    assert_int_equal(first_sent(&replay, 0, SLING_CHOOSE).args[0], 1);
    assert_true(first_sent(&replay, 0, SLING_FIRE).args[1] > 0);
    hfb_replay_free(&replay);
}

static void test_four_pads_play_elemental_each_in_its_own_seat(void **state)
{
    enum {
        PADS = 4
    };
    // They join out of order, and each then does something that no other does.
    const int pad_in_seat[PADS] = {0, 3, 1, 2};
    const char *const buttons[PADS] = {"a", "x", "dpup", "dpdown"};
    const int held[PADS] = {ELEM_JUMP, ELEM_AREA, ELEM_RAISE, ELEM_LOWER};
    window *game = *state;
    pads_launch(game, PADS);
    choose_game(game, 4);
    window_wait_title(game, "Title");
    pads_tap(game, 0, "start");
    window_wait_title(game, "Maps");
    pads_tap(game, 0, "a");
    window_wait_title(game, "Players");
    for (int seat = 1; seat < PADS; seat++) {
        pads_tap(game, pad_in_seat[seat], "a");
    }
    pads_tap(game, 0, "start");
    window_wait_title(game, "Playing");
    for (int seat = 0; seat < PADS; seat++) {
        pads_tilt(game, pad_in_seat[seat], "lefty", seat % 2 == 0 ? -1 : 1);
        pads_tap(game, pad_in_seat[seat], buttons[seat]);
    }
    pads_unplug(game, 2);
    hfb_replay replay = quit_and_load(game, "elemental/*/*.hfbr");
    assert_int_equal(replay.header.setup.players, PADS);
    for (int seat = 0; seat < PADS; seat++) {
        assert_int_equal(first_sent(&replay, seat, ELEM_HOLD).args[0], held[seat]);
        assert_int_equal(first_sent(&replay, seat, ELEM_MOVE).args[0],
                         seat % 2 == 0 ? ELEM_FULL : -ELEM_FULL);
    }
    hfb_replay_free(&replay);
}

int main(int argc, char **argv)
{
    pads_serve_if_asked(argc, argv);
    const struct CMUnitTest tests[] = {
        window_test(test_tower_defense_builds_upgrades_and_sends),
        window_test(test_4dtris_moves_a_piece_and_pauses_when_unplugged),
        window_test(test_droids_drives_and_fires),
        window_test(test_shape_sling_fires_and_changes_shot),
        window_test(test_four_pads_play_elemental_each_in_its_own_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
