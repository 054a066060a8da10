// Turns finished frames into pixels. Only the thread whose context is current may call this.
#ifndef HFB_PLATFORM_RENDERER_INTERNAL_H
#define HFB_PLATFORM_RENDERER_INTERNAL_H

#include "hfb/draw/primitive_internal.h"
#include "hfb/draw/resources_internal.h"
#include "hfb/media/png.h"

typedef struct hfb_renderer hfb_renderer;

// NULL on failure.
hfb_renderer *hfb_renderer_create(hfb_error *error);
// Its OpenGL objects go with the context. Accepts NULL.
void hfb_renderer_destroy(hfb_renderer *renderer);

// Applies all the uploads, even if OpenGL reports an error.
bool hfb_renderer_draw(hfb_renderer *renderer, const hfb_frame *frame, const hfb_uploads *uploads,
                       hfb_error *error);
// The frame just drawn, before it is swapped.
hfb_picture hfb_renderer_read(hfb_renderer *renderer, const hfb_frame *frame);
// Waits until the last frame's pixels are all there.
void hfb_renderer_finish(hfb_renderer *renderer);

#endif
