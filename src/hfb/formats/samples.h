// A picture that affects rules, such as heights, as plain grey samples. It is decoded once, while
// its bundle is open, so replays and peers need no decoder and agree on every value.
#ifndef HFB_FORMATS_SAMPLES_H
#define HFB_FORMATS_SAMPLES_H

#include "hfb/formats/bundle.h"

enum {
    HFB_SAMPLES_MAX_SIDE = 4097
};

// It lives as long as its blob.
typedef struct hfb_samples {
    uint32_t width;
    uint32_t height;
    const uint8_t *bytes; // Little-endian pairs, in rows from the top.
} hfb_samples;

// From 0, which is black, to 65535.
static inline uint16_t hfb_sample_at(const hfb_samples *samples, uint32_t x, uint32_t y)
{
    const uint8_t *pair = &samples->bytes[2 * ((size_t)y * samples->width + x)];
    return (uint16_t)(pair[0] | pair[1] << 8);
}

static inline void hfb_sample_put(uint8_t *pairs, size_t index, uint16_t sample)
{
    pairs[2 * index] = (uint8_t)sample;
    pairs[2 * index + 1] = (uint8_t)(sample >> 8);
}

// Appends the header, and returns the room for the pairs.
uint8_t *hfb_samples_write(hfb_buffer *out, uint32_t width, uint32_t height);

// What that wrote. It checks nothing.
hfb_samples hfb_samples_in(hfb_span bytes);

// The samples of a blob in `bundle`. A picture from disk is decoded, and stays in that form.
bool hfb_samples_read(hfb_bundle *bundle, const hfb_blob *blob, hfb_samples *out, hfb_error *error);

#endif
