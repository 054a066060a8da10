// Making the view, laying it out, and the order of a frame.
#include "games/4dtris/view/view_internal.h"

#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/ui/layout.h"

#define FIRST_YAW 0.42f
#define FIRST_PITCH 0.34f
#define STANDING_PITCH 0.6f
#define FLASH_SECONDS 0.35f
#define SWEEP_SECONDS 0.7f
#define CATCH_UP 12.0f      // The rate at which the drawn piece closes on its cells.
#define BACKDROP_SPIN 0.15f // Radians a second.

enum {
    EFFECT_CAPACITY = 1024
};

static void destroy(void *self)
{
    tetra_view *view = self;
    tetra_planner_destroy(view->planner);
    hfb_effects_destroy(view->effects);
    free(view);
}

static void reset(void *self)
{
    tetra_view *view = self;
    hfb_effects_clear(view->effects);
    memset(view->flashes, 0, sizeof view->flashes);
    memset(view->sweeps, 0, sizeof view->sweeps);
    view->lag = 0;
    tetra_refresh_hint(view);
}

static void *create(const hfb_view_desc *desc, hfb_error *error)
{
    tetra_view *view = hfb_alloc(1, sizeof *view);
    view->game = desc->game;
    view->settings = desc->settings;
    view->role = desc->role;
    view->audio = desc->audio;
    view->effects = hfb_effects_create(EFFECT_CAPACITY);
    if (!tetra_is_flat(view)) {
        view->yaw = FIRST_YAW;
        view->pitch = tetra_stands(view) ? STANDING_PITCH : FIRST_PITCH;
    }
    view->previewed = -1;
    if (!tetra_read_lessons(view, desc->source->map, error)) {
        destroy(view);
        return NULL;
    }
    tetra_make_sounds(view);
    reset(view);
    return view;
}

tetra_layout tetra_lay_out(const tetra_view *view, hfb_rect area)
{
    if (view->role == HFB_BACKDROP) {
        return (tetra_layout){.well = hfb_rect_inset(area, area.h / 24)};
    }
    tetra_layout layout = {.bar = hfb_cut_top(&area, 56, 0)};
    area = hfb_rect_inset(area, 10);
    layout.panel = hfb_cut_right(&area, 256, 10);
    layout.slices = hfb_cut_right(&area, area.w * 0.43f, 10);
    layout.prompt = hfb_cut_bottom(&area, 86, 0);
    layout.well = area;
    return layout;
}

static void animate(tetra_view *view, float seconds)
{
    view->seconds += seconds;
    view->lag *= expf(-CATCH_UP * seconds);
    for (int level = 0; level < TETRA_MAX_DEPTH; level++) {
        view->flashes[level] = fmaxf(view->flashes[level] - seconds / FLASH_SECONDS, 0);
        view->sweeps[level] = fmaxf(view->sweeps[level] - seconds / SWEEP_SECONDS, 0);
    }
    if (view->role == HFB_BACKDROP && !tetra_is_flat(view)) {
        view->yaw = hfb_angle_wrap(view->yaw + BACKDROP_SPIN * seconds);
    }
    hfb_effects_advance(view->effects, seconds);
}

static tetra_marks marks_of(const tetra_view *view)
{
    const tetra_state *state = &view->game->state;
    tetra_marks marks = {0};
    if (state->outcome != HFB_WON) {
        marks.piece = state->now.piece.shape;
    }
    if (state->outcome != HFB_RUNNING) {
        return marks;
    }
    tetra_piece aimed = state->now.piece;
    const bool previews =
        view->previewed >= 0 && tetra_try(&state->now.well, &aimed, (tetra_move)view->previewed);
    if (previews || view->settings->preferences[TETRA_NO_GHOST] == 0) {
        marks.ghost = tetra_dropped(&state->now.well, aimed).shape;
    }
    if (view->hinting) {
        marks.hint = view->hint.target;
    }
    return marks;
}

static void draw(void *self, hfb_draw_list *list, const hfb_frame *frame)
{
    tetra_view *view = self;
    view->layout = tetra_lay_out(view, frame->area);
    animate(view, frame->seconds);
    const tetra_marks marks = marks_of(view);
    hfb_draw_save(list);
    if (view->settings->shake) {
        hfb_draw_transform(list, (hfb_transform){.offset = hfb_effects_offset(view->effects)});
    }
    tetra_draw_projection(view, list, view->layout.well, &marks, frame->fraction);
    hfb_draw_restore(list);
    if (view->role != HFB_BACKDROP) {
        tetra_draw_slices(view, list, view->layout.slices, &marks);
    }
    hfb_draw_effects(list, view->effects);
}

static void preview(void *self, hfb_draw_list *list, hfb_rect area)
{
    const tetra_marks marks = marks_of(self);
    tetra_draw_projection(self, list, area, &marks, 1);
}

static const char *const stereo_choices[] = {"Off", "Red and cyan", "Side by side", "Cross-eyed",
                                             NULL};
static const char *const shown_choices[] = {"Shown", "Hidden", NULL};

static const hfb_preference preferences[TETRA_PREFERENCE_COUNT] = {
    [TETRA_STEREO] = {"stereo", "Stereo", stereo_choices},
    [TETRA_NO_GHOST] = {"ghost", "Landing outline", shown_choices},
    [TETRA_NO_HOLES] = {"holes", "Marks on holes", shown_choices},
};

const hfb_view tetra_view_contract = {
    .actions = tetra_actions,
    .action_count = TETRA_ACTION_COUNT,
    .preferences = preferences,
    .preference_count = TETRA_PREFERENCE_COUNT,
    .create = create,
    .destroy = destroy,
    .input = tetra_input,
    .hud = tetra_hud,
    .observe = tetra_observe,
    .draw = draw,
    .reset = reset,
    .preview = preview,
};
