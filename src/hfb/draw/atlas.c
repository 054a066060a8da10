#include "hfb/draw/atlas_internal.h"

#include <string.h>

#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/draw/font_internal.h"
#include "hfb/draw/resources_internal.h"

#define MIN_SIZE 2.0f
#define MAX_SIZE 192.0f
#define MAX_FINE_SIZE 48.0f // Up to here each size has its own glyphs; above, they are shrunk.
#define COARSE_STEP 1.26f   // A third of an octave.

enum {
    PAGE_SIZE = 2048,
    SHELF_STEP = 4, // Shelves are multiples of this high.
    SHELF_KINDS = 128,
    TABLE_SIZE = 1 << 14,
    MAX_ENTRIES = TABLE_SIZE / 4 * 3,
};

typedef struct entry {
    uint64_t key; // 0 for none.
    hfb_sprite sprite;
} entry;

// The row that glyphs of one height are filling.
typedef struct shelf {
    int y;
    int room;
} shelf;

struct hfb_atlas {
    hfb_resources *resources;
    hfb_texture page;
    hfb_texture old_page; // Kept, because a list may outlive the frame that it was built for.
    shelf shelves[SHELF_KINDS];
    int used_height;
    entry table[TABLE_SIZE];
    uint32_t entry_count;
};

hfb_atlas *hfb_atlas_create(hfb_resources *resources)
{
    hfb_atlas *atlas = hfb_alloc(1, sizeof *atlas);
    atlas->resources = resources;
    return atlas;
}

void hfb_atlas_destroy(hfb_atlas *atlas)
{
    free(atlas);
}

float hfb_atlas_size(float size)
{
    if (size <= MAX_FINE_SIZE) {
        const float steps = size < 20 ? 2 : 1;
        return fmaxf(roundf(size * steps) / steps, MIN_SIZE);
    }
    float rung = MAX_FINE_SIZE;
    while (rung < size && rung < MAX_SIZE) {
        rung = roundf(rung * COARSE_STEP);
    }
    return rung;
}

static void start_page(hfb_atlas *atlas)
{
    const hfb_upload page = {.kind = HFB_UPLOAD_PAGE, .width = PAGE_SIZE, .height = PAGE_SIZE};
    hfb_texture_destroy(atlas->resources, atlas->old_page);
    atlas->old_page = atlas->page;
    atlas->page = hfb_resources_queue(atlas->resources, page);
    memset(atlas->shelves, 0, sizeof atlas->shelves);
    memset(atlas->table, 0, sizeof atlas->table);
    atlas->used_height = 0;
    atlas->entry_count = 0;
}

// False if the page is full.
static bool find_room(hfb_atlas *atlas, hfb_upload *glyph)
{
    const int kind = (glyph->height + SHELF_STEP - 1) / SHELF_STEP;
    shelf *row = &atlas->shelves[kind];
    if (row->room < glyph->width) {
        if (atlas->used_height + kind * SHELF_STEP > PAGE_SIZE) {
            return false;
        }
        *row = (shelf){atlas->used_height, PAGE_SIZE};
        atlas->used_height += kind * SHELF_STEP;
    }
    glyph->x = PAGE_SIZE - row->room;
    glyph->y = row->y;
    row->room -= glyph->width;
    return true;
}

static hfb_sprite render(hfb_atlas *atlas, hfb_glyph_key key)
{
    const hfb_bitmap bitmap =
        hfb_font_render(hfb_resources_font(atlas->resources, key.bold), key.glyph, key.size,
                        (float)key.shift / HFB_GLYPH_SHIFTS);
    if (bitmap.width == 0) {
        return (hfb_sprite){0};
    }
    hfb_upload glyph = {.kind = HFB_UPLOAD_GLYPH,
                        .width = bitmap.width,
                        .height = bitmap.height,
                        .pixels = bitmap.coverage};
    while (!find_room(atlas, &glyph)) {
        start_page(atlas);
    }
    glyph.texture = atlas->page;
    hfb_resources_queue(atlas->resources, glyph);
    return (hfb_sprite){
        .page = atlas->page,
        .source = {(float)glyph.x, (float)glyph.y, (float)glyph.width, (float)glyph.height},
        .offset = {(float)bitmap.left, (float)bitmap.top},
    };
}

// The entry with this key, or the empty one where it belongs.
static entry *probe(hfb_atlas *atlas, uint64_t key)
{
    uint64_t index = hfb_hash_value(0, key) % TABLE_SIZE;
    while (atlas->table[index].key != 0 && atlas->table[index].key != key) {
        index = (index + 1) % TABLE_SIZE;
    }
    return &atlas->table[index];
}

hfb_sprite hfb_atlas_find(hfb_atlas *atlas, hfb_glyph_key key)
{
    if (atlas->page.generation == 0 || atlas->entry_count == MAX_ENTRIES) {
        start_page(atlas);
    }
    const uint64_t half_pixels = (uint64_t)(2 * key.size);
    const uint64_t packed =
        key.glyph | half_pixels << 16 | (uint64_t)key.shift << 28 | (uint64_t)key.bold << 31;
    const entry *known = probe(atlas, packed);
    if (known->key != 0) {
        return known->sprite;
    }
    const hfb_sprite sprite = render(atlas, key); // This may start a page, and empty the table.
    *probe(atlas, packed) = (entry){packed, sprite};
    atlas->entry_count++;
    return sprite;
}
