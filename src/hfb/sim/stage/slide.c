// Sliding collision. An actor is a disc that takes short steps and is pushed out of what it meets,
// which also carries it round corners.
#include "hfb/sim/stage/stage_internal.h"

#define SLACK 0.002f // An overlap this small is none.

enum {
    PUSHES = 4,
    MAX_STEPS = 4096
};

typedef struct contact {
    hfb_vec2 away;
    float depth;
} contact;

// An obstacle is a square of half side `half`, rounded outward by what `reach` adds to the actor.
static void meet(hfb_vec2 at, hfb_vec2 middle, float half, float reach, contact *deepest)
{
    const hfb_vec2 apart = hfb_v2_sub(at, middle);
    const hfb_vec2 outside = {apart.x - HFB_CLAMP(apart.x, -half, half),
                              apart.y - HFB_CLAMP(apart.y, -half, half)};
    const float distance = hfb_v2_length(outside);
    const float inside = distance > 0 ? 0 : HFB_MAX(half - hfb_v2_length(apart), 0);
    const float depth = reach - distance + inside;
    if (depth > deepest->depth) {
        *deepest = (contact){hfb_v2_unit(distance > 0 ? outside : apart), depth};
    }
}

// Also gives the height of the ground that the actor would stand on.
static contact deepest_contact(const hfb_stage *stage, const hfb_object *actor, hfb_vec2 at,
                               float *ground)
{
    const hfb_object_kind *kind = &stage->kinds[actor->kind];
    const float climb = actor->at.z + kind->step;
    contact deepest = {0};
    *ground = 0;
    const hfb_squares squares = hfb_stage_squares(stage, at, at, kind->radius);
    for (hfb_point square = squares.low; square.y <= squares.high.y; square.y++) {
        for (square.x = squares.low.x; square.x <= squares.high.x; square.x++) {
            const float height = hfb_stage_height(stage, square);
            if (height < 0 || height > climb) {
                meet(at, hfb_square_middle(square), 0.5f, kind->radius, &deepest);
            } else {
                *ground = HFB_MAX(*ground, height);
            }
        }
    }
    if (!kind->solid) {
        return deepest;
    }
    hfb_search search = hfb_stage_within(stage, at, kind->radius, stage->solid);
    for (const hfb_object *other; (other = hfb_search_next(&search)) != NULL;) {
        const hfb_object_kind *its = &stage->kinds[other->kind];
        const float top = other->at.z + its->height;
        if (!its->actor && top <= climb) {
            *ground = HFB_MAX(*ground, top);
        } else if (other != actor && top > actor->at.z &&
                   other->at.z < actor->at.z + kind->height) {
            meet(at, hfb_flat(other->at), its->actor ? 0 : its->radius,
                 kind->radius + (its->actor ? its->radius : 0), &deepest);
        }
    }
    return deepest;
}

// Returns whether it touched anything. Wedged, it stays where it is, unless that is worse.
static bool take_step(hfb_stage *stage, hfb_object *actor, hfb_vec2 by)
{
    hfb_vec2 at = hfb_v2_add(hfb_flat(actor->at), by);
    float ground = 0;
    contact met = deepest_contact(stage, actor, at, &ground);
    int pushes = 0;
    for (; met.depth > SLACK && pushes < PUSHES; pushes++) {
        at = hfb_v2_along(at, met.away, met.depth);
        met = deepest_contact(stage, actor, at, &ground);
    }
    float unused = 0;
    if (met.depth <= SLACK ||
        met.depth < deepest_contact(stage, actor, hfb_flat(actor->at), &unused).depth) {
        const bool flies = stage->kinds[actor->kind].flies;
        hfb_stage_place(stage, actor, hfb_raised(at, flies ? actor->at.z : ground));
    }
    return pushes > 0;
}

bool hfb_stage_slide(hfb_stage *stage, hfb_object *actor, hfb_vec2 by)
{
    const float strides = hfb_v2_length(by) / (stage->kinds[actor->kind].radius / 2);
    const int steps = (int)HFB_MIN(strides, MAX_STEPS) + 1;
    const hfb_vec2 step = hfb_v2_scale(by, 1 / HFB_MAX((float)steps, strides));
    bool touched = false;
    for (int i = 0; i < steps; i++) {
        touched |= take_step(stage, actor, step);
    }
    return touched;
}
