// A draw list: one frame's primitives, in painting order, as plain data with no OpenGL.
//
// Coordinates are canvas units, x to the right and y down, so angles turn clockwise from +x. The
// canvas fills the window and is at least 1280 by 720 units; it grows on one axis to match the
// window's shape.
#ifndef HFB_DRAW_LIST_H
#define HFB_DRAW_LIST_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/vec.h"
#include "hfb/draw/color.h"
#include "hfb/draw/resources.h"

typedef struct hfb_draw_list hfb_draw_list;

typedef struct hfb_style {
    hfb_color color; // Of the line or outline.
    float width;     // Centred on the edge. 0 for no outline.
    hfb_color fill;  // Inside a closed figure.
    float glow;      // How far a soft halo of `color` reaches past the outline.
} hfb_style;

// Scales, then turns, then moves. Widths and glow scale too.
typedef struct hfb_transform {
    hfb_vec2 offset;
    float angle;
    float scale; // Default 1.
} hfb_transform;

// `resources` outlives the list.
hfb_draw_list *hfb_draw_list_create(hfb_resources *resources);
// Accepts NULL.
void hfb_draw_list_destroy(hfb_draw_list *list);

// Empties the list, for a frame of this many pixels on the theme's background.
void hfb_draw_begin(hfb_draw_list *list, int pixel_width, int pixel_height);
// Another background for this frame, which costs less than a box over everything.
void hfb_draw_background(hfb_draw_list *list, hfb_color color);
// The whole canvas, and the pixels to one of its units.
hfb_rect hfb_draw_canvas(const hfb_draw_list *list);
float hfb_draw_pixel_scale(const hfb_draw_list *list);
hfb_resources *hfb_draw_resources(const hfb_draw_list *list);
// Paints another list of the same pixel size over this one.
void hfb_draw_append(hfb_draw_list *list, const hfb_draw_list *other);

// Transform, clip and opacity hold until the restore that matches the last save. Saves nest 16
// deep.
void hfb_draw_save(hfb_draw_list *list);
void hfb_draw_restore(hfb_draw_list *list);
// Each of these narrows or multiplies what is already in force.
void hfb_draw_transform(hfb_draw_list *list, hfb_transform transform);
void hfb_draw_clip(hfb_draw_list *list, hfb_rect rect);
void hfb_draw_opacity(hfb_draw_list *list, float opacity);

// Lines have round ends.
void hfb_draw_line(hfb_draw_list *list, hfb_vec2 from, hfb_vec2 to, hfb_style style);
void hfb_draw_polyline(hfb_draw_list *list, const hfb_vec2 *points, uint32_t count,
                       hfb_style style);
void hfb_draw_triangle(hfb_draw_list *list, hfb_vec2 a, hfb_vec2 b, hfb_vec2 c, hfb_style style);
void hfb_draw_circle(hfb_draw_list *list, hfb_vec2 centre, float radius, hfb_style style);
void hfb_draw_arc(hfb_draw_list *list, hfb_vec2 centre, float radius, float start, float sweep,
                  hfb_style style);
// An upright box of 20 pixels or more each way moves onto whole pixels, to keep its edges crisp.
void hfb_draw_box(hfb_draw_list *list, hfb_rect rect, float corner_radius, hfb_style style);
// A closed outline. The fill is right where every corner can be seen from the corners' mean.
void hfb_draw_polygon(hfb_draw_list *list, const hfb_vec2 *points, uint32_t count, hfb_style style);
// A regular polygon with a corner at `angle`.
void hfb_draw_ngon(hfb_draw_list *list, hfb_vec2 centre, float radius, uint32_t sides, float angle,
                   hfb_style style);
// A star with a tip at `angle`, and notches at `inner_radius`.
void hfb_draw_star(hfb_draw_list *list, hfb_vec2 centre, float radius, float inner_radius,
                   uint32_t tips, float angle, hfb_style style);
// A soft dot that adds light.
void hfb_draw_particle(hfb_draw_list *list, hfb_vec2 centre, float radius, hfb_color color);
// The `source` pixels of a texture, stretched over `target` and multiplied by `tint`.
void hfb_draw_image(hfb_draw_list *list, hfb_texture texture, hfb_rect source, hfb_rect target,
                    hfb_color tint);
// The same, flipped or turned: `corners` take the source's, clockwise from its top left.
void hfb_draw_image_quad(hfb_draw_list *list, hfb_texture texture, hfb_rect source,
                         const hfb_vec2 corners[4], hfb_color tint);
// A convex figure with hard edges, so that those that share one meet with no seam.
void hfb_draw_quad(hfb_draw_list *list, const hfb_vec2 corners[4], hfb_color color);

#endif
