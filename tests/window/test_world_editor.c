// EleMental's editor in the real window. What it did is read from the files that it saves.
#include <stdio.h>
#include <string.h>

#include "games/elemental/rules/game.h"
#include "games/elemental/rules/rules.h"
#include "hfb/base/file.h"
#include "hfb/base/hash.h"
#include "hfb/media/image.h"
#include "hfb/play/catalog.h"
#include "hfb/play/run.h"
#include "window/pads.h"

enum {
    PLAIN = UINT16_MAX / 4 // The height of a new level.
};

// By its name in the menu.
static hfb_run *load_level(const window *editor, const char *name)
{
    const hfb_catalog catalog = {hfb_path_format("%s/data/elemental", HFB_SOURCE_DIR),
                                 hfb_path_format("%s/elemental", editor->home.text),
                                 .decoder = hfb_image_to_samples};
    hfb_setup setup = {0};
    hfb_error error = {0};
    hfb_bundle *content = hfb_catalog_gather(&catalog, name, &setup, &error);
    assert_ok(content != NULL, &error);
    hfb_run *run = hfb_run_start(&(hfb_run_desc){.rules = &elem_rules}, &setup, content, &error);
    assert_ok(run != NULL, &error);
    hfb_bundle_release(content);
    return run;
}

static const elem_content *content_of(const hfb_run *run)
{
    return &((const elem_game *)hfb_run_game(run))->content;
}

static uint32_t count_above(const hfb_samples *picture, uint16_t level)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < picture->width * picture->height; i++) {
        count += hfb_sample_at(picture, i % picture->width, i / picture->width) > level;
    }
    return count;
}

static uint64_t hash_of_files(const window *editor)
{
    const char *const names[] = {".xml", "/heights.png", "/paint.png", "/places.png"};
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        const hfb_path path =
            hfb_path_format("%s/elemental/maps/my-map%s", editor->home.text, names[i]);
        hfb_buffer bytes = {0};
        hfb_error error = {0};
        assert_ok(hfb_file_read(path.text, SIZE_MAX, &bytes, &error), &error);
        hash = hfb_hash_bytes(hash, bytes.data, bytes.size);
        hfb_buffer_free(&bytes);
    }
    return hash;
}

static void use(window *editor, const char *tool, int x, int y)
{
    window_key(editor, tool);
    window_click(editor, x, y);
}

// A busy machine can stall the clock, which opens the pause menu.
static bool has_swapped(window *game, const void *title)
{
    if (window_has_title(game, "Paused")) {
        window_key(game, "Escape");
        if (strcmp(title, "Editor") == 0) {
            window_key(game, "F5");
        }
    }
    return window_has_title(game, title);
}

static void test_a_level_is_sculpted_placed_saved_reloaded_and_played(void **state)
{
    window *editor = *state;
    window_launch(editor, TEST_WORDS(TEST_HFB, "edit", "elemental"));
    window_wait_title(editor, "Editor");
    window_click(editor, 300, 450);
    use(editor, "3", 600, 450);
    use(editor, "4", 455, 250);
    window_click(editor, 560, 250);
    use(editor, "9", 560, 245);
    use(editor, "5", 200, 500);
    window_click(editor, 700, 500);
    window_click(editor, 700, 300); // A mistake.
    window_key(editor, "ctrl+z");
    use(editor, "6", 200, 400);
    use(editor, "7", 700, 400);
    window_click(editor, 1180, 90); // Details.
    window_click(editor, 1130, 222);
    window_type(editor, "Dunes");
    window_key(editor, "ctrl+s");
    const hfb_path path = window_wait_file(editor, "elemental/maps/my-map.xml");
    window_quit(editor);

    hfb_run *run = load_level(editor, "my-map");
    const elem_content *level = content_of(run);
    assert_in_range(count_above(&level->heights, PLAIN), 100, 400); // A disc 10 m across.
    assert_in_range(count_above(&level->paint, 0), 250, 400);
    assert_int_equal(level->place_count, 1);
    assert_float_equal(level->places[0].at.x, 32, 1);
    assert_int_equal(level->spawn_count, 2);
    assert_float_equal(level->spawns[0].x + level->spawns[1].x, 64, 1);
    assert_true(level->has_base[0] && level->bases[0].x < 20 && level->hills[0].at.x > 44);
    assert_string_equal(hfb_xml_text(hfb_xml_root(level->level, NULL), "title"), "Dunes");
    hfb_run_destroy(run);

    const uint64_t before = hash_of_files(editor);
    window_launch(editor, TEST_WORDS(TEST_HFB, "edit", "elemental", path.text));
    window_wait_title(editor, "Editor");
    window_key(editor, "ctrl+s");
    window_key(editor, "F5");
    window_wait(editor, "the match", has_swapped, "Playing");
    window_key(editor, "F5");
    window_wait(editor, "the editor", has_swapped, "Editor");
    window_quit(editor); // It would ask, if anything had changed.
    assert_true(hash_of_files(editor) == before);
    assert_string_equal(window_find_file(editor, "elemental/replays/*").text, "");
}

