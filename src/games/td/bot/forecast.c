// The harm that a group of enemies suffers on a route is the sum, over its spots, of the fire there
// times the aids there. A wave's strain on a route is the sum, over its groups, of need / harm. The
// risk is the sum of the strains cubed, so the weakest point counts for most.
#include "games/td/bot/forecast.h"

#include <string.h>

#include "games/td/bot/routes.h"
#include "games/td/bot/threats.h"
#include "games/td/rules/maze.h"
#include "games/td/rules/queries.h"
#include "hfb/base/memory.h"

enum {
    NEAR_WAVES = 3
};

static const double later_wave_discount = 0.55;
static const double worst_strain = 4; // Stands in for that of an unguarded route.

// What the towers do at one spot.
typedef struct cover {
    double aids[TD_AID_COUNT];
    double factor;   // What they multiply the harm by, together.
    double stake;    // The worth of the fire here, before that.
    double withheld; // The worth of the fire that cloaks prevent.
    bool revealed;
} cover;

// A level's impact on a route, with the threats weighed.
typedef struct merit {
    double plain;   // The worth of its fire on each spot.
    double cloaked; // More, where it can see what is cloaked.
    double aids[TD_AID_COUNT];
} merit;

typedef struct route {
    double harms[TD_MAX_THREATS];
    double weights[TD_MAX_THREATS]; // The fall in risk for each unit more of harm.
    double shares[TD_MAX_THREATS];  // Of the route's risk.
    double stake;                   // The worth of all the harm.
    merit considered;
} route;

struct td_forecast {
    const td_game *game;
    td_routes map;
    td_threats threats;
    cover *covers; // For each spot.
    size_t cover_capacity;
    route *routes;
    uint32_t route_count;
    double *outputs; // For each tower, the worth of its fire.
    double *heat;    // For each cell of a maze, the damage a second that reaches it.
    double danger;
    const td_level *level; // Under consideration.
    int32_t range;
};

td_forecast *td_forecast_create(const td_game *game)
{
    td_forecast *forecast = hfb_alloc(1, sizeof *forecast);
    forecast->game = game;
    forecast->route_count = 2 * td_lane_count(&game->map);
    forecast->routes = hfb_alloc(forecast->route_count, sizeof *forecast->routes);
    forecast->outputs = hfb_alloc(TD_MAX_TOWERS, sizeof *forecast->outputs);
    forecast->heat = hfb_alloc(game->map.width * game->map.height, sizeof *forecast->heat);
    return forecast;
}

void td_forecast_destroy(td_forecast *forecast)
{
    td_routes_free(&forecast->map);
    free(forecast->covers);
    free(forecast->routes);
    free(forecast->outputs);
    free(forecast->heat);
    free(forecast);
}

static bool takes(const td_forecast *forecast, uint32_t threat, uint32_t way)
{
    const bool flies = forecast->threats.items[threat].kind->layer == TD_AIR;
    return flies == (way >= forecast->route_count / 2);
}

static bool sees_cloaked(const td_forecast *forecast, hfb_point from, uint32_t spot)
{
    return forecast->covers[spot].revealed || forecast->level->delivery == TD_PULSE ||
           hfb_point_distance_squared(from, forecast->map.spots[spot].at) <=
               TD_CLOSE_BY * TD_CLOSE_BY;
}

static void find_impacts(td_forecast *forecast, const td_level *level, td_boost boost,
                         td_impact impacts[TD_MAX_THREATS])
{
    forecast->level = level;
    forecast->range = td_raised(level->range, level->delivery == TD_PASSIVE ? 0 : boost.range);
    for (uint32_t i = 0; i < forecast->threats.count; i++) {
        impacts[i] = td_impact_on(&forecast->threats.items[i], level, boost);
    }
}

void td_forecast_consider(td_forecast *forecast, const td_level *level, td_boost boost)
{
    td_impact impacts[TD_MAX_THREATS];
    find_impacts(forecast, level, boost, impacts);
    for (uint32_t way = 0; way < forecast->route_count; way++) {
        route *taken = &forecast->routes[way];
        merit sum = {0};
        for (uint32_t i = 0; i < forecast->threats.count; i++) {
            const bool cloaked = forecast->threats.items[i].kind->cloaked;
            *(cloaked ? &sum.cloaked : &sum.plain) += impacts[i].fire * taken->weights[i];
            for (td_aid aid = 0; aid < TD_AID_COUNT && level->afflicts; aid++) {
                sum.aids[aid] += impacts[i].aids[aid] * taken->shares[i];
            }
        }
        taken->considered = sum;
    }
}

static const merit *merit_at(const td_forecast *forecast, uint32_t spot)
{
    return &forecast->routes[forecast->map.spots[spot].route].considered;
}

static hfb_found covered_from(td_forecast *forecast, hfb_point at)
{
    return hfb_grid_within(forecast->map.grid, at, forecast->range);
}

