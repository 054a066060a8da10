// 4dtris-bot: the classic well with the hard set, `size` levels deep. Each piece is turned where it
// enters, then goes through the rules' own drop and clear. A death empties the well.
#include "games/4dtris/bot/bots.h"
#include "games/4dtris/bot/planner.h"
#include "hfb/base/memory.h"
#include "hfb/play/catalog.h"
#include "scenes.h"

enum {
    BATCH = 10000,
    PEER_BATCH = 1000, // The original's policy is slow, so it gets fewer pieces.
    ROUNDS = 20,
    LONG_ROUNDS = 3000,
    QUARTERS = 4,
};

typedef struct player {
    const tetra_content *content;
    tetra_planner *planner; // NULL for the original's policy.
    tetra_dealer dealer;
    tetra_well well;
    uint64_t pieces;
    uint64_t deaths;
} player;

typedef struct best_place {
    hfb_polycube shape;
    float centre;
} best_place;

// The original tries 0 to 3 turns in each of four planes, and keeps the lowest centre of gravity.
static hfb_polycube choose_as_original(const tetra_well *well, const tetra_piece *start)
{
    static const hfb_plane planes[] = {HFB_XY, HFB_YZ, HFB_ZX, HFB_XW};
    best_place best = {.centre = TETRA_MAX_DEPTH};
    tetra_piece turned[HFB_COUNT(planes)] = {*start, *start, *start, *start};
    const size_t last = HFB_COUNT(planes) - 1;
    for (int tried = 1; tried <= QUARTERS * QUARTERS * QUARTERS * QUARTERS; tried++) {
        const hfb_polycube shape = tetra_dropped(well, turned[last]).shape;
        const float centre = tetra_centre_of_gravity(well, &shape);
        if (centre < best.centre) {
            best = (best_place){shape, centre};
        }
        size_t wheel = last; // The counts of turns advance like an odometer.
        for (int count = tried; count % QUARTERS == 0 && wheel > 0; count /= QUARTERS) {
            wheel--;
        }
        tetra_try(well, &turned[wheel], tetra_turn(planes[wheel], 1));
        for (size_t later = wheel + 1; later <= last; later++) {
            turned[later] = turned[wheel];
        }
    }
    return best.shape;
}

static void play_batch(void *context)
{
    player *self = context;
    for (int left = self->planner != NULL ? BATCH : PEER_BATCH; left > 0; left--) {
        const tetra_piece piece =
            tetra_enter(&self->dealer, self->content, tetra_deal(&self->dealer, self->content));
        if (!tetra_fits(&self->well, &piece.shape)) {
            self->deaths++;
            self->well = tetra_well_empty(self->content->size);
        }
        const hfb_polycube shape = self->planner != NULL
                                       ? tetra_choose(self->planner, &self->well, &piece)
                                       : choose_as_original(&self->well, &piece);
        tetra_merge(&self->well, &shape);
        self->pieces++;
    }
}

static bool load(tetra_content *content, uint32_t depth, hfb_error *error)
{
    const hfb_catalog catalog = {.shipped = hfb_path_format("%s/4dtris", hfb_data_folder().text)};
    hfb_setup setup = {0};
    hfb_bundle *bundle = hfb_catalog_gather(&catalog, "classic-hard", &setup, error);
    const bool loaded =
        bundle != NULL &&
        tetra_content_load(content, bundle, hfb_catalog_map_blob(bundle, &setup), error);
    hfb_bundle_release(bundle);
    content->size.at[HFB_W] = (int8_t)HFB_MAX(depth, TETRA_MIN_DEPTH);
    return loaded;
}

static bool run(const bench_options *options, hfb_error *error)
{
    tetra_content content = {0};
    if (!load(&content, options->size, error)) {
        return false;
    }
    player original = {
        .content = &content, .dealer.random = {1}, .well = tetra_well_empty(content.size)};
    player ours = original;
    ours.planner = tetra_planner_create(&content);
    bench_result result =
        bench_compare((bench_side){.step = play_batch, .context = &ours},
                      (bench_side){"original", options->peers ? play_batch : NULL, &original},
                      getenv("HFB_LONG") != NULL ? LONG_ROUNDS : ROUNDS);
    result.ms /= BATCH;
    result.peer_ms /= PEER_BATCH;
    result.figures[0] = (bench_figure){"pieces", .value = (double)ours.pieces};
    result.figures[1] = (bench_figure){"deaths", .value = (double)ours.deaths};
    if (options->peers) {
        result.figures[2] = (bench_figure){"peer_pieces", .value = (double)original.pieces};
        result.figures[3] = (bench_figure){"peer_deaths", .value = (double)original.deaths};
    }
    bench_report(bench_tetra_bot.name, options, &result);
    tetra_planner_destroy(ours.planner);
    return true;
}

const bench_scene bench_tetra_bot = {
    "4dtris-bot", {12, 6}, .max_size = TETRA_MAX_DEPTH, .run = run};
