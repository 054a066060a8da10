// A substep of soft contacts, one particle to a lane. Each reads only the substep before (Jacobi),
// so neither the vector width nor the order of the chunks can change the result.
#ifndef HFB_SIM_PARTICLES_KERNEL_INTERNAL_H
#define HFB_SIM_PARTICLES_KERNEL_INTERNAL_H

#include "hfb/sim/particles/work_internal.h"

#define SUBSTEP (HFB_PARTICLE_SECONDS / HFB_PARTICLE_SUBSTEPS)
// The shares of an overlap and of a closing speed that one substep takes out. More would jitter.
#define SPRING 0.20f
#define DAMPING 0.08f
#define DEEPEST_RADII 0.6f
#define FASTEST_LIFT 2.0f
// A resting particle wakes when struck this fast, or when one beneath it slides this fast.
#define WAKING_BLOW 2.5f
#define WAKING_SLIDE 0.7f

// Room for a vector to be written past the last neighbour that counts.
typedef int32_t neighbour_row[2 * HFB_MAX_NEIGHBOURS + HFB_LANES];

// Copied out of the work, so that the compiler can keep it in registers across stores.
typedef struct search {
    const float *xs;
    const float *ys;
    const float *zs;
    const uint32_t *starts;
    const hfb_wide_mask *lanes_of;
    uint32_t mask;
    float reach_squared;
} search;

// Appends those of a run of particles that are near. Returns the new count.
HFB_WIDE_INLINE uint32_t scan_run(const search *in, hfb_wide3 at, uint32_t first, uint32_t end,
                                  int32_t *found, uint32_t count)
{
    const hfb_wide_mask in_order = {0, 1, 2, 3, 4, 5, 6, 7};
    do {
        const hfb_wide3 others = {hfb_wide_load(&in->xs[first]), hfb_wide_load(&in->ys[first]),
                                  hfb_wide_load(&in->zs[first])};
        const hfb_wide3 apart = hfb_w3_sub(others, at);
        const hfb_wide squared = hfb_w3_dot(apart, apart);
        const uint32_t near = hfb_wide_bits((squared < in->reach_squared) & (squared > 0) &
                                            (in_order < (int32_t)(end - first)));
        hfb_wide_store(&found[count], (hfb_wide)(in->lanes_of[near] + (int32_t)first));
        count = HFB_MIN(count + (uint32_t)__builtin_popcount(near), HFB_MAX_NEIGHBOURS);
        first += HFB_LANES;
    } while (first < end);
    return count;
}

// Three cells along x are one run in the sorted order, so nine runs cover all that can be near.
HFB_WIDE_INLINE uint32_t list_neighbours(const search *in, hfb_cell cell, uint32_t index,
                                         int32_t *found)
{
    const hfb_wide3 at = {hfb_wide_of(in->xs[index]), hfb_wide_of(in->ys[index]),
                          hfb_wide_of(in->zs[index])};
    uint32_t count = 0;
#pragma GCC unroll 9
    for (uint32_t run = 0; run < 9; run++) {
        const uint32_t row = cell.row + (run / 3 - 1) * HFB_STRIDE_Y + (run % 3 - 1) * HFB_STRIDE_Z;
        const uint32_t *starts = &in->starts[(row & in->mask) + cell.x - 1];
        count = scan_run(in, at, starts[0], starts[3], found, count);
    }
    return count;
}

static void find_neighbours(const hfb_particle_work *work, uint32_t first,
                            hfb_particle_group *group)
{
    const float reach = HFB_CELL_RADII * work->desc->radius;
    const search in = {work->xs,       work->ys,   work->zs,     work->starts,
                       work->lanes_of, work->mask, reach * reach};
    neighbour_row found[HFB_LANES];
    uint32_t most = 0;
    for (uint32_t lane = 0; lane < HFB_LANES; lane++) {
        const uint32_t index = first + lane;
        uint32_t count = 0;
        if (index < work->count) {
            const hfb_cell cell = hfb_cell_at(work, in.xs[index], in.ys[index], in.zs[index]);
            count = list_neighbours(&in, cell, index, found[lane]);
        }
        const hfb_wide itself = (hfb_wide)((hfb_wide_mask){0} + (int32_t)index);
        hfb_wide_store(&found[lane][count], itself);
        hfb_wide_store(&found[lane][count + HFB_LANES], itself);
        most = HFB_MAX(most, count);
    }
    group->neighbour_count = most;
    for (uint32_t k = 0; k < most; k += HFB_LANES) {
        hfb_wide block[HFB_LANES];
#pragma GCC unroll 8
        for (uint32_t lane = 0; lane < HFB_LANES; lane++) {
            block[lane] = hfb_wide_load(&found[lane][k]);
        }
        hfb_wide_transpose(block);
#pragma GCC unroll 8
        for (uint32_t i = 0; i < HFB_LANES; i++) {
            group->neighbours[k + i] = (hfb_wide_mask)block[i];
        }
    }
}

