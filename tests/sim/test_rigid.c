// Rigid bodies against physics: the answers come from formulas, not from earlier runs.
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/random.h"
#include "hfb/sim/rigid/queries.h"
#include "support/test.h"

enum {
    MAX_BODIES = 128,
    SECOND = 60
};
enum {
    GROUND,
    BALL,
    CUBE,
    PYRAMID,
    WALL,
    PELLET,
    DART,
    SOLID_COUNT
};

static const float gravity = 9.81f;
static const hfb_vec3 pyramid[] = {
    {-0.4f, 0, -0.4f}, {0.4f, 0, -0.4f}, {0.4f, 0, 0.4f}, {-0.4f, 0, 0.4f}, {0, 1, 0}};

typedef struct lab {
    hfb_solid solids[SOLID_COUNT];
    hfb_store store;
    hfb_block block;
    hfb_world *world;
} lab;

static void lay_out(hfb_block *block, void *owner)
{
    lab *self = owner;
    hfb_store_carve(&self->store, block, MAX_BODIES,
                    &(hfb_family_desc){sizeof(hfb_body), MAX_BODIES}, 1);
    hfb_world_carve(self->world, block);
}

static lab *open_lab(hfb_world_desc desc)
{
    lab *self = hfb_alloc(1, sizeof *self);
    hfb_solid *solids = self->solids;
    hfb_error error = {0};
    hfb_solid_plane(&solids[GROUND]);
    assert_ok(hfb_solid_sphere(&solids[BALL], 0.5f, &error) &&
                  hfb_solid_box(&solids[CUBE], hfb_v3(1, 1, 1), &error) &&
                  hfb_solid_hull(&solids[PYRAMID], pyramid, HFB_COUNT(pyramid), &error) &&
                  hfb_solid_box(&solids[WALL], hfb_v3(0.2f, 40, 40), &error) &&
                  hfb_solid_sphere(&solids[PELLET], 0.1f, &error) &&
                  hfb_solid_box(&solids[DART], hfb_v3(0.2f, 0.2f, 0.2f), &error),
              &error);
    desc.store = &self->store;
    desc.max_bodies = MAX_BODIES;
    desc.solids = solids;
    desc.solid_count = SOLID_COUNT;
    self->world = hfb_world_create(&desc);
    self->block = hfb_block_create(lay_out, self);
    return self;
}

static void close_lab(lab *self)
{
    hfb_block_free(&self->block);
    hfb_world_destroy(self->world);
    free(self);
}

static hfb_body *add(lab *self, hfb_body body)
{
    hfb_body *added = hfb_store_add(&self->store, hfb_store_spawn(&self->store), 0);
    *added = body;
    return added;
}

static lab *open_earth(bool sleepless)
{
    lab *self = open_lab((hfb_world_desc){.gravity = {0, -gravity, 0}, .sleepless = sleepless});
    add(self, (hfb_body){.solid = GROUND, .friction = 0.5f});
    return self;
}

static hfb_body *drop(lab *self, uint32_t solid, hfb_vec3 at)
{
    return add(self, (hfb_body){.position = at, .solid = solid, .mass = 1, .friction = 0.5f});
}

static void run(lab *self, uint32_t steps)
{
    for (uint32_t i = 0; i < steps; i++) {
        hfb_world_step(self->world);
    }
}

static hfb_vec3 any_vector(hfb_random *random, float most)
{
    const float x = hfb_random_between(random, -most, most);
    const float y = hfb_random_between(random, -most, most);
    return hfb_v3(x, y, hfb_random_between(random, -most, most));
}

static hfb_quat any_turn(hfb_random *random)
{
    const hfb_vec3 v = any_vector(random, 1);
    return hfb_quat_unit((hfb_quat){v, hfb_random_between(random, -1, 1)});
}

