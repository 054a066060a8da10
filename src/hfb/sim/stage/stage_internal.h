// What the stage's files share.
#ifndef HFB_SIM_STAGE_STAGE_INTERNAL_H
#define HFB_SIM_STAGE_STAGE_INTERNAL_H

#include "hfb/sim/stage/queries.h"
#include "hfb/sim/stage/routes.h"

enum {
    HFB_FAMILY_OBJECT,
    HFB_FAMILY_DATA,
    HFB_HEIGHT_STEPS = 16, // To a unit.
};

typedef struct hfb_stage_counts {
    hfb_random random;
    uint32_t tick;
    uint32_t gone; // Objects that wait to leave the store.
    uint32_t of_kind[HFB_SCENERY + 1];
} hfb_stage_counts;

// An object that the map places.
typedef struct hfb_placement {
    const hfb_tmx_object *source; // NULL for a tile.
    hfb_vec2 at;
    hfb_vec2 shift; // Its layer's offset, in squares.
    uint32_t gid;
    uint16_t kind;
} hfb_placement;

struct hfb_stage {
    hfb_stage_desc desc;
    hfb_object_kind kinds[HFB_SCENERY + 1];
    hfb_kinds solid;
    hfb_kinds fixed; // Those that are no actors.
    float widest;    // The greatest radius.

    hfb_arena arena;
    hfb_tmx *map;
    hfb_layout layout;
    uint8_t *heights;       // Row by row: 0 for the void, or one more than the height in steps.
    float *layer_heights;   // Below 0 where none is stated.
    hfb_stage_tile **tiles; // For each tileset's entries; heights likewise.
    uint32_t ground_layer;  // The first that has tiles.
    hfb_placement *placements;
    size_t placement_count;
    size_t placement_capacity;
    hfb_router *router;

    hfb_block block;
    hfb_store store;
    hfb_stage_counts *counts;
    void *shared;
    // The first occupant of each square. So that a huge map's state stays small, the table wraps
    // round, and squares a whole table apart share a list.
    uint32_t *occupants;
    hfb_point table; // Its sides, which are powers of two.
};

// Fills in the layout, heights and placements from the map.
bool hfb_stage_survey(hfb_stage *stage, hfb_error *error);

static inline uint32_t *hfb_stage_occupants(const hfb_stage *stage, hfb_point square)
{
    return &stage->occupants[(square.y & (stage->table.y - 1)) * stage->table.x +
                             (square.x & (stage->table.x - 1))];
}

// Follows a link that is not 0.
static inline hfb_object *hfb_stage_linked(const hfb_stage *stage, uint32_t link)
{
    const hfb_family *objects = &stage->store.families[HFB_FAMILY_OBJECT];
    return (hfb_object *)objects->components + objects->places[link - 1];
}

// The squares that lie within `reach` of a rectangle, as far as one beyond the stage's edge.
typedef struct hfb_squares {
    hfb_point low;
    hfb_point high; // Included.
} hfb_squares;

hfb_squares hfb_stage_squares(const hfb_stage *stage, hfb_vec2 a, hfb_vec2 b, float reach);

#endif
