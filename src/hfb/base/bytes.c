#include "hfb/base/bytes.h"

#include <assert.h>
#include <string.h>
#include <utf8proc.h>

#include "hfb/base/memory.h"

hfb_span hfb_span_of_text(const char *text)
{
    return (hfb_span){text, strlen(text)};
}

hfb_span hfb_buffer_span(const hfb_buffer *buffer)
{
    return (hfb_span){buffer->data, buffer->size};
}

void hfb_buffer_free(hfb_buffer *buffer)
{
    free(buffer->data);
    *buffer = (hfb_buffer){0};
}

uint8_t *hfb_buffer_extend(hfb_buffer *buffer, size_t size)
{
    buffer->data = hfb_grow(buffer->data, &buffer->capacity, buffer->size + size + 1, 1);
    buffer->size += size;
    buffer->data[buffer->size] = 0;
    return buffer->data + buffer->size - size;
}

void hfb_write_bytes(hfb_buffer *buffer, const void *bytes, size_t size)
{
    uint8_t *added = hfb_buffer_extend(buffer, size);
    if (size > 0) {
        memcpy(added, bytes, size);
    }
}

static void write_integer(hfb_buffer *buffer, uint64_t value, size_t size)
{
    uint8_t *added = hfb_buffer_extend(buffer, size);
    for (size_t i = 0; i < size; i++) {
        added[i] = (uint8_t)(value >> (8 * i));
    }
}

void hfb_write_u8(hfb_buffer *buffer, uint8_t value)
{
    write_integer(buffer, value, sizeof value);
}

void hfb_write_u32(hfb_buffer *buffer, uint32_t value)
{
    write_integer(buffer, value, sizeof value);
}

void hfb_write_u64(hfb_buffer *buffer, uint64_t value)
{
    write_integer(buffer, value, sizeof value);
}

void hfb_write_span(hfb_buffer *buffer, hfb_span span)
{
    assert(span.size <= UINT32_MAX);
    hfb_write_u32(buffer, (uint32_t)span.size);
    hfb_write_bytes(buffer, span.data, span.size);
}

void hfb_write_text(hfb_buffer *buffer, const char *text)
{
    hfb_write_span(buffer, hfb_span_of_text(text));
}

hfb_span hfb_read_bytes(hfb_reader *reader, size_t size)
{
    reader->failed = reader->failed || size > reader->rest.size;
    if (reader->failed || size == 0) {
        return (hfb_span){"", 0};
    }
    const uint8_t *start = reader->rest.data;
    reader->rest = (hfb_span){start + size, reader->rest.size - size};
    return (hfb_span){start, size};
}

static uint64_t read_integer(hfb_reader *reader, size_t size)
{
    const hfb_span span = hfb_read_bytes(reader, size);
    const uint8_t *bytes = span.data;
    uint64_t value = 0;
    for (size_t i = 0; i < span.size; i++) {
        value |= (uint64_t)bytes[i] << (8 * i);
    }
    return value;
}

uint8_t hfb_read_u8(hfb_reader *reader)
{
    return (uint8_t)read_integer(reader, sizeof(uint8_t));
}

uint32_t hfb_read_u32(hfb_reader *reader)
{
    return (uint32_t)read_integer(reader, sizeof(uint32_t));
}

uint64_t hfb_read_u64(hfb_reader *reader)
{
    return read_integer(reader, sizeof(uint64_t));
}

hfb_span hfb_read_span(hfb_reader *reader)
{
    return hfb_read_bytes(reader, hfb_read_u32(reader));
}

bool hfb_text_is_printable(hfb_span text)
{
    const uint8_t *bytes = text.data;
    for (size_t at = 0; at < text.size;) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length =
            utf8proc_iterate(bytes + at, (utf8proc_ssize_t)(text.size - at), &character);
        if (length <= 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_CC) {
            return false;
        }
        at += (size_t)length;
    }
    return true;
}

void hfb_read_text(hfb_reader *reader, char *out, size_t size)
{
    const hfb_span text = hfb_read_span(reader);
    reader->failed = reader->failed || text.size >= size || !hfb_text_is_printable(text);
    const size_t length = reader->failed ? 0 : text.size;
    memcpy(out, text.data, length);
    out[length] = '\0';
}
