// frame: each game's busiest ordinary moment, as a player sees it. A frame is one tick of a bot's
// game, the real HUD and field, and the renderer finishing them at 1280x720.
#include <math.h>

#include "arcade/games.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/platform/window.h"
#include "hfb/shell/match_internal.h"
#include "scenes.h"

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    SETTLING_FRAMES = 100,
    ROUNDS = 200
};

typedef struct moment {
    const char *game;
    const char *map; // Empty for the first, or for none.
    const char *mode;
    uint32_t players; // Each has a view.
    uint32_t tick;
} moment;

static const moment moments[] = {
    {"td", "crossfire", "", 1, 66200},           {"4dtris", "vault", "", 1, 2000},
    {"droids", "foundry", "", 1, 300},           {"sling", "the-monolith", "", 1, 4540},
    {"elemental", "mesa", "", 1, 2400},          // Three players.
    {"elemental", "mesa", "", 4, 1500},          // Six.
    {"elemental", "mesa", "training", 4, 24000}, // The level is full of particles.
};

typedef struct stage {
    hfb_window *window;
    hfb_match *match;
    hfb_ui *ui;
    hfb_draw_list *widgets;
} stage;

static void show_frame(void *context)
{
    const stage *scene = context;
    const float seconds = 1.0f / HFB_TICK_RATE;
    hfb_match_step(scene->match);
    hfb_draw_begin(scene->widgets, WIDTH, HEIGHT);
    const hfb_rect canvas = hfb_draw_canvas(scene->widgets);
    hfb_ui_begin(scene->ui, scene->widgets, NULL, seconds);
    hfb_match_interact(scene->match, scene->ui, canvas, false);
    hfb_ui_end(scene->ui);

    hfb_draw_list *list = hfb_window_begin(scene->window);
    // By the real clock, which automatic quality follows.
    hfb_match_draw(scene->match, list, canvas);
    hfb_draw_append(list, scene->widgets);
    hfb_window_present(scene->window);
    hfb_window_finish(scene->window);
}

static bool measure(stage *scene, const moment *busiest, const bench_options *options,
                    hfb_error *error)
{
    hfb_match *match = scene->match;
    if (!hfb_crew_fill(&match->crew, match->run, match->game->bots, NULL, error)) {
        return false;
    }
    hfb_match_skip(match, busiest->tick, INFINITY);
    for (int i = 0; i < SETTLING_FRAMES; i++) {
        show_frame(scene);
    }
    bench_result result =
        bench_compare((bench_side){.step = show_frame, .context = scene}, (bench_side){0}, ROUNDS);
    if (hfb_match_over(match)) {
        return hfb_fail(error, NULL, 0, "%s ended at tick %u; choose an earlier moment",
                        busiest->game, hfb_run_tick(match->run));
    }
    if (!hfb_window_check(scene->window, error)) {
        return false;
    }
    result.figures[0] = (bench_figure){"game", .text = busiest->game};
    result.figures[1] = (bench_figure){"views", .value = busiest->players};
    bench_report(bench_frame.name, options, &result);
    return true;
}

static bool visit(stage *scene, const hfb_library *library, const moment *busiest,
                  const bench_options *options, hfb_error *error)
{
    hfb_request request = {.game = hfb_library_game(library, busiest->game, error),
                           .map = hfb_path_format("%s", busiest->map),
                           .setup = {.seed = 1, .players = busiest->players}};
    hfb_text_copy(request.setup.mode, sizeof request.setup.mode, busiest->mode);
    hfb_run *run = request.game != NULL ? hfb_library_start(library, &request, false, error) : NULL;
    if (run == NULL) {
        return false;
    }
    const hfb_view *view = request.game->view;
    const hfb_view_settings settings = {.shake = true, .flashes = true};
    const hfb_bindings bindings = hfb_bindings_default(view->actions, view->action_count);
    const hfb_match_desc desc = {
        .library = library,
        .game = request.game,
        .run = run,
        .role = HFB_WATCHING,
        .resources = hfb_window_resources(scene->window),
        .settings = &settings,
        .bindings = &bindings,
    };
    scene->match = hfb_match_create(&desc, error);
    const bool measured = scene->match != NULL && measure(scene, busiest, options, error);
    hfb_match_destroy(scene->match);
    return measured;
}

static bool run(const bench_options *options, hfb_error *error)
{
    const hfb_window_desc desc = {.width = WIDTH, .height = HEIGHT, .offscreen = true};
    stage scene = {.window = hfb_window_open(&desc, error)};
    if (scene.window == NULL) {
        return false;
    }
    scene.ui = hfb_ui_create(NULL);
    scene.widgets = hfb_draw_list_create(hfb_window_resources(scene.window));
    const hfb_app_desc app = {.id = "hfb", .games = arcade_games, .game_count = arcade_game_count};
    hfb_library library = hfb_library_open(&app, options->threads);
    bool measured = true;
    for (size_t i = 0; measured && i < HFB_COUNT(moments); i++) {
        measured = visit(&scene, &library, &moments[i], options, error);
    }
    hfb_library_close(&library);
    hfb_draw_list_destroy(scene.widgets);
    hfb_ui_destroy(scene.ui);
    hfb_window_close(scene.window);
    return measured;
}

const bench_scene bench_frame = {"frame", {1}, .max_size = 1, .run = run};
