#include "games/4dtris/rules/piece.h"

#include "hfb/base/memory.h"

// What a blocked turn tries, in order, once it is clear of the walls.
static const struct {
    hfb_axis axis;
    int distance;
} kicks[] = {{HFB_X, 0},  {HFB_X, 1}, {HFB_X, -1}, {HFB_Z, 1},
             {HFB_Z, -1}, {HFB_Y, 1}, {HFB_Y, -1}, {HFB_W, 1}};

bool tetra_has_move(const tetra_well *well, bool boxed, tetra_move move)
{
    if (move < TETRA_TURN) {
        return !boxed && well->size.at[(move - TETRA_SLIDE) / 2] > 1;
    }
    if (tetra_is_turn(move)) {
        const uint8_t *axes = hfb_plane_axes[tetra_plane_of(move)];
        return well->size.at[axes[0]] > 1 && well->size.at[axes[1]] > 1;
    }
    return move != TETRA_HOLD || !boxed;
}

void tetra_shift(tetra_piece *piece, hfb_axis axis, int distance)
{
    for (uint32_t i = 0; i < piece->shape.count; i++) {
        piece->shape.cells[i].at[axis] = (int8_t)(piece->shape.cells[i].at[axis] + distance);
    }
    piece->pivot.at[axis] = (int8_t)(piece->pivot.at[axis] + 2 * distance);
}

static void turn(tetra_piece *piece, hfb_plane plane, int direction)
{
    for (uint32_t i = 0; i < piece->shape.count; i++) {
        hfb_cell4 *cell = &piece->shape.cells[i];
        hfb_cell4 arm;
        for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
            arm.at[axis] = (int8_t)(2 * cell->at[axis] - piece->pivot.at[axis]);
        }
        arm = hfb_cell4_turn(arm, plane, direction);
        for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
            cell->at[axis] = (int8_t)((arm.at[axis] + piece->pivot.at[axis]) / 2);
        }
    }
}

static bool kick(const tetra_well *well, tetra_piece *piece)
{
    hfb_cell4 low;
    hfb_cell4 high;
    hfb_polycube_bounds(&piece->shape, &low, &high);
    for (hfb_axis axis = 0; axis < HFB_AXIS_COUNT; axis++) {
        const int spare = well->size.at[axis] - 1 - high.at[axis];
        tetra_shift(piece, axis, low.at[axis] < 0 ? -low.at[axis] : HFB_MIN(spare, 0));
    }
    for (size_t i = 0; i < HFB_COUNT(kicks); i++) {
        tetra_shift(piece, kicks[i].axis, kicks[i].distance);
        if (tetra_fits(well, &piece->shape)) {
            return true;
        }
        tetra_shift(piece, kicks[i].axis, -kicks[i].distance);
    }
    return false;
}

bool tetra_try(const tetra_well *well, tetra_piece *piece, tetra_move move)
{
    tetra_piece moved = *piece;
    if (tetra_is_turn(move)) {
        turn(&moved, tetra_plane_of(move), tetra_direction_of(move));
    } else if (move == TETRA_LOWER) {
        tetra_shift(&moved, HFB_W, -1);
    } else {
        tetra_shift(&moved, (move - TETRA_SLIDE) / 2, tetra_direction_of(move));
    }
    const bool may_kick = tetra_is_turn(move) && !piece->boxed;
    if (may_kick ? !kick(well, &moved) : !tetra_fits(well, &moved.shape)) {
        return false;
    }
    *piece = moved;
    return true;
}

tetra_piece tetra_dropped(const tetra_well *well, tetra_piece piece)
{
    tetra_shift(&piece, HFB_W, -tetra_room_below(well, &piece.shape));
    return piece;
}
