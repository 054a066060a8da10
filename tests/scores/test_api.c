// Signed scores, pages and limits, over HTTP and across the server's threads.
#include <arpa/inet.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/formats/xml.h"
#include "scores/client.h"
#include "scores/http/address.h"

#define ANY_HASH "&hash=00000000000000000000000000000000"

static test_server start_in(const char *name, const char *const *options)
{
    const hfb_path folder = test_folder(name);
    return test_server_start(&folder, options);
}

static answer send_signed(const test_server *server, const char *const *headers, const char *secret,
                          const char *board, const char *nonce)
{
    const query path = signed_path(secret, board, "Ada", "5", nonce);
    return send_request(server, path.text, headers, (hfb_span){0});
}

static void test_scores_rank_and_every_filter_applies(void **state)
{
    (void)state;
    test_server server = start_in("pages", NULL);
    assert_page(&server, "", "");
    assert_line(submit(&server, "Ada", "100"), "OK 1 default 1");
    assert_line(submit(&server, "Bob", "100"), "OK 2 default 2");
    assert_line(submit(&server, "Ada", "18446744073709551615"), "OK 1 default 3");
    assert_line(submit(&server, "Cy", "0"), "OK 4 default 4");
    assert_page(&server, "", "1 Ada 18446744073709551615, 2 Ada 100, 3 Bob 100, 4 Cy 0");
    assert_page(&server, "order=lowest&limit=2&offset=1", "3 Bob 100, 2 Ada 100");
    assert_page(&server, "name=OB&period=all", "3 Bob 100");
    assert_page(&server, "best=1&offset=1&name=&board", "2 Bob 100, 3 Cy 0");
    assert_page(&server, "around=2&limit=3", "2 Ada 100, 3 Bob 100, 4 Cy 0");
    assert_page(&server, "board=unplayed", "");

    assert_line(send_signed(&server, NULL, TEST_SECRET, "other", ""), "OK 1 other 5");
    assert_page(&server, "", "1 Ada 5");
    assert_page(&server, "around=4&limit=1", "4 Cy 0");
    assert_refused(get(&server, "/scores.xml?board=other&around=4"), 404, "unknown_score");

    answer got = get(&server, "/player.json?name=Ada");
    assert_contains(got.body, "{\"board\":\"default\",\"id\":3,\"rank\":1,\"total\":3,");
    assert_contains(got.body, "\"verified\":false,\"runs\":2},{\"board\":\"other\",\"id\":5,");
    got = get(&server, "/boards.xml");
    assert_contains(got.body,
                    "<board id=\"default\" game=\"\" map=\"\" mode=\"\" date=\"\" assisted="
                    "\"false\" verified=\"false\" current=\"true\" count=\"4\"/>");
    got = get(&server, "/histogram.json?board=default");
    assert_contains(got.body, "[{\"from\":\"0\",\"to\":\"999999999999999999\",\"count\":3},");
    assert_contains(got.body, "\"to\":\"18446744073709551615\",\"count\":1}]}");
    got = get(&server, "/metrics");
    assert_contains(got.body, "\nhfb_scores 5\n");
    assert_contains(got.body, "\nhfb_answers_total{status=\"4xx\"} 1\n");
    test_server_stop(&server);
}

static void test_a_repeat_gets_the_first_answer_and_a_nonce_tells_apart(void **state)
{
    (void)state;
    test_server server = start_in("repeats", NULL);
    assert_line(submit(&server, "Bob1", "23"), "OK 1 default 1");
    assert_line(submit(&server, "Bob", "123"), "OK 1 default 2");
    assert_line(submit(&server, "Bob1", "23"), "OK 1 default 1");
    const query path = signed_path(TEST_SECRET, "default", "Bob1", "23", "second game");
    const hfb_span form = hfb_span_of_text(strchr(path.text, '?') + 1);
    assert_line(send_request(&server, "/submit", NULL, form), "OK 3 default 3");
    assert_line(get(&server, "%s", path.text), "OK 3 default 3");
    test_server_stop(&server);
}

