// The bar, the shots, the radar and the call-outs, over the field.
#include "games/sling/view/view_internal.h"

#include "hfb/base/text.h"

#define BANNER_SECONDS 1.5f
#define RADAR_SIZE 184.0f
#define WARNING_RANGE 22.0f

static void top_bar(const sling_view *view, hfb_ui *ui, const hfb_frame *frame)
{
    const sling_game *game = view->game;
    const sling_state *state = game->state;
    hfb_draw_list *list = hfb_ui_list(ui);
    hfb_rect bar = {frame->area.x, frame->area.y, frame->area.w, 56};
    hfb_draw_box(list, bar, 0, (hfb_style){.fill = hfb_fade(HFB_BACKGROUND, 0.6f)});
    hfb_cut_left(&bar, 14, 0);
    if (view->role == HFB_PLAYING &&
        hfb_ui_menu_button(ui, hfb_centred(hfb_cut_left(&bar, 36, 14), 36, 34))) {
        hfb_match_open_menu(frame->match);
    }
    char text[HFB_NUMBER_TEXT_SIZE];
    const double score = hfb_ui_ease(ui, "score", (double)hfb_match_result(frame->match).score);
    hfb_ui_readout(ui, hfb_cut_right(&bar, 130, 0), "Score", HFB_TEXT,
                   hfb_text_grouped(text, (uint64_t)llround(score)));
    hfb_ui_readout(ui, hfb_cut_right(&bar, 96, 0), "Coins", HFB_YELLOW,
                   hfb_text_grouped(text, state->coins));
    hfb_text_grouped(text, state->cleared + (state->outcome != HFB_WON));
    if (game->mode == SLING_CAMPAIGN) {
        hfb_text_append(text, sizeof text, " / %u", game->content.wave_count);
    }
    hfb_ui_readout(ui, hfb_cut_right(&bar, 104, 0), "Wave", HFB_TEXT, text);
    hfb_ui_readout(ui, hfb_cut_left(&bar, 330, 10), sling_rules.modes[game->mode].title, HFB_TEXT,
                   game->content.title);
    const float left = sling_health_left(game, state->tower);
    const hfb_color color = left > 0.5f ? HFB_GREEN : left > 0.25f ? HFB_ORANGE : HFB_RED;
    hfb_ui_readout(ui, hfb_cut_left(&bar, 84, 0), "Tower", color,
                   hfb_text_format(text, sizeof text, "%.0f%%", (double)(100 * left)));
    hfb_ui_meter(ui, (hfb_rect){bar.x, bar.y + 32, 260, 10},
                 (float)hfb_ui_ease(ui, "tower", 100 * left) / 100, color);
}

static void shot_card(const sling_view *view, hfb_ui *ui, const hfb_frame *frame, uint32_t shot,
                      hfb_rect rect)
{
    const sling_game *game = view->game;
    const uint32_t kind = game->content.shots[shot];
    const sling_look *look = &view->looks[kind];
    const sling_ammo *ammo = sling_part(&game->content, kind, SLING_AMMO);
    hfb_draw_list *list = hfb_ui_list(ui);
    const hfb_widget_desc desc = {"shot", (int)shot, .rect = rect};
    if (hfb_ui_card(ui, &desc, look->color, shot == game->state->shot).clicked) {
        sling_send(frame->match, SLING_CHOOSE, shot);
    }
    sling_draw_icon(view, list, kind, (hfb_rect){rect.x + 8, rect.y + 6, rect.w - 16, 44});
    char key[HFB_CONTROL_NAME_SIZE];
    hfb_draw_text(list, hfb_v2(rect.x + 6, rect.y + 11), (hfb_text_style){12, .color = HFB_DIM},
                  hfb_action_label(&frame->controllers[0], SLING_KEY_SHOT + shot, key));
    hfb_draw_text(list, hfb_v2(rect.x + rect.w / 2, rect.y + 60),
                  (hfb_text_style){12, .align = HFB_CENTRE, .max_width = rect.w - 4}, look->title);
    const float waiting = (float)game->state->charged_at[shot] - (float)game->state->tick;
    if (waiting > 0 && ammo->recharge > 0) {
        const float height = rect.h * waiting / (float)ammo->recharge;
        hfb_draw_box(list, (hfb_rect){rect.x, rect.y + rect.h - height, rect.w, height}, 5,
                     (hfb_style){.fill = hfb_fade(HFB_BACKGROUND, 0.75f)});
    }
}

