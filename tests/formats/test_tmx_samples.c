// Other people's maps, against the answers that come with them.
#include "support/test.h"

#include <string.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/formats/tmx.h"

#define NOTE(text, ...) hfb_text_append(text, SUMMARY_SIZE, __VA_ARGS__)

enum {
    SUMMARY_SIZE = 1024,
    SAMPLE_MAPS = 20,
};

static hfb_tmx *load(const char *name)
{
    const hfb_path path = test_sample(name);
    hfb_error error = {0};
    hfb_tmx *map = hfb_tmx_load(path.text, &error);
    assert_ok(map != NULL, &error);
    return map;
}

static uint32_t count_flipped(const hfb_tmx_layer *layer)
{
    uint32_t count = 0;
    for (int32_t i = 0; i < layer->area.width * layer->area.height; i++) {
        count += layer->gids[i] > HFB_TMX_GID_MASK;
    }
    return count;
}

// Returns how many layers of the kind there are.
static uint32_t note_layers(char *text, const hfb_tmx *map, hfb_tmx_layer_kind kind,
                            const char *heading)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < map->layer_count; i++) {
        const hfb_tmx_layer *layer = &map->layers[i];
        if (layer->kind != kind) {
            continue;
        }
        NOTE(text, "%s\"%s\" %u", count++ == 0 ? heading : ", ", layer->name,
             layer->used_cells + layer->object_count);
        if (count_flipped(layer) > 0) {
            NOTE(text, " (%u flipped)", count_flipped(layer));
        }
    }
    return count;
}

// Describes the map in the answers' own form, and finds each half of that in its row.
static void check_row(const hfb_tmx *map, const char *row)
{
    char text[SUMMARY_SIZE] = "";
    NOTE(text, "| %s %dx%d, tiles %dx%d, ", hfb_tmx_orientation_name(map->orientation), map->width,
         map->height, map->tile_width, map->tile_height);
    assert_contains(row, text);

    text[0] = '\0';
    const hfb_tmx_area used = map->bounds;
    assert_int_equal(map->infinite, strstr(row, ", infinite (") != NULL);
    if (map->infinite) {
        NOTE(text, "(used cells x %d..%d, y %d..%d)", used.x, used.x + used.width - 1, used.y,
             used.y + used.height - 1);
    }
    note_layers(text, map, HFB_TMX_TILE_LAYER, "; non-empty: ");
    note_layers(text, map, HFB_TMX_OBJECT_LAYER, "; objects: ");
    const uint32_t images = note_layers((char[SUMMARY_SIZE]){""}, map, HFB_TMX_IMAGE_LAYER, "");
    if (images > 0) {
        NOTE(text, "; image layers: %u", images);
    }
    assert_contains(row, NOTE(text, " |"));
}

static void check_picture(const hfb_tmx_image *image)
{
    assert_true(image->path[0] == '\0' || hfb_file_inspect(image->path).exists);
}

static void check_pictures(const hfb_tmx *map)
{
    for (uint32_t i = 0; i < map->layer_count; i++) {
        check_picture(&map->layers[i].image);
    }
    for (uint32_t i = 0; i < map->tileset_count; i++) {
        check_picture(&map->tilesets[i].image);
        for (uint32_t j = 0; j < map->tilesets[i].entry_count; j++) {
            check_picture(&map->tilesets[i].entries[j].image);
        }
    }
}

static void test_every_sample_map_gives_its_listed_answers(void **state)
{
    (void)state;
    const hfb_path answers = test_sample("README.md");
    hfb_buffer text = {0};
    hfb_error error = {0};
    assert_ok(hfb_file_read(answers.text, 1 << 20, &text, &error), &error);
    int checked = 0;
    char *rest = NULL;
    for (char *row = strtok_r((char *)text.data, "\n", &rest); row != NULL;
         row = strtok_r(NULL, "\n", &rest)) {
        if (strstr(row, "| `tiled/") == row) {
            const char *start = row + strlen("| `");
            const hfb_path name = hfb_path_format("%.*s", (int)strcspn(start, "`"), start);
            hfb_tmx *map = load(name.text);
            check_row(map, row);
            check_pictures(map);
            hfb_tmx_free(map);
            checked++;
        }
    }
    assert_in_range(checked, SAMPLE_MAPS, 1000);
    hfb_buffer_free(&text);
}

static void test_five_encodings_of_one_map_hold_the_same_cells(void **state)
{
    (void)state;
    static const char *const others[] = {"external", "gzip", "zlib", "zstandard"};
    hfb_tmx *csv = load("tiled/rs-tiled/tiled_csv.tmx");
    for (size_t i = 0; i < HFB_COUNT(others); i++) {
        const hfb_path name = hfb_path_format("tiled/rs-tiled/tiled_base64_%s.tmx", others[i]);
        hfb_tmx *other = load(name.text);
        assert_memory_equal(other->layers[0].gids, csv->layers[0].gids, sizeof(uint32_t[100][100]));
        hfb_tmx_free(other);
    }
    hfb_tmx_free(csv);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_sample_map_gives_its_listed_answers),
        cmocka_unit_test(test_five_encodings_of_one_map_hold_the_same_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
