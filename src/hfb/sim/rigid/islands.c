// Bodies that touch sleep and wake together. A fixed body joins nothing, but one that moves keeps
// whatever it touches awake.
#include "hfb/sim/rigid/world_internal.h"

enum {
    STEPS_TO_SLEEP = 30
};

static uint32_t root_of(uint32_t *parents, uint32_t body)
{
    while (parents[body] != body) {
        parents[body] = parents[parents[body]];
        body = parents[body];
    }
    return body;
}

// Each island's root is the body in it that moved last.
static void join(const hfb_world *world, hfb_pair pair)
{
    const uint32_t a = root_of(world->islands, pair.a);
    const uint32_t b = root_of(world->islands, pair.b);
    const bool a_leads = world->bodies[a].still_steps <= world->bodies[b].still_steps;
    world->islands[a_leads ? b : a] = a_leads ? a : b;
}

static bool binds(const hfb_body *body)
{
    return body->mass > 0 || body->still_steps < STEPS_TO_SLEEP;
}

void hfb_update_sleep(hfb_world *world)
{
    for (uint32_t i = 0; i < world->body_count; i++) {
        world->islands[i] = i;
    }
    for (uint32_t i = 0; i < world->touching_count; i++) {
        const hfb_pair pair = world->pairs[world->touching[i]];
        if (binds(&world->bodies[pair.a]) && binds(&world->bodies[pair.b])) {
            join(world, pair);
        }
    }
    for (uint32_t i = 0; i < world->body_count; i++) {
        hfb_body *body = &world->bodies[i];
        body->asleep = world->bodies[root_of(world->islands, i)].still_steps >= STEPS_TO_SLEEP;
        if (body->asleep) {
            body->velocity = hfb_v3(0, 0, 0);
            body->spin = hfb_v3(0, 0, 0);
        }
    }
}
