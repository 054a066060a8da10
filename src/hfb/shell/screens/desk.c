// Keeps an editor's document: loading each state, trying it, saving it and watching its file.
#include <inttypes.h>
#include <stdio.h>

#include "hfb/base/clock.h"
#include "hfb/base/text.h"
#include "hfb/shell/screens/desk_internal.h"

static const double look_every = 1;

void hfb_desk_commit(hfb_desk *desk)
{
    desk->committed = true;
}

void hfb_desk_refuse(hfb_desk *desk, const char *reason)
{
    hfb_shell_toast(desk->shell, HFB_RED, reason);
    hfb_ui_play(desk->shell->ui, HFB_UI_REFUSE);
}

hfb_menus *hfb_desk_menus(hfb_desk *desk)
{
    return desk->shell->menus;
}

static void set_status(hfb_desk *desk, hfb_color color, const char *text)
{
    desk->status_color = color;
    hfb_text_copy(desk->status, sizeof desk->status, text);
}

static void stop_bot(hfb_desk *desk)
{
    hfb_task_end(&desk->bot);
    hfb_run_destroy(desk->bot_run);
    desk->bot_run = NULL;
}

// If the map cannot be played, says why and returns NULL.
static hfb_run *start_run(hfb_desk *desk)
{
    hfb_error error;
    const hfb_run_desc desc = {.rules = desk->game->rules, .seekable = true};
    hfb_run *run = hfb_run_start(&desc, &desk->setup, desk->content, &error);
    if (run == NULL) {
        char text[sizeof desk->status];
        set_status(desk, HFB_ORANGE,
                   hfb_text_format(text, sizeof text, "Not playable yet: %s", error.message));
    }
    return run;
}

// Shows the document's current state. On failure the editor still has the one before.
static bool load(hfb_desk *desk, hfb_error *error)
{
    const hfb_catalog catalog = hfb_library_catalog(desk->shell->library, desk->game, "");
    const hfb_path stem = hfb_path_stem(desk->document.path.text);
    const hfb_path name = hfb_path_format("maps/%s%s", stem.text, desk->game->editor->extension);
    hfb_draft draft = {.content = hfb_catalog_gather(&catalog, "", &desk->setup, error)};
    hfb_text_copy(desk->setup.map, sizeof desk->setup.map, stem.text);
    if (draft.content != NULL) {
        draft.map = hfb_bundle_add_as_file(draft.content, name.text, desk->origin.text,
                                           hfb_document_bytes(&desk->document), error);
    }
    hfb_xml *xml = draft.map != NULL ? hfb_blob_xml(draft.map, error) : NULL;
    draft.root = xml != NULL ? hfb_xml_root(xml, NULL) : NULL;
    if (xml == NULL || !desk->game->editor->load(desk->editor, &draft, error)) {
        hfb_xml_free(xml);
        hfb_bundle_release(draft.content);
        return false;
    }
    stop_bot(desk);
    hfb_xml_free(desk->xml);
    hfb_bundle_release(desk->content);
    desk->xml = xml;
    desk->content = draft.content;
    set_status(desk, HFB_DIM, "The map can be played");
    hfb_run_destroy(start_run(desk));
    return true;
}

// A new state that cannot be shown is taken back.
static void load_pushed(hfb_desk *desk)
{
    hfb_error error;
    if (!load(desk, &error)) {
        hfb_show_error(desk->shell, "That change cannot be shown, and was undone", &error);
        hfb_document_drop(&desk->document);
        load(desk, &error);
    }
}

static void take_commit(hfb_desk *desk)
{
    hfb_buffer bytes = {0};
    hfb_xml_write(desk->xml, &bytes);
    hfb_document_push(&desk->document, hfb_buffer_span(&bytes));
    hfb_buffer_free(&bytes);
    desk->committed = false;
    load_pushed(desk);
}

static void watch_file(hfb_desk *desk)
{
    hfb_document *document = &desk->document;
    if (hfb_clock_now() < desk->next_look) {
        return;
    }
    desk->next_look = hfb_clock_now() + look_every;
    hfb_error error;
    if (!hfb_document_unsaved(document) && hfb_document_changed_outside(document) &&
        hfb_document_reload(document, &error)) {
        hfb_shell_toast(desk->shell, HFB_CYAN, "The file changed, and was read again");
        load_pushed(desk);
    }
}

static void play_bot(void *context, const atomic_bool *cancelled)
{
    hfb_desk *desk = context;
    hfb_run *run = desk->bot_run;
    hfb_crew crew = {0};
    hfb_error error;
    const bool seated = hfb_crew_fill(&crew, run, desk->game->bots, NULL, &error);
    while (seated && !*cancelled && hfb_run_outcome(run) == HFB_RUNNING &&
           hfb_run_tick(run) < HFB_REPLAY_MAX_TICKS) {
        hfb_crew_step(&crew, run, NULL);
    }
    hfb_crew_free(&crew);
}

static void report_bot(hfb_desk *desk)
{
    const bool won = hfb_run_outcome(desk->bot_run) == HFB_WON;
    const hfb_result result = hfb_run_result(desk->bot_run);
    set_status(desk, won ? HFB_GREEN : HFB_RED, won ? "The bot wins" : "The bot does not win");
    for (uint32_t i = 0; i < result.stat_count; i++) {
        if (result.stats[i].label != NULL) {
            hfb_text_append(desk->status, sizeof desk->status, "  ·  %s %" PRId64,
                            result.stats[i].label, result.stats[i].value);
        }
    }
    stop_bot(desk);
}

