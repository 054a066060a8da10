// What the parts of Tower Defense's view share.
#ifndef TD_VIEW_VIEW_INTERNAL_H
#define TD_VIEW_VIEW_INTERNAL_H

#include "games/td/rules/commands.h"
#include "games/td/rules/queries.h"
#include "games/td/view/actions.h"
#include "games/td/view/camera.h"
#include "games/td/view/looks.h"
#include "hfb/draw/effects.h"
#include "hfb/scene/motion.h"
#include "hfb/shell/view.h"

enum {
    TD_NO_TOOL = -1,
    TD_MAX_RIPPLES = 6
};

typedef enum td_preference {
    TD_PREFER_BARS,
    TD_PREFER_RANGES,
    TD_PREFERENCE_COUNT,
} td_preference;

typedef enum td_sound {
    TD_SOUND_BUILD,
    TD_SOUND_UPGRADE,
    TD_SOUND_SELL,
    TD_SOUND_BURST,
    TD_SOUND_KILL,
    TD_SOUND_LEAK,
    TD_SOUND_WAVE,
    TD_SOUND_CLEARED,
    TD_SOUND_WON,
    TD_SOUND_LOST,
    TD_SOUND_COUNT,
} td_sound;

// What the view remembers of the object in one slot of the store.
typedef struct td_sprite {
    float angle;
    float wanted_angle;
    float flash;      // From 1 when it is hit or fires, down to 0.
    float growth;     // From 0 when it appears, up to 1.
    hfb_vec2 beam_to; // Where its last beam ended.
} td_sprite;

// A wave that spreads through the grid.
typedef struct td_ripple {
    hfb_vec2 at;
    float radius;
    float life; // From 1 down to 0.
} td_ripple;

// What the player is pointing at and holding.
typedef struct td_hand {
    hfb_point cursor;
    bool on_field;
    int32_t tool;     // The kind of tower being placed, or TD_NO_TOOL.
    int32_t browsing; // The kind whose card is pointed at, or TD_NO_TOOL.
    hfb_id selected;
    bool in_panel;     // Keys and pads work the side panel, not the cursor.
    bool was_in_panel; // At the start of this frame.
    bool dragging;
} td_hand;

typedef struct td_view {
    const td_game *game;
    const hfb_view_settings *settings;
    hfb_role role;
    bool newcomer;
    hfb_audio *audio;
    hfb_sound sounds[TD_SOUND_COUNT];
    td_looks looks;
    td_camera camera;
    td_hand hand;
    uint32_t build_page;
    bool has_upgraded;

    hfb_motion *motion;
    td_sprite *sprites; // By slot.
    hfb_effects *effects;
    td_ripple ripples[TD_MAX_RIPPLES];
    uint32_t next_ripple;
    float seconds; // Of animation so far.
    float alarm;   // From 1 when a life is lost, down to 0.
    char banner[64];
    float banner_life; // From 1 down to 0.
    hfb_outcome heard_outcome;
} td_view;

extern const hfb_view td_view_contract;

// feedback.c: events to sprites, effects and sounds.
void td_load_sounds(td_view *view);
void td_track_objects(td_view *view);
void td_observe(void *self, const hfb_events *events, bool stepped);
void td_animate(td_view *view, float seconds);

// ground.c and units.c draw in field units.
void td_draw_ground(const td_view *view, hfb_draw_list *list, const td_camera *camera);
void td_draw_units(const td_view *view, hfb_draw_list *list, float fraction);
// marks.c: ranges and the cursor, under the units.
void td_draw_marks(const td_view *view, hfb_draw_list *list);

// input.c
void td_input(void *self, hfb_ui *ui, const hfb_frame *frame);
const td_tower *td_selected_tower(const td_view *view);
// Sends a command about the selected tower, if there is one.
void td_order_selected(td_view *view, hfb_match *match, td_command_type type, uint32_t choice);
// Takes up a kind of tower to place, or puts it down if it is already held.
void td_take_tool(td_view *view, uint32_t kind);

// hud.c, with build_panel.c, inspector.c and coach.c.
void td_hud(void *self, hfb_ui *ui, const hfb_frame *frame);
// Takes the room that it needs from the top of `side`.
void td_build_panel(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect *side);
void td_inspector(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect rect);
void td_coach(const td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect field);

#endif
