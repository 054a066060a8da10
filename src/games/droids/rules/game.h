// Droids' state. The game is an hfb_stage; these are its kinds and the data that it carries.
#ifndef GAMES_DROIDS_RULES_GAME_H
#define GAMES_DROIDS_RULES_GAME_H

#include "hfb/play/rules.h"
#include "hfb/sim/stage/queries.h"

typedef enum droids_kind {
    DROIDS_PLAYER,
    DROIDS_SCOUT,
    DROIDS_TROOPER,
    DROIDS_SNIPER,
    DROIDS_RAMMER,
    DROIDS_WARDEN,
    DROIDS_BARREL,
    DROIDS_CRACKED,
    DROIDS_DOOR, // This and the rest have no armour.
    DROIDS_KEY,
    DROIDS_REPAIR,
    DROIDS_SCATTER,
    DROIDS_RAIL,
    DROIDS_EXIT,
    DROIDS_SIGN,
    DROIDS_MISSILE,
    DROIDS_EXPLOSION,
    DROIDS_KIND_COUNT,
} droids_kind;

#define DROIDS_ENEMIES (HFB_KIND(DROIDS_BARREL) - HFB_KIND(DROIDS_SCOUT))
#define DROIDS_BREAKABLE (HFB_KIND(DROIDS_BARREL) | HFB_KIND(DROIDS_CRACKED))
#define DROIDS_PICKUPS (HFB_KIND(DROIDS_EXIT) - HFB_KIND(DROIDS_KEY))
#define DROIDS_GUN_HEIGHT 0.36f
#define DROIDS_DOOR_REACH 1.3f

enum {
    DROIDS_ARMOURED = DROIDS_DOOR,
    DROIDS_PLAYER_WEAPONS = 3, // The first three: missiles, then those of the two pickups.
    DROIDS_MAX_WEAPONS = 16,
    DROIDS_LOCKS = 3,
    DROIDS_FULL_DRIVE = 100,
    DROIDS_AIM_STEPS = 720, // To a turn.
    DROIDS_BLAST_TICKS = 16,
    DROIDS_DOOR_TICKS = 20,
};

typedef enum droids_command {
    DROIDS_DRIVE,  // East and north, each up to DROIDS_FULL_DRIVE either way.
    DROIDS_AIM,    // Below DROIDS_AIM_STEPS.
    DROIDS_FIRE,   // 1 pulls the trigger, and 0 lets it go.
    DROIDS_SELECT, // A weapon.
    DROIDS_RETIRE,
} droids_command;

// An event's `kind` is its subject's, and `at` is where it is.
typedef enum droids_event {
    DROIDS_FIRED, // `value` is the weapon.
    DROIDS_STRUCK,
    DROIDS_BURST,
    DROIDS_HURT,
    DROIDS_DESTROYED, // `value` is the points.
    DROIDS_SPOTTED,
    DROIDS_TAKEN,
    DROIDS_OPENED,
    DROIDS_CLEARED,
    DROIDS_EVENT_COUNT,
} droids_event;

typedef enum droids_mood {
    DROIDS_PATROLLING,
    DROIDS_CHASING,
    DROIDS_HIDING,
} droids_mood;

// Speeds are squares a tick, and times are ticks.
typedef struct droids_weapon {
    char id[HFB_ID_SIZE];
    float damage;
    float speed;
    float range;
    float spread; // Between shots of one volley.
    float blast;  // The radius of its explosion.
    float blast_damage;
    int32_t shots;
    int32_t reload;
    int32_t warning; // How long an enemy takes aim first.
    int32_t ammo;    // In a pickup.
    bool pierces;
} droids_weapon;

typedef struct droids_unit {
    float armour;
    float speed;
    float sight;
    float distance; // What it likes to keep from the player.
    float cover;    // The share of its armour below which it hides between volleys.
    float blast;    // When it is destroyed.
    float blast_damage;
    int32_t weapon; // Below 0 for none.
    int32_t rage;   // A second weapon, for when half its armour is gone.
    int32_t points;
} droids_unit;

// What does not change: the stage's owner.
typedef struct droids_content {
    droids_weapon weapons[DROIDS_MAX_WEAPONS];
    int32_t weapon_count;
    droids_unit units[DROIDS_ARMOURED];
    float repair;
    int32_t clear_points;
    int32_t armour_points; // For each point of armour left.
    int32_t second_points; // For each second under par.
    int32_t par;           // In seconds.
} droids_content;

// Each object's data.
typedef struct droids_body {
    float armour;
    float turret;
    int32_t hurt;   // Ticks since it was, counting down.
    int32_t reload; // Ticks until it may fire.
    int32_t timer;  // A fuse, a door's opening, a missile's life, or an enemy's mood.
    int32_t aiming; // Ticks until an enemy fires.
    uint32_t mood;
    uint32_t step;  // A patrol's next point; or the volleys fired while chasing.
    uint32_t which; // A door's or key's lock, or a missile's weapon.
    hfb_vec2 goal;
    hfb_vec2 heading;
    hfb_id ignore; // A missile passes through this.
    uint32_t side; // Of a missile or explosion: the kind that caused it.
    float blast;
    float damage;
} droids_body;

// The stage's shared data.
typedef struct droids_state {
    hfb_id player;
    hfb_vec2 drive;
    uint32_t trigger;
    uint32_t tapped; // The trigger was pulled since the last tick.
    uint32_t weapon;
    int32_t ammo[DROIDS_PLAYER_WEAPONS]; // The first needs none.
    uint32_t keys;                       // A bit for each lock.
    uint32_t has_enemies;                // The map started with some.
    uint32_t outcome;
    uint32_t ending; // Ticks since the player was destroyed.
    int32_t points;
    int32_t kills;
    float damage_taken;
} droids_state;

extern const hfb_object_kind droids_kinds[DROIDS_KIND_COUNT];

static inline droids_state *droids_state_of(const hfb_stage *stage)
{
    return hfb_stage_shared(stage);
}

static inline droids_body *droids_body_of(const hfb_stage *stage, const hfb_object *object)
{
    return hfb_stage_data(stage, object);
}

static inline const droids_content *droids_content_of(const hfb_stage *stage)
{
    return hfb_stage_owner(stage);
}

// NULL once it is destroyed.
static inline hfb_object *droids_player(const hfb_stage *stage)
{
    return hfb_stage_get(stage, droids_state_of(stage)->player);
}

static inline hfb_vec2 droids_toward(const hfb_object *from, const hfb_object *to)
{
    return hfb_v2_sub(hfb_flat(to->at), hfb_flat(from->at));
}

// Whether there is an exit to reach or an enemy to destroy.
bool droids_has_goal(const hfb_stage *stage);
// The nearest of these kinds that `watcher` sees within `range`, or NULL.
const hfb_object *droids_nearest_seen(const hfb_stage *stage, const hfb_object *watcher,
                                      hfb_kinds kinds, float range);
// Where a shot from `from` toward `to` would end.
hfb_hit droids_line_of_fire(const hfb_stage *stage, const hfb_object *from, hfb_vec2 to);

hfb_command droids_drive_command(hfb_vec2 drive);
hfb_command droids_aim_command(hfb_vec2 direction);

#endif
