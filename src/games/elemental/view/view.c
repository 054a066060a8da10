// The view's life, its viewports and its cameras.
#include "games/elemental/view/view_internal.h"

#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/ui/layout.h"

static const float boom = 4;         // From the eye back to the camera.
static const float convergence = 13; // Where the middle of the picture meets the line of sight.
static const float clearance = 0.45f;

const hfb_color elem_element_colors[ELEM_ELEMENTS] = {0xe8a548ff, 0x3d9bffff, 0xc9ffe4ff};

hfb_color elem_player_color(const elem_view *view, uint32_t player)
{
    return hfb_player_colors[elem_has_teams(view->game) ? view->game->state->players[player].team
                                                        : hfb_setup_color(view->setup, player)];
}

const char *elem_player_name(const elem_view *view, uint32_t player, char out[ELEM_NAME_SIZE])
{
    if (player >= view->game->seats && elem_has_teams(view->game)) {
        return hfb_text_format(out, ELEM_NAME_SIZE, "Bot %u", player - view->game->seats + 1);
    }
    const char *color = hfb_player_color_names[hfb_setup_color(view->setup, player)];
    const char *name = view->names[player].text;
    if (name[0] != '\0' && strcmp(name, HFB_USUAL_NAME) != 0) {
        return hfb_text_copy(out, ELEM_NAME_SIZE, name);
    }
    return player < view->game->seats
               ? hfb_text_format(out, ELEM_NAME_SIZE, "Player %u", player + 1)
               : hfb_text_format(out, ELEM_NAME_SIZE, "%s bot", color);
}

hfb_color elem_heated(hfb_color color, float heat)
{
    return hfb_mix(color, heat > 0 ? ELEM_HOT_COLOR : ELEM_COLD_COLOR, fabsf(heat));
}

hfb_vec3 elem_drawn_at(const elem_view *view, uint32_t player, float fraction)
{
    const elem_memory *memory = &view->effects.players[player];
    return hfb_v3_lerp(memory->before, memory->after, fraction);
}

// A person's own look needs no smoothing, and does not wait for the network.
elem_player elem_as_shown(const elem_view *view, uint32_t player)
{
    elem_player shown = view->game->state->players[player];
    if (view->role == HFB_PLAYING) {
        shown.harness.yaw = view->effects.hands[player].wanted.yaw;
        shown.harness.pitch = view->effects.hands[player].wanted.pitch;
    } else {
        const hfb_vec2 look = view->effects.players[player].look;
        elem_harness_look(&shown.harness, look.x, look.y);
    }
    return shown;
}

hfb_rect elem_viewport(const elem_view *view, hfb_rect area, uint32_t seat)
{
    const uint32_t seats = view->seats;
    return hfb_grid_cell(area, seats > 1 ? 2 : 1, seats > 2 ? 2 : 1, 4, seat - view->first_seat);
}

// Over the right shoulder. The dead watch whoever killed them, from higher up.
hfb_camera elem_camera(const elem_view *view, uint32_t seat, float fraction)
{
    const elem_game *game = view->game;
    const elem_player *player = &game->state->players[seat];
    const elem_memory *memory = &view->effects.players[seat];
    const hfb_vec3 head =
        hfb_v3_add(elem_drawn_at(view, seat, fraction), hfb_v3(0, ELEM_EYE_HEIGHT, 0));
    const elem_harness harness = elem_as_shown(view, seat).harness;
    const hfb_vec3 ahead = elem_facing(&harness);
    const hfb_vec3 right = hfb_v3_unit(hfb_v3(-ahead.z, 0, ahead.x));
    hfb_vec3 target = hfb_v3_along(head, ahead, convergence);
    hfb_vec3 eye = hfb_v3_along(hfb_v3_along(head, ahead, -boom), right, 1);
    eye.y += 1;
    if (!elem_alive(player)) {
        eye.y += 3;
        target = hfb_v3_add(elem_drawn_at(view, memory->attacker, fraction), hfb_v3(0, 1, 0));
    }
    const hfb_vec3 low = {eye.x, eye.y - clearance, eye.z};
    eye = hfb_v3_lerp(head, eye, HFB_CLAMP(hfb_terrain_ray(&game->terrain, head, low), 0.3f, 1));
    eye.y = fmaxf(eye.y, elem_ground_under(game, eye).y + clearance);
    if (view->settings->shake && memory->hurt_until > game->state->tick) {
        eye.y += 0.025f * sinf(2.1f * (float)game->state->tick);
    }
    return (hfb_camera){eye, target, view->seats == 2 ? 1.25f : 1, 0.2f, 1500, 0};
}

static hfb_camera overview(const elem_game *game, hfb_vec3 at, float yaw, float distance)
{
    hfb_camera camera = hfb_camera_orbit(elem_ground_under(game, at), yaw, 0.33f, distance);
    camera.eye.y = fmaxf(camera.eye.y, elem_ground_under(game, camera.eye).y + 3);
    camera.field_of_view = 0.95f;
    camera.farthest = 1500;
    return camera;
}

