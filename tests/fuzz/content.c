// Targets for Tiled maps, and for each game's rules files and levels. An input names one file of a
// bundle and replaces it.
#include "fuzz/fuzz.h"

#include <string.h>

#include "arcade/games.h"
#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/formats/tmx.h"
#include "hfb/shell/match_internal.h"

enum {
    ANY_DAY = 20270101 // A seed that suits daily modes too.
};

// The shipped maps use few of Tiled's forms. These use the others.
static const char *const tiled_files[][2] = {
    {"maps/a.tmx",
     "<map orientation=\"staggered\" width=\"2\" height=\"2\" tilewidth=\"8\" tileheight=\"8\" "
     "infinite=\"1\" staggeraxis=\"x\" staggerindex=\"even\" backgroundcolor=\"#102030\">\n"
     "<properties><property name=\"a\" type=\"class\"><properties>\n"
     "<property name=\"b\" type=\"int\" value=\"1\"/>\n"
     "</properties></property></properties>\n"
     "<tileset firstgid=\"1\" source=\"a.tsx\"/>\n"
     "<group offsetx=\"1\" opacity=\"0.5\" tintcolor=\"#80ffffff\" parallaxx=\"2\">\n"
     "<layer width=\"2\" height=\"2\"><data encoding=\"csv\">\n"
     "<chunk x=\"-2\" y=\"0\" width=\"2\" height=\"1\">1,2147483650</chunk>\n"
     "</data></layer>\n"
     "<imagelayer repeatx=\"1\"><image source=\"b.png\" trans=\"ff00ff\"/></imagelayer>\n"
     "</group>\n"
     "<objectgroup draworder=\"index\">\n"
     "<object id=\"1\" template=\"a.tx\" x=\"1\" y=\"2\" rotation=\"30\"/>\n"
     "<object id=\"2\" x=\"1\" y=\"2\"><polygon points=\"0,0 4,0 0,4\"/></object>\n"
     "<object id=\"3\" width=\"4\" height=\"4\"><text>Hello</text></object>\n"
     "</objectgroup>\n"
     "</map>"},
    {"maps/b.tmx",
     "<map orientation=\"isometric\" width=\"1\" height=\"1\" tilewidth=\"8\" tileheight=\"4\">\n"
     "<tileset firstgid=\"1\" tilewidth=\"8\" tileheight=\"8\" objectalignment=\"top\">\n"
     "<tile id=\"0\" x=\"1\" width=\"2\"><image source=\"b.png\" width=\"8\"/></tile>\n"
     "</tileset>\n"
     "<layer><data encoding=\"base64\">AQAAAA==</data></layer>\n"
     "<layer><data encoding=\"base64\" compression=\"zlib\">eJxjZGBgAAAACAAC</data></layer>\n"
     "<layer><data encoding=\"base64\" compression=\"zstd\">KLUv/SAEIQAAAQAAAA==</data></layer>\n"
     "<layer><data><tile gid=\"1\"/></data></layer>\n"
     "</map>"},
    {"maps/a.tsx",
     "<tileset name=\"a\" tilewidth=\"8\" tileheight=\"8\" margin=\"1\" spacing=\"1\">\n"
     "<tileoffset x=\"1\" y=\"2\"/>\n"
     "<image source=\"a.png\" width=\"64\" height=\"64\"/>\n"
     "<tile id=\"1\" type=\"wall\">\n"
     "<animation><frame tileid=\"0\" duration=\"100\"/></animation>\n"
     "<objectgroup><object width=\"4\" height=\"4\"><ellipse/></object></objectgroup>\n"
     "</tile>\n"
     "</tileset>"},
    {"maps/a.tx", "<template>\n"
                  "<tileset firstgid=\"1\" source=\"a.tsx\"/>\n"
                  "<object gid=\"2\" width=\"8\" height=\"8\"/>\n"
                  "</template>"},
};

static void seed_maps(const hfb_game *game, bool tiled_only)
{
    const hfb_path folder = fuzz_source("data/%s/maps", game->rules->id);
    hfb_listing listing = hfb_folder_list(folder.text);
    for (size_t i = 0; i < listing.count; i++) {
        const hfb_path name = hfb_path_format("maps/%s", listing.names[i]);
        const hfb_path path = hfb_path_format("%s/%s", folder.text, listing.names[i]);
        hfb_buffer bytes = {0};
        hfb_error error;
        if (hfb_path_is(name.text, ".tmx") || (!tiled_only && hfb_path_is(name.text, ".xml"))) {
            fuzz_require(hfb_file_read(path.text, SIZE_MAX, &bytes, &error), &error);
            fuzz_seed_named(name.text, hfb_buffer_span(&bytes));
        }
        hfb_buffer_free(&bytes);
    }
    hfb_listing_free(&listing);
}

static void seed_files(const hfb_bundle *files)
{
    for (uint32_t i = 0; i < hfb_bundle_count(files); i++) {
        const hfb_blob *blob = hfb_bundle_at(files, i);
        if (!hfb_path_is(blob->name, ".png")) {
            fuzz_seed_named(blob->name, blob->bytes);
        }
    }
}

// A copy of `base` with one file changed or added. Like a replay's, it never touches the disk.
static hfb_bundle *with_file(const hfb_bundle *base, const char *name, hfb_span bytes)
{
    hfb_bundle *files = hfb_bundle_create();
    hfb_error ignored;
    for (uint32_t i = 0; i < hfb_bundle_count(base); i++) {
        const hfb_blob *blob = hfb_bundle_at(base, i);
        hfb_bundle_add(files, blob->name, blob->bytes, &ignored);
    }
    hfb_bundle_add(files, name, bytes, &ignored);
    return files;
}

