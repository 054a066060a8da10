// The well one level at a time, from its mouth to its floor.
#include "games/4dtris/view/view_internal.h"

#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

#define GAP 6.0f
#define LABEL_HEIGHT 20.0f

enum {
    LARGE_SLICES = 4,
    LARGE_COLUMNS = 2,
    MOST_COLUMNS = 5,
    FEW_GAPS = 9,
};

// Cells from the bottom right, so that a piece falls in reading order.
static hfb_rect tile(hfb_rect area, uint32_t columns, uint32_t count, uint32_t index)
{
    const uint32_t rows = (count + columns - 1) / columns;
    return hfb_grid_cell(area, columns, rows, GAP, rows * columns - 1 - index);
}

// Play happens near the floor, so the lowest levels are drawn large.
hfb_rect tetra_slice_rect(const tetra_view *view, hfb_rect area, int level)
{
    const uint32_t depth = (uint32_t)view->game->content.size.at[HFB_W];
    if (tetra_is_flat(view) || depth <= LARGE_SLICES + LARGE_COLUMNS) {
        return tile(area, tetra_is_flat(view) ? 1 : LARGE_COLUMNS, depth, (uint32_t)level);
    }
    const uint32_t small = depth - LARGE_SLICES;
    const uint32_t rows = (small + MOST_COLUMNS - 1) / MOST_COLUMNS;
    const hfb_rect top = hfb_cut_top(&area, area.h * (0.06f + 0.13f * (float)rows), GAP);
    return level < LARGE_SLICES
               ? tile(area, LARGE_COLUMNS, LARGE_SLICES, (uint32_t)level)
               : tile(top, (small + rows - 1) / rows, small, (uint32_t)level - LARGE_SLICES);
}

static bool reaches(const hfb_polycube *shape, int level)
{
    bool found = false;
    for (uint32_t i = 0; i < shape->count; i++) {
        found = found || shape->cells[i].at[HFB_W] == level;
    }
    return found;
}

// The lines between cells on the bottom of the level.
static void draw_grid(const tetra_stage *stage, hfb_vec3 half, hfb_color color)
{
    const hfb_style style = {.color = color, .width = 1};
    for (int i = 1; (float)i < 2 * half.x; i++) {
        const float x = (float)i - half.x;
        hfb_space_edge(stage->list, hfb_v3(x, -half.y, -half.z), hfb_v3(x, -half.y, half.z), style);
    }
    for (int i = 1; (float)i < 2 * half.z; i++) {
        const float z = (float)i - half.z;
        hfb_space_edge(stage->list, hfb_v3(-half.x, -half.y, z), hfb_v3(half.x, -half.y, z), style);
    }
}

// Glass is thinner where there is more of it to see through.
static void draw_stack(const tetra_well *well, const tetra_stage *stage, int level)
{
    const hfb_color hue = tetra_level_color(level);
    const bool outlined = well->column_count <= TETRA_MOST_OUTLINED;
    const hfb_style glass = {outlined ? hfb_fade(hue, 0.7f) : 0, 1,
                             hfb_fade(hue, 0.7f / (float)well->size.at[HFB_X]), 0};
    for (uint32_t i = 0; i < well->column_count; i++) {
        if (well->columns[i] >> level & 1) {
            tetra_draw_cube(stage, tetra_place_in(well->size, tetra_cell_of(well, i, level)), 0.37f,
                            glass);
        }
    }
}

// The last few are what the player is hunting for, so they are bright, and stand on the grid.
static void draw_gaps(const tetra_view *view, const tetra_stage *stage, int level)
{
    const tetra_well *well = &view->game->state.now.well;
    const uint32_t filled = tetra_filled(well, level);
    const bool few = well->column_count - filled <= HFB_MIN(FEW_GAPS, filled);
    const hfb_style dot = few ? (hfb_style){HFB_WHITE, 6, 0, 6}
                              : (hfb_style){hfb_fade(HFB_TEXT, filled > 0 ? 0.9f : 0.5f), 3, 0, 0};
    for (uint32_t i = 0; i < well->column_count; i++) {
        const hfb_vec3 at = tetra_place_in(well->size, tetra_cell_of(well, i, level));
        if (well->columns[i] >> level & 1) {
            continue;
        }
        if (tetra_holes(well->columns[i]) >> level & 1 &&
            view->settings->preferences[TETRA_NO_HOLES] == 0) {
            tetra_draw_cross(stage, at, 0.17f);
        } else {
            hfb_space_edge(stage->list, at, at, dot);
        }
        if (few && !tetra_stands(view)) {
            const hfb_vec3 foot = {at.x, -tetra_half_size(well->size).y, at.z};
            hfb_space_edge(stage->list, at, foot,
                           (hfb_style){.color = hfb_fade(HFB_WHITE, 0.5f), .width = 1});
        }
    }
}

