#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "hfb/base/clock.h"
#include "hfb/base/text.h"
#include "hfb/shell/cli/cli_internal.h"

void hfb_json_print(json_t *value)
{
    json_dumpf(value, stdout, JSON_REAL_PRECISION(6));
    putchar('\n');
    json_decref(value);
}

json_t *hfb_result_json(hfb_run *run)
{
    const hfb_replay_header *header = &hfb_run_replay(run)->header;
    const hfb_result result = hfb_run_result(run);
    json_t *stats = json_object();
    for (uint32_t i = 0; i < result.stat_count; i++) {
        json_object_set_new(stats, result.stats[i].id, json_integer(result.stats[i].value));
    }
    json_t *json = json_object();
    json_object_set_new(json, "game", json_string(header->game));
    json_object_set_new(json, "map", json_string(header->setup.map));
    json_object_set_new(json, "mode", json_string(header->setup.mode));
    json_object_set_new(json, "seed", json_integer((json_int_t)header->setup.seed));
    json_object_set_new(json, "ticks", json_integer(header->ticks));
    json_object_set_new(json, "outcome", json_string(hfb_outcome_names[header->outcome]));
    json_object_set_new(json, "score", json_integer((json_int_t)header->score));
    json_object_set_new(json, "hash", json_sprintf("%016" PRIx64, header->hash));
    json_object_set_new(json, "stats", stats);
    return json;
}

void hfb_result_print(hfb_run *run, bool as_json)
{
    if (as_json) {
        hfb_json_print(hfb_result_json(run));
        return;
    }
    const hfb_replay_header *header = &hfb_run_replay(run)->header;
    const hfb_result result = hfb_run_result(run);
    char score[HFB_NUMBER_TEXT_SIZE];
    printf("%s%s%s: %s with %s points after %u ticks", header->game,
           header->setup.map[0] != '\0' ? " on " : "", header->setup.map,
           hfb_outcome_names[header->outcome], hfb_text_grouped(score, header->score),
           header->ticks);
    for (uint32_t i = 0; i < result.stat_count; i++) {
        printf(", %s %" PRId64, result.stats[i].id, result.stats[i].value);
    }
    printf(", hash %016" PRIx64 "\n", header->hash);
}

void hfb_progress_update(hfb_progress_line *line, uint32_t tick, uint32_t total)
{
    const double now = hfb_clock_now();
    if (line->due == 0) {
        line->due = isatty(STDERR_FILENO) ? now + 1 : INFINITY;
    }
    if (now < line->due) {
        return;
    }
    fprintf(stderr, "\rtick %u", tick);
    if (total > 0) {
        fprintf(stderr, " of %u", total);
    }
    *line = (hfb_progress_line){.due = now + 0.2, .shown = true};
}

void hfb_progress_clear(const hfb_progress_line *line)
{
    if (line->shown) {
        fputs("\r\033[K", stderr);
    }
}
