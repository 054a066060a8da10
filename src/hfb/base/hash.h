// Fast hashes, for state and checksums. They are no defence against someone choosing the input.
#ifndef HFB_BASE_HASH_H
#define HFB_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

// Folds bytes into `hash` (XXH3, seeded with it). Structs hashed this way must have no padding.
uint64_t hfb_hash_bytes(uint64_t hash, const void *bytes, size_t size);

// Folds one value into `hash`.
static inline uint64_t hfb_hash_value(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    return hash ^ (hash >> 32);
}

#endif
