// Reading pictures: PNG, BMP, JPEG, GIF and TGA. Values are as stored, with no gamma correction.
#ifndef HFB_MEDIA_IMAGE_H
#define HFB_MEDIA_IMAGE_H

#include "hfb/base/bytes.h"
#include "hfb/media/png.h"

enum {
    HFB_IMAGE_MAX_SIDE = 16384,
    HFB_IMAGE_MAX_PIXELS = 64 << 20
};

// 16-bit RGBA, rows from the top.
typedef struct hfb_image {
    int width;
    int height;
    uint16_t *rgba; // Release with free().
} hfb_image;

bool hfb_image_load(const char *path, hfb_image *out, hfb_error *error);
// The same in 8 bits, for textures.
bool hfb_picture_load(const char *path, hfb_picture *out, hfb_error *error);
// Gives its size alone, without decoding it.
bool hfb_picture_measure(const char *path, hfb_picture *out, hfb_error *error);

// The decoder for bundles: the mean of red, green and blue, as in formats/samples.h.
bool hfb_image_to_samples(hfb_span file, const char *name, hfb_buffer *out, hfb_error *error);

#endif
