// What becomes of each particle after the substeps: obstacles, changes of phase, rest and old age.
#include <string.h>

#include "hfb/sim/particles/work_internal.h"

enum {
    STEPS_TO_REST = 12
};

static const float resting_speed = 0.25f;
static const float obstacle_bounce = 0.2f;
static const float obstacle_cell = 1; // Metres.
static const float highest = 2000;

static uint32_t obstacle_column(float metres)
{
    return metres > 0 ? (uint32_t)(HFB_MIN(metres, 1e6f) / obstacle_cell) : 0;
}

static uint32_t obstacle_place(uint32_t x, uint32_t z)
{
    return z % HFB_OBSTACLE_SIDE * HFB_OBSTACLE_SIDE + x % HFB_OBSTACLE_SIDE;
}

void hfb_note_obstacles(hfb_particle_work *work, const hfb_obstacle *obstacles, uint32_t count)
{
    work->obstacles = obstacles;
    memset(work->obstacles_near, 0, sizeof work->obstacles_near);
    for (uint32_t i = 0; i < count; i++) {
        const hfb_vec3 at = obstacles[i].position;
        const float reach = obstacles[i].solid->radius + 2 * work->desc->radius;
        const uint32_t low_x = obstacle_column(at.x - reach);
        const uint32_t low_z = obstacle_column(at.z - reach);
        const uint32_t high_x = HFB_MIN(obstacle_column(at.x + reach), low_x + HFB_OBSTACLE_SIDE);
        const uint32_t high_z = HFB_MIN(obstacle_column(at.z + reach), low_z + HFB_OBSTACLE_SIDE);
        work->obstacle_turns[i] = hfb_mat3_of(hfb_quat_unit(obstacles[i].turn));
        for (uint32_t z = low_z; z <= high_z; z++) {
            for (uint32_t x = low_x; x <= high_x; x++) {
                work->obstacles_near[obstacle_place(x, z)] |= UINT64_C(1) << i;
            }
        }
    }
}

// Only a moving particle is pushed out, since one at rest must stay where its chain has it.
static void strike(const hfb_particle_work *work, hfb_particle *particle,
                   const hfb_obstacle *obstacle, hfb_standoff out, hfb_particle_hit *hit)
{
    const hfb_particles_desc *desc = work->desc;
    const float closing =
        hfb_v3_dot(hfb_v3_sub(obstacle->velocity, particle->velocity), out.normal);
    const float speed = closing > 0 ? HFB_MIN(closing, HFB_MAX_PARTICLE_SPEED) : 0;
    const hfb_vec3 kick = hfb_v3_scale(out.normal, (1 + obstacle_bounce) * speed);
    *hit = (hfb_particle_hit){
        .at = particle->position,
        .impulse = hfb_v3_scale(kick, -desc->materials[particle->material].mass),
        .speed = speed,
        .temperature = particle->temperature,
        .heat = (particle->temperature - obstacle->temperature) * desc->conduction *
                HFB_PARTICLE_SECONDS,
        .obstacle = (uint8_t)(obstacle - work->obstacles),
        .material = particle->material,
        .owner = particle->owner,
        .absorbed = (obstacle->absorbs >> particle->material & 1) != 0,
    };
    particle->temperature -= hit->heat;
    if ((particle->set & HFB_DYNAMIC) != 0) {
        particle->position =
            hfb_v3_along(particle->position, out.normal, HFB_MAX(desc->radius - out.distance, 0));
        particle->velocity = hfb_v3_add(particle->velocity, kick);
        particle->still_steps = 0; // The obstacle may go, and must not leave it in the air.
    }
}

// Meets the first obstacle that it touches, if there is one.
static bool meet_obstacles(const hfb_particle_work *work, hfb_particle *particle,
                           hfb_particle_hit *hit)
{
    const hfb_vec3 at = particle->position;
    const float reach = 1.2f * work->desc->radius;
    uint64_t near =
        work->obstacles_near[obstacle_place(obstacle_column(at.x), obstacle_column(at.z))];
    for (; near != 0; near &= near - 1) {
        const int index = __builtin_ctzll(near);
        const hfb_obstacle *obstacle = &work->obstacles[index];
        const hfb_vec3 offset = hfb_v3_sub(at, obstacle->position);
        const float most = obstacle->solid->radius + reach;
        if (!(hfb_v3_dot(offset, offset) < most * most) ||
            (obstacle->owner != 0 && obstacle->owner == particle->owner)) {
            continue;
        }
        const hfb_mat3 *turn = &work->obstacle_turns[index];
        hfb_standoff out = hfb_standoff_from(obstacle->solid, hfb_mat3_undo(turn, offset), reach);
        if (out.distance < reach) {
            out.normal = hfb_mat3_apply(turn, out.normal);
            strike(work, particle, obstacle, out, hit);
            return true;
        }
    }
    return false;
}

