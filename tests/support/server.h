// A real hfb-scores on a free loopback port.
#ifndef TESTS_SUPPORT_SERVER_H
#define TESTS_SUPPORT_SERVER_H

#include "support/program.h"

#define TEST_SCORES (HFB_BIN_DIR "/hfb-scores")
#define TEST_SECRET "a secret for tests"

typedef struct test_server {
    test_program program;
    char url[64]; // Such as "http://127.0.0.1:40123".
    uint16_t port;
} test_server;

// Starts it in `folder` and waits until it listens. Unless `options` say otherwise, its database is
// hfb-scores.db there, its secret is TEST_SECRET and it has no rate limit. `options` may be NULL,
// or TEST_WORDS("--content", "mine").
test_server test_server_start(const hfb_path *folder, const char *const *options);

// Stops it as an operator would, and fails unless it ends cleanly.
test_output test_server_stop(test_server *server);

#endif
