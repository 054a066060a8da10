// A card for each kind of tower.
#include "games/td/view/view_internal.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

enum {
    MAX_COLUMNS = 4,
    MAX_ROWS = 3,
    PAGE_SIZE = MAX_COLUMNS * MAX_ROWS
};

static void draw_card(const td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect rect,
                      uint32_t kind)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    const int32_t cost = td_level_of(view->game, kind, 0)->cost;
    const bool affordable =
        cost <= view->game->state->money && td_may_build_another(view->game, kind);
    const float x = hfb_rect_centre(rect).x;
    hfb_text_style style = {.size = 11.5f, .align = HFB_CENTRE, .max_width = rect.w - 4};
    if (kind < TD_TOWER_KEYS) {
        char key[HFB_CONTROL_NAME_SIZE];
        hfb_draw_text(list, hfb_v2(rect.x + 5, rect.y + 10),
                      (hfb_text_style){.size = 11, .color = HFB_DIM, .max_width = rect.w / 2},
                      hfb_action_label(&frame->controllers[0], TD_DO_TOWER + kind, key));
    }
    hfb_draw_save(list);
    hfb_draw_opacity(list, affordable ? 1 : 0.55f);
    td_draw_tower_look(list, &view->looks.towers[kind],
                       (td_tower_pose){.at = {x, rect.y + 25}, .radius = 14, .aim = -HFB_PI / 2});
    hfb_draw_text(list, hfb_v2(x, rect.y + rect.h - 23), style,
                  view->game->content.towers[kind].label.name);
    style.color = affordable ? HFB_YELLOW : HFB_DIM;
    hfb_draw_textf(list, hfb_v2(x, rect.y + rect.h - 9), style, "$%d", cost);
    hfb_draw_restore(list);
}

// From the panel, keys and pads build at the cursor; a click takes the tower in hand.
static void tower_card(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect rect,
                       uint32_t kind)
{
    td_hand *hand = &view->hand;
    const hfb_widget_desc desc = {.id = "tower", .index = (int)kind, .rect = rect};
    const hfb_widget card =
        hfb_ui_card(ui, &desc, view->looks.towers[kind].base.color, hand->tool == (int32_t)kind);
    draw_card(view, ui, frame, rect, kind);
    if (card.active) {
        hand->browsing = (int32_t)kind;
    }
    if (!card.clicked) {
        return;
    }
    if (!hand->in_panel) {
        td_take_tool(view, kind);
    } else if (hfb_match_send(frame->match, td_command(TD_BUILD, hand->cursor, kind))) {
        hand->selected = td_tower_id_at(view->game, hand->cursor);
        hand->in_panel = false;
    }
}

// The wheel and the shoulder buttons turn pages only while they would not zoom or change the speed.
static uint32_t turn_pages(td_view *view, hfb_ui *ui, hfb_rect rect)
{
    const hfb_input *input = hfb_ui_input(ui);
    const bool meant =
        view->hand.in_panel || (input->last_used != HFB_PAD && input->pointer.x >= rect.x);
    uint32_t page = view->build_page;
    hfb_ui_pager(ui, rect, view->game->content.tower_count, PAGE_SIZE, &page);
    view->build_page = meant ? page : view->build_page;
    return view->build_page * PAGE_SIZE;
}

void td_build_panel(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect *side)
{
    const uint32_t count = view->game->content.tower_count;
    const uint32_t columns = HFB_CLAMP(count, 3, MAX_COLUMNS);
    const uint32_t rows = HFB_MIN((count + columns - 1) / columns, MAX_ROWS);
    const float row_height = 78;
    const float paged = count > PAGE_SIZE ? 28 : 0;
    const hfb_rect panel = hfb_cut_top(side, paged + 12 + row_height * (float)rows, 10);
    hfb_ui_panel(ui, panel);
    hfb_rect area = hfb_rect_inset(panel, 8);

    const bool focused = view->hand.in_panel && td_selected_tower(view) == NULL;
    hfb_ui_set_mode(ui, focused ? HFB_UI_FULL : HFB_UI_POINTER);
    view->hand.browsing = TD_NO_TOOL;
    const hfb_rect pager = hfb_cut_top(&area, paged > 0 ? 24 : 0, paged > 0 ? 4 : 0);
    const uint32_t first = turn_pages(view, ui, pager);
    for (uint32_t i = 0; i < PAGE_SIZE && first + i < count; i++) {
        tower_card(view, ui, frame, hfb_grid_cell(area, columns, rows, 4, i), first + i);
    }
}
