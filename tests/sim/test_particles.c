#include "hfb/base/memory.h"
#include "hfb/base/random.h"
#include "hfb/sim/particles/particles.h"
#include "support/test.h"

enum {
    SAND,
    LAVA,
    WATER,
    ICE,
    STEAM,
    SEALED,
    MATERIAL_COUNT
};
enum {
    SECOND = 60,
    SAMPLES = 33,
    AIR = 20
};

static const hfb_material materials[MATERIAL_COUNT] = {
    [SAND] = {.mass = 1, .friction = 0.9f, .cooling = 0.5f, .hotter = {true, 800, LAVA}},
    [LAVA] = {.mass = 1,
              .friction = 0.1f,
              .viscosity = 0.6f,
              .cooling = 0.5f,
              .colder = {true, 600, SAND}},
    [WATER] = {.mass = 0.5f,
               .cohesion = 4,
               .viscosity = 0.05f,
               .cooling = 0.5f,
               .hotter = {true, 100, STEAM},
               .colder = {true, 0, ICE}},
    [ICE] = {.mass = 0.5f, .friction = 0.9f, .cooling = 0.5f, .hotter = {true, 2, WATER}},
    [STEAM] = {.mass = 0.02f, .lift = 1.2f, .drag = 1, .restless = true, .life = SECOND},
    [SEALED] = {.mass = 1, .friction = 0.9f},
};

typedef struct yard {
    hfb_terrain terrain;
    hfb_particles *particles;
    hfb_block block;
    hfb_random random;
} yard;

static void lay_out(hfb_block *block, void *owner)
{
    yard *self = owner;
    hfb_terrain_carve(&self->terrain, block);
    hfb_particles_carve(self->particles, block);
}

// 16 m square. Its ground falls by `slope` a metre along x, to height 0.
static yard *open_yard(hfb_particles_desc desc, float slope)
{
    yard *self = hfb_alloc(1, sizeof *self);
    self->terrain = (hfb_terrain){SAMPLES, SAMPLES, .spacing = 0.5f, .top = 65.535f};
    desc.capacity = desc.capacity > 0 ? desc.capacity : 2000;
    desc.radius = 0.05f;
    desc.materials = materials;
    desc.material_count = MATERIAL_COUNT;
    desc.terrain = &self->terrain;
    desc.gravity = 9.81f;
    desc.air = AIR;
    desc.conduction = 1;
    self->particles = hfb_particles_create(&desc);
    self->block = hfb_block_create(lay_out, self);
    for (uint32_t i = 0; i < SAMPLES * SAMPLES; i++) {
        hfb_terrain_set(&self->terrain, i % SAMPLES, i / SAMPLES,
                        (uint16_t)(slope * 500 * (float)(SAMPLES - 1 - i % SAMPLES)));
    }
    return self;
}

static void close_yard(yard *self)
{
    hfb_particles_destroy(self->particles);
    hfb_block_free(&self->block);
    free(self);
}

static void run(yard *self, uint32_t steps)
{
    for (uint32_t i = 0; i < steps; i++) {
        hfb_particles_step(self->particles, NULL, 0);
    }
}

// Two a step, from a little above the ground at (4, 8).
static void pour(yard *self, uint8_t material, uint32_t count, float temperature)
{
    const float height = hfb_terrain_at(&self->terrain, 4, 8).height + 1;
    for (uint32_t i = 0; i < count; i++) {
        const float x = hfb_random_between(&self->random, 3.75f, 4.25f);
        const float z = hfb_random_between(&self->random, 7.75f, 8.25f);
        assert_true(hfb_particles_emit(
            self->particles,
            (hfb_particle){{x, height, z}, {0, -1.5f, 0}, temperature, material, .owner = 1}));
        run(self, i % 2);
    }
}

typedef struct survey {
    uint32_t count;
    uint32_t of[MATERIAL_COUNT];
    hfb_vec3 mean;
    float top;
    double heat;
} survey;

// Also checks that the sets' counts are true, and that nothing is under the ground.
static survey look_at(const yard *self)
{
    uint32_t slots = 0;
    uint32_t in_set[HFB_PARTICLE_SETS] = {0};
    const hfb_particle *all = hfb_particles_all(self->particles, &slots);
    survey seen = {0};
    for (uint32_t i = 0; i < slots; i++) {
        const hfb_vec3 at = all[i].position;
        if (all[i].used) {
            assert_true(at.y > hfb_terrain_at(&self->terrain, at.x, at.z).height);
            seen.count++;
            seen.of[all[i].material]++;
            seen.mean = hfb_v3_lerp(seen.mean, at, 1 / (float)seen.count);
            seen.top = fmaxf(seen.top, at.y);
            seen.heat += all[i].temperature;
            in_set[all[i].set]++;
        }
    }
    for (hfb_particle_set set = 0; set < HFB_PARTICLE_SETS; set++) {
        assert_int_equal(hfb_particles_count(self->particles, set), in_set[set]);
    }
    return seen;
}

