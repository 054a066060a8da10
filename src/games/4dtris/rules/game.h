// A game of 4DTris: its state, commands and events. Views and bots read it.
#ifndef TETRA_RULES_GAME_H
#define TETRA_RULES_GAME_H

#include "games/4dtris/rules/dealer.h"
#include "hfb/play/rules.h"

enum {
    TETRA_NEXT_COUNT = 3,
    TETRA_QUEUE_SIZE = 24,
    TETRA_UNDO_COUNT = 32,
    TETRA_NO_KIND = UINT16_MAX,
    TETRA_FALL_STEP = 10 * HFB_TICK_RATE, // A piece falls when its speed has added up to this.
    TETRA_LOCK_DELAY = HFB_TICK_RATE,
    TETRA_MAX_REPRIEVES = 15, // Moves of one piece that start its lock delay again.
};

typedef enum tetra_mode {
    TETRA_MARATHON,
    TETRA_SPRINT,
    TETRA_PRACTICE,
} tetra_mode;

typedef enum tetra_command_type {
    TETRA_MOVE, // Queues the tetra_move in args[0].
    TETRA_UNDO,
    TETRA_HINT,
} tetra_command_type;

typedef enum tetra_event_type {
    TETRA_SLID,
    TETRA_TURNED,
    TETRA_BUMPED,
    TETRA_FELL,    // By one level.
    TETRA_LANDED,  // `subject` has a bit for each level that it lies in.
    TETRA_CLEARED, // `subject` has a bit for each level, and `value` is the points.
    TETRA_EMPTIED,
    TETRA_HELD,
    TETRA_UNDONE,
    TETRA_ENTERED,
    TETRA_EVENT_COUNT,
} tetra_event_type;

// All that undo puts back.
typedef struct tetra_position {
    tetra_well well;
    tetra_piece piece;
    uint32_t levels;
    tetra_dealer dealer;
    uint16_t next[TETRA_NEXT_COUNT]; // TETRA_NO_KIND under classic rules.
    uint16_t held;                   // Or TETRA_NO_KIND.
    uint64_t points;
    uint32_t pieces;
    uint32_t empties;
} tetra_position;

// The move being shown. The piece's cells are already where it ends.
typedef struct tetra_motion {
    uint8_t move;
    uint8_t blocked;
    uint8_t slices;
    uint8_t slices_left; // 0 when nothing moves.
    hfb_cell4 shift;     // How far the pivot went, in half cells.
} tetra_motion;

// What starts again with each piece.
typedef struct tetra_flight {
    tetra_motion motion;
    uint32_t age;
    uint32_t fall;
    uint32_t rest; // Ticks of the lock delay gone.
    uint16_t reprieves;
    uint8_t swapped; // It came by a hold, so cannot be held.
    uint8_t hinted;
} tetra_flight;

typedef struct tetra_state {
    tetra_position now;
    tetra_flight flight;
    uint8_t queue[TETRA_QUEUE_SIZE];
    uint32_t queued;
    uint32_t tick;
    uint32_t outcome; // A hfb_outcome.
    uint32_t assisted;
    uint32_t undoable;
    // In practice only: how each of the last pieces, and this one, began. Indexed by `pieces`.
    tetra_position history[TETRA_UNDO_COUNT + 1];
} tetra_state;

typedef struct tetra_game {
    tetra_content content;
    tetra_mode mode;
    tetra_state state;
} tetra_game;

static inline hfb_command tetra_move_command(tetra_move move)
{
    return (hfb_command){.type = TETRA_MOVE, .args = {(int32_t)move}};
}

// The levels that win; 0 if there is no end.
uint32_t tetra_goal(const tetra_game *game);
// Levels fallen in ten seconds.
uint32_t tetra_speed(const tetra_game *game);

// Sets up the zeroed state of a game that has its content and mode.
void tetra_start(tetra_game *game, uint64_t seed);
bool tetra_apply(tetra_game *game, hfb_command command, hfb_events *events);
void tetra_step(tetra_game *game, hfb_events *events);

#endif
