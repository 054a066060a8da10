#include "games/elemental/bot/route.h"

#include "hfb/base/memory.h"

enum {
    SIDE = ELEM_ROUTE_SIDE
};

static const float steepest_rise = 0.85f; // Less than can be walked, as cells hide steeper parts.

static uint32_t cell_at(const elem_game *game, hfb_vec3 at)
{
    const float x = HFB_CLAMP(at.x / game->content.size.x * SIDE, 0, SIDE - 1);
    const float z = HFB_CLAMP(at.z / game->content.size.y * SIDE, 0, SIDE - 1);
    return (uint32_t)z * SIDE + (uint32_t)x;
}

static hfb_vec3 centre_of(const elem_game *game, uint32_t cell)
{
    const uint32_t row = cell / SIDE;
    return elem_ground_under(game,
                             hfb_v3(((float)(cell % SIDE) + 0.5f) * game->content.size.x / SIDE, 0,
                                    ((float)row + 0.5f) * game->content.size.y / SIDE));
}

// Breadth first, outward from the goal. Any drop can be taken, but only a gentle climb.
void elem_route_plan(elem_route *route, const elem_game *game, hfb_vec3 goal)
{
    static const int8_t steps[][2] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                      {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    hfb_vec3 centres[ELEM_ROUTE_CELLS];
    for (uint32_t i = 0; i < ELEM_ROUTE_CELLS; i++) {
        centres[i] = centre_of(game, i);
        route->next[i] = 0;
    }
    uint16_t queue[ELEM_ROUTE_CELLS] = {(uint16_t)cell_at(game, goal)};
    route->next[queue[0]] = (uint16_t)(queue[0] + 1);
    for (uint32_t done = 0, count = 1; done < count; done++) {
        const int cell = queue[done];
        for (size_t i = 0; i < HFB_COUNT(steps); i++) {
            const int x = cell % SIDE + steps[i][0];
            const int z = cell / SIDE + steps[i][1];
            if (x < 0 || z < 0 || x >= SIDE || z >= SIDE || route->next[z * SIDE + x] != 0) {
                continue;
            }
            const hfb_vec3 step = hfb_v3_sub(centres[cell], centres[z * SIDE + x]);
            if (step.y < steepest_rise * hfb_v2_length(hfb_v2(step.x, step.z))) {
                route->next[z * SIDE + x] = (uint16_t)(cell + 1);
                queue[count++] = (uint16_t)(z * SIDE + x);
            }
        }
    }
}

void elem_route_next(const elem_route *route, const elem_game *game, hfb_vec3 at, hfb_vec3 *next)
{
    const uint32_t link = route->next[cell_at(game, at)];
    if (link != 0 && route->next[link - 1] != link) {
        *next = centre_of(game, link - 1);
    }
}
