// A few threads that take slow jobs one at a time, so that requests for pages never wait on them.
#ifndef SCORES_WORKERS_H
#define SCORES_WORKERS_H

#include <stdbool.h>
#include <stdint.h>

#include "scores/queue.h"

typedef struct workers workers;

typedef struct workers_desc {
    uint32_t threads;
    uint32_t backlog;           // Jobs that may wait.
    bool yielding;              // Other threads have the processor first.
    void (*perform)(job *next); // It sees to it that the job's `done` is called.
} workers_desc;

workers *workers_start(const workers_desc *desc);
// False if too many jobs wait, or the workers have stopped.
bool workers_offer(workers *crew, job *work);
// Performs the jobs that wait, and ends the threads.
void workers_stop(workers *crew);
// They have stopped.
void workers_destroy(workers *crew);

#endif
