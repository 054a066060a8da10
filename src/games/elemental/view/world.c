// The sky, the ground, props and players.
#include "games/elemental/view/view_internal.h"

enum {
    RING_POINTS = 20
};

static const hfb_vec3 up = {0, 1, 0};
static const hfb_vec3 sun = {0.55f, 0.65f, -0.55f};
static const float sky_radius = 1000;
static const float shield_radius = 1.3f;

static void draw_shape(const elem_shot *shot, elem_shape shape, hfb_placement placement,
                       const hfb_finish *finish)
{
    hfb_space_surface(shot->list, shot->view->looks.shapes[shape], placement, finish);
}

static void draw_shadow(const elem_shot *shot, hfb_vec3 at, float radius)
{
    const hfb_ground ground = hfb_terrain_at(&shot->view->game->terrain, at.x, at.z);
    const hfb_vec3 across = hfb_v3_scale(hfb_v3_perpendicular(ground.normal), radius);
    const hfb_placement placement = {
        {at.x, ground.height + 0.07f, at.z},
        {across, hfb_v3_scale(ground.normal, radius), hfb_v3_cross(across, ground.normal)}};
    draw_shape(shot, ELEM_DISC, placement, &(hfb_finish){HFB_VEIL, .color = 0x10081860});
}

static void draw_props(const elem_shot *shot)
{
    const elem_game *game = shot->view->game;
    const elem_prop *props = hfb_store_all(&game->store, ELEM_PROPS);
    for (uint32_t i = 0; i < hfb_store_count(&game->store, ELEM_PROPS); i++) {
        const hfb_body *body = hfb_store_sibling(&game->store, ELEM_PROPS, i, ELEM_BODIES);
        const elem_prop_kind *kind = &game->content.kinds[props[i].kind];
        const elem_look *look = &shot->view->looks.props[props[i].kind];
        if (hfb_v3_distance(body->position, shot->camera.eye) <
            game->content.solids[body->solid].radius + 0.3f) {
            continue; // It would hide everything.
        }
        const float warmth = props[i].temperature - game->content.air;
        hfb_finish finish = look->finish;
        finish.color =
            hfb_mix(finish.color, 0x302020ff, 0.8f * (1 - props[i].health / kind->health));
        finish.glow =
            warmth > 0 ? hfb_fade(0xff4808ff, warmth / 1200) : hfb_fade(0x5090c0ff, -warmth / 200);
        hfb_placement placement = hfb_place(body->position, hfb_quat_unit(body->turn), 1);
        if (look->part_count > 0) {
            elem_draw_model(shot->list, look, placement, finish);
        } else {
            const hfb_vec3 size = hfb_v3_scale(kind->size, kind->round ? 0.52f : 1);
            const hfb_mat3 axes = placement.axes;
            placement.axes = (hfb_mat3){hfb_v3_scale(axes.x, size.x), hfb_v3_scale(axes.y, size.y),
                                        hfb_v3_scale(axes.z, size.z)};
            draw_shape(shot, kind->round ? ELEM_BALL : ELEM_BOX, placement, &finish);
        }
        draw_shadow(shot, body->position, kind->size.x * (kind->round ? 0.5f : 0.75f));
    }
}

static hfb_vec3 point_of(const hfb_placement *body, hfb_vec3 local)
{
    return hfb_v3_add(body->position, hfb_mat3_apply(&body->axes, local));
}

