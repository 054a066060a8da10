// One allocation carved into arrays, so that all of a game's state can be copied in one piece.
#ifndef HFB_SIM_BLOCK_H
#define HFB_SIM_BLOCK_H

#include <stddef.h>
#include <stdint.h>

typedef struct hfb_block {
    uint8_t *data;
    size_t size;
} hfb_block;

// Takes each array in turn and keeps the pointers in `owner`, outside the block. It is called
// twice, first to measure, so it must take the same each time and must not write through them.
typedef void hfb_block_layout(hfb_block *block, void *owner);

// A zeroed block, just large enough for the layout.
hfb_block hfb_block_create(hfb_block_layout *layout, void *owner);
void hfb_block_free(hfb_block *block);

// For layouts: room for `count` items, aligned for any type; NULL while measuring.
void *hfb_block_take(hfb_block *block, size_t count, size_t size);

#endif
