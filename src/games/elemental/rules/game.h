// A match: its state, and what views and bots may ask of it.
#ifndef ELEM_RULES_GAME_H
#define ELEM_RULES_GAME_H

#include "games/elemental/rules/content.h"
#include "games/elemental/rules/harness.h"
#include "hfb/base/random.h"
#include "hfb/sim/rigid/world.h"

#define ELEM_TICK (1.0f / HFB_TICK_RATE)
#define ELEM_MAX_HEALTH 100.0f
#define ELEM_MAX_MANNA 100.0f
#define ELEM_PARTICLE_RADIUS 0.05f
#define ELEM_EYE_HEIGHT 1.5f
#define ELEM_BODY_RADIUS 0.9f // Particles meet a player as a ball that stands on the ground.
#define ELEM_REACH 18.0f      // Of area attacks, fire and brushes.
#define ELEM_STEEPEST 0.62f   // The upward part of the normal of ground that can just be walked.
#define ELEM_BRUSH_RADIUS 2.5f

enum {
    ELEM_AREA_TICKS = 6 * HFB_TICK_RATE,
    ELEM_AREA_WAIT = 9 * HFB_TICK_RATE,
    ELEM_RESPAWN_TICKS = 3 * HFB_TICK_RATE,
    ELEM_GRACE_TICKS = 2 * HFB_TICK_RATE,
    ELEM_FLAG_RETURN_TICKS = 15 * HFB_TICK_RATE,
    ELEM_HILL_TICKS = 45 * HFB_TICK_RATE, // Until the next of a level's hills takes over.
    ELEM_CRACKS = 5,
    ELEM_NOBODY = HFB_MAX_PLAYERS, // In place of a player or a team.
    ELEM_CONTESTED,
};

typedef enum elem_mode {
    ELEM_DEATHMATCH,
    ELEM_LAST_STANDING,
    ELEM_TEAM_DEATHMATCH,
    ELEM_CAPTURE_THE_FLAG,
    ELEM_KING_OF_THE_HILL,
    ELEM_TRAINING,
} elem_mode;

typedef enum elem_material {
    ELEM_SAND,
    ELEM_LAVA,
    ELEM_STONE, // Lava that has set.
    ELEM_LIQUID,
    ELEM_ICE,
    ELEM_STEAM,
    ELEM_WIND,
    ELEM_MATERIALS,
} elem_material;

// `subject` is a player, and `kind` an element, unless it says otherwise.
typedef enum elem_event_type {
    ELEM_SPAWNED,
    ELEM_JUMPED,
    ELEM_WOUNDED,  // `value` is who did it.
    ELEM_ABSORBED, // By the subject's shield.
    ELEM_KILLED,   // `value` is who did it.
    ELEM_AREA_OPENED,
    ELEM_AREA_POPPED,
    ELEM_LIGHTNING,   // From `at` to `to`.
    ELEM_PROP_BROKEN, // `kind` is the prop's.
    ELEM_FLAG_TAKEN,  // For these five, `kind` is the team whose flag or hill it is.
    ELEM_FLAG_DROPPED,
    ELEM_FLAG_RETURNED,
    ELEM_FLAG_CAPTURED,
    ELEM_HILL_TAKEN,
    ELEM_HILL_MOVED,
    ELEM_EVENT_TYPES,
} elem_event_type;

typedef enum elem_family {
    ELEM_BODIES,
    ELEM_PROPS,
    ELEM_FAMILIES,
} elem_family;

// The structs of the state are hashed whole, so they have no padding.
typedef struct elem_player {
    elem_harness harness;
    int32_t tapped;    // Buttons pressed since the last tick, even if they have been let go.
    int32_t doing;     // The buttons that took effect in the last tick.
    hfb_vec3 position; // Of the feet.
    hfb_vec3 velocity;
    float health; // 0 while dead.
    float manna;
    float heat;        // From -1 to 1: how far fire has cooled or heated the player's element.
    float brush_range; // Held through a stroke, or a rising mound would creep nearer. Else 0.
    float dealt;       // Health taken from others.
    float absorbed;
    uint32_t grounded;
    uint32_t spent;     // Manna ran out, and too little has come back to cast.
    uint32_t area_wait; // These three count down.
    uint32_t spawn_wait;
    uint32_t grace;
    uint32_t kills;
    uint32_t deaths;
    uint32_t team;   // In a mode without teams, its own number.
    uint32_t points; // Its captures, or its ticks of holding the hill.
} elem_player;

