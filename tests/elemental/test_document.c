// A level and its pictures, as the editor keeps them.
#include <stdlib.h>
#include <string.h>

#include "elemental/arena.h"
#include "games/elemental/editor/editor.h"
#include "hfb/media/image.h"
#include "hfb/shell/document_internal.h"

enum {
    HEIGHTS,
    PAINT,
    WIDTH = 3,
    DEPTH = 2
};

static hfb_document open_level(const hfb_path *path)
{
    hfb_document document;
    hfb_error error = {0};
    assert_ok(hfb_document_open(&document, &elem_editor_contract, path->text, path->text, &error),
              &error);
    hfb_document_accept(&document);
    return document;
}

static hfb_xml *tree_of(const hfb_document *document)
{
    return hfb_xml_parse(hfb_buffer_span(&hfb_document_sheet(document, HFB_MAP_SHEET)->bytes),
                         "level", &(hfb_error){0});
}

// Its samples count up from `first`.
static void change_picture(hfb_document *document, uint32_t index, uint16_t first)
{
    hfb_buffer pictures[HFB_EDITOR_PICTURES] = {0};
    uint8_t *pairs = hfb_samples_write(&pictures[index], WIDTH, DEPTH);
    for (uint32_t i = 0; i < WIDTH * DEPTH; i++) {
        hfb_sample_put(pairs, i, (uint16_t)(first + i));
    }
    hfb_xml *xml = tree_of(document);
    hfb_error error = {0};
    assert_ok(hfb_document_push(document, xml, pictures, &error), &error);
    hfb_document_accept(document);
    hfb_xml_free(xml);
}

static void save(hfb_document *document)
{
    hfb_error error = {0};
    assert_ok(hfb_document_save(document, &error), &error);
    assert_false(hfb_document_unsaved(document));
}

static uint16_t first_sample(const hfb_document *document, uint32_t index)
{
    const hfb_samples samples =
        hfb_samples_in(hfb_buffer_span(&hfb_document_sheet(document, index)->bytes));
    return hfb_sample_at(&samples, 0, 0);
}

static uint16_t last_on_disk(const hfb_path *level, const char *reference)
{
    const hfb_path path = hfb_path_resolve(level->text, reference);
    hfb_image image = {0};
    hfb_error error = {0};
    assert_ok(hfb_image_load(path.text, &image, &error), &error);
    const uint16_t last = image.rgba[4 * (image.width * image.height - 1)];
    free(image.rgba);
    return last;
}

static void test_heights_keep_sixteen_bits_and_the_version_before_stays(void **state)
{
    (void)state;
    const hfb_path path = arena_write("<level><terrain heights='flat.png'/></level>");
    hfb_document document = open_level(&path);
    change_picture(&document, HEIGHTS, 40000);
    change_picture(&document, PAINT, 85 * 257 - 5);
    assert_true(hfb_document_unsaved(&document));
    save(&document);
    assert_int_equal(last_on_disk(&path, "flat.png"), 40005);
    assert_int_equal(last_on_disk(&path, "level/paint.png"), 85 * 257);
    assert_int_equal(last_on_disk(&path, "flat.png.bak"), UINT16_MAX / 5);
    const hfb_path backup = hfb_path_format("%s.bak", path.text);
    assert_file_holds(backup.text, "<level><terrain heights='flat.png'/></level>");
    hfb_document_step(&document, -1);
    assert_null(hfb_document_sheet(&document, PAINT));
    hfb_document_step(&document, -1);
    assert_int_equal(first_sample(&document, HEIGHTS), UINT16_MAX / 5);
    assert_true(hfb_document_unsaved(&document));
    hfb_document_close(&document);
}

static void test_a_save_that_cannot_write_one_file_changes_none(void **state)
{
    (void)state;
    const char text[] = "<level><terrain heights='flat.png'/></level>";
    const hfb_path path = arena_write(text);
    const hfb_path folder = hfb_path_folder(path.text);
    hfb_document document = open_level(&path);
    change_picture(&document, HEIGHTS, 1);
    change_picture(&document, PAINT, 1);
    test_write(&folder, "level", "A file, where the paint's folder would go.");
    hfb_error error = {0};
    assert_false(hfb_document_save(&document, &error));
    assert_contains(error.message, "folder");
    assert_true(hfb_document_unsaved(&document));
    assert_file_holds(path.text, text);
    assert_int_equal(last_on_disk(&path, "flat.png"), UINT16_MAX / 5);
    hfb_document_close(&document);
}

