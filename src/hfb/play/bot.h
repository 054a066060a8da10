// The bot contract: state in, ordinary commands out.
#ifndef HFB_PLAY_BOT_H
#define HFB_PLAY_BOT_H

#include <stdint.h>

#include "hfb/play/rules.h"

typedef struct hfb_bot_desc {
    const void *game;            // Outlives the bot. It may be in mid-run.
    const hfb_game_desc *source; // To make a second game, for a bot that searches.
    uint8_t player;
    uint64_t seed;
    const char *argument; // What follows the colon in "only:laser"; otherwise "".
} hfb_bot_desc;

// A bot has its own memory and random stream, and is budgeted in work, never in time.
typedef struct hfb_bot {
    const char *id;
    const char *about;
    const char *argument; // The name of the argument it needs, such as "TOWER"; or NULL.

    // On failure returns NULL and fills `error`.
    void *(*create)(const hfb_bot_desc *desc, hfb_error *error);
    void (*destroy)(void *bot);
    // Called before each tick. The engine fills in each command's player.
    void (*think)(void *bot, hfb_commands *out);
} hfb_bot;

#endif
