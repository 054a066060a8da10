// Everything that the player's folder holds. Each run has a file of its own, in GAME/saves while it
// is unfinished and in GAME/replays afterwards, so that no run ever replaces another.
#ifndef HFB_SHELL_PROFILE_PROFILE_INTERNAL_H
#define HFB_SHELL_PROFILE_PROFILE_INTERNAL_H

#include "hfb/base/file.h"
#include "hfb/shell/library_internal.h"
#include "hfb/shell/profile/history_internal.h"
#include "hfb/shell/profile/settings_internal.h"

typedef struct hfb_game_profile {
    const hfb_game *game;
    hfb_game_settings settings;
    hfb_stored settings_file;
    hfb_history history;
    hfb_stored history_file;
} hfb_game_profile;

typedef struct hfb_profile {
    const hfb_library *library;
    hfb_writer *writer;
    hfb_lock lock;
    hfb_settings settings;
    hfb_stored settings_file;
    hfb_game_profile *games; // In the order of the program's table.
} hfb_profile;

// A run's file name, such as "20270102-163000-switchback-3f2a.hfbr".
typedef struct hfb_run_name {
    char text[HFB_RECORD_NAME_SIZE];
} hfb_run_name;

// Always opens the profile. Returns false, with the first error, if some file had to be left alone.
bool hfb_profile_open(hfb_profile *profile, const hfb_library *library, hfb_error *error);
void hfb_profile_close(hfb_profile *profile);
// Of several copies of the program, only the first to call this stores settings: the others would
// write back what it has changed since. Returns false, and says what will not be kept, to those
// others and where the folder cannot be written.
bool hfb_profile_claim(hfb_profile *profile, hfb_error *error);

hfb_game_profile *hfb_profile_game(const hfb_profile *profile, const hfb_game *game);
void hfb_profile_save_settings(hfb_profile *profile);
void hfb_profile_save_game_settings(hfb_profile *profile, const hfb_game *game);

// `folder` is "saves" or "replays".
hfb_path hfb_profile_run_path(const hfb_profile *profile, const hfb_game *game, const char *folder,
                              const char *name);
hfb_run_name hfb_profile_name_run(const hfb_setup *setup);
void hfb_profile_save_run(hfb_profile *profile, const hfb_game *game, hfb_run *run,
                          const hfb_run_name *name);
// Turns the save into a replay and enters it in the history. Call it again after a change of name.
// Returns false if the history is damaged; the replay is kept all the same.
bool hfb_profile_finish_run(hfb_profile *profile, const hfb_game *game, hfb_run *run,
                            const hfb_run_name *name, hfb_error *error);
// Renames a save that is to be continued, because another copy of the program may be playing it.
hfb_run_name hfb_profile_take_save(const char *path, const hfb_setup *setup);
// The save that was written last; empty if there is none.
hfb_path hfb_profile_latest_save(hfb_profile *profile, const hfb_game *game);

// As in a record.
const char *hfb_date_text(int64_t seconds, char out[HFB_DATE_SIZE]);

#endif
