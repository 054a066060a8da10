// The glass boxes that every picture of the well is built from.
#include "games/4dtris/view/view_internal.h"

#include "hfb/base/memory.h"
#include "hfb/ui/layout.h"

#define STAND_OFF 5.0f // The camera's distance, in radii of what it frames.
#define BORDER 4.0f

// Yellow, white and red are kept for the piece, its ghost and holes.
hfb_color tetra_level_color(int level)
{
    static const hfb_color hues[] = {0x38e1ffffu, 0xb184ffffu, 0xff9f38ffu,
                                     0x5c8dffffu, 0xff6ad5ffu, 0x2fc9b0ffu};
    return hues[(size_t)level % HFB_COUNT(hues)];
}

hfb_vec3 tetra_half_size(hfb_cell4 size)
{
    return hfb_v3_scale(hfb_v3(size.at[HFB_X], size.at[HFB_Y], size.at[HFB_Z]), 0.5f);
}

hfb_vec3 tetra_place_in(hfb_cell4 size, hfb_cell4 cell)
{
    const hfb_vec3 corner = hfb_v3(cell.at[HFB_X], cell.at[HFB_Y], cell.at[HFB_Z]);
    return hfb_v3_sub(hfb_v3_add(corner, hfb_v3(0.5f, 0.5f, 0.5f)), tetra_half_size(size));
}

// A corner has a bit for each axis on whose positive side it is.
static hfb_vec3 corner_of(hfb_vec3 centre, hfb_vec3 half, int corner)
{
    return hfb_v3_add(centre, hfb_v3(corner & 1 ? half.x : -half.x, corner & 2 ? half.y : -half.y,
                                     corner & 4 ? half.z : -half.z));
}

hfb_space_desc tetra_framing(const tetra_view *view, hfb_rect viewport, hfb_vec3 half)
{
    const hfb_vec3 origin = {0, 0, 0};
    hfb_camera camera =
        hfb_camera_orbit(origin, view->yaw, view->pitch, STAND_OFF * hfb_v3_length(half));
    const hfb_lens lens = hfb_lens_of(&camera, viewport);
    const hfb_vec2 room = {fmaxf(viewport.w - 2 * BORDER, 1), fmaxf(viewport.h - 2 * BORDER, 1)};
    float slope = 0;
    for (int corner = 0; corner < 8; corner++) {
        const hfb_vec3 seen = hfb_lens_see(&lens, corner_of(origin, half, corner));
        slope = fmaxf(slope,
                      fmaxf(fabsf(seen.x) / room.x, fabsf(seen.y) / room.y) * viewport.h / seen.z);
    }
    camera.field_of_view = 2 * atanf(slope);
    return (hfb_space_desc){.viewport = viewport, .camera = camera};
}

tetra_stage tetra_begin(hfb_draw_list *list, const hfb_space_desc *desc)
{
    hfb_space_begin(list, desc);
    return (tetra_stage){list, desc->camera.eye};
}

// `near` is the corner nearest the eye.
static void draw_faces(const tetra_stage *stage, const hfb_vec3 corners[8], int near,
                       hfb_color fill)
{
    static const float shadows[] = {0.5f, 0, 0.28f}; // By axis: lit from above.
    for (int axis = 0; axis < 3; axis++) {
        const int u = 1 << (axis + 1) % 3;
        const int v = 1 << (axis + 2) % 3;
        const hfb_vec3 face[] = {corners[near], corners[near ^ u], corners[near ^ u ^ v],
                                 corners[near ^ v]};
        const hfb_color dark = (HFB_BACKGROUND & ~0xffu) | (fill & 0xff);
        hfb_space_face(stage->list, face, 4, hfb_mix(fill, dark, shadows[axis]));
    }
}

