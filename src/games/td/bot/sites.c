#include "games/td/bot/sites.h"

#include "hfb/base/memory.h"

enum {
    MAX_SITES = 1024
};

static bool is_near_road(const td_map *map, hfb_point cell, int32_t reach)
{
    for (int32_t y = cell.y - reach; y <= cell.y + reach; y++) {
        for (int32_t x = cell.x - reach; x <= cell.x + reach; x++) {
            if (td_map_ground(map, (hfb_point){x, y}) == TD_ROAD) {
                return true;
            }
        }
    }
    return false;
}

td_sites td_find_sites(const td_map *map, int32_t reach)
{
    td_sites sites = {.cells = hfb_alloc(map->width * map->height, sizeof *sites.cells)};
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            const hfb_point cell = {x, y};
            if (td_map_ground(map, cell) == TD_OPEN && is_near_road(map, cell, reach)) {
                sites.cells[sites.count++] = cell;
            }
        }
    }
    if (sites.count > MAX_SITES) {
        for (uint32_t i = 0; i < MAX_SITES; i++) {
            sites.cells[i] = sites.cells[i * sites.count / MAX_SITES];
        }
        sites.count = MAX_SITES;
    }
    return sites;
}
