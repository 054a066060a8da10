// A step: gather what can be affected, sort it by cell, run the substeps, and write it back.
#include <string.h>

#include "hfb/sim/particles/work_internal.h"

enum {
    SMALLEST_TABLE = 4096
};

static const float thickest_grip = 0.08f;

static uint32_t table_size(uint32_t count)
{
    uint32_t size = SMALLEST_TABLE;
    while (size < 3 * count) {
        size *= 2;
    }
    return size;
}

static void describe_materials(hfb_particle_work *work)
{
    const float seconds = HFB_PARTICLE_SECONDS / HFB_PARTICLE_SUBSTEPS;
    for (uint32_t i = 0; i < work->desc->material_count; i++) {
        const hfb_material *material = &work->desc->materials[i];
        hfb_wide *row = &work->materials[i];
        (*row)[HFB_FALL] = -work->desc->gravity * (1 - material->lift) * seconds;
        (*row)[HFB_SLOWING] = 1 / (1 + material->drag * seconds);
        (*row)[HFB_FRICTION] = material->friction;
        (*row)[HFB_COHESION] = material->cohesion * seconds;
        (*row)[HFB_VISCOSITY] = material->viscosity * thickest_grip;
        (*row)[HFB_COOLING] = HFB_MIN(material->cooling * HFB_PARTICLE_SECONDS, 1);
        work->materials[HFB_MAX_MATERIALS + i] = *row;
        (*row)[HFB_FREE] = 1;
    }
}

static void tabulate_lanes(hfb_particle_work *work)
{
    for (uint32_t bits = 0; bits < 1 << HFB_LANES; bits++) {
        uint32_t count = 0;
        for (uint32_t lane = 0; lane < HFB_LANES; lane++) {
            if ((bits >> lane & 1) != 0) {
                work->lanes_of[bits][count++] = (int32_t)lane;
            }
        }
    }
}

hfb_particle_work *hfb_particle_work_create(hfb_particles *particles)
{
    hfb_arena *arena = &particles->arena;
    const uint32_t room = particles->desc.capacity + 2 * HFB_LANES; // Vectors reach past the last.
    hfb_particle_work *work = hfb_arena_alloc(arena, 1, sizeof *work);
    work->desc = &particles->desc;
    work->size = hfb_terrain_size(particles->desc.terrain);
    work->cells_a_metre = 1 / (HFB_CELL_RADII * particles->desc.radius);
    work->row_cells = hfb_cell_at(work, work->size.x, 0, 0).x + 4;
    work->materials = hfb_arena_lines(arena, 2 * HFB_MAX_MATERIALS, sizeof(hfb_wide));
    work->lanes_of = hfb_arena_lines(arena, 1 << HFB_LANES, sizeof *work->lanes_of);
    work->members = hfb_arena_alloc(arena, room, sizeof *work->members);
    work->keys = hfb_arena_alloc(arena, room, sizeof *work->keys);
    work->starts = hfb_arena_alloc(arena, table_size(room) + work->row_cells, sizeof *work->starts);
    work->chain_taken = hfb_arena_alloc(arena, HFB_CHAINS, 1);
    work->slots = hfb_arena_alloc(arena, room, sizeof *work->slots);
    work->xs = hfb_arena_lines(arena, room, sizeof(float));
    work->ys = hfb_arena_lines(arena, room, sizeof(float));
    work->zs = hfb_arena_lines(arena, room, sizeof(float));
    work->rows[0] = hfb_arena_lines(arena, room, sizeof(hfb_wide));
    work->rows[1] = hfb_arena_lines(arena, room, sizeof(hfb_wide));
    work->groups = hfb_arena_lines(arena, room / HFB_LANES, sizeof *work->groups);
    work->fates = hfb_arena_alloc(arena, room, 1);
    work->hits = hfb_arena_alloc(arena, room, sizeof *work->hits);
    describe_materials(work);
    tabulate_lanes(work);
    return work;
}

static void gather_static_near(const hfb_particles *particles, hfb_vec3 at)
{
    hfb_particle_work *work = particles->work;
    const float reach = HFB_CELL_RADII * particles->desc.radius;
    const hfb_columns near = hfb_columns_near(particles, at, reach);
    for (uint32_t z = near.low_z; z <= near.high_z; z++) {
        for (uint32_t x = near.low_x; x <= near.high_x; x++) {
            const uint32_t index = hfb_chain_index(x, z);
            const hfb_chain *chain = &particles->chains[index];
            if (chain->first == 0 || work->chain_taken[index] || at.y > chain->top + reach) {
                continue;
            }
            work->chain_taken[index] = true;
            for (uint32_t link = chain->first; link != 0;
                 link = particles->in_chain[link - 1].after) {
                work->members[work->count++] = link - 1;
            }
        }
    }
}

static void gather(const hfb_particles *particles)
{
    hfb_particle_work *work = particles->work;
    const uint32_t active = particles->counts->active;
    memcpy(work->members, particles->active, active * sizeof *work->members);
    work->count = active;
    if (particles->counts->in_set[HFB_STATIC] > 0 && active > 0) {
        memset(work->chain_taken, 0, HFB_CHAINS);
        for (uint32_t i = 0; i < active; i++) {
            gather_static_near(particles, particles->slots[work->members[i]].position);
        }
    }
    work->mask = table_size(work->count) - 1;
}

static uint32_t chunk_end(const hfb_particle_work *work, uint32_t chunk)
{
    return HFB_MIN((chunk + 1) * HFB_PARTICLE_CHUNK, work->count);
}

