#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hfb/base/file.h"
#include "hfb/base/number.h"
#include "hfb/base/text.h"
#include "hfb/platform/window.h"
#include "hfb/shell/cli/cli_internal.h"
#include "hfb/shell/match_internal.h"

enum {
    MIN_SIDE = 16,
    MAX_SIDE = 8192,
    BOT_TICK = 60 * HFB_TICK_RATE,
    // The view watches this many ticks before the picture, so that effects are in the air.
    LEAD_IN = 2 * HFB_TICK_RATE,
};

typedef struct shot {
    const hfb_library *library;
    const hfb_arguments *arguments;
    const hfb_game *game;
    hfb_run *run;
    bool playback;
    hfb_size size;
    hfb_path out;
} shot;

static bool read_size(const char *text, hfb_size *size, hfb_error *error)
{
    char copy[32];
    hfb_text_copy(copy, sizeof copy, text != NULL ? text : "1280x720");
    char *cross = strpbrk(copy, "xX");
    uint64_t width = 0;
    uint64_t height = 0;
    if (cross != NULL) {
        *cross = '\0';
    }
    if (cross == NULL || !hfb_parse_u64(copy, &width) || !hfb_parse_u64(cross + 1, &height) ||
        HFB_MIN(width, height) < MIN_SIDE || HFB_MAX(width, height) > MAX_SIDE) {
        return hfb_fail(error, NULL, 0, "--size takes two numbers from %d to %d, such as 1920x1080",
                        MIN_SIDE, MAX_SIDE);
    }
    *size = (hfb_size){(int)width, (int)height};
    return true;
}

static bool read_output(shot *job, hfb_error *error)
{
    const char *named = job->arguments->text[HFB_OPTION_OUT];
    const hfb_path stem = hfb_path_stem(job->arguments->operands[0]);
    job->out = named != NULL ? hfb_path_format("%s", named) : hfb_path_format("%s.png", stem.text);
    if (named != NULL) {
        return hfb_cli_may_write(named, ".png", error);
    }
    return !hfb_file_inspect(job->out.text).exists ||
           hfb_fail(error, NULL, 0, "%s exists, so name the picture with --out", job->out.text);
}

static hfb_status open_run(shot *job, hfb_error *error)
{
    const char *operand = job->arguments->operands[0];
    job->playback = hfb_library_game(job->library, operand, error) == NULL &&
                    (strpbrk(operand, "./") != NULL || hfb_file_inspect(operand).exists);
    if (!job->playback) {
        return hfb_arguments_start(job->library, job->arguments, &job->game, &job->run, error);
    }
    job->run = hfb_library_load(job->library, operand, false, &job->game, error);
    return job->run != NULL ? HFB_DONE : HFB_FAILED;
}

static bool play_to_tick(const shot *job, hfb_match *match, hfb_draw_list *list, hfb_error *error)
{
    if (!job->playback && job->game->bots != NULL &&
        !hfb_crew_fill(&match->crew, match->run, job->game->bots,
                       job->arguments->text[HFB_OPTION_BOT], error)) {
        return false;
    }
    const uint32_t length = job->playback ? hfb_run_length(match->run) : HFB_REPLAY_MAX_TICKS;
    const uint32_t usual = job->playback ? length / 3 * 2 : BOT_TICK;
    const uint32_t tick = (uint32_t)hfb_argument_or(job->arguments, HFB_OPTION_TICK, usual);
    match->last_tick = tick;
    hfb_match_skip(match, HFB_MAX(HFB_MIN(tick, length), LEAD_IN) - LEAD_IN, INFINITY);
    while (!hfb_match_over(match)) {
        hfb_match_step(match);
        hfb_draw_begin(list, job->size.width, job->size.height);
        hfb_match_draw_after(match, list, hfb_draw_canvas(list), 1.0f / HFB_TICK_RATE);
    }
    if (match->failed) {
        *error = match->error;
    }
    return !match->failed;
}

static bool take_picture(const shot *job, hfb_match *match, hfb_window *window,
                         hfb_draw_list *widgets, hfb_error *error)
{
    hfb_ui *ui = hfb_ui_create(NULL);
    hfb_draw_begin(widgets, job->size.width, job->size.height);
    hfb_ui_begin(ui, widgets, NULL, 0);
    hfb_match_interact(match, ui, hfb_draw_canvas(widgets), false);
    hfb_ui_end(ui);
    hfb_ui_destroy(ui);

    hfb_draw_list *list = hfb_window_begin(window);
    hfb_match_draw_after(match, list, hfb_draw_canvas(list), 0);
    hfb_draw_append(list, widgets);
    const hfb_picture picture = hfb_window_capture(window);
    const bool saved =
        hfb_window_check(window, error) && hfb_png_save(&picture, job->out.text, error);
    free(picture.rgba);
    if (saved) {
        printf("%s: %s at tick %u\n", job->out.text, job->game->title, hfb_run_tick(match->run));
    }
    return saved;
}

// Takes over the run.
static bool shoot(const shot *job, hfb_window *window, hfb_error *error)
{
    const hfb_view *view = job->game->view;
    const hfb_view_settings settings = {.flashes = true};
    const hfb_bindings bindings = hfb_bindings_default(view->actions, view->action_count);
    const hfb_match_desc desc = {
        .library = job->library,
        .game = job->game,
        .run = job->run,
        .role = HFB_WATCHING,
        .playback = job->playback,
        .resources = hfb_window_resources(window),
        .settings = &settings,
        .bindings = &bindings,
    };
    hfb_match *match = hfb_match_create(&desc, error);
    hfb_draw_list *scratch = hfb_draw_list_create(desc.resources);
    const bool done = match != NULL && play_to_tick(job, match, scratch, error) &&
                      take_picture(job, match, window, scratch, error);
    hfb_draw_list_destroy(scratch);
    hfb_match_destroy(match);
    return done;
}

static hfb_status run_shot(const hfb_library *library, const hfb_arguments *arguments,
                           hfb_error *error)
{
    shot job = {.library = library, .arguments = arguments};
    if (!read_size(arguments->text[HFB_OPTION_SIZE], &job.size, error) ||
        !read_output(&job, error)) {
        return HFB_BAD_USAGE;
    }
    const hfb_status status = open_run(&job, error);
    if (status != HFB_DONE) {
        return status;
    }
    const hfb_window_desc desc = {
        .title = library->app->title,
        .width = job.size.width,
        .height = job.size.height,
        .offscreen = true,
    };
    hfb_window *window = hfb_window_open(&desc, error);
    if (window == NULL) {
        hfb_run_destroy(job.run);
        return HFB_FAILED;
    }
    const bool done = shoot(&job, window, error);
    hfb_window_close(window);
    return done ? HFB_DONE : HFB_FAILED;
}

const hfb_cli_command hfb_shot_command = {
    .name = "shot",
    .operands = "GAME|FILE",
    .about = "Saves a picture of a bot's game or a replay, with no display",
    .min_operands = 1,
    .max_operands = 1,
    .options =
        HFB_TAKES_SETUP | HFB_TAKES(BOT) | HFB_TAKES(TICK) | HFB_TAKES(OUT) | HFB_TAKES(SIZE),
    .run = run_shot,
};
