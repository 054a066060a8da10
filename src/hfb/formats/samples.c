#include "hfb/formats/samples.h"

#include <string.h>

#define MAGIC "HFBS"

enum {
    MAGIC_SIZE = sizeof MAGIC - 1,
    HEADER_SIZE = MAGIC_SIZE + 8,
};

uint8_t *hfb_samples_write(hfb_buffer *out, uint32_t width, uint32_t height)
{
    hfb_write_bytes(out, MAGIC, MAGIC_SIZE);
    hfb_write_u32(out, width);
    hfb_write_u32(out, height);
    return hfb_buffer_extend(out, 2 * (size_t)width * height);
}

hfb_samples hfb_samples_in(hfb_span bytes)
{
    hfb_reader reader = {.rest = bytes};
    hfb_read_bytes(&reader, MAGIC_SIZE);
    hfb_samples samples = {.width = hfb_read_u32(&reader)};
    samples.height = hfb_read_u32(&reader);
    samples.bytes = reader.rest.data;
    return samples;
}

bool hfb_samples_read(hfb_bundle *bundle, const hfb_blob *blob, hfb_samples *out, hfb_error *error)
{
    const bool plain =
        blob->bytes.size >= MAGIC_SIZE && memcmp(blob->bytes.data, MAGIC, MAGIC_SIZE) == 0;
    if (!plain && !hfb_bundle_decode(bundle, blob, error)) {
        return false;
    }
    *out = hfb_samples_in(blob->bytes);
    if (HFB_MIN(out->width, out->height) < 1 ||
        HFB_MAX(out->width, out->height) > HFB_SAMPLES_MAX_SIDE ||
        blob->bytes.size != HEADER_SIZE + 2 * (size_t)out->width * out->height) {
        return hfb_fail(error, blob->origin, 0, "the picture's samples are damaged");
    }
    return true;
}
