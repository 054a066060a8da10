// The book's pages on towers and enemies, made from the data.
#include "games/td/view/view_internal.h"
#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

enum {
    COLUMNS = 2,
    ROWS = 8,
    SHEET_SIZE = COLUMNS * ROWS,
};

static void draw_icon(const td_view *view, hfb_draw_list *list, uint32_t kind, hfb_vec2 at,
                      float radius)
{
    if (view->book.page == TD_PAGE_TOWERS) {
        td_draw_tower_look(list, &view->looks.towers[kind],
                           (td_tower_pose){.at = at, .radius = radius, .aim = -HFB_PI / 2});
    } else {
        td_draw_enemy_icon(list, &view->looks, kind, at, radius);
    }
}

static const td_label *label_of(const td_view *view, uint32_t kind)
{
    const td_content *content = &view->game->content;
    return view->book.page == TD_PAGE_TOWERS ? &content->towers[kind].label
                                             : &content->enemies[kind].label;
}

// The list on the left, and the heading of the entry that is pointed at. Leaves the rest in `area`.
static uint32_t browse(td_view *view, hfb_ui *ui, hfb_rect *area, uint32_t count)
{
    td_book *book = &view->book;
    hfb_draw_list *list = hfb_ui_list(ui);
    hfb_rect index = hfb_cut_left(area, 266, 22);
    const hfb_rect pager = count > SHEET_SIZE ? hfb_cut_bottom(&index, 30, 6) : index;
    const uint32_t first = hfb_ui_pager(ui, pager, count, SHEET_SIZE, &book->sheet);
    for (uint32_t kind = first; kind < HFB_MIN(first + SHEET_SIZE, count); kind++) {
        hfb_rect rect = hfb_grid_cell(index, COLUMNS, ROWS, 5, kind - first);
        const hfb_widget_desc desc = {"entry", (int)kind, rect, .preferred = kind == book->entry};
        if (hfb_ui_card(ui, &desc, 0, kind == book->entry).active) {
            book->entry = kind;
        }
        draw_icon(view, list, kind, hfb_rect_centre(hfb_cut_left(&rect, 46, 0)), 13);
        hfb_draw_text(list, hfb_v2(rect.x, hfb_rect_centre(rect).y),
                      (hfb_text_style){.size = 14, .max_width = rect.w - 6},
                      label_of(view, kind)->name);
    }
    hfb_rect head = hfb_cut_top(area, 76, 8);
    draw_icon(view, list, book->entry, hfb_rect_centre(hfb_cut_left(&head, 76, 12)), 29);
    const td_label *label = label_of(view, book->entry);
    hfb_draw_text(list, hfb_v2(head.x, head.y + 24),
                  (hfb_text_style){.size = 26, .bold = true, .max_width = head.w}, label->name);
    hfb_draw_text(list, hfb_v2(head.x, head.y + 54),
                  (hfb_text_style){.color = HFB_DIM, .max_width = head.w}, label->help);
    return book->entry;
}

static void level_row(const td_view *view, hfb_draw_list *list, hfb_rect row, uint32_t kind,
                      uint32_t index)
{
    const td_tower_kind *tower = &view->game->content.towers[kind];
    const td_level *level = &tower->levels[index];
    const float y = hfb_rect_centre(row).y;
    hfb_draw_line(list, hfb_v2(row.x, row.y), hfb_v2(row.x + row.w, row.y),
                  (hfb_style){.color = HFB_GRID, .width = 1});
    const hfb_rect name = hfb_cut_left(&row, 116, 0);
    if (level->name == NULL) {
        hfb_draw_textf(list, hfb_v2(name.x, y), (hfb_text_style){.size = 14}, "%u", index + 1);
    } else {
        const td_tower_look *look = &view->looks.towers[kind];
        td_draw_tower_look(
            list, look,
            (td_tower_pose){
                {name.x + 13, y}, 12, -HFB_PI / 2, .special = index - tower->level_count + 1});
        hfb_draw_text(
            list, hfb_v2(name.x + 34, y),
            (hfb_text_style){.size = 14, .color = look->base.color, .bold = true, .max_width = 78},
            level->name);
    }
    const hfb_text_style plain = {.size = 14};
    hfb_draw_textf(list, hfb_v2(hfb_cut_left(&row, 66, 0).x, y),
                   (hfb_text_style){.size = 14, .color = HFB_YELLOW}, "$%d", level->cost);
    hfb_draw_textf(list, hfb_v2(hfb_cut_left(&row, 74, 0).x, y), plain, "%d",
                   td_level_damage_rate(level));
    hfb_draw_textf(list, hfb_v2(hfb_cut_left(&row, 60, 0).x, y), plain, "%.1f",
                   (double)level->range / TD_CELL);
    char text[TD_TEXT_SIZE];
    const hfb_text_style dim = {.size = 12.5f, .color = HFB_DIM};
    const float height =
        fminf(hfb_paragraph_height(list, row.w, dim, td_describe_level(level, text)), row.h);
    hfb_draw_paragraph(list, (hfb_rect){row.x, y - height / 2, row.w, height + 1}, dim, text);
}

