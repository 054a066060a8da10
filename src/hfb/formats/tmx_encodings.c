// The ways in which Tiled stores a run of gids. None is unpacked past its stated size.
#define ZLIB_CONST
#include "hfb/formats/tmx_internal.h"

#include <openssl/evp.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "hfb/base/memory.h"

enum {
    ZLIB_OR_GZIP = 32 // Added to zlib's window size, it accepts either header.
};

typedef enum encoding {
    ELEMENTS = -1,
    CSV,
    BASE64,
} encoding;

typedef enum compression {
    ZLIB,
    GZIP,
    ZSTD,
    UNCOMPRESSED,
} compression;

// Each unpacker returns how many bytes of gids it found: above the room if there are more than fit.
#define TOO_MANY (SIZE_MAX - 1)
#define DAMAGED SIZE_MAX

static size_t unpack_elements(hfb_node *holder, uint32_t *gids, size_t count)
{
    size_t found = 0;
    HFB_XML_EACH (tile, holder, "tile") {
        if (found == count) {
            return TOO_MANY;
        }
        gids[found++] = hfb_tmx_read_id(tile, "gid", 0);
    }
    return found * sizeof *gids;
}

static const char *skip_spaces(const char *text, int *line)
{
    for (; *text == ' ' || *text == '\n' || *text == '\t' || *text == '\r'; text++) {
        *line += *text == '\n';
    }
    return text;
}

// Moves `line` on to where it stopped.
static size_t unpack_csv(const char *text, uint32_t *gids, size_t count, int *line)
{
    size_t found = 0;
    while (*text != '\0') {
        const char *start = text;
        uint64_t gid = 0;
        for (; *text >= '0' && *text <= '9' && gid <= UINT32_MAX; text++) {
            gid = gid * 10 + (uint64_t)(*text - '0');
        }
        if (text == start || gid > UINT32_MAX) {
            return DAMAGED;
        }
        if (found == count) {
            return TOO_MANY;
        }
        gids[found++] = (uint32_t)gid;
        text = skip_spaces(text, line);
        if (*text != ',' && *text != '\0') {
            return DAMAGED;
        }
        text = skip_spaces(text + (*text == ','), line);
    }
    return found * sizeof *gids;
}

static size_t inflate_into(hfb_span packed, uint8_t *out, size_t room)
{
    z_stream stream = {.next_in = packed.data, .avail_in = (uInt)packed.size};
    if (inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP) != Z_OK) {
        return DAMAGED;
    }
    stream.next_out = out;
    stream.avail_out = (uInt)room;
    int status = inflate(&stream, Z_FINISH);
    uint8_t extra = 0;
    if (status == Z_BUF_ERROR) { // Either the input or the room ran out. One more byte tells which.
        stream.next_out = &extra;
        stream.avail_out = 1;
        status = inflate(&stream, Z_FINISH);
    }
    const size_t size = stream.total_out;
    inflateEnd(&stream);
    if (size > room) {
        return TOO_MANY;
    }
    return status == Z_STREAM_END ? size : DAMAGED;
}

static size_t decompress(hfb_span packed, compression method, uint8_t *out, size_t room)
{
    if (method == UNCOMPRESSED) {
        memcpy(out, packed.data, HFB_MIN(packed.size, room));
        return packed.size;
    }
    if (method != ZSTD) {
        return inflate_into(packed, out, room);
    }
    const size_t size = ZSTD_decompress(out, room, packed.data, packed.size);
    if (ZSTD_isError(size)) {
        return ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? TOO_MANY : DAMAGED;
    }
    return size;
}

static size_t unpack_base64(const char *text, compression method, uint32_t *gids, size_t count)
{
    const size_t length = strlen(text);
    uint8_t *packed = hfb_alloc(length + 1, 1);
    int size = 0;
    int rest = 0;
    EVP_ENCODE_CTX *decoder = EVP_ENCODE_CTX_new();
    EVP_DecodeInit(decoder);
    const bool decoded =
        EVP_DecodeUpdate(decoder, packed, &size, (const uint8_t *)text, (int)length) >= 0 &&
        EVP_DecodeFinal(decoder, packed + size, &rest) >= 0;
    EVP_ENCODE_CTX_free(decoder);

    const hfb_span span = {packed, (size_t)size + (size_t)rest};
    const size_t found =
        decoded ? decompress(span, method, (uint8_t *)gids, count * sizeof *gids) : DAMAGED;
    free(packed);
    for (size_t i = 0; i < count && found == count * sizeof *gids; i++) {
        const uint8_t *bytes = (const uint8_t *)&gids[i];
        gids[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                  (uint32_t)bytes[3] << 24;
    }
    return found;
}

// Some programs write an empty attribute for "none".
static int read_method(hfb_node *data, const char *name, const char *const *words, int none)
{
    return hfb_xml_text_or(data, name, "")[0] != '\0' ? hfb_xml_choice(data, name, words) : none;
}

static void report(const hfb_tmx_source *source, int line, size_t found, size_t count)
{
    hfb_error *error = source->reader->error;
    source->reader->failed = true;
    if (found == DAMAGED) {
        hfb_error_set(error, source->file, line,
                      "the layer's data is damaged or not in its stated encoding; save the map "
                      "again from Tiled");
    } else if (found > count * sizeof(uint32_t)) {
        hfb_error_set(error, source->file, line,
                      "the layer's data holds more than its %zu cells; check its width and height",
                      count);
    } else {
        hfb_error_set(
            error, source->file, line,
            "the layer's data holds only %zu of its %zu cells; check its width and height",
            found / sizeof(uint32_t), count);
    }
}

bool hfb_tmx_unpack(const hfb_tmx_source *source, hfb_node *data, hfb_node *holder, uint32_t *gids,
                    size_t count)
{
    static const char *const encodings[] = {"csv", "base64", NULL};
    static const char *const compressions[] = {"zlib", "gzip", "zstd", NULL};
    const encoding form = read_method(data, "encoding", encodings, ELEMENTS);
    const compression method = read_method(data, "compression", compressions, UNCOMPRESSED);
    if (!hfb_tmx_is_sound(source)) {
        return false;
    }
    int line = hfb_xml_content_line(holder);
    size_t found = 0;
    if (form == CSV) {
        found = unpack_csv(hfb_xml_content(holder), gids, count, &line);
    } else if (form == BASE64) {
        found = unpack_base64(hfb_xml_content(holder), method, gids, count);
    } else {
        found = unpack_elements(holder, gids, count);
    }
    if (hfb_tmx_is_sound(source) && found != count * sizeof *gids) {
        report(source, line, found, count);
    }
    return hfb_tmx_is_sound(source);
}
