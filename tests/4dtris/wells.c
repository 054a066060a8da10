#include "4dtris/wells.h"

#include "games/4dtris/bot/bots.h"
#include "games/4dtris/rules/rules.h"
#include "hfb/base/text.h"
#include "hfb/play/catalog.h"
#include "hfb/play/crew.h"

hfb_run *wells_open(const char *map, const char *mode, uint64_t seed, hfb_error *error)
{
    const hfb_catalog catalog = {.shipped = hfb_path_format("%s/data/4dtris", HFB_SOURCE_DIR)};
    hfb_setup setup = {.seed = seed};
    hfb_text_copy(setup.mode, sizeof setup.mode, mode);
    hfb_bundle *content = hfb_catalog_gather(&catalog, map, &setup, error);
    assert_ok(content != NULL, error);
    hfb_run *run = hfb_run_start(&(hfb_run_desc){.rules = &tetra_rules}, &setup, content, error);
    hfb_bundle_release(content);
    return run;
}

hfb_run *wells_start(const char *map, const char *mode, uint64_t seed)
{
    hfb_error error = {0};
    hfb_run *run = wells_open(map, mode, seed, &error);
    assert_ok(run != NULL, &error);
    return run;
}

hfb_run *wells_play(const char *map, const char *mode, const char *bot, uint64_t seed,
                    uint32_t ticks)
{
    hfb_run *run = wells_start(map, mode, seed);
    hfb_crew crew = {0};
    hfb_error error = {0};
    assert_ok(hfb_crew_fill(&crew, run, tetra_bots, bot, &error), &error);
    while (hfb_run_outcome(run) == HFB_RUNNING && hfb_run_tick(run) < ticks) {
        hfb_crew_step(&crew, run, NULL);
    }
    hfb_crew_free(&crew);
    return run;
}
