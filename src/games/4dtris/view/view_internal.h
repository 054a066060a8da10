// What the parts of 4DTris's view share.
#ifndef TETRA_VIEW_VIEW_INTERNAL_H
#define TETRA_VIEW_VIEW_INTERNAL_H

#include "games/4dtris/bot/planner.h"
#include "games/4dtris/view/actions.h"
#include "hfb/draw/effects.h"
#include "hfb/draw/space.h"
#include "hfb/shell/view.h"

#define TETRA_PIECE_COLOR HFB_YELLOW
#define TETRA_GHOST_COLOR HFB_WHITE
#define TETRA_HINT_COLOR HFB_GREEN

enum {
    TETRA_MAX_LESSONS = 16,
    TETRA_LESSON_SIZE = 256,
    TETRA_MOST_OUTLINED = 27, // With more cells than this in a level, outlines would hide them.
    TETRA_ORBITED = TETRA_EVENT_COUNT, // Like an event, it can end a lesson.
};

typedef enum tetra_preference {
    TETRA_STEREO,
    TETRA_NO_GHOST,
    TETRA_NO_HOLES,
    TETRA_PREFERENCE_COUNT,
} tetra_preference;

typedef enum tetra_stereo {
    TETRA_MONO,
    TETRA_ANAGLYPH,
    TETRA_PARALLEL,
    TETRA_CROSSED,
} tetra_stereo;

typedef struct tetra_lesson {
    char text[TETRA_LESSON_SIZE];
    int until; // An event's type, TETRA_ORBITED, or -1 to stay.
} tetra_lesson;

typedef struct tetra_layout {
    hfb_rect bar;
    hfb_rect well;
    hfb_rect prompt;
    hfb_rect slices;
    hfb_rect panel;
} tetra_layout;

typedef struct tetra_view {
    const tetra_game *game;
    const hfb_view_settings *settings;
    hfb_role role;
    hfb_audio *audio;
    hfb_sound sounds[TETRA_EVENT_COUNT];
    hfb_effects *effects;
    tetra_layout layout; // As last drawn.

    float yaw;
    float pitch;
    bool dragging;
    float seconds;
    float lag;                      // How far above its cells the piece is still drawn.
    float flashes[TETRA_MAX_DEPTH]; // Of levels just landed in, fading from 1.
    float sweeps[TETRA_MAX_DEPTH];  // Of levels just cleared.
    int previewed;                  // The turn whose card is pointed at, or -1.

    tetra_planner *planner; // Made at the first hint.
    tetra_plan hint;
    bool hinting;

    tetra_lesson lessons[TETRA_MAX_LESSONS];
    uint32_t lesson_count;
    uint32_t lesson;
} tetra_view;

// An open 3D scene.
typedef struct tetra_stage {
    hfb_draw_list *list;
    hfb_vec3 eye;
} tetra_stage;

// Shapes to draw over the well's own cells. Each has no cells if it is not shown.
typedef struct tetra_marks {
    hfb_polycube piece;
    hfb_polycube ghost; // Where the piece would land, after the previewed turn if there is one.
    hfb_polycube hint;
} tetra_marks;

extern const hfb_view tetra_view_contract;

// A well of two or three dimensions is drawn as it is, with w upward.
static inline bool tetra_stands(const tetra_view *view)
{
    return view->game->content.size.at[HFB_Y] == 1;
}

static inline bool tetra_is_flat(const tetra_view *view)
{
    return view->game->content.size.at[HFB_Z] == 1;
}

// view.c
tetra_layout tetra_lay_out(const tetra_view *view, hfb_rect area);

// glass.c
hfb_color tetra_level_color(int level);
hfb_vec3 tetra_half_size(hfb_cell4 size);
// A cell's place in its level, which is centred on the origin.
hfb_vec3 tetra_place_in(hfb_cell4 size, hfb_cell4 cell);
// A scene from the player's angle, in which a box of this half size fills the viewport.
hfb_space_desc tetra_framing(const tetra_view *view, hfb_rect viewport, hfb_vec3 half);
tetra_stage tetra_begin(hfb_draw_list *list, const hfb_space_desc *desc);
// An upright box. With a fill, only its near faces and their edges are drawn.
void tetra_draw_box(const tetra_stage *stage, hfb_vec3 centre, hfb_vec3 half, hfb_style style);
void tetra_draw_cube(const tetra_stage *stage, hfb_vec3 centre, float half, hfb_style style);
void tetra_draw_cross(const tetra_stage *stage, hfb_vec3 centre, float half);
// A small picture of a piece: its levels side by side, the highest first.
void tetra_draw_icon(const tetra_view *view, hfb_draw_list *list, hfb_rect rect,
                     const tetra_piece *piece, hfb_color color);

// projection.c and slices.c
void tetra_draw_projection(const tetra_view *view, hfb_draw_list *list, hfb_rect area,
                           const tetra_marks *marks, float fraction);
void tetra_draw_slices(const tetra_view *view, hfb_draw_list *list, hfb_rect area,
                       const tetra_marks *marks);
hfb_rect tetra_slice_rect(const tetra_view *view, hfb_rect area, int level);

// input.c
bool tetra_can(const tetra_view *view, tetra_action action);
void tetra_act(const tetra_view *view, hfb_match *match, tetra_action action);
void tetra_input(void *self, hfb_ui *ui, const hfb_frame *frame);

// hud.c and panel.c
void tetra_hud(void *self, hfb_ui *ui, const hfb_frame *frame);
void tetra_panel(tetra_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect area);

// coach.c
bool tetra_read_lessons(tetra_view *view, const hfb_blob *map, hfb_error *error);
void tetra_coach_notice(tetra_view *view, int happened);
void tetra_coach(const tetra_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect area);

// feedback.c
void tetra_make_sounds(tetra_view *view);
void tetra_refresh_hint(tetra_view *view);
void tetra_observe(void *self, const hfb_events *events, bool stepped);

#endif
