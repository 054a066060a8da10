// Droids in a real window.
#include "window/window.h"

// To the right of the player: a cracked wall, then the lift.
static const char corridor[] =
    "<map orientation='orthogonal' width='5' height='1' tilewidth='2' tileheight='2'>"
    "<tileset firstgid='1' name='t' tilewidth='2' tileheight='2'><tile id='0'/></tileset>"
    "<layer width='5' height='1'><data encoding='csv'>1,1,1,1,1</data></layer><objectgroup>"
    "<object type='player' x='1' y='1'/><object type='cracked' x='5' y='1'/>"
    "<object type='exit' x='9' y='1'/></objectgroup></map>";

// A busy machine can stall the clock, which opens the pause menu.
static bool is_over(window *game, const void *context)
{
    (void)context;
    if (window_has_title(game, "Paused")) {
        window_key(game, "Escape");
    }
    return window_find_file(game, "droids/replays/*.hfbr").text[0] != '\0';
}

static void test_keys_shoot_through_a_wall_and_drive_to_the_lift(void **state)
{
    window *game = *state;
    const hfb_path map = test_write(&game->folder, "corridor.tmx", corridor);
    window_launch(game, TEST_WORDS(TEST_HFB, "play", "droids", "--map", map.text));
    window_wait_title(game, "Playing");
    window_key_down(game, "d");
    window_key_down(game, "Right");
    window_wait(game, "the end of the game", is_over, NULL);
    const hfb_path replay = window_find_file(game, "droids/replays/*.hfbr");
    window_quit(game);
    const test_output verified = test_hfb(&game->folder, "verify", replay.text);
    assert_status(&verified, 0);
    assert_contains(verified.out, "won");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(test_keys_shoot_through_a_wall_and_drive_to_the_lift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