typedef struct elem_flag {
    hfb_vec2 at;
    uint32_t carrier;     // Or ELEM_NOBODY.
    uint32_t return_wait; // Counts down while it lies where it was dropped.
} elem_flag;

typedef struct elem_area {
    uint32_t age;    // 0 for none.
    hfb_vec3 centre; // On the ground.
    float radius;
    float height;
    float heat; // As a player's.
    hfb_vec2 gale;
    hfb_vec2 cracks[ELEM_CRACKS]; // Their tips, from the centre.
} elem_area;

typedef struct elem_prop {
    uint32_t kind;
    float temperature;
    float health;
    uint32_t burning;
} elem_prop;

typedef struct elem_state {
    hfb_random random;
    uint32_t tick;
    uint32_t outcome;
    elem_player players[HFB_MAX_PLAYERS];
    elem_area areas[ELEM_ELEMENTS][HFB_MAX_PLAYERS]; // By element and caster.
    uint32_t scores[ELEM_TEAMS]; // Kills, captures, or ticks of holding the hill.
    elem_flag flags[ELEM_TEAMS];
    uint32_t king; // The team that is alone on the hill, ELEM_NOBODY or ELEM_CONTESTED.
} elem_state;

// It manages six systems of attack. The three direct ones share `particles`, so that their streams
// collide, and each of the three area ones has a row of the state's `areas`.
typedef struct elem_game {
    elem_content content;
    elem_mode mode;
    uint32_t seats; // The first players are people's.
    uint32_t player_count;
    hfb_solid body;
    hfb_block block; // Holds all that the rest point to.
    elem_state *state;
    hfb_terrain terrain;
    hfb_particles *particles;
    hfb_store store;
    hfb_world *world;
} elem_game;

extern const hfb_material elem_materials[ELEM_MATERIALS];
elem_element elem_element_of(elem_material material);

static inline bool elem_alive(const elem_player *player)
{
    return player->health > 0;
}

static inline hfb_vec3 elem_eye(const elem_player *player)
{
    return hfb_v3_add(player->position, hfb_v3(0, ELEM_EYE_HEIGHT, 0));
}

static inline hfb_vec3 elem_middle(const elem_player *player)
{
    return hfb_v3_add(player->position, hfb_v3(0, ELEM_BODY_RADIUS, 0));
}

static inline hfb_vec2 elem_from_above(hfb_vec3 point)
{
    return hfb_v2(point.x, point.z);
}

// A player is its own ally.
static inline bool elem_allied(const elem_game *game, uint32_t a, uint32_t b)
{
    return game->state->players[a].team == game->state->players[b].team;
}

static inline bool elem_flag_is_home(const elem_flag *flag)
{
    return flag->carrier == ELEM_NOBODY && flag->return_wait == 0;
}

// The nearest point of the map's ground, under `at` or at a place as seen from above.
hfb_vec3 elem_ground_under(const elem_game *game, hfb_vec3 at);
hfb_vec3 elem_ground_at(const elem_game *game, hfb_vec2 place);
// The ground that the player looks at or, if none is within reach, that under the end of reach.
// During a stroke of a brush, it keeps its distance.
hfb_vec3 elem_aim_point(const elem_game *game, const elem_player *player);
// How far below the line of sight a stream is after this long. Streams are lobbed a little.
float elem_stream_drop(const elem_game *game, elem_element element, float seconds);
bool elem_area_holds(const elem_area *area, hfb_vec3 point);

bool elem_has_teams(const elem_game *game);
// The team whose base is nearer.
uint32_t elem_side_of(const elem_game *game, hfb_vec2 place);
// The team whose flag the player has, or ELEM_NOBODY.
uint32_t elem_flag_carried_by(const elem_game *game, uint32_t player);
const elem_hill *elem_current_hill(const elem_game *game);
bool elem_is_on_hill(const elem_game *game, const elem_player *player);

// The score that wins: a team's, or else a player's kills.
uint32_t elem_score_limit(const elem_game *game);
// A score or a player's points as people count them, which on the hill is in seconds.
uint32_t elem_shown_score(const elem_game *game, uint32_t score);
// Level scores are parted by kills, and then by damage.
uint32_t elem_leading_team(const elem_game *game);
// Whether the player has no life left in a match of last one standing.
bool elem_is_out(const elem_game *game, uint32_t player);
uint32_t elem_ticks_left(const elem_game *game);
// Writes the players from first to last, with all of the leading team first.
void elem_standings(const elem_game *game, uint32_t order[HFB_MAX_PLAYERS]);

#endif