static void test_hulls_have_their_textbook_mass_properties(void **state)
{
    (void)state;
    lab *self = open_earth(false);
    const hfb_solid *cube = &self->solids[CUBE];
    assert_int_equal(cube->face_count, 6);
    assert_int_equal(cube->edge_count, 12);
    assert_float_equal(cube->inverse_inertia.y.y, 6, 1e-4);
    const hfb_solid *spire = &self->solids[PYRAMID];
    assert_float_equal(spire->volume, 0.8f * 0.8f / 3, 1e-5);
    assert_float_equal(spire->shift.y, 0.25f, 1e-5);
    assert_float_equal(1 / spire->inverse_inertia.y.y, 0.8f * 0.8f / 10, 1e-5);
    assert_float_equal(1 / spire->inverse_inertia.x.x, 0.8f * 0.8f / 20 + 3.0f / 80, 1e-5);
    close_lab(self);
}

static void test_flat_and_concave_hulls_are_refused(void **state)
{
    (void)state;
    hfb_solid solid;
    hfb_error error = {0};
    const hfb_vec3 flat[] = {{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {0, 0, 1}};
    assert_false(hfb_solid_hull(&solid, flat, HFB_COUNT(flat), &error));
    assert_contains(error.message, "flat");
    const hfb_vec3 dented[] = {{0, 0, 0}, {1, 0, 0}, {0.2f, 0.2f, 0.2f}, {0, 1, 0}, {0, 0, 1}};
    assert_false(hfb_solid_hull(&solid, dented, HFB_COUNT(dented), &error));
    assert_contains(error.message, "concave: point 3");
    assert_false(hfb_solid_box(&solid, hfb_v3(1, NAN, 1), &error));
    assert_false(hfb_solid_sphere(&solid, 0, &error));
}

static void test_a_projectile_has_its_range(void **state)
{
    (void)state;
    lab *self = open_earth(false);
    drop(self, BALL, hfb_v3(0, 0.5f, 0))->velocity = hfb_v3(20, 15, 0);
    uint32_t count = 0;
    const hfb_impact *impact = NULL;
    for (uint32_t i = 0; i < 5 * SECOND && count == 0; i++) {
        run(self, 1);
        impact = hfb_world_impacts(self->world, &count);
    }
    assert_int_equal(count, 1);
    const hfb_body *ball = hfb_store_get(&self->store, impact->b, 0);
    assert_float_equal(ball->position.x, 2 * 20 * 15 / gravity, 0.35f); // One step's flight.
    assert_float_equal(impact->impulse, 15, 0.3f);
    close_lab(self);
}

static void test_a_collision_keeps_momentum_and_gives_its_bounce(void **state)
{
    (void)state;
    const float bounces[] = {0, 0.5f, 1};
    for (size_t i = 0; i < HFB_COUNT(bounces); i++) {
        lab *self = open_lab((hfb_world_desc){0});
        const float e = bounces[i];
        const hfb_body *a =
            add(self, (hfb_body){.velocity = {6, 0, 0}, .solid = BALL, .mass = 2, .bounce = e});
        const hfb_body *b =
            add(self, (hfb_body){{3, 0, 0}, .velocity = {-1, 0, 0}, .solid = CUBE, .mass = 3});
        run(self, SECOND);
        assert_float_equal(2 * a->velocity.x + 3 * b->velocity.x, 9, 1e-3);
        assert_float_equal(b->velocity.x - a->velocity.x, e * 7, 0.02f);
        close_lab(self);
    }
}

static float slide_down(float degrees)
{
    lab *self = open_lab((hfb_world_desc){.gravity = {0, -gravity, 0}, .sleepless = true});
    const hfb_quat tilt = hfb_quat_about(hfb_v3(0, 0, 1), degrees * HFB_PI / 180);
    const hfb_vec3 start = hfb_quat_turn(tilt, hfb_v3(0, 0.5f, 0));
    add(self, (hfb_body){.turn = tilt, .solid = GROUND, .friction = 0.5f});
    hfb_body *box = drop(self, CUBE, start);
    box->turn = tilt;
    run(self, 3 * SECOND);
    const float distance = hfb_v3_distance(box->position, start);
    close_lab(self);
    return distance;
}

// The slope whose tangent is 0.5 is 26.57 degrees.
static void test_a_box_slips_at_the_angle_of_friction(void **state)
{
    (void)state;
    assert_true(slide_down(26) < 0.005f);
    assert_true(slide_down(27.2f) > 0.3f);
    const float angle = 35 * HFB_PI / 180;
    const float expected = gravity * (sinf(angle) - 0.5f * cosf(angle)) * 9 / 2;
    assert_float_equal(slide_down(35), expected, expected / 50);
}

static void test_a_sliding_ball_rolls_on_at_five_sevenths(void **state)
{
    (void)state;
    lab *self = open_earth(false);
    hfb_body *ball = drop(self, BALL, hfb_v3(0, 0.5f, 0));
    ball->velocity.x = 7;
    run(self, 2 * SECOND);
    assert_float_equal(ball->velocity.x, 5, 0.02f);
    assert_float_equal(ball->spin.z, -10, 0.05f);
    close_lab(self);
}

static void test_ten_cubes_stand_for_a_minute_without_sleep(void **state)
{
    (void)state;
    lab *self = open_earth(true);
    const hfb_body *top = NULL;
    for (int i = 0; i < 10; i++) {
        top = drop(self, CUBE, hfb_v3(i % 2 == 0 ? 0.02f : -0.02f, 0.5f + (float)i, 0));
    }
    run(self, 60 * SECOND);
    assert_true(hfb_v3_distance(top->position, hfb_v3(-0.02f, 9.5f, 0)) < 0.03f);
    assert_true(hfb_v3_length(top->velocity) < 0.01f);
    close_lab(self);
}

static void test_a_pyramid_rests_on_a_cube_and_falls_when_it_goes(void **state)
{
    (void)state;
    lab *self = open_earth(false);
    hfb_body *spire = drop(self, PYRAMID, hfb_v3(0.05f, 1.8f, 0));
    spire->turn = hfb_quat_about(hfb_v3_unit(hfb_v3(0.2f, 1, 0.1f)), 0.7f);
    drop(self, CUBE, hfb_v3(0, 0.5f, 0));
    run(self, 4 * SECOND);
    assert_true(spire->asleep);
    assert_float_equal(spire->position.y, 1.25f, 0.005f);

    hfb_store_destroy(&self->store, hfb_store_owner(&self->store, 0, 2));
    run(self, 2 * SECOND);
    assert_float_equal(spire->position.y, 0.25f, 0.005f);
    close_lab(self);
}

static void test_no_fast_shot_passes_a_thin_wall(void **state)
{
    (void)state;
    hfb_random random = {7};
    lab *self = open_lab((hfb_world_desc){.gravity = {0, -gravity, 0}});
    add(self, (hfb_body){.solid = WALL, .friction = 0.5f});
    const uint32_t solids[] = {PELLET, DART, BALL, PYRAMID};
    for (uint32_t i = 0; i < 200; i++) {
        hfb_body *shot =
            drop(self, solids[i % 4], hfb_v3(hfb_random_between(&random, -6, -2), 0, 0));
        shot->velocity =
            hfb_v3_scale(hfb_v3_unit(hfb_v3_add(any_vector(&random, 0.5f), hfb_v3(1, 0, 0))), 60);
        shot->turn = any_turn(&random);
        shot->spin = any_vector(&random, 10);
        run(self, SECOND / 4);
        assert_true(shot->position.x < -0.1f);
        hfb_store_destroy(&self->store, hfb_store_owner(&self->store, 0, 1));
    }
    close_lab(self);
}

static void test_a_fast_near_miss_is_a_miss(void **state)
{
    (void)state;
    lab *self = open_lab((hfb_world_desc){0});
    add(self, (hfb_body){.solid = CUBE});
    hfb_body *shot = drop(self, PELLET, hfb_v3(-2.9f, 0.68f, 0));
    shot->velocity.x = 60;
    run(self, 10);
    assert_float_equal(shot->velocity.x, 60, 1e-4);
    assert_float_equal(shot->position.y, 0.68f, 1e-4);
    close_lab(self);
}

static float lowest_along(const hfb_solid *hull, const hfb_body *body, hfb_vec3 axis)
{
    float lowest = INFINITY;
    for (uint32_t i = 0; i < hull->corner_count; i++) {
        const hfb_vec3 corner =
            hfb_v3_add(body->position, hfb_quat_turn(body->turn, hull->corners[i]));
        lowest = fminf(lowest, hfb_v3_dot(corner, axis));
    }
    return lowest;
}

// Every cross product of two edges, in both directions, takes in every face's normal too.
static float depth_by_every_axis(const lab *self, const hfb_body *a, const hfb_body *b)
{
    const hfb_solid *first = &self->solids[a->solid];
    const hfb_solid *second = &self->solids[b->solid];
    hfb_vec3 edges[2 * HFB_HULL_MAX_EDGES];
    uint32_t count = 0;
    for (uint32_t i = 0; i < first->edge_count; i++) {
        edges[count++] = hfb_quat_turn(a->turn, first->edges[i].direction);
    }
    for (uint32_t i = 0; i < second->edge_count; i++) {
        edges[count++] = hfb_quat_turn(b->turn, second->edges[i].direction);
    }
    float depth = INFINITY;
    for (uint32_t i = 0; i < count * count; i++) {
        const hfb_vec3 cross = hfb_v3_cross(edges[i / count], edges[i % count]);
        const hfb_vec3 axis = hfb_v3_unit(cross);
        if (hfb_v3_length(cross) > 1e-3f) {
            depth = fminf(depth, -lowest_along(second, b, axis) -
                                     lowest_along(first, a, hfb_v3_scale(axis, -1)));
        }
    }
    return fmaxf(depth, 0);
}

static void test_depth_agrees_with_trying_every_axis(void **state)
{
    (void)state;
    lab *self = open_earth(false);
    hfb_random random = {3};
    uint32_t overlapping = 0;
    for (uint32_t i = 0; i < 600; i++) {
        const hfb_body a = {.turn = any_turn(&random), .solid = i % 2 == 0 ? CUBE : PYRAMID};
        hfb_body b = {.turn = any_turn(&random), .solid = i % 3 == 0 ? CUBE : PYRAMID};
        b.position = hfb_v3_scale(hfb_v3_unit(any_vector(&random, 1)), 0.85f);
        const float expected = depth_by_every_axis(self, &a, &b);
        overlapping += expected > 0;
        assert_float_equal(hfb_world_depth(self->world, &a, &b), expected, 0.0045f);
    }
    assert_in_range(overlapping, 200, 550);
    close_lab(self);
}

static void test_rays_overlaps_and_blasts(void **state)
{
    (void)state;
    lab *self = open_earth(false);
    hfb_body *cube = drop(self, CUBE, hfb_v3(3, 0.5f, 0));
    const hfb_body *ball = drop(self, BALL, hfb_v3(6, 0.5f, 0));
    cube->groups = 1;
    hfb_body_hit hits[4];
    assert_true(hfb_world_ray(self->world, hfb_v3(0, 0.5f, 0), hfb_v3(9, 0.5f, 0), 0, hits));
    assert_float_equal(hits[0].distance, 2.5f, 1e-5);
    assert_float_equal(hits[0].normal.x, -1, 1e-5);
    assert_true(hfb_world_ray(self->world, hfb_v3(0, 0.8f, 0), hfb_v3(9, 0.8f, 0), 1, hits));
    assert_float_equal(hits[0].at.x, 5.6f, 1e-4);
    assert_false(hfb_world_ray(self->world, hfb_v3(0, 1.1f, 0), hfb_v3(9, 1.1f, 0), 0, hits));

    assert_int_equal(hfb_world_overlap(self->world, hfb_v3(1, 3, 0), 2.6f, 0, hits, 4), 1);
    assert_float_equal(hits[0].distance, 2.5f, 1e-5); // To the cube's edge, 1.5 across and 2 down.

    run(self, SECOND);
    hfb_world_blast(self->world, hfb_v3(4.5f, 0.5f, 0), 4, 8, 0);
    assert_float_equal(cube->velocity.x, -6, 0.01f);
    assert_float_equal(ball->velocity.x, 6, 0.01f);
    run(self, 1);
    assert_false(ball->asleep);
    close_lab(self);
}

static lab *open_heap(bool plain)
{
    lab *self = open_lab((hfb_world_desc){.gravity = {0, -gravity, 0}, .plain = plain});
    hfb_random random = {11};
    add(self, (hfb_body){.solid = GROUND, .friction = 0.5f});
    for (uint32_t i = 0; i < 60; i++) {
        hfb_body *body = drop(self, BALL + i % 3, any_vector(&random, 1.5f));
        body->position.y = 1 + (float)i / 2;
        body->turn = any_turn(&random);
        body->bounce = i % 5 == 0 ? 0.4f : 0;
    }
    return self;
}

static void test_a_heap_is_the_same_on_each_path_and_after_a_snapshot(void **state)
{
    (void)state;
    lab *wide = open_heap(false);
    lab *plain = open_heap(true);
    run(wide, 2 * SECOND);
    run(plain, 2 * SECOND);
    assert_memory_equal(wide->block.data, plain->block.data, wide->block.size);

    lab *restored = open_heap(false);
    memcpy(restored->block.data, wide->block.data, wide->block.size);
    run(wide, SECOND);
    run(restored, SECOND);
    assert_int_equal(hfb_world_hash(wide->world, 0), hfb_world_hash(restored->world, 0));
    assert_int_not_equal(hfb_world_hash(wide->world, 0), hfb_world_hash(plain->world, 0));
    close_lab(wide);
    close_lab(plain);
    close_lab(restored);
}

static void test_no_number_brings_nan_into_the_world(void **state)
{
    (void)state;
    const float wild[] = {NAN, INFINITY, -INFINITY, 3e38f, -1e19f, 1e9f, 1e-30f, 0};
    const size_t floats = offsetof(hfb_body, groups) / sizeof(float);
    lab *self = open_heap(false);
    hfb_body *bodies = hfb_store_all(&self->store, 0);
    hfb_random random = {5};
    for (uint32_t step = 0; step < 5 * SECOND; step++) {
        hfb_body *victim = &bodies[1 + hfb_random_below(&random, 60)];
        const size_t field = hfb_random_below(&random, (uint32_t)floats);
        const float value = wild[hfb_random_below(&random, HFB_COUNT(wild))];
        memcpy((char *)victim + field * sizeof value, &value, sizeof value);
        hfb_world_blast(self->world, hfb_v3(0, value, 0), 3, step % 9 == 0 ? value : 0, 0);
        run(self, 1);
        for (uint32_t i = 0; i <= 60; i++) {
            const hfb_body *body = &bodies[i];
            assert_true(isfinite(hfb_v3_length(body->position) + hfb_v3_length(body->velocity) +
                                 hfb_v3_length(body->spin) + body->turn.w));
        }
    }
    close_lab(self);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_hulls_have_their_textbook_mass_properties),
        cmocka_unit_test(test_flat_and_concave_hulls_are_refused),
        cmocka_unit_test(test_a_projectile_has_its_range),
        cmocka_unit_test(test_a_collision_keeps_momentum_and_gives_its_bounce),
        cmocka_unit_test(test_a_box_slips_at_the_angle_of_friction),
        cmocka_unit_test(test_a_sliding_ball_rolls_on_at_five_sevenths),
        cmocka_unit_test(test_ten_cubes_stand_for_a_minute_without_sleep),
        cmocka_unit_test(test_a_pyramid_rests_on_a_cube_and_falls_when_it_goes),
        cmocka_unit_test(test_no_fast_shot_passes_a_thin_wall),
        cmocka_unit_test(test_a_fast_near_miss_is_a_miss),
        cmocka_unit_test(test_depth_agrees_with_trying_every_axis),
        cmocka_unit_test(test_rays_overlaps_and_blasts),
        cmocka_unit_test(test_a_heap_is_the_same_on_each_path_and_after_a_snapshot),
        cmocka_unit_test(test_no_number_brings_nan_into_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
