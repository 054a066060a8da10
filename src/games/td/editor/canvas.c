// The map as a plan: every point that can be moved shows, and so does the way each path runs.
#include "games/td/editor/editor_internal.h"
#include "games/td/view/looks.h"
#include "hfb/base/trig.h"

#define ROAD 0x4468e8ffu

static hfb_rect square_of(hfb_point cell)
{
    return (hfb_rect){(float)cell.x * TD_SPAN, (float)cell.y * TD_SPAN, TD_SPAN, TD_SPAN};
}

// One box for each run of set cells in a row.
static void draw_cells(hfb_draw_list *list, const td_map *map, const uint8_t *cells,
                       hfb_color color)
{
    for (int32_t y = 0; y < map->height; y++) {
        int32_t start = 0;
        for (int32_t x = 0; x <= map->width; x++) {
            if (x < map->width && cells[y * map->width + x] != 0) {
                continue;
            }
            hfb_rect run = square_of((hfb_point){start, y});
            run.w *= (float)(x - start);
            if (x > start) {
                hfb_draw_box(list, run, 0, (hfb_style){.fill = color});
            }
            start = x + 1;
        }
    }
}

static void draw_lines(hfb_draw_list *list, const td_map *map, const td_camera *camera)
{
    const hfb_style style = {.color = HFB_GRID, .width = 1 / camera->scale};
    const int32_t step = camera->scale > 0.15f ? 1 : 8;
    for (int32_t x = 0; x <= map->width; x += step) {
        const float at = (float)x * TD_SPAN;
        hfb_draw_line(list, hfb_v2(at, 0), hfb_v2(at, camera->size.y), style);
    }
    for (int32_t y = 0; y <= map->height; y += step) {
        const float at = (float)y * TD_SPAN;
        hfb_draw_line(list, hfb_v2(0, at), hfb_v2(camera->size.x, at), style);
    }
}

static void draw_stretch(hfb_draw_list *list, hfb_point start, hfb_point end, float opacity)
{
    const hfb_vec2 from = td_on_field(start);
    const hfb_vec2 to = td_on_field(end);
    const hfb_color color = hfb_fade(hfb_mix(ROAD, HFB_CYAN, 0.5f), opacity);
    hfb_draw_line(list, from, to,
                  (hfb_style){.color = hfb_fade(ROAD, 0.3f * opacity), .width = 0.86f * TD_SPAN});
    hfb_draw_line(list, from, to, (hfb_style){.color = color, .width = 2});
    hfb_draw_ngon(list, hfb_v2_lerp(from, to, 0.5f), 7, 3, hfb_angle_of(hfb_v2_sub(to, from)),
                  (hfb_style){.fill = color});
}

static void draw_points(hfb_draw_list *list, const td_figure *figure)
{
    for (uint32_t i = 0; i < figure->count; i++) {
        const hfb_vec2 at = td_on_field(figure->points[i]);
        if (i == 0 && figure->kind != TD_FIGURE_EXIT) {
            hfb_draw_circle(list, at, 12, (hfb_style){HFB_RED, 2, hfb_fade(HFB_RED, 0.25f), 6});
        } else if (i + 1 == figure->count) {
            hfb_draw_ngon(list, at, 14, 6, 0,
                          (hfb_style){HFB_GREEN, 2, hfb_fade(HFB_GREEN, 0.25f), 6});
        } else {
            hfb_draw_circle(list, at, 6, (hfb_style){HFB_CYAN, 2, HFB_PANEL, 0});
        }
    }
}

static void draw_hand(const td_editor *editor, hfb_draw_list *list)
{
    const hfb_point at = td_cell_centre(editor->cursor);
    const hfb_style bright = {.color = HFB_TEXT, .width = 2};
    if (editor->drawing) {
        draw_stretch(list, editor->pen, editor->on_ground ? at : editor->pen, 0.6f);
    }
    if (editor->held.figure != TD_NO_FIGURE) {
        const hfb_point held =
            editor->sketch.figures[editor->held.figure].points[editor->held.point];
        hfb_draw_line(list, td_on_field(held), td_on_field(at), bright);
    }
    if (editor->on_ground) {
        hfb_draw_box(list, square_of(editor->cursor), 4, bright);
    }
}

void td_draw_sketch(const td_editor *editor, hfb_draw_list *list)
{
    const td_sketch *sketch = &editor->sketch;
    hfb_draw_save(list);
    hfb_draw_clip(list, editor->camera.field);
    hfb_draw_transform(list, td_camera_transform(&editor->camera));
    draw_cells(list, &sketch->map, sketch->map.ground, HFB_EDGE);
    if (editor->stroke != NULL) {
        draw_cells(list, &sketch->map, editor->stroke,
                   editor->tool == TD_TOOL_BLOCK ? HFB_DIM : HFB_BACKGROUND);
    }
    draw_lines(list, &sketch->map, &editor->camera);
    for (uint32_t i = 0; i < sketch->figure_count; i++) {
        const td_figure *figure = &sketch->figures[i];
        for (uint32_t j = 1; j < figure->count; j++) {
            draw_stretch(list, figure->points[j - 1], figure->points[j], 1);
        }
        draw_points(list, figure);
    }
    draw_hand(editor, list);
    hfb_draw_restore(list);
}
