// The cells where a bot considers building.
#ifndef TD_BOT_SITES_H
#define TD_BOT_SITES_H

#include "games/td/rules/game.h"

typedef struct td_site {
    hfb_point cell;
    bool on_route; // A tower here would make the enemies of a maze go round.
} td_site;

typedef struct td_sites {
    td_site *items; // Release with free().
    uint32_t count;
} td_sites;

// Free cells that are at most `reach` rows and columns from where enemies now walk. A huge map
// gives an even sample of them, which bounds a bot's work.
td_sites td_find_sites(const td_game *game, int32_t reach);

#endif
