#include "games/4dtris/rules/sets_internal.h"

#include "hfb/base/memory.h"

enum {
    DIFFICULTIES = 3,
    MAX_WEIGHT = 100,
    MAX_COORDINATE = 50,
};

// False after a fault.
static bool read_whole_numbers(hfb_node *node, const char *name, int32_t *out, uint32_t *count,
                               int32_t min, int32_t max)
{
    float numbers[TETRA_MAX_CELLS * HFB_AXIS_COUNT];
    *count = hfb_xml_floats(node, name, numbers, *count);
    for (uint32_t i = 0; i < *count; i++) {
        const float number = numbers[i];
        if (!(number >= (float)min && number <= (float)max) || (float)(int32_t)number != number) {
            hfb_xml_fault(node, "%s holds %g; use whole numbers from %d to %d", name,
                          (double)number, min, max);
            return false;
        }
        out[i] = (int32_t)number;
    }
    return true;
}

static uint32_t read_weight(hfb_node *node, uint32_t difficulty)
{
    int32_t weights[DIFFICULTIES] = {0};
    uint32_t count = DIFFICULTIES;
    if (!read_whole_numbers(node, "weight", weights, &count, 1, MAX_WEIGHT) || count == 0) {
        return 1;
    }
    if (count != 1 && count != DIFFICULTIES) {
        hfb_xml_fault(
            node, "weight has %u numbers; give one, or one each for easy, medium and hard", count);
        return 1;
    }
    return (uint32_t)weights[count == 1 ? 0 : difficulty];
}

// False after a fault.
static bool read_shape(hfb_node *node, hfb_polycube *shape)
{
    int32_t numbers[TETRA_MAX_CELLS * HFB_AXIS_COUNT] = {0};
    uint32_t count = HFB_COUNT(numbers);
    if (!read_whole_numbers(node, "cells", numbers, &count, -MAX_COORDINATE, MAX_COORDINATE)) {
        return false;
    }
    if (count == 0 || count % HFB_AXIS_COUNT != 0) {
        hfb_xml_fault(node, "cells has %u numbers; give x, y, z and w for each cell", count);
        return false;
    }
    for (const int32_t *at = numbers; at < numbers + count; at += HFB_AXIS_COUNT) {
        const hfb_cell4 cell = {{(int8_t)at[0], (int8_t)at[1], (int8_t)at[2], (int8_t)at[3]}};
        if (hfb_polycube_holds(shape, cell)) {
            hfb_xml_fault(node, "the cell %d,%d,%d,%d is given twice; remove one", at[0], at[1],
                          at[2], at[3]);
            return false;
        }
        shape->cells[shape->count++] = cell;
    }
    if (!hfb_polycube_connected(shape)) {
        hfb_xml_fault(
            node,
            "the piece is not connected; each cell must be one step along one axis from another");
        return false;
    }
    return true;
}

// Turns the shape to fit `room` in as few levels as it can. False if no turn fits.
static bool lay_flat(hfb_polycube *shape, hfb_cell4 room)
{
    hfb_rotation4 rotations[HFB_ROTATION_LIMIT];
    const uint32_t count = hfb_rotations4(rotations);
    const hfb_polycube given = *shape;
    tetra_well well = tetra_well_empty(room);
    bool fits = false;
    for (uint32_t i = 0; i < count; i++) {
        const hfb_polycube turned = hfb_polycube_rotate(given, rotations[i]);
        while (tetra_fits(&well, &turned)) {
            *shape = turned;
            fits = true;
            well.size.at[HFB_W]--; // Only a flatter one will do from here on.
        }
    }
    return fits;
}

static void add_kind(tetra_content *content, hfb_node *node, hfb_polycube shape, uint32_t weight)
{
    hfb_cell4 room = content->size;
    if (content->boxed) {
        room.at[HFB_W] = 1;
    }
    if (!lay_flat(&shape, room)) {
        hfb_xml_fault(node,
                      "a piece of %u cells does not fit %s of %dx%dx%d however it turns; use a "
                      "smaller piece or a wider well",
                      shape.count, content->boxed ? "one level" : "a well", room.at[HFB_X],
                      room.at[HFB_Y], room.at[HFB_Z]);
    } else if (content->kind_count == TETRA_MAX_KINDS) {
        hfb_xml_fault(node, "the set has more than %d pieces; remove some", TETRA_MAX_KINDS);
    } else {
        content->kinds[content->kind_count++] = (tetra_kind){shape, weight};
        content->total_weight += weight;
    }
}

static void add_every(tetra_content *content, hfb_node *node, bool used)
{
    const uint32_t cells = (uint32_t)hfb_xml_int(node, "cells", 1, TETRA_MAX_CELLS);
    const uint32_t weight = read_weight(node, content->difficulty);
    uint32_t count = 0;
    hfb_polycube *shapes = used ? hfb_polycubes(cells, HFB_ONE_SIDED, &count) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        add_kind(content, node, shapes[i], weight);
    }
    free(shapes);
}

static void read_set(tetra_content *content, hfb_node *set, bool used)
{
    const uint32_t entries = hfb_xml_count(set, "piece") + hfb_xml_count(set, "every");
    if (entries == 0 || entries > TETRA_MAX_KINDS) {
        hfb_xml_fault(set, "the set has %u <piece> or <every> elements; give it 1 to %d", entries,
                      TETRA_MAX_KINDS);
        return;
    }
    HFB_XML_EACH (node, set, "piece") {
        hfb_polycube shape = {0};
        const uint32_t weight = read_weight(node, content->difficulty);
        if (read_shape(node, &shape) && used) {
            add_kind(content, node, shape, weight);
        }
    }
    HFB_XML_EACH (node, set, "every") {
        add_every(content, node, used);
    }
}

void tetra_read_set(tetra_content *content, hfb_node *set)
{
    content->kind_count = 0;
    content->total_weight = 0;
    read_set(content, set, true);
}

void tetra_check_set(hfb_node *set)
{
    read_set(&(tetra_content){0}, set, false);
}
