#include "support/server.h"

#include <signal.h>
#include <string.h>

#include "hfb/base/clock.h"
#include "hfb/base/number.h"
#include "hfb/base/text.h"

#define GREETING "listening on "

enum {
    MAX_WORDS = 32
};

static const double poll_seconds = 0.002;

static test_output wait_for_line(test_program *program)
{
    const double deadline = hfb_clock_now() + TEST_PATIENCE_SECONDS;
    test_output output = test_program_peek(program);
    while (strchr(output.out, '\n') == NULL) {
        if (!test_program_running(program) || hfb_clock_now() > deadline) {
            output = test_program_stop(program, SIGKILL);
            fail_msg("hfb-scores did not start: %s", output.err);
        }
        hfb_clock_sleep(poll_seconds);
        output = test_program_peek(program);
    }
    return output;
}

test_server test_server_start(const hfb_path *folder, const char *const *options)
{
    test_write(folder, "test.secret", TEST_SECRET "\n");
    const char *words[MAX_WORDS] = {TEST_SCORES,
                                    "serve",
                                    "--listen=127.0.0.1:0",
                                    "--db=hfb-scores.db",
                                    "--secret-file=test.secret",
                                    "--rate-limit=0"};
    size_t count = 0;
    while (words[count] != NULL) {
        count++;
    }
    for (; options != NULL && *options != NULL; options++) {
        assert_true(count + 1 < MAX_WORDS);
        words[count++] = *options;
    }
    test_server server = {.program = test_program_start(folder, NULL, words)};
    test_output output = wait_for_line(&server.program);
    output.out[strcspn(output.out, "\n")] = '\0';
    assert_memory_equal(output.out, GREETING, strlen(GREETING));
    hfb_text_copy(server.url, sizeof server.url, output.out + strlen(GREETING));
    uint64_t port = 0;
    assert_true(hfb_parse_u64(strrchr(server.url, ':') + 1, &port));
    server.port = (uint16_t)port;
    return server;
}

test_output test_server_stop(test_server *server)
{
    const test_output output = test_program_stop(&server->program, SIGTERM);
    assert_status(&output, 0);
    return output;
}
