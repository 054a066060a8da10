// Vectors, rotations and 3x3 matrices in space. Only + - * / and sqrtf, so rules may use all of it.
#ifndef HFB_BASE_VEC3_H
#define HFB_BASE_VEC3_H

#include "hfb/base/trig.h"

// A rotation. It has length 1.
typedef struct hfb_quat {
    hfb_vec3 v;
    float w;
} hfb_quat;

// Columns: where it takes each axis.
typedef struct hfb_mat3 {
    hfb_vec3 x;
    hfb_vec3 y;
    hfb_vec3 z;
} hfb_mat3;

#define HFB_NO_TURN ((hfb_quat){{0, 0, 0}, 1})

static inline hfb_vec3 hfb_v3(float x, float y, float z)
{
    return (hfb_vec3){x, y, z};
}

static inline hfb_vec3 hfb_v3_add(hfb_vec3 a, hfb_vec3 b)
{
    return hfb_v3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline hfb_vec3 hfb_v3_sub(hfb_vec3 a, hfb_vec3 b)
{
    return hfb_v3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline hfb_vec3 hfb_v3_scale(hfb_vec3 v, float factor)
{
    return hfb_v3(v.x * factor, v.y * factor, v.z * factor);
}

// `from` + `direction` * `distance`.
static inline hfb_vec3 hfb_v3_along(hfb_vec3 from, hfb_vec3 direction, float distance)
{
    return hfb_v3_add(from, hfb_v3_scale(direction, distance));
}

static inline hfb_vec3 hfb_v3_lerp(hfb_vec3 from, hfb_vec3 to, float fraction)
{
    return hfb_v3_along(from, hfb_v3_sub(to, from), fraction);
}

static inline float hfb_v3_dot(hfb_vec3 a, hfb_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline hfb_vec3 hfb_v3_cross(hfb_vec3 a, hfb_vec3 b)
{
    return hfb_v3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline float hfb_v3_length(hfb_vec3 v)
{
    return sqrtf(hfb_v3_dot(v, v));
}

static inline float hfb_v3_distance(hfb_vec3 a, hfb_vec3 b)
{
    return hfb_v3_length(hfb_v3_sub(a, b));
}

// The same direction with length 1; zero stays zero.
static inline hfb_vec3 hfb_v3_unit(hfb_vec3 v)
{
    const float length = hfb_v3_length(v);
    return length > 1e-12f ? hfb_v3_scale(v, 1 / length) : hfb_v3(0, 0, 0);
}

// The same direction, no longer than `most`.
static inline hfb_vec3 hfb_v3_limit(hfb_vec3 v, float most)
{
    const float squared = hfb_v3_dot(v, v);
    return squared > most * most ? hfb_v3_scale(v, most / sqrtf(squared)) : v;
}

// Some unit vector at right angles to the unit vector `v`.
static inline hfb_vec3 hfb_v3_perpendicular(hfb_vec3 v)
{
    return hfb_v3_unit(v.x * v.x > 0.3f ? hfb_v3(v.y, -v.x, 0) : hfb_v3(0, v.z, -v.y));
}

// Anticlockwise, seen from the tip of the unit vector `axis`.
static inline hfb_quat hfb_quat_about(hfb_vec3 axis, float angle)
{
    const hfb_vec2 half = hfb_direction(angle / 2);
    return (hfb_quat){hfb_v3_scale(axis, half.y), half.x};
}

// First `b`, then `a`.
static inline hfb_quat hfb_quat_mul(hfb_quat a, hfb_quat b)
{
    const hfb_vec3 v = hfb_v3_along(hfb_v3_along(hfb_v3_cross(a.v, b.v), b.v, a.w), a.v, b.w);
    return (hfb_quat){v, a.w * b.w - hfb_v3_dot(a.v, b.v)};
}

// Scaled to length 1; zero becomes no turn.
static inline hfb_quat hfb_quat_unit(hfb_quat q)
{
    const float length = sqrtf(hfb_v3_dot(q.v, q.v) + q.w * q.w);
    return length > 1e-12f ? (hfb_quat){hfb_v3_scale(q.v, 1 / length), q.w / length} : HFB_NO_TURN;
}

static inline hfb_vec3 hfb_quat_turn(hfb_quat q, hfb_vec3 v)
{
    const hfb_vec3 twice = hfb_v3_scale(hfb_v3_cross(q.v, v), 2);
    return hfb_v3_add(hfb_v3_along(v, twice, q.w), hfb_v3_cross(q.v, twice));
}

static inline hfb_mat3 hfb_mat3_of(hfb_quat q)
{
    const hfb_vec3 v = q.v;
    const hfb_vec3 d = hfb_v3_scale(v, 2);
    return (hfb_mat3){
        {1 - d.y * v.y - d.z * v.z, d.x * v.y + d.z * q.w, d.x * v.z - d.y * q.w},
        {d.x * v.y - d.z * q.w, 1 - d.x * v.x - d.z * v.z, d.y * v.z + d.x * q.w},
        {d.x * v.z + d.y * q.w, d.y * v.z - d.x * q.w, 1 - d.x * v.x - d.y * v.y},
    };
}

static inline hfb_vec3 hfb_mat3_apply(const hfb_mat3 *m, hfb_vec3 v)
{
    return hfb_v3_along(hfb_v3_along(hfb_v3_scale(m->x, v.x), m->y, v.y), m->z, v.z);
}

// Applies the transpose, which undoes a rotation.
static inline hfb_vec3 hfb_mat3_undo(const hfb_mat3 *m, hfb_vec3 v)
{
    return hfb_v3(hfb_v3_dot(m->x, v), hfb_v3_dot(m->y, v), hfb_v3_dot(m->z, v));
}

#endif
