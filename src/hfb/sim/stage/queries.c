#include "hfb/sim/stage/queries.h"

#include "hfb/base/vec3.h"
#include "hfb/sim/stage/stage_internal.h"

#define ENDLESS 1e6f

static hfb_point square_near(const hfb_stage *stage, float x, float y)
{
    return hfb_square_at(hfb_v2(HFB_CLAMP(x, -1, (float)stage->layout.size.x),
                                HFB_CLAMP(y, -1, (float)stage->layout.size.y)));
}

hfb_squares hfb_stage_squares(const hfb_stage *stage, hfb_vec2 a, hfb_vec2 b, float reach)
{
    return (hfb_squares){square_near(stage, HFB_MIN(a.x, b.x) - reach, HFB_MIN(a.y, b.y) - reach),
                         square_near(stage, HFB_MAX(a.x, b.x) + reach, HFB_MAX(a.y, b.y) + reach)};
}

hfb_search hfb_stage_in_squares(const hfb_stage *stage, hfb_point low, hfb_point high,
                                hfb_kinds kinds)
{
    const hfb_point size = stage->layout.size;
    low = (hfb_point){HFB_MAX(low.x, 0), HFB_MAX(low.y, 0)};
    high = (hfb_point){HFB_MIN(high.x, size.x - 1), HFB_MIN(high.y, size.y - 1)};
    const bool empty = kinds == 0 || low.x > high.x || low.y > high.y;
    return (hfb_search){.stage = stage,
                        .kinds = kinds,
                        .radius = -1,
                        .low = low,
                        .high = high,
                        .square = empty ? high : (hfb_point){low.x - 1, low.y}};
}

hfb_search hfb_stage_within(const hfb_stage *stage, hfb_vec2 centre, float radius, hfb_kinds kinds)
{
    const hfb_squares squares = hfb_stage_squares(stage, centre, centre, radius + stage->widest);
    hfb_search search = hfb_stage_in_squares(stage, squares.low, squares.high, kinds);
    search.centre = centre;
    search.radius = radius;
    return search;
}

static bool wanted(const hfb_search *search, const hfb_object *object)
{
    const hfb_point square = hfb_square_at(hfb_flat(object->at));
    if (object->gone || (search->kinds & HFB_KIND(object->kind)) == 0 ||
        square.x != search->square.x || square.y != search->square.y) {
        return false;
    }
    const hfb_object_kind *kind = &search->stage->kinds[object->kind];
    hfb_vec2 apart = hfb_v2_sub(hfb_flat(object->at), search->centre);
    float reach = search->radius + kind->radius;
    if (!kind->actor) {
        apart = hfb_v2_sub(apart, hfb_v2(HFB_CLAMP(apart.x, -kind->radius, kind->radius),
                                         HFB_CLAMP(apart.y, -kind->radius, kind->radius)));
        reach = search->radius;
    }
    return search->radius < 0 || hfb_v2_dot(apart, apart) <= reach * reach;
}

hfb_object *hfb_search_next(hfb_search *search)
{
    for (;;) {
        while (search->link != 0) {
            hfb_object *object = hfb_stage_linked(search->stage, search->link);
            search->link = object->next;
            if (wanted(search, object)) {
                return object;
            }
        }
        if (search->square.x < search->high.x) {
            search->square.x++;
        } else if (search->square.y < search->high.y) {
            search->square = (hfb_point){search->low.x, search->square.y + 1};
        } else {
            return NULL;
        }
        search->link = *hfb_stage_occupants(search->stage, search->square);
    }
}

hfb_object *hfb_stage_touching(const hfb_stage *stage, hfb_vec2 centre, float radius,
                               hfb_kinds kinds)
{
    hfb_search search = hfb_stage_within(stage, centre, radius, kinds);
    return hfb_search_next(&search);
}

static void try_box(const hfb_shot *shot, hfb_box box, hfb_object *object, hfb_hit *first)
{
    const hfb_vec3 width = {shot->radius, shot->radius, 0};
    const hfb_box widened = {hfb_v3_sub(box.low, width), hfb_v3_add(box.high, width)};
    float fraction = 0;
    if (hfb_box_entry(widened, shot->from, shot->to, &fraction) &&
        (!first->hit || fraction < first->fraction)) {
        *first = (hfb_hit){.hit = true, .fraction = fraction, .object = object};
    }
}

// Tries everything that the part of the shot from `a` to `b` could touch.
static void sweep_part(const hfb_stage *stage, const hfb_shot *shot, hfb_vec2 a, hfb_vec2 b,
                       hfb_hit *first)
{
    const hfb_squares blocks = hfb_stage_squares(stage, a, b, shot->radius);
    for (hfb_point square = blocks.low; square.y <= blocks.high.y; square.y++) {
        for (square.x = blocks.low.x; square.x <= blocks.high.x; square.x++) {
            const float height = hfb_stage_height(stage, square);
            if (height >= 0 || shot->grounded) {
                hfb_box block = hfb_box_on(hfb_raised(hfb_square_middle(square), -1), 0.5f, 0);
                block.high.z = height >= 0 ? height : ENDLESS;
                try_box(shot, block, NULL, first);
            }
        }
    }
    const hfb_squares near = hfb_stage_squares(stage, a, b, shot->radius + stage->widest);
    hfb_search search = hfb_stage_in_squares(stage, near.low, near.high, shot->kinds);
    const hfb_object *ignored = hfb_stage_get(stage, shot->ignore);
    for (hfb_object *object; (object = hfb_search_next(&search)) != NULL;) {
        if (object != ignored) {
            try_box(shot, hfb_stage_box(stage, object), object, first);
        }
    }
}

hfb_hit hfb_stage_sweep(const hfb_stage *stage, const hfb_shot *shot)
{
    const hfb_vec2 from = hfb_flat(shot->from);
    const hfb_vec2 to = hfb_flat(shot->to);
    const float length = hfb_v2_length(hfb_v2_sub(to, from));
    const int32_t parts = (int32_t)HFB_MIN(length, ENDLESS) + 1;
    hfb_hit first = {.fraction = 1};
    for (int32_t i = 0; i < parts && (float)i / (float)parts <= first.fraction; i++) {
        sweep_part(stage, shot, hfb_v2_lerp(from, to, (float)i / (float)parts),
                   hfb_v2_lerp(from, to, (float)(i + 1) / (float)parts), &first);
    }
    first.at = hfb_v3_lerp(shot->from, shot->to, first.fraction);
    return first;
}

static hfb_vec3 middle_of(const hfb_stage *stage, const hfb_object *object)
{
    return hfb_raised(hfb_flat(object->at), object->at.z + stage->kinds[object->kind].height / 2);
}

bool hfb_stage_sees(const hfb_stage *stage, const hfb_object *watcher, const hfb_object *target)
{
    const hfb_shot sight = {middle_of(stage, watcher), middle_of(stage, target),
                            .kinds = stage->solid & stage->fixed, .ignore = watcher->id};
    const hfb_hit hit = hfb_stage_sweep(stage, &sight);
    return !hit.hit || hit.object == target;
}