static void add_aids(td_forecast *forecast, const td_tower *tower, const td_level *level)
{
    td_forecast_consider(forecast, level, tower->boost);
    const hfb_found covered = covered_from(forecast, tower->at);
    for (uint32_t i = 0; i < covered.count; i++) {
        cover *place = &forecast->covers[covered.indices[i]];
        place->revealed |= level->effects[TD_MARK].amount > 0;
        place->factor = 1;
        for (td_aid aid = 0; aid < TD_AID_COUNT; aid++) {
            place->aids[aid] =
                fmax(place->aids[aid], merit_at(forecast, covered.indices[i])->aids[aid]);
            place->factor *= 1 + place->aids[aid];
        }
    }
}

// An enemy that resists being held gains less from the first aids than the others on its route.
static double factor_for(const cover *place, const td_enemy_kind *kind)
{
    const double certain = (1 + place->aids[TD_AID_MARK]) * (1 + place->aids[TD_AID_FINISH]);
    return place->factor - (place->factor - certain) * kind->resist / TD_WHOLE;
}

static void add_harm(td_forecast *forecast, const td_tower *tower, const td_level *level)
{
    td_impact impacts[TD_MAX_THREATS];
    find_impacts(forecast, level, tower->boost, impacts);
    const hfb_found covered = covered_from(forecast, tower->at);
    for (uint32_t i = 0; i < covered.count; i++) {
        const uint32_t spot = covered.indices[i];
        const bool sees = sees_cloaked(forecast, tower->at, spot);
        double *harms = forecast->routes[forecast->map.spots[spot].route].harms;
        for (uint32_t j = 0; j < forecast->threats.count; j++) {
            const td_enemy_kind *kind = forecast->threats.items[j].kind;
            if (sees || !kind->cloaked) {
                harms[j] += impacts[j].fire * factor_for(&forecast->covers[spot], kind);
            }
        }
    }
}

static void add_stakes(td_forecast *forecast, const td_tower *tower, const td_level *level)
{
    td_forecast_consider(forecast, level, tower->boost);
    const hfb_found covered = covered_from(forecast, tower->at);
    double output = 0;
    for (uint32_t i = 0; i < covered.count; i++) {
        const uint32_t spot = covered.indices[i];
        const merit *own = merit_at(forecast, spot);
        cover *place = &forecast->covers[spot];
        const bool sees = sees_cloaked(forecast, tower->at, spot);
        const double worth = own->plain + (sees ? own->cloaked : 0);
        place->stake += worth;
        place->withheld += sees ? 0 : own->cloaked;
        forecast->routes[forecast->map.spots[spot].route].stake += worth * place->factor;
        output += worth * place->factor;
    }
    forecast->outputs[tower - td_towers(forecast->game)] = output;
}

static void add_heat(td_forecast *forecast, const td_tower *tower, const td_level *level)
{
    const td_map *map = &forecast->game->map;
    const double rate = (level->layers & TD_GROUND) != 0 ? td_level_damage_rate(level) : 0;
    const td_cell_range cells = td_cells_around(map, tower->at, tower->range);
    for (int32_t y = cells.low.y; y <= cells.high.y; y++) {
        for (int32_t x = cells.low.x; x <= cells.high.x; x++) {
            const hfb_point cell = {x, y};
            if (hfb_point_distance(td_cell_centre(cell), tower->at) <= tower->range) {
                forecast->heat[td_cell_index(map, cell)] += rate;
            }
        }
    }
}

typedef void tower_visitor(td_forecast *forecast, const td_tower *tower, const td_level *level);

static void visit_towers(td_forecast *forecast, tower_visitor *visit)
{
    const td_game *game = forecast->game;
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
        const td_tower *tower = &td_towers(game)[i];
        const td_level *level = td_tower_level(game, tower);
        if (level->delivery != TD_PASSIVE && (visit != add_aids || level->afflicts)) {
            visit(forecast, tower, level);
        }
    }
}

// Turns the route's harms into weights and shares.
static void weigh(td_forecast *forecast, uint32_t way)
{
    route *taken = &forecast->routes[way];
    const td_threat *threats = forecast->threats.items;
    double strains[TD_WAVES_AHEAD] = {0};
    for (uint32_t i = 0; i < forecast->threats.count; i++) {
        const double need = threats[i].need / forecast->map.gap;
        taken->harms[i] += need / worst_strain;
        taken->shares[i] = takes(forecast, i, way) ? need / taken->harms[i] : 0;
        strains[threats[i].ahead] += taken->shares[i];
    }
    double urgencies[TD_WAVES_AHEAD];
    double discount = 1;
    for (uint32_t i = 0; i < TD_WAVES_AHEAD; i++) {
        urgencies[i] = discount * strains[i] * strains[i];
        discount *= later_wave_discount;
        forecast->danger = fmax(forecast->danger, i < NEAR_WAVES ? strains[i] : 0);
    }
    double risk = 0;
    for (uint32_t i = 0; i < forecast->threats.count; i++) {
        taken->shares[i] *= urgencies[threats[i].ahead];
        taken->weights[i] = taken->shares[i] / taken->harms[i];
        risk += taken->shares[i];
    }
    for (uint32_t i = 0; i < forecast->threats.count && risk > 0; i++) {
        taken->shares[i] /= risk;
    }
}

