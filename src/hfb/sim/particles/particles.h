// Many small spheres of one size that pile, flow and drift on terrain, strike obstacles, and pass
// heat to each other and to the air. Units are metres, kilograms, seconds and degrees; a step is
// 1/60 s.
//
// A step gives the same bits on every machine, with any number of threads, and allocates nothing.
// Particles at rest and at the air's temperature cost nothing until something comes near them.
#ifndef HFB_SIM_PARTICLES_PARTICLES_H
#define HFB_SIM_PARTICLES_PARTICLES_H

#include "hfb/base/pool.h"
#include "hfb/base/processor.h"
#include "hfb/sim/rigid/solid.h"

#define HFB_MAX_PARTICLE_SPEED 60.0f

enum {
    HFB_MAX_MATERIALS = 16,
    HFB_MAX_OBSTACLES = 64
};

// A particle is in exactly one. The values are flags.
typedef enum hfb_particle_set {
    HFB_STATIC,
    HFB_DYNAMIC,
    HFB_THERMAL,
    HFB_DYNAMIC_THERMAL,
    HFB_PARTICLE_SETS,
} hfb_particle_set;

// Past a temperature, a particle becomes another material.
typedef struct hfb_phase_change {
    bool happens;
    float temperature;
    uint8_t into;
} hfb_phase_change;

typedef struct hfb_material {
    float mass;      // Above 0.
    float lift;      // The share of gravity that it does not feel; over 1 rises.
    float drag;      // The rate, a second, at which it loses velocity.
    float friction;  // With its neighbours and the ground.
    float cohesion;  // The acceleration toward each near neighbour of the same mass.
    float viscosity; // From 0 to 1: how much it shares its neighbours' motion.
    float cooling;   // The rate, a second, at which it nears the air's temperature.
    bool restless;   // It never comes to rest.
    uint16_t life;   // In steps spent moving; 0 for ever.
    hfb_phase_change hotter;
    hfb_phase_change colder;
} hfb_material;

// It has no padding.
typedef struct hfb_particle {
    hfb_vec3 position;
    hfb_vec3 velocity;
    float temperature;
    uint8_t material;
    uint8_t owner; // The caller's; 0 for nobody.
    uint8_t set;   // The rest is read only.
    uint8_t still_steps;
    uint16_t age;
    uint16_t used; // 0 for an empty slot.
} hfb_particle;

// Something that particles cannot enter, such as a prop or a player. They do not move it; the
// caller does that, from the hits.
typedef struct hfb_obstacle {
    const hfb_solid *solid; // A hull or a sphere.
    hfb_vec3 position;
    hfb_quat turn; // Zero is no turn.
    hfb_vec3 velocity;
    float temperature;
    uint8_t owner;    // If not 0, that owner's particles pass through.
    uint16_t absorbs; // A bit for each material that vanishes on touching it.
} hfb_obstacle;

// A particle that was not static touched an obstacle.
typedef struct hfb_particle_hit {
    hfb_vec3 at;
    hfb_vec3 impulse; // On the obstacle.
    float speed;      // At which they closed.
    float temperature;
    float heat; // The degrees that the particle gave up.
    uint8_t obstacle;
    uint8_t material;
    uint8_t owner;
    bool absorbed;
} hfb_particle_hit;

// What it points to outlives the particles.
typedef struct hfb_particles_desc {
    uint32_t capacity;
    float radius;
    const hfb_material *materials;
    uint32_t material_count;
    const hfb_terrain *terrain; // Its edges are walls. At most 16,000 radii wide.
    float gravity;
    float air;           // Its temperature.
    float conduction;    // The rate, a second, at which two that touch near each other's; up to 3.
    hfb_pool *workers;   // Optional.
    hfb_vectors vectors; // The best that it may use. The results are the same.
} hfb_particles_desc;

typedef struct hfb_particles hfb_particles;

hfb_particles *hfb_particles_create(const hfb_particles_desc *desc);
// Accepts NULL.
void hfb_particles_destroy(hfb_particles *particles);
// Call this in the state block's layout.
void hfb_particles_carve(hfb_particles *particles, hfb_block *block);

// Adds a moving particle. When there is no room, the one that has rested longest goes; if none is
// resting, this returns false.
bool hfb_particles_emit(hfb_particles *particles, hfb_particle particle);

void hfb_particles_step(hfb_particles *particles, const hfb_obstacle *obstacles, uint32_t count);
// Those of the last step. They are not state, so use them before the tick ends.
const hfb_particle_hit *hfb_particles_hits(const hfb_particles *particles, uint32_t *count);

// Calls `change` on each particle within a sphere, which may alter its velocity, temperature and
// owner. Those that it sets moving, or returns true for, wake. After reshaping the ground, wake
// those on it. Returns how many there were.
typedef bool hfb_particle_change(hfb_particle *particle, void *context);
uint32_t hfb_particles_touch(hfb_particles *particles, hfb_vec3 centre, float radius,
                             hfb_particle_change *change, void *context);

// Every slot that has ever been used; skip those that are empty. A particle keeps its slot.
const hfb_particle *hfb_particles_all(const hfb_particles *particles, uint32_t *count);
uint32_t hfb_particles_count(const hfb_particles *particles, hfb_particle_set set);
// Folds the particles into `hash`, at a cost that does not grow with the static ones.
uint64_t hfb_particles_hash(const hfb_particles *particles, uint64_t hash);

#endif
