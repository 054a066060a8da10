#include "hfb/platform/reduced_internal.h"

// Pixels as OpenGL counts them, from the bottom left.
typedef struct box {
    GLint left;
    GLint bottom;
    GLint right;
    GLint top;
} box;

static box box_of(const hfb_frame *frame, hfb_bounds clip, int width, int height)
{
    return (box){(int)clip.left * width / frame->width,
                 (frame->height - (int)clip.bottom) * height / frame->height,
                 (int)clip.right * width / frame->width,
                 (frame->height - (int)clip.top) * height / frame->height};
}

static void resize(hfb_reduced *reduced, const hfb_gl *gl, int width, int height)
{
    static const GLenum formats[] = {GL_RGBA8, GL_DEPTH_COMPONENT24};
    static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
    reduced->width = width;
    reduced->height = height;
    for (int i = 0; i < 2; i++) {
        gl->BindRenderbuffer(GL_RENDERBUFFER, reduced->buffers[i]);
        gl->RenderbufferStorage(GL_RENDERBUFFER, formats[i], width, height);
        gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER,
                                    reduced->buffers[i]);
    }
}

static void confine(const hfb_gl *gl, box part, int width, int height)
{
    gl->Viewport(0, 0, width, height);
    gl->Scissor(part.left, part.bottom, part.right - part.left, part.top - part.bottom);
}

void hfb_reduced_enter(hfb_reduced *reduced, const hfb_gl *gl, const hfb_frame *frame,
                       hfb_bounds clip, float resolution)
{
    if (reduced->framebuffer == 0) {
        gl->GenFramebuffers(1, &reduced->framebuffer);
        gl->GenRenderbuffers(2, reduced->buffers);
    }
    gl->BindFramebuffer(GL_FRAMEBUFFER, reduced->framebuffer);
    const int width = (int)ceilf((float)frame->width * resolution);
    const int height = (int)ceilf((float)frame->height * resolution);
    if (width != reduced->width || height != reduced->height) {
        resize(reduced, gl, width, height);
    }
    confine(gl, box_of(frame, clip, width, height), width, height);
}

void hfb_reduced_leave(const hfb_reduced *reduced, const hfb_gl *gl, const hfb_frame *frame,
                       hfb_bounds clip)
{
    const box from = box_of(frame, clip, reduced->width, reduced->height);
    const box to = box_of(frame, clip, frame->width, frame->height);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    confine(gl, to, frame->width, frame->height);
    gl->BlitFramebuffer(from.left, from.bottom, from.right, from.top, to.left, to.bottom, to.right,
                        to.top, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}
