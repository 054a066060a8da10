#include "hfb/scene/tiles.h"

#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/media/image.h"

#define MAX_PIXELS ((size_t)256 << 20) // In all of a map's pictures.
#define SMOOTH_FROM 48                 // Tiles narrower than this are taken for pixel art.

typedef struct art {
    const hfb_tmx_image *image;
    hfb_picture picture; // Empty if it is missing.
    hfb_texture texture;
} art;

struct hfb_tiles {
    const hfb_tmx *map;
    hfb_arena arena;
    art *arts; // The first stands for none.
    size_t art_count;
    size_t art_capacity;
    size_t pixels;
    uint32_t **of_tileset; // The sheet's picture, then each entry's.
    uint32_t *of_layer;
    float overhang;
    hfb_resources *resources;
    hfb_error missing;
};

static void clear_key(hfb_picture *picture, hfb_tmx_color key)
{
    const uint8_t opaque[4] = {key.r, key.g, key.b, UINT8_MAX};
    const size_t size = (size_t)picture->width * (size_t)picture->height * 4;
    for (size_t i = 0; key.a != 0 && i < size; i += 4) {
        if (memcmp(&picture->rgba[i], opaque, 4) == 0) {
            memset(&picture->rgba[i], 0, 4);
        }
    }
}

static void note_missing(hfb_tiles *tiles, const hfb_tmx_image *image, const hfb_error *cause)
{
    if (tiles->missing.message[0] == '\0') {
        hfb_error_set(&tiles->missing, image->file, image->line, "the picture %s: %s", image->path,
                      cause->message);
    }
}

static hfb_picture measure_picture(hfb_tiles *tiles, const hfb_tmx_image *image)
{
    hfb_picture picture = {0};
    hfb_error cause = {.message = "a replay carries no pictures"};
    if (image->on_disk && hfb_picture_measure(image->path, &picture, &cause)) {
        tiles->pixels += (size_t)picture.width * (size_t)picture.height;
        if (tiles->pixels <= MAX_PIXELS) {
            return picture;
        }
        hfb_error_set(&cause, NULL, 0, "the map's pictures pass %zu pixels in all", MAX_PIXELS);
    }
    note_missing(tiles, image, &cause);
    return (hfb_picture){0};
}

// Once all are measured, so that a map with too many pixels costs no decoding.
static void decode_pictures(hfb_tiles *tiles)
{
    for (art *each = tiles->arts + 1; each < tiles->arts + tiles->art_count; each++) {
        const bool wanted = each->image->on_disk && tiles->pixels <= MAX_PIXELS;
        hfb_error cause;
        if (wanted && hfb_picture_load(each->image->path, &each->picture, &cause)) {
            clear_key(&each->picture, each->image->key);
            continue;
        }
        if (wanted) {
            note_missing(tiles, each->image, &cause);
        }
        each->picture = (hfb_picture){0};
    }
}

static uint32_t add_art(hfb_tiles *tiles, const hfb_tmx_image *image)
{
    if (image->path == NULL || image->path[0] == '\0' || tiles->pixels > MAX_PIXELS) {
        return 0;
    }
    for (size_t i = 1; i < tiles->art_count; i++) {
        const hfb_tmx_image *known = tiles->arts[i].image;
        if (strcmp(known->path, image->path) == 0 &&
            memcmp(&known->key, &image->key, sizeof image->key) == 0) {
            return (uint32_t)i;
        }
    }
    tiles->arts = hfb_grow(tiles->arts, &tiles->art_capacity, tiles->art_count + 1, sizeof(art));
    tiles->arts[tiles->art_count] = (art){image, .picture = measure_picture(tiles, image)};
    return (uint32_t)tiles->art_count++;
}

// Returns how far its tiles can overhang.
static float add_tileset(hfb_tiles *tiles, uint32_t index)
{
    const hfb_tmx_tileset *tileset = &tiles->map->tilesets[index];
    uint32_t *arts = hfb_arena_alloc(&tiles->arena, tileset->entry_count + 1, sizeof *arts);
    tiles->of_tileset[index] = arts;
    arts[0] = add_art(tiles, &tileset->image);
    int32_t side = HFB_MAX(tileset->tile_width, tileset->tile_height);
    for (uint32_t i = 0; i < tileset->entry_count; i++) {
        arts[i + 1] = add_art(tiles, &tileset->entries[i].image);
        const hfb_picture *picture = &tiles->arts[arts[i + 1]].picture;
        side = HFB_MAX(side, HFB_MAX(picture->width, picture->height));
    }
    return (float)side + fmaxf(fabsf(tileset->offset.x), fabsf(tileset->offset.y));
}

