// A game played live by its bot, behind a menu. It rests when nobody is there to see it.
#include "hfb/base/clock.h"
#include "hfb/shell/screens/screens_internal.h"

enum {
    HEAD_START_TICKS = 150 * HFB_TICK_RATE
};

static const double head_start_budget = 0.06;
static const double rest_after = 12; // Seconds without input.

// A game that cannot start shows no backdrop; pressing Play tells why.
static void start(hfb_backdrop *self, hfb_shell *shell, const hfb_game *game)
{
    const hfb_request request = {
        .game = game,
        .map = hfb_path_format("%s", game->showcase != NULL ? game->showcase : ""),
        .setup.seed = hfb_fresh_seed(),
    };
    hfb_error error;
    hfb_match_destroy(self->match);
    hfb_run *run = hfb_library_start(shell->library, &request, false, &error);
    self->match = hfb_shell_match(shell, game, run, HFB_BACKDROP, false, &error);
    if (self->match == NULL || !hfb_crew_fill(&self->match->crew, run, game->bots, NULL, &error)) {
        return;
    }
    // A game that ends within the head start is shown from its beginning.
    const bool skips = !self->is_short;
    hfb_match_skip(self->match, skips ? HEAD_START_TICKS : 0, head_start_budget);
    self->is_short = self->is_short || hfb_match_over(self->match);
}

void hfb_backdrop_run(hfb_backdrop *self, hfb_shell *shell, const hfb_game *game)
{
    const hfb_input *input = hfb_ui_input(shell->ui);
    if (self->game != game) {
        self->game = game;
        self->is_short = false;
        start(self, shell, game);
    }
    self->unfocused = !input->focused && (self->unfocused || input->interrupted);
    if (self->match == NULL) {
        return;
    }
    if (self->unfocused || hfb_clock_now() > shell->last_input + rest_after) {
        hfb_match_hold(self->match);
    } else if (hfb_match_over(self->match)) {
        start(self, shell, game);
    } else {
        hfb_match_advance(self->match);
        hfb_shell_keep_drawing(shell);
    }
}

void hfb_backdrop_draw(const hfb_backdrop *self, hfb_draw_list *list, hfb_rect area)
{
    if (self->match != NULL) {
        hfb_draw_save(list);
        hfb_draw_clip(list, area);
        hfb_match_draw(self->match, list, area);
        hfb_draw_restore(list);
    }
}
