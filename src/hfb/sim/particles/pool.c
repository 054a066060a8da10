// The particles' slots, and the sets that they move between.
#include <assert.h>

#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/sim/particles/particles_internal.h"

static const float hottest = 10000;
static const float farthest = 1e5f;

hfb_particles *hfb_particles_create(const hfb_particles_desc *desc)
{
    assert(desc->material_count > 0 && desc->material_count <= HFB_MAX_MATERIALS);
    hfb_particles *particles = hfb_alloc(1, sizeof *particles);
    particles->desc = *desc;
    particles->work = hfb_particle_work_create(particles);
    return particles;
}

void hfb_particles_destroy(hfb_particles *particles)
{
    if (particles != NULL) {
        hfb_arena_free(&particles->arena);
        free(particles);
    }
}

void hfb_particles_carve(hfb_particles *particles, hfb_block *block)
{
    const uint32_t capacity = particles->desc.capacity;
    particles->counts = hfb_block_take(block, 1, sizeof *particles->counts);
    particles->slots = hfb_block_take(block, capacity, sizeof *particles->slots);
    particles->active = hfb_block_take(block, capacity, sizeof *particles->active);
    particles->chains = hfb_block_take(block, HFB_CHAINS, sizeof *particles->chains);
    particles->in_chain = hfb_block_take(block, capacity, sizeof *particles->in_chain);
    particles->in_repose = hfb_block_take(block, capacity, sizeof *particles->in_repose);
}

// NaN becomes `low`.
static float between(float value, float low, float high)
{
    return value > low ? HFB_MIN(value, high) : low;
}

static uint32_t column_of(const hfb_particles *particles, float metres)
{
    return (uint32_t)between(metres / (HFB_COLUMN_RADII * particles->desc.radius), 0, farthest);
}

hfb_columns hfb_columns_near(const hfb_particles *particles, hfb_vec3 centre, float reach)
{
    const uint32_t x = column_of(particles, centre.x - reach);
    const uint32_t z = column_of(particles, centre.z - reach);
    const uint32_t high_x = column_of(particles, centre.x + reach);
    const uint32_t high_z = column_of(particles, centre.z + reach);
    return (hfb_columns){x, z, HFB_MIN(high_x, x + HFB_CHAIN_SIDE - 1),
                         HFB_MIN(high_z, z + HFB_CHAIN_SIDE - 1)};
}

static hfb_chain *chain_of(const hfb_particles *particles, uint32_t slot)
{
    const hfb_vec3 at = particles->slots[slot].position;
    return &particles
                ->chains[hfb_chain_index(column_of(particles, at.x), column_of(particles, at.z))];
}

// Puts the slot first in a list. `last` is NULL for a list that does not keep its end.
static void link_first(hfb_links *links, uint32_t slot, uint32_t *first, uint32_t *last)
{
    links[slot] = (hfb_links){.after = *first};
    if (*first != 0) {
        links[*first - 1].before = slot + 1;
    } else if (last != NULL) {
        *last = slot + 1;
    }
    *first = slot + 1;
}

static void take_out(hfb_links *links, uint32_t slot, uint32_t *first, uint32_t *last)
{
    const hfb_links own = links[slot];
    *(own.before != 0 ? &links[own.before - 1].after : first) = own.after;
    if (own.after != 0) {
        links[own.after - 1].before = own.before;
    } else if (last != NULL) {
        *last = own.before;
    }
}

static void enter_chain(hfb_particles *particles, uint32_t slot)
{
    const hfb_particle *particle = &particles->slots[slot];
    hfb_chain *chain = chain_of(particles, slot);
    chain->top =
        chain->first != 0 ? HFB_MAX(chain->top, particle->position.y) : particle->position.y;
    link_first(particles->in_chain, slot, &chain->first, NULL);
    particles->counts->rest_hash =
        hfb_hash_bytes(particles->counts->rest_hash, particle, sizeof *particle);
}

void hfb_particle_move_to(hfb_particles *particles, uint32_t slot, hfb_particle_set set)
{
    hfb_particle_counts *counts = particles->counts;
    hfb_particle *particle = &particles->slots[slot];
    const hfb_particle_set old = particle->set;
    if (set == old) {
        return;
    }
    counts->in_set[old]--;
    counts->in_set[set]++;
    particle->set = (uint8_t)set;
    if ((set & HFB_DYNAMIC) > (old & HFB_DYNAMIC)) {
        take_out(particles->in_repose, slot, &counts->newest, &counts->oldest);
        particle->still_steps = 0;
    } else if ((set & HFB_DYNAMIC) < (old & HFB_DYNAMIC)) {
        link_first(particles->in_repose, slot, &counts->newest, &counts->oldest);
        particle->velocity = hfb_v3(0, 0, 0);
    }
    if (old == HFB_STATIC) {
        take_out(particles->in_chain, slot, &chain_of(particles, slot)->first, NULL);
    } else if (set == HFB_STATIC) {
        enter_chain(particles, slot);
    }
}

