// Making, moving and removing objects, which keeps each square's list of occupants right.
#include <assert.h>

#include "hfb/sim/stage/stage_internal.h"

#define EDGE_GAP 0.001f

static uint32_t *list_of(const hfb_stage *stage, hfb_vec3 at)
{
    return hfb_stage_occupants(stage, hfb_square_at(hfb_flat(at)));
}

static void enter(hfb_stage *stage, hfb_object *object)
{
    uint32_t *first = list_of(stage, object->at);
    object->previous = 0;
    object->next = *first;
    *first = object->id.slot + 1;
    if (object->next != 0) {
        hfb_stage_linked(stage, object->next)->previous = *first;
    }
}

// It keeps its own links, so that a search that stands on it can go on.
static void leave(hfb_stage *stage, const hfb_object *object)
{
    if (object->previous != 0) {
        hfb_stage_linked(stage, object->previous)->next = object->next;
    } else {
        *list_of(stage, object->at) = object->next;
    }
    if (object->next != 0) {
        hfb_stage_linked(stage, object->next)->previous = object->previous;
    }
}

static hfb_vec3 on_stage(const hfb_stage *stage, hfb_vec3 at)
{
    return (hfb_vec3){HFB_CLAMP(at.x, 0, (float)stage->layout.size.x - EDGE_GAP),
                      HFB_CLAMP(at.y, 0, (float)stage->layout.size.y - EDGE_GAP), at.z};
}

hfb_object *hfb_stage_spawn(hfb_stage *stage, uint32_t kind, hfb_vec3 at)
{
    assert(kind < stage->desc.kind_count || kind == HFB_SCENERY);
    const hfb_id id = hfb_store_spawn(&stage->store);
    if (id.generation == 0) {
        return NULL;
    }
    hfb_store_add(&stage->store, id, HFB_FAMILY_DATA);
    hfb_object *object = hfb_store_add(&stage->store, id, HFB_FAMILY_OBJECT);
    *object = (hfb_object){.id = id, .at = on_stage(stage, at), .kind = (uint16_t)kind};
    enter(stage, object);
    stage->counts->of_kind[kind]++;
    return object;
}

void hfb_stage_remove(hfb_stage *stage, hfb_object *object)
{
    if (!object->gone) {
        leave(stage, object);
        object->gone = true;
        stage->counts->gone++;
        stage->counts->of_kind[object->kind]--;
    }
}

void hfb_stage_place(hfb_stage *stage, hfb_object *object, hfb_vec3 at)
{
    at = on_stage(stage, at);
    if (object->gone || list_of(stage, at) == list_of(stage, object->at)) {
        object->at = at;
        return;
    }
    leave(stage, object);
    object->at = at;
    enter(stage, object);
}

hfb_object *hfb_stage_get(const hfb_stage *stage, hfb_id id)
{
    hfb_object *object = hfb_store_get(&stage->store, id, HFB_FAMILY_OBJECT);
    return object != NULL && !object->gone ? object : NULL;
}

void *hfb_stage_data(const hfb_stage *stage, const hfb_object *object)
{
    return hfb_store_in_slot(&stage->store, object->id.slot, HFB_FAMILY_DATA);
}

hfb_object *hfb_stage_next(const hfb_stage *stage, hfb_kinds kinds, const hfb_object *after)
{
    hfb_object *objects = hfb_store_all(&stage->store, HFB_FAMILY_OBJECT);
    const ptrdiff_t count = hfb_store_count(&stage->store, HFB_FAMILY_OBJECT);
    for (ptrdiff_t i = after != NULL ? after - objects + 1 : 0; i < count; i++) {
        if (!objects[i].gone && (kinds & HFB_KIND(objects[i].kind)) != 0) {
            return &objects[i];
        }
    }
    return NULL;
}

uint32_t hfb_stage_count(const hfb_stage *stage, hfb_kinds kinds)
{
    uint32_t count = 0;
    for (; kinds != 0; kinds &= kinds - 1) {
        count += stage->counts->of_kind[__builtin_ctzll(kinds)];
    }
    return count;
}

uint32_t hfb_stage_capacity(const hfb_stage *stage)
{
    return stage->store.capacity;
}

hfb_box hfb_stage_box(const hfb_stage *stage, const hfb_object *object)
{
    const hfb_object_kind *kind = &stage->kinds[object->kind];
    return hfb_box_on(object->at, kind->radius, kind->height);
}

const hfb_tmx_object *hfb_stage_source(const hfb_stage *stage, const hfb_object *object)
{
    return object->source != 0 ? stage->placements[object->source - 1].source : NULL;
}

hfb_vec2 hfb_stage_waypoint(const hfb_stage *stage, const hfb_object *object, uint32_t index)
{
    const hfb_tmx_object *source = hfb_stage_source(stage, object);
    assert(source != NULL && index < source->point_count);
    const hfb_vec2 position = hfb_tmx_place(stage->map, source, source->points[index]);
    const hfb_vec2 at = hfb_v2_add(hfb_layout_position(&stage->layout, position),
                                   stage->placements[object->source - 1].shift);
    return hfb_flat(on_stage(stage, hfb_raised(at, 0)));
}
