// What the player can do, as seen on screen.
#ifndef TETRA_VIEW_ACTIONS_H
#define TETRA_VIEW_ACTIONS_H

#include "games/4dtris/rules/piece.h"
#include "hfb/platform/actions.h"

// Slides and turns come in opposite pairs. Those up to TETRA_DO_HOLD are moves.
typedef enum tetra_action {
    TETRA_DO_LEFT,
    TETRA_DO_AWAY = TETRA_DO_LEFT + 2,
    TETRA_DO_UP = TETRA_DO_AWAY + 2,
    TETRA_DO_TIP = TETRA_DO_UP + 2,   // Three pairs that cross levels.
    TETRA_DO_SPIN = TETRA_DO_TIP + 6, // Three pairs within a level.
    TETRA_DO_LOWER = TETRA_DO_SPIN + 6,
    TETRA_DO_DROP,
    TETRA_DO_HOLD,
    TETRA_DO_HINT,
    TETRA_DO_BOT,
    TETRA_DO_UNDO,
    TETRA_DO_REVERSE,
    TETRA_DO_ORBIT_LEFT,
    TETRA_DO_ORBIT_RIGHT,
    TETRA_DO_ORBIT_UP,
    TETRA_DO_ORBIT_DOWN,
    TETRA_ACTION_COUNT,
} tetra_action;

extern const hfb_action tetra_actions[TETRA_ACTION_COUNT];

// The move that looks like `action` to a camera at this yaw.
tetra_move tetra_move_for(tetra_action action, float yaw);
// The control for the device in use, which for a backward turn on a pad is two. Returns `out`.
const char *tetra_key_label(const hfb_controller *keys, tetra_action action,
                            char out[HFB_CONTROL_NAME_SIZE]);

#endif
