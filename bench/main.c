// hfb-bench: times the engine and the games, side by side with their peers.
#include <stdio.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/number.h"
#include "hfb/base/pool.h"
#include "hfb/base/text.h"
#include "scenes.h"

enum {
    EXIT_USAGE = 2,
    DEFAULT_MAX_SIZE = 10000000
};

#define ADDRESS(scene) &(scene),
static const bench_scene *const scenes[] = {BENCH_SCENES(ADDRESS)};

typedef struct request {
    const char *scene;     // NULL for all.
    bench_options options; // Of size 0 for each scene's own sizes.
    bool help;
} request;

static void print_usage(FILE *out)
{
    fputs("usage: hfb-bench [SCENE] [--size N] [--threads N] [--no-peers] [--json]\nscenes:", out);
    for (size_t i = 0; i < HFB_COUNT(scenes); i++) {
        fprintf(out, " %s", scenes[i]->name);
    }
    fputc('\n', out);
}

static bool read_count(char **option, uint32_t max, uint32_t *out, hfb_error *error)
{
    uint64_t value = 0;
    if (option[1] == NULL || !hfb_parse_u64(option[1], &value) || value < 1 || value > max) {
        return hfb_fail(error, NULL, 0, "%s needs a whole number from 1 to %u", option[0], max);
    }
    *out = (uint32_t)value;
    return true;
}

static bool read_scene(const char *name, request *out, hfb_error *error)
{
    if (name[0] == '-') {
        return hfb_fail(error, NULL, 0, "there is no option %s", name);
    }
    if (out->scene != NULL) {
        return hfb_fail(error, NULL, 0, "\"%s\" is one word too many; name one scene, or none",
                        name);
    }
    for (size_t i = 0; i < HFB_COUNT(scenes); i++) {
        if (hfb_text_matches(name, scenes[i]->name)) {
            out->scene = scenes[i]->name;
            return true;
        }
    }
    return hfb_fail(error, NULL, 0, "there is no scene \"%s\"", name);
}

// `words` ends with NULL.
static bool read_request(char **words, request *out, hfb_error *error)
{
    bool valid = true;
    for (char **word = words; valid && *word != NULL; word++) {
        if (strcmp(*word, "--size") == 0) {
            valid = read_count(word++, DEFAULT_MAX_SIZE, &out->options.size, error);
        } else if (strcmp(*word, "--threads") == 0) {
            valid = read_count(word++, HFB_MAX_THREADS, &out->options.threads, error);
        } else if (strcmp(*word, "--no-peers") == 0) {
            out->options.peers = false;
        } else if (strcmp(*word, "--json") == 0) {
            out->options.json = true;
        } else if (strcmp(*word, "--help") == 0 || strcmp(*word, "-h") == 0) {
            out->help = true;
        } else {
            valid = read_scene(*word, out, error);
        }
    }
    return valid;
}

// One size for every scene means as near to it as each can come.
static bench_options options_for(const bench_scene *scene, const request *asked)
{
    bench_options options = asked->options;
    if (asked->scene == NULL && scene->max_size != 0 && options.size > scene->max_size) {
        options.size = scene->max_size;
    }
    return options;
}

static bool run_scene(const bench_scene *scene, bench_options options, hfb_error *error)
{
    if (scene->max_size != 0 && options.size > scene->max_size) {
        return hfb_fail(error, NULL, 0, "%s takes a --size of at most %u", scene->name,
                        scene->max_size);
    }
    if (options.size != 0) {
        return scene->run(&options, error);
    }
    for (int i = 0; i < BENCH_MAX_SIZES && scene->sizes[i] != 0; i++) {
        options.size = scene->sizes[i];
        if (!scene->run(&options, error)) {
            return false;
        }
    }
    return true;
}

int main(int argc, char **argv)
{
    request asked = {.options = {.peers = true}};
    hfb_error error = {0};
    if (argc > 0 && !read_request(argv + 1, &asked, &error)) {
        hfb_error_print(&error);
        print_usage(stderr);
        return EXIT_USAGE;
    }
    if (asked.help) {
        print_usage(stdout);
        return EXIT_SUCCESS;
    }
    if (!asked.options.json) {
        bench_print_heading();
    }
    int status = EXIT_SUCCESS;
    for (size_t i = 0; i < HFB_COUNT(scenes); i++) {
        const bool wanted = asked.scene == NULL || strcmp(asked.scene, scenes[i]->name) == 0;
        if (wanted && !run_scene(scenes[i], options_for(scenes[i], &asked), &error)) {
            hfb_error_print(&error);
            status = EXIT_FAILURE;
        }
    }
    return status;
}
