// Writing pictures.
#ifndef HFB_MEDIA_PNG_H
#define HFB_MEDIA_PNG_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/error.h"

// 8-bit RGBA, rows from the top.
typedef struct hfb_picture {
    int width;
    int height;
    uint8_t *rgba; // Release with free().
} hfb_picture;

bool hfb_png_save(const hfb_picture *picture, const char *path, hfb_error *error);

#endif
