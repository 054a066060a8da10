// The player's settings: those of the whole program, and those of one game.
#ifndef HFB_SHELL_PROFILE_SETTINGS_INTERNAL_H
#define HFB_SHELL_PROFILE_SETTINGS_INTERNAL_H

#include "hfb/platform/window.h"
#include "hfb/play/name.h"
#include "hfb/shell/profile/stored_internal.h"
#include "hfb/shell/view.h"

enum {
    HFB_ADDRESS_SIZE = 256
};

typedef struct hfb_settings {
    hfb_name name;
    float volume;
    float music; // A share of that.
    bool muted;
    bool fullscreen;
    hfb_size window; // In points; 0 for the default.
    bool shake;
    bool flashes;
    char last_host[HFB_ADDRESS_SIZE]; // Of a network match.
} hfb_settings;

typedef struct hfb_game_settings {
    const hfb_view *view; // Set before loading.
    hfb_bindings bindings;
    hfb_view_settings view_settings;
} hfb_game_settings;

extern const hfb_stored_format hfb_settings_format;
extern const hfb_stored_format hfb_game_settings_format;

#endif
