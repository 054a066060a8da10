// The bars above and below the field: numbers, speeds and the coming waves.
#include <ctype.h>

#include "games/td/view/view_internal.h"
#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

enum {
    WAVE_CARDS = 3
};

static void map_title(const td_map *map, hfb_draw_list *list, hfb_rect rect)
{
    char difficulty[HFB_ID_SIZE];
    hfb_text_copy(difficulty, sizeof difficulty, map->difficulty->id);
    difficulty[0] = (char)toupper((unsigned char)difficulty[0]);
    const hfb_text_style dim = {.size = 14, .color = HFB_DIM};
    const hfb_text_style title = {
        .size = 22,
        .bold = true,
        .spacing = 1,
        .max_width = rect.w - hfb_text_width(list, dim, difficulty) - 24,
    };
    const float y = hfb_rect_centre(rect).y + 1;
    const float width = hfb_draw_text(list, hfb_v2(rect.x, y), title, map->title);
    hfb_draw_text(list, hfb_v2(rect.x + width + 14, y + 3), dim, difficulty);
}

static const char *counting(hfb_ui *ui, const char *id, uint64_t value,
                            char out[HFB_NUMBER_TEXT_SIZE])
{
    return hfb_text_grouped(out, (uint64_t)llround(hfb_ui_ease(ui, id, (double)value)));
}

static void top_bar(const td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect bar)
{
    const td_state *state = view->game->state;
    char number[HFB_NUMBER_TEXT_SIZE];
    char text[HFB_NUMBER_TEXT_SIZE];
    hfb_ui_readout(ui, hfb_cut_right(&bar, 130, 0), "Score", HFB_TEXT,
                   counting(ui, "score", hfb_match_result(frame->match).score, number));
    hfb_ui_readout(ui, hfb_cut_right(&bar, 140, 0), "Wave", HFB_TEXT,
                   hfb_text_format(text, sizeof text, "%u / %u", state->waves_sent,
                                   td_wave_count(view->game)));
    hfb_ui_readout(ui, hfb_cut_right(&bar, 140, 0), "Bank", HFB_YELLOW,
                   hfb_text_format(text, sizeof text, "$%s",
                                   counting(ui, "bank", (uint64_t)state->money, number)));
    const bool few = state->lives * 4 <= view->game->map.difficulty->lives;
    hfb_ui_readout(ui, hfb_cut_right(&bar, 110, 0), "Lives",
                   hfb_mix(HFB_GREEN, HFB_RED, few ? 1 : view->alarm),
                   hfb_text_grouped(number, (uint64_t)state->lives));
    if (view->role == HFB_PLAYING &&
        hfb_ui_menu_button(ui, hfb_centred(hfb_cut_left(&bar, 36, 14), 36, 34))) {
        hfb_match_open_menu(frame->match);
    }
    map_title(&view->game->map, hfb_ui_list(ui), bar);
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

static void wave_card(const td_view *view, hfb_ui *ui, hfb_rect rect, uint32_t ahead)
{
    const td_game *game = view->game;
    const td_wave *wave = td_coming_wave(game, ahead);
    hfb_draw_list *list = hfb_ui_list(ui);
    hfb_ui_panel(ui, rect);
    if (wave == NULL) {
        return;
    }
    const td_group *lead = &wave->groups[0];
    const td_enemy_kind *kind = &game->content.enemies[lead->kind];
    hfb_shape icon = view->looks.enemies[lead->kind];
    icon.location = hfb_rect_centre(hfb_cut_left(&rect, 58, 0));
    icon.scale = 14;
    hfb_draw_shape(list, &icon);
    const float top = rect.y + (wave->group_count > 1 ? 17.0f : 25.0f);
    hfb_draw_textf(list, hfb_v2(rect.x, top),
                   (hfb_text_style){.bold = true, .max_width = rect.w - 8}, "%u · %u %s",
                   game->state->waves_sent + ahead + 1, lead->count,
                   lead->count == 1 ? kind->label.name : kind->plural);
    const hfb_text_style dim = {.size = 12.5f, .color = HFB_DIM, .max_width = rect.w - 8};
    hfb_draw_text(list, hfb_v2(rect.x, top + 20), dim, kind->label.help);
    hfb_vec2 at = {rect.x, top + 39};
    for (uint32_t i = 1; i < wave->group_count && at.x < rect.x + rect.w - 44; i++) {
        at.x += hfb_draw_textf(list, at, dim, "+%u", wave->groups[i].count) + 10;
        icon = view->looks.enemies[wave->groups[i].kind];
        icon.location = at;
        icon.scale = 6;
        hfb_draw_shape(list, &icon);
        at.x += 14;
    }
}

static void send_button(const td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect rect)
{
    const td_wave *wave = td_coming_wave(view->game, 0);
    char key[HFB_CONTROL_NAME_SIZE];
    char label[32] = "LAST WAVE";
    char detail[80] = "Hold the line";
    if (wave != NULL) {
        hfb_text_format(label, sizeof label, "SEND WAVE %u", view->game->state->waves_sent + 1);
        hfb_text_format(detail, sizeof detail, "%s · clear it for +$%d",
                        hfb_action_label(&frame->controllers[0], TD_DO_SEND, key), wave->bonus);
    }
    const hfb_button_desc button = {
        .label = label,
        .detail = detail,
        .id = "send",
        .color = HFB_GREEN,
        .size = 18,
        .lit = true,
        .disabled = td_refusal(view->game, td_send_wave()) != NULL,
    };
    if (hfb_ui_button(ui, rect, &button)) {
        hfb_match_send(frame->match, td_send_wave());
    }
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
    top_bar(view, ui, frame, layout.top);
    speed_buttons(ui, frame->match, layout.speeds);
    send_button(view, ui, frame, hfb_cut_right(&layout.waves, 246, 10));
    for (uint32_t i = 0; i < WAVE_CARDS; i++) {
        wave_card(view, ui, hfb_grid_cell(layout.waves, WAVE_CARDS, 1, 10, i), i);
    }
    if (view->camera.zoom > 1 || view->camera.scale < 0.7f) {
        zoom_buttons(&view->camera, ui);
    }
    td_coach(view, ui, frame, layout.field);
    td_build_panel(view, ui, frame, &layout.side);
    td_inspector(view, ui, frame, layout.side);
}
