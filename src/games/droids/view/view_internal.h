// What the view's files share.
#ifndef GAMES_DROIDS_VIEW_VIEW_INTERNAL_H
#define GAMES_DROIDS_VIEW_VIEW_INTERNAL_H

#include "games/droids/rules/game.h"
#include "hfb/draw/effects.h"
#include "hfb/shell/staged_view.h"

// The height of a unit in the space that effects live in, which the camera does not move.
#define DROIDS_EFFECT_UNIT 48.0f

// Each four are up, down, left and right.
typedef enum droids_action {
    DROIDS_DO_DRIVE,
    DROIDS_DO_AIM = DROIDS_DO_DRIVE + 4,
    DROIDS_DO_LOOK = DROIDS_DO_AIM + 4,
    DROIDS_DO_FIRE = DROIDS_DO_LOOK + 4,
    DROIDS_DO_NEXT,
    DROIDS_DO_SELECT,
    DROIDS_DO_ZOOM_IN = DROIDS_DO_SELECT + DROIDS_PLAYER_WEAPONS,
    DROIDS_DO_ZOOM_OUT,
    DROIDS_ACTION_COUNT,
} droids_action;

typedef struct droids_view {
    const hfb_stage *stage;
    hfb_stage_view *scene;
    hfb_effects *effects;
    hfb_audio *audio;
    const hfb_view_settings *settings;
    hfb_sound sounds[DROIDS_EVENT_COUNT];
    hfb_sound gun_sounds[DROIDS_PLAYER_WEAPONS + 1]; // The last is every enemy's.
    hfb_role role;
    hfb_vec2 light;     // Where the player is, or last was.
    float alarm;        // Jumps to 1 when the player is hurt.
    const char *sign;   // The words of the last sign passed; they belong to the map.
    float sign_seconds; // How much longer they are shown.
    bool mouse_aims;
    hfb_command drive; // The last of each that was sent.
    hfb_command aim;
} droids_view;

typedef struct droids_pose {
    float hull;
    float turret;
    float size;
    float recoil; // From 0 to 1.
    hfb_color color;
} droids_pose;

extern const hfb_view droids_view_contract;
extern const hfb_action droids_actions[DROIDS_ACTION_COUNT];
extern const hfb_look droids_looks[DROIDS_KIND_COUNT];
extern const hfb_color droids_lock_colors[DROIDS_LOCKS];
extern const hfb_color droids_weapon_colors[DROIDS_PLAYER_WEAPONS];

void droids_input(void *memory, hfb_ui *ui, const hfb_frame *frame);
void droids_hud(void *memory, hfb_ui *ui, const hfb_frame *frame);
void droids_load_sounds(droids_view *view);
void droids_react(droids_view *view, const hfb_event *event);

// A line between two places on the stage.
void droids_draw_line(const hfb_painter *painter, hfb_vec3 from, hfb_vec3 to, hfb_style style);
bool droids_draw_tile(const hfb_painter *painter, const hfb_tmx_tile *tile, hfb_point square,
                      float height);
void droids_draw_fitting(const hfb_painter *painter, const hfb_object *object, hfb_vec3 at);
void droids_draw_tank(hfb_draw_list *list, const hfb_projection *projection, hfb_vec3 at,
                      droids_pose pose);
// A lock's letter in its own outline.
void droids_draw_lock(hfb_draw_list *list, hfb_vec2 at, float radius, uint32_t lock);

#endif
