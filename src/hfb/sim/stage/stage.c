#include "hfb/sim/stage/stage.h"

#include <assert.h>

#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/sim/stage/stage_internal.h"

enum {
    DEFAULT_CAPACITY = 1024,
    SMALL_TABLE = 128,
    LISTS_AN_OBJECT = 4,
};

static void copy_kinds(hfb_stage *stage)
{
    assert(stage->desc.kind_count <= HFB_STAGE_MAX_KINDS);
    for (uint32_t i = 0; i <= HFB_SCENERY; i++) {
        hfb_object_kind *kind = &stage->kinds[i];
        *kind = i < stage->desc.kind_count ? stage->desc.kinds[i] : (hfb_object_kind){.name = ""};
        kind->radius = kind->radius > 0 ? kind->radius : 0.5f;
        kind->height = kind->height > 0 ? kind->height : 1;
        stage->solid |= kind->solid ? HFB_KIND(i) : 0;
        stage->fixed |= kind->actor ? 0 : HFB_KIND(i);
        stage->widest = HFB_MAX(stage->widest, kind->radius);
    }
}

static int32_t table_side(int32_t squares, uint32_t capacity)
{
    int32_t side = 1;
    while (side < squares &&
           (side < SMALL_TABLE || (int64_t)side * side < (int64_t)capacity * LISTS_AN_OBJECT)) {
        side *= 2;
    }
    return side;
}

static void lay_out(hfb_block *block, void *owner)
{
    hfb_stage *stage = owner;
    const uint32_t capacity = stage->desc.capacity + (uint32_t)stage->placement_count;
    const hfb_family_desc families[] = {
        [HFB_FAMILY_OBJECT] = {sizeof(hfb_object), capacity},
        [HFB_FAMILY_DATA] = {(uint32_t)stage->desc.object_size, capacity},
    };
    stage->table = (hfb_point){table_side(stage->layout.size.x, capacity),
                               table_side(stage->layout.size.y, capacity)};
    stage->counts = hfb_block_take(block, 1, sizeof *stage->counts);
    stage->shared = hfb_block_take(block, 1, stage->desc.shared_size);
    stage->occupants =
        hfb_block_take(block, (size_t)stage->table.x * (size_t)stage->table.y, sizeof(uint32_t));
    hfb_store_carve(&stage->store, block, capacity, families, HFB_COUNT(families));
}

// Every object is there before any is loaded, so that one may look for another.
static bool spawn_placements(hfb_stage *stage, hfb_error *error)
{
    for (uint32_t i = 0; i < stage->placement_count; i++) {
        const hfb_placement *placed = &stage->placements[i];
        hfb_object *object = hfb_stage_spawn(stage, placed->kind, hfb_raised(placed->at, 0));
        const float ground = hfb_stage_height(stage, hfb_square_at(hfb_flat(object->at)));
        object->at.z = HFB_MAX(ground, 0);
        object->gid = placed->gid;
        object->source = i + 1;
    }
    hfb_object *objects = hfb_store_all(&stage->store, HFB_FAMILY_OBJECT);
    for (uint32_t i = 0; i < stage->placement_count; i++) {
        const hfb_object_kind *kind = &stage->kinds[objects[i].kind];
        if (kind->load != NULL && !objects[i].gone && !kind->load(stage, &objects[i], error)) {
            return false;
        }
    }
    return true;
}

hfb_stage *hfb_stage_create(const hfb_stage_desc *desc, hfb_bundle *content, const hfb_blob *map,
                            hfb_error *error)
{
    hfb_stage *stage = hfb_alloc(1, sizeof *stage);
    stage->desc = *desc;
    stage->desc.capacity = desc->capacity > 0 ? desc->capacity : DEFAULT_CAPACITY;
    copy_kinds(stage);
    stage->map = hfb_tmx_read(content, map, error);
    if (stage->map != NULL && hfb_stage_survey(stage, error)) {
        stage->block = hfb_block_create(lay_out, stage);
        stage->counts->random.state = desc->seed;
        stage->router = hfb_router_create(stage);
        if (spawn_placements(stage, error)) {
            return stage;
        }
    }
    hfb_stage_destroy(stage);
    return NULL;
}

void hfb_stage_destroy(hfb_stage *stage)
{
    if (stage != NULL) {
        hfb_router_destroy(stage->router);
        hfb_block_free(&stage->block);
        free(stage->placements);
        hfb_arena_free(&stage->arena);
        hfb_tmx_free(stage->map);
        free(stage);
    }
}

// Objects leave the store only here, which is why pointers to them last the tick.
static void clear_away(hfb_stage *stage)
{
    const hfb_object *objects = hfb_store_all(&stage->store, HFB_FAMILY_OBJECT);
    for (uint32_t i = hfb_store_count(&stage->store, HFB_FAMILY_OBJECT); stage->counts->gone > 0;) {
        if (objects[--i].gone) {
            hfb_store_destroy(&stage->store, objects[i].id);
            stage->counts->gone--;
        }
    }
}

void hfb_stage_process(hfb_stage *stage, void *context)
{
    hfb_object *objects = hfb_store_all(&stage->store, HFB_FAMILY_OBJECT);
    const uint32_t count = hfb_store_count(&stage->store, HFB_FAMILY_OBJECT);
    for (hfb_object *object = objects; object < objects + count; object++) {
        if (object->gone) {
            continue;
        }
        const hfb_object_kind *kind = &stage->kinds[object->kind];
        object->frame++;
        if (kind->process != NULL) {
            kind->process(stage, object, context);
        } else if (kind->actor) {
            hfb_stage_slide(stage, object, object->velocity);
        }
    }
    clear_away(stage);
    stage->counts->tick++;
}

uint32_t hfb_stage_tick(const hfb_stage *stage)
{
    return stage->counts->tick;
}

hfb_span hfb_stage_state(hfb_stage *stage)
{
    return (hfb_span){stage->block.data, stage->block.size};
}

uint64_t hfb_stage_hash(const hfb_stage *stage)
{
    uint64_t hash = hfb_hash_value(stage->counts->tick, stage->counts->random.state);
    hash = hfb_hash_bytes(hash, stage->shared, stage->desc.shared_size);
    HFB_STAGE_EACH (object, stage, HFB_ALL_KINDS) {
        hash = hfb_hash_bytes(hash, object, offsetof(hfb_object, gid));
        hash = hfb_hash_bytes(hash, hfb_stage_data(stage, object), stage->desc.object_size);
    }
    return hash;
}

void *hfb_stage_shared(const hfb_stage *stage)
{
    return stage->shared;
}

hfb_random *hfb_stage_random(hfb_stage *stage)
{
    return &stage->counts->random;
}

void *hfb_stage_owner(const hfb_stage *stage)
{
    return stage->desc.owner;
}

const hfb_layout *hfb_stage_layout(const hfb_stage *stage)
{
    return &stage->layout;
}

const hfb_object_kind *hfb_stage_kind(const hfb_stage *stage, uint32_t kind)
{
    assert(kind <= HFB_SCENERY);
    return &stage->kinds[kind];
}

float hfb_stage_height(const hfb_stage *stage, hfb_point square)
{
    const hfb_point size = stage->layout.size;
    const bool inside = square.x >= 0 && square.y >= 0 && square.x < size.x && square.y < size.y;
    const uint8_t steps = inside ? stage->heights[square.y * size.x + square.x] : 0;
    return steps == 0 ? HFB_VOID : (float)(steps - 1) / HFB_HEIGHT_STEPS;
}
