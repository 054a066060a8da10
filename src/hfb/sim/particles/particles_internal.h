// What the pool of particles shares with the step that moves them.
#ifndef HFB_SIM_PARTICLES_PARTICLES_INTERNAL_H
#define HFB_SIM_PARTICLES_PARTICLES_INTERNAL_H

#include "hfb/base/arena.h"
#include "hfb/sim/particles/particles.h"

#define HFB_PARTICLE_SECONDS (1.0f / 60)

// The ground is cut into columns this many radii wide, which share this many chains.
enum {
    HFB_COLUMN_RADII = 8,
    HFB_CHAIN_SIDE = 128,
    HFB_CHAINS = HFB_CHAIN_SIDE * HFB_CHAIN_SIDE
};

// Links are a slot plus one, so that a zeroed block is an empty pool.
typedef struct hfb_links {
    uint32_t before;
    uint32_t after;
} hfb_links;

typedef struct hfb_chain {
    uint32_t first;
    float top; // No particle on it is higher.
} hfb_chain;

typedef struct hfb_particle_counts {
    uint64_t rest_hash; // Of every particle as it became static.
    uint32_t slots_touched;
    uint32_t first_free;
    uint32_t oldest; // Of those at rest.
    uint32_t newest;
    uint32_t active;
    uint32_t in_set[HFB_PARTICLE_SETS];
    uint32_t unused;
} hfb_particle_counts;

struct hfb_particles {
    hfb_particles_desc desc;

    // In the state block.
    hfb_particle_counts *counts;
    hfb_particle *slots;
    uint32_t *active;     // The slots that are not static.
    hfb_chain *chains;    // The static ones, by place.
    hfb_links *in_chain;  // For an empty slot, `after` is the next empty one.
    hfb_links *in_repose; // Those at rest, by when they came to rest.

    hfb_arena arena;
    struct hfb_particle_work *work;
};

// step.c
struct hfb_particle_work *hfb_particle_work_create(hfb_particles *particles);

// pool.c. These keep up the chains and counts, but not the list of active slots.
void hfb_particle_move_to(hfb_particles *particles, uint32_t slot, hfb_particle_set set);
void hfb_particle_remove(hfb_particles *particles, uint32_t slot);
// The columns that a square of ground touches, from `low` to `high`: at most all of the chains.
typedef struct hfb_columns {
    uint32_t low_x, low_z, high_x, high_z;
} hfb_columns;
hfb_columns hfb_columns_near(const hfb_particles *particles, hfb_vec3 centre, float reach);

static inline uint32_t hfb_chain_index(uint32_t x, uint32_t z)
{
    return z % HFB_CHAIN_SIDE * HFB_CHAIN_SIDE + x % HFB_CHAIN_SIDE;
}

static inline hfb_particle_set hfb_set_for(const hfb_particles *particles,
                                           const hfb_particle *particle, bool moving)
{
    const bool thermal = fabsf(particle->temperature - particles->desc.air) > 1;
    return (moving ? HFB_DYNAMIC : 0) | (thermal ? HFB_THERMAL : 0);
}

#endif
