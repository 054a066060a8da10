#include "bench.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>

#include <jansson.h>

#include "hfb/base/clock.h"
#include "hfb/base/memory.h"

static int compare_values(const void *a, const void *b)
{
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

double bench_median(double *values, uint32_t count)
{
    assert(count > 0);
    qsort(values, count, sizeof *values, compare_values);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static double time_step(bench_side side)
{
    const double start = hfb_clock_now();
    if (side.step != NULL) {
        side.step(side.context);
    }
    return (hfb_clock_now() - start) * 1000;
}

bench_result bench_compare(bench_side ours, bench_side peer, uint32_t rounds)
{
    const uint32_t warm_up = rounds / 10;
    double *our_times = hfb_alloc(warm_up + rounds, sizeof(double));
    double *peer_times = hfb_alloc(warm_up + rounds, sizeof(double));
    for (uint32_t i = 0; i < warm_up + rounds; i++) {
        our_times[i] = time_step(ours);
        peer_times[i] = time_step(peer);
    }
    const bench_result result = {
        .ms = bench_median(our_times + warm_up, rounds),
        .peer = peer.step != NULL ? peer.name : NULL,
        .peer_ms = bench_median(peer_times + warm_up, rounds),
    };
    free(our_times);
    free(peer_times);
    return result;
}

static json_t *json_of(const bench_figure *figure)
{
    if (figure->text != NULL) {
        return json_string(figure->text);
    }
    const bool whole = figure->value == floor(figure->value) && fabs(figure->value) < 0x1p53;
    return whole ? json_integer((json_int_t)figure->value) : json_real(figure->value);
}

static void print_json(const char *scene, uint32_t size, const bench_result *result)
{
    json_t *line =
        json_pack("{s:s, s:I, s:f}", "scene", scene, "size", (json_int_t)size, "ms", result->ms);
    if (result->peer != NULL) {
        json_object_set_new(line, "peer", json_string(result->peer));
        json_object_set_new(line, "peer_ms", json_real(result->peer_ms));
    }
    for (int i = 0; i < BENCH_MAX_FIGURES && result->figures[i].name != NULL; i++) {
        json_object_set_new(line, result->figures[i].name, json_of(&result->figures[i]));
    }
    json_dumpf(line, stdout, JSON_REAL_PRECISION(5));
    json_decref(line);
}

void bench_print_heading(void)
{
    printf("%-12s %9s %10s  %-12s %10s %9s\n", "scene", "size", "ms", "peer", "peer ms", "ratio");
}

static void print_row(const char *scene, uint32_t size, const bench_result *result)
{
    printf("%-12s %9u %10.4g", scene, size, result->ms);
    if (result->peer != NULL) {
        printf("  %-12s %10.4g %8.2fx", result->peer, result->peer_ms,
               result->peer_ms / result->ms);
    } else {
        printf("  %-12s %10s %9s", "-", "-", "-");
    }
    for (int i = 0; i < BENCH_MAX_FIGURES && result->figures[i].name != NULL; i++) {
        const bench_figure *figure = &result->figures[i];
        if (figure->text != NULL) {
            printf("  %s %s", figure->name, figure->text);
        } else {
            printf("  %s %.*g", figure->name, figure->value < 1000 ? 3 : 10, figure->value);
        }
    }
}

void bench_report(const char *scene, const bench_options *options, const bench_result *result)
{
    (options->json ? print_json : print_row)(scene, options->size, result);
    putchar('\n');
    fflush(stdout);
}
