#include "hfb/play/replay.h"

#include <assert.h>
#include <string.h>
#include <zstd.h>

#include "hfb/base/file.h"
#include "hfb/base/hash.h"
#include "hfb/base/memory.h"

#define MAGIC "HFBR"

enum {
    MAGIC_SIZE = sizeof MAGIC - 1,
    FORMAT_VERSION = 1,
    CHECKSUM_SIZE = 8,
    COMMAND_SIZE = 6 + 4 * HFB_COMMAND_ARGS,
    HASH_SIZE = 8,
};

hfb_replay hfb_replay_copy(const hfb_replay *replay)
{
    return (hfb_replay){
        .header = replay->header,
        .content = hfb_bundle_retain(replay->content),
        .commands =
            hfb_duplicate(replay->commands, replay->command_count * sizeof(hfb_timed_command)),
        .command_count = replay->command_count,
        .command_capacity = replay->command_count,
        .hashes = hfb_duplicate(replay->hashes, replay->hash_count * sizeof(uint64_t)),
        .hash_count = replay->hash_count,
        .hash_capacity = replay->hash_count,
    };
}

void hfb_replay_free(hfb_replay *replay)
{
    hfb_bundle_release(replay->content);
    free(replay->commands);
    free(replay->hashes);
    *replay = (hfb_replay){0};
}

static void write_header(const hfb_replay_header *header, hfb_buffer *out)
{
    hfb_write_text(out, header->game);
    hfb_write_u32(out, header->rules_version);
    hfb_write_bytes(out, header->digest.bytes, HFB_DIGEST_SIZE);
    hfb_write_text(out, header->setup.map);
    hfb_write_text(out, header->setup.mode);
    hfb_write_u64(out, header->setup.seed);
    for (size_t i = 0; i < HFB_MAX_OPTIONS; i++) {
        hfb_write_u32(out, (uint32_t)header->setup.options[i]);
    }
    hfb_write_u8(out, (uint8_t)header->setup.players);
    for (uint32_t i = 0; i < header->setup.players; i++) {
        hfb_write_text(out, header->names[i].text);
    }
    hfb_write_u8(out, header->assisted);
    hfb_write_u32(out, header->ticks);
    hfb_write_u8(out, (uint8_t)header->outcome);
    hfb_write_u64(out, header->score);
    hfb_write_u64(out, header->hash);
}

static bool read_header(hfb_reader *reader, hfb_replay_header *header)
{
    *header = (hfb_replay_header){0};
    hfb_read_text(reader, header->game, sizeof header->game);
    header->rules_version = hfb_read_u32(reader);
    const hfb_span digest = hfb_read_bytes(reader, HFB_DIGEST_SIZE);
    memcpy(header->digest.bytes, digest.data, digest.size);
    hfb_read_text(reader, header->setup.map, sizeof header->setup.map);
    hfb_read_text(reader, header->setup.mode, sizeof header->setup.mode);
    header->setup.seed = hfb_read_u64(reader);
    for (size_t i = 0; i < HFB_MAX_OPTIONS; i++) {
        header->setup.options[i] = (int32_t)hfb_read_u32(reader);
    }
    header->setup.players = hfb_read_u8(reader);
    if (header->setup.players < 1 || header->setup.players > HFB_MAX_PLAYERS) {
        return false;
    }
    for (uint32_t i = 0; i < header->setup.players; i++) {
        hfb_read_text(reader, header->names[i].text, HFB_NAME_SIZE);
    }
    header->assisted = hfb_read_u8(reader) != 0;
    header->ticks = hfb_read_u32(reader);
    const uint8_t outcome = hfb_read_u8(reader);
    header->outcome = (hfb_outcome)outcome;
    header->score = hfb_read_u64(reader);
    header->hash = hfb_read_u64(reader);
    return !reader->failed && outcome <= HFB_LOST && header->ticks <= HFB_REPLAY_MAX_TICKS;
}

static void write_body(const hfb_replay *replay, hfb_buffer *out)
{
    hfb_bundle_write(replay->content, out);
    hfb_write_u32(out, (uint32_t)replay->command_count);
    uint32_t tick = 0;
    for (size_t i = 0; i < replay->command_count; i++) {
        const hfb_timed_command *timed = &replay->commands[i];
        hfb_write_u32(out, timed->tick - tick); // Gaps compress better than ticks.
        tick = timed->tick;
        hfb_write_u8(out, timed->command.player);
        hfb_write_u8(out, timed->command.type);
        for (size_t arg = 0; arg < HFB_COMMAND_ARGS; arg++) {
            hfb_write_u32(out, (uint32_t)timed->command.args[arg]);
        }
    }
    for (size_t i = 0; i < replay->hash_count; i++) {
        hfb_write_u64(out, replay->hashes[i]);
    }
}

static bool read_commands(hfb_reader *reader, hfb_replay *replay)
{
    const uint32_t count = hfb_read_u32(reader);
    if (count > HFB_REPLAY_MAX_COMMANDS || count > reader->rest.size / COMMAND_SIZE) {
        return false;
    }
    replay->commands = hfb_alloc(count, sizeof *replay->commands);
    replay->command_count = count;
    replay->command_capacity = count;
    uint64_t tick = 0;
    for (uint32_t i = 0; i < count; i++) {
        hfb_timed_command *timed = &replay->commands[i];
        tick += hfb_read_u32(reader);
        timed->tick = (uint32_t)tick;
        timed->command.player = hfb_read_u8(reader);
        timed->command.type = hfb_read_u8(reader);
        for (size_t arg = 0; arg < HFB_COMMAND_ARGS; arg++) {
            timed->command.args[arg] = (int32_t)hfb_read_u32(reader);
        }
    }
    return tick <= replay->header.ticks;
}

