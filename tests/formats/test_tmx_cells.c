// Tile layers: encodings, chunks, limits and damage.
#include "support/test.h"

#include "formats/maps.h"
#include "formats/texts.h"
#include "hfb/base/memory.h"

#define SHEET "<tileset firstgid='1' tilewidth='8' tileheight='8'/>"
#define INFINITE "orientation='orthogonal' width='1' height='1' infinite='1'"

// The gids 1, 0, 2 flipped, 3, 0 and 258, packed by other programs.
static const char *const SIX_CELLS[] = {
    "<data encoding='csv'>\n1,0,2147483650,\n3, 0, 258,\n</data>",
    "<data><tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='3'/><tile gid='0'/>"
    "<tile gid='258'/></data>",
    "<data encoding='base64' compression=''>\n  AQAAAAAAAA\n  ACAACAAwAAAAAAAAACAQAA\n</data>",
    "<data encoding='base64' compression='zlib'>eJxjZIAAJgaGBmYYm5GBAQAG/wCK</data>",
    "<data encoding='base64' "
    "compression='gzip'>H4sIAAAAAAACA2NkgAAmBoYGZhibkYEBAD/fe9kYAAAA</data>",
    "<data encoding='base64' compression='zstd'>KLUv/QBYpQAAYAEAAgAAgAMAAgEAAAIAYJQBYAE=</data>",
};

static hfb_tmx *try_layer(int width, int height, const char *data, hfb_error *error)
{
    const hfb_path head =
        hfb_path_format("orientation='orthogonal' width='%d' height='%d'", width, height);
    const hfb_path body = hfb_path_format(SHEET "\n<layer>%s</layer>", data);
    return try_map(head.text, body.text, error);
}

static void test_every_encoding_gives_the_same_cells(void **state)
{
    (void)state;
    static const uint32_t gids[] = {1, 0, HFB_TMX_FLIP_X | 2, 3, 0, 258};
    for (size_t i = 0; i < HFB_COUNT(SIX_CELLS); i++) {
        hfb_error error = {0};
        hfb_tmx *map = try_layer(3, 2, SIX_CELLS[i], &error);
        assert_ok(map != NULL, &error);
        assert_memory_equal(map->layers[0].gids, gids, sizeof gids);
        assert_int_equal(map->layers[0].used_cells, 4);
        assert_int_equal(hfb_tmx_gid_at(&map->layers[0], 0, 1), 3);
        assert_int_equal(hfb_tmx_gid_at(&map->layers[0], 3, 0), 0);
        hfb_tmx_free(map);
    }
}

static void test_data_past_or_short_of_its_size_is_refused(void **state)
{
    (void)state;
    for (size_t i = 0; i < HFB_COUNT(SIX_CELLS); i++) {
        hfb_error error = {0};
        assert_null(try_layer(5, 1, SIX_CELLS[i], &error));
        assert_says(&error, "holds more than its 5 cells");
        assert_null(try_layer(7, 1, SIX_CELLS[i], &error));
        assert_says(&error, "holds only 6 of its 7 cells");
    }
}

static void test_damaged_data_is_refused_at_its_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"<data encoding='csv'>\n1,\nx</data>", "m.tmx:4: the layer's data is damaged"},
        {"<data encoding='csv'>1,4294967296</data>", "m.tmx:2: the layer's data is damaged"},
        {"<data encoding='csv'>1,-1</data>", "is damaged"},
        {"<data encoding='csv'>1,,1</data>", "is damaged"},
        {"<data encoding='csv'/>", "holds only 0 of its 2 cells"},
        {"<data encoding='base64'>AQAA*AEAAAA=</data>", "is damaged"},
        {"<data encoding='base64' compression='zlib'>eJxjZGBg</data>", "is damaged"},
        {"<data encoding='base64' compression='zstd'>AQAAAAEAAAA=</data>", "is damaged"},
        {"<data encoding='base64' compression='lzma'/>", "use zlib, gzip or zstd"},
        {"<data><tile gid='-1'/><tile/></data>", "gid=\"-1\""},
        {"", "m.tmx:2: <layer> lacks the element \"data\""},
    };
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        hfb_error error = {0};
        assert_null(try_layer(2, 1, cases[i][0], &error));
        assert_says(&error, cases[i][1]);
    }
    expect_map_refused(SMALL_MAP, "<layer><data encoding='csv'>0,0,0,9</data></layer>",
                       "cell (1, 1) holds tile 9, which is in no tileset");
}

