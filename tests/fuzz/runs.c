// Targets for replay files and for each game's commands.
#include "fuzz/fuzz.h"

#include <assert.h>
#include <string.h>
#include <zstd.h>

#include "arcade/games.h"
#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/play/run.h"

enum {
    MAX_UNPACKED = 1 << 20,
    MAX_MODES = 16,
    MAX_EVENTS = 64,
    SEED_COMMANDS = 100,
    ANY_DAY = 20270101, // A seed that suits daily modes too.
};

// A party game has many players and particles, so its ticks cost far more.
static uint32_t most_ticks(const hfb_game *game)
{
    return game->party ? HFB_TICK_RATE : 20 * HFB_TICK_RATE;
}

// An input is a replay's header, as a span, and then its body unpacked. So a change to either gets
// past the checksum and the compression.
static void seed_unpacked(const hfb_replay *replay)
{
    hfb_buffer file = {0};
    hfb_replay_encode(replay, &file);
    const uint8_t *packed = memmem(file.data, file.size, "\x28\xb5\x2f\xfd", 4); // Zstandard's.
    assert(packed != NULL);
    hfb_reader sizes = {.rest = {packed - 8, 8}};
    hfb_buffer input = {0};
    hfb_write_span(&input, (hfb_span){file.data, (size_t)(packed - 8 - file.data)});
    const uint32_t size = hfb_read_u32(&sizes);
    ZSTD_decompress(hfb_buffer_extend(&input, size), size, packed, hfb_read_u32(&sizes));
    fuzz_seed(hfb_buffer_span(&input));
    hfb_buffer_free(&input);
    hfb_buffer_free(&file);
}

static hfb_buffer pack(hfb_span input)
{
    hfb_reader reader = {.rest = input};
    const hfb_span header = hfb_read_span(&reader);
    const hfb_span body = reader.rest;
    const size_t room = ZSTD_compressBound(body.size);
    void *packed = hfb_alloc(room, 1);
    const size_t size = ZSTD_compress(packed, room, body.data, body.size, ZSTD_minCLevel());
    hfb_buffer file = {0};
    hfb_write_bytes(&file, header.data, header.size);
    hfb_write_u32(&file, (uint32_t)body.size);
    hfb_write_span(&file, (hfb_span){packed, size});
    hfb_write_u64(&file, hfb_hash_bytes(0, file.data, file.size));
    free(packed);
    return file;
}

// The opening of each game's golden replay.
static void *prepare_replay(const hfb_game *none)
{
    (void)none;
    for (uint32_t i = 0; i < arcade_game_count; i++) {
        hfb_replay golden = fuzz_golden(arcade_games[i]);
        const hfb_run_desc desc = {.rules = arcade_games[i]->rules, .seekable = true};
        hfb_error error;
        hfb_run *run = hfb_run_open(&desc, &golden, "golden", &error);
        fuzz_require(run != NULL && hfb_run_seek(run, most_ticks(arcade_games[i]) / 10, &error),
                     &error);
        hfb_run_rewind(run, hfb_run_tick(run));
        seed_unpacked(hfb_run_replay(run));
        hfb_run_destroy(run);
        hfb_replay_free(&golden);
    }
    return NULL;
}

static bool plays_as(const hfb_game *game, const hfb_replay *replay)
{
    hfb_error error;
    hfb_run *run = hfb_run_open(&(hfb_run_desc){.rules = game->rules}, replay, "input", &error);
    const bool played = run != NULL && hfb_run_seek(run, most_ticks(game), &error);
    hfb_run_destroy(run);
    return played;
}

static bool run_replay(void *context, hfb_span input)
{
    (void)context;
    hfb_buffer file = pack(input);
    hfb_replay replay;
    hfb_error error;
    bool played = false;
    if (hfb_replay_decode(hfb_buffer_span(&file), "input", MAX_UNPACKED, &replay, &error)) {
        replay.header.digest = hfb_bundle_digest(replay.content, replay.header.rules_version);
        for (uint32_t i = 0; i < arcade_game_count; i++) {
            played = plays_as(arcade_games[i], &replay) || played;
        }
        hfb_replay_free(&replay);
    }
    hfb_buffer_free(&file);
    return played;
}

const fuzz_target fuzz_replay = {"replay", .brief_runs = 400, prepare_replay, run_replay};

typedef struct commanded {
    const hfb_game *game;
    hfb_run *runs[MAX_MODES]; // One for each mode.
} commanded;

// An input is a mode, and then for each command the ticks to wait and its fields.
static void seed_commands(const hfb_replay *golden, uint32_t mode)
{
    hfb_buffer input = {0};
    hfb_write_u8(&input, (uint8_t)mode);
    for (size_t i = 0; i < HFB_MIN(golden->command_count, SEED_COMMANDS); i++) {
        const hfb_timed_command *timed = &golden->commands[i];
        const uint32_t wait = timed->tick - (i > 0 ? timed[-1].tick : 0);
        hfb_write_u8(&input, (uint8_t)HFB_MIN(wait, UINT8_MAX));
        hfb_write_u8(&input, timed->command.player);
        hfb_write_u8(&input, timed->command.type);
        hfb_write_bytes(&input, timed->command.args, sizeof timed->command.args);
    }
    fuzz_seed(hfb_buffer_span(&input));
    hfb_buffer_free(&input);
}

static void *prepare_commands(const hfb_game *game)
{
    const hfb_rules *rules = game->rules;
    assert(rules->mode_count <= MAX_MODES);
    commanded *job = hfb_alloc(1, sizeof *job);
    job->game = game;
    hfb_replay golden = fuzz_golden(game);
    for (uint32_t mode = 0; mode < rules->mode_count; mode++) {
        hfb_setup setup = golden.header.setup;
        setup.seed = rules->modes[mode].daily ? ANY_DAY : setup.seed;
        hfb_text_copy(setup.mode, sizeof setup.mode, rules->modes[mode].id);
        hfb_error error;
        job->runs[mode] = hfb_run_start(&(hfb_run_desc){.rules = rules, .seekable = true}, &setup,
                                        golden.content, &error);
        fuzz_require(job->runs[mode] != NULL, &error);
        seed_commands(&golden, mode);
    }
    hfb_replay_free(&golden);
    return job;
}

static bool run_commands(void *context, hfb_span input)
{
    const commanded *job = context;
    hfb_reader reader = {.rest = input};
    hfb_run *run = job->runs[hfb_read_u8(&reader) % job->game->rules->mode_count];
    hfb_run_rewind(run, 0);
    hfb_event heard[MAX_EVENTS];
    while (!reader.failed) {
        hfb_events events = {.items = heard, .capacity = MAX_EVENTS};
        const uint32_t wait = hfb_read_u8(&reader);
        for (uint32_t i = 0; i < wait && hfb_run_tick(run) < most_ticks(job->game); i++) {
            hfb_run_step(run, &events);
        }
        hfb_command command = {.player = hfb_read_u8(&reader)};
        command.type = hfb_read_u8(&reader);
        for (size_t i = 0; i < HFB_COMMAND_ARGS; i++) {
            command.args[i] = (int32_t)hfb_read_u32(&reader);
        }
        fuzz_require(hfb_run_apply(run, command, &events) || events.refusal != NULL,
                     &(hfb_error){.message = "a command was refused with no reason"});
    }
    return hfb_run_replay(run)->command_count > 0;
}

const fuzz_target fuzz_commands = {"commands", .per_game = true, .brief_runs = 100,
                                   prepare_commands, run_commands};
