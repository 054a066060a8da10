// The ways into an editor: from a file, and from a match, which one key swaps with it.
#include <stdlib.h>
#include <string.h>

#include "hfb/base/text.h"
#include "hfb/shell/screens/desk_internal.h"

// In the player's folder, where the menu will find it.
static hfb_path new_map_path(const hfb_shell *shell, const hfb_game *game, const char *like)
{
    const hfb_path maps = hfb_library_path(shell->library, game, "maps");
    const hfb_path stem = hfb_path_stem(like);
    const hfb_path name =
        hfb_path_format("%s%s", strncmp(stem.text, "my-", 3) == 0 ? "" : "my-", stem.text);
    return hfb_file_unused(maps.text, name.text, game->editor->extension);
}

static bool capture(const hfb_shell *shell, const hfb_game *game, const hfb_run *run,
                    hfb_document *document, hfb_error *error)
{
    const hfb_game_desc *source = hfb_run_source(run);
    const hfb_path path = new_map_path(shell, game, source->map->name);
    hfb_buffer pictures[HFB_EDITOR_PICTURES] = {0};
    hfb_xml *xml = game->editor->capture(hfb_run_game(run), source, path.text, pictures, error);
    if (xml == NULL) {
        return false;
    }
    hfb_document_create(document, game->editor, xml, pictures, path.text);
    hfb_xml_free(xml);
    return true;
}

static bool open_on_run(hfb_shell *shell, const hfb_game *game, const hfb_run *run,
                        hfb_error *error)
{
    hfb_document document = {0};
    return capture(shell, game, run, &document, error) &&
           hfb_desk_open(shell, game, &document, document.path.text, error);
}

static bool open_on_file(hfb_shell *shell, const hfb_game *game, const char *file, bool copy,
                         hfb_error *error)
{
    const hfb_editor *editor = game->editor;
    if (editor->capture != NULL && file != NULL &&
        (copy || !hfb_path_is(file, editor->extension))) {
        const hfb_request request = {game, .map = hfb_path_format("%s", file)};
        hfb_run *run = hfb_library_start(shell->library, &request, false, error);
        const bool opened = run != NULL && open_on_run(shell, game, run, error);
        hfb_run_destroy(run);
        return opened;
    }
    const hfb_path path = file != NULL && !copy
                              ? hfb_path_format("%s", file)
                              : new_map_path(shell, game, file != NULL ? file : "map");
    const char *origin = file != NULL ? file : path.text;
    hfb_document document;
    if (!hfb_document_open(&document, editor, origin, path.text, error)) {
        hfb_document_close(&document);
        return false;
    }
    return hfb_desk_open(shell, game, &document, origin, error);
}

bool hfb_show_editor(hfb_shell *shell, const hfb_game *game, const char *file, bool copy,
                     hfb_error *error)
{
    const hfb_catalog catalog = hfb_library_catalog(shell->library, game, "");
    const hfb_map_list maps = hfb_catalog_maps(&catalog);
    for (uint32_t i = 0; file != NULL && i < maps.count; i++) {
        if (hfb_text_matches(maps.items[i].name, file)) {
            file = maps.items[i].path.text;
            copy = maps.items[i].shipped;
        }
    }
    const bool opened = open_on_file(shell, game, file, copy, error);
    free(maps.items);
    return opened;
}

bool hfb_sitting_has_world(const hfb_sitting *sitting)
{
    const hfb_editor *editor = sitting->match->game->editor;
    return editor != NULL && editor->capture != NULL;
}

void hfb_sitting_save_world(const hfb_sitting *sitting)
{
    hfb_document document = {0};
    hfb_error error;
    if (capture(sitting->shell, sitting->match->game, sitting->match->run, &document, &error) &&
        hfb_document_save(&document, &error)) {
        const hfb_path text = hfb_path_format("Saved as %s", hfb_path_name(document.path.text));
        hfb_shell_toast(sitting->shell, HFB_GREEN, text.text);
    } else {
        hfb_show_error(sitting->shell, "The map was not saved", &error);
    }
    hfb_document_close(&document);
}

// What the trial did to the pictures becomes a step that can be undone.
static void bring_back(hfb_desk *desk, const hfb_run *run)
{
    hfb_buffer pictures[HFB_EDITOR_PICTURES] = {0};
    hfb_error error;
    hfb_xml_free(desk->game->editor->capture(hfb_run_game(run), hfb_run_source(run),
                                             desk->document.path.text, pictures, &error));
    for (uint32_t i = 0; i < HFB_EDITOR_PICTURES; i++) {
        const hfb_sheet *old = hfb_document_sheet(&desk->document, i);
        if (old != NULL && old->bytes.size == pictures[i].size &&
            memcmp(old->bytes.data, pictures[i].data, pictures[i].size) != 0) {
            hfb_desk_commit_picture(desk, i, &pictures[i]);
            hfb_shell_toast(desk->shell, HFB_CYAN,
                            "The ground is as the match left it. Undo puts it back.");
        }
        hfb_buffer_free(&pictures[i]);
    }
}

bool hfb_sitting_swap(hfb_sitting *sitting, hfb_ui *ui)
{
    hfb_shell *shell = sitting->shell;
    hfb_match *match = sitting->match;
    if (!hfb_sitting_has_world(sitting) || match->session != NULL) {
        return false;
    }
    if (sitting->trial) {
        hfb_draw_box(hfb_ui_list(ui), (hfb_rect){12, 8, 104, 30}, 6,
                     (hfb_style){.fill = hfb_fade(HFB_BACKGROUND, 0.72f)});
        hfb_ui_hint(ui, hfb_v2(18, 23), hfb_ui_input(ui)->last_used == HFB_PAD ? "Back" : "F5",
                    "Editor");
    }
    if (!hfb_desk_swap_pressed(ui)) {
        return false;
    }
    hfb_match_hold(match);
    hfb_error error;
    if (sitting->trial) {
        bring_back(shell->desk, match->run);
        hfb_sitting_leave(sitting);
    } else if (open_on_run(shell, match->game, match->run, &error)) {
        shell->desk->over_match = true;
        match->game->editor->follow(shell->desk->editor, hfb_run_game(match->run));
    } else {
        hfb_show_error(shell, "The map cannot be edited", &error);
    }
    return true;
}
