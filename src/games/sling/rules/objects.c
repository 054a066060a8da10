// Making objects, and questions about them.
#include "games/sling/rules/systems_internal.h"

#include "hfb/sim/lookup.h"

#define TOUGHENING 0.12f // Of a foe's health, for each wave of an endless game.
#define QUICKENING 0.06f // And of its speed.

enum {
    SHOT_GROUP = 1,
    TOWER_GROUP = 2,
};

hfb_vec3 sling_toward(float bearing)
{
    const hfb_vec2 way = hfb_direction(bearing);
    return hfb_v3(way.y, 0, -way.x);
}

float sling_bearing_of(hfb_vec3 point)
{
    return hfb_angle_of(hfb_v2(-point.z, point.x));
}

float sling_range_of(hfb_vec3 point)
{
    return hfb_v2_length(hfb_v2(point.x, point.z));
}

static void toughen(sling_game *game, hfb_id id)
{
    const float waves = (float)game->state->cleared;
    sling_health *health = hfb_store_get(&game->store, id, SLING_HEALTH);
    sling_drive *drive = hfb_store_get(&game->store, id, SLING_DRIVE);
    if (health != NULL) {
        health->full *= (1 + TOUGHENING * waves) * (1 + TOUGHENING * waves);
    }
    if (drive != NULL) {
        drive->speed *= 1 + QUICKENING * waves;
    }
}

hfb_id sling_spawn(sling_game *game, uint32_t kind, hfb_vec3 at, uint32_t chain)
{
    hfb_store *store = &game->store;
    const hfb_id id = hfb_template_spawn(&game->content.templates.items[kind], store);
    if (!hfb_store_alive(store, id)) {
        return id;
    }
    sling_origin *origin = hfb_store_add(store, id, SLING_ORIGIN);
    origin->kind = kind;
    const bool is_shot = hfb_store_get(store, id, SLING_STRIKE) != NULL;
    const bool is_foe = hfb_store_get(store, id, SLING_FOE) != NULL;
    if (chain != 0 && !is_foe) {
        *origin = (sling_origin){kind, chain, UINT32_MAX};
    }
    hfb_body *body = hfb_store_get(store, id, SLING_BODY);
    const sling_shape *shape = hfb_store_get(store, id, SLING_SHAPE);
    if (body != NULL && shape != NULL) {
        body->solid = shape->solid;
        body->position = at;
        body->turn = HFB_NO_TURN;
        body->groups = is_shot ? SHOT_GROUP : 0;
        body->ignores = is_shot ? SHOT_GROUP | TOWER_GROUP : 0;
    }
    if (is_foe && game->mode == SLING_ENDLESS) {
        toughen(game, id);
    }
    return id;
}

// How high a template's centre is when it stands on the ground.
static float standing_height(const sling_content *content, uint32_t kind)
{
    const sling_shape *shape = sling_part(content, kind, SLING_SHAPE);
    if (shape == NULL) {
        return 0;
    }
    const hfb_solid *solid = &content->solids[shape->solid];
    float height = solid->kind == HFB_SPHERE ? solid->radius : 0;
    for (uint32_t i = 0; i < solid->corner_count; i++) {
        height = HFB_MAX(height, -solid->corners[i].y);
    }
    return height;
}

bool sling_place(sling_game *game, const sling_group *group, uint32_t index)
{
    const float share = ((float)index + 0.5f) / (float)group->count - 0.5f;
    const float bearing = group->bearing + group->spread * share;
    hfb_vec3 at = hfb_v3_scale(sling_toward(bearing), group->distance);
    at.y = standing_height(&game->content, group->kind);
    const hfb_id id = sling_spawn(game, group->kind, at, 0);
    hfb_body *body = hfb_store_get(&game->store, id, SLING_BODY);
    if (body == NULL) {
        return false;
    }
    body->turn = hfb_quat_about(hfb_v3(0, 1, 0), -bearing);
    if (hfb_store_get(&game->store, id, SLING_FOE) != NULL) {
        const float stagger = hfb_random_between(&game->state->random, -2, 2);
        body->position = hfb_v3_along(at, sling_toward(bearing), stagger);
    }
    hfb_emit(game->events, (hfb_event){SLING_SPAWNED, (uint16_t)group->kind, .at = body->position});
    return true;
}

void sling_set_scene(sling_game *game)
{
    const sling_content *content = &game->content;
    for (int i = 0; i < SLING_FIXTURE_COUNT; i++) {
        const uint32_t kind = content->fixtures[i];
        const hfb_id id = sling_spawn(game, kind, hfb_v3(0, standing_height(content, kind), 0), 0);
        hfb_store_name(&game->store, SLING_NAME, id, sling_fixture_names[i]);
    }
    game->state->tower = hfb_store_find(&game->store, SLING_NAME, "tower");
    hfb_body *tower = hfb_store_get(&game->store, game->state->tower, SLING_BODY);
    tower->groups = TOWER_GROUP;
    for (uint32_t i = 0; i < content->place_count; i++) {
        for (uint32_t j = 0; j < content->places[i].count; j++) {
            sling_place(game, &content->places[i], j);
        }
    }
}

uint32_t sling_chain_of(const sling_game *game, hfb_id id)
{
    const sling_origin *origin = hfb_store_get(&game->store, id, SLING_ORIGIN);
    return origin != NULL && game->state->tick < origin->until ? origin->chain : 0;
}

// Only a new chain starts the reeling again, so that shapes cannot keep each other at it for ever.
void sling_enchain(sling_game *game, hfb_id id, uint32_t chain)
{
    sling_origin *origin = hfb_store_get(&game->store, id, SLING_ORIGIN);
    if (origin->until != UINT32_MAX && chain > origin->chain) {
        origin->chain = chain;
        origin->until = game->state->tick + SLING_REELING_TICKS;
    }
}

void sling_post(sling_game *game, sling_message type, hfb_id to, uint32_t chain, float amount)
{
    hfb_mail_post(&game->mail, (hfb_message){type, to, chain, amount});
}

float sling_health_left(const sling_game *game, hfb_id id)
{
    const sling_health *health = hfb_store_get(&game->store, id, SLING_HEALTH);
    return health != NULL ? HFB_MAX(1 - health->lost / health->full, 0) : 0;
}

const hfb_body *sling_nearest_foe(const sling_game *game, hfb_vec3 point)
{
    const hfb_body *nearest = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < hfb_store_count(&game->store, SLING_FOE); i++) {
        const hfb_body *body = hfb_store_sibling(&game->store, SLING_FOE, i, SLING_BODY);
        if (body != NULL && hfb_v3_distance(body->position, point) < least) {
            least = hfb_v3_distance(body->position, point);
            nearest = body;
        }
    }
    return nearest;
}