void tetra_draw_box(const tetra_stage *stage, hfb_vec3 centre, hfb_vec3 half, hfb_style style)
{
    hfb_vec3 corners[8];
    for (int corner = 0; corner < 8; corner++) {
        corners[corner] = corner_of(centre, half, corner);
    }
    const int near =
        (stage->eye.x > centre.x) | (stage->eye.y > centre.y) << 1 | (stage->eye.z > centre.z) << 2;
    if (style.fill != 0) {
        draw_faces(stage, corners, near, style.fill);
    }
    const int hidden = style.fill != 0 ? near ^ 7 : -1;
    for (int from = 0; style.color != 0 && from < 8; from++) {
        for (int bit = 1; bit < 8; bit <<= 1) {
            if ((from & bit) == 0 && from != hidden && (from | bit) != hidden) {
                hfb_space_edge(stage->list, corners[from], corners[from | bit], style);
            }
        }
    }
}

void tetra_draw_cube(const tetra_stage *stage, hfb_vec3 centre, float half, hfb_style style)
{
    tetra_draw_box(stage, centre, hfb_v3(half, half, half), style);
}

void tetra_draw_cross(const tetra_stage *stage, hfb_vec3 centre, float half)
{
    const hfb_vec3 right = hfb_v3_unit(hfb_v3(stage->eye.z, 0, -stage->eye.x));
    const hfb_vec3 up = hfb_v3_cross(hfb_v3_unit(stage->eye), right);
    for (int side = -1; side <= 1; side += 2) {
        const hfb_vec3 arm = hfb_v3_scale(hfb_v3_along(up, right, (float)side), half);
        hfb_space_edge(stage->list, hfb_v3_sub(centre, arm), hfb_v3_add(centre, arm),
                       (hfb_style){HFB_RED, 2.2f, 0, 4});
    }
}

// The cells whose w is `level`, in a box of `size`.
static void draw_layer(const tetra_view *view, hfb_draw_list *list, hfb_rect rect,
                       const hfb_polycube *shape, hfb_cell4 size, int level, hfb_color color)
{
    const hfb_vec3 half = tetra_half_size(size);
    const hfb_vec3 framed = {fmaxf(half.x, 1), fmaxf(half.y, 1), fmaxf(half.z, 1)};
    const hfb_space_desc desc = tetra_framing(view, rect, framed);
    const tetra_stage stage = tetra_begin(list, &desc);
    if (size.at[HFB_W] > 1) {
        tetra_draw_box(&stage, hfb_v3(0, 0, 0), half,
                       (hfb_style){.color = hfb_fade(HFB_DIM, 0.45f), .width = 1});
    }
    for (uint32_t i = 0; i < shape->count; i++) {
        if (shape->cells[i].at[HFB_W] == level) {
            tetra_draw_cube(
                &stage, tetra_place_in(size, shape->cells[i]), 0.45f,
                (hfb_style){hfb_mix(color, HFB_WHITE, 0.3f), 1, hfb_fade(color, 0.8f), 0});
        }
    }
    hfb_space_end(list);
}

void tetra_draw_icon(const tetra_view *view, hfb_draw_list *list, hfb_rect rect,
                     const tetra_piece *piece, hfb_color color)
{
    tetra_piece shown = *piece;
    hfb_cell4 size = {{2, 2, 2, 2}};
    if (piece->boxed) {
        tetra_shift(&shown, HFB_W, (1 - piece->pivot.at[HFB_W]) / 2);
    } else {
        for (uint32_t i = 0; tetra_stands(view) && i < shown.shape.count; i++) {
            shown.shape.cells[i] = hfb_cell4_turn(shown.shape.cells[i], HFB_YW, -1);
        }
        shown.shape = hfb_polycube_normal(shown.shape);
        hfb_cell4 low;
        hfb_polycube_bounds(&shown.shape, &low, &size);
        for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
            size.at[axis]++;
        }
    }
    const uint32_t layers = (uint32_t)size.at[HFB_W];
    for (uint32_t i = 0; i < layers; i++) {
        draw_layer(view, list, hfb_grid_cell(rect, layers, 1, -BORDER, i), &shown.shape, size,
                   (int)(layers - 1 - i), color);
    }
}
