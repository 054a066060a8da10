// Byte strings, and fields written to and read from them in little-endian order.
#ifndef HFB_BASE_BYTES_H
#define HFB_BASE_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Bytes that something else owns.
typedef struct hfb_span {
    const void *data;
    size_t size;
} hfb_span;

// Bytes that grow. A zeroed buffer is empty. Once written to, a zero byte follows the last one.
typedef struct hfb_buffer {
    uint8_t *data;
    size_t size;
    size_t capacity;
} hfb_buffer;

// Reading past the end sets `failed` and gives zeros, so a parser may check once, at its end.
typedef struct hfb_reader {
    hfb_span rest;
    bool failed;
} hfb_reader;

// A string's bytes, without the final zero.
hfb_span hfb_span_of_text(const char *text);
// Whether the bytes are UTF-8 with no control character.
bool hfb_text_is_printable(hfb_span text);

hfb_span hfb_buffer_span(const hfb_buffer *buffer);
void hfb_buffer_free(hfb_buffer *buffer);

// Adds `size` bytes, and returns them for the caller to fill.
uint8_t *hfb_buffer_extend(hfb_buffer *buffer, size_t size);

void hfb_write_bytes(hfb_buffer *buffer, const void *bytes, size_t size);
void hfb_write_u8(hfb_buffer *buffer, uint8_t value);
void hfb_write_u32(hfb_buffer *buffer, uint32_t value);
void hfb_write_u64(hfb_buffer *buffer, uint64_t value);
// A u32 length, then the bytes.
void hfb_write_span(hfb_buffer *buffer, hfb_span span);
void hfb_write_text(hfb_buffer *buffer, const char *text);

hfb_span hfb_read_bytes(hfb_reader *reader, size_t size);
uint8_t hfb_read_u8(hfb_reader *reader);
uint32_t hfb_read_u32(hfb_reader *reader);
uint64_t hfb_read_u64(hfb_reader *reader);
hfb_span hfb_read_span(hfb_reader *reader);
// Fails on text that does not fit in `size` bytes or is not printable.
void hfb_read_text(hfb_reader *reader, char *out, size_t size);

#endif
