// Starting, continuing, restarting and leaving a run.
#include "hfb/shell/screens/screens_internal.h"

// `like` gives the new sitting its mod, and says whether it is a trial.
static void start_run(const hfb_sitting *like, const hfb_game *game, hfb_run *run, hfb_error *error)
{
    hfb_sitting *sitting = hfb_show_play(like->shell, game, run, NULL, error);
    if (sitting == NULL) {
        hfb_show_error(like->shell, "The game cannot start", error);
        return;
    }
    sitting->mod = like->mod;
    sitting->trial = like->trial;
}

void hfb_start_game(hfb_shell *shell, const hfb_request *request)
{
    hfb_error error;
    hfb_run *run = hfb_library_start(shell->library, request, true, &error);
    start_run(&(hfb_sitting){.shell = shell, .mod = request->mod}, request->game, run, &error);
}

void hfb_start_trial(hfb_shell *shell, const hfb_game *game, hfb_run *run)
{
    hfb_error error;
    start_run(&(hfb_sitting){.shell = shell, .trial = true}, game, run, &error);
}

void hfb_continue_game(hfb_shell *shell, const char *path)
{
    hfb_error error;
    const hfb_game *game = NULL;
    hfb_run *run = hfb_library_load(shell->library, path, true, &game, &error);
    if (run != NULL && !hfb_run_seek(run, hfb_run_length(run), &error)) {
        hfb_run_destroy(run);
        run = NULL;
    }
    if (hfb_show_play(shell, game, run, hfb_path_name(path), &error) == NULL) {
        hfb_show_error(shell, "The saved game cannot be continued", &error);
    }
}

void hfb_sitting_leave(hfb_sitting *sitting)
{
    hfb_menus_pop_to(sitting->shell->menus, sitting->depth);
}

void hfb_sitting_restart(hfb_sitting *sitting)
{
    hfb_shell *shell = sitting->shell;
    const hfb_game *game = sitting->match->game;
    const hfb_game_desc *source = hfb_run_source(sitting->match->run);
    hfb_setup setup = *source->setup;
    setup.seed = game->rules->modes[source->mode].daily ? setup.seed : hfb_fresh_seed();
    hfb_sitting_leave(sitting);
    hfb_error error;
    const hfb_run_desc desc = {game->rules, shell->library->workers, true};
    hfb_run *run = hfb_run_start(&desc, &setup, source->content, &error);
    start_run(sitting, game, run, &error);
}
