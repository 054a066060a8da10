// A whole map's tile and image layers as one picture, in the order and at the size that Tiled's
// tmxrasterizer gives. It is painted on the processor, a band of rows at a time.
#ifndef HFB_SCENE_POSTER_H
#define HFB_SCENE_POSTER_H

#include "hfb/formats/tmx.h"

#define HFB_POSTER_MAX_SIDE 1000000
#define HFB_POSTER_MAX_PIXELS 0x1p35

// Writes a PNG. Fails, and leaves `path` as it was, if a picture is missing or the result too
// large.
bool hfb_poster_save(const hfb_tmx *map, const char *path, hfb_error *error);

#endif
