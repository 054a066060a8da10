// The bar above the well.
#include "games/4dtris/rules/rules.h"
#include "games/4dtris/view/view_internal.h"

#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

static void readouts(const tetra_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect *bar)
{
    const tetra_game *game = view->game;
    const uint32_t levels = game->state.now.levels;
    const uint32_t seconds = game->state.tick / HFB_TICK_RATE;
    char text[HFB_NUMBER_TEXT_SIZE];
    if (game->mode != TETRA_SPRINT) {
        const double score = hfb_ui_ease(ui, "score", (double)hfb_match_result(frame->match).score);
        hfb_ui_readout(ui, hfb_cut_right(bar, 140, 0), "Score", HFB_YELLOW,
                       hfb_text_grouped(text, (uint64_t)llround(score)));
    }
    const bool has_goal = tetra_goal(game) != 0 && game->mode != TETRA_PRACTICE;
    hfb_text_format(text, sizeof text, "%u", levels);
    if (has_goal) {
        hfb_text_append(text, sizeof text, " / %u", tetra_goal(game));
    }
    hfb_ui_readout(ui, hfb_cut_right(bar, 126, 0), "Levels", HFB_GREEN, text);
    if (game->mode != TETRA_PRACTICE) {
        hfb_ui_readout(ui, hfb_cut_right(bar, 110, 0), "Speed", HFB_TEXT,
                       hfb_text_grouped(text, tetra_speed(game)));
    }
    hfb_ui_readout(ui, hfb_cut_right(bar, 110, 0), "Time", HFB_TEXT,
                   hfb_text_duration(text, seconds));
}

// A lesson is played by a marathon's rules, but is far too short for the name.
static const char *mode_title(const tetra_view *view)
{
    const bool lesson = view->lesson_count > 0 && view->game->mode == TETRA_MARATHON;
    return lesson ? "" : tetra_rules.modes[view->game->mode].title;
}

static void top_bar(const tetra_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect bar)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    hfb_draw_box(list, bar, 0, (hfb_style){.fill = HFB_PANEL});
    hfb_draw_box(list, (hfb_rect){bar.x, bar.y + bar.h - 1, bar.w, 1}, 0,
                 (hfb_style){.fill = HFB_EDGE});
    hfb_cut_left(&bar, 14, 0);
    readouts(view, ui, frame, &bar);
    if (view->role == HFB_PLAYING &&
        hfb_ui_menu_button(ui, hfb_centred(hfb_cut_left(&bar, 36, 14), 36, 34))) {
        hfb_match_open_menu(frame->match);
    }
    const hfb_text_style title = {.size = 22, .bold = true, .spacing = 1, .max_width = bar.w - 180};
    const float y = hfb_rect_centre(bar).y + 1;
    const float width = hfb_draw_text(list, hfb_v2(bar.x, y), title, view->game->content.title);
    const char *mode = mode_title(view);
    const bool assisted = view->game->state.assisted;
    hfb_draw_textf(list, hfb_v2(bar.x + width + 14, y + 3),
                   (hfb_text_style){.size = 14, .color = HFB_DIM}, "%s%s%s", mode,
                   assisted && mode[0] != '\0' ? " · " : "", assisted ? "assisted" : "");
}

void tetra_hud(void *self, hfb_ui *ui, const hfb_frame *frame)
{
    tetra_view *view = self;
    const tetra_layout layout = tetra_lay_out(view, frame->area);
    top_bar(view, ui, frame, layout.bar);
    tetra_panel(view, ui, frame, layout.panel);
    tetra_coach(view, ui, frame, layout.prompt);
}
