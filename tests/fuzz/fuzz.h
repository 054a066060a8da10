// What a fuzz target is. To add one, define it in a file here and list it in driver.c.
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "hfb/base/path.h"
#include "hfb/base/random.h"
#include "hfb/play/replay.h"
#include "hfb/shell/app.h"

// It runs in a scratch folder of its own.
typedef struct fuzz_target {
    const char *name;
    bool per_game; // It is one target for each game, named NAME-GAME.
    bool is_xml;   // Most changes are then made to whole values and lines.
    // How many inputs, seeds included, it gets in a brief run: under a second's worth.
    uint32_t brief_runs;
    // Gives the seeds to fuzz_seed. Returns what `run` needs, which is never freed. `game` is NULL
    // unless the target is for each game.
    void *(*prepare)(const hfb_game *game);
    // Returns whether the product accepted the input, as it must accept some seed.
    bool (*run)(void *context, hfb_span input);
} fuzz_target;

extern const fuzz_target fuzz_replay;
extern const fuzz_target fuzz_commands;
extern const fuzz_target fuzz_content;
extern const fuzz_target fuzz_tmx;
extern const fuzz_target fuzz_profile;
extern const fuzz_target fuzz_packets;
extern const fuzz_target fuzz_http;
extern const fuzz_target fuzz_csv;

void fuzz_seed(hfb_span input);
// An input that is a name on a line of its own, and then a file or a form.
void fuzz_seed_named(const char *name, hfb_span bytes);
// Takes the name off such an input.
hfb_path fuzz_take_name(hfb_span *input);

// Ends the run as a finding unless `holds`, showing the error.
void fuzz_require(bool holds, const hfb_error *error);
// Writes a file in the scratch folder, without waiting for the disk.
void fuzz_write(const char *name, hfb_span bytes);
// A path in the source tree.
hfb_path fuzz_source(const char *format, ...) HFB_PRINTF(1, 2);
// The first of the game's golden replays.
hfb_replay fuzz_golden(const hfb_game *game);

// Changes one value, attribute or line, and returns the new size.
size_t fuzz_mutate_xml(char *text, size_t size, size_t capacity, hfb_random *random);

#endif