hfb_tiles *hfb_tiles_load(const hfb_tmx *map)
{
    hfb_tiles *tiles = hfb_alloc(1, sizeof *tiles);
    *tiles = (hfb_tiles){map, .arts = hfb_alloc(1, sizeof(art)), .art_count = 1, .art_capacity = 1};
    tiles->of_tileset = hfb_arena_alloc(&tiles->arena, map->tileset_count, sizeof(uint32_t *));
    tiles->of_layer = hfb_arena_alloc(&tiles->arena, map->layer_count, sizeof(uint32_t));
    for (uint32_t i = 0; i < map->tileset_count; i++) {
        tiles->overhang = fmaxf(tiles->overhang, add_tileset(tiles, i));
    }
    float shift = 0;
    for (uint32_t i = 0; i < map->layer_count; i++) {
        const hfb_tmx_layer *layer = &map->layers[i];
        tiles->of_layer[i] = add_art(tiles, &layer->image);
        if (layer->kind == HFB_TMX_TILE_LAYER) {
            shift = fmaxf(shift, fmaxf(fabsf(layer->offset.x), fabsf(layer->offset.y)));
        }
    }
    tiles->overhang += shift;
    decode_pictures(tiles);
    return tiles;
}

void hfb_tiles_free(hfb_tiles *tiles)
{
    if (tiles == NULL) {
        return;
    }
    for (size_t i = 0; i < tiles->art_count; i++) {
        free(tiles->arts[i].picture.rgba);
        if (tiles->resources != NULL) {
            hfb_texture_destroy(tiles->resources, tiles->arts[i].texture);
        }
    }
    free(tiles->arts);
    hfb_arena_free(&tiles->arena);
    free(tiles);
}

bool hfb_tiles_complete(const hfb_tiles *tiles, hfb_error *error)
{
    *error = tiles->missing;
    return error->message[0] == '\0';
}

const hfb_picture *hfb_tiles_picture(const hfb_tiles *tiles, uint32_t picture)
{
    return &tiles->arts[picture].picture;
}

float hfb_tiles_overhang(const hfb_tiles *tiles)
{
    return tiles->overhang;
}

// The id of the tile that shows at this moment.
static uint32_t current_frame(const hfb_tmx_tile *entry, uint64_t milliseconds)
{
    uint64_t length = 0;
    for (uint32_t i = 0; i < entry->frame_count; i++) {
        length += entry->frames[i].milliseconds;
    }
    const hfb_tmx_frame *frame = entry->frames;
    for (uint64_t left = length > 0 ? milliseconds % length : 0;
         length > 0 && left >= frame->milliseconds; frame++) {
        left -= frame->milliseconds;
    }
    return frame->tile;
}

// Finds the picture and the part of it. A sheet is cut by its real size, as Tiled cuts it.
static bool cut(const hfb_tiles *tiles, const hfb_tmx_tileset *tileset, uint32_t id,
                hfb_cutout *cutout)
{
    const uint32_t *arts = tiles->of_tileset[tileset - tiles->map->tilesets];
    hfb_tmx_area *part = &cutout->source;
    const hfb_picture *picture = hfb_tiles_picture(tiles, arts[0]);
    if (arts[0] != 0) {
        const int64_t across = (int64_t)tileset->tile_width + tileset->spacing;
        const int64_t down = (int64_t)tileset->tile_height + tileset->spacing;
        const int64_t columns = (picture->width - tileset->margin + tileset->spacing) / across;
        if (columns <= 0 || id / columns * down > picture->height) {
            return false;
        }
        cutout->picture = arts[0];
        *part = (hfb_tmx_area){tileset->margin + (int32_t)(id % columns * across),
                               tileset->margin + (int32_t)(id / columns * down),
                               tileset->tile_width, tileset->tile_height};
    } else {
        const uint32_t gid = tileset->first_gid + id;
        const hfb_tmx_tile *entry = hfb_tmx_tile_of(tiles->map, gid);
        if (entry == NULL || hfb_tmx_tileset_of(tiles->map, gid) != tileset) {
            return false;
        }
        cutout->picture = arts[entry - tileset->entries + 1];
        picture = hfb_tiles_picture(tiles, cutout->picture);
        *part = entry->part;
        part->width = part->width > 0 ? part->width : picture->width - part->x;
        part->height = part->height > 0 ? part->height : picture->height - part->y;
    }
    return part->x >= 0 && part->y >= 0 && part->width > 0 && part->height > 0 &&
           part->width <= picture->width - part->x && part->height <= picture->height - part->y;
}

