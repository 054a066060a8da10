#include <stdlib.h>

#include "hfb/play/catalog.h"
#include "support/test.h"

static hfb_catalog make_catalog(void)
{
    const hfb_path root = test_folder("play-catalog");
    const hfb_catalog catalog = {
        .shipped = hfb_path_format("%s/shipped", root.text),
        .player = hfb_path_format("%s/player", root.text),
        .mod = hfb_path_format("%s/mod", root.text),
    };
    test_write(&catalog.shipped, "a.xml", "<shipped/>");
    test_write(&catalog.shipped, "b.xml", "<shipped/>");
    test_write(&catalog.shipped, "maps/zed.tmx",
               "<map><properties><property name='Order' value='1'/>"
               "<property name='difficulty' value='Hard'/><property name='title' value='The Zed'/>"
               "<property name='about'>Two\nlines</property></properties></map>");
    test_write(&catalog.shipped, "maps/bend.xml", "<level order='2'/>");
    test_write(&catalog.shipped, "maps/tiles.tsx", "<tileset/>");
    test_write(&catalog.player, "maps/broken.TMX", "<map");
    test_write(&catalog.player, "settings.xml", "<game-settings/>");
    test_write(&catalog.mod, "b.xml", "<mod/>");
    test_write(&catalog.mod, "maps/bend.xml", "<level order='3' title='Modded'/>");
    return catalog;
}

static void test_maps_are_listed_in_order_with_their_details(void **state)
{
    (void)state;
    const hfb_catalog catalog = make_catalog();
    const hfb_map_list maps = hfb_catalog_maps(&catalog);
    assert_int_equal(maps.count, 3);
    assert_string_equal(maps.items[0].name, "zed");
    assert_string_equal(maps.items[0].title, "The Zed");
    assert_string_equal(maps.items[0].difficulty, "hard");
    assert_string_equal(maps.items[0].about, "Two\nlines");
    assert_true(maps.items[0].shipped);
    assert_string_equal(maps.items[1].title, "Modded");
    assert_false(maps.items[1].shipped);
    assert_string_equal(maps.items[2].title, "broken");
    free(maps.items);
}

static void test_one_map_is_found_by_its_name(void **state)
{
    (void)state;
    const hfb_catalog catalog = make_catalog();
    hfb_map_info map;
    assert_true(hfb_catalog_find_map(&catalog, "bend", &map));
    assert_string_equal(map.title, "Modded");
    assert_false(hfb_catalog_find_map(&catalog, "tiles", &map));
    assert_false(hfb_catalog_find_map(&catalog, "", &map));
}

static void test_content_is_the_rules_under_the_mod_and_one_map(void **state)
{
    (void)state;
    const hfb_catalog catalog = make_catalog();
    hfb_setup setup = {0};
    hfb_error error = {0};
    hfb_bundle *content = hfb_catalog_gather(&catalog, NULL, &setup, &error);
    assert_ok(content != NULL, &error);
    assert_int_equal(hfb_bundle_count(content), 3);
    assert_memory_equal(hfb_bundle_find(content, "a.xml")->bytes.data, "<shipped/>", 10);
    assert_memory_equal(hfb_bundle_find(content, "b.xml")->bytes.data, "<mod/>", 6);
    assert_string_equal(hfb_catalog_map_blob(content, &setup)->name, "maps/zed.tmx");
    hfb_bundle_release(content);
}

static void assert_chooses(const hfb_catalog *catalog, const char *map, const char *name)
{
    hfb_setup setup = {0};
    hfb_error error = {0};
    hfb_bundle *content = hfb_catalog_gather(catalog, map, &setup, &error);
    assert_ok(content != NULL, &error);
    assert_string_equal(setup.map, name);
    assert_non_null(hfb_catalog_map_blob(content, &setup));
    hfb_bundle_release(content);
}

static void test_a_map_is_chosen_by_name_in_any_case_or_by_path(void **state)
{
    (void)state;
    const hfb_catalog catalog = make_catalog();
    assert_chooses(&catalog, "BEND", "bend");
    const hfb_path path = test_write(&catalog.player, "elsewhere/My map v1.2.tmx", "<map/>");
    assert_chooses(&catalog, path.text, "My map v1.2");
}

static void test_an_unknown_map_is_answered_with_the_known_ones(void **state)
{
    (void)state;
    const hfb_catalog catalog = make_catalog();
    hfb_setup setup = {0};
    hfb_error error = {0};
    assert_null(hfb_catalog_gather(&catalog, "zedd", &setup, &error));
    assert_string_equal(error.file, "zedd");
    assert_contains(error.message, "bend, zed, broken");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_maps_are_listed_in_order_with_their_details),
        cmocka_unit_test(test_one_map_is_found_by_its_name),
        cmocka_unit_test(test_content_is_the_rules_under_the_mod_and_one_map),
        cmocka_unit_test(test_a_map_is_chosen_by_name_in_any_case_or_by_path),
        cmocka_unit_test(test_an_unknown_map_is_answered_with_the_known_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
