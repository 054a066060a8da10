#include "scores/workers.h"

#include <assert.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include "hfb/base/memory.h"

enum {
    YIELDING_NICENESS = 10,
    IDLE_SECONDS = 3600,
};

struct workers {
    workers_desc desc;
    queue *jobs;
    pthread_t *threads;
};

static void *work(void *context)
{
    const workers *crew = context;
    if (crew->desc.yielding) {
        setpriority(PRIO_PROCESS, (id_t)gettid(), YIELDING_NICENESS); // On Linux, one thread's.
    }
    job *next = NULL;
    size_t count = 0;
    while (queue_take(crew->jobs, IDLE_SECONDS, &next, 1, &count)) {
        if (count > 0) {
            crew->desc.perform(next);
        }
    }
    return NULL;
}

workers *workers_start(const workers_desc *desc)
{
    workers *crew = hfb_alloc(1, sizeof *crew);
    crew->desc = *desc;
    crew->jobs = queue_create(desc->backlog);
    crew->threads = hfb_alloc(desc->threads, sizeof *crew->threads);
    for (uint32_t i = 0; i < desc->threads; i++) {
        const int failure = pthread_create(&crew->threads[i], NULL, work, crew);
        assert(failure == 0);
    }
    return crew;
}

bool workers_offer(workers *crew, job *work)
{
    return queue_offer(crew->jobs, work);
}

void workers_stop(workers *crew)
{
    queue_close(crew->jobs);
    for (uint32_t i = 0; i < crew->desc.threads; i++) {
        pthread_join(crew->threads[i], NULL);
    }
}

void workers_destroy(workers *crew)
{
    queue_destroy(crew->jobs);
    free(crew->threads);
    free(crew);
}
