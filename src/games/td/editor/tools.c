#include <string.h>

#include "games/td/editor/editor_internal.h"
#include "hfb/base/memory.h"

enum {
    REACH = TD_CELL * 3 / 4
}; // From a cell's centre, this takes in its corners.

static bool same_point(hfb_point a, hfb_point b)
{
    return a.x == b.x && a.y == b.y;
}

static td_handle handle_near(const td_sketch *sketch, hfb_point at)
{
    td_handle nearest = {TD_NO_FIGURE, 0};
    int32_t least = REACH;
    for (uint32_t i = 0; i < sketch->figure_count; i++) {
        for (uint32_t j = 0; j < sketch->figures[i].count; j++) {
            const int32_t distance = hfb_point_distance(sketch->figures[i].points[j], at);
            if (distance <= least) {
                nearest = (td_handle){(int32_t)i, j};
                least = distance;
            }
        }
    }
    return nearest;
}

static const td_figure *path_ending_at(const td_sketch *sketch, hfb_point at)
{
    for (uint32_t i = sketch->figure_count; i > 0; i--) {
        const td_figure *figure = &sketch->figures[i - 1];
        if (figure->kind == TD_FIGURE_PATH && same_point(figure->points[figure->count - 1], at)) {
            return figure;
        }
    }
    return NULL;
}

// Replaces `removed` points from `index` on with `added`, unless that is NULL.
static void splice(td_sketch *sketch, const td_figure *figure, uint32_t index, uint32_t removed,
                   const hfb_point *added)
{
    hfb_point *points = hfb_alloc(figure->count + 1, sizeof *points);
    uint32_t count = index;
    memcpy(points, figure->points, index * sizeof *points);
    if (added != NULL) {
        points[count++] = *added;
    }
    for (uint32_t i = index + removed; i < figure->count; i++) {
        points[count++] = figure->points[i];
    }
    if (count < (figure->kind == TD_FIGURE_PATH ? 2 : 1)) {
        hfb_xml_remove(figure->node);
    } else {
        td_sketch_reshape(sketch, figure, points, count);
    }
    free(points);
}

// Each press after the first adds a stretch. Starting on a path's end carries that path on.
static void draw_path(td_editor *editor, hfb_desk *desk, hfb_point at)
{
    const hfb_point from = editor->pen;
    const bool adds = editor->drawing && !same_point(at, from);
    editor->drawing = adds || !editor->drawing;
    editor->pen = at;
    if (!adds) {
        return;
    }
    const td_figure *path = path_ending_at(&editor->sketch, from);
    if (path != NULL) {
        splice(&editor->sketch, path, path->count, 0, &at);
    } else {
        td_sketch_add(&editor->sketch, TD_FIGURE_PATH, (const hfb_point[]){from, at}, 2);
    }
    hfb_desk_commit(desk);
}

static void move_point(td_editor *editor, hfb_desk *desk, hfb_point at)
{
    const td_handle held = editor->held;
    if (held.figure != TD_NO_FIGURE) {
        splice(&editor->sketch, &editor->sketch.figures[held.figure], held.point, 1, &at);
        hfb_desk_commit(desk);
        return;
    }
    editor->held = handle_near(&editor->sketch, at);
    if (editor->held.figure == TD_NO_FIGURE) {
        hfb_desk_refuse(desk, "Choose a corner of a path, an entrance or an exit");
    }
}

static void start_stroke(td_editor *editor)
{
    const td_map *map = &editor->sketch.map;
    free(editor->stroke);
    editor->stroke = hfb_alloc((size_t)map->width, (size_t)map->height);
    td_extend_stroke(editor, editor->cursor);
}

void td_use_tool(td_editor *editor, hfb_desk *desk)
{
    td_sketch *sketch = &editor->sketch;
    const hfb_point at = td_cell_centre(editor->cursor);
    const td_handle under = handle_near(sketch, at);
    if (editor->tool == TD_TOOL_PATH) {
        draw_path(editor, desk, at);
    } else if (editor->tool == TD_TOOL_MOVE) {
        move_point(editor, desk, at);
    } else if (editor->tool == TD_TOOL_SPAWN || editor->tool == TD_TOOL_EXIT) {
        td_sketch_add(sketch, editor->tool == TD_TOOL_SPAWN ? TD_FIGURE_SPAWN : TD_FIGURE_EXIT, &at,
                      1);
        hfb_desk_commit(desk);
    } else if (editor->tool == TD_TOOL_ERASE && under.figure != TD_NO_FIGURE) {
        splice(sketch, &sketch->figures[under.figure], under.point, 1, NULL);
        hfb_desk_commit(desk);
    } else {
        start_stroke(editor);
    }
}

// A quick drag skips cells, so the whole line from where it last was is marked.
void td_extend_stroke(td_editor *editor, hfb_point from)
{
    const hfb_point to = editor->cursor;
    const int32_t steps = HFB_MAX(HFB_MAX(abs(to.x - from.x), abs(to.y - from.y)), 1);
    for (int32_t i = 0; i <= steps; i++) {
        const hfb_point cell = hfb_point_between(from, to, i, steps);
        editor->stroke[cell.y * editor->sketch.map.width + cell.x] = 1;
    }
}

void td_end_stroke(td_editor *editor, hfb_desk *desk)
{
    const bool blocks = editor->tool == TD_TOOL_BLOCK;
    if (td_sketch_paint(&editor->sketch, editor->stroke, blocks)) {
        hfb_desk_commit(desk);
    } else if (!blocks && td_map_ground(&editor->sketch.map, editor->cursor) == TD_BLOCKED) {
        hfb_desk_refuse(desk, "A tile or shape from Tiled blocks this cell; change it there");
    }
    free(editor->stroke);
    editor->stroke = NULL;
}

bool td_drop_tool(td_editor *editor)
{
    const bool busy = editor->drawing || editor->held.figure != TD_NO_FIGURE;
    editor->drawing = false;
    editor->held.figure = TD_NO_FIGURE;
    return busy;
}
