// The planner's estimate of how the coming waves will fare against the towers, and so of what one
// more tower would be worth. It knows deliveries and effects, and no tower or enemy by name.
#ifndef TD_BOT_FORECAST_H
#define TD_BOT_FORECAST_H

#include "games/td/rules/game.h"

typedef struct td_forecast td_forecast;

// The game must outlive the forecast.
td_forecast *td_forecast_create(const td_game *game);
void td_forecast_destroy(td_forecast *forecast);

// Looks again at the towers, the routes and the waves.
void td_forecast_update(td_forecast *forecast);
// The most that any of the next few waves needs, over what it will get. They leak at about 1.
double td_forecast_danger(const td_forecast *forecast);

// Worth is how far the risk would fall. Compare it only between updates.

// Chooses the level that td_forecast_worth is about.
void td_forecast_consider(td_forecast *forecast, const td_level *level, td_boost boost);
double td_forecast_worth(td_forecast *forecast, hfb_point at);
// Of making the enemies of a maze go round `cell`. It is -INFINITY if they could not.
double td_forecast_detour(const td_forecast *forecast, hfb_point cell);

#endif
