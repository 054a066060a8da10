#include "support/test.h"

#include <pthread.h>

#include "hfb/base/memory.h"
#include "hfb/base/pool.h"

enum {
    JOBS = 200
};

static void count_visit(void *visits, uint32_t chunk)
{
    ((uint32_t *)visits)[chunk]++;
}

// Job number n has n chunks.
static void check_jobs(hfb_pool *pool)
{
    uint32_t visits[JOBS] = {0};
    for (uint32_t job = 0; job <= JOBS; job++) {
        hfb_pool_run(pool, job, count_visit, visits);
        for (uint32_t chunk = 0; chunk < JOBS; chunk++) {
            assert_int_equal(visits[chunk], chunk < job ? job - chunk : 0);
        }
    }
}

static void test_each_chunk_runs_once_at_any_thread_count(void **state)
{
    (void)state;
    static const uint32_t counts[] = {0, 1, 2, 7, HFB_MAX_THREADS + 1};
    check_jobs(NULL);
    for (size_t i = 0; i < HFB_COUNT(counts); i++) {
        hfb_pool *pool = hfb_pool_create(counts[i]);
        check_jobs(pool);
        hfb_pool_destroy(pool);
    }
}

typedef struct meeting {
    pthread_barrier_t barrier;
    pthread_t threads[2];
} meeting;

static void meet(void *context, uint32_t chunk)
{
    meeting *place = context;
    place->threads[chunk] = pthread_self();
    pthread_barrier_wait(&place->barrier);
}

static void test_chunks_run_side_by_side(void **state)
{
    (void)state;
    meeting place = {0};
    pthread_barrier_init(&place.barrier, NULL, 2);
    hfb_pool *pool = hfb_pool_create(2);
    hfb_pool_run(pool, 2, meet, &place);
    assert_false(pthread_equal(place.threads[0], place.threads[1]));
    hfb_pool_destroy(pool);
    pthread_barrier_destroy(&place.barrier);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_chunk_runs_once_at_any_thread_count),
        cmocka_unit_test(test_chunks_run_side_by_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
