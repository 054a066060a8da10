#include "hfb/draw/text.h"

#include <stdarg.h>
#include <string.h>

#include <utf8proc.h>

#include "hfb/base/text.h"
#include "hfb/draw/atlas_internal.h"
#include "hfb/draw/font_internal.h"
#include "hfb/draw/list_internal.h"
#include "hfb/draw/resources_internal.h"

#define DEFAULT_SIZE 15.0f
#define MIN_SHRUNK_SIZE 11.0f
#define MAX_SHRINK 0.8f
#define LINE_HEIGHT 1.4f      // In ems.
#define FIT_TOLERANCE 0.01f   // So that text fits the width that it was measured to have.
#define MAX_SIZE_ERROR 0.51f  // In pixels: a glyph this near its size is drawn unscaled.
#define MAX_SHIFTED_SIZE 32.f // Larger glyphs start on whole pixels.

enum {
    ELLIPSIS = 0x2026,
    FORMAT_SIZE = 1024
};

// A place along a line of text. Lengths are in the list's units.
typedef struct cursor {
    hfb_font *font;
    hfb_text_style style;
    const char *next;
    uint32_t glyph; // The last one passed,
    float start;    // where it starts,
    float width;    // and where it ends.
    bool begun;
} cursor;

// Part of a string, laid out.
typedef struct line {
    const char *text;
    const char *end;
    float width;
    bool ellipsis;
} line;

static cursor cursor_at(const hfb_draw_list *list, hfb_text_style style, const char *text)
{
    style.size = style.size > 0 ? style.size : DEFAULT_SIZE;
    style.color = style.color != 0 ? style.color : HFB_TEXT;
    return (cursor){
        .font = hfb_resources_font(list->resources, style.bold), .style = style, .next = text};
}

static void pass_glyph(cursor *at, uint32_t glyph)
{
    at->start = at->width;
    if (at->begun) {
        at->start +=
            at->style.spacing + hfb_font_kerning(at->font, at->glyph, glyph) * at->style.size;
    }
    at->width = at->start + hfb_font_advance(at->font, glyph) * at->style.size;
    at->glyph = glyph;
    at->begun = true;
}

// A byte that is not UTF-8 counts as one missing character, and a tab or line end as a space.
static void pass_character(cursor *at)
{
    int32_t code_point = 0;
    const utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)at->next, -1, &code_point);
    at->next += size > 0 ? size : 1;
    if (code_point == '\t' || code_point == '\n' || code_point == '\r') {
        code_point = ' ';
    }
    pass_glyph(at, size > 0 ? hfb_font_glyph(at->font, code_point) : HFB_MISSING_GLYPH);
}

static line whole_line(cursor at)
{
    const char *text = at.next;
    while (*at.next != '\0') {
        pass_character(&at);
    }
    return (line){text, at.next, at.width, false};
}

// As much of the text before `end` as fits in `room` with an ellipsis after it.
static line cut_line(cursor at, const char *end, float room)
{
    const uint32_t ellipsis = hfb_font_glyph(at.font, ELLIPSIS);
    line cut = {at.next, at.next, hfb_font_advance(at.font, ellipsis) * at.style.size, true};
    while (at.next < end) {
        const bool space = *at.next == ' ';
        pass_character(&at);
        cursor ended = at;
        pass_glyph(&ended, ellipsis);
        if (ended.width > room + FIT_TOLERANCE) {
            break;
        }
        if (!space) {
            cut.end = at.next;
            cut.width = ended.width;
        }
    }
    return cut;
}

// May shrink the cursor's style.
static line fit_line(cursor *at)
{
    hfb_text_style *style = &at->style;
    line fitted = whole_line(*at);
    if (style->max_width <= 0 || fitted.width <= style->max_width + FIT_TOLERANCE) {
        return fitted;
    }
    const float least = fminf(fmaxf(MAX_SHRINK, MIN_SHRUNK_SIZE / style->size), 1);
    const float needed = style->max_width / fitted.width;
    style->size *= fmaxf(needed, least);
    style->spacing *= fmaxf(needed, least);
    fitted.width = style->max_width;
    return needed >= least ? fitted : cut_line(*at, fitted.end, style->max_width);
}

// How one line's glyphs are placed, in pixels.
typedef struct baseline {
    hfb_vec2 start;
    float glyph_size; // In the atlas.
    float zoom;       // From the atlas to the screen.
    bool on_grid;     // Whether each texel lands on one pixel.
    hfb_color color;
} baseline;

