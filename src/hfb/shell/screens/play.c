// The screen on which a person plays: it keeps the clock running and the run saved.
#include "hfb/base/clock.h"
#include "hfb/base/text.h"
#include "hfb/shell/reload_internal.h"
#include "hfb/shell/screens/screens_internal.h"

static const double save_every = 2;
static const float game_over_delay = 1.4f; // Lets the last explosion play.

typedef struct play_screen {
    hfb_sitting sitting;
    double next_save;
    uint64_t saved_hash;
    uint32_t saved_ticks;
    bool finished; // Its result has been stored.
    bool checked;  // The score server has been asked whether it will rank.
    bool going_back;
    float seconds_over;
    hfb_reload reload;
} play_screen;

// A run with no command in it is not worth continuing.
static void save(play_screen *self)
{
    const hfb_sitting *sitting = &self->sitting;
    const hfb_replay *replay = hfb_run_replay(sitting->match->run);
    const bool changed =
        replay->header.hash != self->saved_hash || replay->header.ticks != self->saved_ticks;
    const bool has_file = self->saved_hash != 0;
    if (changed && !sitting->trial && (replay->command_count > 0 || has_file)) {
        hfb_profile_save_run(&sitting->shell->profile, sitting->match->game, sitting->match->run,
                             &sitting->file);
        self->saved_hash = replay->header.hash;
        self->saved_ticks = replay->header.ticks;
    }
    self->next_save = hfb_clock_now() + save_every;
}

static void finish(play_screen *self)
{
    hfb_sitting *sitting = &self->sitting;
    hfb_error error;
    char text[HFB_ERROR_TEXT_SIZE];
    if (!sitting->trial && !hfb_profile_finish_run(&sitting->shell->profile, sitting->match->game,
                                                   sitting->match->run, &sitting->file, &error)) {
        hfb_shell_toast(sitting->shell, HFB_RED, hfb_error_text(&error, text));
    }
    self->finished = true;
}

// The game-over screen sends a run once its name is confirmed, but the player may leave before
// that.
static void send_if_unsent(play_screen *self)
{
    if (self->finished && !self->sitting.sent) {
        hfb_sitting_send(&self->sitting);
    }
}

static bool reloads(const hfb_match *match)
{
    return match->game->rules->modes[hfb_run_source(match->run)->mode].reloads;
}

// If the changed files do not load, the old run goes on.
static void reload_if_changed(play_screen *self)
{
    hfb_sitting *sitting = &self->sitting;
    hfb_match *old = sitting->match;
    if (!reloads(old) || sitting->trial || !hfb_reload_due(&self->reload, old->run)) {
        return;
    }
    hfb_shell *shell = sitting->shell;
    hfb_error error;
    hfb_run *run = hfb_reload_run(shell->library, old->game, old->run, &sitting->mod, &error);
    hfb_match *fresh = hfb_shell_match(shell, old->game, run, HFB_PLAYING, false, &error);
    if (fresh == NULL) {
        char text[HFB_ERROR_TEXT_SIZE];
        hfb_shell_toast(shell, HFB_RED, hfb_error_text(&error, text));
        hfb_error_print(&error); // It outlasts the toast there.
        return;
    }
    hfb_run_set_name(run, 0, &shell->profile.settings.name);
    sitting->match = fresh;
    hfb_match_destroy(old);
    hfb_shell_toast(shell, HFB_GREEN, "Restarted with the changed files");
}

static void play_frame(play_screen *self, hfb_ui *ui)
{
    hfb_shell *shell = self->sitting.shell;
    hfb_match *match = self->sitting.match;
    if (!self->checked && !self->sitting.trial) {
        hfb_online_check_run(&shell->online, match->run);
        self->checked = true;
    }
    if (match->refusal != NULL) {
        hfb_shell_toast(shell, HFB_RED, match->refusal);
        hfb_ui_play(ui, HFB_UI_REFUSE);
        match->refusal = NULL;
    }
    // B is for the game to use; only Escape goes back as far as the menu.
    const bool escaped = hfb_ui_input(ui)->last_used != HFB_PAD && hfb_ui_back(ui);
    const bool asked = match->wants_menu || escaped || hfb_ui_pressed(ui, "pad start") > 0;
    // A run that reloads goes on beside the editor that has taken the focus.
    const bool interrupted = hfb_ui_input(ui)->interrupted && !match->paused && !reloads(match);
    match->wants_menu = false;
    if (asked || interrupted || !hfb_match_advance(match)) {
        hfb_match_hold(match);
        save(self);
        hfb_show_pause(&self->sitting);
    } else if (hfb_match_over(match)) {
        finish(self);
    } else if (hfb_clock_now() >= self->next_save) {
        save(self);
    }
}

// A finished run keeps its replay and its score, and the rewound one goes on in a new file.
static void go_back(void *screen)
{
    play_screen *self = screen;
    hfb_sitting *sitting = &self->sitting;
    hfb_menus_pop_to(sitting->shell->menus, sitting->depth + 1);
    self->going_back = true; // Once the screens above have closed, and are done with the run.
}

