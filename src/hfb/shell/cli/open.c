// The commands that open the window.
#include "hfb/base/clock.h"
#include "hfb/shell/cli/cli_internal.h"
#include "hfb/shell/screens/screens_internal.h"

static bool open_shell(hfb_shell *shell, const hfb_library *library, const hfb_arguments *arguments,
                       hfb_error *error)
{
    return hfb_shell_open(shell, library, (uint32_t)arguments->number[HFB_OPTION_MAX_FPS], error);
}

// Runs the shell if its first screens are `ready`, and closes it either way.
static hfb_status run_shell(hfb_shell *shell, bool ready, hfb_error *error)
{
    const bool done = ready && hfb_shell_run(shell, error);
    hfb_shell_close(shell);
    return done ? HFB_DONE : HFB_FAILED;
}

static hfb_status arcade(const hfb_library *library, const hfb_arguments *arguments,
                         hfb_error *error)
{
    hfb_shell shell;
    if (!open_shell(&shell, library, arguments, error)) {
        return HFB_FAILED;
    }
    hfb_show_front(&shell, NULL);
    return run_shell(&shell, true, error);
}

const hfb_cli_command hfb_arcade_command = {
    .name = "",
    .options = HFB_TAKES(MAX_FPS),
    .run = arcade,
};

static void report_pace(const hfb_shell *shell, hfb_match *match, double seconds, bool as_json)
{
    if (!as_json) {
        hfb_result_print(match->run, false);
        return;
    }
    json_t *report = hfb_result_json(match->run);
    json_object_set_new(report, "seconds", json_real(seconds));
    json_object_set_new(report, "frames", json_integer((json_int_t)shell->frames));
    json_object_set_new(report, "lost_ticks", json_integer((json_int_t)match->lost));
    hfb_json_print(report);
}

// A bot plays in the window, and the result is printed when it closes.
static hfb_status play_bot(hfb_shell *shell, hfb_match *match, const hfb_arguments *arguments,
                           hfb_error *error)
{
    const char *bot = arguments->text[HFB_OPTION_BOT];
    bool done =
        match != NULL && hfb_crew_fill(&match->crew, match->run, match->game->bots, bot, error);
    if (done) {
        match->last_tick = (uint32_t)hfb_argument_or(arguments, HFB_OPTION_TICKS, match->last_tick);
        hfb_show_bot(shell, match);
        const double start = hfb_clock_now();
        done = hfb_shell_run(shell, error);
        report_pace(shell, match, hfb_clock_now() - start,
                    arguments->text[HFB_OPTION_JSON] != NULL);
    }
    hfb_match_destroy(match);
    hfb_shell_close(shell);
    return done ? HFB_DONE : HFB_FAILED;
}

// `name` is empty if none was given.
static void show_front_as(hfb_shell *shell, hfb_request *request, const hfb_name *name)
{
    if (name->text[0] != '\0') {
        shell->profile.settings.name = *name;
    }
    hfb_show_front(shell, request->game);
    request->seating.bot = hfb_usual_bot(shell, request->game);
}

static hfb_status play_network(const hfb_library *library, const hfb_arguments *arguments,
                               hfb_request *request, const hfb_name *name, hfb_error *error)
{
    hfb_meeting meeting = {0};
    if (!hfb_arguments_meeting(arguments, request->game, &meeting, error)) {
        return HFB_BAD_USAGE;
    }
    if (arguments->text[HFB_OPTION_BOT] != NULL) {
        hfb_error_set(error, NULL, 0, "for a bot to play over the network, use sim");
        return HFB_BAD_USAGE;
    }
    hfb_shell shell;
    if (!open_shell(&shell, library, arguments, error)) {
        return HFB_FAILED;
    }
    show_front_as(&shell, request, name);
    hfb_show_lobby(&shell, request, &meeting);
    return run_shell(&shell, true, error);
}

static hfb_status play(const hfb_library *library, const hfb_arguments *arguments, hfb_error *error)
{
    hfb_request request;
    hfb_name name = {0};
    if (!hfb_arguments_request(library, arguments, hfb_fresh_seed(), &request, &name, error)) {
        return HFB_BAD_USAGE;
    }
    const bool by_bot = arguments->text[HFB_OPTION_BOT] != NULL;
    if (!by_bot && (arguments->text[HFB_OPTION_TICKS] || arguments->text[HFB_OPTION_JSON])) {
        hfb_error_set(error, NULL, 0, "--ticks and --json go with --bot");
        return HFB_BAD_USAGE;
    }
    if (hfb_arguments_networked(arguments)) {
        return play_network(library, arguments, &request, &name, error);
    }
    hfb_run *run = hfb_library_start(library, &request, true, error);
    hfb_shell shell;
    if (run == NULL || !open_shell(&shell, library, arguments, error)) {
        hfb_run_destroy(run);
        return HFB_FAILED;
    }
    if (by_bot) {
        hfb_match *match = hfb_shell_match(&shell, request.game, run, HFB_WATCHING, false, error);
        return play_bot(&shell, match, arguments, error);
    }
    show_front_as(&shell, &request, &name);
    return run_shell(&shell, hfb_start_run(&shell, &request, run, error), error);
}

const hfb_cli_command hfb_play_command = {
    .name = "play",
    .operands = "GAME",
    .about = "Goes straight into a game",
    .min_operands = 1,
    .max_operands = 1,
    .options = HFB_TAKES_SETUP | HFB_TAKES_NETWORK | HFB_TAKES(BOT) | HFB_TAKES(TICKS) |
               HFB_TAKES(MAX_FPS) | HFB_TAKES(JSON),
    .run = play,
};

static hfb_status watch(const hfb_library *library, const hfb_arguments *arguments,
                        hfb_error *error)
{
    const hfb_game *game = NULL;
    hfb_run *run = hfb_library_load(library, arguments->operands[0], true, &game, error);
    hfb_shell shell;
    if (run == NULL || !open_shell(&shell, library, arguments, error)) {
        hfb_run_destroy(run);
        return HFB_FAILED;
    }
    return run_shell(&shell, hfb_show_replay(&shell, game, run, error), error);
}

const hfb_cli_command hfb_watch_command = {
    .name = "watch",
    .operands = "FILE",
    .about = "Plays a replay, with pause, speed and seek",
    .min_operands = 1,
    .max_operands = 1,
    .options = HFB_TAKES(MAX_FPS),
    .run = watch,
};

static hfb_status edit(const hfb_library *library, const hfb_arguments *arguments, hfb_error *error)
{
    const hfb_game *game = hfb_library_game(library, arguments->operands[0], error);
    if (game == NULL) {
        return HFB_BAD_USAGE;
    }
    if (game->editor == NULL) {
        hfb_error_set(error, NULL, 0, "%s has no editor", game->title);
        return HFB_BAD_USAGE;
    }
    hfb_shell shell;
    if (!open_shell(&shell, library, arguments, error)) {
        return HFB_FAILED;
    }
    const char *file = arguments->operand_count > 1 ? arguments->operands[1] : NULL;
    return run_shell(&shell, hfb_show_editor(&shell, game, file, false, error), error);
}

const hfb_cli_command hfb_edit_command = {
    .name = "edit",
    .operands = "GAME [FILE]",
    .about = "Opens a game's editor on a map, or on a new one",
    .min_operands = 1,
    .max_operands = 2,
    .options = HFB_TAKES(MAX_FPS),
    .run = edit,
};
