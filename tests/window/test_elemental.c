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

static bool holds_every_control(const char *path)
{
    hfb_replay replay;
    hfb_error error = {0};
    assert_ok(hfb_replay_load(path, &replay, &error), &error);
    int32_t seen[ELEM_HARNESS_COMMANDS] = {0};
    for (size_t i = 0; i < replay.command_count; i++) {
        const hfb_command *command = &replay.commands[i].command;
        seen[command->type] |= command->player == 0 ? command->args[0] : 0;
    }
    hfb_replay_free(&replay);
    return seen[ELEM_MOVE] == ELEM_FULL && seen[ELEM_LOOK] != 0 &&
           seen[ELEM_HOLD] == (ELEM_ATTACK | ELEM_HEAT | ELEM_AREA | ELEM_RAISE | ELEM_SHIELD) &&
           seen[ELEM_CHOOSE_ELEMENT] == ELEM_WATER && seen[ELEM_CHOOSE_BRUSH] != 0;
}

// Works every control again and again, as a pause may swallow any one press.
static bool records_every_control(window *game, const void *context)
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
    const hfb_path path = window_find_file(game, "elemental/replays/*.hfbr");
    return path.text[0] != '\0' && holds_every_control(path.text);
}

static void test_keys_and_mouse_work_the_harness(void **state)
{
    window *game = *state;
    window_launch(game, TEST_WORDS(TEST_HFB, "play", "elemental", "--mode", "training"));
    window_wait(game, "a replay with every control in it", records_every_control, NULL);
    const hfb_path path = window_find_file(game, "elemental/replays/*.hfbr");
    window_quit(game);
    const test_output verified = test_run(&game->folder, TEST_WORDS(TEST_HFB, "verify", path.text));
    assert_status(&verified, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(test_keys_and_mouse_work_the_harness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
