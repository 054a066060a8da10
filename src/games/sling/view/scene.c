// The camera, and the objects that it sees.
#include "games/sling/view/view_internal.h"

#include "hfb/sim/lookup.h"

#define SHAKE_SCALE 0.04f // Metres for each unit of shake.
#define FLASH_TICKS 9.0f
#define CLOSE_RANGE 9.0f

enum {
    SHADOW_SIDES = 14,
    TRAIL_DOTS = 9,
    WHIRL_RINGS = 3,
};

// A mod's logic may have removed the component, and then the template's stands in.
static const void *fixture(const sling_game *game, sling_fixture which, sling_family family)
{
    const hfb_id id = hfb_store_find(&game->store, SLING_NAME, sling_fixture_names[which]);
    const void *own = hfb_store_get(&game->store, id, family);
    return own != NULL ? own : sling_part(&game->content, game->content.fixtures[which], family);
}

static hfb_camera camera_of(const sling_view *view)
{
    const sling_camera *rig = fixture(view->game, SLING_THE_CAMERA, SLING_CAMERA);
    const hfb_vec3 ahead = sling_toward(view->heading);
    const hfb_vec3 right = sling_toward(view->heading + HFB_PI / 2);
    const hfb_vec3 perch = hfb_v3_along(hfb_v3(0, rig->height, 0), right, -rig->left);
    hfb_camera camera = {
        .eye = hfb_v3_along(perch, ahead, -rig->back - 0.8f * view->pull),
        .target = hfb_v3_scale(ahead, rig->ahead),
        .field_of_view = rig->field_of_view,
        .nearest = 1,
    };
    if (view->settings->shake) {
        const hfb_vec2 shake = hfb_v2_scale(hfb_effects_offset(view->effects), SHAKE_SCALE);
        camera.target = hfb_v3_along(camera.target, right, shake.x);
        camera.target.y += shake.y;
    }
    return camera;
}

static void draw_shadow(hfb_draw_list *list, hfb_vec3 at, float radius)
{
    hfb_vec3 corners[SHADOW_SIDES];
    for (int i = 0; i < SHADOW_SIDES; i++) {
        corners[i] = hfb_v3_along(hfb_v3(at.x, 0.02f, at.z),
                                  sling_toward(HFB_TAU * (float)i / SHADOW_SIDES), radius);
    }
    hfb_space_face(list, corners, SHADOW_SIDES, hfb_fade(0x020108ff, 0.8f - 0.04f * at.y));
}

static void draw_trail(hfb_draw_list *list, const hfb_body *body, hfb_vec3 at, uint32_t age,
                       hfb_color color)
{
    hfb_vec3 from = at;
    for (uint32_t i = 1; i <= HFB_MIN(age, TRAIL_DOTS); i++) {
        const float left = 1 - (float)i / (TRAIL_DOTS + 1);
        const hfb_vec3 to = hfb_v3_along(at, body->velocity, -(float)i / HFB_TICK_RATE);
        hfb_space_edge(list, from, to, (hfb_style){hfb_fade(color, 0.7f * left), 6 * left, 0, 4});
        from = to;
    }
}

static void draw_whirl(const sling_view *view, hfb_draw_list *list, hfb_vec3 at, float radius,
                       hfb_color color)
{
    for (int i = 0; i < WHIRL_RINGS; i++) {
        const float in = fmodf(1.6f * view->seconds + (float)i / WHIRL_RINGS, 1);
        sling_draw_ring(list, at, radius * (1 - in), (hfb_style){hfb_fade(color, in), 2, 0, 4});
    }
    hfb_space_sprite(list, at, 3.5f, color);
}

