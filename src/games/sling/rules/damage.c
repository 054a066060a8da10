// From impacts to damage, from damage to death, and from death to the score.
#include "games/sling/rules/systems_internal.h"

#define HARMLESS_SPEED 4.5f // Shapes that meet more gently only jostle.
#define KNOCK_FACTOR 0.7f   // Damage for each newton second from a shape that was knocked.
#define FALL_FACTOR 0.12f   // And from the ground or a wall.
#define EDGE 80.0f          // What goes farther from the tower is gone.

static bool is_tower(const sling_game *game, hfb_id id)
{
    return id.slot == game->state->tower.slot && id.generation == game->state->tower.generation;
}

// One side of an impact: what `other` does to `self`.
static void suffer(sling_game *game, const hfb_impact *impact, hfb_id self, hfb_id other)
{
    const hfb_store *store = &game->store;
    const sling_foe *foe = hfb_store_get(store, self, SLING_FOE);
    if (foe != NULL && is_tower(game, other)) {
        sling_post(game, SLING_HURT, other, 0, foe->damage);
        sling_post(game, SLING_DEATH, self, 0, 0);
        return;
    }
    if (hfb_store_get(store, self, SLING_LOGIC) != NULL) {
        sling_post(game, SLING_HIT, self, 0, 0);
    }
    const uint32_t chain = HFB_MAX(sling_chain_of(game, self), sling_chain_of(game, other));
    if (chain != 0 && impact->speed > HARMLESS_SPEED && !is_tower(game, self)) {
        const sling_strike *strike = hfb_store_get(store, other, SLING_STRIKE);
        const hfb_body *body = hfb_store_get(store, other, SLING_BODY);
        const float blunt = body->mass > 0 ? KNOCK_FACTOR : FALL_FACTOR;
        sling_post(game, SLING_HURT, self, chain,
                   impact->impulse * (strike != NULL ? strike->factor : blunt));
    }
}

void sling_update_bodies(void *context)
{
    sling_game *game = context;
    hfb_world_step(game->world);
    uint32_t count = 0;
    const hfb_impact *impacts = hfb_world_impacts(game->world, &count);
    for (const hfb_impact *impact = impacts; impact < impacts + count; impact++) {
        suffer(game, impact, impact->a, impact->b);
        suffer(game, impact, impact->b, impact->a);
        if (impact->speed > HARMLESS_SPEED) {
            const int32_t impulse = (int32_t)HFB_MIN(impact->impulse, 1e6f);
            hfb_emit(game->events, (hfb_event){SLING_STRUCK, .value = impulse, .at = impact->at});
        }
    }
    const hfb_body *bodies = hfb_store_all(&game->store, SLING_BODY);
    for (uint32_t i = 0; i < hfb_store_count(&game->store, SLING_BODY); i++) {
        if (hfb_v3_length(bodies[i].position) > EDGE) {
            const hfb_id id = hfb_store_owner(&game->store, SLING_BODY, i);
            const sling_origin *origin = hfb_store_get(&game->store, id, SLING_ORIGIN);
            sling_post(game, SLING_DEATH, id, origin->chain, 0);
        }
    }
}

void sling_health_hears(void *context, const hfb_message *message)
{
    sling_game *game = context;
    sling_health *health = hfb_store_get(&game->store, message->to, SLING_HEALTH);
    if (health == NULL) {
        return;
    }
    if (is_tower(game, message->to)) {
        const float harm = game->mode == SLING_SANDBOX ? 0 : message->amount;
        health->lost += harm;
        game->state->harm += harm;
        hfb_emit(game->events, (hfb_event){.type = SLING_BREACHED});
        return;
    }
    health->lost += message->amount * sling_boost(game, SLING_POWER);
    sling_enchain(game, message->to, message->tag);
}

void sling_update_health(void *context)
{
    sling_game *game = context;
    const sling_health *healths = hfb_store_all(&game->store, SLING_HEALTH);
    for (uint32_t i = 0; i < hfb_store_count(&game->store, SLING_HEALTH); i++) {
        if (healths[i].lost >= healths[i].full) {
            const sling_origin *origin =
                hfb_store_sibling(&game->store, SLING_HEALTH, i, SLING_ORIGIN);
            sling_post(game, SLING_DEATH, hfb_store_owner(&game->store, SLING_HEALTH, i),
                       origin->chain, 0);
        }
    }
}

// The nth kill of one shot pays n times over.
static void reward(sling_game *game, const sling_foe *foe, uint32_t chain, hfb_vec3 at)
{
    sling_state *state = game->state;
    const bool open = state->fired - chain < SLING_OPEN_CHAINS;
    const uint32_t combo = open ? ++state->combos[chain % SLING_OPEN_CHAINS] : 1;
    const uint32_t points = foe->points * HFB_MIN(combo, SLING_BEST_COMBO);
    state->points += foe->points;
    state->combo_points += points - foe->points;
    state->coins += foe->coins + (combo > 1);
    state->kills++;
    state->best_combo = HFB_MAX(state->best_combo, combo);
    hfb_emit(game->events,
             (hfb_event){SLING_SCORED, .subject = combo, .value = (int32_t)points, .at = at});
}

// It is the last to hear of a death, and takes the object away.
void sling_score_hears(void *context, const hfb_message *message)
{
    sling_game *game = context;
    const sling_origin *origin = hfb_store_get(&game->store, message->to, SLING_ORIGIN);
    const hfb_body *body = hfb_store_get(&game->store, message->to, SLING_BODY);
    const sling_foe *foe = hfb_store_get(&game->store, message->to, SLING_FOE);
    if (body != NULL) {
        hfb_emit(game->events, (hfb_event){SLING_SHATTERED, (uint16_t)origin->kind,
                                           .at = body->position, .to = body->velocity});
        if (foe != NULL && message->tag != 0) {
            reward(game, foe, message->tag, body->position);
        }
    }
    hfb_store_destroy(&game->store, message->to);
}
