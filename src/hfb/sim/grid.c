// A counting sort by bucket, row by row, so that each row of a search is one run of memory.
#include "hfb/sim/grid.h"

#include <assert.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/vec.h"

typedef struct entry {
    hfb_point at;
    uint32_t index;
} entry;

typedef struct tiling {
    int shift;
    int32_t columns;
    int32_t rows;
} tiling;

struct hfb_grid {
    tiling tiling;
    uint32_t capacity;
    uint32_t *starts;  // Each bucket's first entry; then the number of entries.
    uint32_t *buckets; // Each point's, while filling.
    uint32_t *found;
    entry *entries;
};

hfb_grid *hfb_grid_create(const hfb_grid_desc *desc)
{
    assert(desc->bucket > 0 && (desc->bucket & (desc->bucket - 1)) == 0);
    const int shift = __builtin_ctz((unsigned)desc->bucket);
    const tiling tiles = {shift, (desc->extent.x >> shift) + 1, (desc->extent.y >> shift) + 1};
    hfb_grid *grid = hfb_alloc(1, sizeof *grid);
    *grid = (hfb_grid){
        .tiling = tiles,
        .capacity = desc->capacity,
        .starts = hfb_alloc((size_t)tiles.columns * tiles.rows + 1, sizeof *grid->starts),
        .buckets = hfb_alloc(desc->capacity, sizeof *grid->buckets),
        .found = hfb_alloc(desc->capacity, sizeof *grid->found),
        .entries = hfb_alloc(desc->capacity, sizeof *grid->entries),
    };
    return grid;
}

void hfb_grid_destroy(hfb_grid *grid)
{
    if (grid != NULL) {
        free(grid->starts);
        free(grid->buckets);
        free(grid->found);
        free(grid->entries);
        free(grid);
    }
}

// The column and row of the nearest bucket.
static inline hfb_point locate(tiling tiles, int32_t x, int32_t y)
{
    const int32_t column = HFB_MAX(x, 0) >> tiles.shift;
    const int32_t row = HFB_MAX(y, 0) >> tiles.shift;
    return (hfb_point){HFB_MIN(column, tiles.columns - 1), HFB_MIN(row, tiles.rows - 1)};
}

static hfb_point point_at(const hfb_point *first, size_t stride, uint32_t index)
{
    return *(const hfb_point *)((const uint8_t *)first + index * stride);
}

void hfb_grid_fill(hfb_grid *grid, const hfb_point *first, size_t stride, uint32_t count)
{
    assert(count <= grid->capacity);
    const tiling tiles = grid->tiling;
    const uint32_t bucket_count = (uint32_t)(tiles.columns * tiles.rows);
    uint32_t *starts = memset(grid->starts, 0, (bucket_count + 1) * sizeof *starts);
    for (uint32_t i = 0; i < count; i++) {
        const hfb_point at = point_at(first, stride, i);
        const hfb_point place = locate(tiles, at.x, at.y);
        const uint32_t bucket = (uint32_t)(place.y * tiles.columns + place.x);
        grid->buckets[i] = bucket;
        starts[bucket]++;
    }
    uint32_t end = 0;
    for (uint32_t bucket = 0; bucket <= bucket_count; bucket++) {
        end += starts[bucket];
        starts[bucket] = end;
    }
    // Filling each bucket from its end leaves `starts` at the beginnings.
    for (uint32_t i = count; i-- > 0;) {
        grid->entries[--starts[grid->buckets[i]]] = (entry){point_at(first, stride, i), i};
    }
}

hfb_found hfb_grid_within(hfb_grid *grid, hfb_point centre, int32_t radius)
{
    const hfb_point low = locate(grid->tiling, centre.x - radius, centre.y - radius);
    const hfb_point high = locate(grid->tiling, centre.x + radius, centre.y + radius);
    const int64_t limit = (int64_t)radius * radius;
    uint32_t count = 0;
    for (int32_t row = low.y; row <= high.y; row++) {
        const uint32_t *starts = grid->starts + row * grid->tiling.columns;
        const entry *end = grid->entries + starts[high.x + 1];
        for (const entry *next = grid->entries + starts[low.x]; next < end; next++) {
            // Always writing spares a branch that cannot be predicted.
            grid->found[count] = next->index;
            count += hfb_point_distance_squared(next->at, centre) <= limit;
        }
    }
    return (hfb_found){grid->found, count};
}
