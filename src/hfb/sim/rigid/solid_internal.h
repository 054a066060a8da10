// The steps of making a hull.
#ifndef HFB_SIM_RIGID_SOLID_INTERNAL_H
#define HFB_SIM_RIGID_SOLID_INTERNAL_H

#include "hfb/sim/rigid/solid.h"

// From its corners, finds its faces and edges. Points within `tolerance` of a face lie on it.
bool hfb_hull_wrap(hfb_solid *hull, float tolerance, hfb_error *error);

// Corner `index` of the face, counting round and round.
static inline hfb_vec3 hfb_face_corner(const hfb_solid *hull, const hfb_hull_face *face,
                                       uint32_t index)
{
    return hull->corners[hull->loops[face->first + index % face->count]];
}

#endif
