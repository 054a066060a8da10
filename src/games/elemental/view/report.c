// The table of results.
#include "games/elemental/view/view_internal.h"

#include "hfb/base/text.h"
#include "hfb/ui/layout.h"

enum {
    COLUMNS = 5
};

// The first is only for a mode with an objective.
static const char *heading(const elem_game *game, size_t column)
{
    static const char *const others[COLUMNS] = {NULL, "Kills", "Deaths", "Damage", "Absorbed"};
    return column > 0                            ? others[column]
           : game->mode == ELEM_CAPTURE_THE_FLAG ? "Captures"
           : game->mode == ELEM_KING_OF_THE_HILL ? "Seconds held"
                                                 : NULL;
}

// The right end of a column of figures.
static hfb_vec2 column_end(hfb_rect row, size_t column)
{
    return hfb_v2(row.x + row.w * (0.41f + 0.14f * (float)column), hfb_rect_centre(row).y);
}

static void draw_row(const elem_view *view, hfb_draw_list *list, hfb_rect row, uint32_t index,
                     const char *rank, bool leads)
{
    const elem_player *player = &view->game->state->players[index];
    const hfb_color color = elem_player_color(view, index);
    hfb_text_style style = {fminf(0.55f * row.h, 22), color, .bold = true};
    char name[ELEM_NAME_SIZE];
    hfb_draw_box(list, row, 6,
                 (hfb_style){leads ? color : HFB_EDGE, 1,
                             hfb_mix(HFB_PANEL, color, leads ? 0.18f : 0.04f), 0});
    hfb_draw_textf(list, hfb_v2(row.x + 16, hfb_rect_centre(row).y), style, "%s   %s", rank,
                   elem_player_name(view, index, name));
    const uint32_t figures[COLUMNS] = {elem_shown_score(view->game, player->points), player->kills,
                                       player->deaths, (uint32_t)player->dealt,
                                       (uint32_t)player->absorbed};
    style = (hfb_text_style){style.size, .align = HFB_RIGHT};
    for (size_t i = heading(view->game, 0) == NULL; i < COLUMNS; i++) {
        hfb_draw_textf(list, column_end(row, i), style, "%u", figures[i]);
    }
}

void elem_draw_standings(const elem_view *view, hfb_draw_list *list, hfb_rect area)
{
    const elem_game *game = view->game;
    const hfb_rect head = hfb_cut_top(&area, 26, 2);
    for (size_t i = heading(game, 0) == NULL; i < COLUMNS; i++) {
        hfb_draw_text(list, column_end(head, i), (hfb_text_style){14, HFB_DIM, .align = HFB_RIGHT},
                      heading(game, i));
    }
    const float height = fminf(area.h / (float)game->player_count, 56) - 4;
    uint32_t order[HFB_MAX_PLAYERS];
    elem_standings(game, order);
    for (uint32_t place = 0; place < game->player_count; place++) {
        char number[16];
        const char *rank = elem_has_teams(game)
                               ? hfb_player_color_names[game->state->players[order[place]].team]
                               : hfb_text_format(number, sizeof number, "%u", place + 1);
        draw_row(view, list, hfb_cut_top(&area, height, 4), order[place], rank,
                 elem_allied(game, order[place], order[0]));
    }
}

static const char *verdict(const elem_view *view, uint32_t first, char *out, size_t size)
{
    const elem_game *game = view->game;
    char name[ELEM_NAME_SIZE];
    if (!elem_has_teams(game)) {
        return hfb_text_format(out, size, "%s wins", elem_player_name(view, first, name));
    }
    const uint32_t team = game->state->players[first].team;
    const uint32_t *scores = game->state->scores;
    return hfb_text_format(out, size, "%s team wins, %u to %u%s", hfb_player_color_names[team],
                           elem_shown_score(game, scores[team]),
                           elem_shown_score(game, scores[1 - team]),
                           scores[0] == scores[1] ? ", on kills and damage" : "");
}

void elem_report(void *self, hfb_ui *ui, const hfb_frame *frame)
{
    const elem_view *view = self;
    hfb_rect area = frame->area;
    uint32_t order[HFB_MAX_PLAYERS] = {0};
    elem_standings(view->game, order);
    char text[96];
    const hfb_text_style style = {30, elem_player_color(view, order[0]), true, .align = HFB_CENTRE};
    hfb_draw_text(hfb_ui_list(ui), hfb_rect_centre(hfb_cut_top(&area, 44, 4)), style,
                  verdict(view, order[0], text, sizeof text));
    elem_draw_standings(view, hfb_ui_list(ui), area);
}
