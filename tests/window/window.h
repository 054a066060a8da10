// A real window on an X server of the test's own, driven with real clicks and keys. The screen is
// 1280x720, so a point on it is also a point on the canvas.
//
//     static void test_escape_pauses(void **state)
//     {
//         window *game = *state;
//         window_launch(game, TEST_WORDS(TEST_HFB, "play", "td"));
//         window_wait_title(game, "Playing");
//         window_key(game, "Escape");
//         window_wait_title(game, "Paused");
//         window_quit(game);
//     }
//     ... window_test(test_escape_pauses),
#ifndef TESTS_WINDOW_WINDOW_H
#define TESTS_WINDOW_WINDOW_H

#include <signal.h>

#include "support/program.h"

typedef struct window {
    hfb_path folder; // The program's working folder. It starts empty.
    hfb_path home;   // Its HFB_HOME, which lasts from one launch to the next.
    test_program server;
    test_program program;
    char display[16];
    char id[16];
} window;

// A cmocka test whose state is a `window`. What it starts is ended, even if it fails. `test` also
// names the scratch folder.
#define window_test(test) \
    cmocka_unit_test_prestate_setup_teardown(test, window_setup, window_teardown, #test)
int window_setup(void **state);
int window_teardown(void **state);

// Starts a program, and waits until its window is open and has the focus.
void window_launch(window *self, const char *const *words);
// Only starts it, for a program that needs no input and may soon end.
void window_start(window *self, const char *const *words);

void window_move(window *self, int x, int y);
// Moves the mouse by this much, which a program that has captured the pointer can see.
void window_nudge(window *self, int x, int y);
void window_click(window *self, int x, int y);
// Presses or lets go of the left button, where the pointer is.
void window_hold_button(window *self, bool down);
void window_right_click(window *self, int x, int y);
// Keys have X's names: "Return", "Escape", "space", "Down", "u", "ctrl+v".
void window_key(window *self, const char *key);
void window_key_down(window *self, const char *key);
void window_key_up(window *self, const char *key);
void window_type(window *self, const char *text);

bool window_has_title(window *self, const char *part);

// These fail if the program ends first, or patience runs out. `what` is for that message.
typedef bool window_condition(window *self, const void *context);
void window_wait(window *self, const char *what, window_condition *holds, const void *context);
void window_wait_title(window *self, const char *part);
// Waits for a file that matches `pattern` within the home, such as "td/saves/*.hfbr".
hfb_path window_wait_file(window *self, const char *pattern);
// The first such file now; empty if there is none.
hfb_path window_find_file(const window *self, const char *pattern);

// Waits for the program to end, and fails unless it does so with `status`. An OpenGL error gives 1.
test_output window_finish(window *self, int status);
// The same, after a signal. SIGKILL gives TEST_SIGNALLED + SIGKILL.
test_output window_signal(window *self, int signal, int status);
// Asks the program to end, as closing its window does, and expects success.
void window_quit(window *self);

#endif
