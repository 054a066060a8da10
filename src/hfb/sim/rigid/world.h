// Rigid bodies. A body is a component in the caller's store, which may add, change and remove
// bodies between steps. Units are metres, kilograms and seconds, and a step is 1/60 s.
//
// Steps give the same bits on every machine, and allocate nothing. Whatever a body's numbers are,
// no NaN gets into the world: speeds and places are held within the limits below.
#ifndef HFB_SIM_RIGID_WORLD_H
#define HFB_SIM_RIGID_WORLD_H

#include "hfb/sim/block.h"
#include "hfb/sim/rigid/solid.h"
#include "hfb/sim/store.h"

#define HFB_MAX_BODY_SPEED 200.0f
#define HFB_MAX_BODY_SPIN 40.0f
#define HFB_MAX_BODY_DISTANCE 10000.0f

// Zeroed, it is a fixed body of the first solid. It has no padding.
typedef struct hfb_body {
    hfb_vec3 position; // Of its centre of mass.
    hfb_quat turn;     // Zero is no turn.
    hfb_vec3 velocity;
    hfb_vec3 spin;   // Radians a second, about the world's axes.
    hfb_vec3 force;  // Acts through the next step, which then clears it.
    hfb_vec3 torque; // Likewise.
    uint32_t solid;  // Its place in the world's table.
    float mass;      // 0 is fixed: nothing pushes it, though it moves at its velocity.
    float friction;  // A pair has the geometric mean of theirs.
    float bounce;    // From 0 to 1. A pair has the greater.
    float lift;      // The share of gravity that it does not feel.
    float drag;      // The rate, a second, at which it loses velocity.
    float spin_drag;
    uint32_t groups; // Two bodies pass through each other if either ignores one of the other's.
    uint32_t ignores;
    uint32_t still_steps; // How long it has barely moved. Set it to 0 after moving a body.
    uint32_t asleep;      // Read only.
} hfb_body;

// Two bodies have begun to press on each other, or have struck again.
typedef struct hfb_impact {
    hfb_id a;
    hfb_id b;
    hfb_vec3 at;
    hfb_vec3 normal; // From a to b.
    float impulse;   // Along the normal, in newton seconds.
    float speed;     // At which they closed.
} hfb_impact;

// What it points to outlives the world.
typedef struct hfb_world_desc {
    hfb_store *store;
    uint32_t family; // Of hfb_body components.
    uint32_t max_bodies;
    const hfb_solid *solids;
    uint32_t solid_count;
    hfb_vec3 gravity;
    bool sleepless; // Bodies at rest go on being simulated.
    bool plain;     // Uses no vector instructions beyond the baseline. The results are the same.
} hfb_world_desc;

typedef struct hfb_world hfb_world;

hfb_world *hfb_world_create(const hfb_world_desc *desc);
// Accepts NULL.
void hfb_world_destroy(hfb_world *world);
// Call this in the state block's layout: contacts last from step to step, so they are state.
void hfb_world_carve(hfb_world *world, hfb_block *block);

void hfb_world_step(hfb_world *world);
// Those of the last step. They are not state, so use them before the tick ends.
const hfb_impact *hfb_world_impacts(const hfb_world *world, uint32_t *count);
// Folds every body's place and motion into `hash`.
uint64_t hfb_world_hash(const hfb_world *world, uint64_t hash);

// An impulse, in newton seconds, at a point in the world. It wakes the body.
void hfb_world_push(const hfb_world *world, hfb_body *body, hfb_vec3 impulse, hfb_vec3 at);

#endif
