// The score client against a real server, and against local stand-ins for servers that misbehave.
#include <arpa/inet.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "hfb/base/clock.h"
#include "hfb/base/task.h"
#include "hfb/base/text.h"
#include "hfb/net/browse.h"
#include "hfb/net/outbox.h"
#include "support/server.h"

static hfb_server address_of(const char *url)
{
    hfb_server server = {0};
    hfb_error error = {0};
    assert_ok(hfb_server_set_url(&server, url, &error) && hfb_server_make_token(&server, &error),
              &error);
    return server;
}

static hfb_replay lose_a_game(const hfb_path *folder, const char *seed)
{
    const test_output played = test_hfb(folder, "sim", "td", "--bot", "idle", "--name", "Ada",
                                        "--seed", seed, "--record", "run.hfbr");
    assert_status(&played, 0);
    const hfb_path path = hfb_path_format("%s/run.hfbr", folder->text);
    hfb_replay replay;
    hfb_error error = {0};
    assert_ok(hfb_replay_load(path.text, &replay, &error), &error);
    return replay;
}

static hfb_verdict next_verdict(hfb_outbox *outbox)
{
    const double deadline = hfb_clock_now() + TEST_PATIENCE_SECONDS;
    hfb_delivery delivery;
    while (!hfb_outbox_poll(outbox, &delivery)) {
        assert_true(hfb_clock_now() < deadline);
        hfb_clock_sleep(0.01);
    }
    return delivery.verdict;
}

static void test_addresses_are_read_as_people_type_them(void **state)
{
    (void)state;
    assert_string_equal(address_of(" example.org ").url, "https://example.org");
    assert_string_equal(address_of("localhost:8470/").url, "http://localhost:8470");
    assert_string_equal(address_of("https://example.org/hfb/?board=a#b").url,
                        "https://example.org/hfb");
    hfb_server server = {0};
    hfb_error error;
    assert_false(hfb_server_set_url(&server, "ftp://example.org", &error));
    assert_false(hfb_server_set_url(&server, "two words", &error));
    assert_false(hfb_server_set_token(&server, "short", &error));
    assert_false(hfb_server_set_join_code(&server, "a\r\nX-Other: b", &error));
}

static void test_a_signed_score_arrives_with_its_name_whole(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("net-signed");
    test_server running = test_server_start(&folder, NULL);
    const hfb_server server = address_of(running.url);
    hfb_signed_score score = {.name = "Zoë & a+b=c?", .score = UINT64_MAX, .secret = "wrong"};
    assert_int_equal(hfb_submit_signed(&server, &score, NULL).kind, HFB_REFUSED);
    score.secret = TEST_SECRET;
    const hfb_verdict verdict = hfb_submit_signed(&server, &score, NULL);
    assert_int_equal(verdict.kind, HFB_ACCEPTED);
    assert_int_equal(verdict.rank, 1);

    hfb_online_page page;
    hfb_error error = {0};
    const hfb_page_query query = {verdict.board, 5, .around = verdict.id};
    assert_ok(hfb_fetch_page(&server, &query, NULL, &page, &error), &error);
    assert_string_equal(page.rows[0].name.text, score.name);
    assert_int_equal(page.rows[0].score, UINT64_MAX);
    test_server_stop(&running);
}

// The outbox's thread is what is under test.
static void test_the_outbox_keeps_a_run_until_the_server_answers(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("net-outbox");
    const hfb_path root = hfb_path_format("%s/outbox", folder.text);
    hfb_replay replay = lose_a_game(&folder, "1");
    test_server running = test_server_start(&folder, NULL);
    const hfb_server server = address_of(running.url);
    test_server_stop(&running);

    hfb_outbox *outbox = hfb_outbox_open(root.text, &server, NULL);
    hfb_outbox_put(outbox, "a.hfbr", &replay);
    assert_int_equal(next_verdict(outbox).kind, HFB_TRY_LATER);
    hfb_outbox_close(outbox);

    running = test_server_start(&folder, TEST_WORDS("--listen", server.url + strlen("http://")));
    outbox = hfb_outbox_open(root.text, &server, NULL);
    const hfb_verdict accepted = next_verdict(outbox);
    assert_int_equal(accepted.kind, HFB_ACCEPTED);
    hfb_replay fetched;
    hfb_error error = {0};
    assert_ok(hfb_fetch_replay(&server, accepted.id, NULL, &fetched, &error), &error);
    assert_int_equal(fetched.header.hash, replay.header.hash);
    hfb_replay_free(&fetched);
    hfb_replay_free(&replay);

    replay = lose_a_game(&folder, "2");
    replay.header.score += 1000;
    hfb_outbox_put(outbox, "b.hfbr", &replay);
    const hfb_verdict refused = next_verdict(outbox);
    assert_int_equal(refused.kind, HFB_REFUSED);
    assert_string_not_equal(refused.reason, "");

    assert_int_equal(hfb_ask_accepts(&server, &replay.header, NULL).kind, HFB_ACCEPTED);
    replay.header.digest.bytes[31] ^= 1;
    assert_int_equal(hfb_ask_accepts(&server, &replay.header, NULL).kind, HFB_REFUSED);
    hfb_outbox_close(outbox);
    hfb_replay_free(&replay);
    test_server_stop(&running);
}

