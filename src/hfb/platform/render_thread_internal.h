// The thread that owns OpenGL. It holds one job in hand and one waiting.
#ifndef HFB_PLATFORM_RENDER_THREAD_INTERNAL_H
#define HFB_PLATFORM_RENDER_THREAD_INTERNAL_H

#include <SDL.h>

#include "hfb/platform/renderer_internal.h"

typedef struct hfb_render_thread hfb_render_thread;

typedef struct hfb_render_desc {
    SDL_Window *window;
    SDL_GLContext context; // Current on no thread.
    bool offscreen;
    double min_frame_seconds;
} hfb_render_desc;

typedef struct hfb_render_job {
    const hfb_frame *frame; // Left alone until the job after this one has been taken up.
    hfb_uploads uploads;    // The thread frees them.
    hfb_picture *capture;   // Where the pixels go, if anywhere.
} hfb_render_job;

// NULL on failure.
hfb_render_thread *hfb_render_thread_start(const hfb_render_desc *desc, hfb_error *error);
// Finishes its jobs first. Accepts NULL.
void hfb_render_thread_stop(hfb_render_thread *thread);

// Whether no job is waiting. Only then may one be submitted.
bool hfb_render_thread_ready(hfb_render_thread *thread);
void hfb_render_thread_submit(hfb_render_thread *thread, hfb_render_job job);
// Waits until every job is done.
void hfb_render_thread_finish(hfb_render_thread *thread);
// Reports the first failure.
bool hfb_render_thread_check(hfb_render_thread *thread, hfb_error *error);

#endif