static void finish_going_back(void *screen)
{
    play_screen *self = screen;
    hfb_sitting *sitting = &self->sitting;
    if (!self->going_back) {
        return;
    }
    if (self->finished) {
        send_if_unsent(self);
        sitting->sent = false;
        sitting->file = hfb_profile_name_run(hfb_run_source(sitting->match->run)->setup);
    }
    *self = (play_screen){.sitting = *sitting, .saved_hash = self->saved_hash};
    hfb_match_go_back(sitting->match);
}

static void confirm_rewind(play_screen *self)
{
    hfb_match *match = self->sitting.match;
    hfb_question question = {
        .heading = "Rewind?", .yes = "Rewind", .confirm = go_back, .context = self};
    hfb_text_format(question.text, sizeof question.text,
                    "The game goes back to %s. This run will count as assisted, and rank only "
                    "among other assisted runs.",
                    match->rewind_label);
    match->wants_rewind = false;
    hfb_show_question(self->sitting.shell, &question);
}

static void show_ending(hfb_sitting *sitting)
{
    if (sitting->match->session != NULL && hfb_run_outcome(sitting->match->run) == HFB_RUNNING) {
        hfb_sitting_leave(sitting); // The lobby says why.
        return;
    }
    if (!sitting->trial) {
        (sitting->match->game->party ? hfb_show_results : hfb_show_game_over)(sitting);
        return;
    }
    const bool won = hfb_run_outcome(sitting->match->run) == HFB_WON;
    hfb_shell_toast(sitting->shell, won ? HFB_GREEN : HFB_RED,
                    won ? "You won the test" : "You lost the test");
    hfb_sitting_leave(sitting);
}

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    play_screen *self = screen;
    hfb_match *match = self->sitting.match;
    const hfb_rect canvas = hfb_draw_canvas(hfb_ui_list(ui));
    hfb_match_interact(match, ui, canvas, on_top && !self->finished);
    if (match->wants_rewind) {
        confirm_rewind(self);
        on_top = false;
    }
    if (!on_top) {
        hfb_match_hold(match);
        return;
    }
    hfb_shell_keep_drawing(self->sitting.shell);
    self->sitting.shell->locks_pointer = match->wants_pointer;
    match->wants_pointer = false;
    if (hfb_sitting_swap(&self->sitting, ui)) {
        return;
    }
    if (!self->finished) {
        play_frame(self, ui);
        reload_if_changed(self);
        return;
    }
    self->seconds_over += hfb_ui_seconds(ui);
    if (self->seconds_over > game_over_delay) {
        show_ending(&self->sitting);
    }
}

static void draw(void *screen, hfb_draw_list *list)
{
    play_screen *self = screen;
    hfb_match_draw(self->sitting.match, list, hfb_draw_canvas(list));
}

static void close_play(void *screen)
{
    play_screen *self = screen;
    if (!self->finished && !self->sitting.abandoned) {
        if (hfb_match_over(self->sitting.match)) {
            finish(self);
        } else {
            self->saved_ticks = UINT32_MAX; // The last save may have met a full disk.
            save(self);
        }
    }
    send_if_unsent(self);
    self->sitting.shell->shared_match = NULL;
    hfb_match_destroy(self->sitting.match);
}

static const hfb_screen screen = {.title = "Playing",
                                  .frame = frame,
                                  .draw = draw,
                                  .resume = finish_going_back,
                                  .close = close_play};

hfb_sitting *hfb_show_play(hfb_shell *shell, const hfb_game *game, hfb_run *run, const char *file,
                           hfb_error *error)
{
    hfb_match *match = hfb_shell_match(shell, game, run, HFB_PLAYING, false, error);
    if (match == NULL) {
        return NULL;
    }
    const hfb_sitting sitting = {
        .shell = shell,
        .match = match,
        .file = hfb_profile_name_run(hfb_run_source(run)->setup),
        .depth = hfb_menus_depth(shell->menus),
    };
    play_screen *self =
        hfb_menus_push(shell->menus, &screen, &(play_screen){.sitting = sitting}, sizeof *self);
    if (match->session != NULL) {
        shell->shared_match = match;
    } else if (file == NULL) {
        hfb_run_set_name(run, 0, &shell->profile.settings.name);
    } else {
        hfb_text_copy(self->sitting.file.text, sizeof self->sitting.file.text, file);
        hfb_show_pause(&self->sitting);
    }
    return &self->sitting;
}

bool hfb_sitting_ranks(const hfb_sitting *sitting)
{
    return !sitting->trial && hfb_online_ranks(&sitting->shell->online, sitting->match->game->rules,
                                               &hfb_run_replay(sitting->match->run)->header);
}

void hfb_sitting_send(hfb_sitting *sitting)
{
    if (hfb_sitting_ranks(sitting)) {
        hfb_online_send(&sitting->shell->online, sitting->file.text,
                        hfb_run_replay(sitting->match->run));
        sitting->sent = true;
    }
}
