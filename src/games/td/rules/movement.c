// How enemies get about: along waypoints, or downhill through a maze.
#include "games/td/rules/maze.h"
#include "games/td/rules/systems_internal.h"

enum {
    LONGEST_TRAIL = 16
};

static uint32_t steps_at(const td_game *game, hfb_point cell)
{
    return game->steps[td_cell_index(&game->map, cell)];
}

static void locate(const td_game *game, td_enemy *enemy, const td_roamer *roamer)
{
    const uint32_t heading = roamer->trail % TD_HEADING_COUNT;
    enemy->at = td_neighbour(td_cell_centre(roamer->goal), heading, -roamer->left);
    enemy->remaining = (int32_t)steps_at(game, roamer->goal) * TD_CELL + roamer->left;
}

static void roam(const td_game *game, td_enemy *enemy, td_roamer *roamer, int32_t distance)
{
    roamer->left -= distance;
    while (roamer->left < 0 && steps_at(game, roamer->goal) > 0) {
        const uint32_t heading = td_downhill(&game->map, game->steps, roamer->goal);
        roamer->goal = td_neighbour(roamer->goal, heading, 1);
        roamer->left += TD_CELL;
        roamer->trail = roamer->trail * TD_HEADING_COUNT + heading;
        roamer->trail_length = HFB_MIN(roamer->trail_length + 1, LONGEST_TRAIL);
    }
    locate(game, enemy, roamer);
}

// Back the way that it came, as far as it remembers and no tower has since been built.
static void retrace(const td_game *game, td_enemy *enemy, td_roamer *roamer, int32_t distance)
{
    while (distance > 0 && roamer->trail_length > 0) {
        const hfb_point before = td_neighbour(roamer->goal, roamer->trail % TD_HEADING_COUNT, -1);
        if (steps_at(game, before) == TD_NO_ROUTE) {
            break;
        }
        const int32_t stride = HFB_MIN(distance, TD_CELL - roamer->left);
        distance -= stride;
        roamer->left += stride;
        if (roamer->left == TD_CELL) {
            *roamer =
                (td_roamer){before, 0, roamer->trail / TD_HEADING_COUNT, roamer->trail_length - 1};
        }
    }
    locate(game, enemy, roamer);
}

static void start_on(td_game *game, uint32_t index, td_path path)
{
    const hfb_id id = hfb_store_owner(&game->store, TD_ENEMIES, index);
    td_walker *walker = hfb_store_add(&game->store, id, TD_WALKERS);
    *walker = (td_walker){path.first, path.first};
    td_enemies(game)[index].at = game->map.waypoints[path.first].at;
    td_enemies(game)[index].remaining = game->map.waypoints[path.first].remaining;
}

void td_place_in_lane(td_game *game, uint32_t index, uint32_t lane)
{
    const td_map *map = &game->map;
    td_enemy *enemy = &td_enemies(game)[index];
    if ((enemy->flags & TD_AIR) != 0) {
        start_on(game, index, map->flights[lane]);
    } else if (!td_map_is_maze(map)) {
        start_on(game, index, map->paths[lane]);
    } else {
        const hfb_id id = hfb_store_owner(&game->store, TD_ENEMIES, index);
        td_roamer *roamer = hfb_store_add(&game->store, id, TD_ROAMERS);
        roamer->goal = map->entrances[lane];
        locate(game, enemy, roamer);
    }
}

static void shift(td_game *game, uint32_t index, int32_t distance)
{
    td_enemy *enemy = &td_enemies(game)[index];
    distance = HFB_MIN(distance, enemy->remaining - 1);
    td_roamer *roamer = hfb_store_sibling(&game->store, TD_ENEMIES, index, TD_ROAMERS);
    if (roamer == NULL) {
        const td_waypoint *waypoints = game->map.waypoints;
        td_walker *walker = hfb_store_sibling(&game->store, TD_ENEMIES, index, TD_WALKERS);
        enemy->remaining = HFB_MIN(enemy->remaining - distance, waypoints[walker->first].remaining);
        while (waypoints[walker->waypoint].remaining < enemy->remaining) {
            walker->waypoint--;
        }
        enemy->at = td_path_follow(waypoints, &walker->waypoint, enemy->remaining);
    } else if (distance > 0) {
        roam(game, enemy, roamer, distance);
    } else {
        retrace(game, enemy, roamer, -distance);
    }
    game->grid_filled = false;
}

void td_jump_enemy(td_game *game, uint32_t index, int32_t distance, hfb_events *events)
{
    const td_enemy *enemy = &td_enemies(game)[index];
    const hfb_point from = enemy->at;
    shift(game, index, distance);
    const hfb_id id = hfb_store_owner(&game->store, TD_ENEMIES, index);
    td_emit(events, (td_report){TD_SHIFTED, enemy->kind, id.slot, distance, from, enemy->at});
}

// It goes the leader's way, whether or not it flies.
void td_place_behind(td_game *game, uint32_t index, uint32_t leader, int32_t distance)
{
    hfb_store *store = &game->store;
    const hfb_id id = hfb_store_owner(store, TD_ENEMIES, index);
    const td_walker *walker = hfb_store_sibling(store, TD_ENEMIES, leader, TD_WALKERS);
    if (walker != NULL) {
        *(td_walker *)hfb_store_add(store, id, TD_WALKERS) = *walker;
    } else {
        const td_roamer *roamer = hfb_store_sibling(store, TD_ENEMIES, leader, TD_ROAMERS);
        *(td_roamer *)hfb_store_add(store, id, TD_ROAMERS) = *roamer;
    }
    td_enemies(game)[index].remaining = td_enemies(game)[leader].remaining;
    shift(game, index, -distance);
}

void td_move_enemies(td_game *game, hfb_events *events)
{
    td_enemy *enemies = td_enemies(game);
    const td_waypoint *waypoints = game->map.waypoints;
    for (uint32_t i = hfb_store_count(&game->store, TD_ENEMIES); i-- > 0;) {
        td_enemy *enemy = &enemies[i];
        td_walker *walker = hfb_store_sibling(&game->store, TD_ENEMIES, i, TD_WALKERS);
        if (walker == NULL) {
            roam(game, enemy, hfb_store_sibling(&game->store, TD_ENEMIES, i, TD_ROAMERS),
                 enemy->speed);
        } else {
            enemy->remaining -= enemy->speed;
            if (enemy->remaining > 0) {
                enemy->at = td_path_follow(waypoints, &walker->waypoint, enemy->remaining);
            }
        }
        if (enemy->remaining <= 0) {
            td_leak_enemy(game, i, events);
        }
    }
    game->grid_filled = false;
}
