// Rendered glyphs, packed into a texture as they are first drawn. A full page gives way to a fresh
// one, so memory is bounded however many sizes pass by.
#ifndef HFB_DRAW_ATLAS_INTERNAL_H
#define HFB_DRAW_ATLAS_INTERNAL_H

#include "hfb/base/vec.h"
#include "hfb/draw/resources.h"

enum {
    HFB_GLYPH_SHIFTS = 4 // Places within a pixel at which a small glyph can start.
};

typedef struct hfb_atlas hfb_atlas;

typedef struct hfb_glyph_key {
    uint32_t glyph;
    bool bold;
    float size; // From hfb_atlas_size.
    uint32_t shift;
} hfb_glyph_key;

typedef struct hfb_sprite {
    hfb_texture page;
    hfb_rect source; // Empty for a glyph with no ink.
    hfb_vec2 offset; // Of its top left corner from the pen.
} hfb_sprite;

hfb_atlas *hfb_atlas_create(hfb_resources *resources);
void hfb_atlas_destroy(hfb_atlas *atlas);

// The nearest of the few sizes that glyphs are rendered at, in pixels to the em.
float hfb_atlas_size(float size);

hfb_sprite hfb_atlas_find(hfb_atlas *atlas, hfb_glyph_key key);

#endif
