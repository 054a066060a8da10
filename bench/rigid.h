// The `rigid` scene, as both sides build it: shapes thrown at a tower and pulled toward it.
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

// The same bodies in ODE. NULL where it is not installed.
void *rigid_ode_create(const hfb_solid *solids, const hfb_body *bodies, uint32_t count);
void rigid_ode_step(void *context);
void rigid_ode_destroy(void *context);

#endif
