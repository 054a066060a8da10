// Upgrades, between waves.
#include "games/sling/view/view_internal.h"

#include "hfb/base/text.h"

static const struct {
    const char *title;
    const char *about; // After its percentage.
} wares[SLING_UPGRADE_COUNT] = {
    [SLING_POWER] = {"Power", "more damage"},
    [SLING_RELOAD] = {"Reload", "faster fire"},
    [SLING_REACH] = {"Blast", "wider blasts"},
    [SLING_REPAIR] = {"Repair", "of the tower mended"},
};

static void ware(const sling_game *game, hfb_ui *ui, const hfb_frame *frame, uint32_t upgrade,
                 hfb_rect rect)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    const bool sold = sling_why_not_buy(game, upgrade) == NULL;
    const uint32_t rank = game->state->ranks[upgrade];
    if (hfb_ui_card(ui, &(hfb_widget_desc){"ware", (int)upgrade, .rect = rect}, HFB_YELLOW, sold)
            .clicked) {
        sling_send(frame->match, SLING_BUY, upgrade);
    }
    char key[HFB_CONTROL_NAME_SIZE];
    hfb_vec2 at = {rect.x + 10, rect.y + 20};
    at.x += hfb_ui_hint(ui, at,
                        hfb_action_label(&frame->controllers[0], SLING_KEY_BUY + upgrade, key), "");
    hfb_draw_text(list, at, (hfb_text_style){16, sold ? HFB_TEXT : HFB_DIM, .bold = true},
                  wares[upgrade].title);
    hfb_draw_textf(list, hfb_v2(rect.x + 10, rect.y + 46),
                   (hfb_text_style){13, .color = sold ? HFB_TEXT : HFB_DIM}, "%.0f%% %s",
                   100 * game->content.wares[upgrade].gain, wares[upgrade].about);
    for (uint32_t i = 0; i < SLING_MAX_RANK; i++) {
        hfb_draw_circle(list, hfb_v2(rect.x + 15 + 13 * (float)i, rect.y + 68), 4,
                        (hfb_style){.fill = i < rank ? HFB_CYAN : hfb_fade(HFB_DIM, 0.4f)});
    }
    if (rank < SLING_MAX_RANK) {
        hfb_draw_textf(list, hfb_v2(rect.x + rect.w - 10, rect.y + 68),
                       (hfb_text_style){14, sold ? HFB_YELLOW : HFB_DIM, true, .align = HFB_RIGHT},
                       "%u coins", sling_price(game, upgrade));
    }
}

void sling_shop(const sling_view *view, hfb_ui *ui, const hfb_frame *frame)
{
    const hfb_rect area = frame->area;
    const hfb_rect panel = {area.x + area.w / 2 - 460, area.y + 166, 920, 108};
    hfb_ui_panel(ui, panel);
    const hfb_rect row = hfb_rect_inset(panel, 11);
    for (uint32_t i = 0; i < SLING_UPGRADE_COUNT; i++) {
        ware(view->game, ui, frame, i, hfb_grid_cell(row, SLING_UPGRADE_COUNT + 1, 1, 9, i));
    }
    char key[HFB_CONTROL_NAME_SIZE];
    char detail[64];
    hfb_text_format(detail, sizeof detail, "%s · or in %u s",
                    hfb_action_label(&frame->controllers[0], SLING_KEY_CALL, key),
                    sling_break_left(view->game) / HFB_TICK_RATE + 1);
    const hfb_button_desc next = {"Next wave", detail, .color = HFB_GREEN, .lit = true};
    if (hfb_ui_button(ui, hfb_grid_cell(row, SLING_UPGRADE_COUNT + 1, 1, 9, SLING_UPGRADE_COUNT),
                      &next)) {
        sling_send(frame->match, SLING_CALL, 0);
    }
}