static void *prepare_tmx(const hfb_game *none)
{
    (void)none;
    hfb_bundle *base = hfb_bundle_create();
    for (size_t i = 0; i < HFB_COUNT(tiled_files); i++) {
        hfb_error error;
        const hfb_span text = hfb_span_of_text(tiled_files[i][1]);
        fuzz_require(hfb_bundle_add(base, tiled_files[i][0], text, &error) != NULL, &error);
    }
    seed_files(base);
    for (uint32_t i = 0; i < arcade_game_count; i++) {
        seed_maps(arcade_games[i], true);
    }
    return base;
}

// What the header promises of a map that loads.
static void check_layer(const hfb_tmx *map, const hfb_tmx_layer *layer)
{
    const uint32_t gid = hfb_tmx_gid_at(layer, layer->area.x, layer->area.y);
    fuzz_require((gid & HFB_TMX_GID_MASK) == 0 || hfb_tmx_tileset_of(map, gid) != NULL,
                 &(hfb_error){.message = "a cell has no tileset"});
    for (uint32_t i = 0; i < layer->object_count; i++) {
        const hfb_tmx_object *object = &layer->objects[i];
        const hfb_vec2 corner = hfb_tmx_place(map, object, object->size);
        fuzz_require(isfinite(corner.x) && isfinite(corner.y),
                     &(hfb_error){.message = "an object is nowhere"});
    }
}

static bool run_tmx(void *context, hfb_span input)
{
    const hfb_path name = fuzz_take_name(&input);
    hfb_bundle *files = with_file(context, name.text, input);
    const hfb_blob *blob = hfb_bundle_find(files, name.text);
    if (blob == NULL || !hfb_path_is(name.text, ".tmx")) {
        blob = hfb_bundle_find(files, tiled_files[0][0]);
    }
    hfb_error error;
    hfb_tmx *map = hfb_tmx_read(files, blob, &error);
    const bool read = map != NULL;
    for (uint32_t i = 0; read && i < map->layer_count; i++) {
        check_layer(map, &map->layers[i]);
    }
    hfb_tmx_free(map);
    hfb_bundle_release(files);
    return read;
}

const fuzz_target fuzz_tmx = {"tmx", .is_xml = true, .brief_runs = 600, prepare_tmx, run_tmx};

typedef struct modded {
    const hfb_game *game;
    hfb_replay golden;
    hfb_library library;
} modded;

static void *prepare_content(const hfb_game *game)
{
    modded *job = hfb_alloc(1, sizeof *job);
    *job = (modded){game, fuzz_golden(game), {.data = fuzz_source("data")}};
    seed_files(job->golden.content);
    seed_maps(game, false);
    return job;
}

// A value that loads may still break a tick or a frame. The golden replay's commands play sensibly,
// and random ones reach what they leave out.
static void play(hfb_match *match, const hfb_replay *golden, hfb_random random)
{
    const uint32_t ticks = match->game->party ? HFB_TICK_RATE / 3 : 15 * HFB_TICK_RATE;
    size_t next = 0;
    for (uint32_t tick = 0; tick < ticks && !hfb_match_over(match); tick++) {
        for (; next < golden->command_count && golden->commands[next].tick == tick; next++) {
            hfb_match_send(match, golden->commands[next].command);
        }
        hfb_command command = {.type = (uint8_t)hfb_random_below(&random, 12)};
        for (size_t i = 0; i < HFB_COMMAND_ARGS; i++) {
            const uint32_t limit = 2u << hfb_random_below(&random, 4);
            command.args[i] = (int32_t)hfb_random_below(&random, limit);
        }
        hfb_match_send(match, command);
        hfb_match_step(match);
    }
    hfb_run_replay(match->run);
}

// Views read the <look> elements. Takes over the run.
static bool show(const modded *job, hfb_run *run, hfb_random random)
{
    const hfb_view_settings settings = {0};
    const hfb_match_desc desc = {
        .library = &job->library,
        .game = job->game,
        .run = run,
        .role = HFB_WATCHING,
        .resources = hfb_resources_create(),
        .settings = &settings,
    };
    hfb_error error;
    hfb_match *match = hfb_match_create(&desc, &error);
    const bool shown = match != NULL;
    if (shown) {
        play(match, &job->golden, random);
        hfb_draw_list *list = hfb_draw_list_create(desc.resources);
        hfb_draw_begin(list, 320, 180);
        hfb_match_draw_after(match, list, hfb_draw_canvas(list), 1.0f / HFB_TICK_RATE);
        hfb_draw_list_destroy(list);
    }
    hfb_match_destroy(match);
    hfb_resources_destroy(desc.resources);
    return shown;
}

static bool run_content(void *context, hfb_span input)
{
    const modded *job = context;
    const hfb_rules *rules = job->game->rules;
    const hfb_path name = fuzz_take_name(&input);
    hfb_setup setup = job->golden.header.setup;
    setup.seed = ANY_DAY;
    hfb_text_copy(setup.mode, sizeof setup.mode, rules->modes[input.size % rules->mode_count].id);
    if (strchr(name.text, '/') != NULL && !hfb_path_is(name.text, ".tsx")) {
        const hfb_path stem = hfb_path_stem(name.text);
        hfb_text_copy(setup.map, sizeof setup.map, stem.text);
    }
    hfb_bundle *files = with_file(job->golden.content, name.text, input);
    hfb_error error;
    hfb_run *run = hfb_run_start(&(hfb_run_desc){.rules = rules}, &setup, files, &error);
    hfb_bundle_release(files);
    return run != NULL && show(job, run, (hfb_random){input.size});
}

const fuzz_target fuzz_content = {"content",        .per_game = true, .is_xml = true,
                                  .brief_runs = 60, prepare_content,  run_content};
