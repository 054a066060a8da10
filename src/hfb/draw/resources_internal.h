// The queue of changes to textures and meshes, which share one set of handles, and the fonts behind
// text.
#ifndef HFB_DRAW_RESOURCES_INTERNAL_H
#define HFB_DRAW_RESOURCES_INTERNAL_H

#include <stddef.h>

#include "hfb/draw/resources.h"

typedef enum hfb_upload_kind {
    HFB_UPLOAD_PICTURE, // Makes a texture from premultiplied RGBA.
    HFB_UPLOAD_PAGE,    // Makes a blank texture of one channel.
    HFB_UPLOAD_GLYPH,   // Fills part of a page.
    HFB_UPLOAD_MESH,    // Makes a mesh from `width` of hfb_mesh_vertex.
    HFB_UPLOAD_SURFACE, // Makes a surface from `width` of hfb_vertex, then `height` indices.
    HFB_UPLOAD_DESTROY, // Takes effect after the frame that it travels with.
} hfb_upload_kind;

typedef struct hfb_upload {
    hfb_upload_kind kind;
    hfb_texture texture;
    int x;
    int y;
    int width;
    int height;
    bool nearest;
    bool tiled;
    uint8_t *pixels; // Owned.
} hfb_upload;

// In order. A zeroed one is empty.
typedef struct hfb_uploads {
    hfb_upload *items;
    size_t count;
    size_t capacity;
} hfb_uploads;

// Queues the upload and takes its pixels. One that makes something gets a new handle.
hfb_texture hfb_resources_queue(hfb_resources *resources, hfb_upload upload);

// Keeps a block from hfb_alloc with a live handle, and frees it when that is destroyed.
void hfb_resources_attach(hfb_resources *resources, hfb_texture handle, void *block);
// NULL for a zeroed or stale handle.
const void *hfb_resources_attached(const hfb_resources *resources, hfb_texture handle);

// Everything queued since the last call, to go with the next frame. Release with hfb_uploads_free.
hfb_uploads hfb_resources_take_uploads(hfb_resources *resources);
void hfb_uploads_free(hfb_uploads *uploads);

struct hfb_font *hfb_resources_font(hfb_resources *resources, bool bold);
struct hfb_atlas *hfb_resources_atlas(hfb_resources *resources);

#endif
