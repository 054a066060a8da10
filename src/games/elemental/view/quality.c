#include "games/elemental/view/quality.h"

#include "hfb/base/vec.h"

enum {
    JUDGED_FRAMES = 16,
    MOST_RETRIES = 8
};

static const float tolerance = 1.03f; // For the jitter of a display that is keeping up.
static const float first_retry = 15;  // Seconds.

const elem_quality elem_qualities[ELEM_LEAST_QUALITY + 1] = {
    {1, true, 1.5f, 40000},     {1, false, 0.7f, 10000},    {0.75f, false, 0.6f, 6000},
    {0.6f, false, 0.45f, 4000}, {0.5f, false, 0.35f, 2500}, {0.4f, false, 0.25f, 1500},
};

void elem_govern(elem_governor *governor, float seconds, float budget)
{
    governor->seconds += seconds;
    governor->late_frames += seconds > budget * tolerance;
    const bool slow = governor->seconds > JUDGED_FRAMES * budget * tolerance &&
                      governor->late_frames > JUDGED_FRAMES / 3;
    if (++governor->frames < JUDGED_FRAMES && !slow) {
        return;
    }
    governor->calm_seconds = slow ? 0 : governor->calm_seconds + governor->seconds;
    if (slow) {
        governor->level = HFB_MIN(governor->level + 1, ELEM_LEAST_QUALITY);
    } else if (governor->level > 0 &&
               governor->calm_seconds > first_retry * (float)(1 << governor->retries)) {
        governor->level--;
        governor->calm_seconds = 0;
        governor->retries = HFB_MIN(governor->retries + 1, MOST_RETRIES);
    }
    governor->frames = governor->late_frames = 0;
    governor->seconds = 0;
}
