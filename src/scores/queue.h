// A bounded queue of jobs between threads.
#ifndef SCORES_QUEUE_H
#define SCORES_QUEUE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct queue queue;

// A job, as the part of a larger struct that a queue knows. Whoever takes it calls `done` once,
// and may not touch it after that.
typedef struct job {
    // Optional. Called once the job is sure of its place, and before any thread can take it.
    void (*accepted)(struct job *self);
    void (*done)(struct job *self);
} job;

queue *queue_create(size_t capacity);
// No thread may be using it.
void queue_destroy(queue *jobs);

// False if it is full or closed.
bool queue_offer(queue *jobs, job *work);

// Waits up to `seconds` for jobs, and takes as many as there are up to `limit`, oldest first.
// False once the queue is closed and empty.
bool queue_take(queue *jobs, double seconds, job **out, size_t limit, size_t *count);

// Waits up to `seconds` until there are that many. Only for a queue that one thread takes from.
void queue_await(queue *jobs, size_t count, double seconds);
size_t queue_length(queue *jobs);

// Takes no more jobs, and wakes the threads that wait.
void queue_close(queue *jobs);

#endif
