#include "support/test.h"

#include <string.h>

#include "formats/texts.h"
#include "hfb/base/memory.h"
#include "hfb/formats/bundle.h"

static const hfb_blob *add(hfb_bundle *bundle, const char *name, const char *text)
{
    hfb_error error = {0};
    const hfb_blob *blob = hfb_bundle_add(bundle, name, hfb_span_of_text(text), &error);
    assert_ok(blob != NULL, &error);
    return blob;
}

static const hfb_blob *add_map(hfb_bundle *bundle, const hfb_path *folder)
{
    const hfb_path path = test_write(folder, "levels/a.tmx", "<map/>");
    hfb_error error = {0};
    const hfb_blob *blob = hfb_bundle_add_file(bundle, "maps/a.tmx", path.text, &error);
    assert_ok(blob != NULL, &error);
    return blob;
}

static const hfb_blob *follow(hfb_bundle *bundle, const hfb_blob *holder, const char *reference)
{
    hfb_error error = {0};
    const hfb_blob *blob = hfb_bundle_follow(bundle, holder, 1, reference, &error);
    assert_ok(blob != NULL, &error);
    return blob;
}

static hfb_bundle *read_bundle(hfb_span bytes)
{
    hfb_reader reader = {.rest = bytes};
    hfb_bundle *bundle = hfb_bundle_read(&reader);
    assert_int_equal(reader.failed, bundle == NULL);
    return bundle;
}

static void test_files_are_sorted_and_replaced_by_name(void **state)
{
    (void)state;
    hfb_bundle *bundle = hfb_bundle_create();
    add(bundle, "towers.xml", "old");
    add(bundle, "maps/a.xml", "");
    add(bundle, "enemies.XML", "e");
    add(bundle, "towers.xml", "new");
    hfb_bundle_release(hfb_bundle_retain(bundle));
    assert_int_equal(hfb_bundle_count(bundle), 3);
    assert_string_equal(hfb_bundle_at(bundle, 1)->name, "maps/a.xml");
    assert_memory_equal(hfb_bundle_find(bundle, "towers.xml")->bytes.data, "new", 3);
    assert_null(hfb_bundle_find(bundle, "towers"));
    assert_true(hfb_blob_is_rules(hfb_bundle_at(bundle, 0)));
    assert_false(hfb_blob_is_rules(hfb_bundle_at(bundle, 1)));
    hfb_bundle_release(bundle);
}

static void test_followed_files_travel_and_a_sealed_bundle_stays_off_the_disk(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("bundle-follow");
    const hfb_path tiles = test_write(&folder, "art/t.tsx", "tiles");
    const hfb_path unused = test_write(&folder, "art/unused.tsx", "unused");
    hfb_bundle *bundle = hfb_bundle_create();
    const hfb_blob *map = add_map(bundle, &folder);
    const hfb_blob *blob = follow(bundle, map, "..\\art\\t.tsx");
    assert_string_equal(blob->name, "art/t.tsx");
    assert_string_equal(blob->origin, tiles.text);
    assert_ptr_equal(follow(bundle, blob, "./t.tsx"), blob);

    hfb_error error = {0};
    assert_null(hfb_bundle_follow(bundle, map, 7, "gone.tsx", &error));
    assert_says(&error, "levels/a.tmx:7: ");
    assert_says(&error, "levels/gone.tsx: cannot open it");
    hfb_bundle_seal(bundle);
    assert_null(hfb_bundle_follow(bundle, map, 7, "../art/unused.tsx", &error));

    hfb_buffer bytes = {0};
    hfb_bundle_write(bundle, &bytes);
    hfb_bundle *copy = read_bundle(hfb_buffer_span(&bytes));
    map = hfb_bundle_find(copy, "maps/a.tmx");
    assert_false(map->on_disk);
    assert_memory_equal(follow(copy, map, "../art/t.tsx")->bytes.data, "tiles", 5);
    assert_null(hfb_bundle_follow(copy, map, 7, unused.text, &error));
    assert_says(&error, "is not among the game's files");
    hfb_bundle_release(copy);
    hfb_buffer_free(&bytes);
    hfb_bundle_release(bundle);
}

static void test_a_followed_file_is_never_rules_and_never_replaces_another(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("bundle-names");
    test_write(&folder, "towers.xml", "a tileset");
    test_write(&folder, "levels/t.tsx", "one");
    test_write(&folder, "maps/t.tsx", "two");
    hfb_bundle *bundle = hfb_bundle_create();
    add(bundle, "towers.xml", "rules");
    const hfb_blob *map = add_map(bundle, &folder);
    const hfb_blob *blob = follow(bundle, map, "../towers.xml");
    assert_false(hfb_blob_is_rules(blob));
    assert_memory_equal(blob->bytes.data, "a tileset", 9);
    assert_memory_equal(hfb_bundle_find(bundle, "towers.xml")->bytes.data, "rules", 5);

    blob = follow(bundle, map, "t.tsx");
    hfb_error error = {0};
    assert_null(hfb_bundle_follow(bundle, map, 3, "../maps/t.tsx", &error));
    assert_says(&error, "a different file has its name");
    test_write(&folder, "maps/t.tsx", "one");
    assert_ptr_equal(follow(bundle, map, "../maps/t.tsx"), blob);
    hfb_bundle_release(bundle);
}

