#include "games/4dtris/bot/reach.h"

uint64_t tetra_shape_key(const hfb_polycube *shape, hfb_cell4 origin)
{
    uint64_t key = 0;
    for (uint32_t i = 0; i < shape->count; i++) {
        hfb_random mixer = {0};
        for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
            mixer.state =
                mixer.state << 8 | (uint8_t)(2 * shape->cells[i].at[axis] - origin.at[axis]);
        }
        key += hfb_random_next(&mixer);
    }
    return key;
}

// Fills in the stop that `move` leads to. False if it is blocked, or too far to queue.
static bool follow(const tetra_reach *reach, const tetra_well *well, uint32_t parent,
                   tetra_move move, tetra_stop *next)
{
    const tetra_stop *from = &reach->stops[parent];
    *next =
        (tetra_stop){from->piece, (uint16_t)parent, (uint8_t)move, (uint8_t)(from->distance + 1)};
    return next->distance < TETRA_QUEUE_SIZE && tetra_has_move(well, from->piece.boxed, move) &&
           tetra_try(well, &next->piece, move);
}

static void explore_turns(tetra_reach *reach, const tetra_well *well)
{
    uint64_t keys[TETRA_MAX_TURNINGS];
    keys[0] = tetra_shape_key(&reach->stops[0].piece.shape, reach->stops[0].piece.pivot);
    for (uint32_t parent = 0; parent < reach->count; parent++) {
        for (tetra_move move = TETRA_TURN; move < TETRA_LOWER; move++) {
            tetra_stop next;
            if (!follow(reach, well, parent, move, &next)) {
                continue;
            }
            const uint64_t key = tetra_shape_key(&next.piece.shape, next.piece.pivot);
            uint32_t known = 0;
            while (known < reach->count && keys[known] != key) {
                known++;
            }
            if (known == reach->count && known < TETRA_MAX_TURNINGS) {
                keys[known] = key;
                reach->stops[reach->count++] = next;
            }
        }
    }
}

static void slide_from(tetra_reach *reach, const tetra_well *well, uint32_t parent, bool *seen)
{
    seen[tetra_column_of(well, reach->stops[parent].piece.shape.cells[0])] = true;
    for (tetra_move move = TETRA_SLIDE; move < TETRA_TURN; move++) {
        tetra_stop next;
        if (follow(reach, well, parent, move, &next)) {
            bool *known = &seen[tetra_column_of(well, next.piece.shape.cells[0])];
            if (!*known) {
                *known = true;
                reach->stops[reach->count++] = next;
            }
        }
    }
}

void tetra_explore(tetra_reach *reach, const tetra_well *well, const tetra_piece *start)
{
    reach->stops[0] = (tetra_stop){.piece = *start};
    reach->count = 1;
    explore_turns(reach, well);
    const uint32_t turnings = start->boxed ? 0 : reach->count;
    for (uint32_t turning = 0; turning < turnings; turning++) {
        bool seen[TETRA_MAX_COLUMNS] = {0};
        const uint32_t first = reach->count;
        slide_from(reach, well, turning, seen);
        for (uint32_t parent = first; parent < reach->count; parent++) {
            slide_from(reach, well, parent, seen);
        }
    }
}

tetra_route tetra_route_to(const tetra_reach *reach, const tetra_well *well,
                           const hfb_polycube *target)
{
    const uint64_t wanted = tetra_shape_key(target, (hfb_cell4){0});
    const tetra_stop *best = NULL;
    for (const tetra_stop *stop = reach->stops; stop < reach->stops + reach->count; stop++) {
        if (best == NULL || stop->distance < best->distance) {
            const tetra_piece landed = tetra_dropped(well, stop->piece);
            best = tetra_shape_key(&landed.shape, (hfb_cell4){0}) == wanted ? stop : best;
        }
    }
    tetra_route route = {.count = best != NULL ? best->distance + 1u : 1};
    route.moves[route.count - 1] = TETRA_DROP;
    for (; best != NULL && best->distance > 0; best = &reach->stops[best->parent]) {
        route.moves[best->distance - 1] = best->move;
    }
    return route;
}
