// Questions about a world of rigid bodies, and blasts. `ignores` leaves out bodies of those groups.
#ifndef HFB_SIM_RIGID_QUERIES_H
#define HFB_SIM_RIGID_QUERIES_H

#include "hfb/sim/rigid/world.h"

typedef struct hfb_body_hit {
    hfb_id id;
    hfb_vec3 at;     // On the body's surface.
    hfb_vec3 normal; // Out of it.
    float distance;  // From where the question was asked; 0 from inside the body.
} hfb_body_hit;

// The first body that the segment enters. Bodies that hold `from` do not count.
bool hfb_world_ray(const hfb_world *world, hfb_vec3 from, hfb_vec3 to, uint32_t ignores,
                   hfb_body_hit *hit);

// The bodies that reach into a sphere, in the store's order, up to `capacity`. Returns how many.
uint32_t hfb_world_overlap(const hfb_world *world, hfb_vec3 centre, float radius, uint32_t ignores,
                           hfb_body_hit *hits, uint32_t capacity);

// Pushes each body away from the centre, with an impulse that falls evenly from `impulse` there to
// nothing at `radius`. A negative one pulls.
void hfb_world_blast(hfb_world *world, hfb_vec3 centre, float radius, float impulse,
                     uint32_t ignores);

// How far two bodies overlap; 0 if they do not.
float hfb_world_depth(const hfb_world *world, const hfb_body *a, const hfb_body *b);

#endif
