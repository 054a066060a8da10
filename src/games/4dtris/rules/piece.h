// A falling piece, and what each move does to it.
#ifndef TETRA_RULES_PIECE_H
#define TETRA_RULES_PIECE_H

#include "games/4dtris/rules/well.h"

// Slides and turns come in pairs: the positive way, then the negative.
typedef enum tetra_move {
    TETRA_SLIDE,                                    // Along x, y and z.
    TETRA_TURN = TETRA_SLIDE + 2 * HFB_W,           // In the order of hfb_plane.
    TETRA_LOWER = TETRA_TURN + 2 * HFB_PLANE_COUNT, // One level.
    TETRA_DROP,
    TETRA_HOLD,
    TETRA_MOVE_COUNT,
} tetra_move;

typedef struct tetra_piece {
    hfb_polycube shape; // In the well's coordinates.
    hfb_cell4 pivot;    // What it turns about, in half cells from the middle of cell 0.
    uint16_t kind;
    uint16_t boxed; // It turns within a 2x2x2x2 box, and neither slides nor kicks.
} tetra_piece;

static inline tetra_move tetra_slide(hfb_axis axis, int direction)
{
    return TETRA_SLIDE + 2 * axis + (direction < 0);
}

static inline tetra_move tetra_turn(hfb_plane plane, int direction)
{
    return TETRA_TURN + 2 * plane + (direction < 0);
}

static inline bool tetra_is_turn(tetra_move move)
{
    return move >= TETRA_TURN && move < TETRA_LOWER;
}

static inline hfb_plane tetra_plane_of(tetra_move turn)
{
    return (turn - TETRA_TURN) / 2;
}

// Of a slide or a turn: 1 or -1.
static inline int tetra_direction_of(tetra_move move)
{
    return move % 2 == 0 ? 1 : -1;
}

// Whether such a well has this move at all. An axis of one cell has no slides or turns.
bool tetra_has_move(const tetra_well *well, bool boxed, tetra_move move);

void tetra_shift(tetra_piece *piece, hfb_axis axis, int distance);
// Makes a slide, a turn or a lowering. False, changing nothing, if it is blocked.
bool tetra_try(const tetra_well *well, tetra_piece *piece, tetra_move move);
// The piece where it would land.
tetra_piece tetra_dropped(const tetra_well *well, tetra_piece piece);

#endif
