#include "hfb/net/lockstep/tape.h"

#include <assert.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/net/lockstep/bits_internal.h"

enum {
    PLAYER_BITS = 3,
    CHANGE_ORDER = 4,
    REMEMBERED_TYPES = 8,
};

static_assert(HFB_MAX_PLAYERS <= 1 << PLAYER_BITS, "a player's number must fit");

// Arguments travel as changes from the packet's last command of the same player and type, as held
// input seldom jumps.
typedef struct memory {
    uint32_t args[HFB_MAX_PLAYERS][REMEMBERED_TYPES][HFB_COMMAND_ARGS];
} memory;

void hfb_tape_free(hfb_tape *tape)
{
    free(tape->commands);
    *tape = (hfb_tape){0};
}

void hfb_tape_add(hfb_tape *tape, hfb_command command)
{
    assert(command.player < HFB_MAX_PLAYERS);
    tape->commands =
        hfb_grow(tape->commands, &tape->capacity, tape->count + 1, sizeof *tape->commands);
    tape->commands[tape->count++] = (hfb_timed_command){tape->ticks, command};
}

size_t hfb_tape_before(const hfb_tape *tape, uint32_t tick)
{
    size_t count = 0;
    while (count < tape->count && tape->commands[count].tick < tick) {
        count++;
    }
    return count;
}

void hfb_tape_drop(hfb_tape *tape, size_t count)
{
    if (count > 0) {
        tape->count -= count;
        memmove(tape->commands, tape->commands + count, tape->count * sizeof *tape->commands);
    }
}

static void write_command(hfb_bit_writer *bits, memory *seen, const hfb_command *command)
{
    hfb_write_bits(bits, command->player, PLAYER_BITS);
    hfb_write_golomb(bits, command->type, 1);
    uint32_t *last = seen->args[command->player][command->type % REMEMBERED_TYPES];
    for (size_t i = 0; i < HFB_COMMAND_ARGS; i++) {
        const uint32_t rise = (uint32_t)command->args[i] - last[i];
        last[i] += rise;
        hfb_write_bits(bits, rise != 0, 1);
        if (rise != 0) {
            const bool falls = rise > INT32_MAX;
            hfb_write_bits(bits, falls, 1);
            hfb_write_golomb(bits, falls ? 0 - rise : rise, CHANGE_ORDER);
        }
    }
}

static hfb_command read_command(hfb_bit_reader *bits, memory *seen)
{
    hfb_command command = {.player = (uint8_t)hfb_read_bits(bits, PLAYER_BITS)};
    const uint32_t type = hfb_read_golomb(bits, 1);
    bits->in->failed |= type > UINT8_MAX;
    command.type = (uint8_t)type;
    uint32_t *last = seen->args[command.player][type % REMEMBERED_TYPES];
    for (size_t i = 0; i < HFB_COMMAND_ARGS; i++) {
        if (hfb_read_bits(bits, 1) != 0) {
            const bool falls = hfb_read_bits(bits, 1) != 0;
            const uint32_t change = hfb_read_golomb(bits, CHANGE_ORDER);
            last[i] += falls ? 0 - change : change;
        }
        command.args[i] = (int32_t)last[i];
    }
    return command;
}

void hfb_tape_write(const hfb_tape *tape, uint32_t first, size_t budget, hfb_buffer *out)
{
    const size_t end = out->size + budget;
    hfb_write_u32(out, first);
    hfb_bit_writer bits = {.out = out};
    memory seen = {0};
    size_t next = hfb_tape_before(tape, first);
    for (uint32_t tick = first; tick < tape->ticks && out->size < end; tick++) {
        hfb_write_bits(&bits, 1, 1);
        for (; next < tape->count && tape->commands[next].tick == tick; next++) {
            hfb_write_bits(&bits, 1, 1);
            write_command(&bits, &seen, &tape->commands[next].command);
        }
        hfb_write_bits(&bits, 0, 1);
    }
    hfb_write_bits(&bits, 0, 1);
}

// With no tape, the tick is only checked.
static bool read_tick(hfb_tape *tape, hfb_bit_reader *bits, memory *seen,
                      const hfb_tape_limits *limits)
{
    for (uint32_t count = 0; hfb_read_bits(bits, 1) != 0; count++) {
        const hfb_command command = read_command(bits, seen);
        if (count == limits->commands_a_tick || command.player >= limits->players) {
            return false;
        }
        if (tape != NULL) {
            hfb_tape_add(tape, command);
        }
    }
    return !bits->in->failed;
}

bool hfb_tape_read(hfb_tape *tape, hfb_reader *in, const hfb_tape_limits *limits)
{
    uint32_t tick = hfb_read_u32(in);
    if (tick > tape->ticks) {
        return false;
    }
    hfb_bit_reader bits = {.in = in};
    memory seen = {0};
    for (; hfb_read_bits(&bits, 1) != 0; tick++) {
        const bool is_new = tick == tape->ticks;
        if (tick >= limits->ticks || !read_tick(is_new ? tape : NULL, &bits, &seen, limits)) {
            return false;
        }
        tape->ticks += is_new;
    }
    return !in->failed;
}
