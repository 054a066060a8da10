// Each path is a row of spots. The harm that a group of enemies suffers on a path is the sum, over
// its spots, of the fire there and how long they linger. The risk is the sum, over groups and
// paths, of (harm needed / harm suffered) squared, so the weakest point counts for most.
#include "games/td/bot/forecast.h"

#include <string.h>

#include "games/td/rules/queries.h"
#include "hfb/base/memory.h"

enum {
    SPOT_GAP = TD_CELL / 2,
    SPOT_BUCKET = 2 * TD_CELL,
    WAVES_AHEAD = 4, // The latest one sent, and the three that a player is shown.
    MAX_THREATS = WAVES_AHEAD * TD_MAX_GROUPS,
    ENGAGEMENT = 8 * HFB_TICK_RATE, // Roughly how long an enemy is under fire.
};

static const double later_wave_discount = 0.8;
static const double least_harm = 0.1; // Stands in for none at all.

typedef struct spot {
    hfb_point at;
    uint32_t path;
    double linger; // 1 where nothing slows.
    double stake;  // The fall in risk for each unit more of `linger`.
} spot;

// One group of a coming wave.
typedef struct threat {
    const td_group *group;
    double health;
    double need;
} threat;

// A number for each threat.
typedef struct figures {
    double of[MAX_THREATS];
} figures;

struct td_forecast {
    const td_game *game;
    spot *spots;
    uint32_t spot_count;
    hfb_grid *grid; // Of spots.
    threat threats[MAX_THREATS];
    uint32_t threat_count;
    figures *weights; // For each path, the fall in risk for each unit more of harm.
};

static void add_spots(td_forecast *forecast, uint32_t path, size_t *capacity)
{
    const td_map *map = &forecast->game->map;
    uint32_t waypoint = map->paths[path].first;
    for (int32_t left = map->waypoints[waypoint].remaining; left > 0; left -= SPOT_GAP) {
        forecast->spots =
            hfb_grow(forecast->spots, capacity, forecast->spot_count + 1, sizeof(spot));
        forecast->spots[forecast->spot_count++] =
            (spot){.at = td_path_follow(map->waypoints, &waypoint, left), .path = path};
    }
}

td_forecast *td_forecast_create(const td_game *game)
{
    const td_map *map = &game->map;
    td_forecast *forecast = hfb_alloc(1, sizeof *forecast);
    forecast->game = game;
    size_t capacity = 0;
    for (uint32_t path = 0; path < map->path_count; path++) {
        add_spots(forecast, path, &capacity);
    }
    forecast->weights = hfb_alloc(map->path_count, sizeof *forecast->weights);
    forecast->grid = hfb_grid_create(&(hfb_grid_desc){
        .extent = {map->width * TD_CELL, map->height * TD_CELL},
        .bucket = SPOT_BUCKET,
        .capacity = forecast->spot_count,
    });
    hfb_grid_fill(forecast->grid, &forecast->spots->at, sizeof(spot), forecast->spot_count);
    return forecast;
}

void td_forecast_destroy(td_forecast *forecast)
{
    hfb_grid_destroy(forecast->grid);
    free(forecast->weights);
    free(forecast->spots);
    free(forecast);
}

static void find_threats(td_forecast *forecast)
{
    const td_game *game = forecast->game;
    const td_state *state = game->state;
    const uint32_t first = state->waves_sent - (state->assault_count > 0);
    const uint32_t end = HFB_MIN(state->waves_sent + WAVES_AHEAD - 1, td_wave_count(game));
    double urgency = 1;
    forecast->threat_count = 0;
    for (uint32_t number = first; number < end; number++) {
        const td_wave *wave = &game->map.difficulty->waves[number];
        for (uint32_t i = 0; i < wave->group_count; i++) {
            const td_group *group = &wave->groups[i];
            const double together =
                group->count / (1 + (double)group->count * group->gap / ENGAGEMENT);
            const double speed = game->content.enemies[group->kind].speed;
            const double health = td_group_health(game, number, group);
            forecast->threats[forecast->threat_count++] =
                (threat){group, health, .need = urgency * together * speed * health};
        }
        urgency *= later_wave_discount;
    }
}

