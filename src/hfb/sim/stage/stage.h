// The stage: a grid of squares loaded from a Tiled map, and the objects on it. Lengths are squares,
// speeds are squares a tick, and angles are radians from +X toward +Y; layout.h has the axes.
//
// All that changes is one block with no pointers, and nothing is allocated after creation. A
// pointer to an object or its data holds until hfb_stage_process next returns; keep ids for longer.
#ifndef HFB_SIM_STAGE_STAGE_H
#define HFB_SIM_STAGE_STAGE_H

#include "hfb/base/random.h"
#include "hfb/sim/stage/box.h"
#include "hfb/sim/stage/layout.h"
#include "hfb/sim/store.h"

enum {
    HFB_STAGE_MAX_KINDS = 63,
    HFB_SCENERY = HFB_STAGE_MAX_KINDS, // The kind of a tile object that is of no other.
    HFB_STAGE_MAX_PLACED = 100000,     // Objects in a map.
    HFB_STAGE_MAX_HEIGHT = 15,         // Of a tile.
};

// Sets of kinds, as in HFB_KIND(WALL) | HFB_KIND(DOOR).
typedef uint64_t hfb_kinds;
#define HFB_KIND(kind) ((hfb_kinds)1 << (kind))
#define HFB_ALL_KINDS (~(hfb_kinds)0)

// The height of a square that has no tile, and of all beyond the edge. Only shots cross it.
#define HFB_VOID (-1.0f)

typedef struct hfb_stage hfb_stage;

// Rules may change `velocity`, `facing` and `frame`. The rest is the stage's.
typedef struct hfb_object {
    hfb_id id;
    hfb_vec3 at; // The middle of its base.
    hfb_vec2 velocity;
    float facing;
    uint32_t frame; // Of its animation. It goes up by one each tick.
    uint16_t kind;
    uint16_t gone;     // It was removed in this tick, and nothing finds it any more.
    uint32_t gid;      // The tile that it was placed as in the map, or 0.
    uint32_t source;   // For hfb_stage_source.
    uint32_t next;     // Among its square's occupants: a slot plus one, or 0.
    uint32_t previous; // Likewise.
} hfb_object;

typedef struct hfb_object_kind {
    const char *name; // The class that picks it, on a Tiled object or tile, in any letter case.
    float radius;     // Default 0.5, which fills a square.
    float height;     // Default 1.
    float step;       // How far it can climb.
    bool actor;       // It moves, and is round. Other objects are boxes.
    bool solid;       // It stops solid actors. Unless an actor, it also blocks sight and routes.
    bool flies;       // It keeps its height instead of following the ground.
    // Optional: sets up one that the map places, perhaps from its hfb_stage_source. On failure
    // returns false and fills `error`.
    bool (*load)(hfb_stage *stage, hfb_object *object, hfb_error *error);
    // Its turn in a tick. It may make and remove objects, itself too. By default an actor slides by
    // its velocity, and others do nothing.
    void (*process)(hfb_stage *stage, hfb_object *object, void *context);
} hfb_object_kind;

typedef struct hfb_stage_desc {
    // A map whose `game` property is this may use only these kinds. In any other map, objects of
    // unknown classes are scenery. Optional.
    const char *game;
    const hfb_object_kind *kinds; // Copied. A kind is known by its index here.
    uint32_t kind_count;
    uint32_t capacity;  // Room for objects besides the map's. Default 1,024.
    size_t object_size; // Of the game's own data for each object, with no pointers or padding.
    size_t shared_size; // Likewise, of its data for the whole stage.
    uint64_t seed;
    void *owner; // For hfb_stage_owner: what the rules keep outside the state. Optional.
} hfb_stage_desc;

// Loads `map` and spawns its objects. On failure returns NULL and fills `error`.
hfb_stage *hfb_stage_create(const hfb_stage_desc *desc, hfb_bundle *content, const hfb_blob *map,
                            hfb_error *error);
