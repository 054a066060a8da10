// The planner's estimate of how the coming waves will fare against the towers, and so of what one
// more tower would be worth. It knows deliveries and effects, and no tower or enemy by name.
#ifndef TD_BOT_FORECAST_H
#define TD_BOT_FORECAST_H

#include "games/td/rules/game.h"

typedef struct td_forecast td_forecast;

// The game must outlive the forecast.
td_forecast *td_forecast_create(const td_game *game);
void td_forecast_destroy(td_forecast *forecast);

// Looks again at the towers and the waves.
void td_forecast_update(td_forecast *forecast);

// How far the risk would fall with such a tower at `at`. Compare only between updates.
double td_forecast_worth(td_forecast *forecast, hfb_point at, uint32_t kind, uint32_t level);

#endif
