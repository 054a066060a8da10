// One weight of the built-in typeface. Lengths are in ems.
#ifndef HFB_DRAW_FONT_INTERNAL_H
#define HFB_DRAW_FONT_INTERNAL_H

#include <stdbool.h>
#include <stdint.h>

typedef struct hfb_font hfb_font;

// Draws as an empty box.
enum {
    HFB_MISSING_GLYPH = 0
};

// A glyph's coverage, in pixels, with a clear border one pixel wide.
typedef struct hfb_bitmap {
    int left; // Of its top left corner from the pen, on the baseline.
    int top;
    int width; // 0 for a glyph with no ink.
    int height;
    uint8_t *coverage; // Release with free().
} hfb_bitmap;

hfb_font *hfb_font_open(bool bold);
// Accepts NULL.
void hfb_font_close(hfb_font *font);

uint32_t hfb_font_glyph(hfb_font *font, int32_t code_point);
float hfb_font_advance(hfb_font *font, uint32_t glyph);
float hfb_font_kerning(hfb_font *font, uint32_t left, uint32_t right);
float hfb_font_cap_height(const hfb_font *font);

// The glyph at `size` pixels to the em, moved right by the fraction of a pixel `shift`.
hfb_bitmap hfb_font_render(hfb_font *font, uint32_t glyph, float size, float shift);

#endif
