// Where an isometric map's cells have an odd width or height, Tiled's drawing rounds half cells to
// whole pixels, and which way depends on the cell that it starts from. A poster follows it.
#ifndef HFB_SCENE_DRIFT_INTERNAL_H
#define HFB_SCENE_DRIFT_INTERNAL_H

#include "hfb/formats/tmx.h"

typedef struct hfb_drift {
    hfb_vec2 by[2]; // In pixels, for the cells whose x + y is even, and odd.
} hfb_drift;

hfb_drift hfb_drift_of(const hfb_tmx *map, const hfb_tmx_layer *layer);

// Tiled bounds a layer by blocks of cells. This is the first cell of the block that holds `cell`.
enum {
    HFB_TILED_CHUNK = 16
};

static inline int32_t hfb_chunk_start(int32_t cell)
{
    return cell - (cell & (HFB_TILED_CHUNK - 1));
}

#endif
