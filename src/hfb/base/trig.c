#include "hfb/base/trig.h"

#include <stdint.h>

// The work is in double, so that plain Taylor series reach float's precision.
static const double pi = 3.14159265358979323846;

static int64_t nearest_whole(double value)
{
    const double limit = 0x1p52; // Keeps the cast defined, for NaN too.
    if (!(value > -limit && value < limit)) {
        return 0;
    }
    return (int64_t)(value < 0 ? value - 0.5 : value + 0.5);
}

hfb_vec2 hfb_direction(float angle)
{
    const int64_t quarters = nearest_whole(angle * (2 / pi));
    const double x = angle - (double)quarters * (pi / 2);
    const double xx = x * x;
    const double sine_tail = 1.0 / 120 + xx * (-1.0 / 5040 + xx * (1.0 / 362880));
    const double cosine_tail = 1.0 / 24 + xx * (-1.0 / 720 + xx * (1.0 / 40320));
    const float sine = (float)(x * (1 + xx * (-1.0 / 6 + xx * sine_tail)));
    const float cosine = (float)(1 + xx * (-0.5 + xx * cosine_tail));
    switch ((uint64_t)quarters % 4) {
    case 0:
        return hfb_v2(cosine, sine);
    case 1:
        return hfb_v2(-sine, cosine);
    case 2:
        return hfb_v2(-cosine, -sine);
    default:
        return hfb_v2(sine, -cosine);
    }
}

// For slopes from 0 to 1.
static double arc_tangent(double slope)
{
    // Past pi/8, measure back from pi/4, where the series converges quickly again.
    const bool steep = slope > 0.41421356;
    const double x = steep ? (slope - 1) / (slope + 1) : slope;
    double sum = 0;
    for (int power = 15; power > 0; power -= 2) {
        sum = 1.0 / power - x * x * sum;
    }
    return x * sum + (steep ? pi / 4 : 0);
}

float hfb_angle_of(hfb_vec2 v)
{
    const double across = v.x < 0 ? -v.x : v.x;
    const double up = v.y < 0 ? -v.y : v.y;
    if (across == 0 && up == 0) {
        return 0;
    }
    const double acute =
        up <= across ? arc_tangent(up / across) : pi / 2 - arc_tangent(across / up);
    const double angle = v.x < 0 ? pi - acute : acute;
    return (float)(v.y < 0 ? -angle : angle);
}

float hfb_angle_wrap(float angle)
{
    return (float)(angle - (double)nearest_whole(angle / (2 * pi)) * (2 * pi));
}
