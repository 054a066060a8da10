// The radar, which has the sling's heading at the top.
#include "games/sling/view/view_internal.h"

#define RANGE 47.0f
#define HALF_VIEW 0.8f // Radians to each side that the camera shows.

static void draw_blip(const sling_view *view, hfb_draw_list *list, hfb_id id, hfb_rect area)
{
    const sling_game *game = view->game;
    const hfb_body *body = hfb_store_get(&game->store, id, SLING_BODY);
    const sling_foe *foe = hfb_store_get(&game->store, id, SLING_FOE);
    const sling_look *look = sling_look_of(view, id);
    const float range = sling_range_of(body->position);
    if (range < 1) {
        return;
    }
    const float angle = sling_bearing_of(body->position) - view->heading - HFB_PI / 2;
    const hfb_vec2 at = hfb_v2_along(hfb_rect_centre(area), hfb_direction(angle),
                                     fminf(range / RANGE, 0.96f) * area.w / 2);
    if (foe == NULL) {
        hfb_draw_circle(list, at, 1.6f, (hfb_style){.fill = hfb_fade(look->color, 0.6f)});
    } else if (foe->boss) {
        hfb_draw_ngon(list, at, 8, 4, view->seconds, (hfb_style){HFB_WHITE, 1.5f, look->color, 4});
    } else {
        const float urgency = range < 16 ? 4 + 3 * sinf(12 * view->seconds) : 0;
        hfb_draw_circle(list, at, 1.5f + 0.8f * (float)look->power,
                        (hfb_style){look->color, 1, look->color, urgency});
    }
}

void sling_draw_radar(const sling_view *view, hfb_draw_list *list, hfb_rect area)
{
    const sling_game *game = view->game;
    const hfb_vec2 centre = hfb_rect_centre(area);
    const float radius = area.w / 2;
    const hfb_style faint = {.color = HFB_EDGE, .width = 1};
    hfb_draw_circle(list, centre, radius,
                    (hfb_style){HFB_EDGE, 1.5f, hfb_fade(HFB_PANEL, 0.92f), 0});
    hfb_draw_circle(list, centre, radius * 2 / 3, faint);
    hfb_draw_circle(list, centre, radius / 3, faint);
    for (int side = -1; side <= 1; side += 2) {
        const hfb_vec2 way = hfb_direction((float)side * HALF_VIEW - HFB_PI / 2);
        hfb_draw_line(list, centre, hfb_v2_along(centre, way, radius),
                      (hfb_style){.color = hfb_fade(HFB_CYAN, 0.4f), .width = 1});
    }
    hfb_draw_arc(list, centre, radius, -HALF_VIEW - HFB_PI / 2, 2 * HALF_VIEW,
                 (hfb_style){HFB_CYAN, 2, 0, 2});
    const sling_wave *wave = sling_current_wave(game);
    for (uint32_t i = 0; i < wave->group_count; i++) { // Where more will come from.
        if (!game->state->fighting || game->state->sent[i] == 0) {
            const float angle = wave->groups[i].bearing - view->heading - HFB_PI / 2;
            hfb_draw_ngon(list, hfb_v2_along(centre, hfb_direction(angle), radius + 7), 6, 3,
                          angle + HFB_PI,
                          (hfb_style){.fill = view->looks[wave->groups[i].kind].color});
        }
    }
    for (uint32_t i = 0; i < hfb_store_count(&game->store, SLING_BODY); i++) {
        draw_blip(view, list, hfb_store_owner(&game->store, SLING_BODY, i), area);
    }
    hfb_draw_ngon(list, centre, 5, 3, -HFB_PI / 2, (hfb_style){.fill = HFB_CYAN});
}
