// Which vector instructions to use. On x86-64, a file whose name ends in _avx2.c or _avx512.c is
// built for those instructions. Call into it only as far as hfb_best_vectors allows.
#ifndef HFB_BASE_PROCESSOR_H
#define HFB_BASE_PROCESSOR_H

// AVX-512 brings more registers to base/wide.h, not more lanes.
typedef enum hfb_vectors {
    HFB_BEST_VECTORS,
    HFB_AVX2,
    HFB_PLAIN_VECTORS,
} hfb_vectors;

// The best that this processor has, but no better than `wanted`.
static inline hfb_vectors hfb_best_vectors(hfb_vectors wanted)
{
#ifdef __x86_64__
    if (wanted == HFB_BEST_VECTORS && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512dq")) {
        return HFB_BEST_VECTORS;
    }
    if (wanted <= HFB_AVX2 && __builtin_cpu_supports("avx2")) {
        return HFB_AVX2;
    }
#endif
    (void)wanted;
    return HFB_PLAIN_VECTORS;
}

#endif
