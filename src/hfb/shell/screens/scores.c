// The local high scores, one table at a time.
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/shell/screens/screens_internal.h"

enum {
    PAGE_SIZE = 10
};

typedef struct scores_screen {
    hfb_shell *shell;
    const hfb_game *game;
    hfb_map_list maps;
    uint32_t map;
    uint32_t mode;
    bool assisted;
    uint32_t page;
} scores_screen;

static const hfb_history *history_of(const scores_screen *self)
{
    return &hfb_profile_game(&self->shell->profile, self->game)->history;
}

static hfb_table choose_table(scores_screen *self, hfb_ui *ui, hfb_rect row)
{
    const hfb_rules *rules = self->game->rules;
    const hfb_mode *mode = &rules->modes[self->mode];
    const bool has_maps = !rules->mapless && !mode->daily && self->maps.count > 0;
    const char *map = has_maps ? self->maps.items[self->map].name : mode->daily ? mode->id : "";
    if (has_maps) {
        hfb_ui_choice(ui, hfb_grid_cell(row, 3, 1, 10, 0), "Map", self->maps.items[self->map].title,
                      self->maps.count, &self->map);
    }
    hfb_ui_choice(ui, hfb_grid_cell(row, 3, 1, 10, 1), "Mode", rules->modes[self->mode].title,
                  rules->mode_count, &self->mode);
    hfb_ui_toggle(ui, hfb_grid_cell(row, 3, 1, 10, 2), "Assisted runs", &self->assisted);
    return (hfb_table){map, mode->id, self->assisted};
}

static void send_record(const scores_screen *self, const hfb_record *record, const hfb_path *path)
{
    hfb_shell *shell = self->shell;
    hfb_replay replay;
    hfb_error error;
    hfb_writer_flush(shell->profile.writer);
    if (!hfb_replay_load(path->text, &replay, &error)) {
        hfb_show_error(shell, "The score cannot be sent", &error);
        return;
    }
    hfb_online_send(&shell->online, record->replay, &replay);
    hfb_replay_free(&replay);
    hfb_shell_toast(shell, HFB_CYAN, "Sending…");
}

static void record_row(const scores_screen *self, hfb_ui *ui, hfb_rect row,
                       const hfb_record *record, uint32_t index)
{
    hfb_shell *shell = self->shell;
    const hfb_path path =
        hfb_profile_run_path(&shell->profile, self->game, "replays", record->replay);
    const hfb_button_desc send = {.label = "Send", .index = (int)index, .size = 14};
    if (shell->online.outbox != NULL && !self->game->rules->modes[self->mode].unranked &&
        hfb_ui_button(ui, hfb_cut_right(&row, 90, 6), &send)) {
        send_record(self, record, &path);
    }
    const hfb_widget_desc desc = {.id = "score", .index = (int)index, .rect = row};
    if (hfb_ui_card(ui, &desc, 0, false).clicked) {
        hfb_watch_file(shell, path.text);
    }
    const hfb_score_line line = hfb_line_of_record(record, index + 1);
    hfb_score_row(ui, row, &line);
}

static void online_button(const scores_screen *self, hfb_ui *ui, hfb_rect rect, hfb_table table)
{
    if (!hfb_ui_button(ui, rect, &(hfb_button_desc){.label = "Online scores", .color = HFB_CYAN})) {
        return;
    }
    if (self->shell->online.outbox != NULL) {
        hfb_show_boards(self->shell, self->game, table);
    } else {
        hfb_shell_toast(self->shell, HFB_ORANGE, "Choose a server first, under Options, Online");
    }
}

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    (void)on_top;
    scores_screen *self = screen;
    hfb_page page = hfb_page_begin(self->shell, "High scores", self->game->title);
    const hfb_table table = choose_table(self, ui, hfb_cut_top(&page.body, 44, 16));
    online_button(self, ui, hfb_cut_right(&page.corner, 180, 0), table);
    const hfb_history *history = history_of(self);
    const uint32_t count = hfb_history_count(history, table);
    const uint32_t first =
        hfb_ui_pager(ui, hfb_cut_left(&page.footer, 260, 24), count, PAGE_SIZE, &self->page);
    const hfb_text_style note = {.color = HFB_DIM, .align = HFB_CENTRE};
    hfb_draw_text(hfb_ui_list(ui), hfb_rect_centre(count > 0 ? page.footer : page.body), note,
                  count > 0 ? "Choose a score to watch it" : "Nobody has scored here yet");
    const hfb_record *record = hfb_history_next(history, table, NULL);
    for (uint32_t i = 0; record != NULL && i < first + PAGE_SIZE; i++) {
        if (i >= first) {
            record_row(self, ui, hfb_grid_cell(page.body, 1, PAGE_SIZE, 6, i - first), record, i);
        }
        record = hfb_history_next(history, table, record);
    }
}

static void close_scores(void *screen)
{
    scores_screen *self = screen;
    free(self->maps.items);
}

static const hfb_screen screen = {
    .title = "High scores", .frame = frame, .draw = hfb_page_backdrop, .close = close_scores};

// Maps that are no longer listed, or were opened by path, keep their tables.
static uint32_t find_or_add_map(hfb_map_list *maps, const char *name)
{
    for (uint32_t i = 0; i < maps->count; i++) {
        if (strcmp(maps->items[i].name, name) == 0) {
            return i;
        }
    }
    size_t capacity = maps->count;
    maps->items = hfb_grow(maps->items, &capacity, maps->count + 1, sizeof *maps->items);
    hfb_map_info *added = &maps->items[maps->count];
    *added = (hfb_map_info){0};
    hfb_text_copy(added->name, sizeof added->name, name);
    hfb_text_copy(added->title, sizeof added->title, name);
    return maps->count++;
}

static void select_table(scores_screen *self, const char *map, const char *mode)
{
    const hfb_mode *played = hfb_rules_mode(self->game->rules, mode);
    if (played != NULL && !played->daily) {
        self->map = find_or_add_map(&self->maps, map);
    }
    for (uint32_t i = 0; i < self->game->rules->mode_count; i++) {
        self->mode = strcmp(self->game->rules->modes[i].id, mode) == 0 ? i : self->mode;
    }
}

void hfb_show_scores(hfb_shell *shell, const hfb_game *game, const hfb_setup *setup)
{
    const hfb_catalog catalog = hfb_library_catalog(shell->library, game, "");
    scores_screen self = {.shell = shell, .game = game, .maps = hfb_catalog_maps(&catalog)};
    const hfb_history *history = history_of(&self);
    for (size_t i = history->count; i > 0; i--) {
        select_table(&self, history->records[i - 1].map, history->records[i - 1].mode);
    }
    if (setup != NULL) {
        select_table(&self, setup->map, setup->mode);
    }
    hfb_menus_push(shell->menus, &screen, &self, sizeof self);
    hfb_ui_focus(shell->ui, "Map", 0);
}
