// td-verify: checking the replay of a won 50-wave game, from its bytes. The peer is the time that
// the game took to play.
#include "games/td/bot/bots.h"
#include "games/td/rules/rules.h"
#include "hfb/play/catalog.h"
#include "hfb/play/crew.h"
#include "scenes.h"

enum {
    WAVES = 50,
    ROUNDS = 20
};

typedef struct check {
    hfb_buffer file;
    bool failed;
    hfb_error *error;
} check;

static const hfb_run_desc run_desc = {.rules = &td_rules};

// NULL on failure.
static hfb_run *win(hfb_error *error)
{
    const hfb_catalog catalog = {.shipped = hfb_path_format("%s/td", hfb_data_folder().text)};
    hfb_setup setup = {.seed = 1};
    hfb_bundle *content = hfb_catalog_gather(&catalog, "switchback", &setup, error);
    if (content == NULL) {
        return NULL;
    }
    hfb_run *run = hfb_run_start(&run_desc, &setup, content, error);
    hfb_bundle_release(content);
    hfb_crew crew = {0};
    const bool seated = run != NULL && hfb_crew_fill(&crew, run, td_bots, NULL, error);
    while (seated && hfb_run_outcome(run) == HFB_RUNNING) {
        hfb_crew_step(&crew, run, NULL);
    }
    hfb_crew_free(&crew);
    if (seated && (hfb_run_outcome(run) == HFB_WON || hfb_fail(error, NULL, 0, "the bot lost"))) {
        return run;
    }
    hfb_run_destroy(run);
    return NULL;
}

static void verify(void *context)
{
    check *scene = context;
    hfb_replay replay;
    if (!hfb_replay_decode(hfb_buffer_span(&scene->file), "replay", HFB_REPLAY_MAX_UNPACKED,
                           &replay, scene->error)) {
        scene->failed = true;
        return;
    }
    hfb_run *run = hfb_run_open(&run_desc, &replay, "replay", scene->error);
    scene->failed |= run == NULL || !hfb_run_seek(run, replay.header.ticks, scene->error);
    hfb_run_destroy(run);
    hfb_replay_free(&replay);
}

static bool run(const bench_options *options, hfb_error *error)
{
    hfb_run *won = win(error);
    if (won == NULL) {
        return false;
    }
    check scene = {.error = error};
    hfb_replay_encode(hfb_run_replay(won), &scene.file);
    bench_result result =
        bench_compare((bench_side){.step = verify, .context = &scene}, (bench_side){0}, ROUNDS);
    if (options->peers) {
        result.peer = "real time";
        result.peer_ms = 1000.0 * hfb_run_tick(won) / HFB_TICK_RATE;
    }
    if (!scene.failed) {
        bench_report(bench_td_verify.name, options, &result);
    }
    hfb_buffer_free(&scene.file);
    hfb_run_destroy(won);
    return !scene.failed;
}

const bench_scene bench_td_verify = {"td-verify", {WAVES}, .max_size = WAVES, .run = run};
