#include "hfb/sim/stage/box.h"

// Narrows `span`, a range of fractions, to where the segment lies between two planes.
static bool narrow(hfb_vec2 *span, float from, float to, float low, float high)
{
    const float run = to - from;
    if (run > -1e-9f && run < 1e-9f) {
        return from >= low && from < high;
    }
    const float first = (low - from) / run;
    const float second = (high - from) / run;
    span->x = HFB_MAX(span->x, HFB_MIN(first, second));
    span->y = HFB_MIN(span->y, HFB_MAX(first, second));
    return span->x <= span->y && span->y > 0;
}

bool hfb_box_entry(hfb_box box, hfb_vec3 from, hfb_vec3 to, float *fraction)
{
    hfb_vec2 span = {0, 1};
    const bool enters = narrow(&span, from.x, to.x, box.low.x, box.high.x) &&
                        narrow(&span, from.y, to.y, box.low.y, box.high.y) &&
                        narrow(&span, from.z, to.z, box.low.z, box.high.z);
    *fraction = span.x;
    return enters;
}