// The ground is raised again and again, as a pause may swallow any one press.
static bool saves_raised_ground(window *game, const void *context)
{
    (void)context;
    if (!window_has_title(game, "Paused")) {
        window_key(game, "r");
        window_key(game, "Escape");
        window_wait_title(game, "Paused");
    }
    const hfb_path old = window_find_file(game, "elemental/maps/*.xml");
    remove(old.text);
    window_click(game, 640, 395);
    window_wait_file(game, "elemental/maps/my-plain.xml");
    window_key(game, "Escape");
    hfb_run *run = load_level(game, "my-plain");
    const bool raised = count_above(&content_of(run)->heights, 0) > 0;
    hfb_run_destroy(run);
    return raised;
}

static void test_the_ground_of_a_match_is_saved_as_a_new_level(void **state)
{
    window *game = *state;
    uint8_t black[65 * 65 * 4] = {0};
    const hfb_path picture = hfb_path_format("%s/plain.png", game->folder.text);
    hfb_error error = {0};
    assert_ok(hfb_png_save(&(hfb_picture){65, 65, black}, picture.text, &error), &error);
    window_launch(game, TEST_WORDS(TEST_HFB, "play", "elemental", "--mode", "training", "--map",
                                   picture.text));
    window_wait(game, "the match", has_swapped, "Playing");
    window_wait(game, "raised ground", saves_raised_ground, NULL);
    window_quit(game);
}

static void test_a_pad_alone_edits_a_copy_and_swaps_it_with_a_match(void **state)
{
    window *editor = *state;
    pads_launch(editor, 1);
    const char *const to_a_match[] = {"dpdown", "dpdown", "dpdown", "dpdown",
                                      "a",      "start",  "a",      "start"};
    for (size_t i = 0; i < sizeof to_a_match / sizeof to_a_match[0]; i++) {
        pads_tap(editor, 0, to_a_match[i]);
    }
    window_wait(editor, "the match", has_swapped, "Playing");
    pads_tap(editor, 0, "back");
    window_wait(editor, "the editor", has_swapped, "Editor");
    // The spawn tool, and then through the panel to Save.
    const char *const edits[] = {"rightshoulder", "rightshoulder", "rightshoulder", "a", "y",
                                 "dpright",       "dpup",          "dpleft",        "a"};
    for (size_t i = 0; i < sizeof edits / sizeof edits[0]; i++) {
        pads_tap(editor, 0, edits[i]);
    }
    window_wait_file(editor, "elemental/maps/my-mesa.xml");
    window_quit(editor);
    hfb_run *run = load_level(editor, "my-mesa");
    assert_int_equal(content_of(run)->spawn_count, 9);
    hfb_run_destroy(run);
}

int main(int argc, char **argv)
{
    pads_serve_if_asked(argc, argv);
    const struct CMUnitTest tests[] = {
        window_test(test_a_level_is_sculpted_placed_saved_reloaded_and_played),
        window_test(test_the_ground_of_a_match_is_saved_as_a_new_level),
        window_test(test_a_pad_alone_edits_a_copy_and_swaps_it_with_a_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
