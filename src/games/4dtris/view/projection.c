// The whole well in one picture. In four dimensions the eye looks down w, so that each level is a
// cube inside the one above it.
#include "games/4dtris/view/view_internal.h"

#include "hfb/ui/layout.h"

#define FLOOR_SCALE 0.46f // The size of the floor, to that of the mouth.
#define CELL_HALF 0.44f
#define BUMP_ANGLE 0.3f
#define BUMP_DISTANCE 0.2f
#define EYE_SPACING 0.03f // Half of it, to the camera's distance.

enum {
    HYPERCUBE_CORNERS = 16,
};

static hfb_vec4 centre_of(hfb_cell4 cell)
{
    return (hfb_vec4){{cell.at[HFB_X], cell.at[HFB_Y], cell.at[HFB_Z], cell.at[HFB_W]}};
}

// From the well's coordinates, in which cells are centred on whole numbers, into the scene.
static hfb_vec3 project(const tetra_view *view, hfb_vec4 point)
{
    const hfb_cell4 size = view->game->content.size;
    const float depth = size.at[HFB_W];
    for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
        point.at[axis] -= (float)(size.at[axis] - 1) / 2;
    }
    if (tetra_stands(view)) {
        return hfb_v3(point.at[HFB_X], point.at[HFB_W], point.at[HFB_Z]);
    }
    point.at[HFB_W] -= depth / 2;
    return hfb_vec4_project(point, depth * FLOOR_SCALE / (1 - FLOOR_SCALE));
}

// The box in the scene between two opposite corners.
static void draw_between(const tetra_view *view, const tetra_stage *stage, hfb_vec4 low,
                         hfb_vec4 high, hfb_style style)
{
    const hfb_vec3 from = project(view, low);
    const hfb_vec3 to = project(view, high);
    tetra_draw_box(stage, hfb_v3_lerp(from, to, 0.5f), hfb_v3_scale(hfb_v3_sub(to, from), 0.5f),
                   style);
}

// Seen along w, a hypercube shows only the cube that is its top.
static void draw_cell(const tetra_view *view, const tetra_stage *stage, hfb_vec4 centre, float half,
                      hfb_style style)
{
    hfb_vec4 low = centre;
    hfb_vec4 high = centre;
    for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
        low.at[axis] += axis == HFB_W && !tetra_stands(view) ? half : -half;
        high.at[axis] += half;
    }
    draw_between(view, stage, low, high, style);
}

// A corner of the well at height `w`, with a bit for each axis on whose far side it is.
static hfb_vec4 well_corner(const tetra_view *view, int corner, float w)
{
    hfb_vec4 point = {.at[HFB_W] = w};
    for (int axis = 0; axis < HFB_W; axis++) {
        point.at[axis] = (float)((corner >> axis & 1) * view->game->content.size.at[axis]) - 0.5f;
    }
    return point;
}

static void draw_rim(const tetra_view *view, const tetra_stage *stage, float w, hfb_style style)
{
    draw_between(view, stage, well_corner(view, 0, w), well_corner(view, 7, w), style);
}

static void draw_walls(const tetra_view *view, const tetra_stage *stage)
{
    const int depth = (uint8_t)view->game->content.size.at[HFB_W];
    const float top = (float)depth - 0.5f;
    const hfb_color rail = hfb_fade(HFB_DIM, 0.5f);
    for (int corner = 0; corner < 8; corner++) {
        hfb_space_edge(stage->list, project(view, well_corner(view, corner, -0.5f)),
                       project(view, well_corner(view, corner, top)),
                       (hfb_style){.color = rail, .width = 1});
    }
    draw_rim(view, stage, -0.5f,
             (hfb_style){.color = hfb_fade(tetra_level_color(0), 0.6f), .width = 1.2f, .glow = 4});
    draw_rim(view, stage, -0.5f, (hfb_style){.fill = hfb_fade(tetra_level_color(0), 0.08f)});
    for (int level = 0; level < depth; level++) {
        const hfb_color hue = tetra_level_color(level);
        const bool mouth = level == depth - 1;
        const float strength = mouth ? 0.7f : 0.24f + 0.7f * view->flashes[level];
        draw_rim(view, stage, (float)level + 0.5f,
                 (hfb_style){hfb_fade(hue, strength), mouth ? 1.4f : 1, 0, mouth ? 5 : 0});
        const float sweep = view->sweeps[level];
        if (sweep > 0) { // A cleared level rushes up and out of the well.
            const hfb_color fill = view->settings->flashes ? hfb_fade(hue, 0.25f * sweep) : 0;
            draw_rim(view, stage, hfb_lerp(top, (float)level, sweep * sweep),
                     (hfb_style){hfb_fade(hue, sweep), 3, fill, 10});
        }
    }
}

