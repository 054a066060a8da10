// Tower Defense in the real window, by real clicks and keys. What they did is read from the files
// that the game keeps.
#include <string.h>

#include "games/td/rules/commands.h"
#include "hfb/base/file.h"
#include "hfb/play/replay.h"
#include "window/td_moves.h"

// Cells are 40 pixels, from the field's corner at (16, 60).
static void click_cell(window *game, int x, int y)
{
    window_click(game, 16 + 40 * x + 20, 60 + 40 * y + 20);
}

static hfb_replay load(hfb_path path)
{
    hfb_replay replay;
    hfb_error error = {0};
    assert_ok(hfb_replay_load(path.text, &replay, &error), &error);
    return replay;
}

static void assert_command(const hfb_replay *replay, size_t index, td_command_type type, int x,
                           int y)
{
    assert_true(index < replay->command_count);
    const hfb_command command = replay->commands[index].command;
    assert_int_equal(command.type, type);
    assert_int_equal(command.args[0], x);
    assert_int_equal(command.args[1], y);
}

static bool history_holds(window *game, const void *text)
{
    const hfb_path path = window_find_file(game, "td/history.xml");
    hfb_buffer bytes = {0};
    hfb_error error;
    const bool holds = hfb_file_read(path.text, 1 << 20, &bytes, &error) &&
                       strstr((const char *)bytes.data, text) != NULL;
    hfb_buffer_free(&bytes);
    return holds;
}

static bool save_has_passed(window *game, const void *tick)
{
    const hfb_path path = window_find_file(game, "td/saves/*.hfbr");
    hfb_replay_header header;
    hfb_error error;
    return hfb_replay_load_header(path.text, &header, &error) &&
           header.ticks > *(const uint32_t *)tick;
}

static bool save_has_commands(window *game, const void *count)
{
    hfb_replay replay;
    hfb_error error;
    if (!hfb_replay_load(window_find_file(game, "td/saves/*.hfbr").text, &replay, &error)) {
        return false;
    }
    const bool has = replay.command_count >= *(const size_t *)count;
    hfb_replay_free(&replay);
    return has;
}

static void test_from_the_menu_to_a_high_score(void **state)
{
    window *game = *state;
    window_launch(game, TEST_WORDS(TEST_HFB));
    window_click(game, 200, 150); // The game's card.
    window_wait_title(game, "Maps");
    window_click(game, 230, 200); // The first map.
    window_wait_title(game, "Playing");

    window_click(game, 1030, 120); // The first tower's card.
    click_cell(game, 0, 0);
    click_cell(game, 0, 0);
    window_key(game, "u");
    window_click(game, 850, 668); // Send a wave.
    td_lose_quickly(game);

    window_type(game, "Ada & <Zoe>");
    window_key(game, "Return");
    window_wait(game, "the name to be stored", history_holds, "name=\"Ada &amp; &lt;Zoe&gt;\"");
    window_click(game, 760, 603);
    window_wait_title(game, "High scores");
    window_click(game, 600, 170); // The new score.
    window_wait_title(game, "Replay");
    window_quit(game);

    assert_string_equal(window_find_file(game, "td/saves/*.hfbr").text, "");
    hfb_replay replay = load(window_find_file(game, "td/replays/*.hfbr"));
    assert_int_equal(replay.header.outcome, HFB_LOST);
    assert_string_equal(replay.header.names[0].text, "Ada & <Zoe>");
    assert_command(&replay, 0, TD_BUILD, 0, 0);
    assert_command(&replay, 1, TD_UPGRADE, 0, 0);
    assert_command(&replay, 2, TD_SEND_WAVE, 0, 0);
    hfb_replay_free(&replay);
}

