#include "hfb/scene/drift_internal.h"
#include "hfb/sim/stage/layout.h"

// The top left pixel that the layer's tiles are taken to reach.
static hfb_vec2 corner_of(const hfb_tmx *map, const hfb_tmx_layer *layer)
{
    const hfb_tmx_area area = layer->area;
    hfb_point low = {INT32_MAX, INT32_MAX};
    int32_t last_row = 0;
    int32_t side = 0;
    hfb_vec2 offset = {0, 0};
    for (int32_t i = 0; i < area.width * area.height; i++) {
        const hfb_tmx_tileset *tileset = hfb_tmx_tileset_of(map, layer->gids[i]);
        if (tileset != NULL) {
            last_row = hfb_chunk_start(area.y + i / area.width);
            low = (hfb_point){HFB_MIN(low.x, hfb_chunk_start(area.x + i % area.width)),
                              HFB_MIN(low.y, last_row)};
            side = HFB_MAX(side, HFB_MAX(tileset->tile_width, tileset->tile_height));
            offset = hfb_v2(fmaxf(offset.x, tileset->offset.x), fmaxf(offset.y, tileset->offset.y));
        }
    }
    const float width = (float)map->tile_width;
    const float left = truncf((float)(low.x - last_row - HFB_TILED_CHUNK) * width / 2) +
                       truncf((float)map->height * width / 2);
    return hfb_v2(left - (offset.x + (float)side - width),
                  truncf((float)(low.x + low.y) * (float)map->tile_height / 2) - offset.y);
}

hfb_drift hfb_drift_of(const hfb_tmx *map, const hfb_tmx_layer *layer)
{
    hfb_drift drift = {0};
    if (map->orientation != HFB_TMX_ISOMETRIC || layer->used_cells == 0 ||
        (map->tile_width % 2 == 0 && map->tile_height % 2 == 0)) {
        return drift;
    }
    const hfb_vec2 size = {(float)map->tile_width, (float)map->tile_height};
    const hfb_vec2 half = {floorf(size.x / 2), floorf(size.y / 2)};
    const float origin = truncf((float)map->height * size.x / 2);
    const hfb_vec2 corner = corner_of(map, layer);
    const hfb_vec2 along = {(corner.x - origin) / size.x, corner.y / size.y};
    hfb_point cell = {(int32_t)floorf(along.y + along.x), (int32_t)floorf(along.y - along.x)};
    hfb_vec2 foot = {(float)(cell.x - cell.y) * size.x / 2 + origin - half.x,
                     hfb_cell_foot(map, cell).y};
    const bool upper = foot.y - corner.y > half.y;
    const bool left = corner.x - foot.x < half.x;
    if (upper) {
        cell = (hfb_point){cell.x - left, cell.y - !left};
        foot = hfb_v2(foot.x + (left ? -half.x : half.x), foot.y - half.y);
    }
    const bool next_is_left = upper != left;
    for (int row = 0; row < 2; row++) {
        drift.by[(cell.x + cell.y) & 1] =
            hfb_v2_sub(hfb_v2(truncf(foot.x), foot.y), hfb_cell_foot(map, cell));
        cell = (hfb_point){cell.x + !next_is_left, cell.y + next_is_left};
        foot = hfb_v2(foot.x + (next_is_left ? -half.x : half.x), foot.y + size.y / 2);
    }
    return drift;
}
