// Plays replays on the core and the rules alone, and prints for each its last hash, its ticks and
// the number of its first player's commands.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/4dtris/rules/rules.h"
#include "games/droids/rules/rules.h"
#include "games/elemental/rules/rules.h"
#include "games/sling/rules/game.h"
#include "games/td/rules/rules.h"
#include "hfb/base/memory.h"
#include "hfb/base/number.h"
#include "hfb/play/run.h"

enum {
    EXIT_BAD_USAGE = 2,
    EXIT_SKIPPED = 77,
};

static const hfb_rules *const games[] = {
    &td_rules, &tetra_rules, &droids_rules, &sling_rules, &elem_rules,
};

static const char *const vector_names[] = {
    [HFB_BEST_VECTORS] = "avx512",
    [HFB_AVX2] = "avx2",
    [HFB_PLAIN_VECTORS] = "plain",
};

static bool find_vectors(const char *name, hfb_vectors *out)
{
    for (hfb_vectors vectors = 0; vectors < HFB_COUNT(vector_names); vectors++) {
        if (strcmp(vector_names[vectors], name) == 0) {
            *out = vectors;
            return true;
        }
    }
    return false;
}

static hfb_run *open_run(hfb_run_desc desc, const char *path, hfb_error *error)
{
    hfb_replay replay = {0};
    if (!hfb_replay_load(path, &replay, error)) {
        return NULL;
    }
    for (size_t i = 0; i < HFB_COUNT(games); i++) {
        if (strcmp(games[i]->id, replay.header.game) == 0) {
            desc.rules = games[i];
        }
    }
    hfb_run *run = NULL;
    if (desc.rules != NULL) {
        run = hfb_run_open(&desc, &replay, path, error);
    } else {
        hfb_error_set(error, path, 0, "add '%s' to the table of games", replay.header.game);
    }
    hfb_replay_free(&replay);
    return run;
}

static uint32_t first_players_commands(const hfb_replay *replay)
{
    uint32_t count = 0;
    for (size_t i = 0; i < replay->command_count; i++) {
        count += replay->commands[i].command.player == 0;
    }
    return count;
}

// The run itself compares its state with the record, every second.
static bool play(hfb_run_desc desc, const char *path)
{
    hfb_error error = {0};
    hfb_run *run = open_run(desc, path, &error);
    const bool same = run != NULL && hfb_run_seek(run, hfb_run_length(run), &error);
    if (same) {
        printf("%016" PRIx64 " %6" PRIu32 " %6" PRIu32 " %s\n",
               hfb_rules_hash(hfb_run_rules(run), hfb_run_game(run)), hfb_run_tick(run),
               first_players_commands(hfb_run_replay(run)), path);
    } else {
        hfb_error_print(&error);
    }
    hfb_run_destroy(run);
    return same;
}

int main(int argc, char **argv)
{
    hfb_run_desc desc = {0};
    uint64_t threads = 0;
    if (argc < 4 || !find_vectors(argv[1], &desc.vectors) || !hfb_parse_u64(argv[2], &threads) ||
        threads > HFB_MAX_THREADS) {
        fputs("Usage: hfb-golden plain|avx2|avx512 THREADS REPLAY...\n", stderr);
        return EXIT_BAD_USAGE;
    }
    if (hfb_best_vectors(desc.vectors) != desc.vectors) {
        return EXIT_SKIPPED;
    }
    desc.workers = hfb_pool_create((uint32_t)threads);
    bool same = true;
    for (int i = 3; i < argc; i++) {
        same &= play(desc, argv[i]);
    }
    hfb_pool_destroy(desc.workers);
    return same ? EXIT_SUCCESS : EXIT_FAILURE;
}