static void draw_glyph(hfb_draw_list *list, const baseline *base, const cursor *at)
{
    hfb_primitive glyph = {
        .kind = HFB_KIND_GLYPH,
        .origin = hfb_v2_along(base->start, list->state.axis, at->start * list->state.scale),
        .axis = list->state.axis,
        .radius = fmaxf(base->zoom, 1),
        .pen = {.fill = base->color},
    };
    hfb_glyph_key key = {at->glyph, at->style.bold, base->glyph_size, 0};
    if (base->on_grid) {
        const float shifts = base->glyph_size <= MAX_SHIFTED_SIZE ? HFB_GLYPH_SHIFTS : 1;
        const float x = roundf(glyph.origin.x * shifts) / shifts;
        glyph.origin.x = floorf(x);
        key.shift = (uint32_t)fmaxf((x - glyph.origin.x) * HFB_GLYPH_SHIFTS, 0);
    }
    const hfb_sprite sprite = hfb_atlas_find(hfb_resources_atlas(list->resources), key);
    if (sprite.source.w == 0) {
        return;
    }
    // Only filtering needs the clear border, and it must not reach the neighbour beyond.
    const float border = base->on_grid ? 1 : 0.5f;
    const hfb_rect ink = hfb_rect_inset(sprite.source, border);
    const float left = (sprite.offset.x + border) * base->zoom;
    const float top = (sprite.offset.y + border) * base->zoom;
    hfb_primitive_cover(
        &glyph, (hfb_bounds){left, top, left + ink.w * base->zoom, top + ink.h * base->zoom});
    memcpy(glyph.shape, (float[]){ink.x, ink.y, ink.x + ink.w, ink.y + ink.h}, sizeof glyph.shape);
    hfb_draw_textured(list, &glyph, sprite.page);
}

// `anchor` is on the line's aligned edge, halfway up its capitals.
static void draw_line(hfb_draw_list *list, hfb_vec2 anchor, cursor at, line part)
{
    const float size = at.style.size * list->state.scale;
    const hfb_vec2 start = {anchor.x - part.width * (float)at.style.align / 2,
                            anchor.y + hfb_font_cap_height(at.font) * at.style.size / 2};
    baseline base = {
        .start = hfb_to_pixels(list, start),
        .glyph_size = hfb_atlas_size(size),
        .color = hfb_fade(at.style.color, list->state.opacity),
    };
    base.on_grid = hfb_is_upright(list) && fabsf(size - base.glyph_size) < MAX_SIZE_ERROR;
    base.zoom = base.on_grid ? 1 : size / base.glyph_size;
    if (hfb_is_upright(list)) {
        base.start.y = roundf(base.start.y);
    }
    at.next = part.text;
    while (at.next < part.end) {
        pass_character(&at);
        draw_glyph(list, &base, &at);
    }
    if (part.ellipsis) {
        pass_glyph(&at, hfb_font_glyph(at.font, ELLIPSIS));
        draw_glyph(list, &base, &at);
    }
}

float hfb_draw_text(hfb_draw_list *list, hfb_vec2 at, hfb_text_style style, const char *text)
{
    cursor start = cursor_at(list, style, text);
    const line fitted = fit_line(&start);
    draw_line(list, at, start, fitted);
    return fitted.width;
}

float hfb_draw_textf(hfb_draw_list *list, hfb_vec2 at, hfb_text_style style, const char *format,
                     ...)
{
    char text[FORMAT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    hfb_text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    return hfb_draw_text(list, at, style, text);
}

float hfb_text_width(const hfb_draw_list *list, hfb_text_style style, const char *text)
{
    cursor start = cursor_at(list, style, text);
    return fit_line(&start).width;
}

// The next line of a paragraph. Moves `from` to the one after.
static line wrap_line(cursor *from, float room)
{
    cursor at = *from;
    line so_far = {at.next, at.next, 0, false};
    line words = so_far; // Up to the last space.
    bool full = false;
    while (!full && *at.next != '\0' && *at.next != '\n') {
        const bool space = *at.next == ' ';
        pass_character(&at);
        full = !space && at.width > room + FIT_TOLERANCE && so_far.end > so_far.text;
        if (space) {
            words = so_far;
        } else if (!full) {
            so_far.end = at.next;
            so_far.width = at.width;
        }
    }
    if (!full) {
        from->next = at.next + (*at.next == '\n');
        return so_far;
    }
    const line taken = words.end > words.text ? words : so_far;
    from->next = taken.end + strspn(taken.end, " ");
    return taken;
}

float hfb_draw_paragraph(hfb_draw_list *list, hfb_rect area, hfb_text_style style, const char *text)
{
    cursor rest = cursor_at(list, style, text);
    const float step = rest.style.size * LINE_HEIGHT;
    const float x = area.x + area.w * (float)style.align / 2;
    float height = 0;
    bool last = false;
    while (*rest.next != '\0' && !last) {
        const cursor start = rest;
        line next = wrap_line(&rest, area.w);
        last = area.h > 0 && height + 2 * step > area.h + FIT_TOLERANCE;
        if (last && *rest.next != '\0') {
            next = cut_line(start, next.end, area.w);
        }
        draw_line(list, hfb_v2(x, area.y + height + step / 2), start, next);
        height += step;
    }
    return height;
}

float hfb_paragraph_height(const hfb_draw_list *list, float width, hfb_text_style style,
                           const char *text)
{
    cursor rest = cursor_at(list, style, text);
    float height = 0;
    while (*rest.next != '\0') {
        wrap_line(&rest, width);
        height += rest.style.size * LINE_HEIGHT;
    }
    return height;
}
