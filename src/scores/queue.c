#include "scores/queue.h"

#include <pthread.h>
#include <stdint.h>
#include <time.h>

#include "hfb/base/memory.h"

enum {
    NANOSECONDS = 1000000000
};

struct queue {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    job **ring;
    size_t capacity;
    size_t first;
    size_t count;
    size_t awaited; // How many are worth waking a thread for.
    bool closed;
};

queue *queue_create(size_t capacity)
{
    queue *jobs = hfb_alloc(1, sizeof *jobs);
    jobs->ring = hfb_alloc(capacity, sizeof(job *));
    jobs->capacity = capacity;
    pthread_mutex_init(&jobs->lock, NULL);
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_cond_init(&jobs->changed, &steady);
    pthread_condattr_destroy(&steady);
    return jobs;
}

void queue_destroy(queue *jobs)
{
    pthread_cond_destroy(&jobs->changed);
    pthread_mutex_destroy(&jobs->lock);
    free(jobs->ring);
    free(jobs);
}

bool queue_offer(queue *jobs, job *work)
{
    pthread_mutex_lock(&jobs->lock);
    const bool accepted = !jobs->closed && jobs->count < jobs->capacity;
    if (accepted) {
        if (work->accepted != NULL) {
            work->accepted(work);
        }
        jobs->ring[(jobs->first + jobs->count++) % jobs->capacity] = work;
    }
    const bool enough = jobs->count >= jobs->awaited;
    pthread_mutex_unlock(&jobs->lock);
    if (enough) {
        pthread_cond_signal(&jobs->changed);
    }
    return accepted;
}

static struct timespec from_now(double seconds)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    const int64_t nanoseconds = now.tv_nsec + (int64_t)(seconds * NANOSECONDS);
    return (struct timespec){now.tv_sec + nanoseconds / NANOSECONDS, nanoseconds % NANOSECONDS};
}

// The lock is held.
static void wait_for(queue *jobs, size_t count, double seconds)
{
    const struct timespec deadline = from_now(seconds);
    jobs->awaited = count;
    bool patient = true;
    while (patient && jobs->count < count && !jobs->closed) {
        patient = pthread_cond_timedwait(&jobs->changed, &jobs->lock, &deadline) == 0;
    }
}

void queue_await(queue *jobs, size_t count, double seconds)
{
    pthread_mutex_lock(&jobs->lock);
    wait_for(jobs, count, seconds);
    pthread_mutex_unlock(&jobs->lock);
}

bool queue_take(queue *jobs, double seconds, job **out, size_t limit, size_t *count)
{
    pthread_mutex_lock(&jobs->lock);
    wait_for(jobs, 1, seconds);
    for (*count = 0; *count < limit && jobs->count > 0; jobs->count--) {
        out[(*count)++] = jobs->ring[jobs->first];
        jobs->first = (jobs->first + 1) % jobs->capacity;
    }
    const bool open = *count > 0 || !jobs->closed;
    pthread_mutex_unlock(&jobs->lock);
    return open;
}

size_t queue_length(queue *jobs)
{
    pthread_mutex_lock(&jobs->lock);
    const size_t count = jobs->count;
    pthread_mutex_unlock(&jobs->lock);
    return count;
}

void queue_close(queue *jobs)
{
    pthread_mutex_lock(&jobs->lock);
    jobs->closed = true;
    pthread_cond_broadcast(&jobs->changed);
    pthread_mutex_unlock(&jobs->lock);
}
