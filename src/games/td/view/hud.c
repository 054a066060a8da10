// The bar above the field, and the order of the other parts.
#include "games/td/rules/rules.h"
#include "games/td/view/view_internal.h"
#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

static const char *counting(hfb_ui *ui, const char *id, uint64_t value,
                            char out[HFB_NUMBER_TEXT_SIZE])
{
    return hfb_text_grouped(out, (uint64_t)llround(hfb_ui_ease(ui, id, (double)value)));
}

static void book_buttons(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect *bar)
{
    char key[HFB_CONTROL_NAME_SIZE];
    hfb_button_desc button = {"Guide", hfb_action_label(frame->controllers, TD_DO_GUIDE, key),
                              .id = "guide", .size = 13};
    if (hfb_ui_button(ui, hfb_centred(hfb_cut_right(bar, 84, 6), 84, 44), &button)) {
        td_toggle_book(view, ui, frame->match, TD_PAGE_TOWERS);
    }
    const int32_t gems = view->game->state->gems;
    char text[32];
    hfb_text_format(text, sizeof text,
                    gems == 0   ? "Perks"
                    : gems == 1 ? "%d gem"
                                : "%d gems",
                    gems);
    button =
        (hfb_button_desc){text,          hfb_action_label(frame->controllers, TD_DO_PERKS, key),
                          .id = "perks", .color = gems > 0 ? TD_GEM_COLOR : 0,
                          .size = 13,    .lit = gems > 0};
    if (hfb_ui_button(ui, hfb_centred(hfb_cut_right(bar, 92, 6), 92, 44), &button)) {
        td_toggle_book(view, ui, frame->match, TD_PAGE_PERKS);
    }
}

static void top_bar(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect bar)
{
    const td_game *game = view->game;
    const td_state *state = game->state;
    char number[HFB_NUMBER_TEXT_SIZE];
    char text[HFB_NUMBER_TEXT_SIZE];
    book_buttons(view, ui, frame, &bar);
    hfb_ui_readout(ui, hfb_cut_right(&bar, 108, 0), "Score", HFB_TEXT,
                   counting(ui, "score", hfb_match_result(frame->match).score, number));
    hfb_text_format(text, sizeof text, game->mode == TD_ENDLESS ? "%u" : "%u / %u",
                    state->waves_sent, td_wave_count(game));
    hfb_ui_readout(ui, hfb_cut_right(&bar, 104, 0), "Wave", HFB_TEXT, text);
    char caption[32];
    const int32_t interest = td_interest(game);
    hfb_text_format(caption, sizeof caption,
                    interest == td_interest_cap(game) ? "Interest max" : "Interest %d%%",
                    td_interest_rate(game));
    hfb_ui_readout(ui, hfb_cut_right(&bar, 118, 0), caption, HFB_YELLOW,
                   hfb_text_format(text, sizeof text, "+$%d", interest));
    hfb_ui_readout(ui, hfb_cut_right(&bar, 112, 0), "Bank", HFB_YELLOW,
                   hfb_text_format(text, sizeof text, "$%s",
                                   counting(ui, "bank", (uint64_t)state->money, number)));
    const bool few = state->lives * 4 <= game->map.difficulty->lives;
    hfb_ui_readout(ui, hfb_cut_right(&bar, 72, 0), "Lives",
                   hfb_mix(HFB_GREEN, HFB_RED, few ? 1 : view->alarm),
                   hfb_text_grouped(number, (uint64_t)state->lives));
    if (view->role == HFB_PLAYING &&
        hfb_ui_menu_button(ui, hfb_centred(hfb_cut_left(&bar, 36, 14), 36, 34))) {
        hfb_match_open_menu(frame->match);
    }
    const char *kind =
        game->mode == TD_CLASSIC ? game->map.difficulty->id : td_rules.modes[game->mode].title;
    hfb_ui_readout(ui, bar, kind, HFB_TEXT, game->map.title);
}

