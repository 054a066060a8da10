#include "hfb/media/png.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include <png.h>

#include "hfb/base/file.h"

static void append(png_structp png, png_bytep bytes, size_t size)
{
    hfb_write_bytes(png_get_io_ptr(png), bytes, size);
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

static bool encode(png_structp png, png_infop info, int width, int height, hfb_row_source *rows,
                   void *context)
{
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    // Several times faster than the defaults, and flat vector art packs nearly as well.
    png_set_compression_level(png, 1);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_IHDR(png, info, (png_uint_32)width, (png_uint_32)height, 8, PNG_COLOR_TYPE_RGBA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (int y = 0; y < height; y++) {
        png_write_row(png, rows(context, y));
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
    png_init_io(png, file);
    bool saved = file != NULL && info != NULL && encode(png, info, width, height, rows, context);
    png_destroy_write_struct(&png, &info);
    saved = file != NULL && fclose(file) == 0 && saved && rename(part.text, path) == 0;
    if (!saved) {
        hfb_error_set(error, path, 0, "cannot write it: %s", strerror(errno));
        remove(part.text);
    }
    return saved;
}

bool hfb_png_save(const hfb_picture *picture, const char *path, hfb_error *error)
{
    hfb_buffer bytes = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &bytes, append, flush);
    hfb_picture source = *picture;
    const bool encoded =
        info != NULL && encode(png, info, source.width, source.height, row_of, &source);
    png_destroy_write_struct(&png, &info);
    const bool saved = encoded ? hfb_file_write(path, hfb_buffer_span(&bytes), error)
                               : hfb_fail(error, path, 0, "a PNG cannot be %d by %d pixels",
                                          picture->width, picture->height);
    hfb_buffer_free(&bytes);
    return saved;
}
