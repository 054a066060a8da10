// Direct attacks: streams of particles, and what they do to whatever they strike.
#include "games/elemental/rules/systems_internal.h"

enum {
    PER_TICK = 3,
    SECOND = HFB_TICK_RATE,
};

static const float lob_range = 12; // Where a stream comes back down to the line of sight.
static const float harmless_speed = 3;
static const float rebound_speed = 2.8f;
static const float heat_bonus = 0.6f;   // What full heat or cold adds to a blow.
static const float scald = 0.03f;       // Health a tick from each touching particle at full heat.
static const float prop_warming = 1.5f; // A prop's degrees for each that a particle gives up.
static const float quenching = 0.03f;
static const float prop_push = 0.25f;

const hfb_material elem_materials[ELEM_MATERIALS] = {
    [ELEM_SAND] = {.mass = 1,
                   .friction = 1.2f,
                   .drag = 0.1f,
                   .cooling = 0.8f,
                   .hotter = {true, 800, ELEM_LAVA}},
    [ELEM_LAVA] = {.mass = 1,
                   .friction = 0.6f,
                   .drag = 0.1f,
                   .viscosity = 0.6f,
                   .cooling = 0.15f,
                   .colder = {true, 600, ELEM_STONE}},
    [ELEM_STONE] = {.mass = 1, .friction = 1.5f, .cooling = 1.2f, .hotter = {true, 800, ELEM_LAVA}},
    [ELEM_LIQUID] = {.mass = 0.5f,
                     .friction = 0.08f,
                     .drag = 0.3f,
                     .cohesion = 4,
                     .viscosity = 0.1f,
                     .cooling = 0.6f,
                     .life = 10 * SECOND,
                     .hotter = {true, 100, ELEM_STEAM},
                     .colder = {true, 0, ELEM_ICE}},
    [ELEM_ICE] = {.mass = 0.5f,
                  .friction = 0.9f,
                  .drag = 0.3f,
                  .cooling = 0.25f,
                  .hotter = {true, 2, ELEM_LIQUID}},
    [ELEM_STEAM] = {.mass = 0.05f,
                    .lift = 1.15f,
                    .drag = 0.9f,
                    .cooling = 0.3f,
                    .restless = true,
                    .life = 2 * SECOND,
                    .colder = {true, 60, ELEM_LIQUID}},
    [ELEM_WIND] = {.mass = 0.2f,
                   .lift = 1,
                   .drag = 1.1f,
                   .cooling = 0.7f,
                   .restless = true,
                   .life = 3 * SECOND / 2},
};

static const uint8_t first_forms[ELEM_ELEMENTS] = {ELEM_SAND, ELEM_LIQUID, ELEM_WIND};

elem_element elem_element_of(elem_material material)
{
    return material < ELEM_LIQUID ? ELEM_EARTH : material < ELEM_WIND ? ELEM_WATER : ELEM_AIR;
}

static float fall_of(const elem_game *game, uint32_t material)
{
    return game->content.gravity * (1 - elem_materials[material].lift);
}

static float lob_of(const elem_game *game, elem_element element, uint32_t material)
{
    return fall_of(game, material) * lob_range / game->content.spells[element].speed / 2;
}

float elem_stream_drop(const elem_game *game, elem_element element, float seconds)
{
    const uint32_t material = first_forms[element];
    return (fall_of(game, material) * seconds / 2 - lob_of(game, element, material)) * seconds;
}

static uint8_t form_at(elem_element element, float temperature)
{
    const hfb_material *first = &elem_materials[first_forms[element]];
    if (first->hotter.happens && temperature > first->hotter.temperature) {
        return first->hotter.into;
    }
    const bool frozen = first->colder.happens && temperature < first->colder.temperature;
    return frozen ? first->colder.into : first_forms[element];
}

void elem_emit_stream(elem_game *game, uint32_t index, float force)
{
    const elem_player *player = &game->state->players[index];
    const elem_element element = (elem_element)player->harness.element;
    const elem_spell *spell = &game->content.spells[element];
    const hfb_vec3 ahead = elem_facing(&player->harness);
    const hfb_vec3 side = hfb_v3_perpendicular(ahead);
    const hfb_vec3 over = hfb_v3_cross(ahead, side);
    const float speed = spell->speed * force;
    hfb_particle particle = {.temperature = elem_temperature(game, element, player->heat),
                             .owner = (uint8_t)(index + 1)};
    particle.material = form_at(element, particle.temperature);
    for (uint32_t i = 0; i < PER_TICK; i++) {
        const hfb_vec2 way = hfb_direction(hfb_random_between(&game->state->random, 0, HFB_TAU));
        const float stray = hfb_random_between(&game->state->random, 0, spell->spread);
        const hfb_vec3 out = hfb_v3_along(hfb_v3_scale(side, way.x), over, way.y);
        // Spaced along the tick's flight, so that they do not start inside each other.
        const float lead = 0.6f + speed * ELEM_TICK * (float)i / PER_TICK;
        particle.position = hfb_v3_along(hfb_v3_along(elem_eye(player), ahead, lead), out, 0.08f);
        particle.position.y -= 0.2f;
        particle.velocity = hfb_v3_scale(hfb_v3_along(ahead, out, stray), speed);
        particle.velocity.y += lob_of(game, element, particle.material);
        hfb_particles_emit(game->particles, particle);
    }
}