// There is nobody inside: only a cloak, a hat, and eyes in the colour of the element.
static void draw_wizard(const elem_shot *shot, uint32_t index, hfb_placement body, hfb_quat turn,
                        hfb_finish finish)
{
    const elem_player *player = &shot->view->game->state->players[index];
    const elem_memory *memory = &shot->view->effects.players[index];
    const hfb_color magic = elem_heated(elem_element_colors[player->harness.element], player->heat);
    const float stride = hfb_v3_length(player->velocity) * sinf(9 * shot->seconds) / 14;
    for (int side = -1; side <= 1; side += 2) {
        const float swing =
            hfb_lerp(0.2f + (float)side * stride, 1.5f + memory->look.y, memory->arms);
        const hfb_quat spread =
            hfb_quat_about(hfb_v3(1, 0, 0), (float)side * (0.55f * memory->arms - 0.45f));
        const hfb_quat lift =
            hfb_quat_mul(turn, hfb_quat_mul(hfb_quat_about(hfb_v3(0, 0, 1), swing), spread));
        const hfb_placement arm =
            hfb_place(point_of(&body, hfb_v3(0, 1.22f, 0.25f * (float)side)), lift, 1);
        draw_shape(shot, ELEM_SLEEVE, arm, &finish);
        hfb_space_grain(shot->list, (hfb_grain){point_of(&arm, hfb_v3(0, -0.68f, 0)), 0.17f,
                                                hfb_fade(magic, 0.95f)});
        hfb_space_grain(
            shot->list,
            (hfb_grain){point_of(&body, hfb_v3(0.1f, 1.53f, 0.07f * (float)side)), 0.035f, magic});
    }
    draw_shape(shot, ELEM_HAT, body, &finish);
    const hfb_vec3 trail =
        hfb_v3_limit(hfb_v3(player->velocity.x / 28, 0, player->velocity.z / 28), 0.3f);
    body.position = hfb_v3_along(body.position, trail, -1.4f);
    body.axes.y = hfb_v3_add(up, trail);
    finish.wave_height = 0.015f;
    finish.waves = 1.5f;
    finish.phase = -7 * shot->seconds;
    draw_shape(shot, ELEM_CLOAK, body, &finish);
}

// Models face +z.
static void draw_figure_model(const elem_shot *shot, hfb_vec3 feet, hfb_quat turn,
                              hfb_finish finish)
{
    const elem_look *look = &shot->view->looks.figure;
    const hfb_quat facing = hfb_quat_mul(turn, hfb_quat_about(up, HFB_PI / 2));
    elem_draw_model(shot->list, look,
                    hfb_place(hfb_v3_along(feet, up, look->height / 2), facing, 1), finish);
}

void elem_draw_statue(const elem_shot *shot, hfb_vec3 feet, float yaw, hfb_color color)
{
    const hfb_quat turn = hfb_quat_about(up, -yaw);
    hfb_finish finish = shot->view->looks.figure.finish;
    finish.color = color;
    if (shot->view->looks.figure.part_count > 0) {
        draw_figure_model(shot, feet, turn, finish);
    } else {
        draw_shape(shot, ELEM_CLOAK, hfb_place(feet, turn, 1), &finish);
        draw_shape(shot, ELEM_HAT, hfb_place(feet, turn, 1), &finish);
    }
    draw_shadow(shot, feet, 0.55f);
}

static void draw_player(const elem_shot *shot, uint32_t index)
{
    const elem_view *view = shot->view;
    const uint32_t tick = view->game->state->tick;
    const elem_player *player = &view->game->state->players[index];
    const elem_memory *memory = &view->effects.players[index];
    const elem_look *look = &view->looks.figure;
    const hfb_vec3 feet = elem_drawn_at(view, index, shot->fraction);
    hfb_finish finish = look->finish;
    finish.color = hfb_fade(hfb_mix(elem_player_color(view, index), 0x000000ff, 0.2f),
                            (float)(finish.color & 0xff) / 255);
    finish.glow = player->grace > 0 ? hfb_fade(HFB_WHITE, 0.15f + 0.12f * sinf(9 * shot->seconds))
                  : memory->hurt_until > tick && view->settings->flashes
                      ? hfb_fade(HFB_WHITE, 0.22f)
                      : hfb_fade(finish.color, 0.1f);
    const hfb_quat turn = hfb_quat_about(up, -memory->look.x);
    if (look->part_count > 0) {
        draw_figure_model(shot, feet, turn, finish);
    } else {
        const float hover = 0.04f * sinf(2.5f * shot->seconds + (float)index);
        draw_wizard(shot, index, hfb_place(hfb_v3_along(feet, up, hover), turn, 1), turn, finish);
    }
    draw_shadow(shot, feet, 0.55f);
    if ((player->doing & ELEM_SHIELD) != 0) {
        const hfb_color color = elem_element_colors[player->harness.element];
        const bool fed = memory->fed_until > tick;
        const hfb_finish globe = {HFB_VEIL,
                                  hfb_fade(color, fed ? 0.3f : 0.16f),
                                  hfb_fade(color, 0.9f),
                                  .wave_height = fed ? 0.04f : 0.01f,
                                  .waves = 3,
                                  .phase = 14 * shot->seconds};
        draw_shape(shot, ELEM_GLOBE,
                   hfb_place(hfb_v3_along(feet, up, 1.05f), HFB_NO_TURN, shield_radius), &globe);
    }
}

