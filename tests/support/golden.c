#include "support/golden.h"

#include <stdlib.h>

bool test_recording(void)
{
    return getenv("HFB_RECORD") != NULL;
}

hfb_outcome test_golden(const hfb_rules *rules, const char *map, const char *bot, hfb_run *fresh)
{
    hfb_error error = {0};
    const hfb_path path =
        hfb_path_format("%s/tests/%s/golden/%s-%s.hfbr", HFB_SOURCE_DIR, rules->id, map, bot);
    if (fresh != NULL) {
        assert_ok(hfb_replay_save(hfb_run_replay(fresh), path.text, &error), &error);
        hfb_run_destroy(fresh);
    }
    hfb_replay replay = {0};
    assert_ok(hfb_replay_load(path.text, &replay, &error), &error);
    hfb_run *run = hfb_run_open(&(hfb_run_desc){.rules = rules}, &replay, path.text, &error);
    assert_ok(run != NULL, &error);
    assert_ok(hfb_run_seek(run, replay.header.ticks, &error), &error);
    const hfb_outcome outcome = hfb_run_outcome(run);
    hfb_run_destroy(run);
    hfb_replay_free(&replay);
    return outcome;
}
