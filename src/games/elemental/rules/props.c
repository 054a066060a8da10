// Props: rigid bodies that can be pushed, heated, burnt and broken.
#include "games/elemental/rules/systems_internal.h"

static const float cooling = 0.15f; // The rate, a second, at which one nears the air.
static const float flame_heat = 700;
static const float burning_seconds = 8; // From whole to ash.
static const float spread_reach = 0.8f;
static const float spread_rate = 1.5f; // Degrees a tick.
static const float coldest = -200;
static const float hottest = 2000;
static const float fence_bounce = 0.3f;

void elem_place_props(elem_game *game)
{
    elem_content *content = &game->content;
    hfb_body *ground = hfb_store_add(&game->store, hfb_store_spawn(&game->store), ELEM_BODIES);
    *ground =
        (hfb_body){.solid = content->kind_count, .friction = 0.8f, .groups = ELEM_GROUND_GROUP};
    for (uint32_t i = 0; i < content->place_count; i++) {
        const elem_prop_place *place = &content->places[i];
        const elem_prop_kind *kind = &content->kinds[place->kind];
        const hfb_id id = hfb_store_spawn(&game->store);
        hfb_body *body = hfb_store_add(&game->store, id, ELEM_BODIES);
        *body = (hfb_body){
            .position = elem_ground_at(game, place->at),
            .turn = hfb_quat_about(hfb_v3(0, 1, 0), (float)i),
            .solid = place->kind,
            .mass = kind->mass,
            .friction = 0.7f,
            .drag = 0.2f,
            .spin_drag = kind->round ? 6 : 0.3f,
        };
        body->position.y += kind->size.y / 2 + 0.1f;
        elem_prop *prop = hfb_store_add(&game->store, id, ELEM_PROPS);
        *prop = (elem_prop){place->kind, content->air, kind->health, false};
    }
}

void elem_heat_props(elem_game *game, hfb_vec3 centre, float radius, float degrees)
{
    elem_prop *props = hfb_store_all(&game->store, ELEM_PROPS);
    for (uint32_t i = 0; degrees != 0 && i < hfb_store_count(&game->store, ELEM_PROPS); i++) {
        const float reach = radius + game->content.solids[props[i].kind].radius;
        if (hfb_v3_distance(elem_prop_body(game, i)->position, centre) < reach) {
            props[i].temperature = HFB_CLAMP(props[i].temperature + degrees, coldest, hottest);
        }
    }
}

static void burn(elem_game *game, elem_prop *prop, hfb_vec3 at)
{
    const elem_prop_kind *kind = &game->content.kinds[prop->kind];
    const float goal = prop->burning ? flame_heat : game->content.air;
    prop->temperature = hfb_lerp(prop->temperature, goal, cooling * ELEM_TICK);
    prop->burning = kind->ignition > 0 && prop->temperature > kind->ignition;
    if (prop->burning) {
        prop->health -= kind->health * ELEM_TICK / burning_seconds;
        elem_heat_props(game, at, game->content.solids[prop->kind].radius + spread_reach,
                        spread_rate);
    }
}

static void fence(float *place, float *speed, float size)
{
    if ((*place < 0 && *speed < 0) || (*place > size && *speed > 0)) {
        *place = HFB_CLAMP(*place, 0, size);
        *speed *= -fence_bounce;
    }
}

void elem_step_props(elem_game *game, hfb_events *events)
{
    hfb_world_step(game->world);
    elem_prop *props = hfb_store_all(&game->store, ELEM_PROPS);
    for (uint32_t i = hfb_store_count(&game->store, ELEM_PROPS); i-- > 0;) {
        hfb_body *body = elem_prop_body(game, i);
        fence(&body->position.x, &body->velocity.x, game->content.size.x);
        fence(&body->position.z, &body->velocity.z, game->content.size.y);
        burn(game, &props[i], body->position);
        if (props[i].health <= 0) {
            hfb_emit(events,
                     (hfb_event){ELEM_PROP_BROKEN, (uint16_t)props[i].kind, .at = body->position});
            hfb_store_destroy(&game->store, hfb_store_owner(&game->store, ELEM_PROPS, i));
        }
    }
}
