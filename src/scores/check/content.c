#include "scores/check/content.h"

#include <stdio.h>
#include <string.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/play/catalog.h"
#include "hfb/play/run.h"
#include "scores/check/games.h"

enum {
    ANY_DAY = 20270101 // A daily mode's content is the same on all of them.
};

// `digest` may be the start of one.
static const course *find_course(const content *known, const char *game, const char *map,
                                 const char *mode, const char *digest)
{
    for (size_t i = 0; i < known->count; i++) {
        const course *next = &known->courses[i];
        if (strncmp(next->digest, digest, strlen(digest)) == 0 &&
            strcmp(next->rules->id, game) == 0 && strcmp(next->map, map) == 0 &&
            strcmp(next->mode->id, mode) == 0) {
            return next;
        }
    }
    return NULL;
}

static void add_course(content *known, hfb_run *run, const hfb_mode *mode)
{
    const hfb_replay *replay = hfb_run_replay(run);
    course added = {.rules = hfb_run_rules(run), .mode = mode, .bundle = replay->content};
    hfb_text_copy(added.map, sizeof added.map, replay->header.setup.map);
    hfb_text_hex(added.digest, replay->header.digest.bytes, HFB_DIGEST_SIZE);
    if (find_course(known, added.rules->id, added.map, mode->id, added.digest) != NULL) {
        return;
    }
    // A map's modes nearly always read the same files.
    if (known->count > 0 && strcmp(known->courses[known->count - 1].digest, added.digest) == 0 &&
        strcmp(known->courses[known->count - 1].map, added.map) == 0) {
        added.bundle = known->courses[known->count - 1].bundle;
    }
    hfb_bundle_retain(added.bundle);
    known->courses = hfb_grow(known->courses, &known->capacity, known->count + 1, sizeof added);
    known->courses[known->count++] = added;
}

// Only starting a run shows which files a game reads, and so what its digest is.
static bool try_course(content *known, const hfb_rules *rules, const hfb_catalog *catalog,
                       const char *map, const hfb_mode *mode, hfb_error *error)
{
    hfb_setup setup = {.seed = ANY_DAY};
    hfb_text_copy(setup.mode, sizeof setup.mode, mode->id);
    hfb_bundle *bundle = hfb_catalog_gather(catalog, map, &setup, error);
    hfb_run *run = bundle != NULL
                       ? hfb_run_start(&(hfb_run_desc){.rules = rules}, &setup, bundle, error)
                       : NULL;
    const bool started = run != NULL;
    if (started) {
        add_course(known, run, mode);
    }
    hfb_run_destroy(run);
    hfb_bundle_release(bundle);
    return started;
}

// `map` is "" for the modes that need none. A map need not suit every mode.
static void add_map(content *known, const hfb_rules *rules, const hfb_catalog *catalog,
                    const char *map)
{
    hfb_error error;
    bool tried = false;
    bool loaded = false;
    for (uint32_t i = 0; i < rules->mode_count; i++) {
        const hfb_mode *mode = &rules->modes[i];
        if (!mode->unranked && (mode->daily || rules->mapless) == (map[0] == '\0')) {
            tried = true;
            loaded = try_course(known, rules, catalog, map, mode, &error) || loaded;
        }
    }
    if (tried && !loaded) {
        char text[HFB_ERROR_TEXT_SIZE];
        fprintf(stderr, "%s (runs on it will not rank)\n", hfb_error_text(&error, text));
    }
}

static void add_catalog(content *known, const hfb_rules *rules, const hfb_catalog *catalog)
{
    add_map(known, rules, catalog, "");
    const hfb_map_list maps = hfb_catalog_maps(catalog);
    for (uint32_t i = 0; i < maps.count; i++) {
        add_map(known, rules, catalog, maps.items[i].name);
    }
    free(maps.items);
}

static void add_operators(content *known, const hfb_rules *rules, hfb_catalog catalog,
                          const char *folder)
{
    catalog.player = hfb_path_format("%s/%s", folder, rules->id);
    if (!hfb_file_inspect(catalog.player.text).is_folder) {
        return;
    }
    add_catalog(known, rules, &catalog);
    const hfb_path mods = hfb_path_format("%s/mods", catalog.player.text);
    hfb_listing listing = hfb_folder_list(mods.text);
    for (size_t i = 0; i < listing.count; i++) {
        catalog.mod = hfb_path_format("%s/%s", mods.text, listing.names[i]);
        if (hfb_file_inspect(catalog.mod.text).is_folder) {
            add_catalog(known, rules, &catalog);
        }
    }
    hfb_listing_free(&listing);
}

bool content_load(content *known, const char *folder, hfb_error *error)
{
    if (folder != NULL && !hfb_file_inspect(folder).is_folder) {
        return hfb_fail(error, folder, 0, "there is no such folder; name one that holds GAME/maps");
    }
    const hfb_path data = hfb_data_folder();
    for (const hfb_rules *const *rules = ranked_games; *rules != NULL; rules++) {
        const hfb_catalog shipped = {.shipped = hfb_path_format("%s/%s", data.text, (*rules)->id)};
        add_catalog(known, *rules, &shipped);
        if (folder != NULL) {
            add_operators(known, *rules, shipped, folder);
        }
    }
    return true;
}

void content_free(content *known)
{
    for (size_t i = 0; i < known->count; i++) {
        hfb_bundle_release(known->courses[i].bundle);
    }
    free(known->courses);
    *known = (content){0};
}

// NULL with the refusal.
static const hfb_rules *ranked_game(const char *game, refusal *why)
{
    for (const hfb_rules *const *rules = ranked_games; *rules != NULL; rules++) {
        if (strcmp((*rules)->id, game) == 0) {
            return *rules;
        }
    }
    refusal_set(why, HTTP_UNPROCESSABLE, "unknown_game", "this server does not rank that game");
    return NULL;
}

const course *content_find(const content *known, const char *game, const char *map,
                           const char *mode, const char *digest, refusal *why)
{
    const hfb_rules *rules = ranked_game(game, why);
    if (rules == NULL) {
        return NULL;
    }
    const hfb_mode *chosen = hfb_rules_mode(rules, mode);
    if (chosen == NULL || chosen->unranked) {
        refusal_set(why, HTTP_UNPROCESSABLE, "unranked", "runs in that mode are not ranked");
        return NULL;
    }
    const course *found =
        find_course(known, game, chosen->daily ? chosen->id : map, chosen->id, digest);
    if (found == NULL) {
        refusal_set(why, HTTP_UNPROCESSABLE, "unknown_content",
                    "this server does not have that map with those rules; it may be edited, "
                    "modded or from another version");
    }
    return found;
}

bool content_has_board(const content *known, const board_parts *parts)
{
    return find_course(known, parts->game, parts->map, parts->mode, parts->digest) != NULL;
}