static void test_submit_keeps_a_token_that_owns_the_name(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("net-submit");
    const hfb_path stranger = test_folder("net-submit-stranger");
    test_server running = test_server_start(&folder, NULL);
    const hfb_path *const senders[] = {&folder, &folder, &stranger};
    for (size_t i = 0; i < 3; i++) {
        const char seed[] = {(char)('1' + i), '\0'};
        hfb_replay replay = lose_a_game(senders[i], seed);
        hfb_replay_free(&replay);
        const test_output sent =
            test_hfb(senders[i], "submit", "run.hfbr", "--server", running.url);
        assert_status(&sent, i < 2 ? 0 : 1);
        assert_contains(i < 2 ? sent.out : sent.err, i < 2 ? "OK " : "run.hfbr: refused: ");
    }
    test_server_stop(&running);
}

typedef struct stand_in {
    int socket;
    uint16_t port;
    char answer[256];
} stand_in;

static stand_in listen_on_loopback(void)
{
    stand_in self = {.socket = socket(AF_INET, SOCK_STREAM, 0)};
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    assert_true(bind(self.socket, (struct sockaddr *)&address, size) == 0 &&
                listen(self.socket, 1) == 0 &&
                getsockname(self.socket, (struct sockaddr *)&address, &size) == 0);
    self.port = ntohs(address.sin_port);
    return self;
}

static void answer_once(void *context, const atomic_bool *cancelled)
{
    (void)cancelled;
    const stand_in *self = context;
    const int client = accept(self->socket, NULL, NULL);
    char request[4096];
    if (read(client, request, sizeof request) > 0 &&
        write(client, self->answer, strlen(self->answer)) > 0) {
        while (read(client, request, sizeof request) > 0) {
        }
    }
    close(client);
}

static void test_a_redirect_is_not_followed(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("net-redirect");
    test_server running = test_server_start(&folder, NULL);
    stand_in proxy = listen_on_loopback();
    hfb_text_format(proxy.answer, sizeof proxy.answer,
                    "HTTP/1.1 307 Moved\r\nLocation: %s/replays\r\nContent-Length: 0\r\n\r\n",
                    running.url);
    hfb_task *task = hfb_task_start(answer_once, &proxy);
    const hfb_path url = hfb_path_format("127.0.0.1:%u", proxy.port);
    const hfb_server server = address_of(url.text);
    const hfb_verdict verdict = hfb_submit_replay(&server, hfb_span_of_text("run"), NULL);
    hfb_task_end(&task);
    close(proxy.socket);
    assert_int_equal(verdict.kind, HFB_TRY_LATER);
    assert_contains(verdict.reason, "HTTP 307");
    test_server_stop(&running);
}

static void test_a_certificate_that_nobody_vouches_for_is_refused(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("net-tls");
    const test_output made = test_run(
        &folder, TEST_WORDS("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj",
                            "/CN=127.0.0.1", "-keyout", "server.pem", "-out", "server.pem"));
    assert_status(&made, 0);
    test_program tls = test_program_start(
        &folder, NULL, TEST_WORDS("openssl", "s_server", "-www", "-accept", "127.0.0.1:0"));
    const double deadline = hfb_clock_now() + TEST_PATIENCE_SECONDS;
    test_output said = {0};
    while (strstr(said.out, "ACCEPT ") == NULL) {
        assert_true(hfb_clock_now() < deadline && test_program_running(&tls));
        hfb_clock_sleep(0.01);
        said = test_program_peek(&tls);
    }
    const hfb_path url =
        hfb_path_format("https://%s", strstr(said.out, "ACCEPT ") + strlen("ACCEPT "));
    const hfb_server server = address_of(url.text);
    const hfb_verdict verdict = hfb_submit_replay(&server, hfb_span_of_text("run"), NULL);
    test_program_stop(&tls, SIGTERM);
    assert_int_equal(verdict.kind, HFB_TRY_LATER);
    assert_contains(verdict.reason, "certificate");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_addresses_are_read_as_people_type_them),
        cmocka_unit_test(test_a_signed_score_arrives_with_its_name_whole),
        cmocka_unit_test(test_the_outbox_keeps_a_run_until_the_server_answers),
        cmocka_unit_test(test_submit_keeps_a_token_that_owns_the_name),
        cmocka_unit_test(test_a_redirect_is_not_followed),
        cmocka_unit_test(test_a_certificate_that_nobody_vouches_for_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
