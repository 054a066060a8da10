#include "hfb/scene/poster.h"

#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/scene/drift_internal.h"
#include "hfb/scene/tiles.h"
#include "hfb/sim/stage/layout.h"

enum {
    BAND_PIXELS = 1 << 20,
    MIN_BAND_ROWS = 16,
    FULL = 255,
};

typedef struct poster {
    const hfb_tmx *map;
    hfb_layout layout;
    hfb_tiles *tiles;
    hfb_rect frame; // In the map's pixels.
    hfb_picture band;
    int top;           // The band's first row.
    hfb_drift *drifts; // For each layer.
} poster;

static hfb_tmx_area cells_of(const hfb_tmx *map)
{
    const hfb_tmx_area used = map->bounds;
    if (!map->infinite) {
        return used;
    }
    if (used.width == 0) {
        return (hfb_tmx_area){0, 0, 1, 1};
    }
    const hfb_point low = {hfb_chunk_start(used.x), hfb_chunk_start(used.y)};
    return (hfb_tmx_area){low.x, low.y,
                          hfb_chunk_start(used.x + used.width - 1) + HFB_TILED_CHUNK - low.x,
                          hfb_chunk_start(used.y + used.height - 1) + HFB_TILED_CHUNK - low.y};
}

static hfb_rect box_of_cells(const hfb_tmx *map)
{
    const hfb_tmx_area cells = cells_of(map);
    const hfb_point size = hfb_cell_size(map);
    const hfb_vec2 cell = {(float)size.x, (float)size.y};
    const hfb_rect span = {(float)cells.x, (float)cells.y, (float)cells.width, (float)cells.height};
    if (map->orientation == HFB_TMX_ORTHOGONAL) {
        return (hfb_rect){span.x * cell.x, span.y * cell.y, span.w * cell.x, span.h * cell.y};
    }
    const hfb_vec2 half = hfb_v2_scale(cell, 0.5f);
    if (map->orientation == HFB_TMX_ISOMETRIC) {
        return (hfb_rect){truncf((span.x + span.y) * half.x), truncf((span.x + span.y) * half.y),
                          floorf((span.w + span.h) * half.x), floorf((span.w + span.h) * half.y)};
    }
    return map->staggers_x
               ? (hfb_rect){span.x * half.x, span.y * cell.y, (span.w + 1) * half.x,
                            span.h * cell.y + (span.w > 1 ? half.y : 0)}
               : (hfb_rect){span.x * cell.x, span.y * half.y,
                            span.w * cell.x + (span.h > 1 ? half.x : 0), (span.h + 1) * half.y};
}

// The cells, and room for every layer's offset.
static hfb_rect frame_of(const hfb_tmx *map)
{
    hfb_vec2 before = {0, 0};
    hfb_vec2 after = {0, 0};
    for (uint32_t i = 0; i < map->layer_count; i++) {
        const hfb_vec2 offset = map->layers[i].offset;
        before = hfb_v2(fmaxf(before.x, ceilf(-offset.x)), fmaxf(before.y, ceilf(-offset.y)));
        after = hfb_v2(fmaxf(after.x, ceilf(offset.x)), fmaxf(after.y, ceilf(offset.y)));
    }
    const hfb_rect box = box_of_cells(map);
    return (hfb_rect){box.x - before.x, box.y - before.y, box.w + before.x + after.x,
                      box.h + before.y + after.y};
}

// Neither is premultiplied.
static void blend(uint8_t *under, const uint8_t *over, hfb_color tint)
{
    const uint32_t alpha = (over[3] * (tint & FULL) + FULL / 2) / FULL;
    if (alpha == 0) {
        return;
    }
    const bool tinted = (tint | FULL) != HFB_WHITE;
    const uint32_t kept = under[3] * (FULL - alpha);
    const uint32_t whole = alpha * FULL + kept;
    for (int i = 0; i < 3; i++) {
        // Tiled's tint also shows through where a picture is partly clear.
        const uint32_t lit = FULL - (uint32_t)(FULL - over[i]) * over[3] / FULL;
        const uint32_t color = tinted ? lit * (tint >> (24 - 8 * i) & FULL) / FULL : over[i];
        under[i] = (uint8_t)((color * alpha * FULL + under[i] * kept + whole / 2) / whole);
    }
    under[3] = (uint8_t)((whole + FULL / 2) / FULL);
}

