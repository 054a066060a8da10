// Eight floats at a time. Each lane does exactly what scalar code would, so the results are the
// same whether the compiler uses one register for them or several.
#ifndef HFB_BASE_WIDE_H
#define HFB_BASE_WIDE_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/processor.h"

// Vectors never cross from one file to another by value, so the way they are passed does not
// matter.
#define HFB_WIDE_INLINE static inline __attribute__((always_inline))

enum {
    HFB_LANES = 8
};

typedef float hfb_wide __attribute__((vector_size(4 * HFB_LANES), aligned(16)));
// From a comparison: all ones in the lanes where it holds.
typedef int32_t hfb_wide_mask __attribute__((vector_size(4 * HFB_LANES), aligned(16)));

typedef struct hfb_wide3 {
    hfb_wide x;
    hfb_wide y;
    hfb_wide z;
} hfb_wide3;

HFB_WIDE_INLINE hfb_wide hfb_wide_of(float value)
{
    return (hfb_wide){value, value, value, value, value, value, value, value};
}

HFB_WIDE_INLINE hfb_wide hfb_wide_pick(hfb_wide_mask mask, hfb_wide yes, hfb_wide no)
{
    return (hfb_wide)((mask & (hfb_wide_mask)yes) | (~mask & (hfb_wide_mask)no));
}

HFB_WIDE_INLINE hfb_wide hfb_wide_max(hfb_wide a, hfb_wide b)
{
#ifdef __AVX__
    return __builtin_ia32_maxps256(a, b);
#else
    return hfb_wide_pick(a > b, a, b);
#endif
}

HFB_WIDE_INLINE hfb_wide hfb_wide_min(hfb_wide a, hfb_wide b)
{
#ifdef __AVX__
    return __builtin_ia32_minps256(a, b);
#else
    return hfb_wide_pick(a < b, a, b);
#endif
}

HFB_WIDE_INLINE hfb_wide hfb_wide_sqrt(hfb_wide v)
{
#ifdef __AVX__
    return __builtin_ia32_sqrtps256(v);
#else
    for (int lane = 0; lane < HFB_LANES; lane++) {
        v[lane] = __builtin_sqrtf(v[lane]);
    }
    return v;
#endif
}

// 1 / sqrt(v) to within 4%, from the bits of v. The processor's own estimate differs between makes.
HFB_WIDE_INLINE hfb_wide hfb_wide_rough_inverse_root(hfb_wide v)
{
    return (hfb_wide)(0x5f37642f - ((hfb_wide_mask)v >> 1));
}

// The same to within 0.1%, by one step of Newton's method that is biased to centre its error.
HFB_WIDE_INLINE hfb_wide hfb_wide_inverse_root(hfb_wide v)
{
    const hfb_wide guess = hfb_wide_rough_inverse_root(v);
    return guess * (1.5013f - (0.5004f * v) * (guess * guess));
}

// A bit for each lane of the mask, the first lowest.
HFB_WIDE_INLINE uint32_t hfb_wide_bits(hfb_wide_mask mask)
{
#ifdef __AVX__
    return (uint32_t)__builtin_ia32_movmskps256((hfb_wide)mask);
#else
    uint32_t bits = 0;
    for (int lane = 0; lane < HFB_LANES; lane++) {
        bits |= ((uint32_t)mask[lane] & 1) << lane;
    }
    return bits;
#endif
}

// For arrays of four-byte values, at any place in them. memcpy would go by way of the stack.
typedef float hfb_wide_loose __attribute__((vector_size(4 * HFB_LANES), aligned(4), may_alias));

HFB_WIDE_INLINE hfb_wide hfb_wide_load(const void *values)
{
    return *(const hfb_wide_loose *)values;
}

HFB_WIDE_INLINE void hfb_wide_store(void *values, hfb_wide wide)
{
    *(hfb_wide_loose *)values = wide;
}

// Lane j of row i changes places with lane i of row j.
HFB_WIDE_INLINE void hfb_wide_transpose(hfb_wide rows[HFB_LANES])
{
    hfb_wide pairs[HFB_LANES];
    hfb_wide quads[HFB_LANES];
#pragma GCC unroll 4
    for (int i = 0; i < HFB_LANES; i += 2) {
        pairs[i] = __builtin_shufflevector(rows[i], rows[i + 1], 0, 8, 1, 9, 4, 12, 5, 13);
        pairs[i + 1] = __builtin_shufflevector(rows[i], rows[i + 1], 2, 10, 3, 11, 6, 14, 7, 15);
    }
#pragma GCC unroll 4
    for (int i = 0; i < HFB_LANES; i += 2) {
        const int from = i / 4 * 4 + i % 4 / 2;
        quads[i] = __builtin_shufflevector(pairs[from], pairs[from + 2], 0, 1, 8, 9, 4, 5, 12, 13);
        quads[i + 1] =
            __builtin_shufflevector(pairs[from], pairs[from + 2], 2, 3, 10, 11, 6, 7, 14, 15);
    }
#pragma GCC unroll 4
    for (int i = 0; i < HFB_LANES / 2; i++) {
        rows[i] = __builtin_shufflevector(quads[i], quads[i + 4], 0, 1, 2, 3, 8, 9, 10, 11);
        rows[i + 4] = __builtin_shufflevector(quads[i], quads[i + 4], 4, 5, 6, 7, 12, 13, 14, 15);
    }
}

HFB_WIDE_INLINE hfb_wide3 hfb_w3_add(hfb_wide3 a, hfb_wide3 b)
{
    return (hfb_wide3){a.x + b.x, a.y + b.y, a.z + b.z};
}

HFB_WIDE_INLINE hfb_wide3 hfb_w3_sub(hfb_wide3 a, hfb_wide3 b)
{
    return (hfb_wide3){a.x - b.x, a.y - b.y, a.z - b.z};
}

HFB_WIDE_INLINE hfb_wide3 hfb_w3_scale(hfb_wide3 v, hfb_wide factor)
{
    return (hfb_wide3){v.x * factor, v.y * factor, v.z * factor};
}

// `from` + `direction` * `distance`.
HFB_WIDE_INLINE hfb_wide3 hfb_w3_along(hfb_wide3 from, hfb_wide3 direction, hfb_wide distance)
{
    return hfb_w3_add(from, hfb_w3_scale(direction, distance));
}

HFB_WIDE_INLINE hfb_wide hfb_w3_dot(hfb_wide3 a, hfb_wide3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

HFB_WIDE_INLINE hfb_wide3 hfb_w3_cross(hfb_wide3 a, hfb_wide3 b)
{
    return (hfb_wide3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

#endif
