// EleMental in a real window.
#include "games/elemental/rules/content.h"
#include "games/elemental/rules/harness.h"
#include "hfb/base/memory.h"
#include "hfb/play/replay.h"
#include "window/window.h"

// A busy machine can stall the clock, which opens the pause menu.
static void resume(window *game)
{
    if (window_has_title(game, "Paused")) {
        window_key(game, "Escape");
    }
}

// Works every control again and again, as a pause may swallow any one press.
static bool plays_to_the_end(window *game, const void *context)
{
    static const char *const keys[] = {"x", "e", "c", "r", "Shift_L", "2", "b"};
    (void)context;
    for (size_t i = 0; i < HFB_COUNT(keys); i++) {
        resume(game);
        if (window_has_title(game, "Playing")) {
            window_key_down(game, "w");
            window_nudge(game, 10, 0);
            window_key(game, keys[i]);
            window_key_up(game, "w");
        }
    }
    return window_find_file(game, "elemental/replays/*.hfbr").text[0] != '\0';
}

static void test_keys_and_mouse_work_the_harness_until_time_runs_out(void **state)
{
    window *game = *state;
    const hfb_path level =
        hfb_path_format("<level><terrain heights='%s/data/elemental/maps/mesa/heights.png'/><match "
                        "minutes='0.1'/></level>",
                        HFB_SOURCE_DIR);
    const hfb_path map = test_write(&game->folder, "brief.xml", level.text);
    window_launch(game, TEST_WORDS(TEST_HFB, "play", "elemental", "--map", map.text));
    window_wait(game, "the end of the match", plays_to_the_end, NULL);
    const hfb_path path = window_find_file(game, "elemental/replays/*.hfbr");
    window_quit(game);
    const test_output verified = test_run(&game->folder, TEST_WORDS(TEST_HFB, "verify", path.text));
    assert_status(&verified, 0);

    hfb_replay replay;
    hfb_error error = {0};
    assert_ok(hfb_replay_load(path.text, &replay, &error), &error);
    int32_t seen[ELEM_HARNESS_COMMANDS] = {0};
    for (size_t i = 0; i < replay.command_count; i++) {
        const hfb_command *command = &replay.commands[i].command;
        seen[command->type] |= command->player == 0 ? command->args[0] : 0;
    }
    assert_int_equal(seen[ELEM_MOVE], ELEM_FULL);
    assert_int_not_equal(seen[ELEM_LOOK], 0);
    assert_int_equal(seen[ELEM_HOLD],
                     ELEM_ATTACK | ELEM_HEAT | ELEM_AREA | ELEM_RAISE | ELEM_SHIELD);
    assert_int_equal(seen[ELEM_CHOOSE_ELEMENT], ELEM_WATER);
    assert_int_not_equal(seen[ELEM_CHOOSE_BRUSH], 0);
    hfb_replay_free(&replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(test_keys_and_mouse_work_the_harness_until_time_runs_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
