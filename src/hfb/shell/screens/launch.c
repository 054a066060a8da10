// Starting, continuing, restarting and leaving a run.
#include "hfb/shell/screens/screens_internal.h"

static hfb_sitting *begin(hfb_shell *shell, const hfb_request *request, hfb_run *run,
                          hfb_error *error)
{
    hfb_sitting *sitting = hfb_show_play(shell, request->game, run, NULL, error);
    if (sitting == NULL) {
        return NULL;
    }
    sitting->mod = request->mod;
    if (!hfb_match_seat(sitting->match, &request->seating, error)) {
        hfb_sitting_leave(sitting);
        return NULL;
    }
    return sitting;
}

bool hfb_start_run(hfb_shell *shell, const hfb_request *request, hfb_run *run, hfb_error *error)
{
    return begin(shell, request, run, error) != NULL;
}

static void begin_or_tell(hfb_shell *shell, const hfb_request *request, hfb_run *run, bool trial,
                          hfb_error *error)
{
    hfb_sitting *sitting = begin(shell, request, run, error);
    if (sitting != NULL) {
        sitting->trial = trial;
    } else {
        hfb_show_error(shell, "The game cannot start", error);
    }
}

void hfb_start_game(hfb_shell *shell, const hfb_request *request)
{
    hfb_error error;
    hfb_run *run = hfb_library_start(shell->library, request, true, &error);
    begin_or_tell(shell, request, run, false, &error);
}

void hfb_start_trial(hfb_shell *shell, const hfb_game *game, hfb_run *run)
{
    hfb_error error;
    const hfb_request request = {game, .seating.bot = hfb_usual_bot(shell, game)};
    begin_or_tell(shell, &request, run, true, &error);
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
    const hfb_run_name name =
        run != NULL ? hfb_profile_take_save(path, hfb_run_source(run)->setup) : (hfb_run_name){0};
    if (hfb_show_play(shell, game, run, name.text, &error) == NULL) {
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
    const hfb_run_desc desc = {
        .rules = game->rules, .workers = shell->library->workers, .seekable = true};
    hfb_run *run = hfb_run_start(&desc, &setup, source->content, &error);
    const hfb_request like = {game, .mod = sitting->mod, .seating = sitting->match->seating};
    begin_or_tell(shell, &like, run, sitting->trial, &error);
}

void hfb_sitting_watch(const hfb_sitting *sitting)
{
    const hfb_path path = hfb_profile_run_path(&sitting->shell->profile, sitting->match->game,
                                               "replays", sitting->file.text);
    hfb_watch_file(sitting->shell, path.text);
}
