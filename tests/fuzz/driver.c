// libFuzzer's entry points, for every target. scripts/fuzz runs this with a target's name in
// HFB_FUZZ_TARGET. Without that it lists the targets, each with the length of its brief run.
#include "fuzz/fuzz.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "arcade/games.h"
#include "hfb/base/file.h"
#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"

static const fuzz_target *const targets[] = {
    &fuzz_content, &fuzz_replay,  &fuzz_tmx,  &fuzz_commands,
    &fuzz_profile, &fuzz_packets, &fuzz_http, &fuzz_csv,
};

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): libFuzzer passes no context.
static const fuzz_target *chosen;
static void *chosen_context;
static hfb_buffer last_accepted;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

int LLVMFuzzerInitialize(const int *argc, char **const *argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

void fuzz_require(bool holds, const hfb_error *error)
{
    if (!holds) {
        hfb_error_print(error);
        abort();
    }
}

void fuzz_write(const char *name, hfb_span bytes)
{
    remove(name); // Some file systems flush a file that is cut short.
    FILE *file = fopen(name, "wb");
    if (file == NULL || fwrite(bytes.data, 1, bytes.size, file) != bytes.size ||
        fclose(file) != 0) {
        perror(name);
        abort();
    }
}

void fuzz_seed(hfb_span input)
{
    const hfb_path path =
        hfb_path_format("seeds/%016" PRIx64, hfb_hash_bytes(0, input.data, input.size));
    fuzz_write(path.text, input);
}

void fuzz_seed_named(const char *name, hfb_span bytes)
{
    hfb_buffer input = {0};
    hfb_write_bytes(&input, name, strlen(name));
    hfb_write_u8(&input, '\n');
    hfb_write_bytes(&input, bytes.data, bytes.size);
    fuzz_seed(hfb_buffer_span(&input));
    hfb_buffer_free(&input);
}

hfb_path fuzz_take_name(hfb_span *input)
{
    const char *start = input->data;
    const char *end = memchr(start, '\n', input->size);
    if (end == NULL) {
        return (hfb_path){0};
    }
    *input = (hfb_span){end + 1, input->size - (size_t)(end + 1 - start)};
    return hfb_path_format("%.*s", (int)(end - start), start);
}

hfb_path fuzz_source(const char *format, ...)
{
    hfb_path inner;
    va_list arguments;
    va_start(arguments, format);
    hfb_text_vformat(inner.text, sizeof inner.text, format, arguments);
    va_end(arguments);
    const char *root = getenv("HFB_SOURCE_DIR");
    return hfb_path_format("%s/%s", root != NULL ? root : ".", inner.text);
}

hfb_replay fuzz_golden(const hfb_game *game)
{
    const hfb_path folder = fuzz_source("tests/%s/golden", game->rules->id);
    hfb_listing listing = hfb_folder_list(folder.text);
    const hfb_path path =
        hfb_path_format("%s/%s", folder.text, listing.count > 0 ? listing.names[0] : "");
    hfb_listing_free(&listing);
    hfb_replay replay;
    hfb_error error;
    fuzz_require(hfb_replay_load(path.text, &replay, &error), &error);
    return replay;
}

// A target whose every seed is refused would search the first check and nothing more.
static void require_an_accepted_seed(void)
{
    hfb_listing seeds = hfb_folder_list("seeds");
    bool accepted = false;
    for (size_t i = 0; i < seeds.count && !accepted; i++) {
        const hfb_path path = hfb_path_format("seeds/%s", seeds.names[i]);
        hfb_buffer input = {0};
        hfb_error error;
        fuzz_require(hfb_file_read(path.text, SIZE_MAX, &input, &error), &error);
        accepted = chosen->run(chosen_context, hfb_buffer_span(&input));
        hfb_buffer_free(&input);
    }
    hfb_listing_free(&seeds);
    fuzz_require(accepted, &(hfb_error){.message = "the product refuses every seed"});
}

static void consider(const fuzz_target *target, const hfb_game *game, const char *wanted)
{
    const hfb_path name = game != NULL ? hfb_path_format("%s-%s", target->name, game->rules->id)
                                       : hfb_path_format("%s", target->name);
    if (wanted == NULL) {
        printf("%s %u\n", name.text, target->brief_runs);
    } else if (strcmp(name.text, wanted) == 0) {
        hfb_error error;
        fuzz_require(hfb_folder_make("seeds", &error), &error);
        chosen = target;
        chosen_context = target->prepare(game);
        require_an_accepted_seed();
    }
}

int LLVMFuzzerInitialize(const int *argc, char **const *argv)
{
    (void)argc;
    (void)argv;
    const char *wanted = getenv("HFB_FUZZ_TARGET");
    for (size_t i = 0; i < HFB_COUNT(targets); i++) {
        for (uint32_t game = 0; game < (targets[i]->per_game ? arcade_game_count : 1); game++) {
            consider(targets[i], targets[i]->per_game ? arcade_games[game] : NULL, wanted);
        }
    }
    if (chosen == NULL && wanted != NULL) {
        fprintf(stderr, "there is no target '%s'\n", wanted);
    }
    if (chosen == NULL) {
        exit(wanted != NULL);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (chosen->run(chosen_context, (hfb_span){data, size})) {
        last_accepted.size = 0;
        hfb_write_bytes(&last_accepted, data, size);
    }
    return 0;
}

// Random bytes nearly always end in libxml2's refusal, short of any reader of ours.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed)
{
    hfb_random random = {seed};
    // Each refusal is new coverage, so refused inputs soon crowd out those that reach further.
    if (hfb_random_below(&random, 2) == 0 && last_accepted.size > 0 &&
        last_accepted.size <= capacity) {
        size = last_accepted.size;
        memcpy(data, last_accepted.data, size);
    }
    return chosen->is_xml && hfb_random_below(&random, 8) != 0
               ? fuzz_mutate_xml((char *)data, size, capacity, &random)
               : LLVMFuzzerMutate(data, size, capacity);
}
