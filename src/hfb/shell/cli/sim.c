#include "hfb/play/crew.h"
#include "hfb/shell/cli/cli_internal.h"

static bool play_out(const hfb_game *game, hfb_run *run, const hfb_arguments *arguments,
                     hfb_error *error)
{
    const uint64_t limit = hfb_argument_or(arguments, HFB_OPTION_TICKS, HFB_REPLAY_MAX_TICKS);
    const char *bot = arguments->text[HFB_OPTION_BOT];
    hfb_crew crew = {0};
    const bool seated = game->bots == NULL || hfb_crew_fill(&crew, run, game->bots, bot, error);
    hfb_progress_line progress = {0};
    while (seated && hfb_run_outcome(run) == HFB_RUNNING && hfb_run_tick(run) < limit) {
        hfb_crew_step(&crew, run, NULL);
        if (hfb_run_tick(run) % HFB_TICK_RATE == 0) {
            hfb_progress_update(&progress, hfb_run_tick(run),
                                (uint32_t)arguments->number[HFB_OPTION_TICKS]);
        }
    }
    hfb_progress_clear(&progress);
    hfb_crew_free(&crew);
    return seated;
}

static hfb_status sim(const hfb_library *library, const hfb_arguments *arguments, hfb_error *error)
{
    const hfb_game *game = NULL;
    hfb_run *run = NULL;
    const char *record = arguments->text[HFB_OPTION_RECORD];
    if (record != NULL && !hfb_cli_may_write(record, ".hfbr", error)) {
        return HFB_BAD_USAGE;
    }
    if (hfb_arguments_networked(arguments)) {
        return hfb_sim_network(library, arguments, error);
    }
    hfb_status status = hfb_arguments_start(library, arguments, &game, &run, error);
    if (status != HFB_DONE) {
        return status;
    }
    if (!play_out(game, run, arguments, error)) {
        status = HFB_BAD_USAGE;
    } else if (record != NULL && !hfb_replay_save(hfb_run_replay(run), record, error)) {
        status = HFB_FAILED;
    } else {
        hfb_result_print(run, arguments->text[HFB_OPTION_JSON] != NULL);
    }
    hfb_run_destroy(run);
    return status;
}

const hfb_cli_command hfb_sim_command = {
    .name = "sim",
    .operands = "GAME",
    .about = "Lets bots play with no window, at full speed",
    .min_operands = 1,
    .max_operands = 1,
    .options = HFB_TAKES_SETUP | HFB_TAKES_NETWORK | HFB_TAKES(BOT) | HFB_TAKES(TICKS) |
               HFB_TAKES(THREADS) | HFB_TAKES(RECORD) | HFB_TAKES(JSON),
    .run = sim,
};
