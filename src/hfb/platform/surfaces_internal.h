// Draws the surfaces and grains of 3D scenes, and holds their vertices.
#ifndef HFB_PLATFORM_SURFACES_INTERNAL_H
#define HFB_PLATFORM_SURFACES_INTERNAL_H

#include "hfb/draw/space_internal.h"
#include "hfb/platform/textures_internal.h"

typedef struct hfb_surfaces hfb_surfaces;

// `gl` and `textures` outlive the pass.
hfb_surfaces *hfb_surfaces_create(const hfb_gl *gl, const hfb_textures *textures);
void hfb_surfaces_destroy(hfb_surfaces *pass);

// Before and after the frame is drawn, as for the solids' pass.
void hfb_surfaces_prepare(hfb_surfaces *pass, const hfb_frame *frame, const hfb_uploads *uploads);
void hfb_surfaces_retire(hfb_surfaces *pass, const hfb_uploads *uploads);

// Comes after hfb_pass3d_enter.
bool hfb_surfaces_draw(hfb_surfaces *pass, const hfb_frame *frame, const hfb_space *space,
                       hfb_error *error);

#endif
