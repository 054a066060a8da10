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

void hfb_score_row(hfb_ui *ui, hfb_rect rect, uint32_t rank, const hfb_record *record,
                   hfb_color color)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    const float y = hfb_rect_centre(rect).y;
    const bool wide = rect.w > 700;
    char score[HFB_NUMBER_TEXT_SIZE];
    hfb_draw_textf(list, hfb_v2(rect.x + 36, y),
                   (hfb_text_style){.color = rank == 1 ? HFB_YELLOW : HFB_DIM, .align = HFB_RIGHT},
                   "%u", rank);
    hfb_draw_text(list, hfb_v2(rect.x + 54, y),
                  (hfb_text_style){.size = 16, .color = color, .max_width = rect.w * 0.5f},
                  record->name.text);
    hfb_draw_text(list, hfb_v2(rect.x + rect.w - (wide ? 330.0f : 14.0f), y),
                  (hfb_text_style){.size = 17, .color = color, .bold = true, .align = HFB_RIGHT},
                  hfb_text_grouped(score, record->score));
    if (!wide) {
        return;
    }
    const hfb_text_style dim = {.size = 14, .color = HFB_DIM};
    if (record->stars > 0) {
        hfb_ui_stars(ui, hfb_v2(rect.x + rect.w - 275, y), 7, record->stars);
    } else if (record->outcome == HFB_WON) {
        hfb_draw_text(list, hfb_v2(rect.x + rect.w - 282, y), dim, "Won");
    }
    hfb_draw_text(list, hfb_v2(rect.x + rect.w - 150, y), dim, record->date);
}

static const hfb_history *history_of(const scores_screen *self)
{
    return &hfb_profile_game(&self->shell->profile, self->game)->history;
}

static hfb_table choose_table(scores_screen *self, hfb_ui *ui, hfb_rect row)
{
    const hfb_rules *rules = self->game->rules;
    if (!rules->mapless && self->maps.count > 0) {
        hfb_ui_choice(ui, hfb_grid_cell(row, 3, 1, 10, 0), "Map", self->maps.items[self->map].title,
                      self->maps.count, &self->map);
    }
    hfb_ui_choice(ui, hfb_grid_cell(row, 3, 1, 10, 1), "Mode", rules->modes[self->mode].title,
                  rules->mode_count, &self->mode);
    hfb_ui_toggle(ui, hfb_grid_cell(row, 3, 1, 10, 2), "Assisted runs", &self->assisted);
    return (hfb_table){self->maps.count > 0 ? self->maps.items[self->map].name : "",
                       rules->modes[self->mode].id, self->assisted};
}

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    (void)on_top;
    scores_screen *self = screen;
    hfb_page page = hfb_page_begin(self->shell, "High scores", self->game->title);
    const hfb_table table = choose_table(self, ui, hfb_cut_top(&page.body, 44, 16));
    const hfb_history *history = history_of(self);
    const uint32_t count = hfb_history_count(history, table);
    const uint32_t first =
        hfb_ui_pager(ui, hfb_cut_left(&page.footer, 260, 24), count, PAGE_SIZE, &self->page);
    const hfb_text_style note = {.color = HFB_DIM, .align = HFB_CENTRE};
    hfb_draw_text(hfb_ui_list(ui), hfb_rect_centre(count > 0 ? page.footer : page.body), note,
                  count > 0 ? "Choose a score to watch it" : "Nobody has finished a run here yet");
    const hfb_record *record = hfb_history_next(history, table, NULL);
    for (uint32_t i = 0; record != NULL && i < first + PAGE_SIZE; i++) {
        if (i >= first) {
            const hfb_rect row = hfb_grid_cell(page.body, 1, PAGE_SIZE, 6, i - first);
            const hfb_widget_desc desc = {.id = "score", .index = (int)i, .rect = row};
            const hfb_path path =
                hfb_profile_run_path(&self->shell->profile, self->game, "replays", record->replay);
            if (hfb_ui_card(ui, &desc, 0, false).clicked) {
                hfb_watch_file(self->shell, path.text);
            }
            hfb_score_row(ui, row, i + 1, record, HFB_TEXT);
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
    self->map = find_or_add_map(&self->maps, map);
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