static bool add_heat(hfb_particle *particle, void *degrees)
{
    particle->temperature += *(const float *)degrees;
    return false;
}

static void warm_all(yard *self, float degrees)
{
    hfb_particles_touch(self->particles, hfb_v3(8, 0, 8), 100, add_heat, &degrees);
}

static void test_sand_piles_and_then_costs_nothing(void **state)
{
    (void)state;
    yard *self = open_yard((hfb_particles_desc){0}, 0);
    pour(self, SAND, 800, AIR);
    run(self, 3 * SECOND);
    const survey seen = look_at(self);
    assert_int_equal(hfb_particles_count(self->particles, HFB_STATIC), 800);
    assert_true(seen.top > 0.4f && seen.top < 1.1f);

    void *before = hfb_duplicate(self->block.data, self->block.size);
    run(self, 1);
    assert_memory_equal(before, self->block.data, self->block.size);
    free(before);
    close_yard(self);
}

static void test_water_runs_down_a_slope_that_holds_sand(void **state)
{
    (void)state;
    float reached[2];
    for (int i = 0; i < 2; i++) {
        yard *self = open_yard((hfb_particles_desc){0}, 0.25f);
        pour(self, i == 0 ? SAND : WATER, 200, AIR);
        run(self, 4 * SECOND);
        reached[i] = look_at(self).mean.x;
        close_yard(self);
    }
    assert_true(reached[0] < 4.6f);
    assert_true(reached[1] > 14);
}

static void test_heat_is_conserved_and_evens_out_in_a_closed_system(void **state)
{
    (void)state;
    yard *self = open_yard((hfb_particles_desc){0}, 0);
    pour(self, SEALED, 300, AIR);
    run(self, SECOND);
    pour(self, SEALED, 100, 420);
    run(self, 5 * SECOND);
    assert_float_equal(look_at(self).heat, 300 * AIR + 100 * 420, 1);
    assert_true(hfb_particles_count(self->particles, HFB_THERMAL) > 200);
    close_yard(self);
}

static void test_a_particle_passes_through_all_four_sets(void **state)
{
    (void)state;
    yard *self = open_yard((hfb_particles_desc){0}, 0);
    pour(self, SAND, 1, AIR);
    assert_int_equal(hfb_particles_count(self->particles, HFB_DYNAMIC), 1);
    warm_all(self, 100);
    assert_int_equal(hfb_particles_count(self->particles, HFB_DYNAMIC_THERMAL), 1);
    run(self, 2 * SECOND);
    assert_int_equal(hfb_particles_count(self->particles, HFB_THERMAL), 1);
    assert_float_equal(look_at(self).heat, AIR + 100 * expf(-0.5f * 2), 0.5f);
    run(self, 8 * SECOND);
    assert_int_equal(hfb_particles_count(self->particles, HFB_STATIC), 1);
    close_yard(self);
}

static void test_materials_change_phase_both_ways(void **state)
{
    (void)state;
    yard *self = open_yard((hfb_particles_desc){0}, 0);
    pour(self, SAND, 20, AIR);
    run(self, 2 * SECOND);
    warm_all(self, 1000);
    run(self, 1);
    assert_int_equal(look_at(self).of[LAVA], 20);
    run(self, 20 * SECOND);
    assert_int_equal(look_at(self).of[SAND], 20);

    pour(self, WATER, 10, -200);
    run(self, 1);
    assert_int_equal(look_at(self).of[ICE], 10);
    run(self, 10 * SECOND);
    assert_int_equal(look_at(self).of[WATER], 10);
    warm_all(self, 200);
    run(self, SECOND / 2);
    assert_int_equal(look_at(self).of[STEAM], 10);
    run(self, SECOND);
    assert_int_equal(look_at(self).count, 20);
    close_yard(self);
}

