// The sling with its band, and the arc of the shot that it holds.
#include "games/sling/view/view_internal.h"

#define FORK_WIDTH 1.75f
#define DRAW_LENGTH 3.8f
#define TWANG_RATE 34.0f // Radians a second.
#define TWANG_DECAY 7.0f
#define ARC_STEP 0.03f  // Seconds.
#define ARC_RIPPLE 1.2f // Radians to a step, of the light that runs along it.
#define SLACK 0.02f     // A lesser pull shows no arc.

static void draw_beam(const sling_view *view, hfb_draw_list *list, hfb_vec3 from, hfb_vec3 to,
                      float width)
{
    const hfb_vec3 along = hfb_v3_sub(to, from);
    const hfb_vec3 depth = hfb_v3_scale(sling_toward(view->heading), -width);
    const hfb_mat3 axes = {hfb_v3_cross(hfb_v3_unit(along), depth), along, depth};
    hfb_space_solid(list, view->beam, (hfb_placement){hfb_v3_lerp(from, to, 0.5f), axes},
                    (hfb_style){HFB_CYAN, 1.2f, 0x1c5878ff, 2});
}

// The foe that will be at this point after so many seconds, if it keeps its course.
static const hfb_body *foe_at(const sling_game *game, hfb_vec3 point, float seconds)
{
    for (uint32_t i = 0; i < hfb_store_count(&game->store, SLING_FOE); i++) {
        const hfb_body *body = hfb_store_sibling(&game->store, SLING_FOE, i, SLING_BODY);
        if (body == NULL) {
            continue;
        }
        const hfb_vec3 drift = {body->velocity.x, 0, body->velocity.z};
        const float reach = game->content.solids[body->solid].radius + 0.7f;
        if (hfb_v3_distance(hfb_v3_along(body->position, drift, seconds), point) < reach) {
            return body;
        }
    }
    return NULL;
}

static void draw_arc(const sling_view *view, hfb_draw_list *list, hfb_color color)
{
    const hfb_vec3 velocity = sling_launch(view->heading, view->pull);
    hfb_vec3 points[SLING_ARC_POINTS] = {SLING_POUCH};
    const hfb_body *target = NULL;
    uint32_t count = 1;
    for (; count < SLING_ARC_POINTS && points[count - 1].y > 0 && target == NULL; count++) {
        const float seconds = ARC_STEP * (float)count;
        points[count] = hfb_v3_along(SLING_POUCH, velocity, seconds);
        points[count].y -= SLING_GRAVITY * seconds * seconds / 2;
        target = foe_at(view->game, points[count], seconds);
    }
    color = target != NULL ? HFB_GREEN : color;
    for (uint32_t i = 2; i < count; i++) {
        const float march = sinf(ARC_RIPPLE * ((float)i - 20 * view->seconds));
        hfb_space_edge(list, points[i - 1], points[i],
                       (hfb_style){hfb_fade(color, 0.6f + 0.4f * march), 2.4f, 0, 2});
    }
    const hfb_vec3 end = {points[count - 1].x, 0.05f, points[count - 1].z};
    sling_draw_ring(list, end, 1.7f, (hfb_style){color, 2, 0, 3});
    if (target != NULL) {
        hfb_space_sprite(list, target->position, 4, hfb_fade(HFB_GREEN, 0.8f));
    }
}

void sling_draw_weapon(const sling_view *view, hfb_draw_list *list)
{
    const sling_game *game = view->game;
    const hfb_vec3 ahead = sling_toward(view->heading);
    const hfb_vec3 right = sling_toward(view->heading + HFB_PI / 2);
    const hfb_vec3 crotch = {0, SLING_POUCH.y - 1.6f, 0};
    const float swing =
        view->twang * expf(-TWANG_DECAY * view->since_fired) * cosf(TWANG_RATE * view->since_fired);
    const float drawn = DRAW_LENGTH * (view->pull + swing);
    hfb_vec3 pouch = hfb_v3_along(SLING_POUCH, ahead, -drawn);
    pouch.y -= 0.2f + 0.1f * drawn;
    const hfb_style band = {hfb_mix(HFB_YELLOW, HFB_RED, view->pull), 5.5f - 3 * view->pull, 0, 5};
    draw_beam(view, list, hfb_v3(0, crotch.y - 0.8f, 0), crotch, 0.5f);
    for (int side = -1; side <= 1; side += 2) {
        const float out = (float)side * FORK_WIDTH;
        const hfb_vec3 elbow = hfb_v3_along(hfb_v3(0, crotch.y + 0.6f, 0), right, 0.85f * out);
        const hfb_vec3 tip =
            hfb_v3_along(hfb_v3_along(SLING_POUCH, right, out), ahead, -0.12f * drawn);
        draw_beam(view, list, crotch, elbow, 0.3f);
        draw_beam(view, list, elbow, tip, 0.26f);
        hfb_space_edge(list, tip, pouch, band);
        hfb_space_sprite(list, tip, 0.45f, band.color);
    }
    const uint32_t kind = game->content.shots[game->state->shot];
    const sling_shape *shape = sling_part(&game->content, kind, SLING_SHAPE);
    const float loaded = 1 - (float)sling_wait(game, game->state->shot) / 14;
    if (loaded > 0) {
        const float scale = 0.48f * loaded / fmaxf(game->content.solids[shape->solid].radius, 0.1f);
        const hfb_quat turn = hfb_quat_about(hfb_v3(0, 1, 0), -view->heading);
        sling_draw_kind(view, list, kind, hfb_place(hfb_v3_along(pouch, ahead, 0.45f), turn, scale),
                        0);
    }
    if (view->pull > SLACK) {
        draw_arc(view, list, loaded > 0 ? HFB_TEXT : HFB_DIM);
    } else if (view->role == HFB_PLAYING) {
        hfb_space_edge(list, hfb_v3_scale(ahead, 5), hfb_v3_scale(ahead, SLING_MOST_RANGE),
                       (hfb_style){hfb_fade(HFB_CYAN, 0.4f), 1.5f, 0, 0});
    }
}
