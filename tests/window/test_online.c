// The game and a real score server, with the upload thread between them.
#include <stdlib.h>
#include <string.h>

#include "hfb/net/browse.h"
#include "support/server.h"
#include "window/td_moves.h"

static bool has_a_score(window *game, const void *server)
{
    (void)game;
    hfb_online_boards boards;
    hfb_error error;
    const bool found = hfb_fetch_boards(server, "td", NULL, &boards, &error) && boards.count == 1;
    free(boards.items);
    return found;
}

// The list arrives a moment after its screen, so the first clicks may land on nothing.
static bool opens_first_score(window *game, const void *context)
{
    (void)context;
    window_click(game, 600, 170);
    return window_has_title(game, "Replay");
}

static void choose_server(window *game, const char *url)
{
    window_click(game, 86, 674); // Options.
    window_wait_title(game, "Options");
    window_click(game, 130, 325); // Online.
    window_click(game, 600, 110);
    window_type(game, url);
    window_key(game, "Return");
    window_wait_file(game, "servers.xml");
    window_key(game, "Escape");
}

static void test_a_run_waits_while_offline_then_ranks_and_can_be_watched(void **state)
{
    window *game = *state;
    test_server server = test_server_start(&game->folder, NULL);
    hfb_server address = {0};
    hfb_error error = {0};
    assert_ok(hfb_server_set_url(&address, server.url, &error), &error);
    test_server_stop(&server);

    window_launch(game, TEST_WORDS(TEST_HFB));
    choose_server(game, address.url);
    window_quit(game);
    window_launch(game, TEST_WORDS(TEST_HFB, "play", "td"));
    window_wait_title(game, "Playing");
    td_lose_quickly(game);
    window_type(game, "Grace");
    window_key(game, "Return");
    window_wait_file(game, "outbox/*/*.hfbr");

    server =
        test_server_start(&game->folder, TEST_WORDS("--listen", address.url + strlen("http://")));
    window_wait(game, "the upload", has_a_score, &address);
    window_click(game, 760, 603);
    window_wait_title(game, "High scores");
    window_click(game, 1160, 46);
    window_wait_title(game, "Online scores");
    window_wait(game, "the online replay", opens_first_score, NULL);
    window_quit(game);
    assert_string_equal(window_find_file(game, "outbox/*/*.hfbr").text, "");

    hfb_online_page page;
    assert_ok(hfb_fetch_page(&address, &(hfb_page_query){.limit = 5}, NULL, &page, &error), &error);
    assert_int_equal(page.total, 1);
    assert_string_equal(page.rows[0].name.text, "Grace");
    test_server_stop(&server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(test_a_run_waits_while_offline_then_ranks_and_can_be_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
