// The table of results.
#include "games/elemental/view/view_internal.h"

#include "hfb/base/memory.h"
#include "hfb/ui/layout.h"

static const char *const headings[] = {"Kills", "Deaths", "Damage", "Absorbed"};

// The right end of a column of figures.
static hfb_vec2 column_end(hfb_rect row, size_t column)
{
    return hfb_v2(row.x + row.w * (0.49f + 0.16f * (float)column), hfb_rect_centre(row).y);
}

void elem_draw_standings(const elem_view *view, hfb_draw_list *list, hfb_rect area)
{
    const elem_game *game = view->game;
    const hfb_rect head = hfb_cut_top(&area, 26, 2);
    for (size_t i = 0; i < HFB_COUNT(headings); i++) {
        hfb_draw_text(list, column_end(head, i), (hfb_text_style){14, HFB_DIM, .align = HFB_RIGHT},
                      headings[i]);
    }
    const float height = fminf(area.h / (float)game->player_count, 56) - 4;
    uint32_t order[HFB_MAX_PLAYERS];
    elem_standings(game, order);
    for (uint32_t place = 0; place < game->player_count; place++) {
        const elem_player *player = &game->state->players[order[place]];
        const hfb_color color = elem_player_color(view, order[place]);
        const hfb_rect row = hfb_cut_top(&area, height, 4);
        hfb_text_style style = {fminf(0.55f * height, 22), color, .bold = true};
        char name[ELEM_NAME_SIZE];
        hfb_draw_box(list, row, 6,
                     (hfb_style){place == 0 ? color : HFB_EDGE, 1,
                                 hfb_mix(HFB_PANEL, color, place == 0 ? 0.18f : 0.04f), 0});
        hfb_draw_textf(list, hfb_v2(row.x + 16, hfb_rect_centre(row).y), style, "%u   %s",
                       place + 1, elem_player_name(view, order[place], name));
        const uint32_t figures[] = {player->kills, player->deaths, (uint32_t)player->dealt,
                                    (uint32_t)player->absorbed};
        style = (hfb_text_style){style.size, .align = HFB_RIGHT};
        for (size_t i = 0; i < HFB_COUNT(figures); i++) {
            hfb_draw_textf(list, column_end(row, i), style, "%u", figures[i]);
        }
    }
}

void elem_report(void *self, hfb_ui *ui, const hfb_frame *frame)
{
    const elem_view *view = self;
    hfb_rect area = frame->area;
    uint32_t order[HFB_MAX_PLAYERS] = {0};
    elem_standings(view->game, order);
    char name[ELEM_NAME_SIZE];
    const hfb_text_style style = {30, elem_player_color(view, order[0]), true, .align = HFB_CENTRE};
    hfb_draw_textf(hfb_ui_list(ui), hfb_rect_centre(hfb_cut_top(&area, 44, 4)), style, "%s wins",
                   elem_player_name(view, order[0], name));
    elem_draw_standings(view, hfb_ui_list(ui), area);
}
