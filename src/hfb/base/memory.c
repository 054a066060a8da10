#include "hfb/base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

static void *or_stop(void *memory)
{
    if (memory == NULL) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *hfb_alloc(size_t count, size_t size)
{
    return or_stop(calloc(count > 0 ? count : 1, size > 0 ? size : 1));
}

void *hfb_grow(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity) {
        return items;
    }
    const size_t doubled = *capacity > 0 ? *capacity * 2 : 16;
    *capacity = needed > doubled ? needed : doubled;
    return or_stop(*capacity <= SIZE_MAX / size ? realloc(items, *capacity * size) : NULL);
}

void *hfb_duplicate(const void *bytes, size_t size)
{
    char *copy = or_stop(malloc(size + 1));
    if (size > 0) {
        memcpy(copy, bytes, size);
    }
    copy[size] = '\0';
    return copy;
}