static void estimate(td_forecast *forecast)
{
    for (uint32_t i = 0; i < forecast->map.count; i++) {
        forecast->covers[i] = (cover){.factor = 1};
    }
    visit_towers(forecast, add_aids);
    for (uint32_t way = 0; way < forecast->route_count; way++) {
        memset(forecast->routes[way].harms, 0, sizeof forecast->routes[way].harms);
        forecast->routes[way].stake = 0;
    }
    visit_towers(forecast, add_harm);
    forecast->danger = 0;
    for (uint32_t way = 0; way < forecast->route_count; way++) {
        weigh(forecast, way);
    }
}

void td_forecast_update(td_forecast *forecast)
{
    const td_map *map = &forecast->game->map;
    td_find_threats(&forecast->threats, forecast->game);
    td_routes_trace(&forecast->map, forecast->game);
    forecast->covers =
        hfb_grow(forecast->covers, &forecast->cover_capacity, forecast->map.count, sizeof(cover));
    // Aids are judged by the threats' shares, which depend on the aids: so go round twice.
    memset(forecast->routes, 0, forecast->route_count * sizeof *forecast->routes);
    estimate(forecast);
    estimate(forecast);
    memset(forecast->outputs, 0,
           hfb_store_count(&forecast->game->store, TD_TOWERS) * sizeof *forecast->outputs);
    visit_towers(forecast, add_stakes);
    if (td_map_is_maze(map)) {
        memset(forecast->heat, 0, (size_t)map->width * map->height * sizeof *forecast->heat);
        visit_towers(forecast, add_heat);
    }
}

double td_forecast_danger(const td_forecast *forecast)
{
    return forecast->danger;
}

// The share by which `offered` would raise a figure that has `had`, of which `perks` will stay.
static double gain(int32_t offered, int32_t had, int32_t perks)
{
    return (double)HFB_MAX(offered + perks - had, 0) / (TD_WHOLE + had);
}

static double boost_worth(const td_forecast *forecast, hfb_point at)
{
    const td_game *game = forecast->game;
    const td_boost offered = forecast->level->boost;
    const td_boost perks = game->state->gains.boost;
    const td_cell_range cells = td_cells_around(&game->map, at, forecast->range);
    double worth = 0;
    for (int32_t y = cells.low.y; y <= cells.high.y; y++) {
        for (int32_t x = cells.low.x; x <= cells.high.x; x++) {
            const td_tower *tower = td_tower_at(game, (hfb_point){x, y});
            if (tower != NULL && hfb_point_distance(at, tower->at) <= forecast->range) {
                worth += forecast->outputs[tower - td_towers(game)] *
                         (gain(offered.damage, tower->boost.damage, perks.damage) +
                          gain(offered.rate, tower->boost.rate, perks.rate) +
                          gain(offered.range, tower->boost.range, perks.range));
            }
        }
    }
    return worth;
}

double td_forecast_worth(td_forecast *forecast, hfb_point at)
{
    const td_level *level = forecast->level;
    double worth = td_level_boosts(level) ? boost_worth(forecast, at) : 0;
    const hfb_found covered = level->layers != 0 ? covered_from(forecast, at) : (hfb_found){0};
    for (uint32_t i = 0; i < covered.count; i++) {
        const uint32_t spot = covered.indices[i];
        const cover *place = &forecast->covers[spot];
        const merit *own = merit_at(forecast, spot);
        double factor = place->factor;
        for (td_aid aid = 0; aid < TD_AID_COUNT && level->afflicts; aid++) {
            if (own->aids[aid] > place->aids[aid]) {
                factor *= (1 + own->aids[aid]) / (1 + place->aids[aid]);
            }
        }
        const bool sees = own->cloaked > 0 && sees_cloaked(forecast, at, spot);
        const double revealed = level->effects[TD_MARK].amount > 0 ? place->withheld : 0;
        worth += (own->plain + (sees ? own->cloaked : 0) + revealed) * factor;
        worth += (factor - place->factor) * place->stake;
    }
    return worth;
}

static double heat_along(const td_forecast *forecast, const uint16_t *steps, hfb_point cell)
{
    const td_map *map = &forecast->game->map;
    double heat = 0;
    while (steps[td_cell_index(map, cell)] > 0) {
        heat += forecast->heat[td_cell_index(map, cell)];
        cell = td_neighbour(cell, td_downhill(map, steps, cell), 1);
    }
    return heat;
}

double td_forecast_detour(const td_forecast *forecast, hfb_point cell)
{
    const td_game *game = forecast->game;
    const uint16_t *steps = td_steps_with(game, cell);
    if (!td_entrances_open(&game->map, steps)) {
        return -INFINITY;
    }
    double worth = 0;
    for (uint32_t lane = 0; lane < game->map.entrance_count; lane++) {
        const double before = heat_along(forecast, game->steps, game->map.entrances[lane]);
        const double after = heat_along(forecast, steps, game->map.entrances[lane]);
        // Losing cover costs more than gaining as much is worth.
        const double change = (after - before) / (fmin(before, after) + 1);
        worth += forecast->routes[lane].stake * change;
    }
    return worth;
}
