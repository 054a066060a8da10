#include "support/program.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hfb/base/clock.h"

enum {
    CANNOT_RUN = 127
};

static const double poll_seconds = 0.002;

static void set_environment(const hfb_path *folder, const char *display)
{
    const hfb_path home = hfb_path_format("%s/home", folder->text);
    setenv("HFB_HOME", home.text, 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    if (display != NULL) {
        setenv("DISPLAY", display, 1);
        putenv((char *)TEST_ALLOW_LEAKS);
    } else {
        unsetenv("DISPLAY");
    }
}

test_program test_program_start(const hfb_path *folder, const char *display,
                                const char *const *words)
{
    test_program program = {.out = tmpfile(), .err = tmpfile()};
    assert_true(program.out != NULL && program.err != NULL);
    program.pid = fork();
    assert_true(program.pid >= 0);
    if (program.pid > 0) {
        return program;
    }
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    set_environment(folder, display);
    if (dup2(fileno(program.out), STDOUT_FILENO) >= 0 &&
        dup2(fileno(program.err), STDERR_FILENO) >= 0 && chdir(folder->text) == 0) {
        execvp(words[0], (char *const *)words);
    }
    perror(words[0]);
    _exit(CANNOT_RUN);
}

bool test_program_running(test_program *program)
{
    int status = 0;
    if (program->pid != 0 && waitpid(program->pid, &status, WNOHANG) == program->pid) {
        program->status =
            WIFEXITED(status) ? WEXITSTATUS(status) : TEST_SIGNALLED + WTERMSIG(status);
        program->pid = 0;
    }
    return program->pid != 0;
}

test_output test_program_peek(const test_program *program)
{
    test_output output = {.status = program->status};
    if (program->out != NULL) {
        assert_true(pread(fileno(program->out), output.out, sizeof output.out - 1, 0) >= 0);
        assert_true(pread(fileno(program->err), output.err, sizeof output.err - 1, 0) >= 0);
    }
    return output;
}

uint16_t test_program_port(test_program *program)
{
    static const char lead[] = "listening on port ";
    for (;;) {
        const test_output output = test_program_peek(program);
        const char *line = strstr(output.err, lead);
        if (line != NULL && strchr(line, '\n') != NULL) {
            return (uint16_t)strtoul(line + strlen(lead), NULL, 10);
        }
        assert_true(test_program_running(program));
        hfb_clock_sleep(0.01);
    }
}

test_output test_program_finish(test_program *program)
{
    const double deadline = hfb_clock_now() + TEST_PATIENCE_SECONDS;
    while (test_program_running(program)) {
        if (hfb_clock_now() > deadline) {
            kill(program->pid, SIGKILL);
        }
        hfb_clock_sleep(poll_seconds);
    }
    const test_output output = test_program_peek(program);
    if (program->out != NULL) {
        fclose(program->out);
        fclose(program->err);
    }
    *program = (test_program){0};
    return output;
}

test_output test_program_stop(test_program *program, int signal)
{
    if (test_program_running(program)) {
        kill(program->pid, signal);
    }
    return test_program_finish(program);
}

test_output test_run(const hfb_path *folder, const char *const *words)
{
    test_program program = test_program_start(folder, NULL, words);
    return test_program_finish(&program);
}

void test_status(const test_output *output, int status, const char *file, int line)
{
    if (output->status != status) {
        fprintf(stderr, "%s%s", output->out, output->err);
        print_error("the exit status is %d, not %d\n", output->status, status);
        _fail(file, line);
    }
}

json_t *test_json(const test_output *output)
{
    assert_status(output, 0);
    json_error_t error;
    json_t *value = json_loads(output->out, 0, &error);
    if (value == NULL) {
        fail_msg("%s, in: %s", error.text, output->out);
    }
    return value;
}
