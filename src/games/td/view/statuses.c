// The marks of what has befallen an enemy. Each has an outline of its own.
#include "games/td/view/view_internal.h"
#include "hfb/base/trig.h"

enum {
    MOST_PLATES = 8
};

static void draw_shield(hfb_draw_list *list, const hfb_shape *shape, uint32_t hits)
{
    const float plate = HFB_TAU / MOST_PLATES;
    for (uint32_t i = 0; i < HFB_MIN(hits, MOST_PLATES); i++) {
        hfb_draw_arc(list, shape->location, shape->scale + 5, plate * (float)i, plate * 0.6f,
                     (hfb_style){.color = TD_SHIELD_COLOR, .width = 2});
    }
}

static void draw_stars(hfb_draw_list *list, const hfb_shape *shape, float seconds)
{
    for (int i = 0; i < 3; i++) {
        const hfb_vec2 orbit = hfb_direction(7 * seconds + (float)i * HFB_TAU / 3);
        const hfb_vec2 at = {shape->location.x + orbit.x * shape->scale,
                             shape->location.y - shape->scale + orbit.y * 3};
        hfb_draw_ngon(list, at, 2.6f, 4, 0, (hfb_style){.fill = HFB_WHITE});
    }
}

static void draw_flames(hfb_draw_list *list, const hfb_shape *shape, float seconds)
{
    for (int i = -1; i <= 1; i++) {
        const float risen = fmodf(2 * seconds + 0.37f * (float)(i + 1), 1);
        const hfb_vec2 at = {shape->location.x + 5 * (float)i, shape->location.y - 18 * risen};
        hfb_draw_ngon(list, at, 5 * (1.1f - risen), 3, -HFB_PI / 2,
                      (hfb_style){.fill = hfb_mix(HFB_YELLOW, HFB_ORANGE, 2 * risen)});
    }
}

static void draw_sights(hfb_draw_list *list, const hfb_shape *shape)
{
    for (int i = 0; i < 4; i++) {
        const hfb_vec2 out = hfb_direction(HFB_TAU / 8 + (float)i * HFB_TAU / 4);
        hfb_draw_line(list, hfb_v2_along(shape->location, out, shape->scale + 3),
                      hfb_v2_along(shape->location, out, shape->scale + 7),
                      (hfb_style){.color = hfb_fade(HFB_GREEN, 0.8f), .width = 1.3f});
    }
}

void td_draw_statuses(const td_view *view, hfb_draw_list *list, uint32_t index,
                      const hfb_shape *shape)
{
    const td_game *game = view->game;
    const td_enemy *enemy = &td_enemies(game)[index];
    const hfb_vec2 at = shape->location;
    draw_shield(list, shape, enemy->shield);
    if ((enemy->flags & TD_FRENZIED) != 0) {
        hfb_draw_star(list, at, shape->scale + 9, shape->scale + 3, 9, 6 * view->seconds,
                      (hfb_style){.color = HFB_RED, .width = 1.2f});
    } else if (td_status_of(game, index, TD_SLOW) > 0) {
        hfb_draw_ngon(list, at, shape->scale + 4, 6, view->seconds,
                      (hfb_style){.color = hfb_fade(HFB_VIOLET, 0.7f), .width = 1});
    }
    if (td_status_of(game, index, TD_MARK) > 0) {
        draw_sights(list, shape);
    }
    if (td_status_of(game, index, TD_BURN) > 0) {
        draw_flames(list, shape, view->seconds);
    }
    if (td_status_of(game, index, TD_STUN) > 0) {
        draw_stars(list, shape, view->seconds);
    }
    if (td_status_of(game, index, TD_TOLL) > 0) {
        hfb_draw_circle(list, hfb_v2(at.x, at.y + shape->scale + 5), 2.5f,
                        (hfb_style){.fill = HFB_YELLOW});
    }
}
