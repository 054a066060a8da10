// Where two solids touch. Everything is in the first one's frame.
#ifndef HFB_SIM_RIGID_COLLIDE_INTERNAL_H
#define HFB_SIM_RIGID_COLLIDE_INTERNAL_H

#include "hfb/sim/rigid/solid_internal.h"

enum {
    HFB_MAX_TOUCHES = 4
};

// The second solid's place.
typedef struct hfb_placing {
    hfb_vec3 at;
    hfb_mat3 turn;
} hfb_placing;

typedef struct hfb_manifold {
    hfb_vec3 normal; // From the first solid to the second.
    float gap;       // Along it, and never more than their distance. Negative where they overlap.
    uint32_t count;  // 0 if the gap is over the margin.
    hfb_vec3 points[HFB_MAX_TOUCHES]; // On the second solid.
    float gaps[HFB_MAX_TOUCHES];
} hfb_manifold;

// The kinds must be in order, and the second a hull or a sphere.
void hfb_collide(const hfb_solid *a, const hfb_solid *b, const hfb_placing *placing, float margin,
                 hfb_manifold *out);
void hfb_collide_hulls(const hfb_solid *a, const hfb_solid *b, const hfb_placing *placing,
                       float margin, hfb_manifold *out);

// Fills in the manifold from the candidates within the margin: the deepest, and those that span the
// most area with it. The manifold's normal is already set.
void hfb_keep_touches(hfb_vec3 *points, float *gaps, uint32_t count, float margin,
                      hfb_manifold *out);

static inline hfb_vec3 hfb_placed(const hfb_placing *placing, hfb_vec3 point)
{
    return hfb_v3_add(placing->at, hfb_mat3_apply(&placing->turn, point));
}

#endif