// Accepts NULL.
void hfb_stage_destroy(hfb_stage *stage);

// One tick. Each object takes its turn and is handed `context`; those made meanwhile wait.
void hfb_stage_process(hfb_stage *stage, void *context);
uint32_t hfb_stage_tick(const hfb_stage *stage);
hfb_span hfb_stage_state(hfb_stage *stage);
uint64_t hfb_stage_hash(const hfb_stage *stage);

// These are part of the state. The game's data starts zeroed.
void *hfb_stage_shared(const hfb_stage *stage);
void *hfb_stage_data(const hfb_stage *stage, const hfb_object *object);
hfb_random *hfb_stage_random(hfb_stage *stage);

void *hfb_stage_owner(const hfb_stage *stage);
const hfb_layout *hfb_stage_layout(const hfb_stage *stage);
const hfb_object_kind *hfb_stage_kind(const hfb_stage *stage, uint32_t kind);
// The top of a square's tiles: 0 for a floor, or HFB_VOID.
float hfb_stage_height(const hfb_stage *stage, hfb_point square);
// The middle of the square with no solid object on it that is nearest the middle of the stage,
// among the lowest. For a map that says nowhere to start. False if it has no tiles.
bool hfb_stage_open_spot(const hfb_stage *stage, hfb_vec3 *at);

// NULL if the stage is full. A place beyond the edge is moved onto it, here and below.
hfb_object *hfb_stage_spawn(hfb_stage *stage, uint32_t kind, hfb_vec3 at);
// Does nothing to one that is already gone.
void hfb_stage_remove(hfb_stage *stage, hfb_object *object);
// Puts it there, whatever is in the way.
void hfb_stage_place(hfb_stage *stage, hfb_object *object, hfb_vec3 at);
// Moves an actor, sliding along what is in the way. Returns whether it touched anything.
bool hfb_stage_slide(hfb_stage *stage, hfb_object *actor, hfb_vec2 by);

// NULL if it is gone.
hfb_object *hfb_stage_get(const hfb_stage *stage, hfb_id id);
// The next object of these kinds anywhere, or the first after NULL. NULL at the end.
hfb_object *hfb_stage_next(const hfb_stage *stage, hfb_kinds kinds, const hfb_object *after);
// How many there are of these kinds, without visiting them.
uint32_t hfb_stage_count(const hfb_stage *stage, hfb_kinds kinds);
uint32_t hfb_stage_capacity(const hfb_stage *stage);
hfb_box hfb_stage_box(const hfb_stage *stage, const hfb_object *object);

#define HFB_STAGE_EACH(object, stage, kinds)                                           \
    for (hfb_object * (object) = hfb_stage_next(stage, kinds, NULL); (object) != NULL; \
         (object) = hfb_stage_next(stage, kinds, object))

// The Tiled object that it came from, with its properties; NULL if there is none.
const hfb_tmx_object *hfb_stage_source(const hfb_stage *stage, const hfb_object *object);
// A point of that object's polyline or polygon, on the stage.
hfb_vec2 hfb_stage_waypoint(const hfb_stage *stage, const hfb_object *object, uint32_t index);

// What a tile in one of the map's layers stands for.
typedef struct hfb_stage_tile {
    float height;
    bool is_object; // Its class is a kind, so an object stands there in its place.
    uint16_t kind;
} hfb_stage_tile;

hfb_stage_tile hfb_stage_tile_of(const hfb_stage *stage, uint32_t layer, uint32_t gid);

static inline hfb_point hfb_square_at(hfb_vec2 at)
{
    const hfb_point cut = {(int32_t)at.x, (int32_t)at.y};
    return (hfb_point){cut.x - ((float)cut.x > at.x), cut.y - ((float)cut.y > at.y)};
}

static inline hfb_vec2 hfb_square_middle(hfb_point square)
{
    return hfb_v2((float)square.x + 0.5f, (float)square.y + 0.5f);
}

#endif
