#include "hfb/sim/block.h"

#include <assert.h>

#include "hfb/base/memory.h"

enum {
    ALIGNMENT = _Alignof(max_align_t)
};

hfb_block hfb_block_create(hfb_block_layout *layout, void *owner)
{
    hfb_block measured = {0};
    layout(&measured, owner);
    hfb_block block = {.data = hfb_alloc(measured.size, 1)};
    layout(&block, owner);
    assert(block.size == measured.size);
    return block;
}

void hfb_block_free(hfb_block *block)
{
    free(block->data);
    *block = (hfb_block){0};
}

void *hfb_block_take(hfb_block *block, size_t count, size_t size)
{
    assert(size == 0 || count < SIZE_MAX / 2 / size);
    const size_t start = block->size;
    block->size += (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return block->data != NULL ? block->data + start : NULL;
}
