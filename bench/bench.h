// The benchmark harness. A scene is one file that defines a bench_scene, and one line in scenes.h.
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/error.h"

enum {
    BENCH_MAX_SIZES = 4,
    BENCH_MAX_FIGURES = 6
};

typedef struct bench_options {
    uint32_t size;
    uint32_t threads; // 0 leaves it to the scene.
    bool peers;
    bool json;
} bench_options;

// Something else that a scene measured: `text` if that is set, and otherwise `value`.
typedef struct bench_figure {
    const char *name; // NULL for none.
    double value;
    const char *text;
} bench_figure;

typedef struct bench_result {
    double ms;        // The median for one frame, tick or operation.
    const char *peer; // NULL if none ran.
    double peer_ms;
    bench_figure figures[BENCH_MAX_FIGURES];
} bench_result;

typedef struct bench_scene {
    const char *name;
    uint32_t sizes[BENCH_MAX_SIZES]; // What runs without --size. Unused ones are 0.
    uint32_t max_size;               // Default 10,000,000.
    // Calls bench_report once for each measurement.
    bool (*run)(const bench_options *options, hfb_error *error);
} bench_scene;

// One side of a comparison.
typedef struct bench_side {
    const char *name;            // A peer's.
    void (*step)(void *context); // One frame, tick or operation. NULL for a peer that is absent.
    void *context;
} bench_side;

// Times `rounds` steps of each side, after a tenth as many to warm up. The sides take turns, so
// that a busy machine slows both alike.
bench_result bench_compare(bench_side ours, bench_side peer, uint32_t rounds);

// Sorts the values.
double bench_median(double *values, uint32_t count);

// Prints a row of the table, or a line of JSON.
void bench_report(const char *scene, const bench_options *options, const bench_result *result);
void bench_print_heading(void);

#endif
