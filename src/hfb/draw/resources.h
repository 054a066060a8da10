// What draw lists refer to: fonts, textures and meshes. The main thread makes them here, and the
// renderer gets them through an ordered queue that, unlike frames, is never dropped.
#ifndef HFB_DRAW_RESOURCES_H
#define HFB_DRAW_RESOURCES_H

#include <stdbool.h>
#include <stdint.h>

typedef struct hfb_resources hfb_resources;

// A zeroed handle names no texture.
typedef struct hfb_texture {
    uint32_t slot;
    uint32_t generation;
} hfb_texture;

typedef struct hfb_texture_desc {
    int width;
    int height;
    const uint8_t *rgba; // Rows from the top, not premultiplied. Copied.
    bool nearest;        // Keeps pixels square when magnified.
} hfb_texture_desc;

hfb_resources *hfb_resources_create(void);
// Accepts NULL.
void hfb_resources_destroy(hfb_resources *resources);

hfb_texture hfb_texture_create(hfb_resources *resources, const hfb_texture_desc *desc);
// For surfaces: it repeats, and stays smooth from afar.
hfb_texture hfb_texture_create_tiled(hfb_resources *resources, const hfb_texture_desc *desc);
// Accepts a zeroed or stale handle.
void hfb_texture_destroy(hfb_resources *resources, hfb_texture texture);

#endif
