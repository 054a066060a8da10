// The cells where a bot considers building.
#ifndef TD_BOT_SITES_H
#define TD_BOT_SITES_H

#include "games/td/rules/map.h"

typedef struct td_sites {
    hfb_point *cells; // Release with free().
    uint32_t count;
} td_sites;

// Open cells that are at most `reach` rows and columns from the road. A huge map gives an even
// sample of them, which bounds a bot's work.
td_sites td_find_sites(const td_map *map, int32_t reach);

#endif
