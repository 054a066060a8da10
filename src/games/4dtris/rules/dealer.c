#include "games/4dtris/rules/dealer.h"

#include <string.h>

uint16_t tetra_deal(tetra_dealer *dealer, const tetra_content *content)
{
    uint32_t left = content->total_weight;
    for (uint32_t i = 0; i < content->kind_count; i++) {
        left -= dealer->dealt[i];
    }
    uint32_t pick = hfb_random_below(&dealer->random, left);
    uint16_t kind = 0;
    while (pick >= content->kinds[kind].weight - dealer->dealt[kind]) {
        pick -= content->kinds[kind].weight - dealer->dealt[kind];
        kind++;
    }
    if (left == 1) {
        memset(dealer->dealt, 0, sizeof dealer->dealt);
    } else if (!content->boxed) {
        dealer->dealt[kind]++;
    }
    return kind;
}

// A pose is an order of the three axes, and a bit for each that is mirrored.
static void enter_box(tetra_piece *piece, uint32_t pose, int depth)
{
    static const uint8_t orders[][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                        {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    for (uint32_t i = 0; i < piece->shape.count; i++) {
        const hfb_cell4 cell = piece->shape.cells[i];
        for (int axis = 0; axis < HFB_W; axis++) {
            piece->shape.cells[i].at[axis] =
                (int8_t)(cell.at[orders[pose / 8][axis]] ^ (int)(pose >> axis & 1));
        }
    }
    piece->pivot = (hfb_cell4){{1, 1, 1, 1}};
    tetra_shift(piece, HFB_W, depth - 2);
}

static hfb_cell4 middle_cell(const hfb_polycube *shape)
{
    uint32_t middle = 0;
    int least = INT32_MAX;
    for (uint32_t i = 0; i < shape->count; i++) {
        int spread = 0;
        for (uint32_t j = 0; j < shape->count; j++) {
            for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
                const int apart = shape->cells[i].at[axis] - shape->cells[j].at[axis];
                spread += apart * apart;
            }
        }
        if (spread < least) {
            least = spread;
            middle = i;
        }
    }
    return shape->cells[middle];
}

static void enter_freely(tetra_piece *piece, hfb_cell4 size)
{
    hfb_cell4 low;
    hfb_cell4 high;
    hfb_polycube_bounds(&piece->shape, &low, &high);
    const hfb_cell4 middle = middle_cell(&piece->shape);
    for (hfb_axis axis = 0; axis < HFB_AXIS_COUNT; axis++) {
        const int spare = size.at[axis] - 1 - high.at[axis];
        piece->pivot.at[axis] = (int8_t)(2 * middle.at[axis]);
        tetra_shift(piece, axis, axis == HFB_W ? spare : spare / 2);
    }
}

tetra_piece tetra_enter(tetra_dealer *dealer, const tetra_content *content, uint16_t kind)
{
    tetra_piece piece = {
        .shape = content->kinds[kind].shape, .kind = kind, .boxed = content->boxed};
    if (content->boxed) {
        enter_box(&piece, hfb_random_below(&dealer->random, TETRA_BOX_POSES),
                  content->size.at[HFB_W]);
    } else {
        enter_freely(&piece, content->size);
    }
    return piece;
}
