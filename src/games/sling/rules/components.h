// The families of components that everything in Shape Sling is made of. None has padding. Lengths
// are metres, speeds metres a second, and times ticks.
#ifndef GAMES_SLING_RULES_COMPONENTS_H
#define GAMES_SLING_RULES_COMPONENTS_H

#include "hfb/sim/rigid/world.h"

typedef enum sling_family {
    SLING_ORIGIN, // Every object has one.
    SLING_NAME,   // hfb_object_name
    SLING_SHAPE,
    SLING_BODY, // hfb_body
    SLING_HEALTH,
    SLING_FOE,
    SLING_DRIVE,
    SLING_AMMO,
    SLING_STRIKE,
    SLING_HOMING,
    SLING_PULL,
    SLING_LOGIC,
    SLING_LIGHT,
    SLING_CAMERA,
    SLING_FAMILY_COUNT,
} sling_family;

// A chain is one shot and all that it sets off. They count from 1.
typedef struct sling_origin {
    uint32_t kind;  // The template that made it.
    uint32_t chain; // The last that touched it; 0 for none.
    uint32_t until; // It reels, and passes that chain on, until this tick.
} sling_origin;

typedef struct sling_shape {
    uint32_t solid;
} sling_shape;

typedef struct sling_health {
    float full;
    float lost;
} sling_health;

typedef struct sling_foe {
    float damage; // To the tower.
    uint32_t points;
    uint32_t coins;
    uint32_t boss;
} sling_foe;

typedef enum sling_gait {
    SLING_ROLL,
    SLING_TUMBLE,
    SLING_HOP,
    SLING_FLY,
} sling_gait;

typedef struct sling_drive {
    uint32_t gait;
    float speed;
    float height;     // Of a hop, or of flight.
    float orbit;      // A flier circles the tower this far out; at 0 it makes for it.
    uint32_t rested;  // Since its last hop.
    uint32_t held_up; // For which it has made no headway.
    uint32_t detour;  // Left of going round what held it up.
} sling_drive;

typedef struct sling_ammo {
    uint32_t rank; // A level offers the shots up to its arsenal.
    uint32_t recharge;
} sling_ammo;

typedef struct sling_strike {
    float factor; // Damage for each newton second of impact.
} sling_strike;

// Homing steers toward the nearest foe; pull draws everything in.
typedef struct sling_field {
    float radius;
    float strength; // An acceleration.
} sling_field;

typedef struct sling_logic {
    uint32_t first; // Its rules, among the content's.
    uint32_t count;
    uint32_t age;
    uint32_t spent; // A bit for each rule that has fired.
} sling_logic;

typedef struct sling_light {
    float bearing; // Radians, like every angle.
    float elevation;
    float ambient;
} sling_light;

typedef struct sling_camera {
    float back;
    float left; // From straight behind, an arc would be a line.
    float height;
    float ahead; // It looks at the ground this far past the tower.
    float field_of_view;
} sling_camera;

#endif
