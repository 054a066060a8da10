// Writing pictures.
#ifndef HFB_MEDIA_PNG_H
#define HFB_MEDIA_PNG_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/formats/samples.h"

// 8-bit RGBA, rows from the top.
typedef struct hfb_picture {
    int width;
    int height;
    uint8_t *rgba; // Release with free().
} hfb_picture;

bool hfb_png_save(const hfb_picture *picture, const char *path, hfb_error *error);

// Appends a greyscale file of 16 bits if `deep`, and otherwise of 8.
bool hfb_png_encode_grey(const hfb_samples *samples, bool deep, hfb_buffer *out, hfb_error *error);

// Gives row `y` of a picture, valid until the next call. Rows are asked for in order.
typedef const uint8_t *hfb_row_source(void *context, int y);
// Writes a picture that need not fit in memory. `path` is replaced only once it is whole.
bool hfb_png_stream(int width, int height, hfb_row_source *rows, void *context, const char *path,
                    hfb_error *error);

#endif
