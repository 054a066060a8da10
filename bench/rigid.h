// What the `rigid` and `particles` scenes share with their peer.
#ifndef BENCH_RIGID_H
#define BENCH_RIGID_H

#include "hfb/sim/rigid/world.h"

typedef enum rigid_form {
    RIGID_SPHERE,
    RIGID_CUBE,
    RIGID_PYRAMID,
    RIGID_OCTAHEDRON,
    RIGID_TOWER,
    RIGID_GROUND,
    RIGID_FORM_COUNT,
} rigid_form;

// On a body at this place: 8 N toward the tower's axis.
static inline hfb_vec3 rigid_pull(hfb_vec3 at)
{
    return hfb_v3_scale(hfb_v3_unit(hfb_v3(at.x, 0, at.z)), -8);
}

typedef struct ode_desc {
    const hfb_solid *solids; // By form.
    const hfb_body *bodies;  // The ground is there whether or not they include it.
    uint32_t count;
    float pit; // If above 0: walls at 0 and here, on x and z, and no pull.
} ode_desc;

// The same bodies in ODE. NULL where it is not installed.
void *ode_create(const ode_desc *desc);
void ode_step(void *context);
void ode_destroy(void *context);

#endif
