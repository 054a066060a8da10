// The bar, the minimap, the weapons and the prompts.
#include "games/droids/view/view_internal.h"
#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

#define SIGN_REACH 2.6f
#define SIGN_SECONDS 4.0f // After leaving it, so that it can be read on the move.
#define MARGIN 12.0f
#define BAR_HEIGHT 56.0f

static void draw_bar(const droids_view *view, hfb_ui *ui, const hfb_frame *frame)
{
    const hfb_stage *stage = view->stage;
    const hfb_object *player = droids_player(stage);
    const float armour = player != NULL ? droids_body_of(stage, player)->armour : 0;
    const float share = armour / droids_content_of(stage)->units[DROIDS_PLAYER].armour;
    const hfb_color health = hfb_mix(share > 0.3f ? HFB_GREEN : HFB_RED, HFB_RED, view->alarm);
    const hfb_rect bar = {frame->area.x + MARGIN, frame->area.y + MARGIN, 640, BAR_HEIGHT};
    const int seconds = (int)(hfb_stage_tick(stage) / HFB_TICK_RATE);
    const int par = droids_content_of(stage)->par;
    char text[HFB_NUMBER_TEXT_SIZE];
    hfb_ui_panel(ui, bar);
    hfb_ui_readout(ui, (hfb_rect){bar.x + 16, bar.y, 70, bar.h}, "ARMOUR", health,
                   hfb_text_format(text, sizeof text, "%d", (int)ceilf(armour)));
    hfb_ui_meter(ui, (hfb_rect){bar.x + 76, bar.y + 32, 130, 10},
                 (float)hfb_ui_ease(ui, "armour", share), health);
    const uint32_t enemies = hfb_stage_count(stage, DROIDS_ENEMIES);
    hfb_ui_readout(ui, (hfb_rect){bar.x + 230, bar.y, 80, bar.h}, "ENEMIES",
                   enemies > 0 ? HFB_RED : HFB_GREEN, hfb_text_grouped(text, enemies));
    const double score = hfb_ui_ease(ui, "score", (double)hfb_match_result(frame->match).score);
    hfb_ui_readout(ui, (hfb_rect){bar.x + 325, bar.y, 100, bar.h}, "SCORE", HFB_YELLOW,
                   hfb_text_grouped(text, (uint64_t)llround(score)));
    char taken[HFB_NUMBER_TEXT_SIZE];
    char allowed[HFB_NUMBER_TEXT_SIZE];
    hfb_ui_readout(ui, (hfb_rect){bar.x + 435, bar.y, 150, bar.h}, "TIME / PAR",
                   seconds <= par ? HFB_TEXT : HFB_DIM,
                   hfb_text_format(text, sizeof text, "%s / %s",
                                   hfb_text_duration(taken, (uint32_t)seconds),
                                   hfb_text_duration(allowed, (uint32_t)par)));
    if (view->role == HFB_PLAYING &&
        hfb_ui_menu_button(ui, (hfb_rect){bar.x + bar.w - 48, bar.y + 8, 40, 40})) {
        hfb_match_open_menu(frame->match);
    }
    for (uint32_t lock = 0; lock < DROIDS_LOCKS; lock++) {
        if ((droids_state_of(stage)->keys >> lock & 1) != 0) {
            const hfb_vec2 at = {bar.x + bar.w + 28 + 40 * (float)lock, bar.y + bar.h / 2};
            droids_draw_lock(hfb_ui_list(ui), at, 16, lock);
        }
    }
}

static void draw_minimap(const droids_view *view, hfb_ui *ui, hfb_rect area)
{
    const hfb_rect panel = {area.x + area.w - 300 - MARGIN, area.y + MARGIN, 300, 164};
    hfb_ui_panel(ui, panel);
    const hfb_projection plan =
        hfb_stage_view_draw_plan(view->scene, hfb_ui_list(ui), hfb_rect_inset(panel, 8));
    hfb_draw_circle(hfb_ui_list(ui), hfb_project(&plan, hfb_raised(view->light, 0)), 5,
                    (hfb_style){HFB_CYAN, 1.5f, 0, 3});
    // Repairs are green dots too, so a lift is framed, and named once it is open.
    const bool open = hfb_stage_count(view->stage, DROIDS_ENEMIES) == 0;
    HFB_STAGE_EACH (lift, view->stage, HFB_KIND(DROIDS_EXIT)) {
        const hfb_vec2 at = hfb_project(&plan, lift->at);
        hfb_draw_ngon(hfb_ui_list(ui), at, 6, 4, 0,
                      (hfb_style){open ? HFB_GREEN : HFB_DIM, 1.5f, 0, 3});
        if (open) {
            hfb_draw_text(hfb_ui_list(ui), hfb_v2(at.x, at.y - 14),
                          (hfb_text_style){11, HFB_GREEN, true, .align = HFB_CENTRE}, "LIFT");
        }
    }
}

