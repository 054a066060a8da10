// Worker threads that share out numbered chunks of one job. Idle workers block, after a
// tenth of a millisecond.
#ifndef HFB_BASE_POOL_H
#define HFB_BASE_POOL_H

#include <stdint.h>

enum {
    HFB_MAX_THREADS = 64
};

typedef struct hfb_pool hfb_pool;

typedef void hfb_chunk_work(void *context, uint32_t chunk);

// `threads` counts the caller; 0 means one a processor.
hfb_pool *hfb_pool_create(uint32_t threads);
// Accepts NULL.
void hfb_pool_destroy(hfb_pool *pool);

// Calls `work` once for each chunk, in any order, and returns when all are done. Chunks must write
// to separate memory. With a NULL pool the caller does them all. One caller at a time.
void hfb_pool_run(hfb_pool *pool, uint32_t chunks, hfb_chunk_work *work, void *context);

#endif
