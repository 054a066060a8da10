#include "games/4dtris/rules/well.h"

#include <string.h>

tetra_well tetra_well_empty(hfb_cell4 size)
{
    return (tetra_well){
        .size = size, .column_count = (uint32_t)(size.at[HFB_X] * size.at[HFB_Y] * size.at[HFB_Z])};
}

void tetra_well_copy(tetra_well *to, const tetra_well *from)
{
    to->size = from->size;
    to->column_count = from->column_count;
    memcpy(to->columns, from->columns, from->column_count * sizeof from->columns[0]);
}

hfb_cell4 tetra_cell_of(const tetra_well *well, uint32_t column, int level)
{
    hfb_cell4 cell = {.at[HFB_W] = (int8_t)level};
    for (int axis = 0; axis < HFB_W; axis++) {
        cell.at[axis] = (int8_t)(column % (uint32_t)well->size.at[axis]);
        column /= (uint32_t)well->size.at[axis];
    }
    return cell;
}

uint32_t tetra_filled(const tetra_well *well, int level)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < well->column_count; i++) {
        count += well->columns[i] >> level & 1;
    }
    return count;
}

int tetra_peak(const tetra_well *well)
{
    uint32_t used = 0;
    for (uint32_t i = 0; i < well->column_count; i++) {
        used |= well->columns[i];
    }
    return tetra_height(used);
}

static bool is_free(const tetra_well *well, hfb_cell4 cell)
{
    for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
        if (cell.at[axis] < 0 || cell.at[axis] >= well->size.at[axis]) {
            return false;
        }
    }
    return (well->columns[tetra_column_of(well, cell)] >> cell.at[HFB_W] & 1) == 0;
}

bool tetra_fits(const tetra_well *well, const hfb_polycube *shape)
{
    for (uint32_t i = 0; i < shape->count; i++) {
        if (!is_free(well, shape->cells[i])) {
            return false;
        }
    }
    return true;
}

int tetra_room_below(const tetra_well *well, const hfb_polycube *shape)
{
    int room = TETRA_MAX_DEPTH;
    for (uint32_t i = 0; i < shape->count; i++) {
        const hfb_cell4 cell = shape->cells[i];
        const uint32_t below =
            well->columns[tetra_column_of(well, cell)] & ((1u << cell.at[HFB_W]) - 1);
        const int gap = cell.at[HFB_W] - tetra_height(below);
        room = HFB_MIN(room, gap);
    }
    return room;
}

uint32_t tetra_clear(tetra_well *well)
{
    const uint32_t count = well->column_count;
    uint32_t full = UINT32_MAX;
    for (uint32_t i = 0; i < count; i++) {
        full &= well->columns[i];
    }
    for (uint32_t left = full; left != 0;) {
        const uint32_t below = (1u << (tetra_height(left) - 1)) - 1;
        for (uint32_t i = 0; i < count; i++) {
            well->columns[i] = (well->columns[i] & below) | (well->columns[i] >> 1 & ~below);
        }
        left &= below;
    }
    return full;
}

uint32_t tetra_merge(tetra_well *well, const hfb_polycube *shape)
{
    for (uint32_t i = 0; i < shape->count; i++) {
        well->columns[tetra_column_of(well, shape->cells[i])] |= 1u << shape->cells[i].at[HFB_W];
    }
    return tetra_clear(well);
}