static void draw_weapons(const droids_view *view, hfb_ui *ui, const hfb_frame *frame)
{
    const droids_state *state = droids_state_of(view->stage);
    for (uint32_t i = 0; i < DROIDS_PLAYER_WEAPONS; i++) {
        const hfb_rect rect = {frame->area.x + MARGIN + 122 * (float)i,
                               frame->area.y + frame->area.h - 74, 116, 52};
        char key[HFB_CONTROL_NAME_SIZE];
        char detail[2 * HFB_CONTROL_NAME_SIZE];
        hfb_text_format(detail, sizeof detail, "[%s]",
                        hfb_action_label(frame->controllers, DROIDS_DO_SELECT + i, key));
        if (i > 0) {
            hfb_text_append(detail, sizeof detail, "  %d left", state->ammo[i]);
        }
        const hfb_button_desc button = {droids_actions[DROIDS_DO_SELECT + i].label, detail,
                                        .color = droids_weapon_colors[i], .lit = state->weapon == i,
                                        .disabled = i > 0 && state->ammo[i] <= 0};
        if (hfb_ui_button(ui, rect, &button)) {
            hfb_match_send(frame->match,
                           (hfb_command){.type = DROIDS_SELECT, .args = {(int32_t)i}});
        }
    }
}

static void read_signs(droids_view *view, float seconds)
{
    const hfb_object *sign =
        hfb_stage_touching(view->stage, view->light, SIGN_REACH, HFB_KIND(DROIDS_SIGN));
    const hfb_tmx_object *source = sign != NULL ? hfb_stage_source(view->stage, sign) : NULL;
    view->sign_seconds = fmaxf(view->sign_seconds - seconds, 0);
    if (source != NULL) {
        view->sign = hfb_tmx_text(&source->properties, "text", NULL);
        view->sign_seconds = SIGN_SECONDS;
    }
}

static const char *prompt(const droids_view *view)
{
    const hfb_stage *stage = view->stage;
    if (!droids_has_goal(stage)) {
        return "This map has no enemies and no lift. Drive wherever you like.";
    }
    if (hfb_stage_count(stage, DROIDS_ENEMIES) == 0) {
        return "The deck is clear. Drive onto the green lift.";
    }
    return view->sign_seconds > 0 ? view->sign : NULL;
}

static void draw_keys(hfb_ui *ui, const hfb_controller *keys, hfb_vec2 at)
{
    static const uint32_t order[] = {0, 2, 1, 3}; // As in "WASD".
    const bool pad = keys->input->last_used == HFB_PAD;
    char key[HFB_CONTROL_NAME_SIZE];
    char drive[4 * HFB_CONTROL_NAME_SIZE] = "";
    for (int i = 0; i < 4; i++) {
        hfb_text_append(drive, sizeof drive, "%s",
                        hfb_action_label(keys, DROIDS_DO_DRIVE + order[i], key));
    }
    at.x += hfb_ui_hint(ui, at, pad ? "LS" : drive, "Drive") + 8;
    at.x += hfb_ui_hint(ui, at, pad ? "RS" : "Mouse or arrows", "Aim") + 8;
    hfb_ui_hint(ui, at, hfb_action_label(keys, DROIDS_DO_FIRE, key), "Fire");
}

void droids_hud(void *memory, hfb_ui *ui, const hfb_frame *frame)
{
    droids_view *view = memory;
    const hfb_rect area = frame->area;
    read_signs(view, frame->seconds);
    draw_bar(view, ui, frame);
    draw_minimap(view, ui, area);
    draw_weapons(view, ui, frame);
    const char *text = view->role == HFB_PLAYING ? prompt(view) : NULL;
    if (text != NULL) {
        hfb_draw_list *list = hfb_ui_list(ui);
        const hfb_rect box = {area.x + area.w - 720 - MARGIN, area.y + area.h - 96, 720, 74};
        hfb_ui_lesson_frame(ui, box);
        hfb_draw_text(list, hfb_v2(box.x + 16, box.y + 22),
                      (hfb_text_style){16, .max_width = box.w - 32}, text);
        draw_keys(ui, frame->controllers, hfb_v2(box.x + 16, box.y + 52));
    }
}
