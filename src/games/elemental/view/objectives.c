// Flags and the hill: in the world, and on each player's HUD.
#include "games/elemental/view/view_internal.h"

#include "hfb/base/text.h"
#include "hfb/ui/layout.h"

enum {
    WALL_PANELS = 28,
    CLOTH_STRIPS = 5,
};

static const hfb_vec3 up = {0, 1, 0};
static const float pole_height = 3;
static const float base_radius = 1.5f;
static const float marker_inset = 76; // From the viewport's edge, to clear the panels there.

static hfb_color hill_color(uint32_t king)
{
    return king < ELEM_TEAMS        ? hfb_player_colors[king]
           : king == ELEM_CONTESTED ? HFB_YELLOW
                                    : HFB_WHITE;
}

void elem_draw_fence(const elem_shot *shot, hfb_vec2 centre, float radius, hfb_color color)
{
    const elem_game *game = shot->view->game;
    const float height = 0.15f * fminf(radius, 5);
    hfb_vec3 last = {0};
    for (uint32_t i = 0; i <= WALL_PANELS; i++) {
        const hfb_vec2 out = hfb_direction(HFB_TAU * (float)i / WALL_PANELS);
        const hfb_vec3 foot = elem_ground_at(game, hfb_v2_along(centre, out, radius));
        if (i > 0) {
            const hfb_vec3 corners[] = {last, foot, hfb_v3_along(foot, up, height),
                                        hfb_v3_along(last, up, height)};
            hfb_space_face(shot->list, corners, 4, hfb_fade(color, 0.28f));
            hfb_space_edge(shot->list, corners[2], corners[3], (hfb_style){color, 2, 0, 3});
        }
        last = foot;
    }
}

void elem_draw_banner(const elem_shot *shot, hfb_vec3 foot, uint32_t team)
{
    const hfb_color color = hfb_player_colors[team];
    const hfb_vec3 tip = hfb_v3_along(foot, up, pole_height);
    const hfb_placement pole = {hfb_v3_lerp(foot, tip, 0.5f),
                                {{0.07f, 0, 0}, {0, pole_height, 0}, {0, 0, 0.07f}}};
    hfb_space_surface(shot->list, shot->view->looks.shapes[ELEM_BOX], pole,
                      &(hfb_finish){HFB_LIT, .color = 0xe0d8c8ff});
    hfb_space_grain(shot->list, (hfb_grain){tip, 0.1f, color});
    hfb_vec3 corners[4] = {0};
    for (uint32_t i = 0; i <= CLOTH_STRIPS; i++) {
        const float out = (float)i / CLOTH_STRIPS;
        const float wave = sinf(5 * out - 6 * shot->seconds);
        const hfb_vec3 middle =
            hfb_v3_add(tip, hfb_v3(out * (1 + 0.15f * wave), -0.55f, out * (1 - 0.15f * wave)));
        corners[0] = corners[1];
        corners[3] = corners[2];
        corners[1] = hfb_v3_along(middle, up, 0.45f - 0.3f * out);
        corners[2] = hfb_v3_along(middle, up, 0.3f * out - 0.45f);
        if (i > 0) {
            hfb_space_face(shot->list, corners, 4,
                           hfb_mix(color, 0x000000ff, 0.12f + 0.12f * wave));
        }
    }
}

static hfb_vec3 flag_foot(const elem_view *view, uint32_t team, float fraction)
{
    const elem_flag *flag = &view->game->state->flags[team];
    if (flag->carrier == ELEM_NOBODY) {
        return elem_ground_at(view->game, flag->at);
    }
    // On the left shoulder, away from the carrier's own camera.
    const hfb_vec2 ahead = hfb_direction(view->effects.players[flag->carrier].look.x);
    return hfb_v3_along(elem_drawn_at(view, flag->carrier, fraction),
                        hfb_v3(ahead.y, 0.8f, -ahead.x), 0.45f);
}

