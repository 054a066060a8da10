#include "hfb/base/task.h"

#include <pthread.h>
#include <stdio.h>

#include "hfb/base/memory.h"

struct hfb_task {
    pthread_t thread;
    hfb_task_work *work;
    void *context;
    atomic_bool cancelled;
    atomic_bool done;
};

static void *run_task(void *argument)
{
    hfb_task *task = argument;
    task->work(task->context, &task->cancelled);
    task->done = true;
    return NULL;
}

hfb_task *hfb_task_start(hfb_task_work *work, void *context)
{
    hfb_task *task = hfb_alloc(1, sizeof *task);
    task->work = work;
    task->context = context;
    if (pthread_create(&task->thread, NULL, run_task, task) != 0) {
        fputs("cannot start a thread\n", stderr);
        abort();
    }
    return task;
}

bool hfb_task_collect(hfb_task **task)
{
    const bool done = *task != NULL && (*task)->done;
    if (done) {
        hfb_task_end(task);
    }
    return done;
}

void hfb_task_end(hfb_task **task)
{
    if (*task == NULL) {
        return;
    }
    (*task)->cancelled = true;
    pthread_join((*task)->thread, NULL);
    free(*task);
    *task = NULL;
}
