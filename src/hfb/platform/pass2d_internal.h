// Draws batches of 2D primitives, each stretch of them with the cheapest program that suits it.
#ifndef HFB_PLATFORM_PASS2D_INTERNAL_H
#define HFB_PLATFORM_PASS2D_INTERNAL_H

#include "hfb/draw/primitive_internal.h"
#include "hfb/platform/textures_internal.h"

typedef struct hfb_pass2d hfb_pass2d;

// `gl` outlives the pass.
hfb_pass2d *hfb_pass2d_create(const hfb_gl *gl);
void hfb_pass2d_destroy(hfb_pass2d *pass);

// Sends the frame's primitives to OpenGL, once, before any of its batches.
void hfb_pass2d_prepare(hfb_pass2d *pass, const hfb_frame *frame);
// The scissor must be set to the clip. Other passes may come between. `texture` may be NULL.
bool hfb_pass2d_draw(hfb_pass2d *pass, const hfb_frame *frame, const hfb_batch *batch,
                     const hfb_gl_texture *texture, hfb_error *error);

#endif