static void test_at_the_limit_the_oldest_at_rest_goes_first(void **state)
{
    (void)state;
    yard *self = open_yard((hfb_particles_desc){.capacity = 3}, 0);
    for (uint8_t i = 1; i <= 3; i++) { // The second lands first.
        hfb_particles_emit(
            self->particles,
            (hfb_particle){{i, i == 2 ? 0.1f : i, 1}, .temperature = AIR, .owner = i});
    }
    assert_false(hfb_particles_emit(self->particles, (hfb_particle){.owner = 9}));
    run(self, 2 * SECOND);
    assert_true(hfb_particles_emit(self->particles, (hfb_particle){{5, 1, 5}, .owner = 9}));
    uint32_t count = 0;
    const hfb_particle *all = hfb_particles_all(self->particles, &count);
    assert_int_equal(all[0].owner * 100 + all[1].owner * 10 + all[2].owner, 193);
    assert_int_equal(look_at(self).count, 3);
    close_yard(self);
}

// Fires one particle of owner 1 along x at 12 m/s, and returns the sum of its hits' impulses.
static float fire_at(hfb_obstacle obstacle, survey *after)
{
    yard *self = open_yard((hfb_particles_desc){0}, 0);
    hfb_particles_emit(self->particles,
                       (hfb_particle){{2, 3, 8}, {12, 0, 0}, AIR, SAND, .owner = 1});
    float impulse = 0;
    for (uint32_t step = 0; step < SECOND / 2; step++) {
        hfb_particles_step(self->particles, &obstacle, 1);
        uint32_t count = 0;
        const hfb_particle_hit *hits = hfb_particles_hits(self->particles, &count);
        impulse += count > 0 ? hits[0].impulse.x : 0;
    }
    *after = look_at(self);
    close_yard(self);
    return impulse;
}

static void test_obstacles_stop_absorb_or_pass_particles(void **state)
{
    (void)state;
    hfb_solid crate;
    hfb_error error = {0};
    assert_ok(hfb_solid_box(&crate, hfb_v3(1, 2, 1), &error), &error);
    hfb_obstacle obstacle = {&crate, {4, 3, 8}, .temperature = AIR};
    survey after;
    const float impulse = fire_at(obstacle, &after);
    assert_true(impulse >= 12 && impulse <= 24); // From no bounce to a perfect one.
    assert_true(after.mean.x < 3.5f);
    obstacle.absorbs = 1 << SAND;
    fire_at(obstacle, &after);
    assert_int_equal(after.count, 0);
    obstacle.owner = 1;
    assert_float_equal(fire_at(obstacle, &after), 0, 0);
    assert_float_equal(after.mean.x, 8, 0.01f);
}

static uint64_t mix_everything(hfb_particles_desc desc)
{
    yard *self = open_yard(desc, 0.1f);
    for (uint32_t i = 0; i < 1500; i++) {
        const float x = hfb_random_between(&self->random, 3, 4.5f);
        const float y = hfb_random_between(&self->random, 1.5f, 3);
        const float z = hfb_random_between(&self->random, 3, 4.5f);
        hfb_particles_emit(self->particles,
                           (hfb_particle){{x, y, z},
                                          .temperature = (float)(i % 7) * 150 - 50,
                                          .material = (uint8_t)(i % MATERIAL_COUNT)});
    }
    run(self, 2 * SECOND);
    const uint64_t hash = hfb_particles_hash(self->particles, look_at(self).count);
    close_yard(self);
    return hash;
}

static void test_every_vector_width_and_thread_count_gives_one_hash(void **state)
{
    (void)state;
    const uint64_t hash = mix_everything((hfb_particles_desc){0});
    assert_int_equal(mix_everything((hfb_particles_desc){.vectors = HFB_AVX2}), hash);
    assert_int_equal(mix_everything((hfb_particles_desc){.vectors = HFB_PLAIN_VECTORS}), hash);
    hfb_pool *workers = hfb_pool_create(4);
    assert_int_equal(mix_everything((hfb_particles_desc){.workers = workers}), hash);
    hfb_pool_destroy(workers);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_sand_piles_and_then_costs_nothing),
        cmocka_unit_test(test_water_runs_down_a_slope_that_holds_sand),
        cmocka_unit_test(test_heat_is_conserved_and_evens_out_in_a_closed_system),
        cmocka_unit_test(test_a_particle_passes_through_all_four_sets),
        cmocka_unit_test(test_materials_change_phase_both_ways),
        cmocka_unit_test(test_at_the_limit_the_oldest_at_rest_goes_first),
        cmocka_unit_test(test_obstacles_stop_absorb_or_pass_particles),
        cmocka_unit_test(test_every_vector_width_and_thread_count_gives_one_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
