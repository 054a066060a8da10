// The book that lies over the field: its tabs, the perks, and the list of waves.
#include "games/td/view/view_internal.h"
#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

enum {
    PERK_ROWS = 6,
    WAVE_COLUMNS = 10,
    WAVE_ROWS = 5,
};

static void turn_to(td_view *view, hfb_ui *ui, td_page page)
{
    const td_tower *tower = td_selected_tower(view);
    td_book *book = &view->book;
    book->page = page;
    book->entry = page == TD_PAGE_TOWERS && tower != NULL ? tower->kind : 0;
    book->sheet = 0;
    if (page == TD_PAGE_WAVES) {
        book->entry = HFB_MIN(view->game->state->waves_sent, td_wave_count(view->game) - 1);
        book->sheet = book->entry / (WAVE_COLUMNS * WAVE_ROWS);
    }
    hfb_ui_focus(ui, NULL, 0);
}

void td_toggle_book(td_view *view, hfb_ui *ui, hfb_match *match, td_page page)
{
    td_book *book = &view->book;
    if (!book->open) {
        book->was_paused = hfb_match_paused(match);
    }
    book->open = !book->open || book->page != page;
    hfb_match_set_paused(match, book->open || book->was_paused);
    view->hand.in_panel = false;
    turn_to(view, ui, page);
}

static void perk_row(td_view *view, hfb_ui *ui, hfb_match *match, hfb_rect rect, uint32_t index)
{
    const td_perk *perk = &view->game->content.perks[index];
    const hfb_command buy = td_choose(TD_BUY_PERK, index);
    const bool offered = td_refusal(view->game, buy) == NULL;
    const hfb_widget_desc desc = {"perk", (int)index, rect, .preferred = index % PERK_ROWS == 0};
    if (hfb_ui_card(ui, &desc, TD_GEM_COLOR, false).clicked) {
        hfb_match_send(match, buy);
    }
    hfb_draw_list *list = hfb_ui_list(ui);
    const float y = hfb_rect_centre(rect).y;
    char text[TD_TEXT_SIZE];
    hfb_draw_text(list, hfb_v2(rect.x + 20, y - 11),
                  (hfb_text_style){.size = 19, .bold = true, .max_width = 240}, perk->label.name);
    hfb_draw_text(list, hfb_v2(rect.x + 20, y + 14),
                  (hfb_text_style){.size = 13, .color = HFB_DIM, .max_width = 240},
                  perk->label.help);
    hfb_draw_text(list, hfb_v2(rect.x + 280, y),
                  (hfb_text_style){.color = HFB_GREEN, .max_width = rect.w - 560},
                  td_describe_gains(&perk->gains, text));
    const uint32_t rank = view->game->perk_ranks[index];
    const hfb_rect meter = {rect.x + rect.w - 260, y + 8, 130, 5};
    hfb_ui_meter(ui, meter, (float)rank / (float)perk->limit, TD_GEM_COLOR);
    hfb_draw_textf(list, hfb_v2(meter.x, y - 7), (hfb_text_style){.size = 13, .color = HFB_DIM},
                   "Rank %u of %u", rank, perk->limit);
    const hfb_text_style price = {
        .color = offered ? TD_GEM_COLOR : HFB_DIM, .bold = true, .align = HFB_RIGHT};
    hfb_draw_textf(list, hfb_v2(rect.x + rect.w - 20, y), price, "%d %s", perk->cost,
                   perk->cost == 1 ? "gem" : "gems");
}

static void perk_page(td_view *view, hfb_ui *ui, hfb_match *match, hfb_rect area)
{
    const uint32_t count = view->game->content.perk_count;
    const int32_t gems = view->game->state->gems;
    hfb_rect line = hfb_cut_top(&area, 30, 10);
    hfb_draw_textf(hfb_ui_list(ui), hfb_v2(line.x, line.y + 15),
                   (hfb_text_style){.size = 16, .color = TD_GEM_COLOR},
                   "You have %d %s. Some enemies drop them, and a perk lasts for the whole game.",
                   gems, gems == 1 ? "gem" : "gems");
    const uint32_t first =
        hfb_ui_pager(ui, hfb_cut_right(&line, 220, 0), count, PERK_ROWS, &view->book.sheet);
    for (uint32_t i = 0; i < PERK_ROWS && first + i < count; i++) {
        perk_row(view, ui, match, hfb_grid_cell(area, 1, PERK_ROWS, 8, i), first + i);
    }
}

void td_rewind_to(const td_view *view, hfb_match *match, uint32_t wave)
{
    char label[32];
    hfb_match_rewind(match, view->game->milestones[wave].tick,
                     hfb_text_format(label, sizeof label, "wave %u", wave + 1));
}

