// The bots that play in one run, at most one for each player.
#ifndef HFB_PLAY_CREW_H
#define HFB_PLAY_CREW_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/play/bot.h"
#include "hfb/play/run.h"

// A zeroed crew has no bots.
typedef struct hfb_crew {
    const hfb_bot *kinds[HFB_MAX_PLAYERS]; // NULL where no bot plays.
    void *bots[HFB_MAX_PLAYERS];
} hfb_crew;

enum {
    HFB_BOT_NAME_SIZE = 2 * HFB_ID_SIZE
};

// The bot that `name` picks ("planner", "only:laser"; NULL for the first) from `kinds`, which ends
// with NULL. NULL on failure.
const hfb_bot *hfb_bot_find(const hfb_bot *const *kinds, const char *name, hfb_error *error);
// How to name it: "planner" or "only:TOWER". Returns `out`.
const char *hfb_bot_usage(const hfb_bot *kind, char out[HFB_BOT_NAME_SIZE]);

// Seats the bot that hfb_bot_find picks, and marks the run assisted.
bool hfb_crew_seat(hfb_crew *crew, hfb_run *run, uint32_t player, const hfb_bot *const *kinds,
                   const char *name, hfb_error *error);
// Seats that bot for every player.
bool hfb_crew_fill(hfb_crew *crew, hfb_run *run, const hfb_bot *const *kinds, const char *name,
                   hfb_error *error);
void hfb_crew_unseat(hfb_crew *crew, uint32_t player);
void hfb_crew_free(hfb_crew *crew);

// That player's commands for the next tick: none if no bot plays it.
void hfb_crew_think(hfb_crew *crew, uint32_t player, hfb_commands *out);
// Applies each bot's commands, in player order, then steps the run. `events` may be NULL.
void hfb_crew_step(hfb_crew *crew, hfb_run *run, hfb_events *events);

#endif