static void shot_cards(const sling_view *view, hfb_ui *ui, const hfb_frame *frame)
{
    const sling_content *content = &view->game->content;
    const float width = content->shot_count > 6 ? 54 : 76;
    hfb_rect row = {frame->area.x + 14, frame->area.y + frame->area.h - 86, 540, 72};
    hfb_draw_text(hfb_ui_list(ui), hfb_v2(row.x + 2, row.y - 14),
                  (hfb_text_style){14, .max_width = 480},
                  view->looks[content->shots[view->game->state->shot]].about);
    for (uint32_t shot = 0; shot < content->shot_count; shot++) {
        shot_card(view, ui, frame, shot, hfb_cut_left(&row, width, 5));
    }
}

static void radar(sling_view *view, hfb_ui *ui, hfb_rect area)
{
    const hfb_rect rect = {area.x + area.w - RADAR_SIZE - 22, area.y + area.h - RADAR_SIZE - 22,
                           RADAR_SIZE, RADAR_SIZE};
    if (hfb_ui_widget(ui, &(hfb_widget_desc){"radar", .rect = rect}).clicked) {
        const hfb_vec2 way = hfb_v2_sub(hfb_ui_input(ui)->pointer, hfb_rect_centre(rect));
        view->hand.heading = view->heading + hfb_angle_of(way) + HFB_PI / 2;
    }
    sling_draw_radar(view, hfb_ui_list(ui), rect);
}

// Points the way to the nearest foe, if it is close and out of sight.
static void warning(const sling_view *view, hfb_draw_list *list, hfb_rect area)
{
    const hfb_body *foe = sling_nearest_foe(view->game, hfb_v3(0, 0, 0));
    hfb_vec2 at;
    if (foe == NULL || sling_range_of(foe->position) > WARNING_RANGE ||
        (hfb_lens_project(&view->lens, foe->position, &at) && hfb_rect_holds(area, at))) {
        return;
    }
    const float side = hfb_angle_wrap(sling_bearing_of(foe->position) - view->heading) > 0 ? 1 : -1;
    at = hfb_rect_centre(area);
    at.x += side * (area.w / 2 - 44 + 7 * sinf(10 * view->seconds));
    hfb_draw_ngon(list, at, 22, 3, side > 0 ? 0 : HFB_PI,
                  (hfb_style){HFB_RED, 2.5f, hfb_fade(HFB_RED, 0.4f), 8});
}

static void boss_bars(const sling_view *view, hfb_ui *ui, hfb_rect area)
{
    const hfb_store *store = &view->game->store;
    const sling_foe *foes = hfb_store_all(store, SLING_FOE);
    hfb_rect row = {area.x + area.w / 2 - 220, area.y + 70, 440, 8};
    for (uint32_t i = 0; i < hfb_store_count(store, SLING_FOE); i++) {
        if (foes[i].boss) {
            const hfb_id id = hfb_store_owner(store, SLING_FOE, i);
            const sling_look *look = sling_look_of(view, id);
            hfb_ui_meter(ui, row, sling_health_left(view->game, id), look->color);
            hfb_draw_text(hfb_ui_list(ui), hfb_v2(row.x - 12, row.y + 4),
                          (hfb_text_style){16, HFB_WHITE, true, .align = HFB_RIGHT}, look->title);
            row.y += 20;
        }
    }
}

static void banner(const sling_banner *self, hfb_draw_list *list, hfb_rect area)
{
    if (self->age < BANNER_SECONDS) {
        const hfb_color color = hfb_fade(self->color, 3 * (BANNER_SECONDS - self->age) + 0.01f);
        const float size = 36 + 22 * expf(-12 * self->age);
        hfb_draw_text(list, hfb_v2(area.x + area.w / 2, area.y + 0.29f * area.h),
                      (hfb_text_style){size, color, true, HFB_CENTRE, .spacing = 3}, self->text);
    }
}

void sling_hud(void *self, hfb_ui *ui, const hfb_frame *frame)
{
    sling_view *view = self;
    const sling_state *state = view->game->state;
    top_bar(view, ui, frame);
    boss_bars(view, ui, frame->area);
    shot_cards(view, ui, frame);
    radar(view, ui, frame->area);
    if (state->outcome != HFB_RUNNING) {
        return;
    }
    warning(view, hfb_ui_list(ui), frame->area);
    if (!state->fighting && state->cleared > 0) {
        sling_shop(view, ui, frame);
    } else {
        banner(&view->banner, hfb_ui_list(ui), frame->area);
    }
    if (view->role == HFB_PLAYING && view->game->content.teaches) {
        sling_coach(view, ui, frame);
    }
}