static void draw_mark(const tetra_view *view, const tetra_stage *stage, const hfb_polycube *shape,
                      int level, float half, hfb_style style)
{
    for (uint32_t i = 0; i < shape->count; i++) {
        if (shape->cells[i].at[HFB_W] == level) {
            tetra_draw_cube(stage, tetra_place_in(view->game->content.size, shape->cells[i]), half,
                            style);
        }
    }
}

static void draw_level(const tetra_view *view, hfb_draw_list *list, hfb_rect rect,
                       const tetra_marks *marks, int level, bool in_play)
{
    const hfb_vec3 half = tetra_half_size(view->game->content.size);
    const hfb_space_desc desc = tetra_framing(view, rect, half);
    const tetra_stage stage = tetra_begin(list, &desc);
    const hfb_color frame = hfb_fade(tetra_level_color(level), in_play ? 0.5f : 0.3f);
    tetra_draw_box(&stage, hfb_v3(0, 0, 0), half, (hfb_style){.color = frame, .width = 1});
    if (in_play) {
        draw_grid(&stage, half, frame);
        draw_stack(&view->game->state.now.well, &stage, level);
        hfb_space_end(list);
        hfb_space_begin(list, &desc); // Marks go over the glass, however deep in it they lie.
        draw_gaps(view, &stage, level);
    }
    draw_mark(view, &stage, &marks->ghost, level, 0.44f,
              (hfb_style){TETRA_GHOST_COLOR, 1.6f, hfb_fade(TETRA_GHOST_COLOR, 0.16f), 2});
    draw_mark(view, &stage, &marks->hint, level, 0.24f, (hfb_style){.fill = TETRA_HINT_COLOR});
    draw_mark(view, &stage, &marks->piece, level, 0.42f,
              (hfb_style){TETRA_PIECE_COLOR, 1.4f, hfb_fade(TETRA_PIECE_COLOR, 0.75f), 4});
    hfb_space_end(list);
}

static void draw_label(const tetra_view *view, hfb_draw_list *list, hfb_rect rect, int level)
{
    const tetra_well *well = &view->game->state.now.well;
    const float y = hfb_rect_centre(rect).y + 2;
    const hfb_text_style name = {.size = 12, .color = tetra_level_color(level), .bold = true};
    if (level == 0) {
        hfb_draw_text(list, hfb_v2(rect.x + 8, y), name, "Floor");
    } else {
        hfb_draw_textf(list, hfb_v2(rect.x + 8, y), name, "%d", level + 1);
    }
    const uint32_t filled = tetra_filled(well, level);
    if (filled > 0) {
        hfb_draw_textf(list, hfb_v2(rect.x + rect.w - 8, y),
                       (hfb_text_style){.size = 12, .align = HFB_RIGHT}, "%u / %u", filled,
                       well->column_count);
    }
}

void tetra_draw_slices(const tetra_view *view, hfb_draw_list *list, hfb_rect area,
                       const tetra_marks *marks)
{
    const tetra_well *well = &view->game->state.now.well;
    const int peak = tetra_peak(well);
    for (int level = 0; level < well->size.at[HFB_W]; level++) {
        hfb_rect rect = tetra_slice_rect(view, area, level);
        const bool landing = reaches(&marks->ghost, level);
        const bool in_play = level < HFB_MAX(peak, 1) || landing;
        const float flash =
            view->settings->flashes ? view->sweeps[level] / 2 + view->flashes[level] / 8 : 0;
        const hfb_color hue = tetra_level_color(level);
        const hfb_color edge =
            reaches(&marks->piece, level) ? hfb_fade(TETRA_PIECE_COLOR, 0.6f) : HFB_GRID;
        hfb_draw_box(
            list, rect, 6,
            (hfb_style){landing ? hue : edge, 1, in_play ? hfb_mix(HFB_PANEL, hue, flash) : 0, 0});
        draw_label(view, list, (hfb_rect){rect.x, rect.y, rect.w, LABEL_HEIGHT}, level);
        hfb_cut_top(&rect, tetra_is_flat(view) ? 0 : LABEL_HEIGHT / 2, 0);
        rect = hfb_rect_inset(rect, tetra_is_flat(view) ? 6 : 2);
        draw_level(view, list, rect, marks, level, in_play);
    }
}
