#include "window/window.h"

#include <glob.h>
#include <string.h>

#include "hfb/base/clock.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"

static const double poll_seconds = 0.03;

#define XDOTOOL(...) TEST_WORDS("xdotool", __VA_ARGS__)

// Copies a program's first line of output, if it has written all of that.
static bool copy_line(char *out, size_t size, const char *prefix, const test_output *output)
{
    const size_t length = strcspn(output->out, "\n");
    hfb_text_format(out, size, "%s%.*s", prefix, (int)length, output->out);
    return output->out[length] == '\n';
}

static void wait_on(window *self, test_program *program, const char *what, window_condition *holds,
                    const void *context)
{
    const double deadline = hfb_clock_now() + TEST_PATIENCE_SECONDS;
    while (!holds(self, context)) {
        const bool running = test_program_running(program);
        if (!running || hfb_clock_now() > deadline) {
            const test_output output = test_program_peek(program);
            fputs(output.err, stderr);
            fail_msg("%s while waiting for: %s", running ? "time ran out" : "the program ended",
                     what);
        }
        hfb_clock_sleep(poll_seconds);
    }
}

static bool server_is_ready(window *self, const void *unused)
{
    (void)unused;
    const test_output output = test_program_peek(&self->server);
    return copy_line(self->display, sizeof self->display, ":", &output);
}

int window_setup(void **state)
{
    window *self = hfb_alloc(1, sizeof *self);
    const hfb_path name = hfb_path_format("window-%s", (const char *)*state);
    *state = self;
    self->folder = test_folder(name.text);
    self->home = hfb_path_format("%s/home", self->folder.text);
    self->server = test_program_start(&self->folder, NULL,
                                      TEST_WORDS("Xvfb", "-displayfd", "1", "-screen", "0",
                                                 "1280x720x24", "-nolisten", "tcp", "-noreset"));
    wait_on(self, &self->server, "Xvfb", server_is_ready, NULL);
    return 0;
}

int window_teardown(void **state)
{
    window *self = *state;
    test_program_stop(&self->program, SIGKILL);
    test_program_stop(&self->server, SIGTERM);
    free(self);
    return 0;
}

static test_output ask(window *self, const char *const *words)
{
    test_program tool = test_program_start(&self->folder, self->display, words);
    return test_program_finish(&tool);
}

static void tell(window *self, const char *const *words)
{
    const test_output output = ask(self, words);
    assert_status(&output, 0);
}

static bool is_open(window *self, const void *unused)
{
    (void)unused;
    const test_output output = ask(self, XDOTOOL("search", "--onlyvisible", "--name", "."));
    return copy_line(self->id, sizeof self->id, "", &output);
}

static bool takes_focus(window *self, const void *unused)
{
    return is_open(self, unused) && ask(self, XDOTOOL("windowfocus", self->id)).status == 0;
}

void window_start(window *self, const char *const *words)
{
    assert_null(self->program.out);
    self->program = test_program_start(&self->folder, self->display, words);
}

void window_launch(window *self, const char *const *words)
{
    window_start(self, words);
    window_wait(self, "a window", takes_focus, NULL);
}

static void move(window *self, const char *how, int x, int y)
{
    char across[HFB_NUMBER_TEXT_SIZE];
    char down[HFB_NUMBER_TEXT_SIZE];
    tell(self, XDOTOOL(how, "--", hfb_text_format(across, sizeof across, "%d", x),
                       hfb_text_format(down, sizeof down, "%d", y)));
}

void window_move(window *self, int x, int y)
{
    move(self, "mousemove", x, y);
}

void window_nudge(window *self, int x, int y)
{
    move(self, "mousemove_relative", x, y);
}

void window_click(window *self, int x, int y)
{
    window_move(self, x, y);
    tell(self, XDOTOOL("click", "1"));
}

void window_hold_button(window *self, bool down)
{
    tell(self, XDOTOOL(down ? "mousedown" : "mouseup", "1"));
}

void window_right_click(window *self, int x, int y)
{
    window_move(self, x, y);
    tell(self, XDOTOOL("click", "3"));
}

void window_key(window *self, const char *key)
{
    tell(self, XDOTOOL("key", "--delay", "60", key));
}

void window_key_down(window *self, const char *key)
{
    tell(self, XDOTOOL("keydown", key));
}

void window_key_up(window *self, const char *key)
{
    tell(self, XDOTOOL("keyup", key));
}

void window_type(window *self, const char *text)
{
    tell(self, XDOTOOL("type", "--delay", "40", "--", text));
}

bool window_has_title(window *self, const char *part)
{
    const test_output output =
        ask(self, XDOTOOL("search", "--onlyvisible", "--name", ".", "getwindowname"));
    return strstr(output.out, part) != NULL;
}

void window_wait(window *self, const char *what, window_condition *holds, const void *context)
{
    wait_on(self, &self->program, what, holds, context);
}

static bool has_title(window *self, const void *part)
{
    return window_has_title(self, part);
}

void window_wait_title(window *self, const char *part)
{
    window_wait(self, part, has_title, part);
}

hfb_path window_find_file(const window *self, const char *pattern)
{
    const hfb_path whole = hfb_path_format("%s/%s", self->home.text, pattern);
    glob_t found = {0};
    const bool any = glob(whole.text, 0, NULL, &found) == 0;
    const hfb_path first = hfb_path_format("%s", any ? found.gl_pathv[0] : "");
    globfree(&found);
    return first;
}

static bool has_file(window *self, const void *pattern)
{
    const hfb_path found = window_find_file(self, pattern);
    return found.text[0] != '\0';
}

hfb_path window_wait_file(window *self, const char *pattern)
{
    window_wait(self, pattern, has_file, pattern);
    return window_find_file(self, pattern);
}

test_output window_finish(window *self, int status)
{
    const test_output output = test_program_finish(&self->program);
    assert_status(&output, status);
    return output;
}

test_output window_signal(window *self, int signal, int status)
{
    const test_output output = test_program_stop(&self->program, signal);
    assert_status(&output, status);
    return output;
}

void window_quit(window *self)
{
    window_signal(self, SIGTERM, 0);
}
