#include "hfb/play/staged.h"

void hfb_staged_destroy(void *stage)
{
    hfb_stage_destroy(stage);
}

void hfb_staged_step(void *stage, hfb_events *events)
{
    hfb_stage_process(stage, events);
}

hfb_span hfb_staged_state(void *stage)
{
    return hfb_stage_state(stage);
}

uint64_t hfb_staged_hash(const void *stage)
{
    return hfb_stage_hash(stage);
}
