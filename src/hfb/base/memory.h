// Heap memory. Every input has a size limit, so running out is fatal and no caller checks for it.
// Release with free().
#ifndef HFB_BASE_MEMORY_H
#define HFB_BASE_MEMORY_H

#include <stddef.h>
#include <stdlib.h>

// The number of elements in an array.
#define HFB_COUNT(array) (sizeof(array) / sizeof((array)[0]))

// Zeroed room for `count` items.
void *hfb_alloc(size_t count, size_t size) __attribute__((returns_nonnull));

// Returns `items`, moved if need be, with room for `needed` of them, and updates `capacity`.
// `items` may be NULL. New room is not zeroed.
void *hfb_grow(void *items, size_t *capacity, size_t needed, size_t size);

// A copy of `size` bytes, followed by a zero byte.
void *hfb_duplicate(const void *bytes, size_t size) __attribute__((returns_nonnull));

#endif