static void draw_column(const tetra_view *view, const tetra_stage *stage, uint32_t index)
{
    const tetra_well *well = &view->game->state.now.well;
    const uint32_t column = well->columns[index];
    const int height = tetra_height(column);
    const bool stands = tetra_stands(view);
    const bool marks_holes = view->settings->preferences[TETRA_NO_HOLES] == 0;
    const bool outlined = well->column_count <= TETRA_MOST_OUTLINED;
    for (int level = 0; level < height; level++) {
        const hfb_vec4 centre = centre_of(tetra_cell_of(well, index, level));
        const hfb_color hue =
            hfb_mix(tetra_level_color(level), HFB_WHITE, view->flashes[level] * 0.6f);
        if ((column >> level & 1) == 0 && marks_holes) {
            tetra_draw_cross(stage, project(view, centre), stands ? 0.2f : 0.07f);
        } else if ((column >> level & 1) != 0 && (stands || level == height - 1)) {
            const hfb_style glass = {
                outlined ? hue : 0, 1.3f,
                hfb_fade(hue, stands ? 0.55f : 0.7f / (float)well->size.at[HFB_X]), 3};
            draw_cell(view, stage, centre, outlined ? 0.41f : 0.33f, glass);
        }
    }
    if (height == 0) {
        hfb_vec4 floor = centre_of(tetra_cell_of(well, index, 0));
        floor.at[HFB_W] = -0.5f;
        hfb_space_sprite(stage->list, project(view, floor), stands ? 0.1f : 0.05f,
                         tetra_level_color(0));
    }
}

// Where a point of the piece is while a move is shown: on its way, or bumping and going back.
static hfb_vec4 in_motion(const tetra_view *view, hfb_vec4 point, float fraction)
{
    const tetra_motion motion = view->game->state.flight.motion;
    const hfb_vec4 pivot = centre_of(view->game->state.now.piece.pivot);
    const float left =
        motion.slices_left > 0 ? ((float)motion.slices_left - fraction) / (float)motion.slices : 0;
    const float undone = left * left * (3 - 2 * left);
    const float direction = (float)tetra_direction_of(motion.move);
    const float bump = motion.blocked ? sinf(HFB_PI * left) * direction : 0;
    for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
        point.at[axis] -= pivot.at[axis] / 2;
    }
    if (tetra_is_turn(motion.move)) {
        const float angle = motion.blocked ? bump * BUMP_ANGLE : -undone * direction * HFB_PI / 2;
        point = hfb_vec4_turn(point, tetra_plane_of(motion.move), angle);
    } else if (motion.move == TETRA_LOWER) {
        point.at[HFB_W] -= bump * BUMP_DISTANCE;
    } else {
        point.at[(motion.move - TETRA_SLIDE) / 2] += bump * BUMP_DISTANCE;
    }
    for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
        point.at[axis] += (pivot.at[axis] - undone * (float)motion.shift.at[axis]) / 2;
    }
    point.at[HFB_W] += view->lag;
    return point;
}

// The squares of the hypercube at `corner` and toward the far side of two axes.
static void draw_squares(const tetra_stage *stage, const hfb_vec3 *corners, int from,
                         hfb_color fill)
{
    for (hfb_plane plane = 0; plane < HFB_PLANE_COUNT; plane++) {
        const int u = 1 << hfb_plane_axes[plane][0];
        const int v = 1 << hfb_plane_axes[plane][1];
        if ((from & (u | v)) == 0) {
            const hfb_vec3 face[] = {corners[from], corners[from | u], corners[from | u | v],
                                     corners[from | v]};
            hfb_space_face(stage->list, face, 4, fill);
        }
    }
}

