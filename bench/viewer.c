#include "viewer.h"

#include "arcade/games.h"
#include "hfb/base/text.h"

enum {
    WIDTH = 1280,
    HEIGHT = 720
};

void viewer_frame(void *context)
{
    const viewer *self = context;
    const float seconds = 1.0f / HFB_TICK_RATE;
    hfb_match_step(self->match);
    hfb_draw_begin(self->widgets, WIDTH, HEIGHT);
    const hfb_rect canvas = hfb_draw_canvas(self->widgets);
    hfb_ui_begin(self->ui, self->widgets, NULL, seconds);
    hfb_match_interact(self->match, self->ui, canvas, false);
    hfb_ui_end(self->ui);

    hfb_draw_list *list = hfb_window_begin(self->window);
    // By the real clock, which automatic quality follows.
    hfb_match_draw(self->match, list, canvas);
    hfb_draw_append(list, self->widgets);
    hfb_window_present(self->window);
    hfb_window_finish(self->window);
}

static bool open_match(viewer *self, const hfb_library *library, const viewer_game *game,
                       hfb_error *error)
{
    static const hfb_view_settings settings = {.shake = true, .flashes = true};
    hfb_request request = {.game = hfb_library_game(library, game->id, error),
                           .map = hfb_path_format("%s", game->map),
                           .setup = {.seed = 1, .players = game->players}};
    hfb_text_copy(request.setup.mode, sizeof request.setup.mode, game->mode);
    hfb_run *run = request.game != NULL ? hfb_library_start(library, &request, true, error) : NULL;
    if (run == NULL) {
        return false;
    }
    const hfb_view *view = request.game->view;
    self->bindings = hfb_bindings_default(view->actions, view->action_count);
    const hfb_match_desc desc = {
        .library = library,
        .game = request.game,
        .run = run,
        .role = HFB_WATCHING,
        .resources = hfb_window_resources(self->window),
        .settings = &settings,
        .bindings = &self->bindings,
    };
    self->match = hfb_match_create(&desc, error);
    return self->match != NULL &&
           hfb_crew_fill(&self->match->crew, run, request.game->bots, NULL, error);
}

bool viewer_run(const char *scene, const viewer_game *games, size_t count, viewer_measure *measure,
                const bench_options *options, hfb_error *error)
{
    const hfb_window_desc desc = {.width = WIDTH, .height = HEIGHT, .offscreen = true};
    viewer self = {.window = hfb_window_open(&desc, error)};
    if (self.window == NULL) {
        return false;
    }
    self.ui = hfb_ui_create(NULL);
    self.widgets = hfb_draw_list_create(hfb_window_resources(self.window));
    const hfb_app_desc app = {.id = "hfb", .games = arcade_games, .game_count = arcade_game_count};
    hfb_library library = hfb_library_open(&app, options->threads);
    bool measured = true;
    for (const viewer_game *game = games; measured && game < games + count; game++) {
        bench_result result = {0};
        measured = open_match(&self, &library, game, error) &&
                   measure(&self, game, options, &result, error) &&
                   hfb_window_check(self.window, error);
        if (measured) {
            result.figures[0] = (bench_figure){"game", .text = game->id};
            result.figures[1] = (bench_figure){"views", .value = game->players};
            bench_report(scene, options, &result);
        }
        hfb_match_destroy(self.match);
        self.match = NULL;
    }
    hfb_library_close(&library);
    hfb_draw_list_destroy(self.widgets);
    hfb_ui_destroy(self.ui);
    hfb_window_close(self.window);
    return measured;
}