static void test_a_picture_from_another_folder_is_never_written(void **state)
{
    (void)state;
    const hfb_path shared = arena_write("");
    const hfb_path folder = hfb_path_folder(shared.text);
    const hfb_path path =
        test_write(&folder, "mine/isle.xml", "<level><terrain heights='../flat.png'/></level>");
    hfb_document document = open_level(&path);
    change_picture(&document, HEIGHTS, 7);
    save(&document);
    assert_int_equal(last_on_disk(&path, "../flat.png"), UINT16_MAX / 5);
    assert_int_equal(last_on_disk(&path, "isle/heights.png"), 12);
    hfb_document_close(&document);
}

static void test_a_changed_picture_is_read_again_unless_it_has_unsaved_work(void **state)
{
    (void)state;
    const hfb_path path = arena_write("<level><terrain heights='flat.png'/></level>");
    const hfb_path folder = hfb_path_folder(path.text);
    const hfb_path heights = hfb_path_resolve(path.text, "flat.png");
    hfb_document document = open_level(&path);
    change_picture(&document, PAINT, 9);
    assert_false(hfb_document_can_reload(&document));
    hfb_error error = {0};
    test_write(&folder, "flat.png", "Half written");
    assert_false(hfb_document_reload(&document, &error));
    assert_contains(error.message, "flat.png");

    uint8_t white[4 * 4];
    memset(white, UINT8_MAX, sizeof white);
    assert_ok(hfb_png_save(&(hfb_picture){2, 2, white}, heights.text, &error), &error);
    assert_true(hfb_document_can_reload(&document));
    assert_ok(hfb_document_reload(&document, &error), &error);
    hfb_document_accept(&document);
    assert_int_equal(first_sample(&document, HEIGHTS), UINT16_MAX);
    assert_int_equal(first_sample(&document, PAINT), 9);
    assert_false(hfb_document_changed_outside(&document));

    change_picture(&document, HEIGHTS, 3);
    test_write(&folder, "flat.png", "Changed again");
    assert_false(hfb_document_can_reload(&document));
    assert_true(hfb_document_changed_outside(&document));
    hfb_document_close(&document);
}

static void test_a_level_from_a_match_plays_the_same_from_another_folder(void **state)
{
    (void)state;
    arena match = arena_open(
        "deathmatch",
        "<sky><look texture='mark.png'/></sky><props places='mark.png'><prop mass='9'/></props>");
    arena_look_down(&match, 3);
    arena_hold(&match, ELEM_RAISE, SECOND / 2);
    const hfb_path folder = test_folder("elsewhere");
    const hfb_path path = hfb_path_format("%s/copy.xml", folder.text);
    hfb_buffer pictures[HFB_EDITOR_PICTURES] = {0};
    hfb_error error = {0};
    hfb_xml *xml = elem_editor_contract.capture(match.game, hfb_run_source(match.run), path.text,
                                                pictures, &error);
    hfb_document document;
    hfb_document_create(&document, &elem_editor_contract, xml, pictures, path.text);
    save(&document);
    const hfb_path sky = hfb_path_resolve(
        path.text,
        hfb_xml_text(hfb_xml_first(hfb_xml_first(hfb_xml_root(xml, NULL), "sky"), "look"),
                     "texture"));
    assert_true(hfb_file_inspect(sky.text).exists);

    arena copy = arena_enter(path.text, (hfb_setup){0});
    assert_true(hfb_terrain_at(&copy.game->terrain, 13, 16).height > FLOOR + 1);
    assert_true(*copy.game->terrain.hash == *match.game->terrain.hash);
    assert_int_equal(copy.game->content.place_count, 1);
    arena_close(&copy);
    arena_close(&match);
    hfb_document_close(&document);
    hfb_xml_free(xml);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_heights_keep_sixteen_bits_and_the_version_before_stays),
        cmocka_unit_test(test_a_save_that_cannot_write_one_file_changes_none),
        cmocka_unit_test(test_a_picture_from_another_folder_is_never_written),
        cmocka_unit_test(test_a_changed_picture_is_read_again_unless_it_has_unsaved_work),
        cmocka_unit_test(test_a_level_from_a_match_plays_the_same_from_another_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