static void test_chunks_may_lie_anywhere(void **state)
{
    (void)state;
    hfb_tmx *map =
        make_map(INFINITE, SHEET "<layer><data encoding='csv'>"
                                 "<chunk x='4' y='2' width='2' height='2'>5,2147483648,0,0</chunk>"
                                 "<chunk x='-4' y='-2' width='2' height='2'>0,0,0,7</chunk>"
                                 "</data></layer><layer><data encoding='base64'/></layer>");
    const hfb_tmx_layer *layer = &map->layers[0];
    assert_memory_equal(&layer->area, (&(hfb_tmx_area){-4, -2, 10, 6}), sizeof(hfb_tmx_area));
    assert_memory_equal(&map->bounds, (&(hfb_tmx_area){-3, -1, 8, 4}), sizeof(hfb_tmx_area));
    assert_int_equal(hfb_tmx_gid_at(layer, -3, -1), 7);
    assert_int_equal(hfb_tmx_gid_at(layer, 4, 2), 5);
    assert_int_equal(hfb_tmx_gid_at(layer, 5, 2), 0); // Flip bits alone are no tile.
    assert_int_equal(hfb_tmx_gid_at(layer, INT32_MAX, INT32_MIN), 0);
    assert_int_equal(layer->used_cells, 2);
    assert_int_equal(hfb_tmx_gid_at(&map->layers[1], 0, 0), 0);
    hfb_tmx_free(map);
}

static void test_the_largest_map_loads(void **state)
{
    (void)state;
    hfb_buffer row = {0};
    put_repeated(&row, "1,", HFB_TMX_MAX_SIDE);
    put_text(&row, "\n");
    hfb_buffer body = {0};
    put_text(&body, SHEET "<layer><data encoding='csv'>");
    put_repeated(&body, (const char *)row.data, HFB_TMX_MAX_SIDE);
    put_text(&body, "</data></layer>");
    hfb_tmx *map =
        make_map("orientation='isometric' width='4096' height='4096'", (char *)body.data);
    assert_int_equal(map->layers[0].used_cells, 4096 * 4096);
    hfb_tmx_free(map);
    hfb_buffer_free(&body);
    hfb_buffer_free(&row);
}

// None of these has any data, so each is refused for its size before anything is unpacked.
static void test_larger_maps_are_refused_before_unpacking(void **state)
{
    (void)state;
    expect_map_refused("orientation='orthogonal' width='4097' height='1'", "", "from 1 to 4096");
    expect_map_refused(SMALL_MAP, "<layer height='99999'><data/></layer>", "from 1 to 4096");
    expect_map_refused(INFINITE,
                       "<layer><data><chunk x='-4090' y='0' width='16' height='16'/>"
                       "<chunk x='0' y='0' width='16' height='16'/></data></layer>",
                       "over 4106x16 cells; the limit is 4096x4096");
    hfb_buffer body = {0};
    put_repeated(&body, "<layer><data/></layer>\n", 10);
    expect_map_refused("orientation='orthogonal' width='4096' height='4096'", (char *)body.data,
                       "m.tmx:9: this layer takes the map past 134,217,728 cells");
    body.size = 0;
    put_text(&body, "<layer><data>");
    put_repeated(&body, "<chunk width='4096' height='4096'/>", 9);
    put_text(&body, "</data></layer>");
    expect_map_refused(INFINITE, (char *)body.data, "past 134,217,728 cells");
    hfb_buffer_free(&body);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_encoding_gives_the_same_cells),
        cmocka_unit_test(test_data_past_or_short_of_its_size_is_refused),
        cmocka_unit_test(test_damaged_data_is_refused_at_its_line),
        cmocka_unit_test(test_chunks_may_lie_anywhere),
        cmocka_unit_test(test_the_largest_map_loads),
        cmocka_unit_test(test_larger_maps_are_refused_before_unpacking),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
