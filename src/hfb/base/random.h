// Seeded random numbers (SplitMix64): the same on every machine, and safe to keep in game state.
#ifndef HFB_BASE_RANDOM_H
#define HFB_BASE_RANDOM_H

#include <stdint.h>

// Any state is a valid seed.
typedef struct hfb_random {
    uint64_t state;
} hfb_random;

static inline uint64_t hfb_random_next(hfb_random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

// From 0 to `limit` - 1.
static inline uint32_t hfb_random_below(hfb_random *random, uint32_t limit)
{
    return (uint32_t)(((hfb_random_next(random) >> 32) * limit) >> 32);
}

// From `low` up to `high`.
static inline float hfb_random_between(hfb_random *random, float low, float high)
{
    const float unit = (float)(hfb_random_next(random) >> 40) * 0x1p-24f;
    return low + (high - low) * unit;
}

#endif
