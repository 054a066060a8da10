// Which bodies are near each other: sort their boxes along x, and sweep.
#include <string.h>

#include "hfb/sim/rigid/world_internal.h"

// What a body may reach in this step.
typedef struct reach {
    hfb_vec3 low;
    uint32_t body;
    hfb_vec3 high;
    float radius;
    hfb_vec3 centre;
    uint32_t slot;
} reach;

typedef struct entry {
    uint32_t key; // 0 is empty.
    uint32_t contact;
} entry;

typedef struct hfb_sweep {
    reach *unsorted;
    reach *sorted;
    uint32_t *order[2];
    uint16_t *keys;
    uint32_t *near;
    entry *table; // From two slots to their contact.
    uint32_t mask;
} sweep;

enum {
    SLOT_BITS = 16,
    UNSEEN = INT32_MAX
};

static uint32_t table_size(uint32_t contacts)
{
    uint32_t size = 64;
    while (size < 2 * contacts) {
        size *= 2;
    }
    return size;
}

sweep *hfb_sweep_create(hfb_world *world)
{
    hfb_arena *arena = &world->arena;
    const uint32_t bodies = world->desc.max_bodies;
    sweep *made = hfb_arena_alloc(arena, 1, sizeof *made);
    made->unsorted = hfb_arena_alloc(arena, bodies, sizeof(reach));
    made->sorted = hfb_arena_alloc(arena, bodies, sizeof(reach));
    made->order[0] = hfb_arena_alloc(arena, bodies, sizeof(uint32_t));
    made->order[1] = hfb_arena_alloc(arena, bodies, sizeof(uint32_t));
    made->keys = hfb_arena_alloc(arena, bodies, sizeof(uint16_t));
    made->near = hfb_arena_alloc(arena, bodies, sizeof(uint32_t));
    made->table = hfb_arena_alloc(arena, table_size(world->max_contacts), sizeof(entry));
    return made;
}

static float turned_extent(float x, float y, float z, const hfb_solid *solid)
{
    const hfb_vec3 extent = solid->extent;
    const float box = fabsf(x) * extent.x + fabsf(y) * extent.y + fabsf(z) * extent.z;
    return HFB_MIN(box, solid->radius);
}

static reach reach_of(const hfb_world *world, uint32_t index)
{
    const hfb_body *body = &world->bodies[index];
    const hfb_stance *stance = &world->stances[index];
    const hfb_mat3 *m = &stance->turn;
    const hfb_vec3 half_travel = hfb_v3_scale(body->velocity, HFB_STEP_SECONDS / 2);
    const float margin = HFB_CONTACT_MARGIN / 2 + stance->rim_speed * HFB_STEP_SECONDS;
    const hfb_vec3 half = {
        turned_extent(m->x.x, m->y.x, m->z.x, stance->solid) + fabsf(half_travel.x) + margin,
        turned_extent(m->x.y, m->y.y, m->z.y, stance->solid) + fabsf(half_travel.y) + margin,
        turned_extent(m->x.z, m->y.z, m->z.z, stance->solid) + fabsf(half_travel.z) + margin,
    };
    const hfb_vec3 centre = hfb_v3_add(body->position, half_travel);
    return (reach){
        .low = hfb_v3_sub(centre, half),
        .high = hfb_v3_add(centre, half),
        .centre = centre,
        .radius = stance->solid->radius + hfb_v3_length(half_travel) + HFB_CONTACT_MARGIN / 2,
        .body = index,
        .slot = hfb_store_owner(world->desc.store, world->desc.family, index).slot,
    };
}

// The order is rough, in thirds of a metre, so the sweep looks that much further.
static const float key_metres = 1.0f / 3;

static uint16_t key_of(float x)
{
    const float key = x / key_metres + 32768;
    return (uint16_t)HFB_CLAMP(key, 0, 65535);
}

static void sort_reaches(sweep *self, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        self->keys[i] = key_of(self->unsorted[i].low.x);
        self->order[0][i] = i;
    }
    for (uint32_t pass = 0; pass < 2; pass++) {
        uint32_t starts[257] = {0};
        for (uint32_t i = 0; i < count; i++) {
            starts[(self->keys[i] >> 8 * pass & 255) + 1]++;
        }
        for (uint32_t i = 1; i < 256; i++) {
            starts[i] += starts[i - 1];
        }
        for (uint32_t i = 0; i < count; i++) {
            const uint32_t index = self->order[pass][i];
            self->order[1 - pass][starts[self->keys[index] >> 8 * pass & 255]++] = index;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        self->sorted[i] = self->unsorted[self->order[0][i]];
    }
}

static uint32_t pair_key(uint32_t slot_a, uint32_t slot_b)
{
    return HFB_MAX(slot_a, slot_b) << SLOT_BITS | HFB_MIN(slot_a, slot_b);
}

