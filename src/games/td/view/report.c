// After a game: money and lives by wave, damage by tower, and the way back from a loss.
#include "games/td/view/view_internal.h"
#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

enum {
    MOST_BARS = 10
};

// Point n is how things stood as wave n + 1 was sent, and the last is how they ended.
typedef int32_t series(const td_game *game, uint32_t point);

static int32_t money_at(const td_game *game, uint32_t point)
{
    return point < game->state->waves_sent ? game->milestones[point].money : game->state->money;
}

static int32_t lives_at(const td_game *game, uint32_t point)
{
    return point < game->state->waves_sent ? game->milestones[point].lives : game->state->lives;
}

static void line_chart(const td_view *view, hfb_ui *ui, hfb_rect area, const char *title,
                       series *value_at, hfb_color color)
{
    const td_game *game = view->game;
    hfb_draw_list *list = hfb_ui_list(ui);
    const uint32_t last = HFB_MAX(game->state->waves_sent, 1);
    int32_t most = 1;
    for (uint32_t i = 0; i <= last; i++) {
        most = HFB_MAX(most, value_at(game, i));
    }
    hfb_ui_caption(ui, hfb_v2(area.x, hfb_cut_top(&area, 24, 0).y + 7), title);
    const float axis_y = hfb_cut_bottom(&area, 14, 4).y + 8;
    hfb_cut_left(&area, 46, 6);
    hfb_text_style tick = {.size = 12, .color = HFB_DIM, .align = HFB_RIGHT, .max_width = 48};
    char number[HFB_NUMBER_TEXT_SIZE];
    hfb_draw_text(list, hfb_v2(area.x - 6, area.y + 3), tick,
                  hfb_text_grouped(number, (uint64_t)most));
    hfb_draw_text(list, hfb_v2(area.x - 6, area.y + area.h - 3), tick, "0");
    hfb_draw_box(list, area, 0, (hfb_style){.color = HFB_GRID, .width = 1});
    tick.align = HFB_CENTRE;
    hfb_vec2 before = {0};
    for (uint32_t i = 0; i <= last; i++) {
        const hfb_vec2 at = {area.x + area.w * (float)i / (float)last,
                             area.y + area.h * (1 - (float)value_at(game, i) / (float)most)};
        hfb_draw_line(list, i > 0 ? before : at, at, (hfb_style){color, 1.8f, 0, 3});
        if (i < last && i % (last / 10 + 1) == 0) {
            hfb_draw_textf(list, hfb_v2(at.x, axis_y), tick, "%u", i + 1);
        }
        if (i + 1 == view->report_wave) {
            hfb_draw_line(list, hfb_v2(at.x, area.y), hfb_v2(at.x, area.y + area.h),
                          (hfb_style){.color = HFB_CYAN, .width = 1});
        }
        before = at;
    }
}

static void damage_chart(const td_view *view, hfb_ui *ui, hfb_rect area)
{
    const td_content *content = &view->game->content;
    hfb_draw_list *list = hfb_ui_list(ui);
    hfb_ui_caption(ui, hfb_v2(area.x, hfb_cut_top(&area, 20, 0).y + 7), "Damage by tower");
    int64_t damages[TD_MAX_KINDS] = {0};
    for (uint32_t kind = 0; kind < content->tower_count; kind++) {
        damages[kind] = td_damage_of_kind(view->game, kind);
    }
    double most = 0;
    for (uint32_t bar = 0; bar < MOST_BARS; bar++) {
        uint32_t best = 0;
        for (uint32_t kind = 1; kind < content->tower_count; kind++) {
            best = damages[kind] > damages[best] ? kind : best;
        }
        if (damages[best] == 0) {
            return;
        }
        most = fmax(most, (double)damages[best]);
        hfb_rect row = hfb_grid_cell(area, 1, MOST_BARS, 0, bar);
        const float y = hfb_rect_centre(row).y;
        const td_tower_look *look = &view->looks.towers[best];
        char number[HFB_NUMBER_TEXT_SIZE];
        td_draw_tower_look(list, look, (td_tower_pose){{row.x + 10, y}, 9, .aim = -HFB_PI / 2});
        hfb_draw_text(list, hfb_v2(row.x + 28, y), (hfb_text_style){.size = 13, .max_width = 68},
                      content->towers[best].label.name);
        hfb_draw_text(
            list, hfb_v2(row.x + row.w, y),
            (hfb_text_style){.size = 13, .color = HFB_DIM, .align = HFB_RIGHT, .max_width = 72},
            hfb_text_grouped(number, (uint64_t)damages[best]));
        hfb_ui_meter(ui, (hfb_rect){row.x + 102, y - 3, row.w - 182, 6},
                     (float)((double)damages[best] / most), look->base.color);
        damages[best] = 0;
    }
}

static void rewind_row(td_view *view, hfb_ui *ui, hfb_match *match, hfb_rect row)
{
    const uint32_t sent = view->game->state->waves_sent;
    uint32_t wave = view->report_wave > 0 ? view->report_wave - 1 : sent - 1;
    if (hfb_ui_button(ui, hfb_cut_right(&row, 130, 8),
                      &(hfb_button_desc){.label = "Rewind", .lit = true})) {
        td_rewind_to(view, match, wave);
    }
    char shown[32];
    hfb_ui_choice(ui, row, "Try again from",
                  hfb_text_format(shown, sizeof shown, "Wave %u", wave + 1), sent, &wave);
    view->report_wave = wave + 1;
}

void td_report_charts(void *self, hfb_ui *ui, const hfb_frame *frame)
{
    td_view *view = self;
    hfb_rect area = frame->area;
    hfb_rect side = hfb_cut_right(&area, area.w * 0.42f, 32);
    if (view->game->state->outcome == HFB_LOST && view->role == HFB_PLAYING) {
        rewind_row(view, ui, frame->match, hfb_cut_bottom(&side, 40, 8));
    }
    damage_chart(view, ui, side);
    line_chart(view, ui, hfb_grid_cell(area, 1, 2, 10, 0), "Bank, by wave", money_at, HFB_YELLOW);
    line_chart(view, ui, hfb_grid_cell(area, 1, 2, 10, 1), "Lives, by wave", lives_at, HFB_GREEN);
}
