// What the parts of EleMental's view share.
#ifndef ELEM_VIEW_VIEW_INTERNAL_H
#define ELEM_VIEW_VIEW_INTERNAL_H

#include "games/elemental/rules/game.h"
#include "games/elemental/view/looks.h"
#include "games/elemental/view/quality.h"
#include "games/elemental/view/sound.h"
#include "hfb/draw/text.h"
#include "hfb/scene/terrain.h"

enum {
    ELEM_MAX_MOTES = 512,
    ELEM_MAX_BOLTS = 8,
    ELEM_BOLT_TICKS = 16,
    ELEM_NEWS_LINES = 3,
    ELEM_NAME_SIZE = HFB_NAME_SIZE,
};

typedef enum elem_action {
    ELEM_DO_FORWARD,
    ELEM_DO_BACK,
    ELEM_DO_LEFT,
    ELEM_DO_RIGHT,
    ELEM_DO_LOOK_UP,
    ELEM_DO_LOOK_DOWN,
    ELEM_DO_LOOK_LEFT,
    ELEM_DO_LOOK_RIGHT,
    ELEM_DO_JUMP, // These eight are in the order of the harness's buttons.
    ELEM_DO_ATTACK,
    ELEM_DO_AREA,
    ELEM_DO_HEAT,
    ELEM_DO_COOL,
    ELEM_DO_SHIELD,
    ELEM_DO_RAISE,
    ELEM_DO_LOWER,
    ELEM_DO_EARTH, // And these three of the elements.
    ELEM_DO_WATER,
    ELEM_DO_AIR,
    ELEM_DO_NEXT_ELEMENT,
    ELEM_DO_LAST_ELEMENT,
    ELEM_DO_BRUSH,
    ELEM_ACTIONS,
} elem_action;

typedef enum elem_preference {
    ELEM_QUALITY,
    ELEM_LOOK_SPEED,
    ELEM_INVERT,
    ELEM_PREFERENCES,
} elem_preference;

// A speck of smoke, flame or debris, which is only for show.
typedef struct elem_mote {
    hfb_grain grain; // An opaque one falls.
    hfb_vec3 velocity;
    uint32_t ticks_left;
} elem_mote;

// What is remembered of a player. Times are the ticks at which something ends.
typedef struct elem_memory {
    hfb_vec3 before; // Its position a tick ago, and now.
    hfb_vec3 after;
    hfb_vec2 look; // Yaw and pitch, smoothed.
    float arms;    // From 0 to 1: how far they are raised.
    uint32_t hurt_until;
    uint32_t hit_until; // It has hurt another.
    uint32_t fed_until; // Its shield has absorbed.
    uint32_t attacker;
    uint32_t tried; // A bit for each action that it has used.
    int32_t element;
    uint32_t lesson; // The next to show.
} elem_memory;

// A person's controls. They run ahead of the player's harness while commands are on their way.
typedef struct elem_hands {
    elem_harness wanted;
    elem_harness sent;
    uint32_t next_look; // The tick from which a new look is sent.
} elem_hands;

typedef struct elem_recent {
    hfb_event event;
    uint32_t until;
} elem_recent;

// Everything that is forgotten when the game jumps.
typedef struct elem_effects {
    elem_memory players[HFB_MAX_PLAYERS];
    elem_hands hands[HFB_MAX_PLAYERS];
    elem_mote motes[ELEM_MAX_MOTES];
    uint32_t next_mote;
    elem_recent bolts[ELEM_MAX_BOLTS];
    uint32_t next_bolt;
    elem_recent news[ELEM_NEWS_LINES]; // Kills, the newest first.
    elem_recent word;                  // Of a flag or the hill.
} elem_effects;

typedef struct elem_view {
    const elem_game *game;
    const hfb_setup *setup;
    const hfb_view_settings *settings;
    hfb_role role;
    uint32_t first_seat; // The players with a viewport here.
    uint32_t seats;
    const hfb_name *names;
    bool newcomer;
    elem_sounds heard;
    elem_looks looks;
    hfb_terrain_scene *terrain;
    elem_governor governor;
    elem_effects effects;
    hfb_random random;
} elem_view;

// One picture of the world, in the making.
typedef struct elem_shot {
    const elem_view *view;
    hfb_draw_list *list;
    hfb_camera camera;
    elem_quality quality;
    uint32_t seat; // Whose it is, or HFB_MAX_PLAYERS.
    float fraction;
    float seconds;   // Of the game.
    float clear_air; // Fog starts this much farther off.
} elem_shot;

extern const hfb_view elem_view_contract;
extern const hfb_action elem_actions[ELEM_ACTIONS];
extern const hfb_color elem_element_colors[ELEM_ELEMENTS];
extern const hfb_style elem_plate; // Behind the HUD's text.
#define ELEM_HOT_COLOR 0xff7a24ffu
#define ELEM_COLD_COLOR 0xb8ecffffu

hfb_color elem_player_color(const elem_view *view, uint32_t player);
const char *elem_player_name(const elem_view *view, uint32_t player, char out[ELEM_NAME_SIZE]);
// `color` as fire changes it, for a heat from -1 to 1.
hfb_color elem_heated(hfb_color color, float heat);
// Where the player's feet are drawn.
hfb_vec3 elem_drawn_at(const elem_view *view, uint32_t player, float fraction);
// The player, looking where its picture does.
elem_player elem_as_shown(const elem_view *view, uint32_t player);
hfb_rect elem_viewport(const elem_view *view, hfb_rect area, uint32_t seat);
hfb_camera elem_camera(const elem_view *view, uint32_t seat, float fraction);

void elem_input(void *self, hfb_ui *ui, const hfb_frame *frame);
void elem_face_as_spawned(elem_view *view, uint32_t player);
void elem_hud(void *self, hfb_ui *ui, const hfb_frame *frame);
void elem_coach(elem_view *view, hfb_ui *ui, const hfb_controller *controller, uint32_t seat,
                hfb_rect area);
void elem_report(void *self, hfb_ui *ui, const hfb_frame *frame);
void elem_draw_standings(const elem_view *view, hfb_draw_list *list, hfb_rect area);
void elem_draw_scores(const elem_view *view, hfb_draw_list *list, hfb_rect area);
// Shows a player the way to the flags or the hill.
void elem_draw_waypoints(const elem_view *view, hfb_draw_list *list, uint32_t player,
                         const hfb_camera *camera, hfb_rect viewport, float fraction);
void elem_draw_symbol(hfb_draw_list *list, hfb_vec2 at, float radius, elem_element element,
                      hfb_color color);

void elem_observe(void *self, const hfb_events *events, bool stepped);

// The player's choice; the best, if that is left to the governor.
elem_quality elem_preferred_quality(const elem_view *view);
void elem_draw_world(const elem_shot *shot, hfb_rect viewport);
// Opens the scene, with only the sky, the ground and the props.
void elem_begin_world(const elem_shot *shot, hfb_rect viewport);
// A figure at rest.
void elem_draw_statue(const elem_shot *shot, hfb_vec3 feet, float yaw, hfb_color color);
// Particles, areas, lightning and motes.
void elem_draw_magic(const elem_shot *shot);
void elem_draw_objectives(const elem_shot *shot);
// A low, glowing ring that follows the ground.
void elem_draw_fence(const elem_shot *shot, hfb_vec2 centre, float radius, hfb_color color);
void elem_draw_banner(const elem_shot *shot, hfb_vec3 foot, uint32_t team);

#endif
