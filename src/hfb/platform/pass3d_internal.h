// Draws the sky and solids of 3D scenes, and holds the meshes for them.
#ifndef HFB_PLATFORM_PASS3D_INTERNAL_H
#define HFB_PLATFORM_PASS3D_INTERNAL_H

#include "hfb/draw/resources_internal.h"
#include "hfb/draw/space_internal.h"
#include "hfb/platform/gl_internal.h"

typedef struct hfb_pass3d hfb_pass3d;

// `gl` outlives the pass.
hfb_pass3d *hfb_pass3d_create(const hfb_gl *gl);
void hfb_pass3d_destroy(hfb_pass3d *pass);

// Before the frame is drawn, sends its new meshes and its solids to OpenGL.
void hfb_pass3d_prepare(hfb_pass3d *pass, const hfb_frame *frame, const hfb_uploads *uploads);
// After it, drops the meshes that were destroyed.
void hfb_pass3d_retire(hfb_pass3d *pass, const hfb_uploads *uploads);

// Between these two, the batch's primitives are masked and hidden as its scene requires. The
// scissor must be set to the batch's clip.
bool hfb_pass3d_enter(hfb_pass3d *pass, const hfb_frame *frame, const hfb_space *space,
                      hfb_error *error);
void hfb_pass3d_leave(hfb_pass3d *pass);

#endif
