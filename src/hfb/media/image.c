#include "hfb/media/image.h"

#include <SDL.h>
#include <stb_image.h>
#include <string.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/formats/samples.h"

enum {
    MAX_FILE_SIZE = 256 << 20,
    CHANNELS = 4,
    BMP_HEADER_SIZE = 26,
    OS2_INFO_SIZE = 12
};

typedef struct request {
    hfb_span file;
    const char *name;
    int max_side;
    bool deep; // 16 bits a channel.
} request;

typedef struct pixels {
    int width;
    int height;
    void *rgba;
} pixels;

static bool fail_reading(const request *job, const char *reason, hfb_error *error)
{
    return hfb_fail(error, job->name, 0, "this picture cannot be read (%s); save it as PNG or BMP",
                    reason);
}

static bool take_size(const request *job, int64_t width, int64_t height, pixels *out,
                      hfb_error *error)
{
    if (HFB_MAX(width, height) > job->max_side || width * height > HFB_IMAGE_MAX_PIXELS) {
        return hfb_fail(
            error, job->name, 0,
            "the picture is %.0f by %.0f pixels; the limits are %d a side and %d in all",
            (double)width, (double)height, job->max_side, HFB_IMAGE_MAX_PIXELS);
    }
    *out = (pixels){(int)HFB_MAX(width, 0), (int)height, NULL};
    return true;
}

static bool measure_with_stb(const request *job, pixels *out, hfb_error *error)
{
    int width = 0;
    int height = 0;
    int channels = 0;
    const int size = (int)job->file.size;
    if (stbi_info_from_memory(job->file.data, size, &width, &height, &channels) == 0) {
        return fail_reading(job, stbi_failure_reason(), error);
    }
    return take_size(job, width, height, out, error);
}

static bool decode_with_stb(const request *job, pixels *out, hfb_error *error)
{
    const stbi_uc *bytes = job->file.data;
    const int size = (int)job->file.size;
    int channels = 0;
    if (job->deep) {
        out->rgba =
            stbi_load_16_from_memory(bytes, size, &out->width, &out->height, &channels, CHANNELS);
    } else {
        out->rgba =
            stbi_load_from_memory(bytes, size, &out->width, &out->height, &channels, CHANNELS);
    }
    return out->rgba != NULL || fail_reading(job, stbi_failure_reason(), error);
}

static bool measure_bmp(const request *job, pixels *out, hfb_error *error)
{
    hfb_reader reader = {.rest = job->file};
    hfb_read_bytes(&reader, BMP_HEADER_SIZE - OS2_INFO_SIZE);
    const bool os2 = hfb_read_u32(&reader) == OS2_INFO_SIZE;
    const uint32_t first = hfb_read_u32(&reader);
    const int64_t second = (int32_t)hfb_read_u32(&reader);
    return os2 ? take_size(job, first & 0xffff, first >> 16, out, error)
               : take_size(job, (int32_t)first, llabs(second), out, error);
}

static void copy_surface(const SDL_Surface *surface, bool deep, pixels *out)
{
    const size_t row_size = (size_t)surface->w * CHANNELS;
    *out = (pixels){surface->w, surface->h, hfb_alloc(row_size * (size_t)surface->h, deep ? 2 : 1)};
    for (size_t y = 0; y < (size_t)surface->h; y++) {
        const uint8_t *row = (const uint8_t *)surface->pixels + y * (size_t)surface->pitch;
        for (size_t i = 0; deep && i < row_size; i++) {
            ((uint16_t *)out->rgba)[y * row_size + i] = (uint16_t)(row[i] * 257);
        }
        if (!deep) {
            memcpy((uint8_t *)out->rgba + y * row_size, row, row_size);
        }
    }
}

// stb refuses run-length BMPs, which SDL reads.
static bool decode_bmp(const request *job, pixels *out, hfb_error *error)
{
    SDL_Surface *stored =
        SDL_LoadBMP_RW(SDL_RWFromConstMem(job->file.data, (int)job->file.size), 1);
    SDL_Surface *surface =
        stored != NULL ? SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_FreeSurface(stored);
    if (surface == NULL) {
        return fail_reading(job, SDL_GetError(), error);
    }
    copy_surface(surface, job->deep, out);
    SDL_FreeSurface(surface);
    return true;
}

static bool is_bmp(const request *job)
{
    return job->file.size >= 2 && memcmp(job->file.data, "BM", 2) == 0;
}

static bool measure(const request *job, pixels *out, hfb_error *error)
{
    return is_bmp(job) ? measure_bmp(job, out, error) : measure_with_stb(job, out, error);
}

// A decoder makes room for whatever the header states, so the size is checked first.
static bool decode(const request *job, pixels *out, hfb_error *error)
{
    return measure(job, out, error) &&
           (is_bmp(job) ? decode_bmp(job, out, error) : decode_with_stb(job, out, error));
}

typedef bool reading(const request *job, pixels *out, hfb_error *error);

static bool load(const char *path, reading *read, bool deep, pixels *out, hfb_error *error)
{
    hfb_buffer file = {0};
    const bool loaded =
        hfb_file_read(path, MAX_FILE_SIZE, &file, error) &&
        read(&(request){hfb_buffer_span(&file), path, HFB_IMAGE_MAX_SIDE, deep}, out, error);
    hfb_buffer_free(&file);
    return loaded;
}

bool hfb_image_load(const char *path, hfb_image *out, hfb_error *error)
{
    pixels found = {0};
    const bool loaded = load(path, decode, true, &found, error);
    *out = (hfb_image){found.width, found.height, found.rgba};
    return loaded;
}

bool hfb_picture_load(const char *path, hfb_picture *out, hfb_error *error)
{
    pixels found = {0};
    const bool loaded = load(path, decode, false, &found, error);
    *out = (hfb_picture){found.width, found.height, found.rgba};
    return loaded;
}

bool hfb_picture_measure(const char *path, hfb_picture *out, hfb_error *error)
{
    pixels found = {0};
    const bool measured = load(path, measure, false, &found, error);
    *out = (hfb_picture){found.width, found.height, NULL};
    return measured;
}

bool hfb_image_to_samples(hfb_span file, const char *name, hfb_buffer *out, hfb_error *error)
{
    pixels found = {0};
    if (!decode(&(request){file, name, HFB_SAMPLES_MAX_SIDE, true}, &found, error)) {
        return false;
    }
    uint8_t *pairs = hfb_samples_write(out, (uint32_t)found.width, (uint32_t)found.height);
    for (size_t i = 0; i < (size_t)found.width * (size_t)found.height; i++) {
        const uint16_t *pixel = (const uint16_t *)found.rgba + i * CHANNELS;
        hfb_sample_put(pairs, i, (uint16_t)((pixel[0] + pixel[1] + pixel[2]) / 3));
    }
    free(found.rgba);
    return true;
}
