// Ten layers of spheres in a square pit, all awake and half of them hot.
#include "hfb/sim/particles/particles.h"

#include "hfb/base/memory.h"
#include "hfb/base/random.h"
#include "rigid.h"
#include "scenes.h"

enum {
    LAYERS = 10,
    SETTLING_STEPS = 50,
    TIMED_STEPS = 100,
    LARGEST_FOR_ODE = 10000
};

static const float radius = 0.05f;
static const float pitch = 0.105f;
static const hfb_material grain = {.mass = 1, .friction = 0.5f, .cooling = 0.1f, .restless = true};

typedef struct pit {
    hfb_terrain floor;
    hfb_particles *particles;
    hfb_block block;
    hfb_pool *workers;
} pit;

static void lay_out(hfb_block *block, void *owner)
{
    pit *scene = owner;
    hfb_terrain_carve(&scene->floor, block);
    hfb_particles_carve(scene->particles, block);
}

// A little off the lattice, or they would stand in columns for ever.
static hfb_body *place_spheres(uint32_t count, uint32_t side)
{
    hfb_body *spheres = hfb_alloc(count, sizeof *spheres);
    hfb_random random = {1};
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t row = i / side;
        const uint32_t layer = row / side;
        const float x = (float)(i % side) + hfb_random_between(&random, 0.48f, 0.52f);
        const float z = (float)(row % side) + hfb_random_between(&random, 0.48f, 0.52f);
        spheres[i] = (hfb_body){.position = hfb_v3_scale(hfb_v3(x, (float)layer + 0.5f, z), pitch),
                                .solid = RIGID_SPHERE,
                                .mass = 1};
    }
    return spheres;
}

static void open_pit(pit *scene, const ode_desc *layout, uint32_t threads)
{
    scene->workers = hfb_pool_create(threads);
    scene->floor = (hfb_terrain){2, 2, .spacing = layout->pit, .top = 1};
    scene->particles = hfb_particles_create(&(hfb_particles_desc){
        .capacity = layout->count,
        .radius = radius,
        .materials = &grain,
        .material_count = 1,
        .terrain = &scene->floor,
        .gravity = 9.81f,
        .conduction = 1,
        .workers = scene->workers,
    });
    scene->block = hfb_block_create(lay_out, scene);
    for (uint32_t i = 0; i < layout->count; i++) {
        hfb_particles_emit(scene->particles, (hfb_particle){layout->bodies[i].position,
                                                            .temperature = i % 2 == 0 ? 500 : 0});
    }
}

static void step(void *context)
{
    const pit *scene = context;
    hfb_particles_step(scene->particles, NULL, 0);
}

static void close_pit(pit *scene)
{
    hfb_particles_destroy(scene->particles);
    hfb_block_free(&scene->block);
    hfb_pool_destroy(scene->workers);
}

static bench_result settle_and_compare(bench_side ours, bench_side peer)
{
    for (uint32_t i = 0; i < SETTLING_STEPS; i++) {
        ours.step(ours.context);
        if (peer.step != NULL) {
            peer.step(peer.context);
        }
    }
    return bench_compare(ours, peer, TIMED_STEPS);
}

// How many times as fast two threads are as one.
static double gain_of_two_threads(const ode_desc *layout)
{
    pit alone;
    pit paired;
    open_pit(&alone, layout, 1);
    open_pit(&paired, layout, 2);
    const bench_result result =
        settle_and_compare((bench_side){NULL, step, &paired}, (bench_side){"one", step, &alone});
    close_pit(&alone);
    close_pit(&paired);
    return result.peer_ms / result.ms;
}

static bool run(const bench_options *options, hfb_error *error)
{
    hfb_solid solids[RIGID_FORM_COUNT] = {0};
    if (!hfb_solid_sphere(&solids[RIGID_SPHERE], radius, error)) {
        return false;
    }
    const uint32_t side = (uint32_t)ceil(sqrt((double)options->size / LAYERS));
    hfb_body *spheres = place_spheres(options->size, side);
    const ode_desc layout = {solids, spheres, options->size, (float)side * pitch};
    void *ode = options->peers && options->size <= LARGEST_FOR_ODE ? ode_create(&layout) : NULL;
    pit scene;
    open_pit(&scene, &layout, HFB_MAX(options->threads, 1));
    bench_result result = settle_and_compare(
        (bench_side){NULL, step, &scene}, (bench_side){"ode", ode != NULL ? ode_step : NULL, ode});
    ode_destroy(ode);
    close_pit(&scene);
    if (options->threads == 0) {
        result.figures[0] =
            (bench_figure){"two_threads_gain", .value = gain_of_two_threads(&layout)};
    }
    bench_report(bench_particles.name, options, &result);
    free(spheres);
    return true;
}

const bench_scene bench_particles = {"particles", {10000, 100000}, .max_size = 1000000, .run = run};
