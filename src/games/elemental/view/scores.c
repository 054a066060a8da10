// What everyone shares at the top of the screen: the clock, the scores, and word of the objective.
#include "games/elemental/view/view_internal.h"

#include "hfb/base/text.h"
#include "hfb/ui/layout.h"

static const float clock_width = 156;
static const float player_width = 38;
static const float team_width = 104;

static void draw_clock(const elem_game *game, hfb_draw_list *list, hfb_rect rect)
{
    const uint32_t seconds = (elem_ticks_left(game) + HFB_TICK_RATE - 1) / HFB_TICK_RATE;
    const uint32_t limit = elem_shown_score(game, elem_score_limit(game));
    const float y = hfb_rect_centre(rect).y;
    char clock[HFB_NUMBER_TEXT_SIZE];
    hfb_draw_text(list, hfb_v2(rect.x + 10, y),
                  (hfb_text_style){18, seconds < 30 ? HFB_RED : HFB_TEXT, .bold = true},
                  hfb_text_duration(clock, seconds));
    hfb_draw_textf(list, hfb_v2(rect.x + 66, y), (hfb_text_style){13, .color = HFB_TEXT},
                   game->mode == ELEM_LAST_STANDING      ? "Lives"
                   : game->mode == ELEM_TRAINING         ? "Training"
                   : game->mode == ELEM_KING_OF_THE_HILL ? "Hold for %u s"
                                                         : "First to %u",
                   limit);
}

// Each player's kills or lives, best first.
static void draw_players(const elem_view *view, hfb_draw_list *list, hfb_rect strip)
{
    const elem_game *game = view->game;
    const bool lives = game->mode == ELEM_LAST_STANDING;
    uint32_t order[HFB_MAX_PLAYERS];
    elem_standings(game, order);
    for (uint32_t i = 0; i < game->player_count; i++) {
        const elem_player *player = &game->state->players[order[i]];
        const hfb_rect chip = hfb_centred(hfb_cut_left(&strip, player_width, 0), 32, 20);
        hfb_draw_box(list, chip, order[i] < game->seats ? 10 : 3,
                     (hfb_style){.fill = elem_player_color(view, order[i])});
        hfb_draw_textf(list, hfb_rect_centre(chip),
                       (hfb_text_style){15, HFB_BACKGROUND, true, .align = HFB_CENTRE}, "%u",
                       lives ? game->content.lives - player->deaths : player->kills);
    }
}

// Each chip fills as its team nears the limit.
static void draw_teams(const elem_game *game, hfb_draw_list *list, hfb_rect strip)
{
    for (uint32_t team = 0; team < ELEM_TEAMS; team++) {
        const hfb_color color = hfb_player_colors[team];
        const uint32_t score = game->state->scores[team];
        const hfb_rect chip = hfb_centred(hfb_cut_left(&strip, team_width, 0), team_width - 6, 22);
        const float y = hfb_rect_centre(chip).y;
        hfb_rect filled = chip;
        filled.w *= fminf((float)score / (float)elem_score_limit(game), 1);
        hfb_draw_box(list, filled, 3, (hfb_style){.fill = hfb_fade(color, 0.35f)});
        hfb_draw_box(list, chip, 3, (hfb_style){color, 1.5f, 0, game->state->king == team ? 6 : 0});
        hfb_draw_text(list, hfb_v2(chip.x + 8, y), (hfb_text_style){13, color, .bold = true},
                      hfb_player_color_names[team]);
        hfb_draw_textf(list, hfb_v2(chip.x + chip.w - 8, y),
                       (hfb_text_style){17, .bold = true, .align = HFB_RIGHT}, "%u",
                       elem_shown_score(game, score));
    }
}

static hfb_color describe(const elem_view *view, const hfb_event *event, char *out, size_t size)
{
    const char *team = hfb_player_color_names[event->kind];
    char name[ELEM_NAME_SIZE];
    elem_player_name(view, event->subject, name);
    if (event->type == ELEM_HILL_MOVED) {
        hfb_text_copy(out, size, "The hill has moved");
        return HFB_WHITE;
    }
    if (event->type == ELEM_FLAG_RETURNED || event->type == ELEM_HILL_TAKEN) {
        hfb_text_format(
            out, size,
            event->type == ELEM_HILL_TAKEN ? "%s holds the hill" : "%s's flag is home again", team);
        return hfb_player_colors[event->kind];
    }
    const char *deed = event->type == ELEM_FLAG_TAKEN     ? "has taken"
                       : event->type == ELEM_FLAG_DROPPED ? "has dropped"
                                                          : "has captured";
    hfb_text_format(out, size, "%s %s %s's flag", name, deed, team);
    return elem_player_color(view, event->subject);
}

static void draw_word(const elem_view *view, hfb_draw_list *list, hfb_rect row)
{
    char text[80] = "The hill is contested";
    hfb_text_style style = {16, HFB_YELLOW, true, .align = HFB_CENTRE};
    if (view->game->state->king != ELEM_CONTESTED) {
        if (view->effects.word.until <= view->game->state->tick) {
            return;
        }
        style.color = describe(view, &view->effects.word.event, text, sizeof text);
    }
    hfb_draw_box(list, hfb_centred(row, hfb_text_width(list, style, text) + 24, row.h), 6,
                 elem_plate);
    hfb_draw_text(list, hfb_rect_centre(row), style, text);
}

void elem_draw_scores(const elem_view *view, hfb_draw_list *list, hfb_rect area)
{
    const elem_game *game = view->game;
    const float width =
        elem_has_teams(game) ? ELEM_TEAMS * team_width : player_width * (float)game->player_count;
    hfb_cut_top(&area, 8, 0);
    hfb_rect strip = hfb_centred(hfb_cut_top(&area, 30, 4), clock_width + width + 4, 30);
    hfb_draw_box(list, strip, 6, elem_plate);
    draw_clock(game, list, hfb_cut_left(&strip, clock_width, 0));
    if (elem_has_teams(game)) {
        draw_teams(game, list, strip);
        draw_word(view, list, hfb_cut_top(&area, 26, 0));
    } else {
        draw_players(view, list, strip);
    }
}
