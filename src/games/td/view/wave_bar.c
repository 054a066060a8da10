// The bar below the field: the next three waves, and the means to send them.
#include "games/td/view/view_internal.h"
#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

enum {
    WAVE_CARDS = 3
};

// The wave's number, then as many of the leader's escorts as there is room for.
static void card_heading(const td_view *view, hfb_ui *ui, hfb_rect row, const td_wave *wave,
                         uint32_t number)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    char text[TD_TEXT_SIZE];
    hfb_vec2 at = {row.x + 10, row.y + 14};
    at.x += hfb_ui_caption(ui, at, hfb_text_format(text, sizeof text, "Wave %u", number)) + 10;
    const hfb_text_style dim = {.size = 12.5f, .color = HFB_DIM};
    for (uint32_t i = 1; i < wave->group_count && at.x < row.x + row.w - 42; i++) {
        at.x += hfb_draw_textf(list, at, dim, "+%u", wave->groups[i].count) + 11;
        td_draw_enemy_icon(list, &view->looks, wave->groups[i].kind, at, 7);
        at.x += 14;
    }
}

// A click looks its leader up in the guide.
static void wave_card(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect rect,
                      uint32_t ahead)
{
    const td_game *game = view->game;
    const td_wave *wave = td_coming_wave(game, ahead);
    if (wave == NULL) {
        hfb_ui_panel(ui, rect);
        return;
    }
    hfb_draw_list *list = hfb_ui_list(ui);
    const td_group *lead = &wave->groups[0];
    const td_enemy_kind *kind = &game->content.enemies[lead->kind];
    const hfb_widget_desc desc = {.id = "coming", .index = (int)ahead, .rect = rect};
    if (hfb_ui_card(ui, &desc, kind->boss ? HFB_RED : 0, kind->boss).clicked) {
        td_toggle_book(view, ui, frame->match, TD_PAGE_ENEMIES);
        view->book.entry = lead->kind;
    }
    card_heading(view, ui, hfb_cut_top(&rect, 22, 0), wave, game->state->waves_sent + ahead + 1);
    td_draw_enemy_icon(list, &view->looks, lead->kind, hfb_rect_centre(hfb_cut_left(&rect, 50, 0)),
                       14);
    char text[TD_TEXT_SIZE];
    hfb_draw_text(list, hfb_v2(rect.x, rect.y + 14),
                  (hfb_text_style){.bold = true, .max_width = rect.w - 8},
                  td_describe_group(&game->content, lead, text));
    hfb_draw_text(list, hfb_v2(rect.x, rect.y + 33),
                  (hfb_text_style){.size = 12.5f, .color = HFB_DIM, .max_width = rect.w - 6},
                  kind->label.help);
}

static void send_button(const td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect rect)
{
    const td_wave *wave = td_coming_wave(view->game, 0);
    const int32_t early = td_early_bonus(view->game);
    char key[HFB_CONTROL_NAME_SIZE];
    char label[32] = "LAST WAVE";
    char detail[80] = "Hold the line";
    if (wave != NULL) {
        hfb_text_format(label, sizeof label, "SEND WAVE %u", view->game->state->waves_sent + 1);
        hfb_text_format(detail, sizeof detail, "%s · %s +$%d",
                        hfb_action_label(&frame->controllers[0], TD_DO_SEND, key),
                        early > 0 ? "early bonus" : "clear it for",
                        early > 0 ? early : wave->bonus);
    }
    const hfb_button_desc button = {
        .label = label,
        .detail = detail,
        .id = "send",
        .color = HFB_GREEN,
        .size = 18,
        .lit = true,
        .disabled = view->role != HFB_PLAYING || td_refusal(view->game, td_send_wave()) != NULL,
    };
    if (hfb_ui_button(ui, rect, &button)) {
        hfb_match_send(frame->match, td_send_wave());
    }
}

static void small_buttons(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect rect)
{
    char label[TD_TEXT_SIZE];
    hfb_button_desc button = {.label = td_with_key(frame, TD_DO_AUTO, "Auto", label),
                              .id = "auto",
                              .color = view->auto_sends ? HFB_GREEN : HFB_DIM,
                              .size = 13,
                              .lit = view->auto_sends};
    view->auto_sends ^= hfb_ui_button(ui, hfb_grid_cell(rect, 1, 2, 4, 0), &button);
    button = (hfb_button_desc){.label = td_with_key(frame, TD_DO_WAVES, "Waves", label),
                               .id = "waves",
                               .color = HFB_DIM,
                               .size = 13};
    if (hfb_ui_button(ui, hfb_grid_cell(rect, 1, 2, 4, 1), &button)) {
        td_toggle_book(view, ui, frame->match, TD_PAGE_WAVES);
    }
}

void td_wave_bar(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect bar)
{
    send_button(view, ui, frame, hfb_cut_right(&bar, 196, 6));
    small_buttons(view, ui, frame, hfb_cut_right(&bar, 86, 6));
    for (uint32_t i = 0; i < WAVE_CARDS; i++) {
        wave_card(view, ui, frame, hfb_grid_cell(bar, WAVE_CARDS, 1, 6, i), i);
    }
}
