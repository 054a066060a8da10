#include "play/runs.h"

#include "hfb/base/text.h"
#include "hfb/media/image.h"
#include "hfb/play/catalog.h"

hfb_run *runs_start(const hfb_rules *rules, uint32_t mode, uint64_t seed)
{
    const hfb_path data = hfb_data_folder();
    const hfb_catalog catalog = {.shipped = hfb_path_format("%s/%s", data.text, rules->id),
                                 .decoder = hfb_image_to_samples};
    const bool daily = rules->modes[mode].daily;
    hfb_setup setup = {.seed = daily ? 20270101 + seed % 28 : seed};
    hfb_text_copy(setup.mode, sizeof setup.mode, rules->modes[mode].id);
    hfb_error error = {0};
    hfb_bundle *content = hfb_catalog_gather(&catalog, daily ? "" : NULL, &setup, &error);
    assert_ok(content != NULL, &error);
    const hfb_run_desc desc = {.rules = rules, .seekable = true};
    hfb_run *run = hfb_run_start(&desc, &setup, content, &error);
    hfb_bundle_release(content);
    assert_ok(run != NULL, &error);
    return run;
}

void runs_play(hfb_run *run, const hfb_bot *const *bots, uint32_t tick)
{
    hfb_crew crew = {0};
    hfb_error error = {0};
    assert_ok(bots == NULL || hfb_crew_fill(&crew, run, bots, NULL, &error), &error);
    while (hfb_run_tick(run) < tick && hfb_run_outcome(run) == HFB_RUNNING) {
        hfb_crew_step(&crew, run, NULL);
    }
    hfb_crew_free(&crew);
}

hfb_buffer runs_encode(const hfb_replay *replay)
{
    hfb_buffer file = {0};
    hfb_replay_encode(replay, &file);
    return file;
}

hfb_run *runs_open(const hfb_rules *rules, hfb_span file, hfb_error *error)
{
    hfb_replay replay;
    if (!hfb_replay_decode(file, "r.hfbr", HFB_REPLAY_MAX_UNPACKED, &replay, error)) {
        return NULL;
    }
    const hfb_run_desc desc = {.rules = rules, .seekable = true};
    hfb_run *run = hfb_run_open(&desc, &replay, "r.hfbr", error);
    hfb_replay_free(&replay);
    return run;
}

hfb_run *runs_reopen(hfb_run *run)
{
    hfb_buffer file = runs_encode(hfb_run_replay(run));
    hfb_error error = {0};
    hfb_run *copy = runs_open(hfb_run_rules(run), hfb_buffer_span(&file), &error);
    hfb_buffer_free(&file);
    assert_ok(copy != NULL, &error);
    return copy;
}

bool runs_verify(const hfb_rules *rules, hfb_span file, hfb_error *error)
{
    hfb_run *run = runs_open(rules, file, error);
    const bool sound = run != NULL && hfb_run_seek(run, hfb_run_length(run), error);
    hfb_run_destroy(run);
    return sound;
}

uint64_t runs_hash(const hfb_run *run)
{
    return hfb_rules_hash(hfb_run_rules(run), hfb_run_game(run));
}

hfb_span runs_state(const hfb_run *run)
{
    return hfb_rules_state(hfb_run_rules(run), (void *)hfb_run_game(run));
}
