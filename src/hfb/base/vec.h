// Scalars, vectors and rectangles. Only + - * / and sqrtf, so rules may use all of it.
#ifndef HFB_BASE_VEC_H
#define HFB_BASE_VEC_H

#include <math.h>
#include <stdbool.h>

#define HFB_PI 3.14159265358979f
#define HFB_TAU (2 * HFB_PI)

// These three suit any number type, and evaluate their arguments more than once.
#define HFB_MIN(a, b) ((a) < (b) ? (a) : (b))
#define HFB_MAX(a, b) ((a) > (b) ? (a) : (b))
#define HFB_CLAMP(value, low, high) HFB_MIN(HFB_MAX(value, low), high)

typedef struct hfb_vec2 {
    float x;
    float y;
} hfb_vec2;

typedef struct hfb_vec3 {
    float x;
    float y;
    float z;
} hfb_vec3;

// (x, y) is the corner with the lowest coordinates: the top left, on screen.
typedef struct hfb_rect {
    float x;
    float y;
    float w;
    float h;
} hfb_rect;

static inline float hfb_lerp(float from, float to, float fraction)
{
    return from + (to - from) * fraction;
}

static inline hfb_vec2 hfb_v2(float x, float y)
{
    return (hfb_vec2){x, y};
}

static inline hfb_vec2 hfb_v2_add(hfb_vec2 a, hfb_vec2 b)
{
    return hfb_v2(a.x + b.x, a.y + b.y);
}

static inline hfb_vec2 hfb_v2_sub(hfb_vec2 a, hfb_vec2 b)
{
    return hfb_v2(a.x - b.x, a.y - b.y);
}

static inline hfb_vec2 hfb_v2_scale(hfb_vec2 v, float factor)
{
    return hfb_v2(v.x * factor, v.y * factor);
}

// `from` + `direction` * `distance`.
static inline hfb_vec2 hfb_v2_along(hfb_vec2 from, hfb_vec2 direction, float distance)
{
    return hfb_v2_add(from, hfb_v2_scale(direction, distance));
}

static inline hfb_vec2 hfb_v2_lerp(hfb_vec2 from, hfb_vec2 to, float fraction)
{
    return hfb_v2_along(from, hfb_v2_sub(to, from), fraction);
}

static inline float hfb_v2_dot(hfb_vec2 a, hfb_vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float hfb_v2_cross(hfb_vec2 a, hfb_vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static inline float hfb_v2_length(hfb_vec2 v)
{
    return sqrtf(hfb_v2_dot(v, v));
}

// The same direction with length 1; zero stays zero.
static inline hfb_vec2 hfb_v2_unit(hfb_vec2 v)
{
    const float length = hfb_v2_length(v);
    return length > 1e-12f ? hfb_v2_scale(v, 1 / length) : hfb_v2(0, 0);
}

// Turns `v` by the angle that the unit vector `turn` makes with +x.
static inline hfb_vec2 hfb_v2_turn(hfb_vec2 v, hfb_vec2 turn)
{
    return hfb_v2(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

static inline hfb_vec2 hfb_rect_centre(hfb_rect rect)
{
    return hfb_v2(rect.x + rect.w / 2, rect.y + rect.h / 2);
}

static inline bool hfb_rect_holds(hfb_rect rect, hfb_vec2 point)
{
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

// Smaller by `margin` on every side.
static inline hfb_rect hfb_rect_inset(hfb_rect rect, float margin)
{
    return (hfb_rect){rect.x + margin, rect.y + margin, rect.w - 2 * margin, rect.h - 2 * margin};
}

#endif