static void wave_tile(td_view *view, hfb_ui *ui, hfb_match *match, hfb_rect rect, uint32_t number)
{
    const td_game *game = view->game;
    const td_wave *wave = &game->map.difficulty->waves[number];
    const bool past = number < game->state->waves_sent;
    const bool sandbox = game->mode == TD_SANDBOX;
    const hfb_widget_desc desc = {"wave", (int)number, rect,
                                  .preferred = number == view->book.entry};
    const hfb_widget tile = hfb_ui_card(ui, &desc, HFB_GREEN, number == game->state->waves_sent);
    hfb_draw_list *list = hfb_ui_list(ui);
    hfb_draw_save(list);
    hfb_draw_opacity(list, past && !tile.active ? 0.45f : 1);
    hfb_draw_textf(list, hfb_v2(rect.x + 7, rect.y + 13),
                   (hfb_text_style){.size = 13, .bold = true}, "%u", number + 1);
    const hfb_vec2 middle = hfb_rect_centre(rect);
    td_draw_enemy_icon(list, &view->looks, wave->groups[0].kind, hfb_v2(middle.x, middle.y - 4),
                       15);
    const uint32_t others = HFB_MIN(wave->group_count - 1, 4);
    for (uint32_t i = 0; i < others; i++) {
        const float x = middle.x + 19 * ((float)i - (float)(others - 1) / 2);
        td_draw_enemy_icon(list, &view->looks, wave->groups[i + 1].kind, hfb_v2(x, middle.y + 27),
                           7);
    }
    hfb_draw_restore(list);
    view->book.entry = tile.active ? number : view->book.entry;
    if (tile.clicked && sandbox && hfb_match_send(match, td_choose(TD_PICK_WAVE, number))) {
        td_toggle_book(view, ui, match, TD_PAGE_WAVES);
    } else if (tile.clicked && past && !sandbox) {
        td_rewind_to(view, match, number);
    }
}

static void wave_page(td_view *view, hfb_ui *ui, hfb_match *match, hfb_rect area)
{
    const td_game *game = view->game;
    hfb_draw_list *list = hfb_ui_list(ui);
    hfb_rect line = hfb_cut_top(&area, 30, 10);
    hfb_draw_text(
        list, hfb_v2(line.x, line.y + 15), (hfb_text_style){.color = HFB_DIM},
        game->mode == TD_SANDBOX
            ? "Choose the wave to come next."
            : "Choose an earlier wave to rewind to it. The run is then marked as assisted.");
    const hfb_rect footer = hfb_cut_bottom(&area, 24, 10);
    const uint32_t size = WAVE_COLUMNS * WAVE_ROWS;
    const uint32_t first = hfb_ui_pager(ui, hfb_cut_right(&line, 220, 0), td_wave_count(game), size,
                                        &view->book.sheet);
    for (uint32_t i = 0; i < size && first + i < td_wave_count(game); i++) {
        wave_tile(view, ui, match, hfb_grid_cell(area, WAVE_COLUMNS, WAVE_ROWS, 5, i), first + i);
    }
    const td_wave *wave = &game->map.difficulty->waves[view->book.entry];
    char summary[TD_TEXT_SIZE] = "";
    for (uint32_t i = 0; i < wave->group_count; i++) {
        char group[TD_TEXT_SIZE];
        hfb_text_append(summary, sizeof summary, "%s%s", i > 0 ? ", " : "",
                        td_describe_group(&game->content, &wave->groups[i], group));
    }
    hfb_draw_textf(list, hfb_v2(footer.x, footer.y + 12),
                   (hfb_text_style){.size = 16, .max_width = footer.w}, "Wave %u: %s",
                   view->book.entry + 1, summary);
}

static void tabs(td_view *view, hfb_ui *ui, hfb_match *match, hfb_rect row)
{
    static const char *const titles[TD_PAGE_COUNT] = {"Towers", "Enemies", "Perks", "Waves"};
    for (td_page page = 0; page < TD_PAGE_COUNT; page++) {
        const hfb_button_desc tab = {.label = titles[page], .lit = page == view->book.page};
        if (hfb_ui_button(ui, hfb_cut_left(&row, 130, 6), &tab)) {
            turn_to(view, ui, page);
        }
    }
    const hfb_button_desc close = {.label = "Close", .color = HFB_DIM};
    if (hfb_ui_button(ui, hfb_cut_right(&row, 100, 0), &close) || hfb_ui_back(ui)) {
        td_toggle_book(view, ui, match, view->book.page);
    }
}

void td_draw_book(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect area)
{
    hfb_ui_set_mode(ui, HFB_UI_FULL);
    hfb_ui_panel(ui, area);
    area = hfb_rect_inset(area, 16);
    tabs(view, ui, frame->match, hfb_cut_top(&area, 38, 14));
    switch (view->book.page) {
    case TD_PAGE_TOWERS:
        td_tower_page(view, ui, area);
        break;
    case TD_PAGE_ENEMIES:
        td_enemy_page(view, ui, area);
        break;
    case TD_PAGE_PERKS:
        perk_page(view, ui, frame->match, area);
        break;
    default:
        wave_page(view, ui, frame->match, area);
    }
}