static void reset(void *self)
{
    elem_view *view = self;
    view->effects = (elem_effects){0};
    for (uint32_t i = 0; i < view->game->player_count; i++) {
        const elem_player *player = &view->game->state->players[i];
        view->effects.players[i] =
            (elem_memory){player->position,
                          player->position,
                          {elem_radians(player->harness.yaw), elem_radians(player->harness.pitch)},
                          .attacker = i,
                          .element = player->harness.element};
        view->effects.hands[i] = (elem_hands){player->harness, player->harness, 0};
    }
    hfb_terrain_scene_reset(view->terrain);
}

static void destroy(void *self)
{
    elem_view *view = self;
    hfb_terrain_scene_destroy(view->terrain);
    elem_looks_free(&view->looks);
    free(view);
}

static void *create(const hfb_view_desc *desc, hfb_error *error)
{
    elem_view *view = hfb_alloc(1, sizeof *view);
    view->game = desc->game;
    view->setup = desc->source->setup;
    view->settings = desc->settings;
    view->role = desc->role;
    view->first_seat = desc->first_seat;
    view->seats = desc->seats;
    view->names = desc->names;
    view->newcomer = desc->newcomer;
    if (!elem_looks_load(&view->looks, desc, error) ||
        !elem_sounds_load(&view->heard, desc, error)) {
        destroy(view);
        return NULL;
    }
    view->terrain = hfb_terrain_scene_create(&view->game->terrain, desc->resources);
    hfb_terrain_scene_paint(view->terrain, view->game->content.paint);
    reset(view);
    return view;
}

elem_quality elem_preferred_quality(const elem_view *view)
{
    static const uint32_t levels[] = {ELEM_BEST_QUALITY, ELEM_BEST_QUALITY, ELEM_MIDDLE_QUALITY,
                                      ELEM_LEAST_QUALITY};
    return elem_qualities[levels[view->settings->preferences[ELEM_QUALITY]]];
}

static elem_quality choose_quality(elem_view *view, float seconds)
{
    if (view->settings->preferences[ELEM_QUALITY] != 0) {
        return elem_preferred_quality(view);
    }
    if (view->role == HFB_BACKDROP) { // Menus draw at their own pace, which says nothing of speed.
        return elem_qualities[ELEM_MIDDLE_QUALITY];
    }
    elem_govern(&view->governor, seconds, view->seats > 2 ? 2 * ELEM_TICK : ELEM_TICK);
    return elem_qualities[view->governor.level];
}

static void draw(void *self, hfb_draw_list *list, const hfb_frame *frame)
{
    elem_view *view = self;
    const elem_game *game = view->game;
    elem_shot shot = {view,
                      list,
                      .quality = choose_quality(view, frame->seconds),
                      .seat = HFB_MAX_PLAYERS,
                      .fraction = frame->fraction,
                      .seconds = ((float)game->state->tick + frame->fraction) * ELEM_TICK};
    if (view->role == HFB_BACKDROP) {
        const hfb_vec3 middle = {game->content.size.x / 2, 0, game->content.size.y / 2};
        shot.camera = overview(game, middle, hfb_angle_wrap(0.06f * shot.seconds),
                               0.3f * game->content.size.x);
        shot.camera.eye.y += 0.06f * game->content.size.x;    // Clears the storms.
        shot.camera.target.y += 0.08f * game->content.size.x; // Keeps the fight below a title.
        elem_draw_world(&shot, frame->area);
        return;
    }
    shot.quality.grains /= view->seats;
    for (shot.seat = view->first_seat; shot.seat < view->first_seat + view->seats; shot.seat++) {
        shot.camera = elem_camera(view, shot.seat, frame->fraction);
        elem_draw_world(&shot, elem_viewport(view, frame->area, shot.seat));
    }
}

static void preview(void *self, hfb_draw_list *list, hfb_rect area)
{
    const elem_view *view = self;
    const hfb_vec2 size = view->game->content.size;
    const hfb_camera camera =
        overview(view->game, hfb_v3(size.x / 2, 0, size.y / 2), 0.7f, 0.42f * size.x);
    elem_quality quality = elem_qualities[ELEM_BEST_QUALITY];
    quality.detail = 0.3f;
    elem_draw_world(&(elem_shot){view, list, camera, quality, .seat = HFB_MAX_PLAYERS}, area);
}

static const hfb_preference preferences[ELEM_PREFERENCES] = {
    {"quality", "Quality", (const char *const[]){"Automatic", "High", "Medium", "Low", NULL}},
    {"look-speed", "Look speed", (const char *const[]){"Normal", "Slow", "Fast", NULL}},
    {"invert", "Look up and down", (const char *const[]){"Normal", "Inverted", NULL}},
};

const hfb_view elem_view_contract = {
    .actions = elem_actions,
    .action_count = ELEM_ACTIONS,
    .preferences = preferences,
    .preference_count = ELEM_PREFERENCES,
    .create = create,
    .destroy = destroy,
    .input = elem_input,
    .hud = elem_hud,
    .observe = elem_observe,
    .draw = draw,
    .reset = reset,
    .preview = preview,
    .report = elem_report,
};
