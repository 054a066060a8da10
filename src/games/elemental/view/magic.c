// Attacks as they are seen: particles, areas and lightning.
#include "games/elemental/view/view_internal.h"

#include "hfb/base/hash.h"

enum {
    SWIRLING_GRAINS = 160,
    BOLT_JOINTS = 9,
};

static const hfb_vec3 up = {0, 1, 0};
static const float all_shown_within = 6;  // Metres. Resting particles thin out beyond it.
static const float largest_puff = 0.055f; // Its radius over its distance.

// From 0 to 1, and always the same for one number.
static float quirk(uint32_t number)
{
    return (float)(hfb_hash_value(number, 0x51ed) & 0xffff) / 0x10000;
}

// Puffs near the eye would fill the picture, at great cost.
static void add_grain(const elem_shot *shot, hfb_grain grain)
{
    const float distance = hfb_v3_distance(grain.position, shot->camera.eye);
    grain.radius = HFB_MIN(grain.radius, distance * largest_puff);
    if (distance > 1) {
        hfb_space_grain(shot->list, grain);
    }
}

static hfb_grain grain_of(const elem_game *game, const hfb_particle *particle, float shade)
{
    const float warmth = particle->temperature - game->content.air;
    const float age =
        (float)particle->age / HFB_MAX((float)elem_materials[particle->material].life, 1);
    hfb_grain grain = {particle->position, 1.35f * ELEM_PARTICLE_RADIUS, 0};
    switch (particle->material) {
    case ELEM_SAND:
        grain.color =
            hfb_mix(hfb_mix(0x8a5522ff, 0xf0c070ff, shade), warmth > 0 ? 0xff4010ff : 0xe0f0ffff,
                    warmth > 0 ? warmth / 900 : -warmth / 200);
        grain.radius = ELEM_PARTICLE_RADIUS;
        break;
    case ELEM_LAVA:
        grain.color = hfb_mix(0xe82800ff, 0xffd040ff, (warmth - 600) / 900 + 0.3f * shade);
        grain.radius *= 1.25f;
        break;
    case ELEM_STONE:
        grain.color = hfb_mix(hfb_mix(0x242028ff, 0x585058ff, shade), 0xd02000ff, warmth / 600);
        break;
    case ELEM_LIQUID:
        grain.color = hfb_mix(0x1468f0ff, 0x70ccffff, shade * shade);
        grain.radius *= 1.25f;
        break;
    case ELEM_ICE:
        grain.color = hfb_mix(0xa0e8ffff, HFB_WHITE, shade);
        break;
    case ELEM_STEAM:
        grain.color = hfb_fade(HFB_WHITE, 0.5f * (1 - age));
        grain.radius = 0.14f + 0.6f * age;
        break;
    default:
        grain.color =
            hfb_fade(warmth > 0 ? hfb_mix(elem_element_colors[ELEM_AIR],
                                          hfb_mix(0xff3808ff, 0xffc830ff, shade), warmth / 350)
                                : hfb_mix(elem_element_colors[ELEM_AIR], 0x70b0ffff, -warmth / 90),
                     0.7f * (1 - age));
        grain.radius = 0.1f + 0.4f * age;
    }
    return grain;
}

static void draw_particles(const elem_shot *shot)
{
    const elem_game *game = shot->view->game;
    uint32_t count = 0;
    const hfb_particle *all = hfb_particles_all(game->particles, &count);
    const uint32_t resting = hfb_particles_count(game->particles, HFB_STATIC);
    const float share = (float)shot->quality.grains / (float)(resting + 1);
    for (uint32_t i = 0; i < count; i++) {
        const hfb_particle *particle = &all[i];
        const hfb_vec3 out = hfb_v3_sub(particle->position, shot->camera.eye);
        const float nearness = all_shown_within * all_shown_within / hfb_v3_dot(out, out);
        if (!particle->used || (particle->set == HFB_STATIC && quirk(~i) > share + nearness)) {
            continue;
        }
        hfb_grain grain = grain_of(game, particle, quirk(i));
        grain.position =
            hfb_v3_along(grain.position, particle->velocity, (shot->fraction - 1) * ELEM_TICK);
        add_grain(shot, grain);
        if (particle->material == ELEM_LAVA && i % 5 == 0) {
            add_grain(shot, (hfb_grain){grain.position, 0.35f, 0xff701860});
        }
    }
}

static void draw_bubble(const elem_shot *shot, elem_shape shape, hfb_vec3 at, hfb_vec2 size,
                        float spin, const hfb_finish *finish)
{
    hfb_placement placement =
        hfb_place(at, hfb_quat_about(up, hfb_angle_wrap(spin * shot->seconds)), size.x);
    placement.axes.y = hfb_v3_scale(up, size.y);
    hfb_space_surface(shot->list, shot->view->looks.shapes[shape], placement, finish);
}

