// Tilesets, in the map or in files of their own, and finding a gid's.
#include "hfb/formats/tmx_internal.h"

#include <inttypes.h>
#include <stdlib.h>

static void read_animation(const hfb_tmx_source *source, hfb_node *node, hfb_tmx_tile *tile)
{
    const uint32_t count = hfb_xml_count(node, "frame");
    hfb_tmx_frame *frames = hfb_arena_alloc(source->reader->arena, count, sizeof *frames);
    tile->frames = frames;
    HFB_XML_EACH (child, node, "frame") {
        hfb_tmx_frame *frame = &frames[tile->frame_count++];
        frame->tile = (uint32_t)hfb_xml_int(child, "tileid", 0, HFB_TMX_GID_MASK);
        frame->milliseconds = (uint32_t)hfb_xml_int(child, "duration", 0, INT32_MAX);
    }
}

static void read_tile(const hfb_tmx_source *source, hfb_node *node, hfb_tmx_tile *tile)
{
    tile->id = (uint32_t)hfb_xml_int(node, "id", 0, HFB_TMX_GID_MASK);
    tile->line = hfb_xml_line(node);
    tile->class_name = hfb_tmx_read_class(source, node, "");
    tile->image = hfb_tmx_read_image(source, node);
    tile->part.x = hfb_xml_int_or(node, "x", 0, HFB_TMX_MAX_PIXELS, 0);
    tile->part.y = hfb_xml_int_or(node, "y", 0, HFB_TMX_MAX_PIXELS, 0);
    tile->part.width = hfb_xml_int_or(node, "width", 0, HFB_TMX_MAX_PIXELS, 0);
    tile->part.height = hfb_xml_int_or(node, "height", 0, HFB_TMX_MAX_PIXELS, 0);
    tile->properties = hfb_tmx_read_properties(source, node);
    read_animation(source, hfb_xml_optional_child(node, "animation"), tile);
    tile->colliders = hfb_tmx_read_objects(source, hfb_xml_optional_child(node, "objectgroup"),
                                           false, &tile->collider_count);
}

static int compare_tiles(const void *a, const void *b)
{
    const uint32_t left = ((const hfb_tmx_tile *)a)->id;
    const uint32_t right = ((const hfb_tmx_tile *)b)->id;
    return (left > right) - (left < right);
}

static void read_tiles(const hfb_tmx_source *source, hfb_node *node, hfb_tmx_tileset *set)
{
    hfb_tmx_tile *tiles =
        hfb_arena_alloc(source->reader->arena, hfb_xml_count(node, "tile"), sizeof *tiles);
    set->entries = tiles;
    HFB_XML_EACH (child, node, "tile") {
        read_tile(source, child, &tiles[set->entry_count++]);
    }
    qsort(tiles, set->entry_count, sizeof *tiles, compare_tiles);
    for (uint32_t i = 1; i < set->entry_count; i++) {
        if (tiles[i].id == tiles[i - 1].id) {
            hfb_xml_fault(node, "the tileset describes tile %" PRIu32 " twice; keep one",
                          tiles[i].id);
        }
    }
}

static hfb_vec2 read_anchor(const hfb_tmx *map, hfb_node *node)
{
    static const char *const words[] = {
        "topleft",    "top",    "topright",    "left",        "center", "right",
        "bottomleft", "bottom", "bottomright", "unspecified", NULL,
    };
    enum {
        ACROSS = 3,
        UNSPECIFIED = 9
    };
    const int place = hfb_xml_choice_or(node, "objectalignment", words, UNSPECIFIED);
    if (place == UNSPECIFIED) {
        return hfb_v2(map->orientation == HFB_TMX_ISOMETRIC ? 0.5f : 0, 1);
    }
    const int row = place / ACROSS;
    return hfb_v2((float)(place % ACROSS) / 2, (float)row / 2);
}

// As in Tiled, the margin is needed only before the first tile.
static int32_t tiles_along(const hfb_tmx_tileset *set, int32_t picture, int32_t tile)
{
    return HFB_MAX(0, picture - set->margin + set->spacing) / HFB_MAX(1, tile + set->spacing);
}

static void read_grid(hfb_node *node, hfb_tmx_tileset *set)
{
    const int32_t least = set->image.path[0] != '\0'; // An empty collection has no tile size.
    set->tile_width = hfb_xml_int(node, "tilewidth", least, HFB_TMX_MAX_PIXELS);
    set->tile_height = hfb_xml_int(node, "tileheight", least, HFB_TMX_MAX_PIXELS);
    set->margin = hfb_xml_int_or(node, "margin", 0, HFB_TMX_MAX_PIXELS, 0);
    set->spacing = hfb_xml_int_or(node, "spacing", 0, HFB_TMX_MAX_PIXELS, 0);
    set->columns = hfb_xml_int_or(node, "columns", 0, HFB_TMX_MAX_PIXELS,
                                  tiles_along(set, set->image.width, set->tile_width));
    const int64_t cut =
        (int64_t)set->columns * tiles_along(set, set->image.height, set->tile_height);
    const int64_t count = HFB_MIN(least ? cut : set->entry_count, HFB_TMX_GID_MASK);
    set->tile_count =
        (uint32_t)hfb_xml_int_or(node, "tilecount", 0, HFB_TMX_GID_MASK, (int32_t)count);
}