// How many of the group one shot strikes.
static double victims(const td_game *game, const td_level *level, const td_group *group)
{
    const double spacing =
        (double)HFB_MAX(group->gap, 1) * game->content.enemies[group->kind].speed;
    const int32_t radius = level->delivery == TD_PULSE ? level->range : level->splash;
    return HFB_MIN(1 + radius / spacing, group->count);
}

// Damage a tick to each threat.
static figures fire_of(const td_forecast *forecast, uint32_t kind, const td_level *level)
{
    const td_game *game = forecast->game;
    const double amount = td_level_effect(level, TD_DAMAGE).amount;
    figures fire = {0};
    for (uint32_t i = 0; i < forecast->threat_count; i++) {
        const threat *foe = &forecast->threats[i];
        const double dealt =
            amount * game->content.towers[kind].against[foe->group->kind] / TD_WHOLE;
        // On average, half of the killing shot is wasted.
        const double useful = dealt * foe->health / (foe->health + dealt / 2);
        fire.of[i] = useful * victims(game, level, foe->group) / level->reload;
    }
    return fire;
}

static double linger_of(const td_level *level)
{
    return (double)TD_WHOLE / (TD_WHOLE - td_level_effect(level, TD_SLOW).amount);
}

static double weighed(const td_forecast *forecast, const figures *fire, uint32_t path)
{
    double sum = 0;
    for (uint32_t i = 0; i < forecast->threat_count; i++) {
        sum += fire->of[i] * forecast->weights[path].of[i];
    }
    return sum;
}

// What a tower does to one spot in its range.
typedef void visitor(td_forecast *forecast, spot *place, const td_level *level,
                     const figures *fire);

static void visit_covered(td_forecast *forecast, visitor *visit)
{
    const td_game *game = forecast->game;
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
        const td_tower *tower = &td_towers(game)[i];
        const td_level *level = td_tower_level(game, tower);
        const figures fire = fire_of(forecast, tower->kind, level);
        const hfb_found covered = hfb_grid_within(forecast->grid, tower->at, level->range);
        for (uint32_t j = 0; j < covered.count; j++) {
            visit(forecast, &forecast->spots[covered.indices[j]], level, &fire);
        }
    }
}

static void add_linger(td_forecast *forecast, spot *place, const td_level *level,
                       const figures *fire)
{
    (void)forecast;
    (void)fire;
    place->linger = HFB_MAX(place->linger, linger_of(level));
}

// The weights hold the harm until they are worked out from it.
static void add_harm(td_forecast *forecast, spot *place, const td_level *level, const figures *fire)
{
    (void)level;
    for (uint32_t i = 0; i < forecast->threat_count; i++) {
        forecast->weights[place->path].of[i] += fire->of[i] * place->linger;
    }
}

static void add_stake(td_forecast *forecast, spot *place, const td_level *level,
                      const figures *fire)
{
    (void)level;
    place->stake += weighed(forecast, fire, place->path);
}

void td_forecast_update(td_forecast *forecast)
{
    const uint32_t path_count = forecast->game->map.path_count;
    find_threats(forecast);
    for (uint32_t i = 0; i < forecast->spot_count; i++) {
        forecast->spots[i].linger = 1;
        forecast->spots[i].stake = 0;
    }
    memset(forecast->weights, 0, path_count * sizeof *forecast->weights);
    visit_covered(forecast, add_linger);
    visit_covered(forecast, add_harm);
    for (uint32_t path = 0; path < path_count; path++) {
        for (uint32_t i = 0; i < forecast->threat_count; i++) {
            double *weight = &forecast->weights[path].of[i];
            const double harm = *weight + least_harm;
            const double need = forecast->threats[i].need;
            *weight = need * need / (harm * harm * harm);
        }
    }
    visit_covered(forecast, add_stake);
}

double td_forecast_worth(td_forecast *forecast, hfb_point at, uint32_t kind, uint32_t level)
{
    const td_level *stats = td_level_of(forecast->game, kind, level);
    const figures fire = fire_of(forecast, kind, stats);
    const double linger = linger_of(stats);
    const hfb_found covered = hfb_grid_within(forecast->grid, at, stats->range);
    double worth = 0;
    for (uint32_t i = 0; i < covered.count; i++) {
        const spot *place = &forecast->spots[covered.indices[i]];
        const double longer = HFB_MAX(linger, place->linger);
        worth += weighed(forecast, &fire, place->path) * longer;
        worth += (longer - place->linger) * place->stake;
    }
    return worth;
}
