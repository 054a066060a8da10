// objects: moving every object of a store by its sibling velocity, against two plain arrays. A
// tenth of the objects have first been destroyed at random and made again, as in a game.
#include "hfb/base/memory.h"
#include "hfb/base/random.h"
#include "hfb/base/vec3.h"
#include "hfb/sim/lookup.h"
#include "scenes.h"

enum {
    POSITION,
    VELOCITY,
    FAMILY_COUNT
};
enum {
    ROUNDS = 200,
    CHURN = 10
};

typedef struct crowd {
    uint32_t count;
    hfb_store store;
    hfb_vec3 *positions; // The plain arrays.
    hfb_vec3 *velocities;
} crowd;

static const hfb_vec3 velocity = {1, 2, 3};

static void lay_out(hfb_block *block, void *owner)
{
    crowd *self = owner;
    const hfb_family_desc family = {sizeof(hfb_vec3), self->count};
    hfb_store_carve(&self->store, block, self->count, (hfb_family_desc[]){family, family},
                    FAMILY_COUNT);
}

static void spawn(hfb_store *store)
{
    const hfb_id id = hfb_store_spawn(store);
    hfb_store_add(store, id, POSITION);
    *(hfb_vec3 *)hfb_store_add(store, id, VELOCITY) = velocity;
}

static void move(hfb_vec3 *restrict positions, const hfb_vec3 *restrict velocities, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        positions[i] = hfb_v3_along(positions[i], velocities[i], 1.0f / 60);
    }
}

static void step_store(void *context)
{
    const hfb_store *store = &((const crowd *)context)->store;
    hfb_vec3 *positions = hfb_store_all(store, POSITION);
    uint32_t count = 0;
    for (uint32_t i = 0; i < hfb_store_count(store, POSITION); i += count) {
        const hfb_vec3 *velocities = hfb_store_siblings(store, POSITION, i, VELOCITY, &count);
        if (velocities != NULL) {
            move(positions + i, velocities, count);
        }
    }
}

static void step_arrays(void *context)
{
    const crowd *self = context;
    move(self->positions, self->velocities, self->count);
}

static bool run(const bench_options *options, hfb_error *error)
{
    (void)error;
    crowd self = {.count = options->size};
    self.positions = hfb_alloc(self.count, sizeof(hfb_vec3));
    self.velocities = hfb_alloc(self.count, sizeof(hfb_vec3));
    hfb_block block = hfb_block_create(lay_out, &self);
    for (uint32_t i = 0; i < self.count; i++) {
        self.velocities[i] = velocity;
        spawn(&self.store);
    }
    hfb_random random = {1};
    for (uint32_t i = 0; i < self.count / CHURN; i++) {
        const uint32_t index = hfb_random_below(&random, self.count);
        hfb_store_destroy(&self.store, hfb_store_owner(&self.store, POSITION, index));
        spawn(&self.store);
    }
    const bench_result result =
        bench_compare((bench_side){NULL, step_store, &self},
                      (bench_side){"arrays", options->peers ? step_arrays : NULL, &self}, ROUNDS);
    bench_report(bench_objects.name, options, &result);
    hfb_block_free(&block);
    free(self.positions);
    free(self.velocities);
    return true;
}

const bench_scene bench_objects = {"objects", {1000000}, .run = run};
