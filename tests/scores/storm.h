// Several threads that submit distinct scores as fast as they are answered.
#ifndef TESTS_SCORES_STORM_H
#define TESTS_SCORES_STORM_H

#include <pthread.h>
#include <stdatomic.h>

#include "scores/client.h"

enum {
    STORM_THREADS = 8,
    STORM_MAX_SCORES = 1 << 16,
};

// Its scores are 0, 1, 2... on the board "default". Each thread has one of the two servers.
typedef struct storm {
    const test_server *servers[2];
    pthread_t threads[STORM_THREADS];
    atomic_uint turn;
    atomic_uint sent;
    atomic_uint acknowledged;
    atomic_bool stopping;
    uint32_t ids[STORM_MAX_SCORES]; // By score; 0 until it is acknowledged.
} storm;

// Returns once `count` more scores have been acknowledged, with the threads still going.
void storm_start(storm *load, const test_server *first, const test_server *second, uint32_t count);
void storm_stop(storm *load);

// Fails unless each acknowledged score is there once, under the id that it was given. Then sends
// those again whose answers were lost, and fails unless every score is there once.
void storm_check(storm *load, const test_server *server);

#endif
