// Area attacks: the sandstorm, the whirlpool and the thunderstorm.
#include "games/elemental/rules/systems_internal.h"

enum {
    GROWING_TICKS = 2 * HFB_TICK_RATE,
    CRACK_TICKS = 12,
    BOLT_TICKS = 24,
};

// Accelerations of a player, by element.
static const float swirl[ELEM_ELEMENTS] = {8, 26, 16};
static const float pull[ELEM_ELEMENTS] = {0, 20, 11};
static const float gale_force = 22;
static const float prop_share = 0.45f; // Props have no grip to hold against it.

static const float heat_bonus = 0.3f;
static const float crack_step = 0.45f;
static const float crack_depth = 0.5f;
static const float bolt_radius = 1.6f;
static const float bolt_damage = 10;
static const float bolt_heat = 400;

void elem_open_area(elem_game *game, uint32_t index, hfb_events *events)
{
    const elem_player *player = &game->state->players[index];
    elem_area *area = &game->state->areas[player->harness.element][index];
    *area = (elem_area){.age = 1, .centre = elem_aim_point(game, player), .heat = player->heat};
    const float first = hfb_random_between(&game->state->random, 0, HFB_TAU);
    for (uint32_t i = 0; i < ELEM_CRACKS; i++) {
        area->cracks[i] = hfb_direction(first + HFB_TAU * (float)i / ELEM_CRACKS);
    }
    hfb_emit(events, (hfb_event){ELEM_AREA_OPENED, (uint16_t)player->harness.element, index,
                                 .at = area->centre});
}

bool elem_area_holds(const elem_area *area, hfb_vec3 point)
{
    const hfb_vec3 out = hfb_v3_sub(point, area->centre);
    return area->age > 0 && out.y < area->height && hfb_v3_length(out) < area->radius;
}

static void grow(const elem_game *game, elem_area *area, elem_element element)
{
    const float left = 1 - (float)HFB_MIN(area->age, GROWING_TICKS) / GROWING_TICKS;
    area->radius = game->content.spells[element].area_radius * (1 - left * left);
    area->height =
        element == ELEM_WATER ? hfb_lerp(ELEM_EYE_HEIGHT, area->radius, left) : area->radius;
}

static hfb_vec3 wind_at(const elem_area *area, elem_element element, hfb_vec3 at)
{
    const hfb_vec2 in = hfb_v2_unit(hfb_v2(area->centre.x - at.x, area->centre.z - at.z));
    const hfb_vec2 spiral = hfb_v2_turn(in, hfb_v2(pull[element], swirl[element]));
    return hfb_v3(spiral.x + area->gale.x, 0, spiral.y + area->gale.y);
}

static void fracture(elem_game *game, elem_area *area)
{
    for (uint32_t i = 0; i < ELEM_CRACKS; i++) {
        hfb_vec2 *tip = &area->cracks[i];
        const hfb_vec2 veer = hfb_direction(hfb_random_between(&game->state->random, -1.2f, 1.2f));
        if (hfb_v2_length(*tip) < area->radius) {
            *tip = hfb_v2_along(*tip, hfb_v2_turn(hfb_v2_unit(*tip), veer), crack_step);
            const hfb_brush brush = {HFB_BRUSH_GAUSSIAN,
                                     hfb_v3_add(area->centre, hfb_v3(tip->x, 0, tip->y)),
                                     HFB_MAX(0.8f, game->terrain.spacing), -crack_depth};
            elem_sculpt(game, &brush);
        }
    }
}

static void thunder(elem_game *game, elem_area *area, uint32_t caster, hfb_events *events)
{
    hfb_random *random = &game->state->random;
    area->gale = hfb_v2_scale(hfb_direction(hfb_random_between(random, 0, HFB_TAU)), gale_force);
    const hfb_vec2 way = hfb_direction(hfb_random_between(random, 0, HFB_TAU));
    const float out = hfb_random_between(random, 0, 0.8f * area->radius);
    const hfb_vec3 foot =
        elem_ground_under(game, hfb_v3_along(area->centre, hfb_v3(way.x, 0, way.y), out));
    const hfb_vec3 cloud = {foot.x, area->centre.y + 0.8f * area->height, foot.z};
    hfb_emit(events, (hfb_event){ELEM_LIGHTNING, ELEM_AIR, caster, .at = cloud, .to = foot});
    elem_heat_props(game, foot, bolt_radius, bolt_heat);
    for (uint32_t i = 0; i < game->player_count; i++) {
        if (hfb_v3_distance(game->state->players[i].position, foot) < bolt_radius) {
            elem_strike(game, (elem_blow){caster, i, ELEM_AIR, bolt_damage}, events);
        }
    }
}

static void buffet(elem_game *game, elem_element element, uint32_t caster, hfb_events *events)
{
    const elem_area *area = &game->state->areas[element][caster];
    const float damage =
        game->content.spells[element].area_drain * ELEM_TICK * (1 + heat_bonus * fabsf(area->heat));
    for (uint32_t i = 0; i < game->player_count; i++) {
        elem_player *player = &game->state->players[i];
        if (elem_area_holds(area, player->position) &&
            elem_strike(game, (elem_blow){caster, i, element, damage}, events)) {
            const float footing = player->grounded ? 1 : 0.3f;
            player->velocity = hfb_v3_along(
                player->velocity, wind_at(area, element, player->position), footing * ELEM_TICK);
        }
    }
    for (uint32_t i = 0; i < hfb_store_count(&game->store, ELEM_PROPS); i++) {
        hfb_body *body = elem_prop_body(game, i);
        if (elem_area_holds(area, body->position)) {
            const float mass = HFB_MIN(body->mass, 60);
            hfb_world_push(
                game->world, body,
                hfb_v3_scale(wind_at(area, element, body->position), mass * prop_share * ELEM_TICK),
                body->position);
        }
    }
    elem_heat_props(game, area->centre, area->radius, 2 * area->heat);
}

static void step_area(elem_game *game, elem_element element, uint32_t caster, hfb_events *events)
{
    elem_area *area = &game->state->areas[element][caster];
    grow(game, area, element);
    if (element == ELEM_EARTH && area->age % CRACK_TICKS == 0) {
        fracture(game, area);
    } else if (element == ELEM_AIR && area->age % BOLT_TICKS == 0) {
        thunder(game, area, caster, events);
    }
    buffet(game, element, caster, events);
    if (++area->age > ELEM_AREA_TICKS) {
        hfb_emit(events,
                 (hfb_event){ELEM_AREA_POPPED, (uint16_t)element, caster, .at = area->centre});
        *area = (elem_area){0};
    }
}

void elem_step_areas(elem_game *game, hfb_events *events)
{
    for (uint32_t element = 0; element < ELEM_ELEMENTS; element++) {
        for (uint32_t i = 0; i < game->player_count; i++) {
            if (game->state->areas[element][i].age > 0) {
                step_area(game, element, i, events);
            }
        }
    }
}
