#include "hfb/shell/library_internal.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "hfb/base/clock.h"
#include "hfb/base/date.h"
#include "hfb/base/file.h"
#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/base/system_internal.h"
#include "hfb/base/text.h"
#include "hfb/media/image.h"

static hfb_path home_folder(const char *program)
{
    const char *chosen = getenv("HFB_HOME");
    if (chosen != NULL && chosen[0] != '\0') {
        return hfb_path_format("%s", chosen);
    }
    const hfb_path data = hfb_system_user_data();
    return hfb_path_format("%s/%s", data.text, program);
}

hfb_library hfb_library_open(const hfb_app_desc *app, uint32_t threads)
{
    const hfb_rules **rules = hfb_alloc(app->game_count + 1, sizeof(const hfb_rules *));
    for (uint32_t i = 0; i < app->game_count; i++) {
        rules[i] = app->games[i]->rules;
    }
    return (hfb_library){
        .app = app,
        .rules = rules,
        .data =
            app->data_folder != NULL ? hfb_path_format("%s", app->data_folder) : hfb_data_folder(),
        .home = home_folder(app->id),
        .workers = hfb_pool_create(threads),
    };
}

void hfb_library_close(hfb_library *library)
{
    hfb_pool_destroy(library->workers);
    free(library->rules);
    library->workers = NULL;
    library->rules = NULL;
}

const hfb_game *hfb_library_game(const hfb_library *library, const char *id, hfb_error *error)
{
    char known[160] = "";
    for (uint32_t i = 0; i < library->app->game_count; i++) {
        const hfb_game *game = library->app->games[i];
        if (hfb_text_matches(game->rules->id, id)) {
            return game;
        }
        hfb_text_append(known, sizeof known, "%s%s", i > 0 ? ", " : "", game->rules->id);
    }
    hfb_error_set(error, NULL, 0, "there is no game '%s'; this program has %s", id, known);
    return NULL;
}

hfb_path hfb_library_path(const hfb_library *library, const hfb_game *game, const char *name)
{
    return hfb_path_format("%s/%s/%s", library->home.text, game->rules->id, name);
}

static hfb_path mod_folder(const hfb_library *library, const hfb_game *game, const char *mod)
{
    if (mod[0] == '\0') {
        return (hfb_path){0};
    }
    const hfb_path mods = hfb_library_path(library, game, "mods");
    const hfb_path named = hfb_path_format("%s/%s", mods.text, mod);
    const bool is_name = hfb_path_name(mod) == mod && mod[0] != '.';
    const bool elsewhere = !hfb_file_inspect(named.text).exists && hfb_file_inspect(mod).is_folder;
    return is_name && !elsewhere ? named : hfb_path_format("%s", mod);
}

hfb_catalog hfb_library_catalog(const hfb_library *library, const hfb_game *game, const char *mod)
{
    return (hfb_catalog){
        .shipped = hfb_path_format("%s/%s", library->data.text, game->rules->id),
        .player = hfb_path_format("%s/%s", library->home.text, game->rules->id),
        .mod = mod_folder(library, game, mod),
        .decoder = hfb_image_to_samples,
    };
}

hfb_run *hfb_library_start(const hfb_library *library, const hfb_request *request, bool seekable,
                           hfb_error *error)
{
    const hfb_catalog catalog = hfb_library_catalog(library, request->game, request->mod.text);
    if (catalog.mod.text[0] != '\0' && !hfb_file_inspect(catalog.mod.text).is_folder) {
        hfb_error_set(error, catalog.mod.text, 0, "there is no such mod folder");
        return NULL;
    }
    hfb_setup setup = request->setup;
    const hfb_mode *mode = hfb_rules_mode(request->game->rules, setup.mode);
    const char *map = request->map.text[0] != '\0' ? request->map.text : NULL;
    hfb_bundle *content =
        hfb_catalog_gather(&catalog, mode != NULL && mode->daily ? "" : map, &setup, error);
    if (content == NULL) {
        return NULL;
    }
    const hfb_run_desc desc = {
        .rules = request->game->rules, .workers = library->workers, .seekable = seekable};
    hfb_run *run = hfb_run_start(&desc, &setup, content, error);
    hfb_bundle_release(content);
    return run;
}

hfb_run *hfb_library_load(const hfb_library *library, const char *path, bool seekable,
                          const hfb_game **game, hfb_error *error)
{
    hfb_replay replay;
    if (!hfb_replay_load(path, &replay, error)) {
        return NULL;
    }
    hfb_run *run = NULL;
    *game = hfb_library_game(library, replay.header.game, error);
    if (*game != NULL) {
        const hfb_run_desc desc = {
            .rules = (*game)->rules, .workers = library->workers, .seekable = seekable};
        run = hfb_run_open(&desc, &replay, path, error);
    } else {
        hfb_text_copy(error->file, sizeof error->file, path);
    }
    hfb_replay_free(&replay);
    return run;
}

hfb_setup_title hfb_library_title(const hfb_library *library, const hfb_game *game,
                                  const hfb_setup *setup)
{
    hfb_setup_title title = {0};
    const hfb_mode *mode = hfb_rules_mode(game->rules, setup->mode);
    if (mode == NULL || !mode->daily) {
        const hfb_catalog catalog = hfb_library_catalog(library, game, "");
        hfb_map_info map;
        const bool listed = hfb_catalog_find_map(&catalog, setup->map, &map);
        hfb_text_copy(title.text, sizeof title.text, listed ? map.title : setup->map);
    }
    const bool has_map = title.text[0] != '\0';
    if (!has_map || game->party || mode != &game->rules->modes[0]) {
        hfb_text_append(title.text, sizeof title.text, "%s%s", has_map ? " · " : "",
                        mode != NULL ? mode->title : setup->mode);
    }
    return title;
}

uint32_t hfb_game_seats(const hfb_game *game)
{
    return game->max_seats > 0 ? game->max_seats : HFB_MAX(game->rules->max_players, 1);
}

uint64_t hfb_seed_for(const hfb_rules *rules, const char *mode, uint64_t usual)
{
    const hfb_mode *found = hfb_rules_mode(rules, mode);
    return found != NULL && found->daily ? hfb_day_of(time(NULL)) : usual;
}

uint64_t hfb_fresh_seed(void)
{
    return hfb_hash_value((uint64_t)time(NULL), (uint64_t)(hfb_clock_now() * 1e9)) % 1000000000;
}
