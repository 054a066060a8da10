#include "hfb/sim/polycube.h"

#include <assert.h>
#include <string.h>

#include "hfb/base/memory.h"

enum {
    SIDES = 2 * HFB_AXIS_COUNT
};

void hfb_polycube_bounds(const hfb_polycube *shape, hfb_cell4 *low, hfb_cell4 *high)
{
    *low = *high = shape->cells[0];
    for (uint32_t i = 1; i < shape->count; i++) {
        for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
            low->at[axis] = (int8_t)HFB_MIN(low->at[axis], shape->cells[i].at[axis]);
            high->at[axis] = (int8_t)HFB_MAX(high->at[axis], shape->cells[i].at[axis]);
        }
    }
}

hfb_polycube hfb_polycube_normal(hfb_polycube shape)
{
    hfb_cell4 low;
    hfb_cell4 high;
    hfb_polycube_bounds(&shape, &low, &high);
    for (uint32_t i = 0; i < shape.count; i++) {
        hfb_cell4 cell = shape.cells[i];
        for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
            cell.at[axis] = (int8_t)(cell.at[axis] - low.at[axis]);
        }
        uint32_t place = i;
        for (; place > 0 && memcmp(&shape.cells[place - 1], &cell, sizeof cell) > 0; place--) {
            shape.cells[place] = shape.cells[place - 1];
        }
        shape.cells[place] = cell;
    }
    return shape;
}

hfb_polycube hfb_polycube_rotate(hfb_polycube shape, hfb_rotation4 rotation)
{
    for (uint32_t i = 0; i < shape.count; i++) {
        shape.cells[i] = hfb_cell4_rotate(shape.cells[i], rotation);
    }
    return hfb_polycube_normal(shape);
}

bool hfb_polycube_holds(const hfb_polycube *shape, hfb_cell4 cell)
{
    for (uint32_t i = 0; i < shape->count; i++) {
        if (memcmp(&shape->cells[i], &cell, sizeof cell) == 0) {
            return true;
        }
    }
    return false;
}

static hfb_cell4 beside(hfb_cell4 cell, uint32_t side)
{
    cell.at[side / 2] = (int8_t)(cell.at[side / 2] + (side % 2 == 0 ? 1 : -1));
    return cell;
}

bool hfb_polycube_connected(const hfb_polycube *shape)
{
    hfb_polycube reached = {1, {shape->cells[0]}};
    for (uint32_t i = 0; i < reached.count * SIDES; i++) {
        const hfb_cell4 cell = beside(reached.cells[i / SIDES], i % SIDES);
        if (hfb_polycube_holds(shape, cell) && !hfb_polycube_holds(&reached, cell)) {
            reached.cells[reached.count++] = cell;
        }
    }
    return reached.count == shape->count;
}

static int compare(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(hfb_polycube));
}

static hfb_polycube least_rotation(hfb_polycube shape, const hfb_rotation4 *rotations,
                                   uint32_t count)
{
    hfb_polycube least = hfb_polycube_normal(shape);
    for (uint32_t i = 1; i < count; i++) {
        const hfb_polycube rotated = hfb_polycube_rotate(shape, rotations[i]);
        if (compare(&rotated, &least) < 0) {
            least = rotated;
        }
    }
    return least;
}

static uint32_t drop_repeats(hfb_polycube *shapes, uint32_t count)
{
    qsort(shapes, count, sizeof *shapes, compare);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (kept == 0 || compare(&shapes[kept - 1], &shapes[i]) != 0) {
            shapes[kept++] = shapes[i];
        }
    }
    return kept;
}

// Each shape with one more cell, in every way.
static hfb_polycube *grow(const hfb_polycube *shapes, uint32_t *count,
                          const hfb_rotation4 *rotations, uint32_t rotation_count)
{
    hfb_polycube *grown = hfb_alloc((size_t)*count * HFB_MAX_POLYCUBE * SIDES, sizeof *grown);
    uint32_t made = 0;
    for (const hfb_polycube *shape = shapes; shape < shapes + *count; shape++) {
        for (uint32_t i = 0; i < shape->count * SIDES; i++) {
            const hfb_cell4 cell = beside(shape->cells[i / SIDES], i % SIDES);
            if (!hfb_polycube_holds(shape, cell)) {
                hfb_polycube larger = *shape;
                larger.cells[larger.count++] = cell;
                grown[made++] = least_rotation(larger, rotations, rotation_count);
            }
        }
    }
    *count = drop_repeats(grown, made);
    return grown;
}

hfb_polycube *hfb_polycubes(uint32_t cells, hfb_likeness likeness, uint32_t *count)
{
    assert(cells >= 1 && cells <= HFB_MAX_POLYCUBE);
    hfb_rotation4 rotations[HFB_ROTATION_LIMIT];
    const uint32_t rotation_count = likeness == HFB_ONE_SIDED ? hfb_rotations4(rotations) : 0;
    hfb_polycube *shapes = hfb_alloc(1, sizeof *shapes);
    shapes[0].count = 1;
    *count = 1;
    for (uint32_t size = 1; size < cells; size++) {
        hfb_polycube *grown = grow(shapes, count, rotations, rotation_count);
        free(shapes);
        shapes = grown;
    }
    return shapes;
}
