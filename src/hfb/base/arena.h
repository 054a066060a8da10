// Many allocations with one lifetime, such as a parsed file. A zeroed arena is ready for use.
#ifndef HFB_BASE_ARENA_H
#define HFB_BASE_ARENA_H

#include <stddef.h>

typedef struct hfb_arena {
    struct hfb_arena_chunk *newest;
} hfb_arena;

// Zeroed room for `count` items, aligned for any type. It never moves.
void *hfb_arena_alloc(hfb_arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));

// The same, at the start of a cache line, for vectors.
void *hfb_arena_lines(hfb_arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));

// A copy of the string that lives as long as the arena.
char *hfb_arena_text(hfb_arena *arena, const char *text) __attribute__((returns_nonnull));

// Frees everything at once and leaves the arena ready for use.
void hfb_arena_free(hfb_arena *arena);

#endif
