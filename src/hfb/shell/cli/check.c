#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/formats/tmx.h"
#include "hfb/scene/tiles.h"
#include "hfb/shell/cli/cli_internal.h"
#include "hfb/shell/match_internal.h"

typedef struct check {
    const hfb_library *library;
    const hfb_game *game; // NULL unless the user named one.
    const char *path;
    char summary[HFB_SUMMARY_SIZE];
} check;

// Views read the <look> elements, so a file is sound only if a view can be made too.
static bool view_accepts(const check *job, const hfb_game *game, hfb_run *run, hfb_error *error)
{
    if (run == NULL) {
        return false;
    }
    const hfb_view_settings settings = {0};
    const hfb_match_desc desc = {
        .library = job->library,
        .game = game,
        .run = run,
        .role = HFB_WATCHING,
        .resources = hfb_resources_create(),
        .settings = &settings,
    };
    hfb_match *match = hfb_match_create(&desc, error);
    const bool accepted = match != NULL;
    hfb_match_destroy(match);
    hfb_resources_destroy(desc.resources);
    return accepted;
}

static bool plays_as_map(const check *job, const hfb_game *game, hfb_error *error)
{
    // A bare name could be taken for a listed map.
    const char *prefix = strpbrk(job->path, "./") != NULL ? "" : "./";
    const hfb_request request = {.game = game, .map = hfb_path_format("%s%s", prefix, job->path)};
    return view_accepts(job, game, hfb_library_start(job->library, &request, false, error), error);
}

// The file is loaded as a mod would load it: over the game's own.
static bool plays_as_rules(const check *job, const hfb_game *game, hfb_error *error)
{
    const hfb_catalog catalog = hfb_library_catalog(job->library, game, "");
    hfb_setup setup = {0};
    hfb_bundle *content = hfb_catalog_gather(&catalog, NULL, &setup, error);
    hfb_run *run = NULL;
    if (content != NULL &&
        hfb_bundle_add_file(content, hfb_path_name(job->path), job->path, error) != NULL) {
        run = hfb_run_start(&(hfb_run_desc){.rules = game->rules}, &setup, content, error);
    }
    hfb_bundle_release(content);
    return view_accepts(job, game, run, error);
}

static json_t *describe_map(check *job, const hfb_tmx *map)
{
    json_t *layers = json_array();
    for (uint32_t i = 0; i < map->layer_count; i++) {
        const hfb_tmx_layer *layer = &map->layers[i];
        if (layer->kind == HFB_TMX_TILE_LAYER) {
            json_array_append_new(
                layers, json_pack("{ss si}", "name", layer->name, "cells", (int)layer->used_cells));
        }
    }
    const char *orientation = hfb_tmx_orientation_name(map->orientation);
    hfb_text_format(job->summary, sizeof job->summary, "%s map, %dx%d, tile layers: %zu",
                    orientation, map->width, map->height, json_array_size(layers));
    return json_pack("{ss ss si si so}", "kind", "map", "orientation", orientation, "width",
                     map->width, "height", map->height, "layers", layers);
}

static bool has_pictures(const hfb_tmx *map, hfb_error *error)
{
    hfb_tiles *tiles = hfb_tiles_load(map);
    const bool complete = hfb_tiles_complete(tiles, error);
    hfb_tiles_free(tiles);
    return complete;
}

static json_t *check_map(check *job, hfb_error *error)
{
    hfb_tmx *map = hfb_tmx_load(job->path, error);
    const bool sound = map != NULL && (job->game == NULL || plays_as_map(job, job->game, error)) &&
                       has_pictures(map, error);
    json_t *report = sound ? describe_map(job, map) : NULL;
    hfb_tmx_free(map);
    return report;
}

// With no game named, any that accepts the file will do; failing that, the one that read furthest
// into it is likeliest to be its game.
static const hfb_game *find_reader(const check *job, bool is_level, hfb_error *error)
{
    const hfb_app_desc *app = job->library->app;
    error->line = -1;
    for (uint32_t i = 0; i < app->game_count; i++) {
        const hfb_game *game = app->games[i];
        if (job->game != NULL ? game != job->game : game->rules->mapless) {
            continue;
        }
        hfb_error own;
        if (is_level ? plays_as_map(job, game, &own) : plays_as_rules(job, game, &own)) {
            return game;
        }
        *error = own.line > error->line ? own : *error;
    }
    if (error->line < 0) {
        hfb_error_set(error, job->path, 0, "no game here reads such a file");
    }
    return NULL;
}

