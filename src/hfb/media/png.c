#include "hfb/media/png.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include <png.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/system_internal.h"

typedef struct source {
    int width;
    int height;
    int bits;
    int color_type;
    hfb_row_source *rows;
    void *context;
} source;

typedef struct grey_rows {
    const hfb_samples *samples;
    size_t bytes; // In a pixel.
    uint8_t *row;
} grey_rows;

static void append(png_structp png, png_bytep bytes, size_t size)
{
    hfb_write_bytes(png_get_io_ptr(png), bytes, size);
}

// On Windows libpng has another C library, so it must not touch the FILE itself.
static void write_out(png_structp png, png_bytep bytes, size_t size)
{
    if (fwrite(bytes, 1, size, png_get_io_ptr(png)) != size) {
        png_error(png, "cannot write");
    }
}

static void flush(png_structp png)
{
    (void)png;
}

static void give_up(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static bool encode(png_structp png, png_infop info, const source *from)
{
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    // Several times faster than the defaults, and flat vector art packs nearly as well.
    png_set_compression_level(png, 1);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_IHDR(png, info, (png_uint_32)from->width, (png_uint_32)from->height, from->bits,
                 from->color_type, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (int y = 0; y < from->height; y++) {
        png_write_row(png, from->rows(from->context, y));
    }
    png_write_end(png, info);
    return true;
}

static const uint8_t *row_of(void *context, int y)
{
    const hfb_picture *picture = context;
    return &picture->rgba[(size_t)y * (size_t)picture->width * 4];
}

bool hfb_png_stream(int width, int height, hfb_row_source *rows, void *context, const char *path,
                    hfb_error *error)
{
    const hfb_path part = hfb_path_format("%s.part", path);
    if (!hfb_file_write(part.text, (hfb_span){"", 0}, error)) {
        return false;
    }
    FILE *file = fopen(part.text, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, write_out, flush);
    const source from = {width, height, 8, PNG_COLOR_TYPE_RGBA, rows, context};
    bool saved = file != NULL && info != NULL && encode(png, info, &from);
    png_destroy_write_struct(&png, &info);
    saved = file != NULL && fclose(file) == 0 && saved && hfb_system_replace(part.text, path);
    if (!saved) {
        hfb_error_set(error, path, 0, "cannot write it: %s", strerror(errno));
        remove(part.text);
    }
    return saved;
}

static bool encode_into(hfb_buffer *out, const source *from, const char *path, hfb_error *error)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, append, flush);
    const bool encoded = info != NULL && encode(png, info, from);
    png_destroy_write_struct(&png, &info);
    return encoded ||
           hfb_fail(error, path, 0, "a PNG cannot be %d by %d pixels", from->width, from->height);
}

bool hfb_png_save(const hfb_picture *picture, const char *path, hfb_error *error)
{
    hfb_buffer bytes = {0};
    hfb_picture pixels = *picture;
    const source from = {pixels.width, pixels.height, 8, PNG_COLOR_TYPE_RGBA, row_of, &pixels};
    const bool saved = encode_into(&bytes, &from, path, error) &&
                       hfb_file_write(path, hfb_buffer_span(&bytes), error);
    hfb_buffer_free(&bytes);
    return saved;
}

// The high byte comes first.
static const uint8_t *grey_row(void *context, int y)
{
    const grey_rows *grey = context;
    for (size_t i = 0; i < grey->samples->width * grey->bytes; i++) {
        const uint16_t sample =
            hfb_sample_at(grey->samples, (uint32_t)(i / grey->bytes), (uint32_t)y);
        grey->row[i] = (uint8_t)(i % grey->bytes == 0 ? sample >> 8 : sample);
    }
    return grey->row;
}

bool hfb_png_encode_grey(const hfb_samples *samples, bool deep, hfb_buffer *out, hfb_error *error)
{
    grey_rows grey = {samples, deep ? 2 : 1, hfb_alloc(samples->width, 2)};
    const source from = {(int)samples->width,
                         (int)samples->height,
                         deep ? 16 : 8,
                         PNG_COLOR_TYPE_GRAY,
                         grey_row,
                         &grey};
    const bool encoded = encode_into(out, &from, NULL, error);
    free(grey.row);
    return encoded;
}
