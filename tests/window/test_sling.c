// Shape Sling in a real window.
#include <string.h>

#include "hfb/base/clock.h"
#include "hfb/base/text.h"
#include "hfb/play/replay.h"
#include "window/window.h"

// One huge, frail shape straight ahead, which any fair pull hits.
static const char range[] =
    "<level title='%s'><template id='wall' extends='tumbler'><shape size='12'/><body fixed='true'/>"
    "<health points='1'/></template><place template='wall' distance='20'/>"
    "<wave><group template='%s' bearing='90'/></wave></level>";

static hfb_path write_level(const window *game, const char *title, const char *wave)
{
    char text[512];
    return test_write(&game->folder, "range.xml",
                      hfb_text_format(text, sizeof text, range, title, wave));
}

static void launch(window *game, const char *mode)
{
    const hfb_path map = write_level(game, "First", "keg");
    window_launch(game, TEST_WORDS(TEST_HFB, "play", "sling", "--map", map.text, "--mode", mode));
    window_wait_title(game, "Playing");
}

// A busy machine can stall the clock, which opens the pause menu.
static void resume(window *game)
{
    if (window_has_title(game, "Paused")) {
        window_key(game, "Escape");
        window_wait_title(game, "Playing");
    }
}

static bool has_come(window *game, const void *time)
{
    resume(game);
    return hfb_clock_now() >= *(const double *)time;
}

static void linger(window *game, double seconds)
{
    const double until = hfb_clock_now() + seconds;
    window_wait(game, "a moment", has_come, &until);
}

static bool drags_until_over(window *game, const void *context)
{
    (void)context;
    resume(game);
    window_move(game, 640, 480);
    window_hold_button(game, true);
    linger(game, 0.1);
    window_move(game, 640, 640);
    linger(game, 0.1);
    window_hold_button(game, false);
    linger(game, 0.6);
    return window_find_file(game, "sling/replays/*.hfbr").text[0] != '\0';
}

static bool pulls_until_over(window *game, const void *context)
{
    (void)context;
    window_key_down(game, "space");
    linger(game, 0.7);
    window_key_up(game, "space");
    return window_find_file(game, "sling/replays/*.hfbr").text[0] != '\0';
}

static void assert_scores(window *game, window_condition *play)
{
    launch(game, "campaign");
    window_wait(game, "the end of the game", play, NULL);
    const hfb_path path = window_wait_file(game, "sling/replays/*.hfbr");
    window_quit(game);
    const test_output verified = test_run(&game->folder, TEST_WORDS(TEST_HFB, "verify", path.text));
    assert_status(&verified, 0);
    assert_contains(verified.out, "won with 3,390 points"); // The shape, the wave and the tower.
}

static void test_a_drag_pulls_releases_and_scores(void **state)
{
    assert_scores(*state, drags_until_over);
}

static void test_a_key_pulls_releases_and_scores(void **state)
{
    assert_scores(*state, pulls_until_over);
}

// Whether the saved game is of a level with these words in it.
static bool is_playing(window *game, const void *words)
{
    resume(game);
    window_key(game, "1"); // Only a run with a command is saved.
    const hfb_path path = window_find_file(game, "sling/saves/*.hfbr");
    hfb_replay replay;
    hfb_error error;
    if (path.text[0] == '\0' || !hfb_replay_load(path.text, &replay, &error)) {
        return false;
    }
    const hfb_span map = hfb_bundle_find(replay.content, "maps/range.xml")->bytes;
    char text[512];
    hfb_text_format(text, sizeof text, "%.*s", (int)map.size, (const char *)map.data);
    hfb_replay_free(&replay);
    return strstr(text, words) != NULL;
}

static void test_the_sandbox_outlasts_a_broken_file_and_restarts_with_a_good_one(void **state)
{
    window *game = *state;
    launch(game, "sandbox");
    window_wait(game, "the first save", is_playing, "First");
    write_level(game, "Broken", "nothing");
    linger(game, 1);
    assert_true(is_playing(game, "First"));
    write_level(game, "Mended", "roller");
    window_wait(game, "the restart", is_playing, "Mended");
    const test_output output = window_signal(game, SIGTERM, 0);
    assert_contains(output.err, "range.xml:1: there is no template \"nothing\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(test_a_drag_pulls_releases_and_scores),
        window_test(test_a_key_pulls_releases_and_scores),
        window_test(test_the_sandbox_outlasts_a_broken_file_and_restarts_with_a_good_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
