// A smaller picture in which a scene is drawn, before it is stretched over its place in the frame.
#ifndef HFB_PLATFORM_REDUCED_INTERNAL_H
#define HFB_PLATFORM_REDUCED_INTERNAL_H

#include "hfb/draw/primitive_internal.h"
#include "hfb/platform/gl_internal.h"

// A zeroed one is ready for use. What it makes goes with the context.
typedef struct hfb_reduced {
    GLuint framebuffer;
    GLuint buffers[2]; // Colour and depth.
    int width;
    int height;
} hfb_reduced;

// Between these two, what is drawn within `clip` goes to the smaller picture.
void hfb_reduced_enter(hfb_reduced *reduced, const hfb_gl *gl, const hfb_frame *frame,
                       hfb_bounds clip, float resolution);
void hfb_reduced_leave(const hfb_reduced *reduced, const hfb_gl *gl, const hfb_frame *frame,
                       hfb_bounds clip);

#endif