// The source pixel, along one axis, that shows at `at` of `length`.
static ptrdiff_t sample(int at, int length, int32_t source, bool flipped)
{
    const int64_t from = flipped ? length - 1 - at : at;
    return length == source ? from : (2 * from + 1) * source / (2 * (int64_t)length);
}

static void paint(poster *job, const hfb_cutout *cutout, hfb_color tint)
{
    const hfb_rect box = cutout->target;
    const hfb_vec2 corner = {floorf(box.x - job->frame.x + 0.5f),
                             floorf(box.y - job->frame.y + 0.5f) - (float)job->top};
    if (corner.x >= (float)job->band.width || corner.y >= (float)job->band.height ||
        corner.x + box.w <= 0 || corner.y + box.h <= 0) {
        return;
    }
    const hfb_tmx_area to = {(int)corner.x, (int)corner.y, (int)lroundf(box.w),
                             (int)lroundf(box.h)};
    const hfb_tmx_area from = cutout->source;
    const hfb_picture *picture = hfb_tiles_picture(job->tiles, cutout->picture);
    const ptrdiff_t pitch = (ptrdiff_t)picture->width * 4;
    const bool swapped = (cutout->flips & HFB_TMX_FLIP_DIAGONAL) != 0;
    const int right = HFB_MIN(to.width, job->band.width - to.x);
    for (int y = HFB_MAX(-to.y, 0); y < HFB_MIN(to.height, job->band.height - to.y); y++) {
        const ptrdiff_t down = sample(y, to.height, swapped ? from.width : from.height,
                                      (cutout->flips & HFB_TMX_FLIP_Y) != 0);
        const uint8_t *line =
            picture->rgba + from.y * pitch + (ptrdiff_t)from.x * 4 + down * (swapped ? 4 : pitch);
        uint8_t *row = job->band.rgba + (ptrdiff_t)(to.y + y) * job->band.width * 4;
        for (int x = HFB_MAX(-to.x, 0); x < right; x++) {
            const ptrdiff_t across = sample(x, to.width, swapped ? from.height : from.width,
                                            (cutout->flips & HFB_TMX_FLIP_X) != 0);
            const uint8_t *over = line + across * (swapped ? pitch : 4);
            uint8_t *under = row + (ptrdiff_t)(to.x + x) * 4;
            if (over[3] == FULL && tint == HFB_WHITE) {
                memcpy(under, over, 4);
            } else {
                blend(under, over, tint);
            }
        }
    }
}

static void paint_cell(poster *job, const hfb_tmx_layer *layer, hfb_point square)
{
    const hfb_point cell = hfb_layout_cell(&job->layout, square);
    const uint32_t gid = hfb_tmx_gid_at(layer, cell.x, cell.y);
    const hfb_vec2 drift = job->drifts[layer - job->map->layers].by[(cell.x + cell.y) & 1];
    const hfb_vec2 foot =
        hfb_v2_add(hfb_cell_foot(job->map, cell), hfb_v2_add(layer->offset, drift));
    hfb_cutout cutout;
    if (gid != 0 && hfb_tiles_place(job->tiles, gid, foot, hfb_v2(0, 0), 0, &cutout)) {
        paint(job, &cutout, hfb_layer_tint(layer));
    }
}

