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
    TD_MAX_RIPPLES = 6,
    TD_MAX_UNDOS = 64,
    TD_TEXT_SIZE = 320,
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
    TD_SOUND_BOSS,
    TD_SOUND_DEFLECT,
    TD_SOUND_PERK,
    TD_SOUND_EFFECT,                                    // One for each td_effect_type.
    TD_SOUND_POWER = TD_SOUND_EFFECT + TD_EFFECT_COUNT, // One for each td_power_type.
    TD_SOUND_COUNT = TD_SOUND_POWER + TD_POWER_COUNT,
} td_sound;

// What the view remembers of the object in one slot of the store.
typedef struct td_sprite {
    float angle;
    float wanted_angle;
    float flash;      // From 1 when it is hit or fires, down to 0.
    float growth;     // From 0 when it appears, up to 1.
    hfb_vec2 beam_to; // Where its last beam ended.
    uint32_t shot_at; // The tick of that.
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
    int32_t latest;   // The kind last built, or TD_NO_TOOL.
    hfb_id selected;
    bool in_panel;     // Keys and pads work the side panel, not the cursor.
    bool was_in_panel; // At the start of this frame.
    bool dragging;
} td_hand;

// The pages of the book, which lies over the field and stops the clock.
typedef enum td_page {
    TD_PAGE_TOWERS,
    TD_PAGE_ENEMIES,
    TD_PAGE_PERKS,
    TD_PAGE_WAVES,
    TD_PAGE_COUNT,
} td_page;

typedef struct td_book {
    bool open;
    bool was_open;   // At the start of this frame.
    bool was_paused; // Before it was opened.
    td_page page;
    uint32_t entry; // The one shown.
    uint32_t sheet; // Of a list too long for one.
} td_book;

// Where the player has bought something, to undo in turn.
typedef struct td_receipts {
    hfb_point cells[TD_MAX_UNDOS];
    uint32_t count;
} td_receipts;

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
    td_book book;
    td_receipts receipts;
    bool auto_sends;
    float lull;           // Seconds since the field was cleared.
    uint32_t report_wave; // To rewind to, from 1; 0 until the report is shown.
    bool has_upgraded;

    hfb_motion *motion;
    td_sprite *sprites; // By slot.
    hfb_effects *effects;
    td_ripple ripples[TD_MAX_RIPPLES];
    uint32_t next_ripple;
    float seconds; // Of animation so far.
    float alarm;   // From 1 when a life is lost, down to 0.
    char banner[64];
    char banner_detail[96];
    hfb_color banner_color;
    int32_t interest;  // Just paid, for the banner.
    float banner_life; // From 1 down to 0.
    hfb_outcome heard_outcome;
} td_view;

extern const hfb_view td_view_contract;

// sounds.c
void td_load_sounds(td_view *view);

// feedback.c: ticks and events to sprites, effects and sounds, with the two after it.
void td_track_objects(td_view *view);
void td_observe(void *self, const hfb_events *events, bool stepped);
void td_animate(td_view *view, float seconds);
void td_play_at(const td_view *view, hfb_sound sound, hfb_vec2 at);
void td_ripple_at(td_view *view, hfb_vec2 at, float radius);
void td_show_money(td_view *view, hfb_vec2 at, int32_t amount);
// feedback_towers.c and feedback_enemies.c
void td_react_to_tower(td_view *view, const hfb_event *event);
void td_react_to_enemy(td_view *view, const hfb_event *event);

static inline hfb_vec2 td_place_of(hfb_vec3 cells)
{
    return hfb_v2(cells.x * TD_SPAN, cells.y * TD_SPAN);
}

static inline float td_span_of(int32_t length)
{
    return (float)length * TD_SPAN / TD_CELL;
}

// These draw in field units, in this order.
void td_draw_ground(const td_view *view, hfb_draw_list *list, const td_camera *camera);
// routes.c: the ways through a maze, as they are or would be, and the flights.
void td_draw_maze_routes(const td_view *view, hfb_draw_list *list, hfb_rect visible);
void td_draw_flights(const td_view *view, hfb_draw_list *list);
// marks.c: ranges and the cursor.
void td_draw_marks(const td_view *view, hfb_draw_list *list);
// units.c, with statuses.c.
void td_draw_units(const td_view *view, hfb_draw_list *list, float fraction);
// What has befallen the enemy at `index`, around its shape.
void td_draw_statuses(const td_view *view, hfb_draw_list *list, uint32_t index,
                      const hfb_shape *shape);

// input.c
void td_input(void *self, hfb_ui *ui, const hfb_frame *frame);
const td_tower *td_selected_tower(const td_view *view);
// The kind of tower that would be built at the cursor, or TD_NO_TOOL.
int32_t td_kind_in_hand(const td_view *view);
// Sends a command about the selected tower, if there is one.
void td_order_selected(td_view *view, hfb_match *match, td_command_type type, uint32_t choice);
// Takes up a kind of tower to place, or puts it down if it is already held.
void td_take_tool(td_view *view, uint32_t kind);

// describe.c: words made from the data. Each returns `out`.
const char *td_describe_level(const td_level *level, char out[TD_TEXT_SIZE]);
const char *td_describe_enemy(const td_content *content, const td_enemy_kind *kind,
                              char out[TD_TEXT_SIZE]);
const char *td_describe_gains(const td_gains *gains, char out[TD_TEXT_SIZE]);
// "12 Drones".
const char *td_describe_group(const td_content *content, const td_group *group,
                              char out[TD_TEXT_SIZE]);
// "Sell (X)", or just "Sell" if the action has no control on the device in use.
const char *td_with_key(const hfb_frame *frame, td_action action, const char *text,
                        char out[TD_TEXT_SIZE]);
// The percentage of a level's damage that an enemy kind takes.
int32_t td_share_dealt(const td_content *content, uint32_t kind, const td_level *level,
                       uint32_t enemy);

// hud.c, and its parts.
void td_hud(void *self, hfb_ui *ui, const hfb_frame *frame);
void td_wave_bar(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect bar);
// Takes the room that it needs from the top of `side`.
void td_build_panel(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect *side);
void td_inspector(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect rect);
void td_coach(const td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect field);

// book.c, with encyclopedia.c.
// Opens the book at a page, or closes it if it is open there.
void td_toggle_book(td_view *view, hfb_ui *ui, hfb_match *match, td_page page);
void td_draw_book(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect area);
void td_tower_page(td_view *view, hfb_ui *ui, hfb_rect area);
void td_enemy_page(td_view *view, hfb_ui *ui, hfb_rect area);
// Asks to go back to the sending of a wave, from 0.
void td_rewind_to(const td_view *view, hfb_match *match, uint32_t wave);

// report.c
void td_report_charts(void *self, hfb_ui *ui, const hfb_frame *frame);

#endif
