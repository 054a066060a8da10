// A queue of commands in tick order, and its form in a packet. A machine's input and the host's
// list for each tick are both tapes. docs/network.md gives the layout.
#ifndef HFB_NET_LOCKSTEP_TAPE_H
#define HFB_NET_LOCKSTEP_TAPE_H

#include "hfb/play/replay.h"

// A zeroed tape is empty.
typedef struct hfb_tape {
    hfb_timed_command *commands;
    size_t count;
    size_t capacity;
    uint32_t ticks; // How many are complete. The next one is open.
} hfb_tape;

// What a tape from another machine may hold.
typedef struct hfb_tape_limits {
    uint32_t ticks;
    uint32_t players;
    uint32_t commands_a_tick;
} hfb_tape_limits;

void hfb_tape_free(hfb_tape *tape);
// Adds a command, whose player is below HFB_MAX_PLAYERS, to the open tick.
void hfb_tape_add(hfb_tape *tape, hfb_command command);
// How many of the commands are for ticks before `tick`.
size_t hfb_tape_before(const hfb_tape *tape, uint32_t tick);
// Forgets the first `count` commands.
void hfb_tape_drop(hfb_tape *tape, size_t count);

// Writes complete ticks from `first` on, until they pass `budget` bytes.
void hfb_tape_write(const hfb_tape *tape, uint32_t first, size_t budget, hfb_buffer *out);
// Adds the ticks that the tape lacks. False if they are malformed, past the limits, or leave a gap.
bool hfb_tape_read(hfb_tape *tape, hfb_reader *in, const hfb_tape_limits *limits);

#endif
