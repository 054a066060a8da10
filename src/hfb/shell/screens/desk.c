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

void hfb_desk_commit_picture(hfb_desk *desk, uint32_t index, hfb_buffer *samples)
{
    hfb_buffer_free(&desk->pictures[index]);
    desk->pictures[index] = *samples;
    *samples = (hfb_buffer){0};
    desk->committed = true;
}

void hfb_desk_set_mode(hfb_desk *desk, const char *mode)
{
    hfb_text_copy(desk->setup.mode, sizeof desk->setup.mode, mode);
}

void hfb_desk_keep_drawing(hfb_desk *desk)
{
    hfb_shell_keep_drawing(desk->shell);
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

// Returns the map's blob, or NULL.
static const hfb_blob *add_sheets(const hfb_desk *desk, hfb_bundle *content, hfb_error *error)
{
    const hfb_path name =
        hfb_path_format("maps/%s%s", desk->setup.map, desk->game->editor->extension);
    for (uint32_t i = 0; i < HFB_EDITOR_PICTURES; i++) {
        const hfb_sheet *sheet = hfb_document_sheet(&desk->document, i);
        if (sheet == NULL) {
            continue;
        }
        const hfb_path own = hfb_path_resolve(name.text, sheet->reference.text);
        if (hfb_bundle_add_as_file(content, own.text, sheet->path.text,
                                   hfb_buffer_span(&sheet->bytes), error) == NULL) {
            return NULL;
        }
    }
    const hfb_sheet *map = hfb_document_sheet(&desk->document, HFB_MAP_SHEET);
    return hfb_bundle_add_as_file(content, name.text, desk->origin.text,
                                  hfb_buffer_span(&map->bytes), error);
}

// Shows the document's current state. On failure the editor still has the one before.
static bool load(hfb_desk *desk, hfb_error *error)
{
    hfb_shell *shell = desk->shell;
    const hfb_catalog catalog = hfb_library_catalog(shell->library, desk->game, "");
    const hfb_path stem = hfb_path_stem(desk->document.path.text);
    hfb_draft draft = {
        .content = hfb_catalog_gather(&catalog, "", &desk->setup, error),
        .view = {.data_folder = catalog.shipped.text,
                 .resources = hfb_window_resources(shell->window),
                 .settings = &hfb_profile_game(&shell->profile, desk->game)->settings.view_settings,
                 .role = HFB_BACKDROP},
    };
    hfb_text_copy(desk->setup.map, sizeof desk->setup.map, stem.text);
    draft.map = draft.content != NULL ? add_sheets(desk, draft.content, error) : NULL;
    hfb_xml *xml = draft.map != NULL ? hfb_blob_xml(draft.map, error) : NULL;
    draft.root = xml != NULL ? hfb_xml_root(xml, NULL) : NULL;
    if (xml == NULL || !desk->game->editor->load(desk->editor, &draft, error)) {
        hfb_xml_free(xml);
        hfb_bundle_release(draft.content);
        return false;
    }
    hfb_document_accept(&desk->document);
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
static bool load_pushed(hfb_desk *desk, hfb_error *error)
{
    const bool loaded = load(desk, error);
    if (!loaded) {
        hfb_document_drop(&desk->document);
    }
    return loaded;
}

static void take_commit(hfb_desk *desk)
{
    hfb_error error;
    desk->committed = false;
    if (!hfb_document_push(&desk->document, desk->xml, desk->pictures, &error) ||
        !load_pushed(desk, &error)) {
        hfb_show_error(desk->shell, "That change cannot be shown, and was undone", &error);
        load(desk, &error);
    }
}

// A file that is faulty, or only half written, is tried again until it can be read.
static void watch_files(hfb_desk *desk)
{
    if (hfb_clock_now() < desk->next_look) {
        return;
    }
    desk->next_look = hfb_clock_now() + look_every;
    if (!hfb_document_can_reload(&desk->document)) {
        return;
    }
    hfb_error error;
    char text[HFB_ERROR_TEXT_SIZE];
    if (hfb_document_reload(&desk->document, &error) && load_pushed(desk, &error)) {
        hfb_shell_toast(desk->shell, HFB_CYAN, "A file changed, and was read again");
    } else {
        hfb_text_copy(error.file, sizeof error.file, hfb_path_name(desk->document.path.text));
        set_status(desk, HFB_ORANGE, hfb_error_text(&error, text));
    }
    hfb_shell_keep_drawing(desk->shell);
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
    const bool match_goes_on = desk->over_match && !hfb_document_can_step(&desk->document, -1);
    hfb_error error;
    if (order == HFB_DESK_UNDO || order == HFB_DESK_REDO) {
        hfb_document_step(&desk->document, order == HFB_DESK_UNDO ? -1 : 1);
        if (!load(desk, &error)) {
            hfb_document_step(&desk->document, order == HFB_DESK_UNDO ? 1 : -1);
            hfb_show_error(desk->shell, "That state can no longer be shown", &error);
        }
    } else if (order == HFB_DESK_LEAVE || (order == HFB_DESK_TEST && match_goes_on)) {
        leave(desk);
    } else if (order == HFB_DESK_TEST || order == HFB_DESK_ASK_BOT) {
        try_map(desk, order == HFB_DESK_ASK_BOT);
    } else if (order == HFB_DESK_SAVE) {
        save(desk);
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
        watch_files(desk);
    }
}

static void draw(void *screen, hfb_draw_list *list)
{
    const hfb_desk *desk = screen;
    if (desk->game->editor->draw != NULL) {
        desk->game->editor->draw(desk->editor, list);
    }
}

static bool holds_unsaved_work(void *screen)
{
    const hfb_desk *desk = screen;
    return !desk->discarding && hfb_document_unsaved(&desk->document);
}

// The program is ending and nobody has said to drop the changes, so they go in a file of their own.
static void rescue(const hfb_desk *desk)
{
    const hfb_path stem = hfb_path_stem(desk->document.path.text);
    const hfb_path name = hfb_path_format("%s-unsaved", stem.text);
    const hfb_path folder = hfb_path_folder(desk->document.path.text);
    const hfb_path path = hfb_file_unused(folder.text, name.text, desk->game->editor->extension);
    hfb_error error;
    if (hfb_document_save_copy(&desk->document, path.text, &error)) {
        fprintf(stderr, "%s: holds the changes that were not saved\n", path.text);
    } else {
        hfb_error_print(&error);
    }
}

static void release(hfb_desk *desk)
{
    stop_bot(desk);
    desk->game->editor->destroy(desk->editor);
    hfb_xml_free(desk->xml);
    hfb_bundle_release(desk->content);
    hfb_document_close(&desk->document);
    for (uint32_t i = 0; i < HFB_EDITOR_PICTURES; i++) {
        hfb_buffer_free(&desk->pictures[i]);
    }
}

static void close_desk(void *screen)
{
    hfb_desk *desk = screen;
    if (holds_unsaved_work(desk)) {
        rescue(desk);
    }
    desk->shell->desk = NULL;
    release(desk);
}

static const hfb_screen screen = {.title = "Editor",
                                  .frame = frame,
                                  .draw = draw,
                                  .unsaved = holds_unsaved_work,
                                  .close = close_desk};

bool hfb_desk_open(hfb_shell *shell, const hfb_game *game, const hfb_document *document,
                   const char *origin, hfb_error *error)
{
    hfb_desk desk = {
        .shell = shell,
        .game = game,
        .editor = game->editor->create(),
        .document = *document,
        .origin = hfb_path_format("%s", origin),
        .setup.seed = 1,
    };
    if (!load(&desk, error)) {
        release(&desk);
        return false;
    }
    shell->desk = hfb_menus_push(shell->menus, &screen, &desk, sizeof desk);
    return true;
}