static void test_names_stay_text_in_xml_and_json(void **state)
{
    (void)state;
    const char *name = "<a b=\"\\\">&'; --+%: 雪🙂";
    test_server server = start_in("names", NULL);
    assert_line(submit(&server, name, "2"), "OK 1 default 1");
    assert_line(submit(&server, " Zoe\u0308 ", "1"), "OK 2 default 2");
    assert_page(&server, "", "1 <a b=\"\\\">&'; --+%: 雪🙂 2, 2 Zo\u00eb 1");
    const answer got = get(&server, "/scores.xml");
    hfb_error error;
    hfb_xml *xml = hfb_xml_parse((hfb_span){got.body, got.size}, "scores.xml", &error);
    assert_ok(xml != NULL, &error);
    hfb_node *first = hfb_xml_first(hfb_xml_root(xml, "scores"), "score");
    assert_string_equal(hfb_xml_text_or(first, "name", ""), name);
    hfb_xml_free(xml);
    test_server_stop(&server);
}

static void test_each_bad_parameter_has_its_own_code(void **state)
{
    (void)state;
    static const struct {
        const char *path;
        long status;
        const char *code;
    } cases[] = {
        {"/scores.xml?limit=0", 400, "bad_limit"},
        {"/scores.json?limit=101", 400, "bad_limit"},
        {"/scores.xml?limit=5&limit=6", 400, "bad_limit"},
        {"/scores.xml?limit=5%00", 400, "bad_limit"},
        {"/scores.xml?offset=-1", 400, "bad_offset"},
        {"/scores.xml?order=up", 400, "bad_order"},
        {"/scores.xml?period=year", 400, "bad_period"},
        {"/scores.xml?best=2", 400, "bad_best"},
        {"/scores.xml?around=x", 400, "bad_around"},
        {"/scores.xml?around=1&name=a", 400, "bad_around"},
        {"/scores.xml?name=%ff", 400, "bad_name"},
        {"/scores.xml?board=No+Board", 400, "bad_board"},
        {"/scores.xml?board=td/%ef%bf%bf/classic@00", 400, "bad_board"},
        {"/histogram.json?board=td/x@00", 400, "bad_board"},
        {"/player.xml?name", 400, "bad_name"},
        {"/standings.json", 400, "bad_game"},
        {"/submit?score=1" ANY_HASH, 400, "bad_name"},
        {"/submit?name=a%0Ab&score=1" ANY_HASH, 400, "bad_name"},
        {"/submit?name=a%00b&score=1" ANY_HASH, 400, "bad_name"},
        {"/submit?name=abcdefghijklmnopqrstuvwxy&score=1" ANY_HASH, 400, "bad_name"},
        {"/submit?name=a" ANY_HASH, 400, "bad_score"},
        {"/submit?name=a&score=18446744073709551616" ANY_HASH, 400, "bad_score"},
        {"/submit?name=a&score=1&nonce=%0A" ANY_HASH, 400, "bad_nonce"},
        {"/submit?name=a&score=1&board=td/a/b@00" ANY_HASH, 400, "bad_board"},
        {"/submit?name=a&score=1&hash=12", 400, "bad_hash"},
        {"/submit?name=a&score=1" ANY_HASH, 403, "bad_signature"},
        {"/accepts?game=td&map=%01", 400, "bad_map"},
        {"/accepts?game=td&mode=%01", 400, "bad_mode"},
        {"/accepts?game=td&digest=00", 400, "bad_digest"},
        {"/replays/x", 400, "bad_id"},
        {"/replays/4294967297", 404, "unknown_replay"},
        {"/replays", 405, "bad_method"},
        {"/healthz%00x", 404, "not_found"},
        {"/%2e%2e/test.secret", 404, "not_found"},
    };
    test_server server = start_in("parameters", NULL);
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        assert_refused(get(&server, "%s", cases[i].path), cases[i].status, cases[i].code);
    }
    assert_page(&server, "", "");
    test_server_stop(&server);
}

static void test_the_first_start_writes_a_private_random_secret(void **state)
{
    (void)state;
    hfb_buffer keys[2] = {0};
    for (size_t i = 0; i < HFB_COUNT(keys); i++) {
        const hfb_path folder = test_folder(i == 0 ? "secret-a" : "secret-b");
        test_server server = test_server_start(&folder, TEST_WORDS("--secret-file", "new"));
        const hfb_path path = hfb_path_format("%s/new", folder.text);
        struct stat file;
        assert_true(stat(path.text, &file) == 0 && (file.st_mode & 0777) == 0600);
        hfb_error error;
        assert_ok(hfb_file_read(path.text, 100, &keys[i], &error), &error);
        assert_int_equal(keys[i].size, 65);
        keys[i].data[64] = '\0';
        assert_line(send_signed(&server, NULL, (char *)keys[i].data, "a", ""), "OK 1 a 1");
        test_server_stop(&server);
    }
    assert_string_not_equal((char *)keys[0].data, (char *)keys[1].data);
    hfb_buffer_free(&keys[0]);
    hfb_buffer_free(&keys[1]);
}

