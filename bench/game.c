// game: a bot's whole game, of at most `size` ticks. Every tick is timed, and frames are timed in
// bursts that are spread evenly over it.
#include <math.h>
#include <sys/resource.h>

#include "hfb/base/clock.h"
#include "hfb/base/memory.h"
#include "scenes.h"
#include "viewer.h"

enum {
    BURSTS = 20,
    BURST_FRAMES = 50,
    SETTLING_FRAMES = 25, // Before each burst, as effects and meshes start afresh.
};

// The peak of memory is the process's, so those that need least come first.
static const viewer_game games[] = {
    {"td", "crossfire", .mode = "", .players = 1},
    {"4dtris", "vault", .mode = "", .players = 1},
    {"sling", "the-monolith", .mode = "", .players = 1},
    {"droids", "core", .mode = "", .players = 1},
    {"elemental", "caldera", .mode = "", .players = 1},
    {"elemental", "lagoon", .mode = "ctf", .players = 4},
};

static double milliseconds_since(double start)
{
    return (hfb_clock_now() - start) * 1000;
}

static void play_to_the_end(hfb_match *match, uint32_t most_ticks)
{
    hfb_match_skip(match, most_ticks, INFINITY);
    match->playback = true;
    hfb_match_seek(match, 0);
}

// A tick counts at its quicker time of two, which leaves out the machine's own hiccups.
static double slowest_tick(hfb_match *match)
{
    const uint32_t ticks = hfb_run_length(match->run);
    double *times = hfb_alloc(ticks, sizeof *times);
    double slowest = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t tick = 0; tick + 1 < ticks; tick++) {
            const double start = hfb_clock_now();
            hfb_match_step(match);
            const double taken = milliseconds_since(start);
            slowest = fmax(slowest, fmin(taken, times[tick]));
            times[tick] = taken;
        }
        hfb_match_seek(match, 0);
    }
    free(times);
    return slowest;
}

// Returns how many it timed.
static uint32_t time_frames(viewer *self, double times[BURSTS * BURST_FRAMES])
{
    hfb_match *match = self->match;
    const uint32_t ticks = hfb_run_length(match->run);
    const uint32_t settling = HFB_MIN(SETTLING_FRAMES, ticks / 2);
    uint32_t count = 0;
    for (uint32_t burst = 0; burst < BURSTS && !hfb_match_over(match); burst++) {
        const uint32_t start = (uint32_t)((uint64_t)ticks * burst / BURSTS);
        hfb_match_seek(match, HFB_MAX(start, hfb_run_tick(match->run)));
        for (uint32_t i = 0; i < settling + BURST_FRAMES && !hfb_match_over(match); i++) {
            const double began = hfb_clock_now();
            viewer_frame(self);
            times[count] = milliseconds_since(began);
            count += i >= settling;
        }
    }
    return count;
}

static double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return round((double)usage.ru_maxrss / 1024);
}

static bool measure(viewer *self, const viewer_game *game, const bench_options *options,
                    bench_result *result, hfb_error *error)
{
    (void)game;
    play_to_the_end(self->match, options->size);
    const double tick = slowest_tick(self->match);
    double times[BURSTS * BURST_FRAMES];
    const uint32_t count = time_frames(self, times);
    if (self->match->failed) {
        *error = self->match->error;
        return false;
    }
    result->ms = bench_median(times, count);
    result->figures[2] = (bench_figure){"p99_ms", .value = times[count * 99 / 100]};
    result->figures[3] = (bench_figure){"slowest_tick_ms", .value = tick};
    result->figures[4] = (bench_figure){"peak_mb", .value = peak_megabytes()};
    result->figures[5] = (bench_figure){"ticks", .value = hfb_run_length(self->match->run)};
    return true;
}

static bool run(const bench_options *options, hfb_error *error)
{
    return viewer_run(bench_game.name, games, HFB_COUNT(games), measure, options, error);
}

const bench_scene bench_game = {"game", {60 * 60 * HFB_TICK_RATE}, .run = run};
