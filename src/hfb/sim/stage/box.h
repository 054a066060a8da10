// Upright boxes: the room that blocks and objects take on a stage.
#ifndef HFB_SIM_STAGE_BOX_H
#define HFB_SIM_STAGE_BOX_H

#include "hfb/base/vec.h"

typedef struct hfb_box {
    hfb_vec3 low;
    hfb_vec3 high;
} hfb_box;

static inline hfb_vec2 hfb_flat(hfb_vec3 at)
{
    return hfb_v2(at.x, at.y);
}

static inline hfb_vec3 hfb_raised(hfb_vec2 at, float z)
{
    return (hfb_vec3){at.x, at.y, z};
}

// A box that stands on `at` and reaches `radius` to each side.
static inline hfb_box hfb_box_on(hfb_vec3 at, float radius, float height)
{
    return (hfb_box){{at.x - radius, at.y - radius, at.z},
                     {at.x + radius, at.y + radius, at.z + height}};
}

// Whether the segment passes through the box. If so, `fraction` is how far along it enters.
bool hfb_box_entry(hfb_box box, hfb_vec3 from, hfb_vec3 to, float *fraction);

#endif
