// Runs other programs, apart from the desktop, its sound and the player's own files.
#ifndef TESTS_SUPPORT_PROGRAM_H
#define TESTS_SUPPORT_PROGRAM_H

#include <stdio.h>
#include <sys/types.h>

#include <jansson.h>

#include "support/test.h"

#define TEST_HFB (HFB_BIN_DIR "/hfb")
#define TEST_TOY (HFB_BIN_DIR "/hfb-toy")

// A command line, such as TEST_WORDS(TEST_HFB, "list").
#define TEST_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum {
    TEST_OUTPUT_SIZE = 8192,
    TEST_PATIENCE_SECONDS = 90, // Only a failing test waits this long.
    TEST_SIGNALLED = 128,       // Plus the signal, the status of a program that one ended.
};

// Longer text is cut.
typedef struct test_output {
    int status;
    char out[TEST_OUTPUT_SIZE];
    char err[TEST_OUTPUT_SIZE];
} test_output;

// A zeroed program was never started.
typedef struct test_program {
    pid_t pid; // 0 once it has ended.
    int status;
    FILE *out;
    FILE *err;
} test_program;

// Starts it in `folder`, with `folder`/home as HFB_HOME. `display` may be NULL. The program does
// not outlive the test.
test_program test_program_start(const hfb_path *folder, const char *display,
                                const char *const *words);
bool test_program_running(test_program *program);
// What it has written so far.
test_output test_program_peek(const test_program *program);
// Waits until it says "listening on port N", as the host of a match does.
uint16_t test_program_port(test_program *program);
// Waits for its end, killing it once patience runs out, and zeroes `program`.
test_output test_program_finish(test_program *program);
// Sends `signal` if it is running, then does the same.
test_output test_program_stop(test_program *program, int signal);

// Runs it to its end, with no display.
test_output test_run(const hfb_path *folder, const char *const *words);
// Runs `hfb` with these arguments.
#define test_hfb(folder, ...) test_run(folder, TEST_WORDS(TEST_HFB, __VA_ARGS__))
// The same, where it starts video. Graphics drivers and D-Bus leak, so leaks are not looked for.
#define TEST_ALLOW_LEAKS "LSAN_OPTIONS=detect_leaks=0"
#define test_hfb_video(folder, ...) \
    test_run(folder, TEST_WORDS("env", TEST_ALLOW_LEAKS, TEST_HFB, __VA_ARGS__))

// Fails, showing what the program wrote, unless it ended with `status`.
#define assert_status(output, status) test_status(output, status, __FILE__, __LINE__)
void test_status(const test_output *output, int status, const char *file, int line);

// The one JSON value that a successful program printed. Release it with json_decref.
json_t *test_json(const test_output *output);

#endif