static void draw_object(const sling_view *view, hfb_draw_list *list, hfb_id id, float fraction)
{
    const sling_game *game = view->game;
    const hfb_body *body = hfb_store_get(&game->store, id, SLING_BODY);
    const sling_origin *origin = hfb_store_get(&game->store, id, SLING_ORIGIN);
    const sling_look *look = &view->looks[origin->kind];
    const hfb_solid *solid = &game->content.solids[body->solid];
    if (solid->kind == HFB_PLANE || hfb_store_get(&game->store, id, SLING_SHAPE) == NULL) {
        return;
    }
    const float back = (fraction - 1) / HFB_TICK_RATE;
    const hfb_vec3 at = hfb_v3_along(body->position, body->velocity, back);
    const hfb_quat undo = hfb_quat_about(hfb_v3_unit(body->spin), hfb_v3_length(body->spin) * back);
    const float reeled = (float)game->state->tick + SLING_REELING_TICKS - (float)origin->until;
    const bool flashes = origin->chain != 0 && reeled >= 0 && view->settings->flashes;
    sling_draw_kind(view, list, origin->kind, hfb_place(at, hfb_quat_mul(undo, body->turn), 1),
                    flashes ? 1 - reeled / FLASH_TICKS : 0);
    draw_shadow(list, at, 0.55f * (solid->radius + solid->inner_radius));

    const sling_logic *logic = hfb_store_get(&game->store, id, SLING_LOGIC);
    const sling_field *pull = hfb_store_get(&game->store, id, SLING_PULL);
    const sling_foe *foe = hfb_store_get(&game->store, id, SLING_FOE);
    if (pull != NULL) {
        draw_whirl(view, list, at, pull->radius, look->color);
    } else if (logic != NULL && hfb_store_get(&game->store, id, SLING_STRIKE) != NULL) {
        draw_trail(list, body, at, logic->age, look->color);
    } else if (foe != NULL && foe->boss) {
        const float radius = solid->radius * (1.3f + 0.08f * sinf(4 * view->seconds));
        hfb_space_sprite(list, at, 2.4f * solid->radius, hfb_fade(look->color, 0.25f));
        sling_draw_ring(list, at, radius, (hfb_style){look->color, 2, 0, 5});
    }
}

static void draw_health_bars(const sling_view *view, hfb_draw_list *list)
{
    const sling_game *game = view->game;
    for (uint32_t i = 0; i < hfb_store_count(&game->store, SLING_FOE); i++) {
        const hfb_id id = hfb_store_owner(&game->store, SLING_FOE, i);
        const hfb_body *body = hfb_store_get(&game->store, id, SLING_BODY);
        const float left = sling_health_left(game, id);
        if (body == NULL || left == 0 || left == 1) {
            continue;
        }
        hfb_vec3 top = body->position;
        top.y += game->content.solids[body->solid].radius + 0.5f;
        hfb_vec2 at;
        if (hfb_lens_project(&view->lens, top, &at)) {
            hfb_draw_box(list, (hfb_rect){at.x - 15, at.y - 3, 30, 5}, 2,
                         (hfb_style){.fill = HFB_BACKGROUND});
            hfb_draw_box(list, (hfb_rect){at.x - 14, at.y - 2, 28 * left, 3}, 1,
                         (hfb_style){.fill = hfb_mix(HFB_YELLOW, HFB_GREEN, left)});
        }
    }
}

// Foes at the tower's foot may be behind it, so these rings show through.
static void mark_close_foes(const sling_view *view, hfb_draw_list *list)
{
    const hfb_store *store = &view->game->store;
    for (uint32_t i = 0; i < hfb_store_count(store, SLING_FOE); i++) {
        const hfb_body *body = hfb_store_sibling(store, SLING_FOE, i, SLING_BODY);
        hfb_vec2 at;
        if (body != NULL && sling_range_of(body->position) < CLOSE_RANGE &&
            hfb_lens_project(&view->lens, body->position, &at)) {
            hfb_draw_circle(list, at, 30 + 3 * sinf(9 * view->seconds),
                            (hfb_style){hfb_fade(HFB_RED, 0.8f), 2, 0, 4});
        }
    }
}

void sling_draw_scene(sling_view *view, hfb_draw_list *list, hfb_rect area, float fraction)
{
    const hfb_store *store = &view->game->store;
    const sling_light *light = fixture(view->game, SLING_THE_LIGHT, SLING_LIGHT);
    // The low sun alone would leave every top dark, so the sky's light is added to it.
    const hfb_vec3 sky = hfb_v3_along(hfb_v3(0, 1, 0), sling_toward(view->heading), -0.6f);
    const hfb_space_desc space = {
        .viewport = area,
        .camera = camera_of(view),
        .light = {hfb_v3_unit(hfb_v3_along(sky, sling_toward(light->bearing), 0.5f)),
                  light->ambient},
        .fog = {0x2c1c44ff, 52, 105},
    };
    view->lens = hfb_lens_of(&space.camera, area);
    sling_draw_sky(view, list, &space, light);
    hfb_space_begin(list, &(hfb_space_desc){area, space.camera, .fog = {space.fog.color, 10, 100}});
    sling_draw_plain(list);
    hfb_space_end(list);
    hfb_space_begin(list, &space);
    for (uint32_t i = 0; i < hfb_store_count(store, SLING_BODY); i++) {
        draw_object(view, list, hfb_store_owner(store, SLING_BODY, i), fraction);
    }
    if (hfb_store_alive(store, view->game->state->tower)) {
        sling_draw_weapon(view, list);
    }
    sling_draw_debris(view, list);
    hfb_space_end(list);
    mark_close_foes(view, list);
    draw_health_bars(view, list);
}
