// Shapes: primitives grouped into one figure, with a place and a motion.
#ifndef HFB_DRAW_SHAPE_H
#define HFB_DRAW_SHAPE_H

#include <stdint.h>

#include "hfb/base/arena.h"
#include "hfb/draw/list.h"
#include "hfb/formats/xml.h"

typedef enum hfb_part_kind {
    HFB_PART_LINE,    // Through `points`.
    HFB_PART_POLYGON, // Through `points`, closed.
    HFB_PART_CIRCLE,
    HFB_PART_ARC,  // From `angle`, through `sweep`.
    HFB_PART_NGON, // With `count` sides.
    HFB_PART_STAR, // With `count` tips.
    HFB_PART_BOX,  // Of `size`, its corners rounded by `radius`.
    HFB_PART_DOT,  // A particle.
} hfb_part_kind;

// One primitive, in the shape's own units: about 1 from the middle to the rim, facing +x.
typedef struct hfb_part {
    hfb_part_kind kind;
    hfb_vec2 centre;
    hfb_vec2 size;
    float radius;
    float inner_radius;
    float angle;
    float sweep;
    const hfb_vec2 *points;
    uint32_t count;
    hfb_color color; // 0 takes the shape's.
    float width;
    float fill; // The opacity of the inside.
    float glow;
} hfb_part;

typedef struct hfb_shape {
    const hfb_part *parts; // Not owned. Copies of a shape share them.
    uint32_t part_count;
    hfb_color color;
    float scale; // Default 1.
    hfb_vec2 location;
    hfb_vec2 velocity;     // A second.
    hfb_vec2 acceleration; // A second, each second.
    float angle;
    float spin;  // A second.
    float flash; // From 0 to 1: how far its colours are toward white.
} hfb_shape;

// Reads a `color` attribute, and children <line>, <polygon>, <circle>, <arc>, <ngon>, <star>, <box>
// and <dot> whose attributes are the part's fields, with angles in degrees. Parts live in `arena`.
// Pairs are written centre="0.5 0", size="2 1" and points="0,0 1,0". Defaults: radius 1 (0 for a
// box), inner-radius half of it, size "2 2", sweep 180, width 0.1, and 0 for the rest.
hfb_shape hfb_shape_read(hfb_node *node, hfb_arena *arena);

void hfb_shape_move(hfb_shape *shape, float seconds);
void hfb_draw_shape(hfb_draw_list *list, const hfb_shape *shape);

#endif
