// Shaded solids and flat figures on a stage, drawn through a projection. The light is fixed: tops
// are brightest, then the sides that face left. Places are squares; widths and glow are the list's.
#ifndef HFB_SCENE_BLOCKS_H
#define HFB_SCENE_BLOCKS_H

#include "hfb/draw/list.h"
#include "hfb/sim/stage/box.h"
#include "hfb/sim/stage/layout.h"

enum {
    HFB_PRISM_MAX_SIDES = 24
};

typedef struct hfb_coat {
    hfb_color color; // Of the top.
    hfb_color trim;  // A line round the top. Optional.
    float glow;      // Of that line.
} hfb_coat;

void hfb_draw_block(hfb_draw_list *list, const hfb_projection *projection, hfb_box box,
                    hfb_coat coat);
// A solid with upright sides. Its convex `outline` goes round from +X toward +Y, and is turned by
// `facing` about `at`.
void hfb_draw_prism(hfb_draw_list *list, const hfb_projection *projection, hfb_vec3 at,
                    float facing, const hfb_vec2 *outline, uint32_t count, float height,
                    hfb_coat coat);
// A prism with equal sides, and a corner toward `facing`.
void hfb_draw_column(hfb_draw_list *list, const hfb_projection *projection, hfb_vec3 at,
                     float facing, float radius, uint32_t sides, float height, hfb_coat coat);
// A level square that reaches `radius` to each side. Neighbours meet with no seam.
void hfb_draw_plate(hfb_draw_list *list, const hfb_projection *projection, hfb_vec3 at,
                    float radius, hfb_color color);
// A level circle, such as a shadow.
void hfb_draw_disc(hfb_draw_list *list, const hfb_projection *projection, hfb_vec3 at, float radius,
                   hfb_style style);

#endif
