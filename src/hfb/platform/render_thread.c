#include "hfb/platform/render_thread_internal.h"

#include <assert.h>
#include <pthread.h>

#include "hfb/base/clock.h"
#include "hfb/base/memory.h"

struct hfb_render_thread {
    hfb_render_desc desc;
    pthread_t id;
    pthread_mutex_t lock; // Guards all below, and is never held while drawing.
    pthread_cond_t changed;
    hfb_render_job waiting; // None if its frame is NULL.
    bool busy;
    bool stopping;
    bool failed;
    hfb_error error;
};

static hfb_renderer *take_context(const hfb_render_desc *desc, hfb_error *error)
{
    if (SDL_GL_MakeCurrent(desc->window, desc->context) != 0) {
        hfb_error_set(error, NULL, 0, "cannot start OpenGL (%s)", SDL_GetError());
        return NULL;
    }
    // Late frames tear rather than halve the rate, where the driver can. Some have no vsync at all.
    if (!desc->offscreen && SDL_GL_SetSwapInterval(-1) != 0) {
        SDL_GL_SetSwapInterval(1);
    }
    return hfb_renderer_create(error);
}

static bool do_job(const hfb_render_desc *desc, hfb_renderer *renderer, hfb_render_job job,
                   hfb_error *error)
{
    const double start = hfb_clock_now();
    const bool drawn = hfb_renderer_draw(renderer, job.frame, &job.uploads, error);
    hfb_uploads_free(&job.uploads);
    if (job.capture != NULL) {
        *job.capture = hfb_renderer_read(renderer, job.frame);
    }
    if (!desc->offscreen) {
        SDL_GL_SwapWindow(desc->window);
    }
    // Without this a driver queues frames ahead, and the picture lags behind the player's hand.
    hfb_renderer_finish(renderer);
    hfb_clock_sleep(start + desc->min_frame_seconds - hfb_clock_now());
    return drawn;
}

// Reports how the last work went, and waits for more. False once it is time to stop.
static bool next_job(hfb_render_thread *thread, const hfb_error *failure, hfb_render_job *job)
{
    pthread_mutex_lock(&thread->lock);
    if (failure != NULL && !thread->failed) {
        thread->failed = true;
        thread->error = *failure;
    }
    thread->busy = false;
    pthread_cond_broadcast(&thread->changed);
    while (thread->waiting.frame == NULL && !thread->stopping) {
        pthread_cond_wait(&thread->changed, &thread->lock);
    }
    *job = thread->waiting;
    thread->waiting = (hfb_render_job){0};
    thread->busy = job->frame != NULL;
    pthread_mutex_unlock(&thread->lock);
    return job->frame != NULL;
}

static void *run(void *argument)
{
    hfb_render_thread *thread = argument;
    hfb_error error = {0};
    hfb_renderer *renderer = take_context(&thread->desc, &error);
    bool succeeded = renderer != NULL;
    hfb_render_job job;
    while (next_job(thread, succeeded ? NULL : &error, &job)) {
        succeeded = do_job(&thread->desc, renderer, job, &error);
    }
    hfb_renderer_destroy(renderer);
    SDL_GL_MakeCurrent(thread->desc.window, NULL);
    SDL_TLSCleanup(); // SDL does this only for threads of its own.
    return NULL;
}

static void release(hfb_render_thread *thread)
{
    pthread_cond_destroy(&thread->changed);
    pthread_mutex_destroy(&thread->lock);
    free(thread);
}

hfb_render_thread *hfb_render_thread_start(const hfb_render_desc *desc, hfb_error *error)
{
    hfb_render_thread *thread = hfb_alloc(1, sizeof *thread);
    thread->desc = *desc;
    thread->busy = true;
    pthread_mutex_init(&thread->lock, NULL);
    pthread_cond_init(&thread->changed, NULL);
    if (pthread_create(&thread->id, NULL, run, thread) != 0) {
        hfb_error_set(error, NULL, 0, "cannot start the render thread");
        release(thread);
        return NULL;
    }
    hfb_render_thread_finish(thread);
    if (!hfb_render_thread_check(thread, error)) {
        hfb_render_thread_stop(thread);
        return NULL;
    }
    return thread;
}

void hfb_render_thread_stop(hfb_render_thread *thread)
{
    if (thread == NULL) {
        return;
    }
    pthread_mutex_lock(&thread->lock);
    thread->stopping = true;
    pthread_cond_broadcast(&thread->changed);
    pthread_mutex_unlock(&thread->lock);
    pthread_join(thread->id, NULL);
    release(thread);
}

bool hfb_render_thread_ready(hfb_render_thread *thread)
{
    pthread_mutex_lock(&thread->lock);
    const bool ready = thread->waiting.frame == NULL;
    pthread_mutex_unlock(&thread->lock);
    return ready;
}

void hfb_render_thread_submit(hfb_render_thread *thread, hfb_render_job job)
{
    pthread_mutex_lock(&thread->lock);
    assert(thread->waiting.frame == NULL);
    thread->waiting = job;
    pthread_cond_broadcast(&thread->changed);
    pthread_mutex_unlock(&thread->lock);
}

void hfb_render_thread_finish(hfb_render_thread *thread)
{
    pthread_mutex_lock(&thread->lock);
    while (thread->busy || thread->waiting.frame != NULL) {
        pthread_cond_wait(&thread->changed, &thread->lock);
    }
    pthread_mutex_unlock(&thread->lock);
}

bool hfb_render_thread_check(hfb_render_thread *thread, hfb_error *error)
{
    pthread_mutex_lock(&thread->lock);
    const bool failed = thread->failed;
    if (failed) {
        *error = thread->error;
    }
    pthread_mutex_unlock(&thread->lock);
    return !failed;
}