static void speed_buttons(hfb_ui *ui, hfb_match *match, hfb_rect row)
{
    const uint32_t count = 6;
    const bool paused = hfb_match_paused(match);
    const hfb_button_desc pause = {
        .label = "II", .color = paused ? HFB_YELLOW : HFB_DIM, .size = 14, .lit = paused};
    if (hfb_ui_button(ui, hfb_grid_cell(row, count, 1, 4, 0), &pause)) {
        hfb_match_set_paused(match, !paused);
    }
    for (uint32_t i = 1; i < count; i++) {
        const uint32_t speed = 1u << (i - 1);
        const bool chosen = hfb_match_speed(match) == speed;
        char label[8];
        const hfb_button_desc button = {
            .label = hfb_text_format(label, sizeof label, "%u×", speed),
            .color = chosen ? HFB_CYAN : HFB_DIM,
            .size = 14,
            .lit = chosen && !paused,
        };
        if (hfb_ui_button(ui, hfb_grid_cell(row, count, 1, 4, i), &button)) {
            hfb_match_set_speed(match, speed);
            hfb_match_set_paused(match, false);
        }
    }
}

// The health of the first boss on the field, and of any others behind it.
static void boss_bar(const td_view *view, hfb_ui *ui, hfb_rect field)
{
    const td_enemy *first = NULL;
    double health = 0;
    double full = 0;
    for (uint32_t i = 0; i < hfb_store_count(&view->game->store, TD_ENEMIES); i++) {
        const td_enemy *enemy = &td_enemies(view->game)[i];
        if (td_kind_of(view->game, enemy)->boss) {
            first = first == NULL || enemy->remaining < first->remaining ? enemy : first;
            health += enemy->health;
            full += enemy->full_health;
        }
    }
    if (first == NULL) {
        return;
    }
    const hfb_color color = view->looks.enemies[first->kind].color;
    const hfb_rect bar = {hfb_rect_centre(field).x - 160, field.y + 9, 320, 6};
    hfb_ui_meter(ui, bar, (float)(health / full), color);
    hfb_draw_text(hfb_ui_list(ui), hfb_v2(bar.x - 10, bar.y + 3),
                  (hfb_text_style){.size = 13, .color = color, .bold = true, .align = HFB_RIGHT},
                  td_kind_of(view->game, first)->label.name);
}

static void zoom_buttons(td_camera *camera, hfb_ui *ui)
{
    const hfb_rect field = camera->field;
    hfb_rect rect = {field.x + field.w - 40, field.y + 8, 32, 32};
    if (hfb_ui_button(ui, rect, &(hfb_button_desc){.label = "+"})) {
        td_camera_zoom(camera, 1.5f, hfb_rect_centre(field));
    }
    rect.y += 36;
    if (hfb_ui_button(ui, rect, &(hfb_button_desc){.label = "−"})) {
        td_camera_zoom(camera, 1 / 1.5f, hfb_rect_centre(field));
    }
}

void td_hud(void *self, hfb_ui *ui, const hfb_frame *frame)
{
    td_view *view = self;
    td_layout layout = td_lay_out(frame->area);
    td_camera_frame(&view->camera, &view->game->map, layout.field);
    view->hand.was_in_panel = view->hand.in_panel;
    view->book.was_open = view->book.open;
    const bool was_deaf = hfb_ui_set_deaf(ui, true);
    hfb_ui_set_deaf(ui, was_deaf || view->book.open);
    top_bar(view, ui, frame, layout.top);
    if (view->role == HFB_PLAYING) { // A replay has its own.
        speed_buttons(ui, frame->match, layout.speeds);
    }
    td_wave_bar(view, ui, frame, layout.waves);
    boss_bar(view, ui, layout.field);
    if (view->camera.zoom > 1 || view->camera.scale < 0.7f) {
        zoom_buttons(&view->camera, ui);
    }
    td_coach(view, ui, frame, layout.field);
    td_build_panel(view, ui, frame, &layout.side);
    td_inspector(view, ui, frame, layout.side);
    hfb_ui_set_deaf(ui, was_deaf);
    if (view->book.open && view->book.was_open) {
        const hfb_rect field = layout.field;
        td_draw_book(
            view, ui, frame,
            (hfb_rect){field.x, field.y, field.w, layout.waves.y + layout.waves.h - field.y});
    }
}
