#include "hfb/platform/renderer_internal.h"

#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/platform/pass2d_internal.h"
#include "hfb/platform/pass3d_internal.h"
#include "hfb/platform/reduced_internal.h"
#include "hfb/platform/surfaces_internal.h"

struct hfb_renderer {
    hfb_gl gl;
    hfb_textures textures;
    hfb_pass2d *pass2d;
    hfb_pass3d *pass3d;
    hfb_surfaces *surfaces;
    hfb_reduced reduced;
};

hfb_renderer *hfb_renderer_create(hfb_error *error)
{
    hfb_renderer *renderer = hfb_alloc(1, sizeof *renderer);
    if (!hfb_gl_load(&renderer->gl, error)) {
        free(renderer);
        return NULL;
    }
    renderer->gl.Disable(GL_DITHER);
    renderer->gl.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    renderer->pass2d = hfb_pass2d_create(&renderer->gl);
    renderer->pass3d = hfb_pass3d_create(&renderer->gl);
    renderer->surfaces = hfb_surfaces_create(&renderer->gl, &renderer->textures);
    return renderer;
}

void hfb_renderer_destroy(hfb_renderer *renderer)
{
    if (renderer != NULL) {
        hfb_pass2d_destroy(renderer->pass2d);
        hfb_pass3d_destroy(renderer->pass3d);
        hfb_surfaces_destroy(renderer->surfaces);
        hfb_textures_free(&renderer->textures);
        free(renderer);
    }
}

static void clear(const hfb_gl *gl, hfb_color color)
{
    gl->Disable(GL_SCISSOR_TEST);
    const hfb_vec3 rgb = hfb_gl_rgb(color);
    gl->ClearColor(rgb.x, rgb.y, rgb.z, 1);
    gl->Clear(GL_COLOR_BUFFER_BIT);
}

static bool draw_batch(hfb_renderer *renderer, const hfb_frame *frame, const hfb_batch *batch,
                       hfb_error *error)
{
    const hfb_bounds clip = batch->clip;
    renderer->gl.Enable(GL_SCISSOR_TEST);
    renderer->gl.Scissor((GLint)clip.left, frame->height - (GLint)clip.bottom,
                         (GLsizei)(clip.right - clip.left), (GLsizei)(clip.bottom - clip.top));
    if (batch->space == 0) {
        return hfb_pass2d_draw(renderer->pass2d, frame, batch,
                               hfb_textures_find(&renderer->textures, batch->texture), error);
    }
    const hfb_space *space = &frame->spaces[batch->space - 1];
    if (space->resolution < 1) {
        hfb_reduced_enter(&renderer->reduced, &renderer->gl, frame, clip, space->resolution);
    }
    const bool drawn = hfb_pass3d_enter(renderer->pass3d, frame, space, error) &&
                       hfb_surfaces_draw(renderer->surfaces, frame, space, error) &&
                       hfb_pass2d_draw(renderer->pass2d, frame, batch, NULL, error);
    hfb_pass3d_leave(renderer->pass3d);
    if (space->resolution < 1) {
        hfb_reduced_leave(&renderer->reduced, &renderer->gl, frame, clip);
    }
    return drawn;
}

bool hfb_renderer_draw(hfb_renderer *renderer, const hfb_frame *frame, const hfb_uploads *uploads,
                       hfb_error *error)
{
    const hfb_gl *gl = &renderer->gl;
    hfb_textures_upload(&renderer->textures, gl, uploads);
    hfb_pass2d_prepare(renderer->pass2d, frame);
    hfb_pass3d_prepare(renderer->pass3d, frame, uploads);
    hfb_surfaces_prepare(renderer->surfaces, frame, uploads);
    gl->Viewport(0, 0, frame->width, frame->height); // Some drivers notice a resize only here.
    clear(gl, frame->background);
    bool drawn = true;
    for (size_t i = 0; drawn && i < frame->batch_count; i++) {
        drawn = draw_batch(renderer, frame, &frame->batches[i], error);
    }
    hfb_pass3d_retire(renderer->pass3d, uploads);
    hfb_surfaces_retire(renderer->surfaces, uploads);
    hfb_textures_retire(&renderer->textures, gl, uploads);
    const GLenum fault = gl->GetError();
    if (drawn && fault != GL_NO_ERROR) {
        return hfb_fail(error, NULL, 0, "OpenGL reported error 0x%04x while drawing a frame",
                        fault);
    }
    return drawn;
}

hfb_picture hfb_renderer_read(hfb_renderer *renderer, const hfb_frame *frame)
{
    const size_t row_size = (size_t)frame->width * 4;
    const size_t rows = (size_t)frame->height;
    uint8_t *upturned = hfb_alloc(rows, row_size);
    renderer->gl.ReadPixels(0, 0, frame->width, frame->height, GL_RGBA, GL_UNSIGNED_BYTE, upturned);
    const hfb_picture picture = {frame->width, frame->height, hfb_alloc(rows, row_size)};
    for (size_t y = 0; y < rows; y++) {
        memcpy(&picture.rgba[y * row_size], &upturned[(rows - 1 - y) * row_size], row_size);
    }
    free(upturned);
    return picture;
}

void hfb_renderer_finish(hfb_renderer *renderer)
{
    renderer->gl.Finish();
}
