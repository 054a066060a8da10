// The rules that templates hold: from a trigger to deeds.
#include "games/sling/rules/systems_internal.h"

#include "hfb/sim/rigid/queries.h"

#define BLAST_DEPTH 1.0f // A blast pushes from this far below, so that it throws things up.
#define RIM_DAMAGE 0.35f // The share of a blast's damage that is left at its rim.

// The object whose rule has fired.
typedef struct actor {
    hfb_id id;
    uint32_t kind;
    uint32_t chain;
    hfb_body body;
} actor;

static void spawn(sling_game *game, const actor *self, const sling_deed *deed)
{
    const hfb_vec3 centre = self->body.position;
    const hfb_vec3 inward = hfb_v3_unit(hfb_v3(-centre.x, 0, -centre.z));
    const float radius = game->content.solids[self->body.solid].radius;
    const float first = hfb_random_between(&game->state->random, 0, HFB_TAU);
    const hfb_vec3 from =
        hfb_v3_along(centre, inward, deed->toss > 0 ? HFB_MIN(radius, 20) + 2.5f : 0);
    for (uint32_t i = 0; i < deed->count; i++) {
        const hfb_vec3 out = sling_toward(first + HFB_TAU * (float)i / (float)deed->count);
        const hfb_vec3 at = hfb_v3_along(from, out, deed->count > 1 ? 1.2f : 0);
        const hfb_id id = sling_spawn(game, deed->subject, at, self->chain);
        hfb_body *body = hfb_store_get(&game->store, id, SLING_BODY);
        if (body != NULL && body->mass > 0) {
            body->velocity = hfb_v3_along(hfb_v3_along(self->body.velocity, out, deed->scatter),
                                          inward, deed->toss);
            body->spin = hfb_v3_scale(out, deed->scatter);
            hfb_emit(game->events, (hfb_event){SLING_SPAWNED, (uint16_t)deed->subject, .at = at});
        }
    }
}

// Blasts spare the tower.
static void blast(sling_game *game, const actor *self, const sling_deed *deed)
{
    const hfb_vec3 centre = self->body.position;
    const float radius = deed->radius * sling_boost(game, SLING_REACH);
    hfb_body_hit hits[SLING_MAX_OBJECTS];
    const uint32_t count =
        hfb_world_overlap(game->world, centre, radius, 0, hits, SLING_MAX_OBJECTS);
    for (uint32_t i = 0; i < count; i++) {
        if (hits[i].id.slot != game->state->tower.slot) {
            const float share = hfb_lerp(1, RIM_DAMAGE, hits[i].distance / radius);
            sling_post(game, SLING_HURT, hits[i].id, self->chain, deed->damage * share);
        }
    }
    const hfb_vec3 below = hfb_v3(centre.x, centre.y - BLAST_DEPTH, centre.z);
    hfb_world_blast(game->world, below, radius, deed->impulse, self->body.groups);
    hfb_emit(game->events,
             (hfb_event){SLING_BLASTED, (uint16_t)self->kind, .at = centre, .to = {radius, 0, 0}});
}

static void act(sling_game *game, const actor *self, const sling_deed *deed)
{
    switch (deed->verb) {
    case SLING_DO_SPAWN:
        spawn(game, self, deed);
        break;
    case SLING_DO_BLAST:
        blast(game, self, deed);
        break;
    case SLING_DO_ADD:
        hfb_template_apply(&game->content.templates.items[deed->subject], &game->store, self->id);
        break;
    case SLING_DO_REMOVE:
        hfb_store_remove(&game->store, self->id, deed->subject);
        break;
    case SLING_DO_DIE:
        sling_post(game, SLING_DEATH, self->id, 0, 0);
        break;
    }
}

// The rules that are due are marked first, since a deed may replace or remove the logic.
static void trigger(sling_game *game, hfb_id id, sling_trigger cause)
{
    sling_logic *logic = hfb_store_get(&game->store, id, SLING_LOGIC);
    const hfb_body *body = hfb_store_get(&game->store, id, SLING_BODY);
    if (logic == NULL || body == NULL) {
        return;
    }
    const sling_rule *rules = &game->content.rules[logic->first];
    logic->age += cause == SLING_ON_TIMER;
    uint32_t due = 0;
    for (uint32_t i = 0; i < logic->count; i++) {
        if (rules[i].trigger == cause && (rules[i].repeats || (logic->spent >> i & 1) == 0) &&
            (cause != SLING_ON_TIMER || logic->age % rules[i].ticks == 0)) {
            due |= UINT32_C(1) << i;
        }
    }
    logic->spent |= due;
    const sling_origin *origin = hfb_store_get(&game->store, id, SLING_ORIGIN);
    const actor self = {id, origin->kind, origin->chain, *body};
    for (; due != 0; due &= due - 1) {
        const sling_rule *rule = &rules[__builtin_ctz(due)];
        for (uint32_t i = 0; i < rule->deed_count; i++) {
            act(game, &self, &rule->deeds[i]);
        }
    }
}

void sling_update_logic(void *context)
{
    sling_game *game = context;
    for (uint32_t i = hfb_store_count(&game->store, SLING_LOGIC); i-- > 0;) {
        trigger(game, hfb_store_owner(&game->store, SLING_LOGIC, i), SLING_ON_TIMER);
    }
}

void sling_logic_hears(void *context, const hfb_message *message)
{
    trigger(context, message->to, message->type == SLING_HIT ? SLING_ON_HIT : SLING_ON_DEATH);
}