static void test_a_board_may_have_its_own_secret_and_a_server_a_join_code(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("closed");
    test_write(&folder, "keys", "\ufeffgeneral\r\n\r\npong = its=own\r\n");
    test_write(&folder, "code", "open sesame\r\n");
    test_server server =
        test_server_start(&folder, TEST_WORDS("--secret-file=keys", "--join-code-file=code"));
    const char *const *member = TEST_WORDS("X-Join-Code: open sesame");
    assert_refused(send_signed(&server, NULL, "general", "a", ""), 403, "bad_join_code");
    assert_refused(send_signed(&server, TEST_WORDS("X-Join-Code: open"), "general", "a", ""), 403,
                   "bad_join_code");
    assert_refused(get(&server, "/accepts"), 403, "bad_join_code");
    assert_refused(upload(&server, "", hfb_span_of_text("x")), 403, "bad_join_code");
    assert_line(send_signed(&server, member, "general", "a", ""), "OK 1 a 1");
    assert_refused(send_signed(&server, member, "general", "pong", ""), 403, "bad_signature");
    assert_line(send_signed(&server, member, "its=own", "pong", ""), "OK 1 pong 2");
    test_server_stop(&server);

    test_write(&folder, "keys", "general\npong\n");
    assert_command(scores_command(&folder, "serve", "--listen=127.0.0.1:0", "--secret-file=keys"),
                   1, "keys:2: write board=secret");
}

static void test_only_a_trusted_proxy_may_say_whose_rate_it_is(void **state)
{
    (void)state;
    const char *const *first = TEST_WORDS("X-Forwarded-For: 192.0.2.9, 192.0.2.1");
    const char *const *second = TEST_WORDS("X-Forwarded-For: 192.0.2.9, 192.0.2.2");
    test_server server = start_in("direct", TEST_WORDS("--rate-limit=1"));
    assert_line(send_signed(&server, first, TEST_SECRET, "a", "1"), "OK 1 a 1");
    assert_refused(send_signed(&server, second, TEST_SECRET, "a", "2"), 429, "rate_limited");
    assert_page(&server, "", "1 Ada 5");
    test_server_stop(&server);

    server = start_in("proxied", TEST_WORDS("--rate-limit=1", "--trust-proxy=127.0.0.1"));
    assert_line(send_signed(&server, first, TEST_SECRET, "a", "1"), "OK 1 a 1");
    assert_line(send_signed(&server, second, TEST_SECRET, "a", "2"), "OK 2 a 2");
    assert_refused(send_signed(&server, first, TEST_SECRET, "a", "3"), 429, "rate_limited");
    test_server_stop(&server);
}

static void test_an_allowance_comes_at_once_and_returns_evenly(void **state)
{
    (void)state;
    address one;
    address neighbour;
    assert_true(address_parse("2001:db8::1", &one) && address_parse("2001:db8::2", &neighbour));
    limiter *rates = limiter_create(7);
    for (int i = 0; i < 7; i++) {
        assert_int_equal(limiter_spend(rates, &one, 12345.678), 0);
    }
    assert_int_equal(limiter_spend(rates, &neighbour, 12345.678), 9);
    assert_int_equal(limiter_spend(rates, &one, 12345.678 + 9), 0);
    assert_int_equal(limiter_spend(rates, &one, 12345.678 + 9), 9);
    limiter_destroy(rates);
}

static void test_a_body_past_its_limit_is_refused(void **state)
{
    (void)state;
    test_server server = start_in("large", NULL);
    const hfb_span body = {hfb_alloc(8 << 20, 1), 8 << 20};
    const char *token = "Authorization: Bearer 0123456789abcdef0123456789abcdef";
    assert_refused(send_request(&server, "/replays", TEST_WORDS(token), body), 413, "too_large");
    assert_refused(
        send_request(&server, "/replays", TEST_WORDS(token, "Transfer-Encoding: chunked"), body),
        413, "too_large");
    assert_refused(send_request(&server, "/submit", NULL, (hfb_span){body.data, 9000}), 413,
                   "too_large");
    const answer got = get(&server, "/metrics");
    assert_contains(got.body, "\nhfb_body_bytes 0\n");
    free((void *)body.data);
    test_server_stop(&server);
}