// A group of particles, with what their neighbours have done to them so far.
typedef struct lanes {
    hfb_wide3 at;
    hfb_wide3 go;
    hfb_wide mass;
    hfb_wide heat;
    hfb_wide material[HFB_LANES];
    hfb_wide lightness;
    hfb_wide3 kick;
    hfb_wide warming;
    hfb_wide_mask disturbed;
} lanes;

// One neighbour of each lane. These are filled, weighed and summed in three loops, because a single
// loop is one long chain of dependent operations and leaves the processor waiting.
typedef struct encounter {
    hfb_wide3 apart;
    hfb_wide3 relative;
    hfb_wide squared;
    hfb_wide along; // relative · apart
    hfb_wide speed_squared;
    hfb_wide mass;
    hfb_wide outward; // The kick is apart * outward - relative * grip.
    hfb_wide grip;
} encounter;

HFB_WIDE_INLINE void look_at(lanes *self, const hfb_wide *other, float radius, bool first,
                             encounter *met)
{
    const hfb_wide3 their_go = {other[HFB_GO_X], other[HFB_GO_Y], other[HFB_GO_Z]};
    met->apart =
        hfb_w3_sub(self->at, (hfb_wide3){other[HFB_AT_X], other[HFB_AT_Y], other[HFB_AT_Z]});
    met->relative = hfb_w3_sub(self->go, their_go);
    met->squared = hfb_w3_dot(met->apart, met->apart);
    met->along = hfb_w3_dot(met->relative, met->apart);
    met->speed_squared = hfb_w3_dot(met->relative, met->relative);
    met->mass = other[HFB_MASS];
    if (first) {
        const hfb_wide share = hfb_wide_min(met->mass * self->lightness, hfb_wide_of(1));
        const hfb_wide_mask slides = met->speed_squared * share > WAKING_SLIDE * WAKING_SLIDE;
        self->warming += other[HFB_HEAT] - self->heat;
        self->disturbed |= (met->along * share < -WAKING_BLOW * 2 * radius) |
                           ((met->apart.y > 0.6f * radius) & slides);
    }
}

HFB_WIDE_INLINE void weigh(const lanes *self, float radius, encounter *met)
{
    const hfb_wide zero = {0};
    const hfb_wide nearness = hfb_wide_inverse_root(met->squared);
    const hfb_wide parting = met->along * nearness;
    const hfb_wide overlap =
        hfb_wide_min(2 * radius - met->squared * nearness, hfb_wide_of(DEEPEST_RADII * radius));
    const hfb_wide_mask touches = overlap > 0;
    const hfb_wide push = hfb_wide_pick(
        touches, hfb_wide_max(overlap * (SPRING / SUBSTEP) - parting * DAMPING, zero), zero);
    const hfb_wide pull =
        hfb_wide_pick(~touches & (met->mass == self->mass), self->material[HFB_COHESION], zero);
    const hfb_wide slip_squared =
        hfb_wide_max(met->speed_squared - parting * parting, hfb_wide_of(1e-12f));
    const hfb_wide grip = hfb_wide_min(self->material[HFB_FRICTION] * push *
                                               hfb_wide_rough_inverse_root(slip_squared) +
                                           self->material[HFB_VISCOSITY],
                                       hfb_wide_of(DAMPING));
    // The force is that on the lighter of the two, so that momentum is kept. Grip acts on all of
    // the relative velocity, so its part along the normal is given back.
    const hfb_wide share = hfb_wide_min(met->mass * self->lightness, hfb_wide_of(1));
    met->outward = (push - pull + grip * parting) * (share * nearness);
    met->grip = grip * share;
}

HFB_WIDE_INLINE void meet_neighbours(lanes *self, const hfb_wide *rows,
                                     const hfb_particle_group *group, float radius, bool first)
{
    const uint32_t count = group->neighbour_count;
    _Alignas(32) encounter met[HFB_MAX_NEIGHBOURS];
    for (uint32_t k = 0; k < count; k++) {
        const uint32_t *indices = (const uint32_t *)&group->neighbours[k];
        hfb_wide other[HFB_LANES];
#pragma GCC unroll 8
        for (int lane = 0; lane < HFB_LANES; lane++) {
            other[lane] = rows[indices[lane]];
        }
        hfb_wide_transpose(other);
        look_at(self, other, radius, first, &met[k]);
    }
    for (uint32_t k = 0; k < count; k++) {
        weigh(self, radius, &met[k]);
    }
    for (uint32_t k = 0; k < count; k++) {
        self->kick = hfb_w3_add(self->kick, hfb_w3_sub(hfb_w3_scale(met[k].apart, met[k].outward),
                                                       hfb_w3_scale(met[k].relative, met[k].grip)));
    }
}