// By impact and by temperature.
static float damage_of(const elem_game *game, const hfb_particle_hit *hit)
{
    const elem_element element = elem_element_of(hit->material);
    const elem_spell *spell = &game->content.spells[element];
    const float air = game->content.air;
    const float extreme = hit->temperature > air ? spell->hottest : spell->coldest;
    const float heat = HFB_MIN((hit->temperature - air) / (extreme - air), 1);
    const float impact = HFB_MAX(hit->speed - harmless_speed, 0) / (spell->speed - harmless_speed);
    return spell->wound * impact * (1 + heat_bonus * heat) + scald * heat * heat;
}

static void hit_player(elem_game *game, uint32_t index, const hfb_particle_hit *hit,
                       hfb_events *events)
{
    const elem_blow blow = {hit->owner - 1u, index, elem_element_of(hit->material),
                            damage_of(game, hit)};
    if (hit->owner != 0 && blow.damage > 0.001f && elem_strike(game, blow, events)) {
        const elem_spell *spell = &game->content.spells[blow.element];
        hfb_vec3 *velocity = &game->state->players[index].velocity;
        *velocity = hfb_v3_along(*velocity, hfb_v3_unit(hfb_v3(hit->impulse.x, 0, hit->impulse.z)),
                                 spell->push * hit->speed / spell->speed);
    }
}

static void hit_prop(elem_game *game, uint32_t index, const hfb_particle_hit *hit)
{
    elem_prop *prop = (elem_prop *)hfb_store_all(&game->store, ELEM_PROPS) + index;
    const float warming = hit->heat * prop_warming;
    const float most = hit->temperature - prop->temperature;
    prop->temperature += warming * warming < most * most ? warming : most;
    if (hit->material == ELEM_LIQUID) {
        prop->temperature = hfb_lerp(prop->temperature, hit->temperature, quenching);
    }
    if (hit->speed > harmless_speed) {
        prop->health -= damage_of(game, hit);
        hfb_world_push(game->world, elem_prop_body(game, index),
                       hfb_v3_scale(hit->impulse, prop_push), hit->at);
    }
}

static uint16_t absorbed_by(const elem_player *player)
{
    uint32_t materials = 0;
    for (uint32_t i = 0; (player->doing & ELEM_SHIELD) != 0 && i < ELEM_MATERIALS; i++) {
        materials |= (uint32_t)((int32_t)elem_element_of(i) == player->harness.element) << i;
    }
    return (uint16_t)materials;
}

// Cloth is soft, so what has struck it falls nearby and does not glance off at full speed.
static bool muffle(hfb_particle *particle, void *context)
{
    const hfb_obstacle *body = context;
    const hfb_vec3 out = hfb_v3_sub(particle->position, body->position);
    if (particle->owner != body->owner && hfb_v3_dot(out, particle->velocity) > 0) {
        particle->velocity = hfb_v3_limit(particle->velocity, rebound_speed);
    }
    return false;
}

void elem_step_streams(elem_game *game, hfb_events *events)
{
    hfb_obstacle obstacles[HFB_MAX_OBSTACLES] = {0};
    const uint32_t prop_count = hfb_store_count(&game->store, ELEM_PROPS);
    const elem_prop *props = hfb_store_all(&game->store, ELEM_PROPS);
    uint32_t count = 0;
    for (; count < prop_count; count++) {
        const hfb_body *body = elem_prop_body(game, count);
        obstacles[count] =
            (hfb_obstacle){&game->content.solids[body->solid], body->position, body->turn,
                           body->velocity, .temperature = props[count].temperature};
    }
    for (uint32_t i = 0; i < game->player_count; i++) {
        const elem_player *player = &game->state->players[i];
        if (elem_alive(player)) {
            // It counts as still, or walking into a heap would hurt like being struck by it.
            obstacles[count++] =
                (hfb_obstacle){&game->body, elem_middle(player), .temperature = game->content.air,
                               .owner = (uint8_t)(i + 1), .absorbs = absorbed_by(player)};
        }
    }
    hfb_particles_step(game->particles, obstacles, count);
    const hfb_particle_hit *hits = hfb_particles_hits(game->particles, &count);
    bool struck[HFB_MAX_OBSTACLES] = {0};
    for (const hfb_particle_hit *hit = hits; hit < hits + count; hit++) {
        if (hit->obstacle < prop_count) {
            hit_prop(game, hit->obstacle, hit);
        } else {
            hit_player(game, obstacles[hit->obstacle].owner - 1u, hit, events);
            struck[hit->obstacle] |= hit->speed > harmless_speed;
        }
    }
    for (uint32_t i = prop_count; i < HFB_MAX_OBSTACLES; i++) {
        if (struck[i]) {
            hfb_particles_touch(game->particles, obstacles[i].position,
                                ELEM_BODY_RADIUS + 2 * ELEM_PARTICLE_RADIUS, muffle, &obstacles[i]);
        }
    }
}
