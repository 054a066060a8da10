// The program's games and folders, and runs made from names and files.
#ifndef HFB_SHELL_LIBRARY_INTERNAL_H
#define HFB_SHELL_LIBRARY_INTERNAL_H

#include "hfb/play/catalog.h"
#include "hfb/play/run.h"
#include "hfb/shell/app.h"

typedef struct hfb_library {
    const hfb_app_desc *app;
    hfb_path data;
    hfb_path home; // The player's folder. It may not exist yet.
    hfb_pool *workers;
    const hfb_rules **rules; // Each game's, then NULL.
} hfb_library;

// Who plays a party game with what. It is no part of the record.
typedef struct hfb_seating {
    bool chosen; // Otherwise the devices are shared out as they are found.
    int devices[HFB_MAX_PLAYERS];
    uint32_t bot; // Its place in the game's list.
} hfb_seating;

// A run to start.
typedef struct hfb_request {
    const hfb_game *game;
    hfb_path map;    // A listed name or a file; empty for the first map.
    hfb_path mod;    // A name in the player's mods folder, or a folder; empty for none.
    hfb_setup setup; // Its map is filled in from the above.
    hfb_seating seating;
} hfb_request;

// `threads` is as for hfb_pool_create.
hfb_library hfb_library_open(const hfb_app_desc *app, uint32_t threads);
void hfb_library_close(hfb_library *library);

// NULL on failure.
const hfb_game *hfb_library_game(const hfb_library *library, const char *id, hfb_error *error);
// `name` inside the player's folder for this game.
hfb_path hfb_library_path(const hfb_library *library, const hfb_game *game, const char *name);
// `mod` is as in hfb_request.
hfb_catalog hfb_library_catalog(const hfb_library *library, const hfb_game *game, const char *mod);

// These return NULL on failure.
hfb_run *hfb_library_start(const hfb_library *library, const hfb_request *request, bool seekable,
                           hfb_error *error);
// The run stands at the start of the replay. Sets `game`.
hfb_run *hfb_library_load(const hfb_library *library, const char *path, bool seekable,
                          const hfb_game **game, hfb_error *error);

typedef struct hfb_setup_title {
    char text[160];
} hfb_setup_title;

// A run's map and mode as the menus name them; a solo game's usual mode goes without saying.
// What is not installed keeps the name in the setup.
hfb_setup_title hfb_library_title(const hfb_library *library, const hfb_game *game,
                                  const hfb_setup *setup);

// How many people may play at one machine.
uint32_t hfb_game_seats(const hfb_game *game);

// A seed that differs from run to run, and is short enough to read out.
uint64_t hfb_fresh_seed(void);
// Today for a daily mode, and otherwise `usual`.
uint64_t hfb_seed_for(const hfb_rules *rules, const char *mode, uint64_t usual);

#endif
