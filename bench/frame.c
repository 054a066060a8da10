// frame: each game's busiest ordinary moment.
#include <math.h>

#include "hfb/base/memory.h"
#include "scenes.h"
#include "viewer.h"

enum {
    SETTLING_FRAMES = 100,
    ROUNDS = 200
};

static const viewer_game moments[] = {
    {"td", "crossfire", "", 1, 66200},           {"4dtris", "vault", "", 1, 2000},
    {"droids", "foundry", "", 1, 300},           {"sling", "the-monolith", "", 1, 4540},
    {"elemental", "mesa", "", 1, 2400},          // Three players.
    {"elemental", "mesa", "", 4, 1500},          // Six.
    {"elemental", "mesa", "training", 4, 24000}, // The level is full of particles.
};

// The size caps the tick and the frames, for a quick check that the scene runs.
static bool measure(viewer *self, const viewer_game *busiest, const bench_options *options,
                    bench_result *result, hfb_error *error)
{
    hfb_match_skip(self->match, HFB_MIN(busiest->tick, options->size), INFINITY);
    for (uint32_t i = 0; i < HFB_MIN(SETTLING_FRAMES, options->size); i++) {
        viewer_frame(self);
    }
    *result = bench_compare((bench_side){.step = viewer_frame, .context = self}, (bench_side){0},
                            HFB_MIN(ROUNDS, options->size));
    return !hfb_match_over(self->match) ||
           hfb_fail(error, NULL, 0, "%s ended at tick %u; choose an earlier moment", busiest->id,
                    hfb_run_tick(self->match->run));
}

static bool run(const bench_options *options, hfb_error *error)
{
    return viewer_run(bench_frame.name, moments, HFB_COUNT(moments), measure, options, error);
}

const bench_scene bench_frame = {"frame", {100000}, .run = run};