static const hfb_tmx_tileset *read_tileset(const hfb_tmx_source *source, hfb_node *node)
{
    static const char *const sizes[] = {"tile", "grid", NULL};
    static const char *const fills[] = {"stretch", "preserve-aspect-fit", NULL};
    hfb_tmx_tileset *set = hfb_arena_alloc(source->reader->arena, 1, sizeof *set);
    set->file = source->file;
    set->line = hfb_xml_line(node);
    set->name = hfb_tmx_read_text(source, node, "name", "");
    set->class_name = hfb_tmx_read_class(source, node, "");
    set->image = hfb_tmx_read_image(source, node);
    set->offset =
        hfb_tmx_read_pair(hfb_xml_optional_child(node, "tileoffset"), "x", "y", hfb_v2(0, 0));
    set->anchor = read_anchor(source->reader->map, node);
    set->fits_grid = hfb_xml_choice_or(node, "tilerendersize", sizes, 0) == 1;
    set->keeps_aspect = hfb_xml_choice_or(node, "fillmode", fills, 0) == 1;
    set->properties = hfb_tmx_read_properties(source, node);
    read_tiles(source, node, set);
    read_grid(node, set);
    return set;
}

// NULL on failure.
static const hfb_tmx_tileset *load_tileset(const hfb_tmx_source *from, hfb_tmx_external *external)
{
    if (external != NULL && external->tileset == NULL && hfb_tmx_is_sound(from)) {
        hfb_tmx_source source;
        if (hfb_tmx_open(from->reader, external->blob, "tileset", &source)) {
            external->tileset = read_tileset(&source, source.root);
        }
        hfb_tmx_close(&source);
    }
    return external != NULL ? external->tileset : NULL;
}

static void add_tileset(hfb_tmx_reader *reader, hfb_node *node, const hfb_tmx_tileset *set,
                        uint32_t first_gid)
{
    if (reader->map->tileset_count == HFB_TMX_MAX_TILESETS) {
        hfb_xml_fault(node, "too many tilesets; the limit is %d", HFB_TMX_MAX_TILESETS);
        return;
    }
    uint32_t place = reader->map->tileset_count++;
    for (; place > 0 && reader->tilesets[place - 1].first_gid > first_gid; place--) {
        reader->tilesets[place] = reader->tilesets[place - 1];
    }
    reader->tilesets[place] = *set;
    reader->tilesets[place].first_gid = first_gid;
}

void hfb_tmx_read_tilesets(const hfb_tmx_source *source)
{
    hfb_tmx_reader *reader = source->reader;
    reader->tilesets =
        hfb_arena_alloc(reader->arena, HFB_TMX_MAX_TILESETS, sizeof(hfb_tmx_tileset));
    reader->map->tilesets = reader->tilesets;
    HFB_XML_EACH (node, source->root, "tileset") {
        const uint32_t first_gid = (uint32_t)hfb_xml_int(node, "firstgid", 1, HFB_TMX_GID_MASK);
        const bool embedded = !hfb_xml_has(node, "source");
        hfb_tmx_external *external = embedded ? NULL : hfb_tmx_follow(source, node, "source");
        const hfb_tmx_tileset *set =
            embedded ? read_tileset(source, node) : load_tileset(source, external);
        if (set == NULL || !hfb_tmx_is_sound(source)) {
            return;
        }
        add_tileset(reader, node, set, first_gid);
        if (external != NULL) {
            external->first_gid = first_gid;
        }
    }
}

// The first gid after all the map's tilesets.
static uint32_t free_gid(const hfb_tmx *map)
{
    enum {
        UNKNOWN_COUNT = 1 << 16
    };
    if (map->tileset_count == 0) {
        return 1;
    }
    const hfb_tmx_tileset *last = &map->tilesets[map->tileset_count - 1];
    const uint32_t count = last->tile_count > 0 ? last->tile_count : UNKNOWN_COUNT;
    const uint32_t listed = last->entry_count > 0 ? last->entries[last->entry_count - 1].id + 1 : 0;
    return HFB_MIN(last->first_gid + HFB_MAX(count, listed), HFB_TMX_GID_MASK);
}

uint32_t hfb_tmx_adopt_tileset(const hfb_tmx_source *source, hfb_node *node,
                               hfb_tmx_external *external)
{
    if (external->first_gid == 0 && load_tileset(source, external) != NULL) {
        external->first_gid = free_gid(source->reader->map);
        add_tileset(source->reader, node, external->tileset, external->first_gid);
    }
    return external->first_gid;
}

const hfb_tmx_tileset *hfb_tmx_tileset_of(const hfb_tmx *map, uint32_t gid)
{
    uint32_t above = 0; // Becomes the index of the first tileset that starts after the gid.
    for (uint32_t end = map->tileset_count; above < end;) {
        const uint32_t middle = (above + end) / 2;
        if (map->tilesets[middle].first_gid <= (gid & HFB_TMX_GID_MASK)) {
            above = middle + 1;
        } else {
            end = middle;
        }
    }
    return above > 0 ? &map->tilesets[above - 1] : NULL;
}

const hfb_tmx_tile *hfb_tmx_tile_of(const hfb_tmx *map, uint32_t gid)
{
    const hfb_tmx_tileset *set = hfb_tmx_tileset_of(map, gid);
    if (set == NULL || set->entry_count == 0) {
        return NULL;
    }
    const hfb_tmx_tile wanted = {.id = (gid & HFB_TMX_GID_MASK) - set->first_gid};
    return bsearch(&wanted, set->entries, set->entry_count, sizeof wanted, compare_tiles);
}
