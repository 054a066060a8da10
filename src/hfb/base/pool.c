#include "hfb/base/pool.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "hfb/base/clock.h"
#include "hfb/base/memory.h"
#include "hfb/base/system_internal.h"
#include "hfb/base/vec.h"

// Waking a thread can take as long as a small job does. Spinning for longer than this would only
// take the processor from the thread that is awaited, on a busy machine.
static const double spin_seconds = 100e-6;

// The chunks that are one thread's to do. It gets the same ones in each job of that size, and so
// finds their data in its own cache.
typedef struct share {
    uint32_t next;
    uint32_t end;
} share;

struct hfb_pool {
    pthread_mutex_t lock; // Guards the job and `stopping`.
    pthread_cond_t job_posted;
    pthread_cond_t job_done;
    pthread_t workers[HFB_MAX_THREADS];
    uint32_t worker_count;
    uint32_t started;
    bool stopping;

    hfb_chunk_work *work;
    void *context;
    uint32_t chunks;
    uint32_t taken;
    atomic_uint unfinished;
    atomic_uint jobs;              // Posted so far.
    share shares[HFB_MAX_THREADS]; // The caller's first.
};

// A thread works through its own share, and then helps from the far end of the longest.
static uint32_t take_chunk(hfb_pool *pool, uint32_t thread)
{
    pool->taken++;
    share *longest = &pool->shares[thread];
    if (longest->next < longest->end) {
        return longest->next++;
    }
    for (share *other = pool->shares; other <= pool->shares + pool->worker_count; other++) {
        longest = other->end - other->next > longest->end - longest->next ? other : longest;
    }
    return --longest->end;
}

// Called, and returns, with the lock held.
static void take_chunks(hfb_pool *pool, uint32_t thread)
{
    while (pool->taken < pool->chunks) {
        const uint32_t chunk = take_chunk(pool, thread);
        pthread_mutex_unlock(&pool->lock);
        pool->work(pool->context, chunk);
        pthread_mutex_lock(&pool->lock);
        if (--pool->unfinished == 0) {
            pthread_cond_signal(&pool->job_done);
        }
    }
}

// Called, and returns, with the lock held.
static void await(hfb_pool *pool, const atomic_uint *counter, unsigned wanted,
                  pthread_cond_t *signal)
{
    pthread_mutex_unlock(&pool->lock);
    const double deadline = hfb_clock_now() + spin_seconds;
    while (hfb_clock_now() < deadline) {
        if (*counter == wanted && pthread_mutex_trylock(&pool->lock) == 0) {
            return;
        }
    }
    pthread_mutex_lock(&pool->lock);
    if (*counter != wanted && pool->taken == pool->chunks && !pool->stopping) {
        pthread_cond_wait(signal, &pool->lock);
    }
}

static void *serve(void *argument)
{
    hfb_pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    const uint32_t thread = ++pool->started;
    for (take_chunks(pool, thread); !pool->stopping; take_chunks(pool, thread)) {
        await(pool, &pool->jobs, pool->jobs + 1, &pool->job_posted);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

hfb_pool *hfb_pool_create(uint32_t threads)
{
    const uint32_t wanted = threads > 0 ? threads : hfb_system_processors();
    hfb_pool *pool = hfb_alloc(1, sizeof *pool);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->job_posted, NULL);
    pthread_cond_init(&pool->job_done, NULL);
    // A thread that cannot start only makes the pool smaller.
    while (pool->worker_count + 1 < HFB_MIN(wanted, HFB_MAX_THREADS) &&
           pthread_create(&pool->workers[pool->worker_count], NULL, serve, pool) == 0) {
        pool->worker_count++;
    }
    return pool;
}

void hfb_pool_destroy(hfb_pool *pool)
{
    if (pool == NULL) {
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->job_posted);
    pthread_mutex_unlock(&pool->lock);
    for (uint32_t i = 0; i < pool->worker_count; i++) {
        pthread_join(pool->workers[i], NULL);
    }
    pthread_cond_destroy(&pool->job_done);
    pthread_cond_destroy(&pool->job_posted);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

void hfb_pool_run(hfb_pool *pool, uint32_t chunks, hfb_chunk_work *work, void *context)
{
    if (pool == NULL || pool->worker_count == 0 || chunks < 2) {
        for (uint32_t chunk = 0; chunk < chunks; chunk++) {
            work(context, chunk);
        }
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->work = work;
    pool->context = context;
    pool->chunks = chunks;
    pool->taken = 0;
    pool->unfinished = chunks;
    const uint64_t threads = pool->worker_count + 1;
    for (uint64_t i = 0; i < threads; i++) {
        pool->shares[i] =
            (share){(uint32_t)(chunks * i / threads), (uint32_t)(chunks * (i + 1) / threads)};
    }
    pool->jobs++;
    pthread_cond_broadcast(&pool->job_posted);
    take_chunks(pool, 0);
    while (pool->unfinished > 0) {
        await(pool, &pool->unfinished, 0, &pool->job_done);
    }
    pthread_mutex_unlock(&pool->lock);
}