static bool change_phase(const hfb_material *material, hfb_particle *particle)
{
    const bool hotter =
        material->hotter.happens && particle->temperature > material->hotter.temperature;
    const bool colder =
        material->colder.happens && particle->temperature < material->colder.temperature;
    if (hotter || colder) {
        particle->material = hotter ? material->hotter.into : material->colder.into;
        particle->age = 0;
        particle->still_steps = 0;
    }
    return hotter || colder;
}

// Returns whether it goes on moving.
static bool go_on(const hfb_particle_work *work, const hfb_material *material,
                  hfb_particle *particle)
{
    hfb_vec3 *at = &particle->position;
    *at = hfb_v3(HFB_CLAMP(at->x, 0, work->size.x), HFB_CLAMP(at->y, 0, highest),
                 HFB_CLAMP(at->z, 0, work->size.y));
    particle->velocity = hfb_v3_limit(particle->velocity, HFB_MAX_PARTICLE_SPEED);
    const bool slow =
        hfb_v3_dot(particle->velocity, particle->velocity) < resting_speed * resting_speed;
    particle->still_steps = (uint8_t)(slow && !material->restless ? particle->still_steps + 1 : 0);
    particle->age = (uint16_t)HFB_MIN(particle->age + 1, UINT16_MAX);
    return particle->still_steps < STEPS_TO_REST;
}

static uint8_t settle(const hfb_particles *particles, uint32_t index)
{
    const hfb_particle_work *work = particles->work;
    hfb_particle *particle = &particles->slots[work->slots[index]];
    const hfb_material *material = &particles->desc.materials[particle->material];
    const float *row = (const float *)&work->rows[HFB_PARTICLE_SUBSTEPS % 2][index];
    const bool was_moving = (particle->set & HFB_DYNAMIC) != 0;
    particle->temperature = row[HFB_HEAT];
    if (was_moving) {
        particle->position = hfb_v3(row[HFB_AT_X], row[HFB_AT_Y], row[HFB_AT_Z]);
        particle->velocity = hfb_v3(row[HFB_GO_X], row[HFB_GO_Y], row[HFB_GO_Z]);
    }
    const bool hit =
        particle->set != HFB_STATIC && meet_obstacles(work, particle, &work->hits[index]);
    const bool stirred = was_moving
                             ? go_on(work, material, particle)
                             : work->groups[index / HFB_LANES].disturbed[index % HFB_LANES] != 0;
    const bool gone = (hit && work->hits[index].absorbed) ||
                      (material->life > 0 && particle->age >= material->life);
    const hfb_particle_set set =
        hfb_set_for(particles, particle, change_phase(material, particle) || stirred);
    return (uint8_t)(set | (set != particle->set ? HFB_FATE_MOVES_SET : 0) |
                     (hit ? HFB_FATE_HIT : 0) | (gone ? HFB_FATE_GONE : 0));
}

void hfb_settle_particles(const hfb_particles *particles, uint32_t first, uint32_t end)
{
    for (uint32_t i = first; i < end; i++) {
        __builtin_prefetch(&particles->slots[particles->work->slots[i + HFB_LANES]]);
        particles->work->fates[i] = settle(particles, i);
    }
}

void hfb_apply_fates(hfb_particles *particles)
{
    hfb_particle_work *work = particles->work;
    uint32_t active = 0;
    for (uint32_t i = 0; i < work->count; i++) {
        const uint32_t fate = work->fates[i];
        if ((fate & HFB_FATE_HIT) != 0) {
            work->hits[work->hit_count++] = work->hits[i];
        }
        if ((fate & HFB_FATE_GONE) != 0) {
            hfb_particle_remove(particles, work->slots[i]);
            continue;
        }
        if ((fate & HFB_FATE_MOVES_SET) != 0) {
            hfb_particle_move_to(particles, work->slots[i], fate & HFB_FATE_SET);
        }
        particles->active[active] = work->slots[i];
        active += (fate & HFB_FATE_SET) != HFB_STATIC;
    }
    particles->counts->active = active;
}
