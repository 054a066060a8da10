// The last two places of each object in a store, so that a view can draw it between ticks.
#ifndef HFB_SCENE_MOTION_H
#define HFB_SCENE_MOTION_H

#include "hfb/base/vec.h"
#include "hfb/sim/store.h"

typedef struct hfb_motion hfb_motion;

// `capacity` is the store's.
hfb_motion *hfb_motion_create(uint32_t capacity);
// Accepts NULL.
void hfb_motion_destroy(hfb_motion *motion);
// Forgets every object, as after a seek.
void hfb_motion_clear(hfb_motion *motion);

// Call once a tick for each object that moves. Returns true for one not seen before.
bool hfb_motion_track(hfb_motion *motion, hfb_id id, hfb_vec3 at);
// `fraction` of the way from its place before the last tick to its place now.
hfb_vec3 hfb_motion_at(const hfb_motion *motion, uint32_t slot, float fraction);

#endif