static void try_map(hfb_desk *desk, bool by_bot)
{
    stop_bot(desk);
    hfb_run *run = start_run(desk);
    if (run == NULL) {
        hfb_desk_refuse(desk, desk->status);
    } else if (by_bot) {
        set_status(desk, HFB_CYAN, "The bot is playing…");
        desk->bot_run = run;
        desk->bot = hfb_task_start(play_bot, desk);
    } else {
        hfb_start_trial(desk->shell, desk->game, run);
    }
}

static void write_file(void *screen)
{
    hfb_desk *desk = screen;
    hfb_error error;
    if (hfb_document_save(&desk->document, &error)) {
        hfb_shell_toast(desk->shell, HFB_GREEN, "Saved");
    } else {
        hfb_show_error(desk->shell, "The map was not saved", &error);
    }
}

static void save(hfb_desk *desk)
{
    const hfb_question replace = {
        .heading = "Replace the file?",
        .text = "Another program has changed it since you opened it. Saving loses those changes.",
        .yes = "Replace",
        .confirm = write_file,
        .context = desk,
    };
    if (hfb_document_changed_outside(&desk->document)) {
        hfb_show_question(desk->shell, &replace);
    } else {
        write_file(desk);
    }
}

static void discard_and_leave(void *screen)
{
    hfb_desk *desk = screen;
    desk->discarding = true;
    hfb_menus_pop(desk->shell->menus);
}

static void leave(hfb_desk *desk)
{
    const hfb_question discard = {
        .heading = "Leave without saving?",
        .text = "The changes since you last saved will be lost.",
        .yes = "Leave",
        .confirm = discard_and_leave,
        .context = desk,
    };
    if (hfb_document_unsaved(&desk->document)) {
        hfb_show_question(desk->shell, &discard);
    } else {
        hfb_menus_pop(desk->shell->menus);
    }
}

static void obey(hfb_desk *desk, hfb_desk_order order)
{
    hfb_error error;
    if (order == HFB_DESK_UNDO || order == HFB_DESK_REDO) {
        hfb_document_step(&desk->document, order == HFB_DESK_UNDO ? -1 : 1);
        if (!load(desk, &error)) {
            hfb_document_step(&desk->document, order == HFB_DESK_UNDO ? 1 : -1);
            hfb_show_error(desk->shell, "That state can no longer be shown", &error);
        }
    } else if (order == HFB_DESK_TEST || order == HFB_DESK_ASK_BOT) {
        try_map(desk, order == HFB_DESK_ASK_BOT);
    } else if (order == HFB_DESK_SAVE) {
        save(desk);
    } else if (order == HFB_DESK_LEAVE) {
        leave(desk);
    }
}

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    hfb_desk *desk = screen;
    hfb_rect area = hfb_rect_inset(hfb_draw_canvas(hfb_ui_list(ui)), 14);
    const hfb_desk_order waiting = desk->order;
    desk->order = hfb_desk_bars(desk, ui, &area);
    desk->game->editor->frame(desk->editor, desk, ui, area);
    if (hfb_ui_back(ui)) {
        desk->order = HFB_DESK_LEAVE;
        hfb_ui_focus(ui, "Back", 0);
    }
    if (desk->committed) {
        take_commit(desk);
    }
    if (desk->bot != NULL) {
        hfb_shell_keep_drawing(desk->shell);
    }
    if (hfb_task_collect(&desk->bot)) {
        report_bot(desk);
    }
    if (on_top) {
        obey(desk, waiting);
        watch_file(desk);
    }
}

static bool holds_unsaved_work(void *screen)
{
    const hfb_desk *desk = screen;
    return !desk->discarding && desk->document.count > 0 && hfb_document_unsaved(&desk->document);
}

// The program is ending and nobody has said to drop the changes, so they go in a file of their own.
static void rescue(const hfb_desk *desk)
{
    const hfb_path stem = hfb_path_stem(desk->document.path.text);
    const hfb_path name = hfb_path_format("%s-unsaved", stem.text);
    const hfb_path folder = hfb_path_folder(desk->document.path.text);
    const hfb_path path = hfb_file_unused(folder.text, name.text, desk->game->editor->extension);
    hfb_error error;
    if (hfb_file_write(path.text, hfb_document_bytes(&desk->document), &error)) {
        fprintf(stderr, "%s: holds the changes that were not saved\n", path.text);
    } else {
        hfb_error_print(&error);
    }
}

static void close_desk(void *screen)
{
    hfb_desk *desk = screen;
    if (holds_unsaved_work(desk)) {
        rescue(desk);
    }
    stop_bot(desk);
    desk->game->editor->destroy(desk->editor);
    hfb_xml_free(desk->xml);
    hfb_bundle_release(desk->content);
    hfb_document_close(&desk->document);
}

static const hfb_screen screen = {
    .title = "Editor", .frame = frame, .unsaved = holds_unsaved_work, .close = close_desk};

bool hfb_show_editor(hfb_shell *shell, const hfb_game *game, const char *file, bool copy,
                     hfb_error *error)
{
    const hfb_editor *editor = game->editor;
    const hfb_path maps = hfb_library_path(shell->library, game, "maps");
    const hfb_path stem = hfb_path_stem(file != NULL ? file : "map");
    const hfb_path name = hfb_path_format("my-%s", stem.text);
    const hfb_path path = file != NULL && !copy
                              ? hfb_path_format("%s", file)
                              : hfb_file_unused(maps.text, name.text, editor->extension);
    hfb_desk desk = {
        .shell = shell,
        .game = game,
        .editor = editor->create(),
        .origin = file != NULL ? hfb_path_format("%s", file) : path,
        .setup.seed = 1,
    };
    if (!hfb_document_open(&desk.document, desk.origin.text, path.text, editor->blank, error) ||
        !load(&desk, error)) {
        close_desk(&desk);
        return false;
    }
    hfb_menus_push(shell->menus, &screen, &desk, sizeof desk);
    return true;
}
