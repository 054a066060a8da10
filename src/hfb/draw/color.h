// Colours, and the one theme that every game shares.
#ifndef HFB_DRAW_COLOR_H
#define HFB_DRAW_COLOR_H

#include <stdint.h>

#include "hfb/formats/xml.h"

// 0xRRGGBBAA in sRGB, not premultiplied. 0 draws nothing.
typedef uint32_t hfb_color;

#define HFB_BACKGROUND 0x070a14ffu
#define HFB_PANEL 0x0d1324ffu
#define HFB_EDGE 0x27355cffu
#define HFB_GRID 0x16203affu
#define HFB_TEXT 0xe6edffffu
#define HFB_DIM 0x8696c0ffu
#define HFB_WHITE 0xffffffffu
#define HFB_CYAN 0x38e1ffffu   // Selection.
#define HFB_ORANGE 0xff9f38ffu // Warnings.
#define HFB_VIOLET 0xb184ffffu
#define HFB_GREEN 0x5dffa8ffu  // Go.
#define HFB_YELLOW 0xffe066ffu // Money.
#define HFB_RED 0xff4d79ffu    // Danger.

// Eight that players can be told apart by, and what they are called.
extern const hfb_color hfb_player_colors[8];
extern const char *const hfb_player_color_names[8];

// The colour with its alpha multiplied by `opacity`, which is held to 0..1.
hfb_color hfb_fade(hfb_color color, float opacity);
// `fraction` is held to 0..1.
hfb_color hfb_mix(hfb_color from, hfb_color to, float fraction);

// Reads "#rrggbb", "#rrggbbaa" or a theme colour's name, such as "cyan".
hfb_color hfb_xml_color_or(hfb_node *node, const char *name, hfb_color fallback);

#endif
