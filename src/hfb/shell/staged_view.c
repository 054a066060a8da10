#include "hfb/shell/staged_view.h"

void hfb_staged_view_destroy(void *view)
{
    hfb_stage_view_destroy(view);
}

void hfb_staged_view_observe(void *view, const hfb_events *events, bool stepped)
{
    (void)events;
    if (stepped) {
        hfb_stage_view_observe(view);
    }
}

void hfb_staged_view_draw(void *view, hfb_draw_list *list, const hfb_frame *frame)
{
    hfb_stage_view_draw(view, list, frame->area, frame->seconds, frame->fraction);
}

void hfb_staged_view_reset(void *view)
{
    hfb_stage_view_reset(view);
}

void hfb_staged_view_preview(void *view, hfb_draw_list *list, hfb_rect area)
{
    hfb_stage_view_draw_plan(view, list, area);
}

hfb_vec2 hfb_action_stick(const hfb_controller *controller, uint32_t first)
{
    const hfb_vec2 stick = {
        hfb_action_axis(controller, first + 3, first + 2),
        hfb_action_axis(controller, first + 1, first),
    };
    return hfb_v2_length(stick) > 1 ? hfb_v2_unit(stick) : stick;
}
