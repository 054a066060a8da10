// Events to sounds and effects.
#include "games/4dtris/view/view_internal.h"

#include "hfb/base/text.h"

static const hfb_sound_desc sounds[TETRA_EVENT_COUNT] = {
    [TETRA_SLID] = {{{HFB_TRIANGLE, 420, .seconds = 0.04f, .volume = 0.25f}}},
    [TETRA_TURNED] = {{{HFB_SINE, 380, 720, 0.12f, .volume = 0.3f}}},
    [TETRA_BUMPED] = {{{HFB_SQUARE, 120, 80, 0.08f, .volume = 0.15f}}},
    [TETRA_LANDED] = {{{HFB_SINE, 170, 60, 0.16f, .volume = 0.6f},
                       {HFB_NOISE, 1500, 200, 0.08f, .volume = 0.25f}}},
    [TETRA_CLEARED] = {{{HFB_TRIANGLE, 523, .seconds = 0.25f},
                        {HFB_TRIANGLE, 659, .seconds = 0.25f, .delay = 0.07f},
                        {HFB_TRIANGLE, 784, .seconds = 0.4f, .delay = 0.14f}}},
    [TETRA_EMPTIED] = {{{HFB_SINE, 1047, .seconds = 0.4f, .delay = 0.24f},
                        {HFB_SINE, 1568, .seconds = 0.6f, .delay = 0.34f}}},
    [TETRA_HELD] = {{{HFB_TRIANGLE, 700, 350, 0.1f, .volume = 0.3f}}},
    [TETRA_UNDONE] = {{{HFB_SINE, 200, 500, 0.18f, .volume = 0.35f}}},
};

void tetra_make_sounds(tetra_view *view)
{
    for (int type = 0; type < TETRA_EVENT_COUNT; type++) {
        if (sounds[type].tones[0].seconds > 0) {
            view->sounds[type] = hfb_sound_create(view->audio, &sounds[type]);
        }
    }
}

void tetra_refresh_hint(tetra_view *view)
{
    const tetra_state *state = &view->game->state;
    view->hinting = state->flight.hinted && state->outcome == HFB_RUNNING;
    if (!view->hinting) {
        return;
    }
    if (view->planner == NULL) {
        view->planner = tetra_planner_create(&view->game->content);
    }
    view->hint = tetra_make_plan(view->planner, &state->now.well, &state->now.piece);
}

static void burst(tetra_view *view, hfb_rect rect, hfb_color color)
{
    const hfb_burst sparks = {.at = hfb_rect_centre(rect),
                              .color = color,
                              .count = 36,
                              .speed = 1.6f * fminf(rect.w, rect.h),
                              .size = 2,
                              .seconds = 0.7f};
    hfb_effects_burst(view->effects, &sparks);
}

static void celebrate(tetra_view *view, const hfb_event *event)
{
    for (int level = 0; level < TETRA_MAX_DEPTH; level++) {
        if (event->subject >> level & 1) {
            view->sweeps[level] = 1;
            burst(view, view->layout.well, tetra_level_color(level));
            if (view->role != HFB_BACKDROP) {
                burst(view, tetra_slice_rect(view, view->layout.slices, level),
                      tetra_level_color(level));
            }
        }
    }
    hfb_effects_shake(view->effects, 3 * (float)__builtin_popcount(event->subject));
    char text[HFB_NUMBER_TEXT_SIZE];
    if (view->role != HFB_BACKDROP && view->game->mode != TETRA_SPRINT) {
        hfb_effects_label(view->effects, hfb_rect_centre(view->layout.well), 34, HFB_WHITE,
                          hfb_text_format(text, sizeof text, "+%d", event->value));
    }
}

static void react(tetra_view *view, const hfb_event *event)
{
    switch (event->type) {
    case TETRA_FELL:
        view->lag += 1;
        break;
    case TETRA_LANDED:
        for (int level = 0; level < TETRA_MAX_DEPTH; level++) {
            view->flashes[level] =
                fmaxf(view->flashes[level], (float)(event->subject >> level & 1));
        }
        hfb_effects_shake(view->effects, 1.5f);
        break;
    case TETRA_CLEARED:
        celebrate(view, event);
        break;
    case TETRA_EMPTIED:
        hfb_effects_ring(view->effects, hfb_rect_centre(view->layout.well), view->layout.well.h / 2,
                         0.8f, (hfb_style){HFB_YELLOW, 2, 0, 8});
        break;
    case TETRA_ENTERED:
    case TETRA_UNDONE:
        view->lag = 0;
        break;
    default:
        break;
    }
}

void tetra_observe(void *self, const hfb_events *events, bool stepped)
{
    tetra_view *view = self;
    for (uint32_t i = 0; i < events->count; i++) {
        const hfb_event *event = &events->items[i];
        hfb_sound_play(view->audio, view->sounds[event->type], 1, 0);
        tetra_coach_notice(view, event->type);
        react(view, event);
    }
    if (events->count > 0 || (!stepped && !view->hinting)) {
        tetra_refresh_hint(view);
    }
}
