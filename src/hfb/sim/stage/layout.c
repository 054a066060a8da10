#include "hfb/sim/stage/layout.h"

// Tiled rounds the cells of a staggered map down to even sizes.
hfb_point hfb_cell_size(const hfb_tmx *map)
{
    const int32_t mask = map->orientation == HFB_TMX_STAGGERED ? ~1 : ~0;
    return (hfb_point){HFB_MAX(map->tile_width & mask, 1), HFB_MAX(map->tile_height & mask, 1)};
}

// The top left corner of a diamond's box, in halves of a cell.
static hfb_point halves_of(const hfb_tmx *map, hfb_point cell)
{
    if (map->orientation == HFB_TMX_ISOMETRIC) {
        return (hfb_point){cell.x - cell.y + map->height - 1, cell.x + cell.y};
    }
    return map->staggers_x ? (hfb_point){cell.x, 2 * cell.y + ((cell.x ^ map->staggers_even) & 1)}
                           : (hfb_point){2 * cell.x + ((cell.y ^ map->staggers_even) & 1), cell.y};
}

hfb_vec2 hfb_cell_foot(const hfb_tmx *map, hfb_point cell)
{
    const hfb_point size = hfb_cell_size(map);
    const hfb_point halves = map->orientation == HFB_TMX_ORTHOGONAL
                                 ? (hfb_point){2 * cell.x, 2 * cell.y}
                                 : halves_of(map, cell);
    return hfb_v2((float)halves.x * (float)size.x / 2, (float)(halves.y + 2) * (float)size.y / 2);
}

// A staggered map is a patch of an isometric one. These convert between the cells of the two.
static hfb_point unstagger(const hfb_tmx *map, hfb_point cell)
{
    if (map->orientation != HFB_TMX_STAGGERED) {
        return cell;
    }
    const hfb_point halves = halves_of(map, cell);
    const int32_t x = halves.x - map->staggers_even;
    return (hfb_point){(halves.y + x) / 2, (halves.y - x) / 2};
}

static hfb_point stagger(const hfb_tmx *map, hfb_point diamond)
{
    if (map->orientation != HFB_TMX_STAGGERED) {
        return diamond;
    }
    const hfb_point halves = {diamond.x - diamond.y + map->staggers_even, diamond.x + diamond.y};
    return map->staggers_x ? (hfb_point){halves.x, (halves.y - (halves.y & 1)) / 2}
                           : (hfb_point){(halves.x - (halves.x & 1)) / 2, halves.y};
}

hfb_point hfb_layout_square(const hfb_layout *layout, hfb_point cell)
{
    const hfb_point plain = unstagger(layout->map, cell);
    const hfb_point from = {plain.x - layout->corner.x, plain.y - layout->corner.y};
    return layout->map->orientation == HFB_TMX_ORTHOGONAL
               ? (hfb_point){from.x, layout->size.y - 1 - from.y}
               : (hfb_point){layout->size.x - 1 - from.y, layout->size.y - 1 - from.x};
}

hfb_point hfb_layout_cell(const hfb_layout *layout, hfb_point square)
{
    const hfb_point from =
        layout->map->orientation == HFB_TMX_ORTHOGONAL
            ? (hfb_point){square.x, layout->size.y - 1 - square.y}
            : (hfb_point){layout->size.y - 1 - square.y, layout->size.x - 1 - square.x};
    return stagger(layout->map, (hfb_point){from.x + layout->corner.x, from.y + layout->corner.y});
}

static hfb_projection projection_of(const hfb_layout *layout)
{
    const hfb_point size = hfb_cell_size(layout->map);
    const hfb_vec2 half = {(float)size.x / 2, (float)size.y / 2};
    const hfb_vec2 foot = hfb_cell_foot(layout->map, hfb_layout_cell(layout, (hfb_point){0, 0}));
    const hfb_vec2 up = {0, -2 * half.y};
    if (layout->map->orientation == HFB_TMX_ORTHOGONAL) {
        return (hfb_projection){foot, {2 * half.x, 0}, up, up};
    }
    return (hfb_projection){{foot.x + half.x, foot.y}, {half.x, -half.y}, {-half.x, -half.y}, up};
}

hfb_layout hfb_layout_of(const hfb_tmx *map)
{
    const hfb_tmx_area cells = map->bounds;
    const hfb_point last = {cells.x + HFB_MAX(cells.width, 1) - 1,
                            cells.y + HFB_MAX(cells.height, 1) - 1};
    // Each corner of the cells is furthest along one axis.
    const hfb_point low = {unstagger(map, (hfb_point){cells.x, cells.y}).x,
                           unstagger(map, (hfb_point){last.x, cells.y}).y};
    const hfb_point high = {unstagger(map, last).x, unstagger(map, (hfb_point){cells.x, last.y}).y};
    const hfb_point span = {high.x - low.x + 1, high.y - low.y + 1};
    hfb_layout layout = {
        .map = map,
        .size = map->orientation == HFB_TMX_ORTHOGONAL ? span : (hfb_point){span.y, span.x},
        .corner = low,
    };
    layout.pixels = projection_of(&layout);
    return layout;
}

hfb_vec2 hfb_layout_position(const hfb_layout *layout, hfb_vec2 position)
{
    if (layout->map->orientation != HFB_TMX_ISOMETRIC) {
        return hfb_unproject(&layout->pixels, position, 0);
    }
    const float side = (float)layout->map->tile_height;
    return hfb_v2((float)(layout->size.x + layout->corner.y) - position.y / side,
                  (float)(layout->size.y + layout->corner.x) - position.x / side);
}

hfb_vec2 hfb_unproject(const hfb_projection *projection, hfb_vec2 point, float z)
{
    const hfb_vec2 from = hfb_v2_sub(point, hfb_project(projection, (hfb_vec3){0, 0, z}));
    const float area = hfb_v2_cross(projection->x, projection->y);
    return hfb_v2(hfb_v2_cross(from, projection->y) / area,
                  hfb_v2_cross(projection->x, from) / area);
}
