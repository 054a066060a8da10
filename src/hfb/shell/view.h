// The view contract: input to commands, and state and events to pictures and sound.
// A view reads its game and never changes it. Everything here runs on the main thread.
#ifndef HFB_SHELL_VIEW_H
#define HFB_SHELL_VIEW_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/draw/list.h"
#include "hfb/platform/actions.h"
#include "hfb/platform/audio.h"
#include "hfb/play/name.h"
#include "hfb/play/rules.h"
#include "hfb/ui/ui.h"

// A run on screen, with its clock.
typedef struct hfb_match hfb_match;

enum {
    HFB_MAX_SPEED = 16,
    HFB_MAX_PREFERENCES = 16
};

typedef enum hfb_role {
    HFB_PLAYING,  // A person plays.
    HFB_WATCHING, // A replay or a bot's game, with its HUD.
    HFB_BACKDROP, // The field alone, behind a menu.
} hfb_role;

// One of the game's own settings, shown under Options. It never affects the rules.
typedef struct hfb_preference {
    const char *id;
    const char *label;
    const char *const *choices; // Ends with NULL. The first is the default.
} hfb_preference;

// The player's settings, which may change between any two calls.
typedef struct hfb_view_settings {
    bool shake;
    bool flashes;
    uint32_t preferences[HFB_MAX_PREFERENCES]; // The choice for each of the view's preferences.
} hfb_view_settings;

// What it points to outlives the view, but for `data_folder`.
typedef struct hfb_view_desc {
    const void *game;
    const hfb_game_desc *source; // The setup, and the content with its <look> elements.
    const char *data_folder;     // The game's shipped files, for art.
    hfb_resources *resources;
    hfb_audio *audio; // NULL is silence.
    const hfb_view_settings *settings;
    hfb_role role;
    bool newcomer; // The player has never finished this game, so teach it.
    // The players who have a viewport here. In a network match, other people have theirs elsewhere.
    uint32_t first_seat;
    uint32_t seats;
    const hfb_name *names; // Of each person. Any may be empty.
} hfb_view_desc;

typedef struct hfb_frame {
    hfb_match *match;
    hfb_rect area;  // The view's part of the canvas: at least 1280 by 660, unless a backdrop.
    float seconds;  // Real time since the last call of the same function.
    float fraction; // From 0 to 1: how far to draw things from the tick before to the latest.
    const hfb_controller *controllers; // One for each seat here; NULL in `draw`.
} hfb_frame;

// Only `draw` is required. A view with no memory of its own leaves out `create` and `destroy`, and
// is then handed its game, to read, as `view`.
typedef struct hfb_view {
    const hfb_action *actions; // Escape and the pad's Start are the shell's, for its menu.
    uint32_t action_count;
    const hfb_preference *preferences;
    uint32_t preference_count;

    // On failure returns NULL and fills `error`.
    void *(*create)(const hfb_view_desc *desc, hfb_error *error);
    void (*destroy)(void *view);
    // Each frame, after `hud`, while a person plays and no menu is open. A network match goes
    // on under a menu, and so does this, with nothing pressed.
    void (*input)(void *view, hfb_ui *ui, const hfb_frame *frame);
    // Each frame, unless a backdrop: widgets and text over the field. `ui` starts in
    // HFB_UI_POINTER, and is deaf when nobody may play. Taking hfb_ui_back keeps Escape from
    // opening the menu.
    void (*hud)(void *view, hfb_ui *ui, const hfb_frame *frame);
    // After each tick (`stepped`), and after each command that a person sends.
    void (*observe)(void *view, const hfb_events *events, bool stepped);
    // The field, whenever the renderer can take a frame.
    void (*draw)(void *view, hfb_draw_list *list, const hfb_frame *frame);
    // The game has jumped to another tick: forget effects and earlier poses.
    void (*reset)(void *view);
    // A small still of the map, for the map choice.
    void (*preview)(void *view, hfb_draw_list *list, hfb_rect area);
    // Charts of a finished game, in `frame->area` of the game-over screen. It may rewind.
    void (*report)(void *view, hfb_ui *ui, const hfb_frame *frame);
    bool report_rewinds; // After a loss it does, and its button says so.
} hfb_view;

// Applies a command now, paused or not, and lets the view observe it. If it is refused, the shell
// shows the reason and this returns false. In a network match it takes effect some ticks later.
bool hfb_match_send(hfb_match *match, hfb_command command);

// The score and figures so far.
hfb_result hfb_match_result(const hfb_match *match);

// The clock, which is no part of the record. Speeds are from 1 to HFB_MAX_SPEED.
uint32_t hfb_match_speed(const hfb_match *match);
void hfb_match_set_speed(hfb_match *match, uint32_t speed);
bool hfb_match_paused(const hfb_match *match);
void hfb_match_set_paused(hfb_match *match, bool paused);

// Asks the player to confirm, then goes back to just before the commands of `tick`, resets the view
// and pauses. The run is assisted from then on. `label` names the moment, such as "wave 12".
void hfb_match_rewind(hfb_match *match, uint32_t tick, const char *label);

// Hands a player over to the game's first bot, or takes it back. The run is assisted from then on.
void hfb_match_set_bot(hfb_match *match, uint32_t player, bool on);
bool hfb_match_has_bot(const hfb_match *match, uint32_t player);

// Call it in each `input` that steers by the mouse's motion: the pointer is then hidden and held.
void hfb_match_capture_pointer(hfb_match *match, bool captured);

// Opens the pause menu, as Escape does.
void hfb_match_open_menu(hfb_match *match);

#endif
