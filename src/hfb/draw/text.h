// UTF-8 text in the Play typeface, sharp at any size. Text moves and scales with the transform.
// Play has Latin, Greek and Cyrillic, and · × ‹ › — …, but no arrows, ticks or stars. A character
// that it lacks, or a byte that is not UTF-8, shows as an empty box.
#ifndef HFB_DRAW_TEXT_H
#define HFB_DRAW_TEXT_H

#include <stdbool.h>

#include "hfb/base/error.h"
#include "hfb/draw/list.h"

typedef enum hfb_align {
    HFB_LEFT,
    HFB_CENTRE,
    HFB_RIGHT,
} hfb_align;

typedef struct hfb_text_style {
    float size;      // The em. Default 15; keep it at 11 or more.
    hfb_color color; // Default HFB_TEXT.
    bool bold;
    hfb_align align;
    float spacing;   // Added between letters.
    float max_width; // A longer line shrinks a little, never below size 11, then ends in "…".
} hfb_text_style;

// One line. `at` is on its aligned edge, halfway up its capitals. These return its width.
float hfb_draw_text(hfb_draw_list *list, hfb_vec2 at, hfb_text_style style, const char *text);
float hfb_draw_textf(hfb_draw_list *list, hfb_vec2 at, hfb_text_style style, const char *format,
                     ...) HFB_PRINTF(4, 5);
float hfb_text_width(const hfb_draw_list *list, hfb_text_style style, const char *text);

// Lines from the top of `area`, broken at spaces and line feeds, and inside words too long for a
// line. Lines are 1.4 ems apart. Text that passes a height above 0 ends in "…". These return the
// height used.
float hfb_draw_paragraph(hfb_draw_list *list, hfb_rect area, hfb_text_style style,
                         const char *text);
float hfb_paragraph_height(const hfb_draw_list *list, float width, hfb_text_style style,
                           const char *text);

#endif
