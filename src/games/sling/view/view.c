#include "games/sling/view/view_internal.h"

#include <string.h>

#include "hfb/base/memory.h"

#define HAND_RATE 24.0f // At which the picture closes on a player's aim.
#define WATCH_RATE 9.0f // And on a bot's or a replay's.
#define LONG_AGO 100.0f

static void destroy(void *self)
{
    sling_view *view = self;
    for (uint32_t i = 0; i < SLING_MAX_SOLIDS; i++) {
        hfb_mesh_destroy(view->resources, view->meshes[i]);
    }
    hfb_mesh_destroy(view->resources, view->beam);
    hfb_effects_destroy(view->effects);
    free(view);
}

static void reset(void *self)
{
    sling_view *view = self;
    memset(view->debris, 0, sizeof view->debris);
    view->heading = sling_heading(view->game);
    view->pull = (float)view->game->state->pull / SLING_FULL_PULL;
    view->hand = (sling_hand){.heading = view->heading};
    view->since_fired = LONG_AGO;
    view->banner.age = LONG_AGO;
    view->alarm = 0;
}

static void *create(const hfb_view_desc *desc, hfb_error *error)
{
    sling_view *view = hfb_alloc(1, sizeof *view);
    view->game = desc->game;
    view->settings = desc->settings;
    view->role = desc->role;
    view->audio = desc->audio;
    view->resources = desc->resources;
    view->effects = hfb_effects_create(1); // Only for its shake.
    if (!sling_read_looks(view, error)) {
        destroy(view);
        return NULL;
    }
    sling_make_meshes(view);
    sling_make_sounds(view);
    reset(view);
    return view;
}

static void animate(sling_view *view, float seconds)
{
    const bool playing = view->role == HFB_PLAYING;
    const float heading = playing ? view->hand.heading : sling_heading(view->game);
    const float pull = playing ? view->hand.pull : (float)view->game->state->pull / SLING_FULL_PULL;
    const float share = 1 - expf(-(playing ? HAND_RATE : WATCH_RATE) * seconds);
    view->heading = hfb_angle_wrap(view->heading + share * hfb_angle_wrap(heading - view->heading));
    view->pull = hfb_lerp(view->pull, pull, 1 - expf(-HAND_RATE * seconds));
    view->seconds += seconds;
    view->since_fired += seconds;
    view->banner.age += seconds;
    view->alarm = fmaxf(view->alarm - 1.6f * seconds, 0);
    sling_move_debris(view, seconds);
    hfb_effects_advance(view->effects, seconds);
}

static void draw(void *self, hfb_draw_list *list, const hfb_frame *frame)
{
    sling_view *view = self;
    animate(view, frame->seconds);
    hfb_draw_clip(list, frame->area);
    sling_draw_scene(view, list, frame->area, frame->fraction);
    if (view->role != HFB_BACKDROP) {
        sling_draw_labels(view, list);
    }
    if (view->alarm > 0 && view->settings->flashes) {
        hfb_draw_box(list, frame->area, 0, (hfb_style){hfb_fade(HFB_RED, view->alarm), 6, 0, 50});
    }
}

// The level's scenery, with the last wave's first shape to stand for its foes.
static void preview(void *self, hfb_draw_list *list, hfb_rect area)
{
    sling_view *view = self;
    const sling_content *content = &view->game->content;
    hfb_draw_save(list);
    hfb_draw_clip(list, area);
    sling_draw_scene(view, list, area, 1);
    hfb_rect corner = area;
    sling_draw_icon(view, list, content->waves[content->wave_count - 1].groups[0].kind,
                    hfb_cut_right(&corner, area.w * 0.42f, 0));
    hfb_draw_restore(list);
}

const hfb_view sling_view_contract = {
    .actions = sling_actions,
    .action_count = SLING_ACTION_COUNT,
    .create = create,
    .destroy = destroy,
    .input = sling_input,
    .hud = sling_hud,
    .observe = sling_observe,
    .draw = draw,
    .reset = reset,
    .preview = preview,
};