static void test_continue_resumes_at_the_very_tick(void **state)
{
    window *game = *state;
    window_launch(game, TEST_WORDS(TEST_HFB, "play", "td"));
    window_wait_title(game, "Playing");
    window_key(game, "space");
    window_key(game, "p");
    window_key(game, "1");
    click_cell(game, 0, 0);     // While paused.
    window_key(game, "Escape"); // Puts the tower down.
    window_key(game, "Escape");
    window_wait_title(game, "Paused");
    window_quit(game);
    hfb_replay before = load(window_find_file(game, "td/saves/*.hfbr"));
    assert_command(&before, 1, TD_BUILD, 0, 0);
    assert_int_equal(before.commands[1].tick, before.header.ticks);

    window_launch(game, TEST_WORDS(TEST_HFB));
    window_click(game, 500, 54); // Continue.
    window_wait_title(game, "Paused");
    window_quit(game);
    hfb_replay after = load(window_find_file(game, "td/saves/*.hfbr"));
    assert_int_equal(after.header.ticks, before.header.ticks);
    assert_int_equal(after.header.hash, before.header.hash);
    hfb_replay_free(&before);
    hfb_replay_free(&after);
}

static void test_the_keyboard_alone_builds_specialises_undoes_and_works_the_book(void **state)
{
    window *game = *state;
    window_launch(game,
                  TEST_WORDS(TEST_HFB, "play", "td", "--map", "pasture", "--mode", "sandbox"));
    window_wait_title(game, "Playing");
    // clang-format off
    static const char *const keys[] = {
        "Right", "q", "Return", "Escape",               // An Arc, beside the middle.
        "Right", "b", "z",                              // Another, undone.
        "Left", "u", "u", "u", "u", "i",                // Its second specialisation.
        "k", "Return", "v", "Right", "Return", "n",     // A perk, wave 2, and auto-send.
    };
    // clang-format on
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
        window_key(game, keys[i]);
    }
    window_wait(game, "a wave to be sent", save_has_commands, &(size_t){11});
    window_quit(game);
    hfb_replay replay = load(window_find_file(game, "td/saves/*.hfbr"));
    assert_command(&replay, 0, TD_BUILD, 13, 7);
    assert_command(&replay, 1, TD_BUILD, 14, 7);
    assert_int_equal(replay.commands[1].command.args[2], 4);
    assert_command(&replay, 2, TD_UNDO, 14, 7);
    assert_command(&replay, 7, TD_UPGRADE, 13, 7);
    assert_int_equal(replay.commands[7].command.args[2], 1);
    assert_command(&replay, 8, TD_BUY_PERK, 0, 0);
    assert_command(&replay, 9, TD_PICK_WAVE, 0, 0);
    assert_int_equal(replay.commands[9].command.args[2], 1);
    assert_command(&replay, 10, TD_SEND_WAVE, 0, 0);
    hfb_replay_free(&replay);
}

static void test_a_killed_game_can_be_continued(void **state)
{
    window *game = *state;
    window_launch(game, TEST_WORDS(TEST_HFB, "play", "td"));
    window_wait_title(game, "Playing");
    window_key(game, "space");
    window_wait(game, "a save", save_has_passed, &(uint32_t){0});
    window_signal(game, SIGKILL, TEST_SIGNALLED + SIGKILL);
    hfb_replay saved = load(window_find_file(game, "td/saves/*.hfbr"));
    const uint32_t ticks = saved.header.ticks;
    hfb_replay_free(&saved);

    window_launch(game, TEST_WORDS(TEST_HFB));
    window_click(game, 500, 54); // Continue.
    window_wait_title(game, "Paused");
    window_key(game, "Return");
    window_wait(game, "the game to go on", save_has_passed, &ticks);
    window_quit(game);
}

static void test_a_broken_map_is_a_message_on_screen(void **state)
{
    window *game = *state;
    test_write(&game->home, "td/maps/meander.tmx", "<map orientation=\"orthogonal\"");
    window_launch(game, TEST_WORDS(TEST_HFB));
    window_key(game, "Return");
    window_wait_title(game, "Maps");
    for (int page = 0; page < 8; page++) {
        window_key(game, "Next"); // A map with no order comes last.
    }
    window_click(game, 1040, 500);
    window_wait_title(game, "Message");
    window_key(game, "Escape");
    window_wait_title(game, "Maps");
    window_quit(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(test_from_the_menu_to_a_high_score),
        window_test(test_continue_resumes_at_the_very_tick),
        window_test(test_the_keyboard_alone_builds_specialises_undoes_and_works_the_book),
        window_test(test_a_killed_game_can_be_continued),
        window_test(test_a_broken_map_is_a_message_on_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
