#include "scores/runs.h"

#include "games/td/rules/commands.h"
#include "games/td/rules/rules.h"
#include "hfb/base/text.h"
#include "hfb/play/run.h"

static void fidget(hfb_run *run, uint32_t count)
{
    hfb_point cell = {0, 2};
    while (count > 0 && !hfb_run_apply(run, td_command(TD_BUILD, cell, 0), NULL)) {
        assert_true(++cell.x < 100);
    }
    for (uint32_t i = 1; i < count; i++) {
        assert_true(hfb_run_apply(run, td_command(TD_AIM, cell, i % 2), NULL));
    }
}

hfb_replay play_run(const run_desc *desc)
{
    hfb_catalog catalog = desc->catalog;
    catalog.shipped = hfb_path_format("%s/data/td", HFB_SOURCE_DIR);
    hfb_setup setup = {.seed = desc->seed};
    hfb_error error;
    hfb_bundle *content =
        hfb_catalog_gather(&catalog, desc->map != NULL ? desc->map : "meander", &setup, &error);
    assert_ok(content != NULL, &error);
    hfb_run *run = hfb_run_start(&(hfb_run_desc){.rules = &td_rules}, &setup, content, &error);
    assert_ok(run != NULL, &error);
    hfb_name name;
    hfb_text_copy(name.text, sizeof name.text, desc->name);
    hfb_run_set_name(run, 0, &name);
    fidget(run, desc->fidgets);
    while (hfb_run_outcome(run) == HFB_RUNNING && !desc->unfinished) {
        if (hfb_run_tick(run) >= desc->delay) {
            hfb_run_apply(run, td_send_wave(), NULL);
        }
        hfb_run_step(run, NULL);
    }
    const hfb_replay replay = hfb_replay_copy(hfb_run_replay(run));
    hfb_run_destroy(run);
    hfb_bundle_release(content);
    return replay;
}

answer upload_replay(const test_server *server, const char *token, const hfb_replay *replay)
{
    hfb_buffer bytes = {0};
    hfb_replay_encode(replay, &bytes);
    const answer got = upload(server, token, hfb_buffer_span(&bytes));
    hfb_buffer_free(&bytes);
    return got;
}

answer upload_run(const test_server *server, const char *token, const run_desc *desc)
{
    hfb_replay replay = play_run(desc);
    const answer got = upload_replay(server, token, &replay);
    hfb_replay_free(&replay);
    return got;
}