static void find_keys(void *context, uint32_t chunk)
{
    const hfb_particles *particles = context;
    const hfb_particle_work *work = particles->work;
    for (uint32_t i = chunk * HFB_PARTICLE_CHUNK; i < chunk_end(work, chunk); i++) {
        const hfb_vec3 at = particles->slots[work->members[i]].position;
        const hfb_cell cell = hfb_cell_at(work, at.x, at.y, at.z);
        work->keys[i] = (cell.row & work->mask) + cell.x;
    }
}

// A counting sort, from the back, which leaves each cell's count as the place where it starts.
static void sort_by_cell(const hfb_particle_work *work)
{
    const uint32_t cells = work->mask + 1 + work->row_cells;
    uint32_t *starts = work->starts;
    memset(starts, 0, cells * sizeof *starts);
    for (uint32_t i = 0; i < work->count; i++) {
        starts[work->keys[i]]++;
    }
    for (uint32_t i = 0, total = 0; i < cells; i++) {
        total += starts[i];
        starts[i] = total;
    }
    for (uint32_t i = work->count; i-- > 0;) {
        work->slots[--starts[work->keys[i]]] = work->members[i];
    }
}

// The ground is taken as flat for a step: where the particle is or, if it is fast, where it lands.
static void load_ground(const hfb_particles_desc *desc, const hfb_particle *particle,
                        hfb_particle_group *group, uint32_t lane)
{
    const hfb_vec3 travel = hfb_v3_scale(particle->velocity, HFB_PARTICLE_SECONDS);
    const bool fast = hfb_v3_dot(travel, travel) > desc->radius * desc->radius;
    hfb_vec3 at = fast ? hfb_v3_add(particle->position, travel) : particle->position;
    const hfb_ground ground = hfb_terrain_at(desc->terrain, at.x, at.z);
    const bool clear = fast && at.y > ground.height + 2 * desc->radius;
    const hfb_vec3 normal = clear ? hfb_v3(0, 1, 0) : ground.normal;
    at.y = clear ? 0 : ground.height;
    group->ground_normal.x[lane] = normal.x;
    group->ground_normal.y[lane] = normal.y;
    group->ground_normal.z[lane] = normal.z;
    group->ground_offset[lane] = hfb_v3_dot(normal, at) + desc->radius;
}

static void load_rows(void *context, uint32_t chunk)
{
    const hfb_particles *particles = context;
    const hfb_particle_work *work = particles->work;
    const uint32_t end = chunk_end(work, chunk);
    for (uint32_t i = chunk * HFB_PARTICLE_CHUNK; i < end; i++) {
        __builtin_prefetch(&particles->slots[work->slots[i + HFB_LANES]]);
        const hfb_particle *particle = &particles->slots[work->slots[i]];
        const hfb_vec3 at = particle->position;
        const hfb_vec3 go = particle->velocity;
        const float mass = particles->desc.materials[particle->material].mass;
        const bool moving = (particle->set & HFB_DYNAMIC) != 0;
        hfb_particle_group *group = &work->groups[i / HFB_LANES];
        work->xs[i] = at.x;
        work->ys[i] = at.y;
        work->zs[i] = at.z;
        work->rows[0][i] =
            (hfb_wide){at.x, at.y, at.z, mass, go.x, go.y, go.z, particle->temperature};
        group->materials[i % HFB_LANES] =
            (uint8_t)(particle->material + (moving ? 0 : HFB_MAX_MATERIALS));
        load_ground(&particles->desc, particle, group, i % HFB_LANES);
    }
    for (uint32_t i = end; i % HFB_LANES != 0; i++) {
        work->rows[0][i] = (hfb_wide){0, 0, 0, 1}; // An empty lane; nothing has it as a neighbour.
    }
}

static void run_substep(void *context, uint32_t chunk)
{
    const hfb_particles *particles = context;
    hfb_particle_work *work = particles->work;
    void (*const kernels[])(hfb_particle_work *, uint32_t) = {
        [HFB_BEST_VECTORS] = hfb_particle_kernel_avx512,
        [HFB_AVX2] = hfb_particle_kernel_avx2,
        [HFB_PLAIN_VECTORS] = hfb_particle_kernel_plain,
    };
    kernels[hfb_best_vectors(particles->desc.vectors)](work, chunk);
    if (work->substep == HFB_PARTICLE_SUBSTEPS - 1) {
        hfb_settle_particles(particles, chunk * HFB_PARTICLE_CHUNK, chunk_end(work, chunk));
    }
}

void hfb_particles_step(hfb_particles *particles, const hfb_obstacle *obstacles, uint32_t count)
{
    hfb_particle_work *work = particles->work;
    hfb_pool *workers = particles->desc.workers;
    work->hit_count = 0;
    gather(particles);
    if (work->count == 0) {
        return;
    }
    const uint32_t chunks = (work->count + HFB_PARTICLE_CHUNK - 1) / HFB_PARTICLE_CHUNK;
    hfb_note_obstacles(work, obstacles, HFB_MIN(count, HFB_MAX_OBSTACLES));
    hfb_pool_run(workers, chunks, find_keys, particles);
    sort_by_cell(work);
    hfb_pool_run(workers, chunks, load_rows, particles);
    for (work->substep = 0; work->substep < HFB_PARTICLE_SUBSTEPS; work->substep++) {
        hfb_pool_run(workers, chunks, run_substep, particles);
    }
    hfb_apply_fates(particles);
}

const hfb_particle_hit *hfb_particles_hits(const hfb_particles *particles, uint32_t *count)
{
    *count = particles->work->hit_count;
    return particles->work->hits;
}
