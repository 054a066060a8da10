// A tile layer's cells: where they lie, whole or in chunks, and which are in use.
#include "hfb/formats/tmx_internal.h"

#include <inttypes.h>
#include <string.h>

#include "hfb/base/memory.h"

static size_t cells_in(hfb_tmx_area area)
{
    return (size_t)area.width * (size_t)area.height;
}

hfb_tmx_area hfb_tmx_join(hfb_tmx_area a, hfb_tmx_area b)
{
    if (cells_in(a) == 0 || cells_in(b) == 0) {
        return cells_in(a) == 0 ? b : a;
    }
    const int32_t x = HFB_MIN(a.x, b.x);
    const int32_t y = HFB_MIN(a.y, b.y);
    return (hfb_tmx_area){x, y, HFB_MAX(a.x + a.width, b.x + b.width) - x,
                          HFB_MAX(a.y + a.height, b.y + b.height) - y};
}

// The area that a <layer> or <chunk> states.
static hfb_tmx_area read_area(const hfb_tmx *map, hfb_node *node)
{
    hfb_tmx_area area;
    area.x = hfb_xml_int_or(node, "x", -HFB_TMX_MAX_PLACE, HFB_TMX_MAX_PLACE, 0);
    area.y = hfb_xml_int_or(node, "y", -HFB_TMX_MAX_PLACE, HFB_TMX_MAX_PLACE, 0);
    area.width = hfb_xml_int_or(node, "width", 1, HFB_TMX_MAX_SIDE, map->width);
    area.height = hfb_xml_int_or(node, "height", 1, HFB_TMX_MAX_SIDE, map->height);
    return area;
}

// An empty layer of an infinite map is one with no chunks.
static bool is_chunked(const hfb_tmx *map, hfb_node *data)
{
    return hfb_xml_first(data, "chunk") != NULL ||
           (map->infinite && hfb_xml_content(data)[0] == '\0' &&
            hfb_xml_first(data, "tile") == NULL);
}

hfb_tmx_area hfb_tmx_measure_cells(const hfb_tmx *map, hfb_node *node, uint64_t *cells)
{
    hfb_node *data = hfb_xml_child(node, "data");
    hfb_tmx_area area = is_chunked(map, data) ? (hfb_tmx_area){0} : read_area(map, node);
    uint64_t unpacked = 0; // More than the area if chunks overlap.
    HFB_XML_EACH (chunk, data, "chunk") {
        const hfb_tmx_area part = read_area(map, chunk);
        area = hfb_tmx_join(area, part);
        unpacked += cells_in(part);
    }
    *cells += HFB_MAX(unpacked, cells_in(area));
    return area;
}

static bool read_chunk(const hfb_tmx_source *source, hfb_node *data, hfb_node *chunk,
                       hfb_tmx_area whole, uint32_t *gids)
{
    const hfb_tmx_area part = read_area(source->reader->map, chunk);
    uint32_t *unpacked = hfb_alloc(cells_in(part), sizeof *unpacked);
    const bool sound = hfb_tmx_unpack(source, data, chunk, unpacked, cells_in(part));
    for (int32_t row = 0; row < part.height; row++) {
        memcpy(&gids[(part.y - whole.y + row) * whole.width + (part.x - whole.x)],
               &unpacked[row * part.width], (size_t)part.width * sizeof *gids);
    }
    free(unpacked);
    return sound;
}

// Counts the cells in use and clears the flip bits of the others. Returns the box of those in use.
static hfb_tmx_area take_stock(const hfb_tmx *map, hfb_node *node, hfb_tmx_layer *layer,
                               uint32_t *gids)
{
    const uint32_t lowest = map->tileset_count > 0 ? map->tilesets[0].first_gid : UINT32_MAX;
    const hfb_tmx_area area = layer->area;
    hfb_tmx_area used = {0};
    for (int32_t y = 0; y < area.height; y++) {
        uint32_t *row = &gids[y * area.width];
        int32_t first = area.width;
        int32_t last = -1;
        for (int32_t x = 0; x < area.width; x++) {
            const uint32_t gid = row[x] & HFB_TMX_GID_MASK;
            if (gid >= lowest) {
                first = HFB_MIN(first, x);
                last = x;
                layer->used_cells++;
            } else if (gid != 0) {
                hfb_xml_fault(node, "cell (%d, %d) holds tile %" PRIu32 ", which is in no tileset",
                              area.x + x, area.y + y, gid);
                return used;
            } else if (row[x] != 0) {
                row[x] = 0;
            }
        }
        if (last >= 0) {
            used =
                hfb_tmx_join(used, (hfb_tmx_area){area.x + first, area.y + y, last - first + 1, 1});
        }
    }
    return used;
}

void hfb_tmx_read_cells(const hfb_tmx_source *source, hfb_node *node, hfb_tmx_layer *layer)
{
    hfb_tmx *map = source->reader->map;
    uint64_t cost = 0;
    layer->area = hfb_tmx_measure_cells(map, node, &cost);
    uint32_t *gids = hfb_arena_alloc(&map->arena, cells_in(layer->area), sizeof *gids);
    layer->gids = gids;
    hfb_node *data = hfb_xml_child(node, "data");
    bool sound =
        is_chunked(map, data) || hfb_tmx_unpack(source, data, data, gids, cells_in(layer->area));
    HFB_XML_EACH (chunk, data, "chunk") {
        sound = sound && read_chunk(source, data, chunk, layer->area, gids);
    }
    const hfb_tmx_area used = sound ? take_stock(map, node, layer, gids) : (hfb_tmx_area){0};
    if (map->infinite) {
        map->bounds = hfb_tmx_join(map->bounds, used);
    }
}
