#include "hfb/base/arena.h"

#include <assert.h>
#include <stdint.h>
#include <string.h>

#include "hfb/base/memory.h"

enum {
    CHUNK_SIZE = 32 * 1024,
    ALIGNMENT = _Alignof(max_align_t)
};

typedef struct hfb_arena_chunk {
    struct hfb_arena_chunk *older;
    size_t used;
    size_t size;
    _Alignas(max_align_t) unsigned char bytes[];
} chunk;

static chunk *add_chunk(chunk **link, size_t size)
{
    chunk *added = hfb_alloc(1, sizeof *added + size);
    added->size = size;
    added->older = *link;
    *link = added;
    return added;
}

void *hfb_arena_alloc(hfb_arena *arena, size_t count, size_t size)
{
    assert(size == 0 || count < SIZE_MAX / 2 / size);
    const size_t needed = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    chunk *home = arena->newest != NULL ? arena->newest : add_chunk(&arena->newest, CHUNK_SIZE);
    if (needed > CHUNK_SIZE / 4) {
        home = add_chunk(&home->older, needed); // Behind the newest, whose room stays in use.
    } else if (needed > home->size - home->used) {
        home = add_chunk(&arena->newest, CHUNK_SIZE);
    }
    home->used += needed;
    return home->bytes + home->used - needed;
}

void *hfb_arena_lines(hfb_arena *arena, size_t count, size_t size)
{
    const size_t line = 64;
    uint8_t *bytes = hfb_arena_alloc(arena, count * size + line, 1);
    return bytes + (line - (uintptr_t)bytes % line);
}

char *hfb_arena_text(hfb_arena *arena, const char *text)
{
    const size_t size = strlen(text) + 1;
    return memcpy(hfb_arena_alloc(arena, size, 1), text, size);
}

void hfb_arena_free(hfb_arena *arena)
{
    while (arena->newest != NULL) {
        chunk *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
