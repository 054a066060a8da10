#include "hfb/draw/font_internal.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_TRUETYPE_TABLES_H
#include FT_TRUETYPE_TAGS_H

#include "hfb/base/bytes.h"
#include "hfb/base/memory.h"
#include "hfb/draw/kerning_internal.h"

#define SUBPIXELS 64.0f       // FreeType's units to a pixel.
#define MAX_HINTED_SIZE 32.0f // Larger text is sharp without bending it to the pixel rows.
#define MISSING_ADVANCE 0.62f

extern const hfb_span hfb_font_regular;
extern const hfb_span hfb_font_bold;

struct hfb_font {
    FT_Library library;
    FT_Face face;
    hfb_buffer kerning;
    float unit; // The ems to one unit of the font's design.
    float cap_height;
    float size; // What the face is set to.
};

hfb_font *hfb_font_open(bool bold)
{
    const hfb_span file = bold ? hfb_font_bold : hfb_font_regular;
    hfb_font *font = hfb_alloc(1, sizeof *font);
    const bool opened =
        FT_Init_FreeType(&font->library) == 0 &&
        FT_New_Memory_Face(font->library, file.data, (FT_Long)file.size, 0, &font->face) == 0 &&
        FT_Load_Char(font->face, 'H', FT_LOAD_NO_SCALE) == 0;
    assert(opened && "the font is part of the program");
    font->unit = 1.0f / (float)font->face->units_per_EM;
    font->cap_height = (float)font->face->glyph->metrics.horiBearingY * font->unit;
    FT_ULong size = 0;
    if (FT_Load_Sfnt_Table(font->face, TTAG_kern, 0, NULL, &size) == 0) {
        FT_Load_Sfnt_Table(font->face, TTAG_kern, 0, hfb_buffer_extend(&font->kerning, size),
                           &size);
    }
    return font;
}

void hfb_font_close(hfb_font *font)
{
    if (font != NULL) {
        FT_Done_FreeType(font->library);
        hfb_buffer_free(&font->kerning);
        free(font);
    }
}

uint32_t hfb_font_glyph(hfb_font *font, int32_t code_point)
{
    return FT_Get_Char_Index(font->face, (FT_ULong)code_point);
}

float hfb_font_advance(hfb_font *font, uint32_t glyph)
{
    if (glyph == HFB_MISSING_GLYPH) {
        return MISSING_ADVANCE;
    }
    FT_Fixed advance = 0;
    FT_Get_Advance(font->face, glyph, FT_LOAD_NO_SCALE, &advance);
    return (float)advance * font->unit;
}

float hfb_font_kerning(hfb_font *font, uint32_t left, uint32_t right)
{
    return (float)hfb_kerning_find(hfb_buffer_span(&font->kerning), left, right) * font->unit;
}

float hfb_font_cap_height(const hfb_font *font)
{
    return font->cap_height;
}

static hfb_bitmap blank_bitmap(int left, int top, int width, int height)
{
    hfb_bitmap bitmap = {left - 1, top - 1, width + 2, height + 2, NULL};
    bitmap.coverage = hfb_alloc((size_t)bitmap.width, (size_t)bitmap.height);
    return bitmap;
}

static uint8_t *ink_row(const hfb_bitmap *bitmap, int y)
{
    return &bitmap->coverage[(y + 1) * bitmap->width + 1];
}

static hfb_bitmap render_missing(const hfb_font *font, float size)
{
    const int width = (int)ceilf(size * MISSING_ADVANCE * 0.7f);
    const int height = (int)ceilf(size * font->cap_height);
    const int stroke = (int)ceilf(size / 16);
    const hfb_bitmap box =
        blank_bitmap((int)(size * MISSING_ADVANCE * 0.15f), -height, width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const bool inside =
                x >= stroke && x < width - stroke && y >= stroke && y < height - stroke;
            ink_row(&box, y)[x] = inside ? 0 : UINT8_MAX;
        }
    }
    return box;
}

hfb_bitmap hfb_font_render(hfb_font *font, uint32_t glyph, float size, float shift)
{
    if (glyph == HFB_MISSING_GLYPH) {
        return render_missing(font, size);
    }
    if (size != font->size) {
        font->size = size;
        FT_Set_Char_Size(font->face, 0, lroundf(size * SUBPIXELS), 0, 0);
    }
    FT_Set_Transform(font->face, NULL, &(FT_Vector){lroundf(shift * SUBPIXELS), 0});
    const FT_Int32 hinting = size <= MAX_HINTED_SIZE ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
    const FT_GlyphSlotRec *slot = font->face->glyph;
    if (FT_Load_Glyph(font->face, glyph, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | hinting) != 0 ||
        slot->bitmap.width == 0 || slot->bitmap.rows == 0) {
        return (hfb_bitmap){0};
    }
    const FT_Bitmap *ink = &slot->bitmap;
    const hfb_bitmap bitmap =
        blank_bitmap(slot->bitmap_left, -slot->bitmap_top, (int)ink->width, (int)ink->rows);
    for (int y = 0; y < (int)ink->rows; y++) {
        memcpy(ink_row(&bitmap, y), &ink->buffer[y * ink->pitch], ink->width);
    }
    return bitmap;
}