// Stripe by stripe, for the stripes that can reach the band. Only an orthogonal map has a choice of
// order.
static void paint_tiles(poster *job, const hfb_tmx_layer *layer)
{
    const bool diagonal = job->map->orientation != HFB_TMX_ORTHOGONAL;
    const hfb_point size = job->layout.size;
    const hfb_projection *pixels = &job->layout.pixels;
    const float reach = hfb_tiles_overhang(job->tiles) - pixels->z.y;
    const float top = job->frame.y + (float)job->top - pixels->origin.y;
    const float last = (float)(diagonal ? size.x + size.y - 2 : size.y - 1);
    const int32_t far = (int32_t)HFB_CLAMP((top - reach) / pixels->y.y, 0, last);
    const int32_t near =
        (int32_t)HFB_CLAMP((top + (float)job->band.height + reach) / pixels->y.y, 0, last);
    for (int32_t i = 0; i <= far - near; i++) {
        const int32_t stripe = !diagonal && job->map->draws_upward ? near + i : far - i;
        const int32_t left = diagonal ? HFB_MAX(stripe - size.y + 1, 0) : 0;
        const int32_t right = diagonal ? HFB_MIN(stripe, size.x - 1) : size.x - 1;
        for (int32_t j = 0; j <= right - left; j++) {
            const int32_t x = !diagonal && job->map->draws_leftward ? right - j : left + j;
            paint_cell(job, layer, (hfb_point){x, diagonal ? stripe - x : stripe});
        }
    }
}

static void paint_image(poster *job, uint32_t index)
{
    const hfb_tmx_layer *layer = &job->map->layers[index];
    const hfb_rect seen = {job->frame.x, job->frame.y + (float)job->top, job->frame.w,
                           (float)job->band.height};
    hfb_cutout first;
    const hfb_point copies = hfb_tiles_place_image(job->tiles, index, seen, &first);
    for (int32_t y = 0; y < copies.y; y++) {
        for (int32_t x = 0; x < copies.x; x++) {
            hfb_cutout copy = first;
            copy.target.x += (float)x * first.target.w;
            copy.target.y += (float)y * first.target.h;
            paint(job, &copy, hfb_layer_tint(layer));
        }
    }
}

static const uint8_t *row_of(void *context, int y)
{
    poster *job = context;
    const size_t pitch = (size_t)job->band.width * 4;
    if (y % job->band.height == 0) {
        job->top = y;
        memset(job->band.rgba, 0, pitch * (size_t)job->band.height);
        for (uint32_t i = 0; i < job->map->layer_count; i++) {
            const hfb_tmx_layer *layer = &job->map->layers[i];
            if (layer->visible && layer->kind == HFB_TMX_TILE_LAYER) {
                paint_tiles(job, layer);
            } else if (layer->visible) {
                paint_image(job, i);
            }
        }
    }
    return job->band.rgba + pitch * (size_t)(y - job->top);
}

bool hfb_poster_save(const hfb_tmx *map, const char *path, hfb_error *error)
{
    const hfb_rect frame = frame_of(map);
    if (fmaxf(frame.w, frame.h) > HFB_POSTER_MAX_SIDE ||
        frame.w * frame.h > HFB_POSTER_MAX_PIXELS) {
        return hfb_fail(error, map->file, map->line,
                        "its picture would be %.0f by %.0f pixels, which is too large", frame.w,
                        frame.h);
    }
    const int width = HFB_MAX((int)frame.w, 1);
    const int rows = HFB_MAX(BAND_PIXELS / width, MIN_BAND_ROWS);
    poster job = {map, hfb_layout_of(map), hfb_tiles_load(map), frame,
                  .band = {width, rows, hfb_alloc((size_t)width * (size_t)rows, 4)}};
    job.drifts = hfb_alloc(map->layer_count, sizeof *job.drifts);
    for (uint32_t i = 0; i < map->layer_count; i++) {
        job.drifts[i] = hfb_drift_of(map, &map->layers[i]);
    }
    const bool saved = hfb_tiles_complete(job.tiles, error) &&
                       hfb_png_stream(width, (int)frame.h, row_of, &job, path, error);
    free(job.drifts);
    free(job.band.rgba);
    hfb_tiles_free(job.tiles);
    return saved;
}
