// What a player's buttons do, and the manna that they cost.
#include "games/elemental/rules/systems_internal.h"

// Manna a second.
static const float recovery = 20;
static const float shield_cost = 9;
static const float fire_cost = 10;
static const float brush_cost = 12;

static const float second_wind = 20; // The manna that one who ran out needs to cast again.
static const float heat_surcharge = 0.6f;
static const float heat_rate = 3; // Of the whole range, a second.
static const float fire_radius = 1.8f;
static const float fire_rate = 0.04f;  // The share of the way to its limit, a tick.
static const float prop_fire_rate = 5; // Degrees a tick.
static const float brush_rates[HFB_BRUSH_COUNT] = {7, 3, 4, 4}; // Metres a second.

static bool pay(elem_player *player, float manna)
{
    player->spent |= player->manna < manna;
    player->manna -= player->spent ? 0 : manna;
    return !player->spent;
}

float elem_temperature(const elem_game *game, elem_element element, float heat)
{
    const elem_spell *spell = &game->content.spells[element];
    return hfb_lerp(game->content.air, heat > 0 ? spell->hottest : spell->coldest, fabsf(heat));
}

static bool wake(hfb_particle *particle, void *context)
{
    const hfb_terrain *terrain = context;
    const hfb_vec3 at = particle->position;
    const float clearance = at.y - hfb_terrain_at(terrain, at.x, at.z).height;
    return fabsf(clearance - ELEM_PARTICLE_RADIUS) > ELEM_PARTICLE_RADIUS / 4;
}

void elem_sculpt(elem_game *game, const hfb_brush *brush)
{
    const hfb_vec3 centre = elem_ground_under(game, brush->centre);
    const float reach = 1.5f * brush->radius + game->terrain.spacing;
    hfb_terrain_sculpt(&game->terrain, brush);
    hfb_particles_touch(game->particles, centre, reach, wake, &game->terrain);
    for (uint32_t i = 0; i < hfb_store_count(&game->store, ELEM_PROPS); i++) {
        hfb_body *body = elem_prop_body(game, i);
        if (hfb_v3_distance(body->position, centre) <
            reach + game->content.solids[body->solid].radius) {
            body->still_steps = 0;
        }
    }
}

static void shape_ground(elem_game *game, elem_player *player, bool raising)
{
    const hfb_brush_kind kind = (hfb_brush_kind)player->harness.brush;
    hfb_brush brush = {kind, elem_aim_point(game, player), ELEM_BRUSH_RADIUS,
                       brush_rates[kind] * (raising ? ELEM_TICK : -ELEM_TICK)};
    brush.centre.y = player->position.y; // Flattening levels the ground with the player's feet.
    elem_sculpt(game, &brush);
    if (kind <= HFB_BRUSH_GAUSSIAN) {
        const hfb_vec3 out = hfb_v3_sub(brush.centre, player->position);
        player->brush_range = hfb_v2_length(hfb_v2(out.x, out.z));
    }
}

typedef struct flame {
    const elem_game *game;
    float heat;
    uint8_t owner;
} flame;

static bool kindle(hfb_particle *particle, void *context)
{
    const flame *fire = context;
    const float goal =
        elem_temperature(fire->game, elem_element_of(particle->material), fire->heat);
    particle->temperature = hfb_lerp(particle->temperature, goal, fire_rate);
    particle->owner = fire->owner;
    return false;
}

static void use_fire(elem_game *game, uint32_t index)
{
    const elem_player *player = &game->state->players[index];
    const hfb_vec3 at = elem_aim_point(game, player);
    flame fire = {game, player->heat, (uint8_t)(index + 1)};
    hfb_particles_touch(game->particles, at, fire_radius, kindle, &fire);
    elem_heat_props(game, at, fire_radius, prop_fire_rate * player->heat);
}

// A player does one of these at a time. Returns the buttons that took effect.
static int32_t act(elem_game *game, uint32_t index, int32_t buttons)
{
    elem_player *player = &game->state->players[index];
    if ((buttons & ELEM_SHIELD) != 0) {
        return pay(player, shield_cost * ELEM_TICK) ? ELEM_SHIELD : 0;
    }
    if ((buttons & ELEM_ATTACK) != 0) {
        const float force = 1 - (float)player->harness.ease / ELEM_FULL;
        const float cost = game->content.spells[player->harness.element].cost;
        if (!pay(player, cost * (force + heat_surcharge * fabsf(player->heat)) * ELEM_TICK)) {
            return 0;
        }
        elem_emit_stream(game, index, force);
        return ELEM_ATTACK;
    }
    const int32_t shaping = buttons & (ELEM_RAISE | ELEM_LOWER);
    if (shaping != 0 && pay(player, brush_cost * ELEM_TICK)) {
        shape_ground(game, player, (shaping & ELEM_RAISE) != 0);
        return shaping;
    }
    const int32_t firing = buttons & (ELEM_HEAT | ELEM_COOL);
    if (firing != 0 && pay(player, fire_cost * ELEM_TICK)) {
        use_fire(game, index);
        return firing;
    }
    return 0;
}

void elem_cast(elem_game *game, uint32_t index, hfb_events *events)
{
    elem_player *player = &game->state->players[index];
    const bool training = game->mode == ELEM_TRAINING;
    const int32_t allowed = training && index >= game->seats ? ELEM_SHIELD : ELEM_ALL_BUTTONS;
    const int32_t buttons = (player->harness.buttons | player->tapped) & allowed;
    const float wanted = (float)(((buttons & ELEM_HEAT) != 0) - ((buttons & ELEM_COOL) != 0));
    const float most = heat_rate * ELEM_TICK;
    player->heat += HFB_CLAMP(wanted - player->heat, -most, most);

    const float area_cost = game->content.spells[player->harness.element].area_cost *
                            (1 + heat_surcharge / 2 * fabsf(player->heat));
    if ((buttons & ELEM_AREA) != 0 && player->area_wait == 0 && player->manna >= area_cost) {
        player->manna -= area_cost;
        player->area_wait = ELEM_AREA_WAIT;
        elem_open_area(game, index, events);
    }
    player->doing = act(game, index, buttons);
    if ((player->doing & (ELEM_RAISE | ELEM_LOWER)) == 0) {
        player->brush_range = 0;
    }
    if (player->doing == 0) {
        const float gain = recovery * ELEM_TICK * (training ? 2 : 1);
        player->manna = HFB_MIN(player->manna + gain, ELEM_MAX_MANNA);
    }
    player->spent &= player->manna < second_wind;
}
