// `hfb render` against Tiled's own tmxrasterizer.
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/random.h"
#include "hfb/base/text.h"
#include "hfb/formats/tmx.h"
#include "hfb/media/image.h"
#include "support/program.h"

enum {
    TOLERANCE = 8,
    MAP_SIZE = 16384
};

static void need_tiled(const hfb_path *folder)
{
    const char *ci = getenv("CI");
    if (test_run(folder, TEST_WORDS("sh", "-c", "command -v tmxrasterizer")).status != 0) {
        assert_false(ci != NULL && hfb_text_matches(ci, "true"));
        print_message("tmxrasterizer, from the package tiled, is not installed\n");
        skip();
    }
}

static hfb_picture load(const hfb_path *folder, const char *name)
{
    hfb_picture picture = {0};
    hfb_error error = {0};
    assert_ok(hfb_picture_load(hfb_path_format("%s/%s", folder->text, name).text, &picture, &error),
              &error);
    return picture;
}

static bool matches_tiled(const hfb_path *folder, const char *path)
{
    hfb_error error = {0};
    hfb_tmx *map = hfb_tmx_load(path, &error);
    assert_ok(map != NULL, &error);
    const char *words[32] = {"env", "QT_QPA_PLATFORM=offscreen", "tmxrasterizer", path,
                             "tiled.png"};
    for (uint32_t i = 0, count = 5; i < map->layer_count; i++) {
        if (map->layers[i].kind == HFB_TMX_OBJECT_LAYER) {
            words[count++] = "--hide-layer";
            words[count++] = map->layers[i].name;
        }
    }
    const test_output theirs = test_run(folder, words);
    hfb_tmx_free(map);
    const test_output ours = test_hfb(folder, "render", path, "--out", "ours.png");
    assert_status(&theirs, 0);
    assert_status(&ours, 0);
    const hfb_picture a = load(folder, "tiled.png");
    const hfb_picture b = load(folder, "ours.png");
    const size_t pixels = (size_t)a.width * (size_t)a.height;
    size_t alike = 0;
    for (size_t i = 0; a.width == b.width && a.height == b.height && i < pixels * 4; i += 4) {
        int worst = abs(a.rgba[i + 3] - b.rgba[i + 3]);
        for (size_t j = i; j < i + 3 && a.rgba[i + 3] > 0; j++) {
            worst = HFB_MAX(worst, abs(a.rgba[j] - b.rgba[j]));
        }
        alike += worst <= TOLERANCE;
    }
    print_message("%7.3f%% %dx%d, ours %dx%d: %s\n", 100.0 * (double)alike / (double)pixels,
                  a.width, a.height, b.width, b.height, hfb_path_name(path));
    free(a.rgba);
    free(b.rgba);
    return alike * 1000 >= pixels * 995;
}

// Noise, so that a picture one pixel out of place fails. Some is clear, and some the colour key.
static void write_noise(const hfb_path *folder, const char *name, int width, int height)
{
    static const uint8_t alphas[] = {0, 160, 255, 255};
    hfb_random random = {(uint64_t)width};
    const hfb_picture picture = {width, height, hfb_alloc((size_t)width * (size_t)height, 4)};
    for (int i = 0; i < width * height * 4; i++) {
        const uint32_t pick = hfb_random_below(&random, 4);
        picture.rgba[i] = i % 4 == 3 ? alphas[pick] : (uint8_t)(pick * 85);
    }
    hfb_error error = {0};
    assert_ok(hfb_png_save(&picture, hfb_path_format("%s/%s", folder->text, name).text, &error),
              &error);
    free(picture.rgba);
}

typedef struct variant {
    const char *map;
    int width;
    int height;
    const char *layer;
    bool infinite;
} variant;

static void add_layer(char *text, const variant *kind, const char *attributes, hfb_random *random)
{
    hfb_text_append(text, MAP_SIZE, "<layer width='%d' height='%d' %s><data encoding='csv'>",
                    kind->width, kind->height, attributes);
    if (kind->infinite) {
        hfb_text_append(text, MAP_SIZE, "<chunk x='-19' y='13' width='%d' height='%d'>",
                        kind->width, kind->height);
    }
    for (int i = 0; i < kind->width * kind->height; i++) {
        const uint32_t gid = hfb_random_below(random, 9);
        // Tiled blurs a flipped tile that falls on half a pixel, as odd heights make it do.
        const bool may_flip = gid != 0 && strstr(kind->map, "tileheight='17'") == NULL;
        const uint32_t flips = may_flip ? hfb_random_below(random, 8) << 29 : 0;
        hfb_text_append(text, MAP_SIZE, "%s%u", i > 0 ? "," : "", gid | flips);
    }
    hfb_text_append(text, MAP_SIZE, "%s</data></layer>", kind->infinite ? "</chunk>" : "");
}

#define EVEN_CELLS " tilewidth='32' tileheight='16'"

