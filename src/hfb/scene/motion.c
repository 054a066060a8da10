#include "hfb/scene/motion.h"

#include <string.h>

#include "hfb/base/memory.h"

typedef struct track {
    uint32_t generation;
    hfb_vec3 before;
    hfb_vec3 now;
} track;

struct hfb_motion {
    uint32_t capacity;
    track tracks[];
};

hfb_motion *hfb_motion_create(uint32_t capacity)
{
    hfb_motion *motion = hfb_alloc(1, sizeof *motion + capacity * sizeof(track));
    motion->capacity = capacity;
    return motion;
}

void hfb_motion_destroy(hfb_motion *motion)
{
    free(motion);
}

void hfb_motion_clear(hfb_motion *motion)
{
    memset(motion->tracks, 0, motion->capacity * sizeof(track));
}

bool hfb_motion_track(hfb_motion *motion, hfb_id id, hfb_vec3 at)
{
    track *known = &motion->tracks[id.slot];
    const bool is_new = known->generation != id.generation;
    *known = (track){id.generation, is_new ? at : known->now, at};
    return is_new;
}

hfb_vec3 hfb_motion_at(const hfb_motion *motion, uint32_t slot, float fraction)
{
    const track *known = &motion->tracks[slot];
    return (hfb_vec3){hfb_lerp(known->before.x, known->now.x, fraction),
                      hfb_lerp(known->before.y, known->now.y, fraction),
                      hfb_lerp(known->before.z, known->now.z, fraction)};
}