void hfb_particle_remove(hfb_particles *particles, uint32_t slot)
{
    hfb_particle_move_to(particles, slot, HFB_DYNAMIC);
    particles->counts->in_set[HFB_DYNAMIC]--;
    particles->slots[slot].used = false;
    particles->in_chain[slot].after = particles->counts->first_free;
    particles->counts->first_free = slot + 1;
}

static void make_sane(const hfb_particles *particles, hfb_particle *particle)
{
    const hfb_vec3 v = particle->velocity;
    particle->velocity =
        hfb_v3_dot(v, v) < INFINITY ? hfb_v3_limit(v, HFB_MAX_PARTICLE_SPEED) : hfb_v3(0, 0, 0);
    particle->temperature = between(particle->temperature, -hottest, hottest);
    particle->material = (uint8_t)HFB_MIN(particle->material, particles->desc.material_count - 1);
}

// Between steps, a change of set must also keep up the list of active slots.
static void activate(hfb_particles *particles, uint32_t slot, hfb_particle_set set)
{
    if (particles->slots[slot].set == HFB_STATIC && set != HFB_STATIC) {
        particles->active[particles->counts->active++] = slot;
    }
    hfb_particle_move_to(particles, slot, set);
}

// Gives a slot that is on the active list and counted as dynamic, plus one; 0 if there is none.
static uint32_t take_slot(hfb_particles *particles)
{
    hfb_particle_counts *counts = particles->counts;
    uint32_t link = counts->first_free;
    if (link != 0) {
        counts->first_free = particles->in_chain[link - 1].after;
    } else if (counts->slots_touched < particles->desc.capacity) {
        link = ++counts->slots_touched;
    } else {
        link = counts->oldest;
        if (link != 0) {
            activate(particles, link - 1, HFB_DYNAMIC);
        }
        return link;
    }
    counts->in_set[HFB_DYNAMIC]++;
    particles->active[counts->active++] = link - 1;
    return link;
}

bool hfb_particles_emit(hfb_particles *particles, hfb_particle particle)
{
    const uint32_t link = take_slot(particles);
    if (link == 0) {
        return false;
    }
    const hfb_vec2 size = hfb_terrain_size(particles->desc.terrain);
    const hfb_vec3 at = particle.position;
    hfb_particle *added = &particles->slots[link - 1];
    *added = (hfb_particle){
        .position = {between(at.x, 0, size.x), between(at.y, 0, farthest),
                     between(at.z, 0, size.y)},
        .velocity = particle.velocity,
        .temperature = particle.temperature,
        .material = particle.material,
        .owner = particle.owner,
        .set = HFB_DYNAMIC,
        .used = true,
    };
    make_sane(particles, added);
    hfb_particle_move_to(particles, link - 1, hfb_set_for(particles, added, true));
    return true;
}

typedef struct touch {
    hfb_vec3 centre;
    float radius;
    hfb_particle_change *change;
    void *context;
} touch;

static bool touch_slot(hfb_particles *particles, const touch *job, uint32_t slot)
{
    hfb_particle *particle = &particles->slots[slot];
    const hfb_vec3 away = hfb_v3_sub(particle->position, job->centre);
    if (!(hfb_v3_dot(away, away) <= job->radius * job->radius)) {
        return false;
    }
    const bool woken = job->change(particle, job->context);
    make_sane(particles, particle);
    const bool moving = woken || (particle->set & HFB_DYNAMIC) != 0 ||
                        hfb_v3_dot(particle->velocity, particle->velocity) > 0;
    const hfb_particle_set set = hfb_set_for(particles, particle, moving);
    // Only a step takes a slot off the active list.
    activate(particles, slot, set == HFB_STATIC ? particle->set : set);
    return true;
}

uint32_t hfb_particles_touch(hfb_particles *particles, hfb_vec3 centre, float radius,
                             hfb_particle_change *change, void *context)
{
    const touch job = {centre, radius, change, context};
    uint32_t count = 0;
    for (uint32_t i = 0; i < particles->counts->active; i++) {
        count += touch_slot(particles, &job, particles->active[i]);
    }
    const hfb_columns near = hfb_columns_near(particles, centre, radius);
    for (uint32_t z = near.low_z; z <= near.high_z; z++) {
        for (uint32_t x = near.low_x; x <= near.high_x; x++) {
            for (uint32_t link = particles->chains[hfb_chain_index(x, z)].first; link != 0;) {
                const uint32_t slot = link - 1;
                link = particles->in_chain[slot].after; // Before it can leave the chain.
                count += touch_slot(particles, &job, slot);
            }
        }
    }
    return count;
}

const hfb_particle *hfb_particles_all(const hfb_particles *particles, uint32_t *count)
{
    *count = particles->counts->slots_touched;
    return particles->slots;
}

uint32_t hfb_particles_count(const hfb_particles *particles, hfb_particle_set set)
{
    return particles->counts->in_set[set];
}

uint64_t hfb_particles_hash(const hfb_particles *particles, uint64_t hash)
{
    hash = hfb_hash_value(hash, particles->counts->rest_hash);
    for (uint32_t i = 0; i < particles->counts->active; i++) {
        hash = hfb_hash_bytes(hash, &particles->slots[particles->active[i]], sizeof(hfb_particle));
    }
    return hash;
}
