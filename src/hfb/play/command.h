// What goes into a game, and what comes out.
#ifndef HFB_PLAY_COMMAND_H
#define HFB_PLAY_COMMAND_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/vec.h"

enum {
    HFB_COMMAND_ARGS = 4,
    HFB_MAX_BOT_COMMANDS = 32
};

// Each game numbers its own types. Any value of any field must be safe to apply.
typedef struct hfb_command {
    uint8_t player;
    uint8_t type;
    int32_t args[HFB_COMMAND_ARGS];
} hfb_command;

// One bot's commands for one tick.
typedef struct hfb_commands {
    hfb_command items[HFB_MAX_BOT_COMMANDS];
    uint32_t count;
} hfb_commands;

// Something that happened, for sound and effects. Each game gives the fields their meaning.
typedef struct hfb_event {
    uint16_t type;
    uint16_t kind;
    uint32_t subject;
    int32_t value;
    hfb_vec3 at;
    hfb_vec3 to;
} hfb_event;

// Output only: rules never read it. A zeroed list has no room, which suits runs that nobody
// watches.
typedef struct hfb_events {
    hfb_event *items;
    uint32_t count;
    uint32_t capacity;
    const char *refusal; // Why the last command was refused. It outlives the call.
} hfb_events;

// Drops the command if the list is full.
static inline void hfb_commands_add(hfb_commands *commands, hfb_command command)
{
    if (commands->count < HFB_MAX_BOT_COMMANDS) {
        commands->items[commands->count++] = command;
    }
}

// Drops the event if the list is full.
static inline void hfb_emit(hfb_events *events, hfb_event event)
{
    if (events->count < events->capacity) {
        events->items[events->count++] = event;
    }
}

// For `return hfb_refuse(events, "Not enough money");`.
static inline bool hfb_refuse(hfb_events *events, const char *reason)
{
    events->refusal = reason;
    return false;
}

#endif
