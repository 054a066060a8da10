// One step's working set: the active particles and the static ones near them, sorted by grid cell
// and laid out for vectors. None of it is state.
#ifndef HFB_SIM_PARTICLES_WORK_INTERNAL_H
#define HFB_SIM_PARTICLES_WORK_INTERNAL_H

#include "hfb/base/wide.h"
#include "hfb/sim/particles/particles_internal.h"

enum {
    HFB_PARTICLE_SUBSTEPS = 4,
    HFB_PARTICLE_CHUNK = 256, // Particles to a piece of work.
    HFB_MAX_NEIGHBOURS = 16,
    HFB_OBSTACLE_SIDE = 64,
    // Rows of cells along x are folded into one table, this far apart. Piles are low and wide, so
    // with height the inner of the two, a thread's part of the table holds its neighbours too.
    HFB_STRIDE_Y = 131,
    HFB_STRIDE_Z = 1507,
};

// A cell's side, and the distance within which particles are neighbours, in radii.
#define HFB_CELL_RADII 2.4f

// The lanes of a particle's row, and of its material's.
enum {
    HFB_AT_X,
    HFB_AT_Y,
    HFB_AT_Z,
    HFB_MASS,
    HFB_GO_X,
    HFB_GO_Y,
    HFB_GO_Z,
    HFB_HEAT
};
enum {
    HFB_FALL,
    HFB_SLOWING,
    HFB_FRICTION,
    HFB_COHESION,
    HFB_VISCOSITY,
    HFB_COOLING,
    HFB_FREE
};

// Eight particles that follow each other in the sorted order.
typedef struct hfb_particle_group {
    hfb_wide_mask neighbours[HFB_MAX_NEIGHBOURS]; // Padded with the particle itself.
    hfb_wide3 ground_normal;
    hfb_wide ground_offset; // normal · x, at the centre of a particle that rests on it.
    hfb_wide_mask disturbed;
    uint8_t materials[HFB_LANES]; // Plus HFB_MAX_MATERIALS for one at rest.
    uint32_t neighbour_count;     // The most that any lane has.
    uint32_t unused[5];
} hfb_particle_group;

typedef enum hfb_fate {
    HFB_FATE_SET = 3, // These bits are its next set.
    HFB_FATE_MOVES_SET = 4,
    HFB_FATE_HIT = 8,
    HFB_FATE_GONE = 16,
} hfb_fate;

typedef struct hfb_particle_work {
    const hfb_particles_desc *desc;
    hfb_vec2 size;           // Of the ground.
    hfb_wide *materials;     // Rows, for moving ones and then resting ones.
    hfb_wide_mask *lanes_of; // For each set of bits, their places in order.

    uint32_t count;
    uint32_t *members; // Slots, as gathered.
    uint32_t *keys;    // For each of those, its place in `starts`.
    uint32_t *starts;  // For each cell, the first particle in it.
    uint32_t mask;
    uint32_t row_cells;
    float cells_a_metre;
    uint8_t *chain_taken;

    uint32_t *slots; // From here on, all is in the sorted order.
    float *xs;
    float *ys;
    float *zs;
    hfb_wide *rows[2]; // Each substep reads one and writes the other.
    hfb_particle_group *groups;
    uint32_t substep;

    const hfb_obstacle *obstacles;
    hfb_mat3 obstacle_turns[HFB_MAX_OBSTACLES];
    uint64_t obstacles_near[HFB_OBSTACLE_SIDE * HFB_OBSTACLE_SIDE];
    uint8_t *fates;
    hfb_particle_hit *hits; // One place for each particle, until they are packed.
    uint32_t hit_count;
} hfb_particle_work;

typedef struct hfb_cell {
    uint32_t x;
    uint32_t row; // Before it is folded.
} hfb_cell;

// Cells count from 1, so that each has neighbours. Particles are always over the ground.
static inline hfb_cell hfb_cell_at(const hfb_particle_work *work, float x, float y, float z)
{
    const float scale = work->cells_a_metre;
    return (hfb_cell){(uint32_t)(int32_t)(x * scale) + 1,
                      (uint32_t)(int32_t)(y * scale) * HFB_STRIDE_Y +
                          (uint32_t)(int32_t)(z * scale) * HFB_STRIDE_Z};
}

// One source, kernel_internal.h, built for each instruction set: a chunk's part of one substep.
void hfb_particle_kernel_plain(hfb_particle_work *work, uint32_t chunk);
void hfb_particle_kernel_avx2(hfb_particle_work *work, uint32_t chunk);
void hfb_particle_kernel_avx512(hfb_particle_work *work, uint32_t chunk);

// outcome.c
void hfb_note_obstacles(hfb_particle_work *work, const hfb_obstacle *obstacles, uint32_t count);
// Writes these particles back to their slots, and decides their fates.
void hfb_settle_particles(const hfb_particles *particles, uint32_t first, uint32_t end);
// Carries out every fate, in order.
void hfb_apply_fates(hfb_particles *particles);

#endif
