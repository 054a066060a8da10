// For a game that is a stage and nothing more: its `create` returns the hfb_stage, and these are
// four other members of its hfb_rules. Each kind's `process` gets the hfb_events as its context.
#ifndef HFB_PLAY_STAGED_H
#define HFB_PLAY_STAGED_H

#include "hfb/play/rules.h"
#include "hfb/sim/stage/stage.h"

void hfb_staged_destroy(void *stage);
void hfb_staged_step(void *stage, hfb_events *events);
hfb_span hfb_staged_state(void *stage);
uint64_t hfb_staged_hash(const void *stage);

// All four, in an initialiser.
#define HFB_STAGED_RULES                                                               \
    .destroy = hfb_staged_destroy, .step = hfb_staged_step, .state = hfb_staged_state, \
    .hash = hfb_staged_hash

#endif
