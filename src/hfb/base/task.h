// One slow job on a thread of its own, which the main loop can check on or give up.
#ifndef HFB_BASE_TASK_H
#define HFB_BASE_TASK_H

#include <stdatomic.h>
#include <stdbool.h>

typedef struct hfb_task hfb_task;

// It should return soon after `cancelled` turns true.
typedef void hfb_task_work(void *context, const atomic_bool *cancelled);

// `context` belongs to the task until it is done or ended.
hfb_task *hfb_task_start(hfb_task_work *work, void *context);
// If `*task` has finished, frees it, sets it to NULL and returns true. Accepts a NULL task.
bool hfb_task_collect(hfb_task **task);
// Cancels `*task`, waits for it, frees it and sets it to NULL. Accepts a NULL task.
void hfb_task_end(hfb_task **task);

#endif