static bool read_body(hfb_reader *reader, hfb_replay *replay)
{
    replay->content = hfb_bundle_read(reader);
    const size_t seconds = replay->header.ticks / HFB_TICK_RATE;
    if (reader->failed || !read_commands(reader, replay) ||
        reader->rest.size != seconds * HASH_SIZE) {
        return false;
    }
    replay->hashes = hfb_alloc(seconds, sizeof *replay->hashes);
    replay->hash_count = seconds;
    replay->hash_capacity = seconds;
    for (size_t i = 0; i < seconds; i++) {
        replay->hashes[i] = hfb_read_u64(reader);
    }
    return !reader->failed;
}

void hfb_replay_encode(const hfb_replay *replay, hfb_buffer *out)
{
    const size_t start = out->size;
    hfb_write_bytes(out, MAGIC, MAGIC_SIZE);
    hfb_write_u32(out, FORMAT_VERSION);
    write_header(&replay->header, out);

    hfb_buffer body = {0};
    write_body(replay, &body);
    const size_t room = ZSTD_compressBound(body.size);
    void *packed = hfb_alloc(room, 1);
    const size_t size = ZSTD_compress(packed, room, body.data, body.size, ZSTD_CLEVEL_DEFAULT);
    assert(!ZSTD_isError(size));
    hfb_write_u32(out, (uint32_t)body.size);
    hfb_write_span(out, (hfb_span){packed, size});
    free(packed);
    hfb_buffer_free(&body);

    hfb_write_u64(out, hfb_hash_bytes(0, out->data + start, out->size - start));
}

bool hfb_replay_save(const hfb_replay *replay, const char *path, hfb_error *error)
{
    hfb_buffer bytes = {0};
    hfb_replay_encode(replay, &bytes);
    const bool saved = hfb_file_write(path, hfb_buffer_span(&bytes), error);
    hfb_buffer_free(&bytes);
    return saved;
}

static bool fail_malformed(const char *file, hfb_error *error)
{
    return hfb_fail(
        error, file, 0,
        "the replay is malformed or past the limits, %d hours and %d commands; record it again",
        HFB_REPLAY_MAX_TICKS / HFB_TICK_RATE / 3600, HFB_REPLAY_MAX_COMMANDS);
}

// Leaves `reader` at the body.
static bool open_replay(hfb_reader *reader, const char *file, hfb_replay_header *header,
                        hfb_error *error)
{
    const hfb_span whole = reader->rest;
    const hfb_span magic = hfb_read_bytes(reader, MAGIC_SIZE);
    if (reader->failed || memcmp(magic.data, MAGIC, MAGIC_SIZE) != 0) {
        return hfb_fail(error, file, 0, "this is not a replay; name an .hfbr file");
    }
    const uint32_t version = hfb_read_u32(reader);
    if (version > FORMAT_VERSION) {
        return hfb_fail(error, file, 0, "the replay has the newer format %u; update the program",
                        version);
    }
    hfb_reader checksum = {.rest = whole};
    const hfb_span covered = hfb_read_bytes(&checksum, whole.size - CHECKSUM_SIZE);
    if (hfb_read_u64(&checksum) != hfb_hash_bytes(0, covered.data, covered.size) ||
        checksum.failed) {
        return hfb_fail(error, file, 0, "the replay is cut short or damaged; get another copy");
    }
    return read_header(reader, header) || fail_malformed(file, error);
}

bool hfb_replay_decode_header(hfb_span bytes, const char *file, hfb_replay_header *out,
                              hfb_error *error)
{
    return open_replay(&(hfb_reader){.rest = bytes}, file, out, error);
}

bool hfb_replay_decode(hfb_span bytes, const char *file, size_t max_unpacked, hfb_replay *out,
                       hfb_error *error)
{
    *out = (hfb_replay){0};
    hfb_reader reader = {.rest = bytes};
    if (!open_replay(&reader, file, &out->header, error)) {
        return false;
    }
    const size_t size = hfb_read_u32(&reader);
    const hfb_span packed = hfb_read_span(&reader);
    if (reader.failed || reader.rest.size != CHECKSUM_SIZE) {
        return fail_malformed(file, error);
    }
    if (size > max_unpacked) {
        return hfb_fail(error, file, 0, "the replay unpacks to %zu bytes; the limit is %zu", size,
                        max_unpacked);
    }
    void *body = hfb_alloc(size, 1);
    const bool read = ZSTD_decompress(body, size, packed.data, packed.size) == size &&
                      read_body(&(hfb_reader){.rest = {body, size}}, out);
    free(body);
    if (!read) {
        hfb_replay_free(out);
    }
    return read || fail_malformed(file, error);
}

bool hfb_replay_load(const char *path, hfb_replay *out, hfb_error *error)
{
    hfb_buffer bytes = {0};
    const bool loaded =
        hfb_file_read(path, HFB_REPLAY_MAX_UNPACKED, &bytes, error) &&
        hfb_replay_decode(hfb_buffer_span(&bytes), path, HFB_REPLAY_MAX_UNPACKED, out, error);
    hfb_buffer_free(&bytes);
    return loaded;
}

bool hfb_replay_load_header(const char *path, hfb_replay_header *out, hfb_error *error)
{
    hfb_buffer bytes = {0};
    const bool loaded = hfb_file_read(path, HFB_REPLAY_MAX_UNPACKED, &bytes, error) &&
                        hfb_replay_decode_header(hfb_buffer_span(&bytes), path, out, error);
    hfb_buffer_free(&bytes);
    return loaded;
}
