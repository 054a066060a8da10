// The editor's flying camera.
#include "games/elemental/editor/editor_internal.h"

static const float field_of_view = 0.9f;
static const float steepest_pitch = 1.5f;
static const float turn_rate = 1.6f; // Radians a second.
static const float clearance = 1;

static hfb_vec3 ahead_of(const elem_flight *flight)
{
    const float level = cosf(flight->pitch);
    return hfb_v3(level * cosf(flight->yaw), sinf(flight->pitch), level * sinf(flight->yaw));
}

static float span_of(hfb_vec2 size)
{
    return fmaxf(size.x, size.y);
}

hfb_camera elem_flight_camera(const elem_flight *flight)
{
    return (hfb_camera){
        flight->eye, hfb_v3_add(flight->eye, ahead_of(flight)), field_of_view, 0.5f, 1500, 0};
}

// The same way up as the pictures.
elem_flight elem_overview(const elem_game *game)
{
    const hfb_vec2 size = game->content.size;
    const hfb_vec3 middle = elem_ground_at(game, hfb_v2(size.x / 2, 0.58f * size.y));
    elem_flight flight = {.yaw = -HFB_PI / 2, .pitch = -0.75f};
    flight.eye = hfb_v3_along(middle, ahead_of(&flight), -0.9f * span_of(size));
    return flight;
}

elem_flight elem_over_shoulder(const elem_player *player)
{
    elem_flight flight = {.yaw = elem_radians(player->harness.yaw), .pitch = -0.4f};
    const hfb_vec3 above = hfb_v3_add(player->position, hfb_v3(0, 4, 0));
    flight.eye = hfb_v3_along(above, ahead_of(&flight), -9);
    return flight;
}

bool elem_pick_ground(const hfb_terrain *terrain, hfb_ray ray, hfb_vec3 *out)
{
    const hfb_vec2 size = hfb_terrain_size(terrain);
    // Only the stretch that may be over the map is searched.
    const hfb_vec3 middle = {size.x / 2, terrain->top / 2, size.y / 2};
    const float nearest = hfb_v3_dot(hfb_v3_sub(middle, ray.from), ray.direction);
    const float reach = hfb_v3_length(middle);
    const hfb_vec3 from = hfb_v3_along(ray.from, ray.direction, fmaxf(nearest - reach, 0));
    const hfb_vec3 to = hfb_v3_along(ray.from, ray.direction, fmaxf(nearest + reach, 1));
    const float fraction = hfb_terrain_ray(terrain, from, to);
    *out = hfb_v3_lerp(from, to, fraction);
    return fraction > 0 && fraction <= 1 &&
           hfb_rect_holds((hfb_rect){0, 0, size.x, size.y}, elem_from_above(*out));
}

// How far off the things in view are, which sets the scale of every move.
static float range_of(const elem_flight *flight, const elem_game *game)
{
    const float height = flight->eye.y - elem_ground_under(game, flight->eye).y;
    return fmaxf(height, 4) / fmaxf(-sinf(flight->pitch), 0.4f);
}

// To the right, up, and ahead on the level.
static void shift(elem_flight *flight, hfb_vec3 by)
{
    const hfb_vec2 level = hfb_v2_turn(hfb_v2(by.z, by.x), hfb_direction(flight->yaw));
    flight->eye = hfb_v3_add(flight->eye, hfb_v3(level.x, by.y, level.y));
}

static void swivel(elem_flight *flight, hfb_vec2 by)
{
    flight->yaw = hfb_angle_wrap(flight->yaw + by.x);
    flight->pitch = HFB_CLAMP(flight->pitch + by.y, -steepest_pitch, steepest_pitch);
}

static void keep_near(elem_flight *flight, const elem_game *game)
{
    const hfb_vec2 size = game->content.size;
    const float span = span_of(size);
    hfb_vec3 *eye = &flight->eye;
    eye->x = HFB_CLAMP(eye->x, -span, size.x + span);
    eye->z = HFB_CLAMP(eye->z, -span, size.y + span);
    eye->y = HFB_CLAMP(eye->y, elem_ground_under(game, *eye).y + clearance,
                       game->content.top + 1.2f * span);
}

void elem_fly(elem_flight *flight, const elem_game *game, hfb_vec3 move, hfb_vec2 turn,
              float seconds)
{
    shift(flight, hfb_v3_scale(move, (6 + 0.5f * range_of(flight, game)) * seconds));
    swivel(flight, hfb_v2_scale(turn, turn_rate * seconds));
    keep_near(flight, game);
}

void elem_drag_camera(elem_flight *flight, const elem_game *game, elem_drag drag, hfb_vec2 by)
{
    const float range = range_of(flight, game);
    const hfb_vec3 pivot = hfb_v3_along(flight->eye, ahead_of(flight), range);
    if (drag == ELEM_SLIDE) {
        shift(flight, hfb_v3_scale(hfb_v3(-by.x, 0, 1.4f * by.y), range * field_of_view));
    } else if (drag == ELEM_ZOOM) {
        flight->eye = hfb_v3_along(pivot, ahead_of(flight), -range * expf(2 * by.y));
    } else {
        swivel(flight, hfb_v2(2 * by.x, -2 * by.y));
    }
    if (drag == ELEM_CIRCLE) {
        flight->eye = hfb_v3_along(pivot, ahead_of(flight), -range);
    }
    keep_near(flight, game);
}
