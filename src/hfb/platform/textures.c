#include "hfb/platform/textures_internal.h"

#include "hfb/base/memory.h"

static hfb_vec3 mean_of(const hfb_upload *upload)
{
    const size_t count = (size_t)upload->width * (size_t)upload->height;
    uint64_t sums[4] = {0};
    for (size_t i = 0; i < 4 * count; i++) {
        sums[i % 4] += upload->pixels[i];
    }
    const float most = 255 * (float)count;
    return (hfb_vec3){(float)sums[0] / most, (float)sums[1] / most, (float)sums[2] / most};
}

static void create(hfb_textures *textures, const hfb_gl *gl, const hfb_upload *upload)
{
    const size_t slot = upload->texture.slot;
    textures->slots =
        hfb_grow(textures->slots, &textures->capacity, slot + 1, sizeof(hfb_gl_texture));
    while (textures->count <= slot) {
        textures->slots[textures->count++] = (hfb_gl_texture){0};
    }
    hfb_gl_texture *texture = &textures->slots[slot];
    *texture =
        (hfb_gl_texture){0, upload->texture.generation, upload->width, upload->height, {1, 1, 1}};

    gl->GenTextures(1, &texture->name);
    gl->BindTexture(GL_TEXTURE_2D, texture->name);
    const GLint filter = upload->nearest ? GL_NEAREST : GL_LINEAR;
    const GLint wrap = upload->tiled ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                      upload->tiled ? GL_LINEAR_MIPMAP_NEAREST : filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    const bool page = upload->kind == HFB_UPLOAD_PAGE;
    gl->TexImage2D(GL_TEXTURE_2D, 0, page ? GL_R8 : GL_RGBA8, upload->width, upload->height, 0,
                   page ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE, upload->pixels);
    if (upload->tiled) {
        gl->GenerateMipmap(GL_TEXTURE_2D);
        texture->mean = mean_of(upload);
    }
}

void hfb_textures_upload(hfb_textures *textures, const hfb_gl *gl, const hfb_uploads *uploads)
{
    gl->PixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (size_t i = 0; i < uploads->count; i++) {
        const hfb_upload *upload = &uploads->items[i];
        if (upload->kind == HFB_UPLOAD_GLYPH) {
            gl->BindTexture(GL_TEXTURE_2D, textures->slots[upload->texture.slot].name);
            gl->TexSubImage2D(GL_TEXTURE_2D, 0, upload->x, upload->y, upload->width, upload->height,
                              GL_RED, GL_UNSIGNED_BYTE, upload->pixels);
        } else if (upload->kind == HFB_UPLOAD_PICTURE || upload->kind == HFB_UPLOAD_PAGE) {
            create(textures, gl, upload);
        }
    }
}

void hfb_textures_retire(hfb_textures *textures, const hfb_gl *gl, const hfb_uploads *uploads)
{
    for (size_t i = 0; i < uploads->count; i++) {
        const size_t slot = uploads->items[i].texture.slot;
        if (uploads->items[i].kind == HFB_UPLOAD_DESTROY && slot < textures->count) {
            hfb_gl_texture *texture = &textures->slots[slot];
            gl->DeleteTextures(1, &texture->name);
            *texture = (hfb_gl_texture){0};
        }
    }
}

const hfb_gl_texture *hfb_textures_find(const hfb_textures *textures, hfb_texture texture)
{
    const bool live = texture.generation != 0 && texture.slot < textures->count &&
                      textures->slots[texture.slot].generation == texture.generation;
    return live ? &textures->slots[texture.slot] : NULL;
}

void hfb_textures_free(hfb_textures *textures)
{
    free(textures->slots);
    *textures = (hfb_textures){0};
}
