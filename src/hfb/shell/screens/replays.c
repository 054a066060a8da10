// The player's saves and replays, newest first.
#include <stdio.h>
#include <string.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/shell/screens/screens_internal.h"

enum {
    PAGE_SIZE = 10
};

typedef struct entry {
    hfb_path path;
    int64_t changed;
    bool is_save;
    bool looked_at; // Headers are read only when they come into view.
    bool readable;
    hfb_replay_header header;
    hfb_setup_title title;
} entry;

typedef struct replays_screen {
    hfb_shell *shell;
    const hfb_game *game;
    entry *entries;
    size_t count;
    size_t capacity;
    uint32_t page;
    hfb_path doomed;
} replays_screen;

static void add_folder(replays_screen *self, const char *name, bool is_save)
{
    const hfb_path folder = hfb_library_path(self->shell->library, self->game, name);
    hfb_listing listing = hfb_folder_list(folder.text);
    for (size_t i = 0; i < listing.count; i++) {
        const hfb_path path = hfb_path_format("%s/%s", folder.text, listing.names[i]);
        if (hfb_path_is(path.text, ".hfbr")) {
            self->entries =
                hfb_grow(self->entries, &self->capacity, self->count + 1, sizeof(entry));
            self->entries[self->count++] = (entry){
                .path = path, .changed = hfb_file_inspect(path.text).changed, .is_save = is_save};
        }
    }
    hfb_listing_free(&listing);
}

static int newest_first(const void *left, const void *right)
{
    const entry *a = left;
    const entry *b = right;
    if (a->changed != b->changed) {
        return a->changed > b->changed ? -1 : 1;
    }
    return strcmp(b->path.text, a->path.text);
}

static void list_files(void *screen)
{
    replays_screen *self = screen;
    hfb_writer_flush(self->shell->profile.writer);
    self->count = 0;
    add_folder(self, "saves", true);
    add_folder(self, "replays", false);
    if (self->count > 0) {
        qsort(self->entries, self->count, sizeof(entry), newest_first);
    }
}

static void delete_doomed(void *screen)
{
    replays_screen *self = screen;
    if (remove(self->doomed.text) != 0) {
        hfb_shell_toast(self->shell, HFB_RED, "The file cannot be deleted");
    }
}

static void ask_to_delete(replays_screen *self, const entry *file)
{
    hfb_question question = {
        .heading = "Delete this file?", .yes = "Delete", .confirm = delete_doomed, .context = self};
    hfb_text_copy(question.text, sizeof question.text, file->path.text);
    self->doomed = file->path;
    hfb_show_question(self->shell, &question);
}

static void describe(hfb_draw_list *list, hfb_rect rect, const entry *file, bool scored)
{
    const float y = hfb_rect_centre(rect).y;
    const hfb_text_style dim = {.size = 14, .color = HFB_DIM, .max_width = 170};
    char text[HFB_NUMBER_TEXT_SIZE];
    hfb_draw_text(list, hfb_v2(rect.x + 16, y), dim, hfb_date_text(file->changed, text));
    if (!file->readable) {
        hfb_draw_textf(list, hfb_v2(rect.x + 160, y),
                       (hfb_text_style){.color = HFB_RED, .max_width = rect.w - 180},
                       "%s cannot be read", hfb_path_name(file->path.text));
        return;
    }
    const hfb_replay_header *header = &file->header;
    const char *const outcomes[] = {"Unfinished", "Won", "Lost"};
    hfb_draw_text(list, hfb_v2(rect.x + 160, y), (hfb_text_style){.max_width = rect.w - 640},
                  file->title.text);
    const float right = rect.x + rect.w;
    hfb_draw_text(list, hfb_v2(right - 470, y), dim, header->names[0].text);
    hfb_draw_textf(list, hfb_v2(right - 290, y), dim, "%s · %s", outcomes[header->outcome],
                   hfb_text_duration(text, header->ticks / HFB_TICK_RATE));
    hfb_draw_text(list, hfb_v2(right - 16, y), (hfb_text_style){.bold = true, .align = HFB_RIGHT},
                  scored ? hfb_text_grouped(text, header->score) : "");
}

static void file_row(replays_screen *self, hfb_ui *ui, hfb_rect row, entry *file, int index)
{
    if (!file->looked_at) {
        hfb_error error;
        file->readable = hfb_replay_load_header(file->path.text, &file->header, &error);
        file->looked_at = true;
        if (file->readable) {
            file->title = hfb_library_title(self->shell->library, self->game, &file->header.setup);
        }
    }
    const hfb_button_desc erase = {.label = "Delete", .index = index, .size = 14};
    const hfb_button_desc resume = {
        .label = "Continue", .index = index, .color = HFB_GREEN, .size = 14};
    if (hfb_ui_button(ui, hfb_cut_right(&row, 90, 6), &erase)) {
        ask_to_delete(self, file);
    }
    const hfb_rect beside = hfb_cut_right(&row, 110, 6);
    if (file->is_save && hfb_ui_button(ui, beside, &resume)) {
        hfb_continue_game(self->shell, file->path.text);
    }
    const hfb_widget_desc desc = {
        .id = "file",
        .index = index,
        .rect = {row.x, row.y, row.w + (file->is_save ? 0 : beside.w + 6), row.h},
        .preferred = index == 0,
    };
    if (hfb_ui_card(ui, &desc, 0, false).clicked) {
        hfb_watch_file(self->shell, file->path.text);
    }
    describe(hfb_ui_list(ui), row, file, !self->game->party);
}

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    (void)on_top;
    replays_screen *self = screen;
    hfb_page page = hfb_page_begin(self->shell, "Replays", self->game->title);
    const uint32_t first = hfb_ui_pager(ui, hfb_cut_left(&page.footer, 260, 0),
                                        (uint32_t)self->count, PAGE_SIZE, &self->page);
    if (self->count == 0) {
        hfb_draw_text(hfb_ui_list(ui), hfb_rect_centre(page.body),
                      (hfb_text_style){.color = HFB_DIM, .align = HFB_CENTRE},
                      "Every run that you play is kept here");
    }
    for (uint32_t i = 0; i < PAGE_SIZE && first + i < self->count; i++) {
        file_row(self, ui, hfb_grid_cell(page.body, 1, PAGE_SIZE, 6, i), &self->entries[first + i],
                 (int)i);
    }
}

static void close_replays(void *screen)
{
    replays_screen *self = screen;
    free(self->entries);
}

static const hfb_screen screen = {
    .title = "Replays",
    .frame = frame,
    .draw = hfb_page_backdrop,
    .resume = list_files,
    .close = close_replays,
};

void hfb_show_replays(hfb_shell *shell, const hfb_game *game)
{
    const replays_screen self = {.shell = shell, .game = game};
    list_files(hfb_menus_push(shell->menus, &screen, &self, sizeof self));
}
