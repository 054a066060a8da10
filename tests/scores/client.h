// Requests to a test's own server, through libcurl.
#ifndef TESTS_SCORES_CLIENT_H
#define TESTS_SCORES_CLIENT_H

#include "hfb/base/bytes.h"
#include "support/server.h"

enum {
    ANSWER_SIZE = 64 << 10
};

// Longer text is cut.
typedef struct answer {
    long status; // 0 if none came.
    char headers[1024];
    char body[ANSWER_SIZE];
    size_t size;
} answer;

typedef struct query {
    char text[1024];
} query;

// A GET, or with a body a POST. `headers` may be NULL. It asserts nothing, so it suits any thread.
answer send_request(const test_server *server, const char *path, const char *const *headers,
                    hfb_span body);
answer get(const test_server *server, const char *format, ...) HFB_PRINTF(2, 3);
// The answer must be a success. Release it with json_decref.
json_t *get_json(const test_server *server, const char *path);

// "/submit?..." with its hash.
query signed_path(const char *secret, const char *board, const char *name, const char *score,
                  const char *nonce);
// To the board "default", with TEST_SECRET.
answer submit(const test_server *server, const char *name, const char *score);
answer upload(const test_server *server, const char *token, hfb_span replay);

// `expected` is the whole line, without its end.
void assert_line(answer got, const char *expected);
void assert_refused(answer got, long status, const char *code);

// Each row of the page as "rank name score", joined by ", ".
query page_summary(const test_server *server, const char *parameters);
#define assert_page(server, parameters, expected)                \
    do {                                                         \
        const query summary_ = page_summary(server, parameters); \
        assert_string_equal(summary_.text, expected);            \
    } while (0)
// The same, allowing time to follow another process's writes.
void await_page(const test_server *server, const char *parameters, const char *expected);

// Runs hfb-scores with these arguments.
#define scores_command(folder, ...) test_run(folder, TEST_WORDS(TEST_SCORES, __VA_ARGS__))
// Fails unless it ended with `status`, and printed `part` on either stream.
void assert_command(test_output output, int status, const char *part);

bool long_tests_wanted(void);

#endif