// Flying sand, spray that spirals in, or rain.
static void draw_swirl(const elem_shot *shot, const elem_area *area, elem_element element)
{
    static const hfb_color colors[ELEM_ELEMENTS] = {0x9a6228ff, 0xe0f6ffff, 0xa8c4ffff};
    for (uint32_t i = 0; i < SWIRLING_GRAINS; i++) {
        const float cycle =
            fmodf(quirk(i) + shot->seconds * (element == ELEM_AIR ? 1.5f : 0.4f), 1);
        const float out = element == ELEM_WATER ? 1 - cycle : 0.2f + 0.6f * quirk(i + 1000);
        const float rise = element == ELEM_WATER ? 1.1f - cycle * cycle
                                                 : 0.7f * (element == ELEM_AIR ? 1 - cycle : cycle);
        const float turn = HFB_TAU * quirk(i + 2000) - cycle * (element == ELEM_AIR ? 0.4f : 7);
        const hfb_vec3 offset = {cosf(turn) * out * area->radius, rise * area->height,
                                 sinf(turn) * out * area->radius};
        add_grain(shot, (hfb_grain){hfb_v3_add(area->centre, offset), 0.06f,
                                    elem_heated(colors[element], area->heat)});
    }
}

static void draw_area(const elem_shot *shot, const elem_area *area, elem_element element)
{
    const elem_looks *looks = &shot->view->looks;
    const float fading = fminf((float)(ELEM_AREA_TICKS + 1 - area->age) / 15, 1);
    const hfb_vec2 size = {area->radius, area->height};
    const hfb_finish finish = {
        HFB_VEIL,
        hfb_fade(HFB_WHITE, element == ELEM_WATER ? 0.75f * fading : fading),
        .textures = {looks->areas[element], area->heat > 0 ? looks->flames : looks->frost},
        .blend = 0.7f * fabsf(area->heat),
        .wave_height = 0.025f * area->radius,
        .waves = 2.5f,
        .phase = 2 * area->radius + 7 * shot->seconds,
    };
    hfb_finish shell = finish;
    shell.color = hfb_fade(finish.color, 0.4f);
    shell.glow = hfb_fade(elem_heated(element == ELEM_AIR ? 0x8080c0ff : 0xc88a40ff, area->heat),
                          0.5f * fading);
    if (element == ELEM_WATER) {
        draw_bubble(shot, ELEM_WHIRLPOOL, area->centre, size, 1.6f, &finish);
    } else if (element == ELEM_EARTH) {
        draw_bubble(shot, ELEM_DOME, area->centre, size, 1.5f, &shell);
        draw_bubble(shot, ELEM_FUNNEL, area->centre, hfb_v2_scale(size, 0.85f), 7, &finish);
    } else {
        shell.color = hfb_fade(finish.color, 0.2f);
        draw_bubble(shot, ELEM_DOME, area->centre, size, 0.8f, &shell);
        draw_bubble(shot, ELEM_GLOBE, hfb_v3_along(area->centre, up, 0.8f * size.y),
                    hfb_v2(0.9f * size.x, 0.2f * size.y), 0.9f, &finish);
    }
    draw_swirl(shot, area, element);
}

static void draw_bolt(const elem_shot *shot, const elem_recent *bolt)
{
    const float strength =
        2 * (float)(bolt->until - shot->view->game->state->tick) / ELEM_BOLT_TICKS;
    const hfb_style style = {hfb_fade(0xf0f0ffff, strength), 3, 0, 9};
    hfb_vec3 last = bolt->event.at;
    for (uint32_t i = 1; i <= BOLT_JOINTS; i++) {
        const uint32_t seed = 64 * bolt->until + 4 * i;
        const hfb_vec3 jag = {quirk(seed) - 0.5f, 0, quirk(seed + 1) - 0.5f};
        const hfb_vec3 next =
            hfb_v3_along(hfb_v3_lerp(bolt->event.at, bolt->event.to, (float)i / BOLT_JOINTS), jag,
                         i < BOLT_JOINTS ? 1.1f : 0);
        hfb_space_edge(shot->list, last, next, style);
        if (i % 3 == 1) {
            hfb_space_edge(shot->list, next, hfb_v3_along(hfb_v3_along(next, up, -0.9f), jag, 2),
                           (hfb_style){style.color, 1.5f, 0, 4});
        }
        last = next;
    }
}

void elem_draw_magic(const elem_shot *shot)
{
    const elem_state *state = shot->view->game->state;
    const elem_effects *effects = &shot->view->effects;
    draw_particles(shot);
    for (uint32_t i = 0; i < ELEM_ELEMENTS * HFB_MAX_PLAYERS; i++) {
        const elem_area *area = &state->areas[i / HFB_MAX_PLAYERS][i % HFB_MAX_PLAYERS];
        if (area->radius > 0) {
            draw_area(shot, area, i / HFB_MAX_PLAYERS);
        }
    }
    for (uint32_t i = 0; i < ELEM_MAX_BOLTS; i++) {
        if (effects->bolts[i].until > state->tick) {
            draw_bolt(shot, &effects->bolts[i]);
        }
    }
    for (uint32_t i = 0; i < ELEM_MAX_MOTES; i++) {
        hfb_grain grain = effects->motes[i].grain;
        grain.radius *= fminf((float)effects->motes[i].ticks_left / 15, 1);
        if (grain.radius > 0) {
            add_grain(shot, grain);
        }
    }
}
