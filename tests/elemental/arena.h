// Matches to test in.
#ifndef TESTS_ELEMENTAL_ARENA_H
#define TESTS_ELEMENTAL_ARENA_H

#include "games/elemental/rules/game.h"
#include "hfb/play/run.h"
#include "support/test.h"

enum {
    SECOND = HFB_TICK_RATE,
    FLOOR = 4, // The height of the flat arena.
};

typedef struct arena {
    hfb_run *run;
    elem_game *game; // Tests may change its state.
    elem_player *players;
    uint32_t heard[ELEM_EVENT_TYPES]; // How many of each event.
} arena;

// A run on a shipped map or a file. NULL on failure.
hfb_run *arena_start(const char *map, hfb_setup setup, hfb_error *error);
arena arena_enter(const char *map, hfb_setup setup);
// Writes a level beside flat.png, 32 m square when its size is 32, and mark.png, which places one
// prop at the middle.
hfb_path arena_write(const char *level);
// Two people on flat ground, with `more` in the level. The first is at (10, 16) and looks along +x
// at the second, 8 m away. Neither has grace.
arena arena_open(const char *mode, const char *more);
void arena_close(arena *self);

void arena_send(arena *self, uint8_t player, elem_command_type type, int32_t first, int32_t second);
// The first player looks at the ground this far ahead.
void arena_look_down(arena *self, float ahead);
void arena_run(arena *self, uint32_t ticks);
// The first player holds buttons for a while, with full manna to start, and lets go.
void arena_hold(arena *self, int32_t buttons, uint32_t ticks);
// The first player, from where it started, kills the second where that started.
void arena_kill_second(arena *self);
uint32_t arena_count(const arena *self, elem_material material);

#endif
