// Bots' games as a player sees them: the real HUD and field, rendered at 1280x720.
#ifndef BENCH_VIEWER_H
#define BENCH_VIEWER_H

#include "bench.h"
#include "hfb/platform/window.h"
#include "hfb/shell/match_internal.h"

typedef struct viewer_game {
    const char *id;
    const char *map;
    const char *mode; // Empty for the first.
    uint32_t players; // Each has a view.
    uint32_t tick;    // For the scene to use.
} viewer_game;

typedef struct viewer {
    hfb_window *window;
    hfb_match *match; // At its start, with bots in every seat.
    hfb_bindings bindings;
    hfb_ui *ui;
    hfb_draw_list *widgets;
} viewer;

// Fills a result, all but its first two figures, which name the game.
typedef bool viewer_measure(viewer *self, const viewer_game *game, const bench_options *options,
                            bench_result *result, hfb_error *error);

// Measures and reports each game.
bool viewer_run(const char *scene, const viewer_game *games, size_t count, viewer_measure *measure,
                const bench_options *options, hfb_error *error);
// One tick, its picture, and the renderer finishing that. `context` is the viewer.
void viewer_frame(void *context);

#endif
