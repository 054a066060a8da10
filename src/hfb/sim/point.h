// Points on a plane of whole numbers, for rules that use no floats. Coordinates lie within 2^30 of
// zero.
#ifndef HFB_SIM_POINT_H
#define HFB_SIM_POINT_H

#include <math.h>
#include <stdint.h>

typedef struct hfb_point {
    int32_t x;
    int32_t y;
} hfb_point;

static inline int64_t hfb_point_distance_squared(hfb_point a, hfb_point b)
{
    const int64_t x = a.x - b.x;
    const int64_t y = a.y - b.y;
    return x * x + y * y;
}

// Rounded down. Exact below 2^26, where the square fits a double.
static inline int32_t hfb_point_distance(hfb_point a, hfb_point b)
{
    // MinGW's own sqrt, which an unoptimised build would call, rounds twice.
    return (int32_t)__builtin_sqrt((double)hfb_point_distance_squared(a, b));
}

// `part` / `whole` of the way, rounded toward `from`.
static inline hfb_point hfb_point_between(hfb_point from, hfb_point to, int64_t part, int64_t whole)
{
    return (hfb_point){from.x + (int32_t)((to.x - from.x) * part / whole),
                       from.y + (int32_t)((to.y - from.y) * part / whole)};
}

#endif