static json_t *check_xml(check *job, hfb_error *error)
{
    hfb_xml *xml = hfb_xml_load(job->path, error);
    if (xml == NULL) {
        return NULL;
    }
    hfb_node *root = hfb_xml_root(xml, NULL);
    const bool is_tiled = hfb_xml_is(root, "map");
    const bool is_level = hfb_xml_is(root, "level");
    hfb_xml_free(xml);
    if (is_tiled) {
        return check_map(job, error);
    }
    const hfb_game *game = find_reader(job, is_level, error);
    if (game == NULL) {
        return NULL;
    }
    const char *kind = is_level ? "level" : "rules";
    hfb_text_format(job->summary, sizeof job->summary, "%s for %s", kind, game->rules->id);
    return json_pack("{ss ss}", "kind", kind, "game", game->rules->id);
}

static json_t *check_replay(check *job, hfb_error *error)
{
    const hfb_game *game = NULL;
    hfb_run *run = hfb_library_load(job->library, job->path, false, &game, error);
    json_t *report = NULL;
    if (run != NULL && hfb_cli_verify(run, error)) {
        hfb_text_format(job->summary, sizeof job->summary, "replay of %s", game->rules->id);
        report = json_pack("{ss}", "kind", "replay");
        json_object_update_new(report, hfb_result_json(run));
    }
    hfb_run_destroy(run);
    return report;
}

static json_t *check_image(check *job, hfb_error *error)
{
    json_t *report = hfb_describe_image(job->path, job->summary, error);
    if (report != NULL && job->game != NULL && !plays_as_map(job, job->game, error)) {
        json_decref(report);
        return NULL;
    }
    return report;
}

static json_t *check_model(check *job, hfb_error *error)
{
    return hfb_describe_model(job->path, job->summary, error);
}

static const struct {
    const char *extension;
    json_t *(*run)(check *job, hfb_error *error); // NULL on failure.
} checkers[] = {
    {".tmx", check_map},    {".xml", check_xml},    {".hfbr", check_replay}, {".png", check_image},
    {".bmp", check_image},  {".jpg", check_image},  {".jpeg", check_image},  {".x", check_model},
    {".ms3d", check_model}, {".gltf", check_model}, {".glb", check_model},   {".obj", check_model},
};

static json_t *check_file(check *job, hfb_error *error)
{
    char known[128] = "";
    for (size_t i = 0; i < HFB_COUNT(checkers); i++) {
        if (hfb_path_is(job->path, checkers[i].extension)) {
            return checkers[i].run(job, error);
        }
        hfb_text_append(known, sizeof known, " %s", checkers[i].extension);
    }
    const bool exists = hfb_file_inspect(job->path).exists;
    hfb_error_set(error, job->path, 0, "%s; name a file that ends in one of%s",
                  exists ? "this is no kind of file that can be checked" : "there is no such file",
                  known);
    return NULL;
}

static hfb_status check_all(const hfb_library *library, const hfb_arguments *arguments,
                            hfb_error *error)
{
    const char *id = arguments->text[HFB_OPTION_GAME];
    check job = {.library = library};
    job.game = id != NULL ? hfb_library_game(library, id, error) : NULL;
    if (id != NULL && job.game == NULL) {
        return HFB_BAD_USAGE;
    }
    hfb_status status = HFB_DONE;
    for (int i = 0; i < arguments->operand_count; i++) {
        job.path = arguments->operands[i];
        hfb_error fault = {0};
        json_t *report = check_file(&job, &fault);
        if (report == NULL) {
            hfb_error_print(&fault);
            status = HFB_FAILED;
        } else if (arguments->text[HFB_OPTION_JSON] != NULL) {
            hfb_json_print(report);
        } else {
            printf("%s: ok: %s\n", job.path, job.summary);
            json_decref(report);
        }
    }
    return status;
}

const hfb_cli_command hfb_check_command = {
    .name = "check",
    .operands = "FILE...",
    .about = "Checks maps, rules files, replays, pictures and models",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .options = HFB_TAKES(GAME) | HFB_TAKES(JSON),
    .run = check_all,
};