// The key's entry, or the empty one where it would go.
static entry *look_up(const sweep *self, uint32_t key)
{
    uint32_t place = (uint32_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> 40) & self->mask;
    while (self->table[place].key != key && self->table[place].key != 0) {
        place = (place + 1) & self->mask;
    }
    return &self->table[place];
}

static void index_contacts(hfb_world *world)
{
    sweep *self = world->sweep;
    const hfb_store *store = world->desc.store;
    self->mask = table_size(*world->contact_count) - 1;
    memset(self->table, 0, (self->mask + 1) * sizeof(entry));
    for (uint32_t i = 0; i < *world->contact_count; i++) {
        const hfb_contact *contact = &world->contacts[i];
        world->pairs[i].a = UNSEEN;
        if (hfb_store_alive(store, contact->a) && hfb_store_alive(store, contact->b)) {
            const uint32_t key = pair_key(contact->a.slot, contact->b.slot);
            *look_up(self, key) = (entry){key, i};
        }
    }
}

// The larger goes first, so that what is remembered in its frame stays true for longer.
static bool goes_first(const hfb_world *world, const reach *a, const reach *b)
{
    const hfb_solid *first = world->stances[a->body].solid;
    const hfb_solid *second = world->stances[b->body].solid;
    if (first->kind != second->kind) {
        return first->kind < second->kind;
    }
    return first->radius != second->radius ? first->radius > second->radius : a->slot < b->slot;
}

static void keep_pair(hfb_world *world, const reach *one, const reach *other)
{
    const bool ordered = goes_first(world, one, other);
    const reach *a = ordered ? one : other;
    const reach *b = ordered ? other : one;
    const entry *known = look_up(world->sweep, pair_key(a->slot, b->slot));
    if (known->key != 0 && world->contacts[known->contact].a.slot == a->slot) {
        world->pairs[known->contact] = (hfb_pair){a->body, b->body};
    } else if (*world->contact_count < world->max_contacts) {
        const uint32_t index = (*world->contact_count)++;
        world->pairs[index] = (hfb_pair){a->body, b->body};
        world->contacts[index] = (hfb_contact){
            .a = hfb_store_owner(world->desc.store, world->desc.family, a->body),
            .b = hfb_store_owner(world->desc.store, world->desc.family, b->body),
            .gap = -INFINITY,
        };
    }
}

// Most candidates miss, and unpredictably, so the first loop has no branch.
static void sweep_from(hfb_world *world, uint32_t index)
{
    const sweep *self = world->sweep;
    const reach *a = &self->sorted[index];
    const float end = a->high.x + key_metres;
    uint32_t count = 0;
    for (uint32_t i = index + 1; i < world->body_count && self->sorted[i].low.x <= end; i++) {
        const reach *b = &self->sorted[i];
        self->near[count] = i;
        count += (uint32_t)(b->low.z <= a->high.z) & (uint32_t)(b->high.z >= a->low.z);
    }
    for (uint32_t i = 0; i < count; i++) {
        const reach *b = &self->sorted[self->near[i]];
        const hfb_vec3 between = hfb_v3_sub(a->centre, b->centre);
        const float radii = a->radius + b->radius;
        const hfb_body *first = &world->bodies[a->body];
        const hfb_body *second = &world->bodies[b->body];
        if (hfb_v3_dot(between, between) <= radii * radii && b->low.x <= a->high.x &&
            b->low.y <= a->high.y && b->high.y >= a->low.y && first->mass + second->mass > 0 &&
            hfb_bodies_meet(first, second)) {
            keep_pair(world, a, b);
        }
    }
}

static void rouse(const hfb_world *world, hfb_id id)
{
    hfb_body *body = hfb_store_get(world->desc.store, id, world->desc.family);
    if (body != NULL) {
        body->still_steps = 0;
    }
}

// What rested on a body that has gone must wake.
static void drop_unseen(hfb_world *world)
{
    for (uint32_t i = *world->contact_count; i-- > 0;) {
        if (world->pairs[i].a != UNSEEN) {
            continue;
        }
        if (world->contacts[i].count > 0) {
            rouse(world, world->contacts[i].a);
            rouse(world, world->contacts[i].b);
        }
        const uint32_t last = --*world->contact_count;
        world->contacts[i] = world->contacts[last];
        world->pairs[i] = world->pairs[last];
    }
}

void hfb_find_pairs(hfb_world *world)
{
    for (uint32_t i = 0; i < world->body_count; i++) {
        world->sweep->unsorted[i] = reach_of(world, i);
    }
    sort_reaches(world->sweep, world->body_count);
    index_contacts(world);
    for (uint32_t i = 0; i < world->body_count; i++) {
        sweep_from(world, i);
    }
    drop_unseen(world);
}
