// For a view that is a stage view and nothing more: its `create` returns the hfb_stage_view, and
// these are five other members of its hfb_view.
#ifndef HFB_SHELL_STAGED_VIEW_H
#define HFB_SHELL_STAGED_VIEW_H

#include "hfb/scene/stage_view.h"
#include "hfb/shell/view.h"

void hfb_staged_view_destroy(void *view);
void hfb_staged_view_observe(void *view, const hfb_events *events, bool stepped);
void hfb_staged_view_draw(void *view, hfb_draw_list *list, const hfb_frame *frame);
void hfb_staged_view_reset(void *view);
void hfb_staged_view_preview(void *view, hfb_draw_list *list, hfb_rect area);

// All five, in an initialiser.
#define HFB_STAGED_VIEW                                                     \
    .destroy = hfb_staged_view_destroy, .observe = hfb_staged_view_observe, \
    .draw = hfb_staged_view_draw, .reset = hfb_staged_view_reset,           \
    .preview = hfb_staged_view_preview

// What the four actions from `first` ask for on screen, no longer than 1. They are up, down, left
// and right, in that order.
hfb_vec2 hfb_action_stick(const hfb_controller *controller, uint32_t first);

#endif
