// Ranges, the cursor, and the ghost of the tower that is being placed.
#include "games/td/view/view_internal.h"

enum {
    RANGES_OF_ALL = 1,
    DASHES = 56
};

static void draw_range(const td_view *view, hfb_draw_list *list, hfb_vec2 at, float radius,
                       hfb_color color)
{
    if (radius <= 0) {
        return;
    }
    hfb_draw_circle(list, at, radius, (hfb_style){.fill = hfb_fade(color, 0.08f)});
    for (int i = 0; i < DASHES; i++) {
        hfb_draw_arc(list, at, radius, view->seconds / 8 + (float)i * HFB_TAU / DASHES,
                     HFB_TAU / DASHES * 0.45f,
                     (hfb_style){.color = hfb_fade(color, 0.7f), .width = 1.3f});
    }
}

static void draw_brackets(hfb_draw_list *list, hfb_vec2 at, hfb_color color)
{
    const float half = TD_SPAN / 2;
    const float arm = 8;
    for (int corner = 0; corner < 4; corner++) {
        const hfb_vec2 side = {corner % 2 == 0 ? -1.0f : 1.0f, corner < 2 ? -1.0f : 1.0f};
        const hfb_vec2 tip = hfb_v2_along(at, side, half);
        const hfb_vec2 points[] = {
            {tip.x - side.x * arm, tip.y}, tip, {tip.x, tip.y - side.y * arm}};
        hfb_draw_polyline(list, points, 3, (hfb_style){.color = color, .width = 1.8f});
    }
}

static void draw_outline_of_range(const td_view *view, hfb_draw_list *list, const td_tower *tower,
                                  int32_t range)
{
    const hfb_color color = view->looks.towers[tower->kind].base.color;
    hfb_draw_circle(list, td_on_field(tower->at), td_span_of(range),
                    (hfb_style){.color = hfb_fade(color, 0.3f), .width = 1});
}

static void draw_selection(const td_view *view, hfb_draw_list *list, const td_tower *tower)
{
    const hfb_color color = view->looks.towers[tower->kind].base.color;
    draw_range(view, list, td_on_field(tower->at), td_span_of(tower->range), color);
    for (uint32_t choice = 0; choice < TD_MAX_SPECIALS; choice++) {
        const td_level *next = td_tower_next_level(view->game, tower, choice);
        if (next != NULL) {
            draw_outline_of_range(view, list, tower, td_raised(next->range, tower->boost.range));
        }
    }
    draw_brackets(list, td_on_field(tower->at), color);
}

static void draw_ghost(const td_view *view, hfb_draw_list *list, uint32_t kind)
{
    const td_tower_look *look = &view->looks.towers[kind];
    const hfb_vec2 at = td_on_field(td_cell_centre(view->hand.cursor));
    const td_level *level = td_level_of(view->game, kind, 0);
    const int32_t boost = level->delivery == TD_PASSIVE ? 0 : view->game->state->gains.boost.range;
    const bool allowed =
        td_refusal(view->game, td_command(TD_BUILD, view->hand.cursor, kind)) == NULL;
    draw_range(view, list, at, td_span_of(td_raised(level->range, boost)),
               allowed ? look->base.color : HFB_RED);
    hfb_draw_save(list);
    hfb_draw_opacity(list, allowed ? 0.75f : 0.25f);
    td_draw_tower_look(list, look, (td_tower_pose){.at = at, .radius = 13, .aim = -HFB_PI / 2});
    hfb_draw_restore(list);
    if (!allowed) {
        const hfb_style cross = {.color = HFB_RED, .width = 2};
        hfb_draw_line(list, hfb_v2(at.x - 9, at.y - 9), hfb_v2(at.x + 9, at.y + 9), cross);
        hfb_draw_line(list, hfb_v2(at.x - 9, at.y + 9), hfb_v2(at.x + 9, at.y - 9), cross);
    }
}

static void draw_cursor(const td_view *view, hfb_draw_list *list)
{
    const td_hand *hand = &view->hand;
    const td_tower *under = td_tower_at(view->game, hand->cursor);
    const int32_t kind = td_kind_in_hand(view);
    if (under != NULL) {
        draw_outline_of_range(view, list, under, under->range);
    } else if (kind != TD_NO_TOOL) {
        draw_ghost(view, list, (uint32_t)kind);
    }
    draw_brackets(list, td_on_field(td_cell_centre(hand->cursor)), hfb_fade(HFB_TEXT, 0.7f));
}

void td_draw_marks(const td_view *view, hfb_draw_list *list)
{
    const td_game *game = view->game;
    if (view->settings->preferences[TD_PREFER_RANGES] == RANGES_OF_ALL) {
        for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
            const td_tower *tower = &td_towers(game)[i];
            draw_outline_of_range(view, list, tower, tower->range);
        }
    }
    if (view->hand.on_field) {
        draw_cursor(view, list);
    }
    if (td_selected_tower(view) != NULL) {
        draw_selection(view, list, td_selected_tower(view));
    }
}
