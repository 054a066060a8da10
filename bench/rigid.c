#include "rigid.h"

#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/random.h"
#include "hfb/sim/rigid/queries.h"
#include "scenes.h"

enum {
    SETTLING_STEPS = 570,
    TIMED_STEPS = 300,
    LATTICE = 20,
    FIXED_BODIES = 2
};

typedef struct pile {
    hfb_solid solids[RIGID_FORM_COUNT];
    uint32_t count;
    hfb_store store;
    hfb_block block;
    hfb_world *world;
} pile;

static bool make_solids(hfb_solid *solids, hfb_error *error)
{
    const hfb_vec3 pyramid[] = {
        {-0.6f, 0, -0.6f}, {0.6f, 0, -0.6f}, {0.6f, 0, 0.6f}, {-0.6f, 0, 0.6f}, {0, 1, 0}};
    const hfb_vec3 octahedron[] = {{0.7f, 0, 0},  {-0.7f, 0, 0}, {0, 0.7f, 0},
                                   {0, -0.7f, 0}, {0, 0, 0.7f},  {0, 0, -0.7f}};
    hfb_solid_plane(&solids[RIGID_GROUND]);
    return hfb_solid_sphere(&solids[RIGID_SPHERE], 0.5f, error) &&
           hfb_solid_box(&solids[RIGID_CUBE], hfb_v3(1, 1, 1), error) &&
           hfb_solid_hull(&solids[RIGID_PYRAMID], pyramid, HFB_COUNT(pyramid), error) &&
           hfb_solid_hull(&solids[RIGID_OCTAHEDRON], octahedron, HFB_COUNT(octahedron), error) &&
           hfb_solid_box(&solids[RIGID_TOWER], hfb_v3(3, 12, 3), error);
}

static void lay_out(hfb_block *block, void *owner)
{
    pile *scene = owner;
    hfb_store_carve(&scene->store, block, scene->count,
                    &(hfb_family_desc){sizeof(hfb_body), scene->count}, 1);
    hfb_world_carve(scene->world, block);
}

static void add_body(pile *scene, hfb_body body)
{
    body.turn = HFB_NO_TURN;
    body.friction = 0.5f;
    *(hfb_body *)hfb_store_add(&scene->store, hfb_store_spawn(&scene->store), 0) = body;
}

static hfb_vec3 scatter(hfb_random *random, float most)
{
    const float x = hfb_random_between(random, -most, most);
    const float y = hfb_random_between(random, -most, most);
    return hfb_v3(x, y, hfb_random_between(random, -most, most));
}

static void populate(pile *scene)
{
    hfb_random random = {1};
    add_body(scene, (hfb_body){.solid = RIGID_GROUND});
    add_body(scene, (hfb_body){.solid = RIGID_TOWER, .position = {0, 6, 0}});
    for (uint32_t site = 0, index = 0; index + FIXED_BODIES < scene->count; site++) {
        const uint32_t row = site / LATTICE;
        const uint32_t layer = row / LATTICE;
        hfb_vec3 at = {2 * (float)(site % LATTICE) - 19, 2 + 2 * (float)layer,
                       2 * (float)(row % LATTICE) - 19};
        if (fabsf(at.x) < 10 && fabsf(at.z) < 10) {
            continue;
        }
        at = hfb_v3_add(at, scatter(&random, 0.2f));
        add_body(scene, (hfb_body){.position = at,
                                   .velocity = hfb_v3_add(rigid_pull(at), hfb_v3(0, 4, 0)),
                                   .spin = scatter(&random, 2),
                                   .solid = index++ % 4,
                                   .mass = 1});
    }
}

static void step(void *context)
{
    pile *scene = context;
    hfb_body *bodies = hfb_store_all(&scene->store, 0);
    for (uint32_t i = FIXED_BODIES; i < scene->count; i++) {
        bodies[i].force = rigid_pull(bodies[i].position);
    }
    hfb_world_step(scene->world);
}

// Of every pair, worked out afresh.
static float deepest_overlap(const pile *scene)
{
    const hfb_body *bodies = hfb_store_all(&scene->store, 0);
    float deepest = 0;
    for (uint32_t i = FIXED_BODIES; i < scene->count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            deepest = fmaxf(deepest, hfb_world_depth(scene->world, &bodies[j], &bodies[i]));
        }
    }
    return deepest;
}

// The timed steps again, from a snapshot, so that looking for overlaps costs the timing nothing.
static float overlap_while_timed(pile *scene, const void *snapshot)
{
    memcpy(scene->block.data, snapshot, scene->block.size);
    float deepest = 0;
    for (uint32_t i = 0; i < TIMED_STEPS + TIMED_STEPS / 10; i++) {
        step(scene);
        deepest = i < TIMED_STEPS / 10 ? 0 : fmaxf(deepest, deepest_overlap(scene));
    }
    return deepest;
}

static bench_result measure(pile *scene, void *ode)
{
    for (uint32_t i = 0; i < SETTLING_STEPS; i++) {
        step(scene);
        if (ode != NULL) {
            ode_step(ode);
        }
    }
    void *snapshot = hfb_duplicate(scene->block.data, scene->block.size);
    const bench_side peer = {"ode", ode != NULL ? ode_step : NULL, ode};
    bench_result result = bench_compare((bench_side){NULL, step, scene}, peer, TIMED_STEPS);
    result.figures[0] =
        (bench_figure){"max_overlap", .value = overlap_while_timed(scene, snapshot)};
    free(snapshot);
    return result;
}

static bool run(const bench_options *options, hfb_error *error)
{
    pile scene = {.count = options->size + FIXED_BODIES};
    if (!make_solids(scene.solids, error)) {
        return false;
    }
    scene.world = hfb_world_create(&(hfb_world_desc){
        .store = &scene.store,
        .max_bodies = scene.count,
        .solids = scene.solids,
        .solid_count = RIGID_FORM_COUNT,
        .gravity = {0, -9.81f, 0},
        .sleepless = true,
    });
    scene.block = hfb_block_create(lay_out, &scene);
    populate(&scene);
    const ode_desc peer = {scene.solids, hfb_store_all(&scene.store, 0), .count = scene.count};
    void *ode = options->peers ? ode_create(&peer) : NULL;
    const bench_result result = measure(&scene, ode);
    bench_report(bench_rigid.name, options, &result);
    ode_destroy(ode);
    hfb_block_free(&scene.block);
    hfb_world_destroy(scene.world);
    return true;
}

const bench_scene bench_rigid = {"rigid", {300, 1000}, .max_size = 10000, .run = run};
