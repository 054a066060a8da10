// The running program's window, sound, profile and screens, and the loop that drives them.
#ifndef HFB_SHELL_SHELL_INTERNAL_H
#define HFB_SHELL_SHELL_INTERNAL_H

#include "hfb/shell/match_internal.h"
#include "hfb/shell/online_internal.h"
#include "hfb/shell/profile/profile_internal.h"
#include "hfb/ui/menus.h"

typedef struct hfb_toast {
    char text[HFB_ERROR_TEXT_SIZE];
    hfb_color color;
    float seconds_left;
} hfb_toast;

typedef struct hfb_shell {
    const hfb_library *library;
    hfb_profile profile;
    hfb_online online;
    hfb_window *window;
    hfb_audio *audio;
    hfb_ui *ui;
    hfb_menus *menus;
    hfb_desk *desk;         // The editor's screen, while it is among them.
    hfb_draw_list *widgets; // Built every frame, whether or not the renderer can take it.
    hfb_toast toast;
    // The lobby's session and the match on it, or NULL. They go on whatever screen is on top.
    hfb_session *session;
    hfb_match *shared_match;
    char title[128];

    double last_input;
    double last_motion; // When the picture last changed by itself.
    uint64_t frames;    // Handed to the renderer.
    bool locks_pointer; // A screen sets it in each frame that it wants that.
    bool asked_to_quit;
    bool damaged_profile;
    hfb_error profile_error;
} hfb_shell;

// `max_rate` caps the frames drawn a second; 0 for the display's own rate.
bool hfb_shell_open(hfb_shell *shell, const hfb_library *library, uint32_t max_rate,
                    hfb_error *error);
// Runs until the last screen or the window closes, and closes the rest. Returns false if OpenGL
// reported an error or the last files could not be written.
bool hfb_shell_run(hfb_shell *shell, hfb_error *error);
void hfb_shell_close(hfb_shell *shell);

// A match shown with the player's settings. It takes over `run`. NULL on failure, or if `run` is.
hfb_match *hfb_shell_match(hfb_shell *shell, const hfb_game *game, hfb_run *run, hfb_role role,
                           bool playback, hfb_error *error);

// Which of a party game's bots to offer: the weakest to a newcomer, and then the second best.
uint32_t hfb_usual_bot(hfb_shell *shell, const hfb_game *game);

// Puts changed settings into effect and stores them.
void hfb_shell_apply_settings(hfb_shell *shell);
// A line that shows for a moment over everything.
void hfb_shell_toast(hfb_shell *shell, hfb_color color, const char *text);
// The shell stops drawing when nothing happens. A screen calls this in each frame that it animates.
void hfb_shell_keep_drawing(hfb_shell *shell);

#endif