static hfb_digest digest_of(const char *name, const char *text, uint32_t version)
{
    hfb_bundle *bundle = hfb_bundle_create();
    add(bundle, name, text);
    const hfb_digest digest = hfb_bundle_digest(bundle, version);
    hfb_bundle_release(bundle);
    return digest;
}

static void test_the_digest_follows_meaning_only(void **state)
{
    (void)state;
    static const char *const names[] = {"a.xml", "maps/a.tmx", "maps/a.TSX", "maps/a.tx"};
    const char *plain = "<a x='1' y='2'><b>1,\n2</b><c/></a>";
    const char *dressed = "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!-- c --><a y=\"2\" x=' 1'>\r\n"
                          " <look hue='3'/><b>\r\n1,\r\n2\r\n</b><c></c></a>";
    for (size_t i = 0; i < HFB_COUNT(names); i++) {
        const hfb_digest pair[] = {digest_of(names[i], plain, 1), digest_of(names[i], dressed, 1)};
        assert_memory_equal(&pair[0], &pair[1], sizeof pair[0]);
    }
    const hfb_digest all[] = {
        digest_of("a.xml", plain, 1),
        digest_of("a.xml", plain, 2),
        digest_of("b.xml", plain, 1),
        digest_of("a.xml", "<a x='1' y='3'><b>1,\n2</b><c/></a>", 1),
        digest_of("a.xml", "<a x='1' y='2'><b>1,\n3</b><c/></a>", 1),
        digest_of("a.xml", "<a x='1' y='2'><b>1,\n2<c/></b></a>", 1),
        digest_of("a.xml", "<a x='1' y='2'><c/><b>1,\n2</b></a>", 1),
        digest_of("a.xml", "<broken", 1),
        digest_of("a.xml", "<broken too", 1),
        digest_of("a.raw", plain, 1),
        digest_of("a.raw", dressed, 1),
    };
    for (size_t i = 0; i < HFB_COUNT(all); i++) {
        for (size_t j = 0; j < i; j++) {
            assert_memory_not_equal(&all[i], &all[j], sizeof all[0]);
        }
    }
}

static hfb_buffer two_files(const char *first, const char *second)
{
    hfb_buffer bytes = {0};
    hfb_write_u32(&bytes, 2);
    hfb_write_text(&bytes, first);
    hfb_write_text(&bytes, "bytes");
    hfb_write_text(&bytes, second);
    hfb_write_text(&bytes, "bytes");
    return bytes;
}

static void test_only_whole_bundles_with_sorted_plain_names_are_read(void **state)
{
    (void)state;
    static const char *const names[][2] = {
        {"b", "a"}, {"a", "a"}, {"", "a"}, {"a", "b\x1b"}, {"a", "b\xff"},
    };
    for (size_t i = 0; i < HFB_COUNT(names); i++) {
        hfb_buffer bytes = two_files(names[i][0], names[i][1]);
        assert_null(read_bundle(hfb_buffer_span(&bytes)));
        hfb_buffer_free(&bytes);
    }
    hfb_buffer bytes = two_files("a", "b");
    for (size_t size = 0; size <= bytes.size; size++) {
        hfb_bundle *bundle = read_bundle((hfb_span){bytes.data, size});
        assert_int_equal(bundle != NULL, size == bytes.size);
        hfb_bundle_release(bundle);
    }
    memset(bytes.data, 0xff, sizeof(uint32_t));
    assert_null(read_bundle(hfb_buffer_span(&bytes)));
    hfb_buffer_free(&bytes);
}

static void test_a_full_bundle_refuses_more(void **state)
{
    (void)state;
    hfb_bundle *bundle = hfb_bundle_create();
    hfb_error error = {0};
    assert_null(hfb_bundle_add(bundle, "big", (hfb_span){"", HFB_BUNDLE_MAX_BYTES + 1}, &error));
    assert_says(&error, "big: a game's files may come to at most 256 MiB");
    for (int i = 0; i < HFB_BUNDLE_MAX_FILES; i++) {
        const hfb_path name = hfb_path_format("%d", i);
        add(bundle, name.text, "");
    }
    assert_null(hfb_bundle_add(bundle, "more", (hfb_span){0}, &error));
    assert_says(&error, "at most 1024 files");
    add(bundle, "7", "replacing is still fine");
    hfb_bundle_release(bundle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_files_are_sorted_and_replaced_by_name),
        cmocka_unit_test(test_followed_files_travel_and_a_sealed_bundle_stays_off_the_disk),
        cmocka_unit_test(test_a_followed_file_is_never_rules_and_never_replaces_another),
        cmocka_unit_test(test_the_digest_follows_meaning_only),
        cmocka_unit_test(test_only_whole_bundles_with_sorted_plain_names_are_read),
        cmocka_unit_test(test_a_full_bundle_refuses_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