static void test_maps_of_every_kind_match(void **state)
{
    static const variant variants[] = {
        {"orientation='orthogonal' renderorder='right-down'" EVEN_CELLS, 9, 4, "opacity='0.6'", 0},
        {"orientation='orthogonal' renderorder='left-up'" EVEN_CELLS, 4, 9, "offsetx='-7'", 0},
        {"orientation='orthogonal' renderorder='right-up'" EVEN_CELLS, 5, 5, "visible='0'", 1},
        {"orientation='orthogonal' renderorder='left-down'" EVEN_CELLS, 5, 5, "tintcolor='#80c0ff'",
         0},
        {"orientation='isometric'" EVEN_CELLS, 9, 4, "offsetx='5' offsety='-20'", 0},
        {"orientation='isometric' renderorder='left-up'" EVEN_CELLS, 4, 9, "tintcolor='#a0ff8040'",
         0},
        {"orientation='isometric'" EVEN_CELLS, 7, 6, "", 1},
        {"orientation='isometric' tilewidth='33' tileheight='16'", 7, 6, "", 0},
        {"orientation='isometric' tilewidth='33' tileheight='17'", 6, 7, "", 0},
        {"orientation='staggered' staggeraxis='y' staggerindex='odd'" EVEN_CELLS, 4, 9, "", 0},
        {"orientation='staggered' staggeraxis='y' staggerindex='even'" EVEN_CELLS, 9, 4, "", 1},
        {"orientation='staggered' staggeraxis='x' staggerindex='odd'" EVEN_CELLS, 9, 4, "", 1},
        {"orientation='staggered' staggeraxis='x' staggerindex='even'" EVEN_CELLS, 5, 9, "", 0},
    };
    (void)state;
    const hfb_path folder = test_folder("render-kinds");
    need_tiled(&folder);
    write_noise(&folder, "sheet.png", 104, 55);
    write_noise(&folder, "tall.png", 24, 60);
    write_noise(&folder, "wide.png", 50, 20);
    bool all = true;
    for (size_t i = 0; i < HFB_COUNT(variants); i++) {
        const variant *kind = &variants[i];
        char text[MAP_SIZE];
        hfb_text_format(
            text, sizeof text,
            "<map %s width='%d' height='%d' infinite='%d'>"
            "<tileset firstgid='1' name='a' tilewidth='32' tileheight='24' margin='2' spacing='2'>"
            "<tileoffset x='3' y='-2'/><image source='sheet.png' trans='ff00ff'/></tileset>"
            "<tileset firstgid='7' name='b' tilewidth='50' tileheight='60'>"
            "<tile id='0'><image source='tall.png'/></tile>"
            "<tile id='1'><image source='wide.png'/></tile></tileset>"
            "<imagelayer offsetx='9' offsety='4' repeatx='%d'><image "
            "source='wide.png'/></imagelayer>",
            kind->map, kind->width, kind->height, kind->infinite, i == 1);
        hfb_random random = {i};
        add_layer(text, kind, "", &random);
        add_layer(text, kind, kind->layer, &random);
        hfb_text_append(text, sizeof text, "</map>");
        const hfb_path map = test_write(&folder, hfb_path_format("%zu.tmx", i).text, text);
        all &= matches_tiled(&folder, map.text);
    }
    assert_true(all);
}

// The largest wait for a long run.
static void test_other_peoples_maps_match(void **state)
{
    (void)state;
    hfb_path pattern = test_sample("tiled");
    const hfb_path folder = test_folder("render-samples");
    need_tiled(&folder);
    bool all = true;
    const bool thorough = getenv("HFB_LONG") != NULL;
    pattern = hfb_path_format("%s/%s", pattern.text, thorough ? "*" : "[eft]*");
    for (int depth = 0; depth < 3; depth++) {
        glob_t found = {0};
        glob(hfb_path_format("%s/*.tmx", pattern.text).text, 0, NULL, &found);
        assert_true(depth > 0 || found.gl_pathc > 0);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            all &= matches_tiled(&folder, found.gl_pathv[i]);
        }
        globfree(&found);
        pattern = hfb_path_format("%s/*", pattern.text);
    }
    assert_true(all);
}

static void test_a_missing_picture_is_named(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("render-missing");
    test_write(&folder, "m.tmx",
               "<map orientation='isometric' width='1' height='1'" EVEN_CELLS
               "><imagelayer><image source='art/sky.png'/></imagelayer></map>");
    const test_output output = test_hfb(&folder, "render", "m.tmx", "--out", "m.png");
    assert_status(&output, 1);
    assert_contains(output.err, "art/sky.png");
    const test_output checked = test_hfb(&folder, "check", "m.tmx");
    assert_status(&checked, 1);
    assert_contains(checked.err, "art/sky.png");
    assert_false(hfb_file_inspect(hfb_path_format("%s/m.png", folder.text).text).exists);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_maps_of_every_kind_match),
        cmocka_unit_test(test_other_peoples_maps_match),
        cmocka_unit_test(test_a_missing_picture_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
