// 4DTris in a real window.
#include "games/4dtris/rules/game.h"
#include "hfb/base/memory.h"
#include "hfb/play/replay.h"
#include "window/window.h"

// Four dominoes fill a level, and one level wins.
static const char dominoes[] = "<level><well x='2' y='2' z='2' depth='6'/><fall speed='1'/>"
                               "<pieces><every cells='2'/></pieces><goal marathon='1'/></level>";

// A busy machine can stall the clock, which opens the pause menu.
static void press(window *game, const char *key)
{
    if (window_has_title(game, "Paused")) {
        window_key(game, "Escape");
        window_wait_title(game, "Playing");
    }
    window_key(game, key);
}

static bool is_over(window *game, const void *context)
{
    (void)context;
    press(game, "Shift_R");
    return window_has_title(game, "Game over");
}

static hfb_replay finish(window *game)
{
    window_wait(game, "the end of the game", is_over, NULL);
    const hfb_path path = window_wait_file(game, "4dtris/replays/*.hfbr");
    window_quit(game);
    const test_output verified = test_run(&game->folder, TEST_WORDS(TEST_HFB, "verify", path.text));
    assert_status(&verified, 0);
    assert_contains(verified.out, "won with 200 points");
    hfb_replay replay;
    hfb_error error = {0};
    assert_ok(hfb_replay_load(path.text, &replay, &error), &error);
    return replay;
}

static void launch(window *game)
{
    const hfb_path map = test_write(&game->folder, "dominoes.xml", dominoes);
    window_launch(game, TEST_WORDS(TEST_HFB, "play", "4dtris", "--map", map.text));
    window_wait_title(game, "Playing");
}

static void test_keys_clear_a_level(void **state)
{
    // Each enters along x, at the bottom and the back. The last is spun end for end as well.
    static const char *const keys[] = {"space", "x", "space", "Down", "space",
                                       "r",     "r", "Down",  "x",    "space"};
    window *game = *state;
    launch(game);
    for (size_t i = 0; i < HFB_COUNT(keys); i++) {
        press(game, keys[i]);
    }
    hfb_replay replay = finish(game);
    assert_false(replay.header.assisted);
    hfb_replay_free(&replay);
}

static void test_the_bot_takes_over_at_a_key(void **state)
{
    window *game = *state;
    launch(game);
    press(game, "n");
    press(game, "b");
    hfb_replay replay = finish(game);
    assert_int_equal(replay.commands[0].command.type, TETRA_HINT);
    assert_true(replay.header.assisted);
    hfb_replay_free(&replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(test_keys_clear_a_level),
        window_test(test_the_bot_takes_over_at_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
