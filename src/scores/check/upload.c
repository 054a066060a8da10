#include "scores/check/upload.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "hfb/base/text.h"
#include "hfb/play/run.h"
#include "scores/timestamp.h"

enum {
    OPENING_COMMANDS = 64
};

// A run may cost this much processor time to set up, and this much more for each tick so far: half
// of what the tick had when it was played. So a costly run is stopped early, however long it is.
static const double spare_seconds = 10;
static const double seconds_a_tick = 0.5 / HFB_TICK_RATE;
static const double max_seconds = 900;

static bool refuse_unreadable(const hfb_error *error, refusal *why)
{
    return refuse(why, HTTP_BAD_REQUEST, "bad_replay", "%s", error->message);
}

static bool check_claims(upload *run, const hfb_replay_header *header, refusal *why)
{
    hfb_error error;
    if (!hfb_board_of(run->played->rules, header, header->assisted, &run->board, &error)) {
        return refuse(why, HTTP_UNPROCESSABLE, "unranked", "%s", error.message);
    }
    if (header->outcome == HFB_RUNNING) {
        return refuse(why, HTTP_UNPROCESSABLE, "unfinished", "only a finished run is ranked");
    }
    if (run->played->mode->daily &&
        header->setup.seed > hfb_day_of((int64_t)timestamp_now() + SECONDS_A_DAY)) {
        return refuse(why, HTTP_UNPROCESSABLE, "future_date",
                      "that daily challenge is yet to come; check the computer's date");
    }
    if (header->ticks > UPLOAD_MAX_TICKS) {
        return refuse(why, HTTP_UNPROCESSABLE, "too_long", "a ranked run lasts at most %d hours",
                      UPLOAD_MAX_TICKS / HFB_TICK_RATE / 3600);
    }
    return hfb_name_parse(hfb_span_of_text(header->names[0].text), &run->name, &error) ||
           refuse(why, HTTP_BAD_REQUEST, "bad_name", "%s", error.message);
}

bool upload_admit(upload *run, const content *known, hfb_span bytes, const char *token,
                  refusal *why)
{
    hfb_error error;
    hfb_replay_header header;
    if (!hfb_replay_decode_header(bytes, NULL, &header, &error)) {
        return refuse_unreadable(&error, why);
    }
    char digest[2 * HFB_DIGEST_SIZE + 1];
    hfb_text_hex(digest, header.digest.bytes, HFB_DIGEST_SIZE);
    run->played =
        content_find(known, header.game, header.setup.map, header.setup.mode, digest, why);
    run->owner = crypto_hash(hfb_span_of_text(token));
    return run->played != NULL && check_claims(run, &header, why);
}

// Of the content, the setup and the first `count` commands. Names play no part.
static uint64_t fingerprint(const upload *run, const char *purpose, size_t count)
{
    const hfb_replay *replay = &run->replay;
    hfb_buffer bytes = {0};
    hfb_write_text(&bytes, purpose);
    hfb_write_text(&bytes, run->played->rules->id);
    hfb_write_text(&bytes, run->played->digest);
    hfb_write_text(&bytes, run->played->map);
    hfb_write_text(&bytes, run->played->mode->id);
    hfb_write_u64(&bytes, replay->header.setup.seed);
    for (size_t i = 0; i < count; i++) {
        const hfb_timed_command *timed = &replay->commands[i];
        hfb_write_u32(&bytes, timed->tick);
        hfb_write_u8(&bytes, timed->command.type);
        for (size_t arg = 0; arg < HFB_COMMAND_ARGS; arg++) {
            hfb_write_u32(&bytes, (uint32_t)timed->command.args[arg]);
        }
    }
    const uint64_t print = crypto_fingerprint(hfb_buffer_span(&bytes));
    hfb_buffer_free(&bytes);
    return print;
}

bool upload_unpack(upload *run, hfb_span bytes, record *entry, refusal *why)
{
    hfb_error error;
    hfb_replay *replay = &run->replay;
    if (!hfb_replay_decode(bytes, NULL, UPLOAD_MAX_UNPACKED, replay, &error)) {
        return refuse_unreadable(&error, why);
    }
    // The sender's files are never parsed or passed on.
    hfb_bundle_release(replay->content);
    replay->content = hfb_bundle_retain(run->played->bundle);
    replay->header.names[0] = run->name;
    const size_t count = replay->command_count;
    if (count > UPLOAD_MAX_COMMANDS) {
        return refuse(why, HTTP_UNPROCESSABLE, "too_long", "a ranked run has at most %d commands",
                      UPLOAD_MAX_COMMANDS);
    }
    *entry = (record){
        .kind = RECORD_RUN,
        .board = run->board.text,
        .name = run->name.text,
        .identity = fingerprint(run, "run", count),
        .opening = count >= OPENING_COMMANDS ? fingerprint(run, "opening", OPENING_COMMANDS) : 0,
        .owner = run->owner.text,
    };
    return true;
}

static double processor_seconds(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

static bool refuse_mismatch(const hfb_error *error, refusal *why)
{
    return refuse(why, HTTP_UNPROCESSABLE, "mismatch", "%s", error->message);
}

static bool play_through(hfb_run *game, const atomic_bool *cancelled, refusal *why)
{
    const double start = processor_seconds();
    hfb_error error;
    do {
        const uint32_t tick = hfb_run_tick(game);
        if (atomic_load(cancelled)) {
            return refuse_busy(why);
        }
        if (tick % HFB_TICK_RATE == 0 &&
            processor_seconds() - start >
                HFB_MIN(spare_seconds + tick * seconds_a_tick, max_seconds)) {
            return refuse(why, HTTP_UNPROCESSABLE, "too_costly",
                          "this run takes the server too long to check");
        }
        if (!hfb_run_advance(game, NULL, &error)) {
            return refuse_mismatch(&error, why);
        }
    } while (hfb_run_tick(game) < hfb_run_length(game));
    return true;
}

static bool note_result(upload *run, hfb_run *game, record *entry, refusal *why)
{
    const hfb_result result = hfb_run_result(game);
    const hfb_replay *replay = hfb_run_replay(game);
    const bool assisted = result.assisted || replay->header.assisted;
    hfb_error error;
    if (!hfb_board_of(run->played->rules, &replay->header, assisted, &run->board, &error)) {
        return refuse(why, HTTP_UNPROCESSABLE, "unranked", "%s", error.message);
    }
    hfb_replay_encode(replay, &run->encoded);
    entry->score = result.score;
    entry->replay = hfb_buffer_span(&run->encoded);
    return run->encoded.size <= UPLOAD_MAX_BYTES ||
           refuse(why, HTTP_TOO_LARGE, "too_large", "with its map the replay is over %d bytes",
                  UPLOAD_MAX_BYTES);
}

bool upload_verify(upload *run, const atomic_bool *cancelled, record *entry, refusal *why)
{
    hfb_error error;
    const hfb_run_desc desc = {.rules = run->played->rules};
    hfb_run *game = hfb_run_open(&desc, &run->replay, "", &error);
    hfb_replay_free(&run->replay);
    if (game == NULL) {
        return refuse_mismatch(&error, why);
    }
    const bool verified = play_through(game, cancelled, why) && note_result(run, game, entry, why);
    hfb_run_destroy(game);
    return verified;
}

void upload_free(upload *run)
{
    hfb_replay_free(&run->replay);
    hfb_buffer_free(&run->encoded);
    free(run);
}