HFB_WIDE_INLINE hfb_wide3 meet_ground(const lanes *self, hfb_wide3 go,
                                      const hfb_particle_group *group)
{
    const hfb_wide3 normal = group->ground_normal;
    const hfb_wide gap = hfb_w3_dot(self->at, normal) - group->ground_offset;
    const hfb_wide least = hfb_wide_min(
        gap * hfb_wide_pick(gap > 0, hfb_wide_of(-1 / SUBSTEP), hfb_wide_of(-SPRING / SUBSTEP)),
        hfb_wide_of(FASTEST_LIFT));
    const hfb_wide rising = hfb_w3_dot(go, normal);
    const hfb_wide push = hfb_wide_max(least - rising, (hfb_wide){0});
    const hfb_wide3 slip = hfb_w3_sub(go, hfb_w3_scale(normal, rising));
    const hfb_wide slip_speed = hfb_wide_sqrt(hfb_w3_dot(slip, slip) + 1e-12f);
    const hfb_wide grip =
        hfb_wide_min(self->material[HFB_FRICTION] * push / slip_speed, hfb_wide_of(1));
    return hfb_w3_sub(hfb_w3_along(go, normal, push), hfb_w3_scale(slip, grip));
}

// Limits the speed along one axis to what stays between two walls.
HFB_WIDE_INLINE hfb_wide meet_walls(hfb_wide at, hfb_wide go, float low, float high)
{
    const hfb_wide slowest = hfb_wide_min((low - at) * (1 / SUBSTEP), hfb_wide_of(FASTEST_LIFT));
    const hfb_wide fastest = hfb_wide_max((high - at) * (1 / SUBSTEP), hfb_wide_of(-FASTEST_LIFT));
    return hfb_wide_min(hfb_wide_max(go, slowest), fastest);
}

HFB_WIDE_INLINE lanes load_lanes(const hfb_particle_work *work, const hfb_wide *rows,
                                 const hfb_particle_group *group)
{
    hfb_wide own[HFB_LANES];
    lanes self;
#pragma GCC unroll 8
    for (int lane = 0; lane < HFB_LANES; lane++) {
        own[lane] = rows[lane];
        self.material[lane] = work->materials[group->materials[lane]];
    }
    hfb_wide_transpose(own);
    hfb_wide_transpose(self.material);
    self.at = (hfb_wide3){own[HFB_AT_X], own[HFB_AT_Y], own[HFB_AT_Z]};
    self.go = (hfb_wide3){own[HFB_GO_X], own[HFB_GO_Y], own[HFB_GO_Z]};
    self.mass = own[HFB_MASS];
    self.heat = own[HFB_HEAT];
    self.lightness = 1 / self.mass;
    self.kick = (hfb_wide3){{0}, self.material[HFB_FALL], {0}};
    self.warming = (hfb_wide){0};
    self.disturbed = (hfb_wide_mask){0};
    return self;
}

HFB_WIDE_INLINE void move_group(const hfb_particle_work *work, uint32_t start, bool first)
{
    const hfb_particles_desc *desc = work->desc;
    const float radius = desc->radius;
    const hfb_wide *rows = work->rows[work->substep % 2];
    hfb_particle_group *group = &work->groups[start / HFB_LANES];
    lanes self = load_lanes(work, &rows[start], group);
    meet_neighbours(&self, rows, group, radius, first);
    hfb_wide3 go = hfb_w3_scale(hfb_w3_add(self.go, self.kick), self.material[HFB_SLOWING]);
    go = meet_ground(&self, go, group);
    go.x = meet_walls(self.at.x, go.x, radius, work->size.x - radius);
    go.z = meet_walls(self.at.z, go.z, radius, work->size.y - radius);
    go = hfb_w3_scale(go, self.material[HFB_FREE]);
    if (first) {
        self.heat += self.warming * (desc->conduction * HFB_PARTICLE_SECONDS);
        self.heat += (desc->air - self.heat) * self.material[HFB_COOLING];
        group->disturbed = self.disturbed;
    }
    const hfb_wide3 at = hfb_w3_along(self.at, go, hfb_wide_of(SUBSTEP));
    hfb_wide out[HFB_LANES] = {at.x, at.y, at.z, self.mass, go.x, go.y, go.z, self.heat};
    hfb_wide_transpose(out);
#pragma GCC unroll 8
    for (uint32_t lane = 0; lane < HFB_LANES; lane++) {
        work->rows[1 - work->substep % 2][start + lane] = out[lane];
    }
}

static inline void run_kernel(hfb_particle_work *work, uint32_t chunk)
{
    const uint32_t end = HFB_MIN((chunk + 1) * HFB_PARTICLE_CHUNK, work->count);
    for (uint32_t start = chunk * HFB_PARTICLE_CHUNK; start < end; start += HFB_LANES) {
        if (work->substep == 0) {
            find_neighbours(work, start, &work->groups[start / HFB_LANES]);
            move_group(work, start, true);
        } else {
            move_group(work, start, false);
        }
    }
}

#endif
