#include "hfb/ui/focus_internal.h"

// A step aside costs this many steps ahead, so that the focus keeps to its row or column.
static const float aside_cost = 4;

// The space between two intervals, each given by its start and length; negative if they overlap.
static float gap(float a, float a_length, float b, float b_length)
{
    return fmaxf(b - (a + a_length), a - (b + b_length));
}

const hfb_focus_stop *hfb_focus_next(const hfb_focus_stop *stops, size_t count,
                                     const hfb_focus_stop *from, hfb_vec2 direction)
{
    const hfb_rect a = from->rect;
    const hfb_focus_stop *best = NULL;
    float best_cost = INFINITY;
    for (size_t i = 0; i < count; i++) {
        const hfb_rect b = stops[i].rect;
        const hfb_vec2 between = hfb_v2_sub(hfb_rect_centre(b), hfb_rect_centre(a));
        const hfb_vec2 gaps = {gap(a.x, a.w, b.x, b.w), gap(a.y, a.h, b.y, b.h)};
        const float ahead = direction.x != 0 ? gaps.x : gaps.y;
        const float aside = direction.x != 0 ? gaps.y : gaps.x;
        if (hfb_v2_dot(between, direction) <= 0 || ahead < -1) {
            continue;
        }
        const float off_centre = fabsf(hfb_v2_cross(between, direction));
        const float cost = ahead + aside_cost * fmaxf(aside, 0) + off_centre / 100;
        if (cost < best_cost) {
            best = &stops[i];
            best_cost = cost;
        }
    }
    return best;
}