// All of its edges, brighter the higher they are along w.
static void draw_hypercube(const tetra_view *view, const tetra_stage *stage, hfb_cell4 cell,
                           float fraction, hfb_color color)
{
    const bool stands = tetra_stands(view);
    const float middle = in_motion(view, centre_of(cell), fraction).at[HFB_W];
    hfb_vec3 corners[HYPERCUBE_CORNERS];
    float rises[HYPERCUBE_CORNERS];
    for (int corner = 0; corner < HYPERCUBE_CORNERS; corner++) {
        hfb_vec4 point = centre_of(cell);
        for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
            point.at[axis] += corner >> axis & 1 ? CELL_HALF : -CELL_HALF;
        }
        point = in_motion(view, point, fraction);
        corners[corner] = project(view, point);
        rises[corner] = stands ? 1 : HFB_CLAMP(0.5f + (point.at[HFB_W] - middle), 0.0f, 1.0f);
    }
    const int skipped = stands ? 1 << HFB_Y : 0;
    for (int from = 0; from < HYPERCUBE_CORNERS; from++) {
        for (int bit = 1; bit < HYPERCUBE_CORNERS; bit <<= 1) {
            if ((from & bit) == 0 && ((from | bit) & skipped) == 0) {
                const float rise = rises[from] * rises[from | bit];
                hfb_space_edge(
                    stage->list, corners[from], corners[from | bit],
                    (hfb_style){hfb_fade(color, 0.22f + 0.78f * rise), 1 + rise, 0, 6 * rise});
            }
        }
        if (stands && (from & skipped) == 0) {
            draw_squares(stage, corners, from, hfb_fade(color, 0.3f));
        }
    }
    const tetra_motion motion = view->game->state.flight.motion;
    if (!stands && !(motion.slices_left > 0 && tetra_is_turn(motion.move))) {
        draw_cell(view, stage, in_motion(view, centre_of(cell), fraction), CELL_HALF,
                  (hfb_style){.fill = hfb_fade(color, 0.13f)});
    }
}

static void draw_scene(const tetra_view *view, hfb_draw_list *list, const hfb_space_desc *desc,
                       const tetra_marks *marks, float fraction)
{
    const tetra_state *state = &view->game->state;
    const tetra_stage stage = tetra_begin(list, desc);
    draw_walls(view, &stage);
    for (uint32_t i = 0; i < state->now.well.column_count; i++) {
        draw_column(view, &stage, i);
    }
    if (!tetra_stands(view)) {
        hfb_space_end(list);
        hfb_space_begin(list, desc); // What follows is higher along w, so nothing hides it.
    }
    for (uint32_t i = 0; i < marks->ghost.count; i++) {
        draw_cell(view, &stage, centre_of(marks->ghost.cells[i]), CELL_HALF,
                  (hfb_style){TETRA_GHOST_COLOR, 1.5f, hfb_fade(TETRA_GHOST_COLOR, 0.1f), 0});
    }
    for (uint32_t i = 0; i < marks->hint.count; i++) {
        draw_cell(view, &stage, centre_of(marks->hint.cells[i]), 0.25f,
                  (hfb_style){TETRA_HINT_COLOR, 2, hfb_fade(TETRA_HINT_COLOR, 0.5f), 6});
    }
    const float locking = (float)state->flight.rest / TETRA_LOCK_DELAY;
    const hfb_color color =
        state->outcome == HFB_LOST ? HFB_RED : hfb_mix(TETRA_PIECE_COLOR, HFB_ORANGE, locking);
    for (uint32_t i = 0; i < marks->piece.count; i++) {
        draw_hypercube(view, &stage, marks->piece.cells[i], fraction, color);
    }
    hfb_space_end(list);
}

void tetra_draw_projection(const tetra_view *view, hfb_draw_list *list, hfb_rect area,
                           const tetra_marks *marks, float fraction)
{
    const float top = (float)view->game->content.size.at[HFB_W] - 0.5f;
    const hfb_vec3 half = project(view, well_corner(view, 7, top));
    const tetra_stereo stereo =
        view->role == HFB_BACKDROP ? TETRA_MONO : view->settings->preferences[TETRA_STEREO];
    const uint32_t eyes = stereo == TETRA_MONO ? 1 : 2;
    for (uint32_t eye = 0; eye < eyes; eye++) {
        const hfb_rect viewport =
            stereo >= TETRA_PARALLEL ? hfb_grid_cell(area, 2, 1, 0, eye) : area;
        hfb_space_desc desc = tetra_framing(view, hfb_rect_inset(viewport, viewport.w / 40), half);
        if (stereo != TETRA_MONO) {
            const float side = (eye == 0) == (stereo == TETRA_CROSSED) ? 1 : -1;
            desc.camera.eye_offset = side * EYE_SPACING * hfb_v3_length(desc.camera.eye);
        }
        if (stereo == TETRA_ANAGLYPH) {
            desc.channels = eye == 0 ? HFB_RED_CHANNEL : HFB_CYAN_CHANNELS;
        }
        // A turning piece swings past the walls, so the picture has more room than the well needs.
        const hfb_rect snug = desc.viewport;
        desc.viewport = hfb_rect_inset(viewport, -10);
        desc.camera.field_of_view =
            2 * atanf(tanf(desc.camera.field_of_view / 2) * desc.viewport.h / snug.h);
        draw_scene(view, list, &desc, marks, fraction);
    }
}
