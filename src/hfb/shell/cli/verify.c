#include "hfb/shell/cli/cli_internal.h"

bool hfb_cli_verify(hfb_run *run, hfb_error *error)
{
    hfb_progress_line progress = {0};
    bool sound = true;
    do {
        sound = hfb_run_seek(run, hfb_run_tick(run) + HFB_TICK_RATE, error);
        hfb_progress_update(&progress, hfb_run_tick(run), hfb_run_length(run));
    } while (sound && !hfb_run_at_end(run));
    hfb_progress_clear(&progress);
    return sound;
}

static hfb_status verify(const hfb_library *library, const hfb_arguments *arguments,
                         hfb_error *error)
{
    const hfb_game *game = NULL;
    hfb_run *run = hfb_library_load(library, arguments->operands[0], false, &game, error);
    const bool sound = run != NULL && hfb_cli_verify(run, error);
    if (sound) {
        hfb_result_print(run, arguments->text[HFB_OPTION_JSON] != NULL);
    }
    hfb_run_destroy(run);
    return sound ? HFB_DONE : HFB_FAILED;
}

const hfb_cli_command hfb_verify_command = {
    .name = "verify",
    .operands = "FILE",
    .about = "Plays a replay again and checks its result",
    .min_operands = 1,
    .max_operands = 1,
    .options = HFB_TAKES(THREADS) | HFB_TAKES(JSON),
    .run = verify,
};
