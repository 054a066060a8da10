// What the stages of a step share. world.c gives their order.
#ifndef HFB_SIM_RIGID_WORLD_INTERNAL_H
#define HFB_SIM_RIGID_WORLD_INTERNAL_H

#include "hfb/base/arena.h"
#include "hfb/sim/rigid/collide_internal.h"
#include "hfb/sim/rigid/world.h"

#define HFB_STEP_SECONDS (1.0f / 60)
// Surfaces this near already have a contact, so that they are stopped before they overlap.
#define HFB_CONTACT_MARGIN 0.02f

typedef struct hfb_touch {
    hfb_vec3 on_a; // In each body's own frame.
    hfb_vec3 on_b;
    float impulse; // Of the last substep, to start the next from.
} hfb_touch;

// Two bodies that are near each other. This is state.
typedef struct hfb_contact {
    hfb_id a;
    hfb_id b;
    // Where b was in a's frame when the rest was worked out. It holds while b stays near there.
    hfb_vec3 at;
    hfb_quat turn;
    float gap; // -INFINITY if nothing is known.
    uint16_t count;
    uint16_t pressing;
    hfb_vec3 normal; // In a's frame.
    hfb_vec3 grip;   // The impulse of friction, in the world's frame.
    float twist;
    hfb_touch touches[HFB_MAX_TOUCHES];
} hfb_contact;

// What a step works out about a body before it begins.
typedef struct hfb_stance {
    hfb_mat3 turn;
    const hfb_solid *solid;
    float rim_speed; // The fastest that its spin moves its surface, unless it is a sphere.
} hfb_stance;

// A contact's bodies, by their places in the family.
typedef struct hfb_pair {
    uint32_t a;
    uint32_t b;
} hfb_pair;

struct hfb_world {
    hfb_world_desc desc;
    uint32_t max_contacts;
    uint32_t *contact_count; // These two are in the state block.
    hfb_contact *contacts;

    // The rest is scratch, and means nothing from one step to the next.
    hfb_arena arena;
    hfb_body *bodies;
    uint32_t body_count;
    hfb_stance *stances;
    hfb_pair *pairs;    // For each contact.
    uint32_t *touching; // The contacts that have points.
    uint32_t touching_count;
    hfb_impact *impacts;
    uint32_t impact_count;
    uint32_t *islands;
    struct hfb_sweep *sweep;
    struct hfb_solver *solver;
};

// pairs.c: keeps a contact for each two bodies that may meet in this step.
struct hfb_sweep *hfb_sweep_create(hfb_world *world);
void hfb_find_pairs(hfb_world *world);
// contacts.c: finds their points.
void hfb_update_contacts(hfb_world *world);
// islands.c: puts each group of touching bodies to sleep, or wakes it, as one.
void hfb_update_sleep(hfb_world *world);
// batches.c: the velocities and moves that keep the bodies apart.
struct hfb_solver *hfb_solver_create(hfb_world *world);
void hfb_solve(hfb_world *world);
// How far the solver has moved and turned a body, and how it is now moving.
typedef struct hfb_movement {
    hfb_vec3 velocity;
    hfb_vec3 spin;
    hfb_vec3 travel;
    hfb_vec3 rotation;
} hfb_movement;
hfb_movement hfb_solver_movement(const struct hfb_solver *solver, uint32_t body);

// queries.c: the fraction of the way at which a segment enters the body; over 1 if it does not.
float hfb_ray_body(const hfb_solid *solid, const hfb_body *body, hfb_vec3 from, hfb_vec3 to,
                   hfb_vec3 *normal);

static inline bool hfb_bodies_meet(const hfb_body *a, const hfb_body *b)
{
    return ((a->groups & b->ignores) | (b->groups & a->ignores)) == 0;
}

static inline const hfb_solid *hfb_solid_of(const hfb_world *world, const hfb_body *body)
{
    return &world->desc.solids[HFB_MIN(body->solid, world->desc.solid_count - 1)];
}

static inline bool hfb_body_is_free(const hfb_body *body)
{
    return body->mass > 0 && !body->asleep;
}

#endif
