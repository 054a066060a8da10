// The OpenGL textures behind the handles that draw lists hold.
#ifndef HFB_PLATFORM_TEXTURES_INTERNAL_H
#define HFB_PLATFORM_TEXTURES_INTERNAL_H

#include "hfb/draw/resources_internal.h"
#include "hfb/platform/gl_internal.h"

typedef struct hfb_gl_texture {
    GLuint name;
    uint32_t generation; // 0 while the slot is empty.
    int width;
    int height;
    hfb_vec3 mean; // Of its colours, if it is tiled.
} hfb_gl_texture;

// A zeroed one is empty.
typedef struct hfb_textures {
    hfb_gl_texture *slots;
    size_t count;
    size_t capacity;
} hfb_textures;

// The first does what the uploads ask before their frame is drawn, the second what comes after it.
void hfb_textures_upload(hfb_textures *textures, const hfb_gl *gl, const hfb_uploads *uploads);
void hfb_textures_retire(hfb_textures *textures, const hfb_gl *gl, const hfb_uploads *uploads);

// NULL for a zeroed or stale handle.
const hfb_gl_texture *hfb_textures_find(const hfb_textures *textures, hfb_texture texture);

// The textures themselves go with the context.
void hfb_textures_free(hfb_textures *textures);

#endif
