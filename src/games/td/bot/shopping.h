// Choosing what to buy next.
#ifndef TD_BOT_SHOPPING_H
#define TD_BOT_SHOPPING_H

#include "games/td/bot/forecast.h"

typedef struct td_purchase {
    hfb_command command;
    int32_t cost;
    double value; // For each unit of money. 0 if there is no such purchase.
} td_purchase;

typedef struct td_wishes {
    td_purchase best;       // What lowers the risk most for its price.
    td_purchase affordable; // The same, of what can be bought now.
    td_purchase investment; // The income that pays for itself soonest, if in good time.
} td_wishes;

// The tower kinds from `first` to just before `end`.
typedef struct td_kinds {
    uint32_t first;
    uint32_t end;
} td_kinds;

// Updates the forecast, and weighs every build and upgrade by it.
td_wishes td_go_shopping(const td_game *game, td_forecast *forecast, td_kinds kinds);

#endif
