#include "hfb/base/pool.h"

#include <pthread.h>
#include <stdbool.h>

#include "hfb/base/memory.h"
#include "hfb/base/system_internal.h"
#include "hfb/base/vec.h"

struct hfb_pool {
    pthread_mutex_t lock; // Guards the job and `stopping`.
    pthread_cond_t job_posted;
    pthread_cond_t job_done;
    pthread_t workers[HFB_MAX_THREADS];
    uint32_t worker_count;
    bool stopping;

    hfb_chunk_work *work;
    void *context;
    uint32_t chunks;
    uint32_t taken;
    uint32_t finished;
};

// Called, and returns, with the lock held.
static void take_chunks(hfb_pool *pool)
{
    while (pool->taken < pool->chunks) {
        const uint32_t chunk = pool->taken++;
        pthread_mutex_unlock(&pool->lock);
        pool->work(pool->context, chunk);
        pthread_mutex_lock(&pool->lock);
        if (++pool->finished == pool->chunks) {
            pthread_cond_signal(&pool->job_done);
        }
    }
}

static void *serve(void *argument)
{
    hfb_pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    for (take_chunks(pool); !pool->stopping; take_chunks(pool)) {
        pthread_cond_wait(&pool->job_posted, &pool->lock);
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
    pool->finished = 0;
    pthread_cond_broadcast(&pool->job_posted);
    take_chunks(pool);
    while (pool->finished < chunks) {
        pthread_cond_wait(&pool->job_done, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
}
