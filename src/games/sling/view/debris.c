// Shards, sparks, flashes, ripples and rising scores. They never touch the game.
#include "games/sling/view/view_internal.h"

#define BOUNCE 0.4f
#define TUMBLE_RATE 9.0f

void sling_add_debris(sling_view *view, sling_debris piece)
{
    view->debris[view->next_debris++ % SLING_MAX_DEBRIS] = piece;
}

static hfb_vec3 any_way(hfb_random *random)
{
    hfb_vec3 way = sling_toward(hfb_random_between(random, 0, HFB_TAU));
    way.y = hfb_random_between(random, 0, 1.6f);
    return hfb_v3_unit(way);
}

void sling_scatter(sling_view *view, sling_debris piece, uint32_t count, float speed)
{
    for (uint32_t i = 0; i < count; i++) {
        sling_debris own = piece;
        const hfb_vec3 way = any_way(&view->random);
        own.at = hfb_v3_along(piece.at, way, piece.size);
        own.velocity =
            hfb_v3_along(piece.velocity, way, speed * hfb_random_between(&view->random, 0.3f, 1));
        own.axis = any_way(&view->random);
        own.size *= hfb_random_between(&view->random, 0.5f, 1.2f);
        own.seconds *= hfb_random_between(&view->random, 0.6f, 1);
        sling_add_debris(view, own);
    }
}

void sling_move_debris(sling_view *view, float seconds)
{
    for (sling_debris *piece = view->debris; piece < view->debris + SLING_MAX_DEBRIS; piece++) {
        if (piece->age >= piece->seconds) {
            continue;
        }
        piece->age += seconds;
        piece->at = hfb_v3_along(piece->at, piece->velocity, seconds);
        if (piece->kind <= SLING_SPARK) {
            piece->velocity.y -= SLING_GRAVITY * seconds;
        }
        if (piece->at.y < 0 && piece->velocity.y < 0) {
            piece->at.y = 0;
            piece->velocity = hfb_v3_scale(piece->velocity, BOUNCE);
            piece->velocity.y = -piece->velocity.y;
        }
    }
}

static void draw_shard(hfb_draw_list *list, const sling_debris *piece, float left)
{
    const hfb_mat3 turn = hfb_mat3_of(hfb_quat_about(piece->axis, TUMBLE_RATE * piece->age * left));
    const float size = piece->size * fminf(3 * left, 1);
    const hfb_vec3 corners[] = {hfb_v3_along(piece->at, turn.x, size),
                                hfb_v3_along(piece->at, turn.y, size),
                                hfb_v3_along(piece->at, turn.x, -0.4f * size)};
    hfb_space_face(list, corners, 3, hfb_mix(piece->color, HFB_WHITE, 0.6f * turn.z.y * turn.z.y));
}

void sling_draw_debris(const sling_view *view, hfb_draw_list *list)
{
    for (uint32_t i = 0; i < SLING_MAX_DEBRIS; i++) {
        const sling_debris *piece = &view->debris[i];
        if (piece->age >= piece->seconds) {
            continue;
        }
        const float left = 1 - piece->age / piece->seconds;
        const hfb_color faded = hfb_fade(piece->color, left);
        if (piece->kind == SLING_SHARD) {
            draw_shard(list, piece, left);
        } else if (piece->kind == SLING_SPARK) {
            hfb_space_edge(list, piece->at, hfb_v3_along(piece->at, piece->velocity, -0.05f),
                           (hfb_style){faded, 1.6f, 0, 2});
        } else if (piece->kind == SLING_FLASH && view->settings->flashes) {
            hfb_space_sprite(list, piece->at, piece->size * (1.2f - 0.5f * left), faded);
        } else if (piece->kind == SLING_RIPPLE) {
            sling_draw_ring(list, hfb_v3(piece->at.x, 0.1f, piece->at.z),
                            piece->size * (1 - left * left * left),
                            (hfb_style){faded, 1 + 3 * left, 0, 4});
        }
    }
}

void sling_draw_labels(const sling_view *view, hfb_draw_list *list)
{
    for (uint32_t i = 0; i < SLING_MAX_DEBRIS; i++) {
        const sling_debris *piece = &view->debris[i];
        hfb_vec2 at;
        if (piece->kind == SLING_LABEL && piece->age < piece->seconds &&
            hfb_lens_project(&view->lens, piece->at, &at)) {
            const hfb_color color = hfb_fade(piece->color, 3.1f - 3 * piece->age / piece->seconds);
            hfb_draw_textf(list, at,
                           (hfb_text_style){piece->size, color, true, .align = HFB_CENTRE}, "+%d",
                           piece->number);
        }
    }
}