static int connect_to(const test_server *server)
{
    const struct sockaddr_in to = {AF_INET, htons(server->port),
                                   .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int link = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_int_equal(connect(link, (const struct sockaddr *)&to, sizeof to), 0);
    return link;
}

static bool closes_within(int link, int milliseconds)
{
    return poll(&(struct pollfd){link, POLLRDHUP, 0}, 1, milliseconds) == 1;
}

static void test_a_sender_who_trickles_is_dropped(void **state)
{
    (void)state;
    test_server server = start_in("slow", TEST_WORDS("--timeout=1"));
    const int link = connect_to(&server);
    const char *start = "GET /healthz HTTP/1.1\r\nX-Slow: ";
    assert_int_equal(send(link, start, strlen(start), MSG_NOSIGNAL), strlen(start));
    for (int tenths = 0; !closes_within(link, 100); tenths++) {
        assert_true(tenths < 200);
        send(link, "a", 1, MSG_NOSIGNAL);
    }
    close(link);
    assert_line(get(&server, "/healthz"), "OK");
    test_server_stop(&server);
}

static void test_one_address_has_256_connections(void **state)
{
    (void)state;
    test_server server = start_in("crowd", TEST_WORDS("--timeout=600"));
    struct pollfd links[257];
    for (size_t i = 0; i < HFB_COUNT(links); i++) {
        links[i] = (struct pollfd){connect_to(&server), POLLRDHUP, 0};
    }
    assert_int_equal(poll(links, HFB_COUNT(links), 1000 * TEST_PATIENCE_SECONDS), 1);
    for (size_t i = 0; i < HFB_COUNT(links); i++) {
        close(links[i].fd);
    }
    test_server_stop(&server);
}

static void test_page_files_come_with_a_strict_policy(void **state)
{
    (void)state;
    test_server server = start_in("files", NULL);
    const answer got = get(&server, "/Play-Bold.ttf");
    assert_memory_equal(got.body, "\0\1\0\0", 4);
    assert_contains(got.headers, "Content-Type: font/ttf");
    assert_contains(got.headers, "Content-Security-Policy: default-src 'self';");
    assert_contains(got.headers, "X-Content-Type-Options: nosniff");
    test_server_stop(&server);
}

static void test_bad_usage_and_a_taken_port_are_explained(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("usage");
    assert_command(scores_command(&folder, "serve", "--help"), 0, "--rate-limit N");
    assert_command(scores_command(&folder, "dance"), 2, "there is no command 'dance'");
    assert_command(scores_command(&folder, "export", "--listen=x"), 2, "--listen");
    assert_command(scores_command(&folder, "serve", "--rate-limit=many"), 2, "a whole number");
    assert_command(scores_command(&folder, "hide"), 2, "either --id or --name");
    assert_command(scores_command(&folder, "import"), 2, "import needs FILE.csv");
    assert_command(scores_command(&folder, "export", "--db=typo.db"), 1, "no such database");
    assert_command(scores_command(&folder, "export", "--db=redis://localhost/0"), 1, "mariadb://");
    test_server server = test_server_start(&folder, NULL);
    assert_command(scores_command(&folder, "serve", "--listen", server.url + strlen("http://")), 1,
                   "Address already in use");
    test_server_stop(&server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_scores_rank_and_every_filter_applies),
        cmocka_unit_test(test_a_repeat_gets_the_first_answer_and_a_nonce_tells_apart),
        cmocka_unit_test(test_names_stay_text_in_xml_and_json),
        cmocka_unit_test(test_each_bad_parameter_has_its_own_code),
        cmocka_unit_test(test_the_first_start_writes_a_private_random_secret),
        cmocka_unit_test(test_a_board_may_have_its_own_secret_and_a_server_a_join_code),
        cmocka_unit_test(test_only_a_trusted_proxy_may_say_whose_rate_it_is),
        cmocka_unit_test(test_an_allowance_comes_at_once_and_returns_evenly),
        cmocka_unit_test(test_a_body_past_its_limit_is_refused),
        cmocka_unit_test(test_a_sender_who_trickles_is_dropped),
        cmocka_unit_test(test_one_address_has_256_connections),
        cmocka_unit_test(test_page_files_come_with_a_strict_policy),
        cmocka_unit_test(test_bad_usage_and_a_taken_port_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