void td_tower_page(td_view *view, hfb_ui *ui, hfb_rect area)
{
    const uint32_t kind = browse(view, ui, &area, view->game->content.tower_count);
    const td_tower_kind *tower = &view->game->content.towers[kind];
    const hfb_rect head = hfb_cut_top(&area, 26, 0);
    static const struct {
        const char *title;
        float x;
    } columns[] = {
        {"Level", 0}, {"Cost", 116}, {"Dmg / s", 182}, {"Range", 256}, {"Each hit", 316}};
    for (size_t i = 0; i < sizeof columns / sizeof columns[0]; i++) {
        hfb_ui_caption(ui, hfb_v2(head.x + columns[i].x, head.y + 12), columns[i].title);
    }
    if (tower->limit > 0) {
        const hfb_rect note = hfb_cut_bottom(&area, 24, 0);
        hfb_draw_textf(hfb_ui_list(ui), hfb_v2(note.x, note.y + 12), (hfb_text_style){.size = 14},
                       "At most %u may stand at once.", tower->limit);
    }
    const uint32_t count = tower->level_count + tower->special_count;
    const float height = fminf(area.h / (float)count, 62);
    for (uint32_t i = 0; i < count; i++) {
        level_row(view, hfb_ui_list(ui), hfb_cut_top(&area, height, 0), kind, i);
    }
}

static void figure(hfb_ui *ui, hfb_rect *row, const char *caption, const char *unit, double value)
{
    const hfb_rect rect = hfb_cut_left(row, 150, 0);
    hfb_ui_caption(ui, hfb_v2(rect.x, rect.y + 8), caption);
    hfb_draw_textf(hfb_ui_list(ui), hfb_v2(rect.x, rect.y + 32),
                   (hfb_text_style){.size = 20, .bold = true}, "%s%.10g", unit, value);
}

// What share of its damage each kind of tower deals to this enemy, at its first level.
static void damage_taken(const td_view *view, hfb_ui *ui, hfb_rect area, uint32_t enemy)
{
    const td_content *content = &view->game->content;
    hfb_draw_list *list = hfb_ui_list(ui);
    const uint32_t columns = 3;
    const uint32_t rows = 4;
    hfb_ui_caption(ui, hfb_v2(area.x, hfb_cut_top(&area, 24, 0).y + 8), "Damage taken from");
    uint32_t shown = 0;
    for (uint32_t kind = 0; kind < content->tower_count && shown < columns * rows; kind++) {
        const td_level *level = &content->towers[kind].levels[0];
        if (level->effects[TD_DAMAGE].amount == 0) {
            continue;
        }
        const hfb_rect cell = hfb_grid_cell(area, columns, rows, 4, shown++);
        const float y = hfb_rect_centre(cell).y;
        const int32_t percent = td_share_dealt(content, kind, level, enemy);
        td_draw_tower_look(list, &view->looks.towers[kind],
                           (td_tower_pose){{cell.x + 14, y}, 12, .aim = -HFB_PI / 2});
        hfb_draw_text(list, hfb_v2(cell.x + 38, y), (hfb_text_style){.size = 14, .max_width = 80},
                      content->towers[kind].label.name);
        hfb_draw_textf(
            list, hfb_v2(cell.x + 124, y),
            (hfb_text_style){.size = 14, .color = percent >= TD_WHOLE ? HFB_GREEN : HFB_RED},
            "%d%%", percent);
    }
}

void td_enemy_page(td_view *view, hfb_ui *ui, hfb_rect area)
{
    const td_game *game = view->game;
    const uint32_t index = browse(view, ui, &area, game->content.enemy_count);
    const td_enemy_kind *kind = &game->content.enemies[index];
    hfb_draw_list *list = hfb_ui_list(ui);
    const uint32_t wave = HFB_MIN(game->state->waves_sent, td_wave_count(game) - 1);
    hfb_rect row = hfb_cut_top(&area, 50, 16);
    figure(ui, &row, "Health now", "",
           td_group_health(game, wave, &(td_group){index, .health = TD_WHOLE}));
    figure(ui, &row, "Cells a second", "",
           round(10.0 * kind->speed * HFB_TICK_RATE / TD_CELL) / 10);
    figure(ui, &row, "Bounty", "$", td_raised(kind->bounty, game->state->gains.bounty));
    figure(ui, &row, "Lives at stake", "", kind->lives);
    damage_taken(view, ui, hfb_cut_bottom(&area, 210, 10), index);
    const hfb_rect advice = hfb_cut_top(&area, 50, 10);
    hfb_ui_caption(ui, hfb_v2(advice.x, advice.y + 8), "Counter");
    hfb_draw_text(list, hfb_v2(advice.x, advice.y + 32),
                  (hfb_text_style){.size = 18, .color = HFB_GREEN, .max_width = advice.w},
                  kind->counter);
    char text[TD_TEXT_SIZE];
    hfb_draw_paragraph(list, area, (hfb_text_style){0},
                       td_describe_enemy(&game->content, kind, text));
}
