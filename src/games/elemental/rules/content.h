// What a match is made from: the elements of the rules files, and one level. Units are metres,
// kilograms, seconds and degrees.
#ifndef ELEM_RULES_CONTENT_H
#define ELEM_RULES_CONTENT_H

#include "hfb/formats/samples.h"
#include "hfb/play/rules.h"
#include "hfb/sim/particles/particles.h"

enum {
    ELEM_MAX_PROP_KINDS = 8,
    ELEM_MAX_PROPS = HFB_MAX_OBSTACLES - HFB_MAX_PLAYERS,
    ELEM_MAX_SPAWNS = 32,
    ELEM_MAX_HILLS = 8,
    ELEM_TEAMS = 2,
    ELEM_GREY_STEP = 257, // From 8 bits to 16.
};

#define ELEM_HILL_RADIUS 5.0f // Unless the level says.

// Fire is not among them: it heats and cools these.
typedef enum elem_element {
    ELEM_EARTH,
    ELEM_WATER,
    ELEM_AIR,
    ELEM_ELEMENTS,
} elem_element;

// By element, then NULL.
extern const char *const elem_element_names[];

typedef struct elem_spell {
    float speed;  // Of its stream, at full force.
    float spread; // The greatest stray, as a share of the speed.
    float cost;   // Manna a second, at full force and no heat.
    float wound;  // Health for each particle that strikes at full speed.
    float push;   // The speed that each gives to a player.
    float hottest;
    float coldest;
    float area_cost;
    float area_radius;
    float area_drain; // Health a second.
} elem_spell;

typedef struct elem_prop_kind {
    hfb_vec3 size;
    bool round;
    float mass;
    float health;
    float ignition; // 0 if it does not burn.
    int32_t grey;   // Its mark in the picture of places, from 1 to 255.
} elem_prop_kind;

typedef struct elem_prop_place {
    hfb_vec2 at;
    uint32_t kind;
} elem_prop_place;

typedef struct elem_hill {
    hfb_vec2 at;
    float radius;
} elem_hill;

typedef struct elem_content {
    elem_spell spells[ELEM_ELEMENTS];

    hfb_xml *level; // Kept for views, which read its <look> elements. NULL for a bare picture.
    hfb_samples heights;
    hfb_samples paint; // For views; it is read here so that replays and peers have it. Optional.
    float spacing;
    float top;
    hfb_vec2 size;
    float gravity;
    float air; // Its temperature.
    uint32_t particles;

    uint32_t kill_limit;
    uint32_t team_kill_limit;
    uint32_t capture_limit;
    uint32_t hill_limit; // In ticks, as is the next.
    uint32_t time_limit;
    uint32_t lives;
    hfb_vec2 spawns[ELEM_MAX_SPAWNS];
    uint32_t spawn_count;
    // The game finds places for the bases that the level leaves out, and for a hill if it has none.
    hfb_vec2 bases[ELEM_TEAMS];
    bool has_base[ELEM_TEAMS];
    elem_hill hills[ELEM_MAX_HILLS];
    uint32_t hill_count;

    elem_prop_kind kinds[ELEM_MAX_PROP_KINDS];
    hfb_solid solids[ELEM_MAX_PROP_KINDS + 1]; // By kind. The game puts its terrain after them.
    uint32_t kind_count;
    hfb_samples marks; // The picture of places. Optional.
    elem_prop_place places[ELEM_MAX_PROPS];
    uint32_t place_count;
} elem_content;

// Reads into zeroed content, which points into the bundle afterwards. Free it after a failure too.
bool elem_content_load(elem_content *content, hfb_bundle *bundle, const hfb_blob *map,
                       hfb_error *error);
void elem_content_free(elem_content *content);

#endif
