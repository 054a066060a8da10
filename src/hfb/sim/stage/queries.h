// Questions about a stage: what is near, what a shot hits, and what can be seen. Each looks only at
// the squares concerned.
#ifndef HFB_SIM_STAGE_QUERIES_H
#define HFB_SIM_STAGE_QUERIES_H

#include "hfb/sim/stage/stage.h"

// A search in progress. Its fields are private.
typedef struct hfb_search {
    const hfb_stage *stage;
    hfb_kinds kinds;
    hfb_vec2 centre;
    float radius; // Below 0 in a search of squares.
    hfb_point low;
    hfb_point high;
    hfb_point square;
    uint32_t link;
} hfb_search;

// Objects of these kinds whose base reaches within `radius` of `centre`, at any height.
hfb_search hfb_stage_within(const hfb_stage *stage, hfb_vec2 centre, float radius, hfb_kinds kinds);
// The occupants of the squares from `low` to `high`, both included: those whose middle is there.
hfb_search hfb_stage_in_squares(const hfb_stage *stage, hfb_point low, hfb_point high,
                                hfb_kinds kinds);
// NULL at the end. Between calls, objects may be made and removed, and the last one found moved.
hfb_object *hfb_search_next(hfb_search *search);
// The first that hfb_stage_within finds, or NULL.
hfb_object *hfb_stage_touching(const hfb_stage *stage, hfb_vec2 centre, float radius,
                               hfb_kinds kinds);

typedef struct hfb_shot {
    hfb_vec3 from;
    hfb_vec3 to;
    float radius;    // To each side.
    hfb_kinds kinds; // What it can hit besides blocks.
    hfb_id ignore;   // Such as whoever fired it.
    bool grounded;   // The void stops it too.
} hfb_shot;

typedef struct hfb_hit {
    bool hit;
    float fraction; // Of the way; 1 if nothing was hit.
    hfb_vec3 at;
    hfb_object *object; // NULL for a block.
} hfb_hit;

// The first block or object's box on the way, however thin it is and however long the shot.
hfb_hit hfb_stage_sweep(const hfb_stage *stage, const hfb_shot *shot);
// Whether no block or solid box lies between the two objects' middles.
bool hfb_stage_sees(const hfb_stage *stage, const hfb_object *watcher, const hfb_object *target);

#endif