bool hfb_tiles_place(const hfb_tiles *tiles, uint32_t gid, hfb_vec2 foot, hfb_vec2 size,
                     uint64_t milliseconds, hfb_cutout *cutout)
{
    const hfb_tmx_tileset *tileset = hfb_tmx_tileset_of(tiles->map, gid);
    if (tileset == NULL) {
        return false;
    }
    const hfb_tmx_tile *entry = hfb_tmx_tile_of(tiles->map, gid);
    const uint32_t id = entry != NULL && entry->frame_count > 0
                            ? current_frame(entry, milliseconds)
                            : (gid & HFB_TMX_GID_MASK) - tileset->first_gid;
    if (!cut(tiles, tileset, id, cutout)) {
        return false;
    }
    const hfb_vec2 own = {(float)cutout->source.width, (float)cutout->source.height};
    const hfb_vec2 cell = {(float)tiles->map->tile_width, (float)tiles->map->tile_height};
    const hfb_vec2 room = size.x > 0 && size.y > 0 ? size : tileset->fits_grid ? cell : own;
    hfb_vec2 scale = {room.x / own.x, room.y / own.y};
    if (tileset->keeps_aspect) {
        scale.x = scale.y = fminf(scale.x, scale.y);
    }
    size = hfb_v2(own.x * scale.x, own.y * scale.y);
    foot.x += tileset->offset.x * scale.x + (room.x - size.x) / 2;
    foot.y += tileset->offset.y * scale.y - (room.y - size.y) / 2;
    size = (gid & HFB_TMX_FLIP_DIAGONAL) != 0 ? hfb_v2(size.y, size.x) : size;
    cutout->target = (hfb_rect){foot.x, foot.y - size.y, size.x, size.y};
    cutout->flips = gid & ~HFB_TMX_GID_MASK;
    return true;
}

// Moves `start` to the first copy that reaches `edge`, and returns how many cover `length` from it.
static int32_t repeat(float *start, float size, float edge, float length)
{
    *start += floorf((edge - *start) / size) * size;
    return (int32_t)(length / size) + 2;
}

hfb_point hfb_tiles_place_image(const hfb_tiles *tiles, uint32_t layer, hfb_rect seen,
                                hfb_cutout *cutout)
{
    const hfb_tmx_layer *image = &tiles->map->layers[layer];
    const hfb_picture *picture = hfb_tiles_picture(tiles, tiles->of_layer[layer]);
    *cutout = (hfb_cutout){tiles->of_layer[layer],
                           {0, 0, picture->width, picture->height},
                           .target = {image->offset.x, image->offset.y, (float)picture->width,
                                      (float)picture->height}};
    hfb_rect *box = &cutout->target;
    if (picture->rgba == NULL) {
        return (hfb_point){0, 0};
    }
    return (hfb_point){image->repeats_x ? repeat(&box->x, box->w, seen.x, seen.w) : 1,
                       image->repeats_y ? repeat(&box->y, box->h, seen.y, seen.h) : 1};
}

hfb_color hfb_layer_tint(const hfb_tmx_layer *layer)
{
    const hfb_tmx_color tint = layer->tint;
    return hfb_fade((hfb_color)tint.r << 24 | (hfb_color)tint.g << 16 | (hfb_color)tint.b << 8 |
                        tint.a,
                    layer->opacity);
}

void hfb_draw_cutout(hfb_draw_list *list, hfb_tiles *tiles, const hfb_cutout *cutout,
                     hfb_color tint)
{
    art *shown = &tiles->arts[cutout->picture];
    if (shown->texture.generation == 0) {
        const hfb_picture *picture = &shown->picture;
        const hfb_texture_desc desc = {picture->width, picture->height, picture->rgba,
                                       .nearest = tiles->map->tile_width < SMOOTH_FROM};
        tiles->resources = hfb_draw_resources(list);
        shown->texture = hfb_texture_create(tiles->resources, &desc);
    }
    hfb_vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        const bool right = i == 1 || i == 2;
        const bool low = i >= 2;
        const bool swapped = (cutout->flips & HFB_TMX_FLIP_DIAGONAL) != 0;
        const bool x = (swapped ? low : right) != ((cutout->flips & HFB_TMX_FLIP_X) != 0);
        const bool y = (swapped ? right : low) != ((cutout->flips & HFB_TMX_FLIP_Y) != 0);
        corners[i] = hfb_v2(cutout->target.x + (x ? cutout->target.w : 0),
                            cutout->target.y + (y ? cutout->target.h : 0));
    }
    const hfb_tmx_area part = cutout->source;
    const hfb_rect source = {(float)part.x, (float)part.y, (float)part.width, (float)part.height};
    hfb_draw_image_quad(list, shown->texture, source, corners, tint);
}
