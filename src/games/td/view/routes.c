// The ways that have no road: through a maze, and through the air.
#include "games/td/rules/maze.h"
#include "games/td/view/view_internal.h"

#define ROUTE_COLOR 0x5f83ffffu

static const float dot_gap = 0.45f * TD_SPAN;

// One straight stretch at a time, with a spark drifting through each cell.
static void draw_route(const td_view *view, hfb_draw_list *list, const uint16_t *steps,
                       hfb_point cell, hfb_rect visible, hfb_color color)
{
    const td_map *map = &view->game->map;
    const float drift = fmodf(view->seconds * 0.8f, 1);
    hfb_vec2 corner = td_on_field(td_cell_centre(cell));
    while (steps[td_cell_index(map, cell)] > 0) {
        const uint32_t heading = td_downhill(map, steps, cell);
        const hfb_vec2 from = td_on_field(td_cell_centre(cell));
        cell = td_neighbour(cell, heading, 1);
        const hfb_vec2 to = td_on_field(td_cell_centre(cell));
        if (steps[td_cell_index(map, cell)] == 0 || td_downhill(map, steps, cell) != heading) {
            hfb_draw_line(list, corner, to, (hfb_style){hfb_fade(color, 0.6f), 2.5f, 0, 7});
            corner = to;
        }
        if (hfb_rect_holds(visible, from)) {
            hfb_draw_circle(list, hfb_v2_lerp(from, to, drift), 2.8f, (hfb_style){.fill = color});
        }
    }
}

// The steps as they would be with the tower in hand built, or NULL if it changes nothing.
static const uint16_t *steps_to_come(const td_view *view)
{
    const td_game *game = view->game;
    const hfb_point cell = view->hand.cursor;
    if (!view->hand.on_field || td_kind_in_hand(view) == TD_NO_TOOL ||
        td_map_ground(&game->map, cell) != TD_OPEN || td_tower_at(game, cell) != NULL) {
        return NULL;
    }
    return td_steps_with(game, cell);
}

void td_draw_maze_routes(const td_view *view, hfb_draw_list *list, hfb_rect visible)
{
    const td_map *map = &view->game->map;
    const uint16_t *coming = td_map_is_maze(map) ? steps_to_come(view) : NULL;
    const bool seals = coming != NULL && !td_entrances_open(map, coming);
    const hfb_color color = seals ? HFB_RED : hfb_fade(ROUTE_COLOR, coming != NULL ? 0.45f : 1);
    for (uint32_t i = 0; i < map->entrance_count; i++) {
        draw_route(view, list, view->game->steps, map->entrances[i], visible, color);
    }
    for (uint32_t i = 0; i < map->entrance_count && coming != NULL && !seals; i++) {
        draw_route(view, list, coming, map->entrances[i], visible, HFB_YELLOW);
    }
}

// The colour of a flyer that is on the field or on the cards; 0 if there is none.
static hfb_color flyer_color(const td_view *view)
{
    const td_game *game = view->game;
    const td_state *state = game->state;
    const uint32_t first = state->assault_count > 0 ? state->assaults[0].wave : state->waves_sent;
    for (uint32_t i = first; i < HFB_MIN(state->waves_sent + 3, td_wave_count(game)); i++) {
        const td_wave *wave = &game->map.difficulty->waves[i];
        for (uint32_t j = 0; j < wave->group_count; j++) {
            if (game->content.enemies[wave->groups[j].kind].layer == TD_AIR) {
                return view->looks.enemies[wave->groups[j].kind].color;
            }
        }
    }
    return 0;
}

// They show when flyers are near, or the player is thinking of a tower that hits nothing else.
void td_draw_flights(const td_view *view, hfb_draw_list *list)
{
    const td_map *map = &view->game->map;
    const int32_t kind = td_kind_in_hand(view);
    hfb_color color = flyer_color(view);
    if (color == 0 && kind != TD_NO_TOOL &&
        td_level_of(view->game, (uint32_t)kind, 0)->layers == TD_AIR) {
        color = HFB_TEXT;
    }
    const int32_t gap = (int32_t)(dot_gap / TD_SPAN * TD_CELL);
    const int32_t drift = (int32_t)(fmodf(view->seconds, 1) * (float)gap);
    for (uint32_t lane = 0; lane < td_lane_count(map) && color != 0; lane++) {
        uint32_t waypoint = map->flights[lane].first;
        for (int32_t left = map->waypoints[waypoint].remaining - drift; left > 0; left -= gap) {
            hfb_draw_circle(list, td_on_field(td_path_follow(map->waypoints, &waypoint, left)),
                            1.5f, (hfb_style){.fill = hfb_fade(color, 0.5f)});
        }
    }
}
