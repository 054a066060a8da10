#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/base/random.h"
#include "hfb/sim/rigid/queries.h"
#include "support/test.h"

enum {
    COLUMNS = 50,
    ROWS = 37,
    PATCHES = 4 * 3
};

typedef struct land {
    hfb_terrain terrain;
    hfb_solid solids[3];
    hfb_store store;
    hfb_world *world;
    hfb_block block;
} land;

static void lay_out(hfb_block *block, void *owner)
{
    land *self = owner;
    hfb_terrain_carve(&self->terrain, block);
    hfb_store_carve(&self->store, block, 4, &(hfb_family_desc){sizeof(hfb_body), 4}, 1);
    hfb_world_carve(self->world, block);
}

// It rises by 0.1 a metre along x and by 0.2 along z, from a height of 5.
static land *open_slope(void)
{
    land *self = hfb_alloc(1, sizeof *self);
    self->terrain = (hfb_terrain){COLUMNS, ROWS, .spacing = 0.5f, .top = 65.535f};
    self->world =
        hfb_world_create(&(hfb_world_desc){&self->store, .max_bodies = 4, .solids = self->solids,
                                           .solid_count = 3, .gravity = {0, -9.81f, 0}});
    self->block = hfb_block_create(lay_out, self);
    for (uint32_t i = 0; i < COLUMNS * ROWS; i++) {
        hfb_terrain_set(&self->terrain, i % COLUMNS, i / COLUMNS,
                        (uint16_t)(5000 + 50 * (i % COLUMNS) + 100 * (i / COLUMNS)));
    }
    return self;
}

static void close_land(land *self)
{
    hfb_world_destroy(self->world);
    hfb_block_free(&self->block);
    free(self);
}

static hfb_brush any_brush(hfb_random *random)
{
    hfb_brush brush = {.kind = hfb_random_below(random, HFB_BRUSH_COUNT), .centre.y = 8};
    brush.centre.x = hfb_random_between(random, -1, 26);
    brush.centre.z = hfb_random_between(random, -1, 19);
    brush.radius = hfb_random_between(random, 0.5f, 3);
    brush.amount = hfb_random_between(random, -2, 2);
    return brush;
}

static void test_the_surface_is_the_two_triangles_of_each_square(void **state)
{
    (void)state;
    land *self = open_slope();
    hfb_terrain *terrain = &self->terrain;
    const hfb_ground plain = hfb_terrain_at(terrain, 3.3f, 7.1f);
    assert_float_equal(plain.height, 5 + 0.33f + 1.42f, 1e-4);
    assert_float_equal(plain.normal.z / plain.normal.y, -0.2f, 1e-4);
    assert_float_equal(hfb_terrain_normal(terrain, 0, 9).x, plain.normal.x, 1e-4);

    hfb_terrain_sculpt(terrain, &(hfb_brush){HFB_BRUSH_SPIKE, {2.1f, 0, 1.9f}, .amount = 1});
    assert_float_equal(hfb_terrain_at(terrain, 2, 2).height, 5.6f + 1, 1e-3);
    assert_float_equal(hfb_terrain_at(terrain, 2.25f, 2.25f).height, 5.675f + 0.5f, 1e-3);
    assert_float_equal(hfb_terrain_at(terrain, 2.25f, 1.75f).height, 5.575f,
                       1e-3); // Across the cut.
    close_land(self);
}

static void test_each_brush_does_what_it_is_named_for(void **state)
{
    (void)state;
    land *self = open_slope();
    hfb_terrain *terrain = &self->terrain;
    hfb_terrain_sculpt(terrain, &(hfb_brush){HFB_BRUSH_GAUSSIAN, {10, 0, 10}, 2, 1});
    assert_float_equal(hfb_terrain_at(terrain, 10, 10).height, 9, 1e-3);
    assert_float_equal(hfb_terrain_at(terrain, 12, 10).height, 8.2f, 1e-3);
    hfb_terrain_sculpt(terrain, &(hfb_brush){HFB_BRUSH_FLATTEN, {10, 7, 10}, 3, 50});
    assert_float_equal(hfb_terrain_at(terrain, 11, 9).height, 7, 1e-3);
    hfb_terrain_sculpt(terrain, &(hfb_brush){HFB_BRUSH_SPIKE, {10, 0, 10}, .amount = 2});
    hfb_terrain_sculpt(terrain, &(hfb_brush){HFB_BRUSH_SMOOTH, {10, 0, 10}, 1.5f, 50});
    assert_true(hfb_terrain_at(terrain, 10, 10).height < 7.5f);
    close_land(self);
}