// A ring on the ground, where a brush or fire acts or would act.
static void draw_marker(const elem_shot *shot)
{
    const elem_game *game = shot->view->game;
    const elem_player shown = elem_as_shown(shot->view, shot->seat);
    const elem_player *player = &shown;
    const bool shaping = (player->doing & (ELEM_RAISE | ELEM_LOWER)) != 0;
    const float radius =
        shaping && player->harness.brush != HFB_BRUSH_SPIKE ? ELEM_BRUSH_RADIUS : 0.6f;
    const hfb_vec3 centre = elem_aim_point(game, player);
    const hfb_style style = {.color = shaping ? HFB_GREEN : hfb_fade(HFB_WHITE, 0.55f), .width = 2};
    const hfb_vec3 normal = hfb_terrain_at(&game->terrain, centre.x, centre.z).normal;
    const hfb_vec3 across = hfb_v3_scale(hfb_v3_perpendicular(normal), radius);
    hfb_vec3 last = {0};
    for (uint32_t i = 0; elem_alive(player) && i <= RING_POINTS; i++) {
        const hfb_vec2 out = hfb_direction(HFB_TAU * (float)i / RING_POINTS);
        const hfb_vec3 point =
            hfb_v3_along(elem_ground_under(game, hfb_v3_along(hfb_v3_along(centre, across, out.x),
                                                              hfb_v3_cross(normal, across), out.y)),
                         up, 0.15f);
        if (i > 0) {
            hfb_space_edge(shot->list, last, point, style);
        }
        last = point;
    }
}

void elem_begin_world(const elem_shot *shot, hfb_rect viewport)
{
    const elem_view *view = shot->view;
    const elem_game *game = view->game;
    const float span = fmaxf(game->content.size.x, game->content.size.y);
    hfb_space_begin(shot->list, &(hfb_space_desc){
                                    .viewport = viewport,
                                    .camera = shot->camera,
                                    .light = {sun, 0.62f},
                                    .fog = {view->looks.fog, shot->clear_air + 0.2f * span,
                                            shot->clear_air + 2 * span},
                                    .resolution = shot->quality.resolution,
                                });
    hfb_finish land = view->looks.land;
    land.shading = shot->quality.bumps ? land.shading : HFB_PLAIN_LAND;
    hfb_terrain_scene_draw(view->terrain, shot->list, shot->camera.eye, shot->quality.detail,
                           &land);
    draw_shape(shot, ELEM_GLOBE, hfb_place(shot->camera.eye, HFB_NO_TURN, sky_radius),
               &view->looks.sky);
    draw_props(shot);
}

void elem_draw_world(const elem_shot *shot, hfb_rect viewport)
{
    const elem_game *game = shot->view->game;
    elem_begin_world(shot, viewport);
    for (uint32_t i = 0; i < game->player_count; i++) {
        if (elem_alive(&game->state->players[i])) {
            draw_player(shot, i);
        }
    }
    elem_draw_objectives(shot);
    elem_draw_magic(shot);
    if (shot->seat < game->seats) {
        draw_marker(shot);
    }
    hfb_space_end(shot->list);
}
