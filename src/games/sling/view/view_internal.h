#ifndef GAMES_SLING_VIEW_VIEW_INTERNAL_H
#define GAMES_SLING_VIEW_VIEW_INTERNAL_H

#include "games/sling/rules/game.h"
#include "hfb/draw/effects.h"
#include "hfb/draw/space.h"
#include "hfb/shell/view.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

enum {
    SLING_MAX_DEBRIS = 400,
    SLING_ARC_POINTS = 64,
};

typedef enum sling_action {
    SLING_KEY_LEFT,
    SLING_KEY_RIGHT,
    SLING_KEY_PULL,
    SLING_KEY_FARTHER,
    SLING_KEY_NEARER,
    SLING_KEY_FACE,
    SLING_KEY_PREVIOUS,
    SLING_KEY_NEXT,
    SLING_KEY_CALL,
    SLING_KEY_BUY, // One for each upgrade.
    SLING_KEY_SHOT = SLING_KEY_BUY + SLING_UPGRADE_COUNT,
    SLING_ACTION_COUNT = SLING_KEY_SHOT + SLING_MAX_SHOTS,
} sling_action;

// What the player is taught, in order.
typedef enum sling_lesson {
    SLING_LEARN_FIRE,
    SLING_LEARN_HIT,
    SLING_LEARN_AIM,
    SLING_LEARN_TURN,
    SLING_LEARN_CHOOSE,
    SLING_LEARN_COMBO,
    SLING_LEARN_BUY,
    SLING_LEARN_EARN,
    SLING_LESSON_COUNT,
} sling_lesson;

// A template's <look>, with what it inherits.
typedef struct sling_look {
    const char *title;
    const char *about;
    hfb_color color;
    hfb_color sky; // These two are a light's.
    hfb_color horizon;
    int32_t power;
} sling_look;

typedef enum sling_debris_kind {
    SLING_SHARD,
    SLING_SPARK,
    SLING_FLASH,
    SLING_RIPPLE,
    SLING_LABEL,
} sling_debris_kind;

typedef struct sling_debris {
    sling_debris_kind kind;
    hfb_vec3 at;
    hfb_color color;
    float size;
    float seconds; // Its whole life.
    hfb_vec3 velocity;
    hfb_vec3 axis;
    int32_t number; // A label's.
    float age;
} sling_debris;

// What has the band.
typedef enum sling_grip {
    SLING_LOOSE,
    SLING_BY_MOUSE,
    SLING_BY_KEY,
    SLING_LET_GO, // It fires as soon as the shot is ready.
} sling_grip;

typedef struct sling_hand {
    sling_grip grip;
    float heading;
    float pull;
    float grip_y;     // Where the pointer took hold.
    float turn_time;  // How long a turn has been held.
    bool adjusted;    // The pull no longer grows by itself.
    uint32_t told_at; // The tick at which the rules last heard of it.
} sling_hand;

// Words across the field, for a while.
typedef struct sling_banner {
    char text[48];
    hfb_color color;
    float age;
} sling_banner;

typedef struct sling_view {
    const sling_game *game;
    const hfb_view_settings *settings;
    hfb_role role;
    hfb_audio *audio;
    hfb_resources *resources;
    hfb_sound sounds[SLING_EVENT_COUNT];
    hfb_sound creak;
    hfb_sound chimes[SLING_BEST_COMBO];
    sling_look looks[HFB_MAX_TEMPLATES];
    hfb_mesh meshes[SLING_MAX_SOLIDS];
    hfb_mesh beam;

    sling_hand hand;
    float heading; // As drawn: they follow the hand, or the game if nobody plays.
    float pull;
    float twang; // How far the band was drawn when it was last let go.
    float since_fired;
    float alarm; // 1 when the tower is hit, and dying away.
    float seconds;
    hfb_lens lens;
    hfb_random random;
    hfb_effects *effects;
    sling_debris debris[SLING_MAX_DEBRIS];
    uint32_t next_debris;
    sling_banner banner;
    bool learned[SLING_LESSON_COUNT];
} sling_view;

extern const hfb_view sling_view_contract;
extern const hfb_action sling_actions[SLING_ACTION_COUNT];

// looks.c
bool sling_read_looks(sling_view *view, hfb_error *error);
void sling_make_meshes(sling_view *view);
const sling_look *sling_look_of(const sling_view *view, hfb_id id);
// A template's shape, as it is drawn wherever it stands.
void sling_draw_kind(const sling_view *view, hfb_draw_list *list, uint32_t kind,
                     hfb_placement placement, float flash);
// That shape in a small picture of its own.
void sling_draw_icon(const sling_view *view, hfb_draw_list *list, uint32_t kind, hfb_rect area);

// backdrop.c: the sky comes before the scene, and the rest within it.
void sling_draw_sky(const sling_view *view, hfb_draw_list *list, const hfb_space_desc *space,
                    const sling_light *light);
void sling_draw_plain(hfb_draw_list *list);
// A level circle.
void sling_draw_ring(hfb_draw_list *list, hfb_vec3 centre, float radius, hfb_style style);

// scene.c
void sling_draw_scene(sling_view *view, hfb_draw_list *list, hfb_rect area, float fraction);

// weapon.c, within the scene.
void sling_draw_weapon(const sling_view *view, hfb_draw_list *list);

// debris.c
void sling_add_debris(sling_view *view, sling_debris piece);
// `count` like `piece`, flying apart at up to `speed`.
void sling_scatter(sling_view *view, sling_debris piece, uint32_t count, float speed);
void sling_move_debris(sling_view *view, float seconds);
void sling_draw_debris(const sling_view *view, hfb_draw_list *list);
// After the scene.
void sling_draw_labels(const sling_view *view, hfb_draw_list *list);

// feedback.c
void sling_make_sounds(sling_view *view);
void sling_observe(void *self, const hfb_events *events, bool stepped);

// input.c
void sling_input(void *self, hfb_ui *ui, const hfb_frame *frame);
// Sends a command that has at most one argument.
void sling_send(hfb_match *match, sling_command type, uint32_t argument);

// The HUD.
void sling_hud(void *self, hfb_ui *ui, const hfb_frame *frame);
void sling_draw_radar(const sling_view *view, hfb_draw_list *list, hfb_rect area);
void sling_shop(const sling_view *view, hfb_ui *ui, const hfb_frame *frame);
void sling_coach(const sling_view *view, hfb_ui *ui, const hfb_frame *frame);

#endif