// All that a view would build the patch from.
static uint64_t look_of_patch(const hfb_terrain *terrain, uint32_t patch)
{
    uint64_t look = 0;
    const uint32_t side = HFB_PATCH_SQUARES + 1;
    for (uint32_t i = 0; i < side * side; i++) {
        const uint32_t column = HFB_MIN(patch % 4 * HFB_PATCH_SQUARES + i % side, COLUMNS - 1);
        const uint32_t row = HFB_MIN(patch / 4 * HFB_PATCH_SQUARES + i / side, ROWS - 1);
        const hfb_vec3 parts[] = {hfb_terrain_point(terrain, column, row),
                                  hfb_terrain_normal(terrain, column, row)};
        look = hfb_hash_bytes(look, parts, sizeof parts);
    }
    return look;
}

static void test_an_edited_terrain_equals_one_rebuilt_from_scratch(void **state)
{
    (void)state;
    land *edited = open_slope();
    hfb_terrain *terrain = &edited->terrain;
    hfb_random random = {2};
    uint64_t looks[PATCHES] = {0};
    uint32_t seen[PATCHES] = {0};
    uint32_t rebuilt = 0;
    for (uint32_t stroke = 0; stroke < 100; stroke++) {
        const hfb_brush brush = any_brush(&random);
        hfb_terrain_sculpt(terrain, &brush);
        for (uint32_t patch = 0; patch < PATCHES; patch++) {
            const uint64_t look = look_of_patch(terrain, patch);
            assert_true(seen[patch] != terrain->revisions[patch] || look == looks[patch]);
            rebuilt += seen[patch] != terrain->revisions[patch];
            looks[patch] = look;
            seen[patch] = terrain->revisions[patch];
        }
    }
    assert_true(rebuilt < 100 * PATCHES / 4);
    land *fresh = open_slope();
    assert_int_not_equal(*fresh->terrain.hash, *terrain->hash);
    for (uint32_t i = 0; i < COLUMNS * ROWS; i++) {
        hfb_terrain_set(&fresh->terrain, i % COLUMNS, i / COLUMNS, terrain->samples[i]);
    }
    assert_int_equal(*fresh->terrain.hash, *terrain->hash);
    close_land(edited);
    close_land(fresh);
}

static void test_a_ray_stops_where_small_steps_first_go_under(void **state)
{
    (void)state;
    land *self = open_slope();
    hfb_random random = {9};
    for (uint32_t i = 0; i < 60; i++) {
        const hfb_brush brush = any_brush(&random);
        hfb_terrain_sculpt(&self->terrain, &brush);
        const hfb_vec3 from = {12, 14, 9};
        const hfb_vec3 to = {brush.centre.x, 2, brush.centre.z};
        uint32_t step = 0;
        for (hfb_vec3 at = from; at.y >= hfb_terrain_at(&self->terrain, at.x, at.z).height;) {
            at = hfb_v3_lerp(from, to, (float)++step / 5000);
        }
        assert_float_equal(hfb_terrain_ray(&self->terrain, from, to), (float)step / 5000, 3e-4);
    }
    assert_true(hfb_terrain_ray(&self->terrain, hfb_v3(0, 30, 0), hfb_v3(24, 30, 18)) > 1);
    close_land(self);
}

static void test_a_box_holds_on_the_slope_and_a_ball_rolls_down(void **state)
{
    (void)state;
    land *self = open_slope();
    hfb_error error = {0};
    hfb_solid_terrain(&self->solids[0], &self->terrain);
    assert_ok(hfb_solid_box(&self->solids[1], hfb_v3(1, 1, 1), &error) &&
                  hfb_solid_sphere(&self->solids[2], 0.5f, &error),
              &error);
    hfb_body *bodies = hfb_store_all(&self->store, 0);
    for (uint32_t i = 0; i < 3; i++) {
        hfb_store_add(&self->store, hfb_store_spawn(&self->store), 0);
        bodies[i] = (hfb_body){.solid = i, .mass = (float)i, .friction = 0.6f};
    }
    bodies[1].position = hfb_v3(5, 9, 10);
    bodies[2].position = hfb_v3(20, 11, 16);
    for (uint32_t step = 0; step < 180; step++) {
        hfb_world_step(self->world);
    }
    assert_true(bodies[1].asleep);
    assert_true(bodies[2].position.z < 12);
    for (uint32_t i = 1; i < 3; i++) {
        const hfb_vec3 at = bodies[i].position;
        assert_float_equal(at.y - (5 + 0.1f * at.x + 0.2f * at.z), 0.5f * sqrtf(1.05f), 0.01f);
    }
    close_land(self);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_surface_is_the_two_triangles_of_each_square),
        cmocka_unit_test(test_each_brush_does_what_it_is_named_for),
        cmocka_unit_test(test_an_edited_terrain_equals_one_rebuilt_from_scratch),
        cmocka_unit_test(test_a_ray_stops_where_small_steps_first_go_under),
        cmocka_unit_test(test_a_box_holds_on_the_slope_and_a_ball_rolls_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
