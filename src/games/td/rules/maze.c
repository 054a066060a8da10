#include "games/td/rules/maze.h"

enum {
    UNSEEN = TD_NO_ROUTE - 1 // Open, but not yet reached. No route can be this long.
};

void td_flood(const td_map *map, const hfb_id *plots, hfb_point wall, uint16_t *steps,
              hfb_point *queue)
{
    const int32_t cells = map->width * map->height;
    for (int32_t i = 0; i < cells; i++) {
        const bool closed =
            map->ground[i] == TD_BLOCKED || (plots != NULL && plots[i].generation != 0);
        steps[i] = closed ? TD_NO_ROUTE : UNSEEN;
    }
    if (td_map_holds(map, wall)) {
        steps[td_cell_index(map, wall)] = TD_NO_ROUTE;
    }
    uint32_t end = 0;
    for (uint32_t i = 0; i < map->exit_count; i++) {
        steps[td_cell_index(map, map->exits[i])] = 0;
        queue[end++] = map->exits[i];
    }
    for (uint32_t next = 0; next < end; next++) {
        const hfb_point cell = queue[next];
        const uint16_t farther = steps[td_cell_index(map, cell)] + 1;
        for (uint32_t heading = 0; heading < TD_HEADING_COUNT; heading++) {
            const hfb_point beside = td_neighbour(cell, heading, 1);
            if (td_map_holds(map, beside) && steps[td_cell_index(map, beside)] == UNSEEN) {
                steps[td_cell_index(map, beside)] = farther;
                queue[end++] = beside;
            }
        }
    }
    for (int32_t i = 0; i < cells; i++) {
        steps[i] = steps[i] == UNSEEN ? TD_NO_ROUTE : steps[i];
    }
}

uint32_t td_downhill(const td_map *map, const uint16_t *steps, hfb_point cell)
{
    const uint16_t here = steps[td_cell_index(map, cell)];
    uint32_t heading = 0;
    for (; heading < TD_HEADING_COUNT - 1; heading++) {
        const hfb_point beside = td_neighbour(cell, heading, 1);
        if (td_map_holds(map, beside) && steps[td_cell_index(map, beside)] < here) {
            break;
        }
    }
    return heading;
}

const uint16_t *td_steps_with(const td_game *game, hfb_point cell)
{
    td_flood(&game->map, game->plots, cell, game->trial_steps, game->queue);
    return game->trial_steps;
}

bool td_entrances_open(const td_map *map, const uint16_t *steps)
{
    for (uint32_t i = 0; i < map->entrance_count; i++) {
        if (steps[td_cell_index(map, map->entrances[i])] == TD_NO_ROUTE) {
            return false;
        }
    }
    return true;
}

const char *td_wall_refusal(const td_game *game, hfb_point cell)
{
    const uint16_t *steps = td_steps_with(game, cell);
    if (!td_entrances_open(&game->map, steps)) {
        return "That would seal the way to the exit";
    }
    const td_roamer *roamers = hfb_store_all(&game->store, TD_ROAMERS);
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_ROAMERS); i++) {
        const td_roamer *roamer = &roamers[i];
        const hfb_point left = td_neighbour(roamer->goal, roamer->trail % TD_HEADING_COUNT, -1);
        if (td_same_cell(roamer->goal, cell) || (roamer->left > 0 && td_same_cell(left, cell))) {
            return "An enemy is in the way";
        }
        if (steps[td_cell_index(&game->map, roamer->goal)] == TD_NO_ROUTE) {
            return "That would shut an enemy in";
        }
    }
    return NULL;
}

void td_reroute(td_game *game)
{
    td_flood(&game->map, game->plots, (hfb_point){-1, -1}, game->steps, game->queue);
}
