// Tower Defense's editor in the real window. What it did is read from the files that it saves.
#include <string.h>

#include "hfb/base/file.h"
#include "window/window.h"

static const char from_tiled[] =
    "<map version='1.10' orientation='orthogonal' width='24' height='14' tilewidth='32'\n"
    "     tileheight='32' nextlayerid='3' nextobjectid='3' fancy='kept'>\n"
    " <!-- A note from the author -->\n"
    " <editorsettings><export target='out.json' format='json'/></editorsettings>\n"
    " <group name='roads' offsetx='32'><objectgroup id='1'>\n"
    "  <object id='1' x='-16' y='80'><polyline points='0,0 320,0 320,160'/></object>\n"
    "  <object id='2' name='sign' x='5' y='5'><text>Mind the gap</text></object>\n"
    " </objectgroup></group>\n"
    "</map>\n";

// The map fills the width of its panel, at 40.25 pixels a cell.
static void click_cell(window *editor, int x, int y)
{
    window_click(editor, 34 + x * 161 / 4, 111 + y * 161 / 4);
}

static bool file_holds(window *editor, const void *text)
{
    hfb_buffer bytes = {0};
    hfb_error error;
    const bool holds =
        hfb_file_read(window_find_file(editor, "td/maps/*.tmx").text, 1 << 20, &bytes, &error) &&
        strstr((const char *)bytes.data, text) != NULL;
    hfb_buffer_free(&bytes);
    return holds;
}

static void save(window *editor, const char *expected)
{
    window_click(editor, 964, 38);
    window_wait(editor, expected, file_holds, expected);
}

static void test_a_new_map_is_drawn_tested_saved_and_listed(void **state)
{
    window *editor = *state;
    window_launch(editor, TEST_WORDS(TEST_HFB, "edit", "td"));
    window_wait_title(editor, "Editor");
    click_cell(editor, 0, 3);
    click_cell(editor, 12, 3);
    click_cell(editor, 12, 10);
    click_cell(editor, 2, 12);     // A mistake.
    window_click(editor, 720, 38); // Undo.
    window_key(editor, "2");
    click_cell(editor, 5, 5);
    window_click(editor, 1130, 92); // Waves.
    window_click(editor, 600, 98);
    window_key(editor, "BackSpace");
    window_type(editor, "3 dart 150%");
    save(editor, "3 dart 150%"); // Without Enter.
    assert_true(file_holds(editor, "points=\"0,0 480,0 480,280\""));
    assert_true(file_holds(editor, "x=\"200\" y=\"200\" width=\"40\" height=\"40\""));

    window_key(editor, "F5");
    window_wait_title(editor, "Playing");
    window_key(editor, "space");
    window_quit(editor);
    assert_string_equal(window_find_file(editor, "td/saves/*").text, "");
    const test_output listed = test_hfb(&editor->folder, "list");
    assert_contains(listed.out, "my-map");
}

static void test_what_came_from_tiled_survives_an_edit(void **state)
{
    window *editor = *state;
    const hfb_path path = test_write(&editor->home, "td/maps/theirs.tmx", from_tiled);
    window_launch(editor, TEST_WORDS(TEST_HFB, "edit", "td", path.text));
    window_wait_title(editor, "Editor");
    window_key(editor, "5");
    click_cell(editor, 10, 7);
    click_cell(editor, 20, 7);
    save(editor, "points=\"0,0 320,0 640,160\"");
    window_quit(editor);
    const char *const kept[] = {"fancy=\"kept\"", "A note from the author", "out.json",
                                "Mind the gap", "x=\"-16\" y=\"80\""};
    for (size_t i = 0; i < sizeof kept / sizeof kept[0]; i++) {
        assert_true(file_holds(editor, kept[i]));
    }
}

static void test_unsaved_work_is_asked_about_and_then_kept_aside(void **state)
{
    window *editor = *state;
    window_launch(editor, TEST_WORDS(TEST_HFB, "edit", "td"));
    window_wait_title(editor, "Editor");
    window_key(editor, "3");
    click_cell(editor, 1, 1);
    window_key(editor, "Escape");
    window_wait_title(editor, "Message");
    window_key(editor, "Escape");
    window_wait_title(editor, "Editor");
    kill(editor->program.pid, SIGTERM);
    window_wait_title(editor, "Message");
    window_quit(editor);
    assert_contains(window_find_file(editor, "td/maps/*.tmx").text, "my-map-unsaved.tmx");
    assert_true(file_holds(editor, "name=\"spawn\""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(test_a_new_map_is_drawn_tested_saved_and_listed),
        window_test(test_what_came_from_tiled_survives_an_edit),
        window_test(test_unsaved_work_is_asked_about_and_then_kept_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