void elem_draw_objectives(const elem_shot *shot)
{
    const elem_game *game = shot->view->game;
    if (game->mode == ELEM_KING_OF_THE_HILL) {
        const elem_hill *hill = elem_current_hill(game);
        elem_draw_fence(shot, hill->at, hill->radius, hill_color(game->state->king));
    }
    for (uint32_t team = 0; game->mode == ELEM_CAPTURE_THE_FLAG && team < ELEM_TEAMS; team++) {
        elem_draw_fence(shot, game->content.bases[team], base_radius, hfb_player_colors[team]);
        elem_draw_banner(shot, flag_foot(shot->view, team, shot->fraction), team);
    }
}

typedef struct sight {
    hfb_draw_list *list;
    hfb_lens lens;
    hfb_rect viewport;
    hfb_vec3 from;
} sight;

// Over the place, even through the ground; or, with a pointer, at the edge on the way to it.
static void draw_waypoint(const sight *eye, hfb_vec3 place, const char *label, hfb_color color)
{
    const hfb_vec3 seen = hfb_lens_see(&eye->lens, hfb_v3_along(place, up, pole_height + 0.5f));
    const hfb_rect room = hfb_rect_inset(eye->viewport, marker_inset);
    const bool behind = seen.z < 1;
    const hfb_vec2 off = behind ? hfb_v2(seen.x, 0.3f * (1 - seen.z))
                                : hfb_v2_sub(hfb_lens_flatten(&eye->lens, seen), eye->lens.centre);
    const float fit = 1 / fmaxf(fmaxf(2 * fabsf(off.x) / room.w, 2 * fabsf(off.y) / room.h), 1e-6f);
    const bool outside = behind || fit < 1;
    const hfb_vec2 at = hfb_v2_along(eye->lens.centre, off, outside ? fit : 1);
    const hfb_vec2 way = outside ? hfb_v2_unit(off) : hfb_v2(0, 1);
    const hfb_text_style style = {13, color, true, .align = HFB_CENTRE};
    char text[48];
    hfb_text_format(text, sizeof text, "%s  %.0f m", label,
                    (double)hfb_v3_distance(place, eye->from));
    const float width = hfb_text_width(eye->list, style, text) + 14;
    const hfb_vec2 middle = {at.x - way.x * width / 2, at.y - way.y * 18};
    hfb_draw_ngon(eye->list, hfb_v2(at.x + 8 * way.x, at.y), 7, 3, atan2f(way.y, way.x),
                  (hfb_style){HFB_BACKGROUND, 1, color, 0});
    hfb_draw_box(eye->list, (hfb_rect){middle.x - width / 2, middle.y - 10, width, 20}, 5,
                 elem_plate);
    hfb_draw_text(eye->list, middle, style, text);
}

static void draw_flag_waypoints(const elem_view *view, const sight *eye, uint32_t player,
                                float fraction)
{
    const elem_game *game = view->game;
    for (uint32_t team = 0; team < ELEM_TEAMS; team++) {
        const elem_flag *flag = &game->state->flags[team];
        const bool ours = team == game->state->players[player].team;
        const bool carrying = elem_flag_carried_by(game, player) != ELEM_NOBODY;
        const char *label = flag->carrier != ELEM_NOBODY ? (ours ? "Stop the thief" : "Escort")
                            : !ours                      ? "Take"
                            : flag->return_wait > 0      ? "Return"
                            : carrying                   ? "Bring it here"
                                                         : NULL;
        if (label != NULL && flag->carrier != player) {
            draw_waypoint(eye, flag_foot(view, team, fraction), label, hfb_player_colors[team]);
        }
    }
}

void elem_draw_waypoints(const elem_view *view, hfb_draw_list *list, uint32_t player,
                         const hfb_camera *camera, hfb_rect viewport, float fraction)
{
    const elem_game *game = view->game;
    const elem_player *self = &game->state->players[player];
    const sight eye = {list, hfb_lens_of(camera, viewport), viewport, self->position};
    if (game->mode == ELEM_CAPTURE_THE_FLAG) {
        draw_flag_waypoints(view, &eye, player, fraction);
    } else if (game->mode == ELEM_KING_OF_THE_HILL && !elem_is_on_hill(game, self)) {
        draw_waypoint(&eye, elem_ground_at(game, elem_current_hill(game)->at), "Hill",
                      hill_color(game->state->king));
    }
}
