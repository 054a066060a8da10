#include "games/droids/view/view_internal.h"
#include "hfb/base/memory.h"

#define ALARM_FADE 3.0f // A second.

enum {
    EFFECTS = 1024
};

static void observe_player(droids_view *view)
{
    const hfb_object *player = droids_player(view->stage);
    view->light = player != NULL ? hfb_flat(player->at) : view->light;
}

static void *create(const hfb_view_desc *desc, hfb_error *error)
{
    (void)error;
    droids_view *view = hfb_alloc(1, sizeof *view);
    const hfb_stage_view_desc scene = {
        .stage = desc->game,
        .looks = droids_looks,
        .look_count = DROIDS_KIND_COUNT,
        .render_tile = droids_draw_tile,
        .context = view,
        .square_width = 104,
        .follow = droids_state_of(desc->game)->player,
        .reveal = DROIDS_ENEMIES,
    };
    *view = (droids_view){desc->game,
                          hfb_stage_view_create(&scene),
                          hfb_effects_create(EFFECTS),
                          desc->audio,
                          desc->settings,
                          .role = desc->role};
    droids_load_sounds(view);
    observe_player(view);
    return view;
}

static void destroy(void *memory)
{
    droids_view *view = memory;
    hfb_effects_destroy(view->effects);
    hfb_stage_view_destroy(view->scene);
    free(view);
}

static void observe(void *memory, const hfb_events *events, bool stepped)
{
    droids_view *view = memory;
    hfb_staged_view_observe(view->scene, events, stepped);
    observe_player(view);
    for (uint32_t i = 0; i < events->count; i++) {
        droids_react(view, &events->items[i]);
    }
}

static void draw(void *memory, hfb_draw_list *list, const hfb_frame *frame)
{
    droids_view *view = memory;
    hfb_effects_advance(view->effects, frame->seconds);
    view->alarm = fmaxf(view->alarm - ALARM_FADE * frame->seconds, 0);
    hfb_draw_save(list);
    hfb_draw_clip(list, frame->area);
    if (view->settings->shake) {
        hfb_draw_transform(list, (hfb_transform){.offset = hfb_effects_offset(view->effects)});
    }
    hfb_staged_view_draw(view->scene, list, frame);
    const hfb_projection *projection = hfb_stage_view_projection(view->scene);
    hfb_draw_transform(
        list, (hfb_transform){projection->origin, 0, -projection->z.y / DROIDS_EFFECT_UNIT});
    hfb_draw_effects(list, view->effects);
    hfb_draw_restore(list);
}

static void reset(void *memory)
{
    droids_view *view = memory;
    hfb_stage_view_reset(view->scene);
    hfb_effects_clear(view->effects);
    observe_player(view);
}

static void preview(void *memory, hfb_draw_list *list, hfb_rect area)
{
    const droids_view *view = memory;
    hfb_stage_view_draw_plan(view->scene, list, area);
}

const hfb_view droids_view_contract = {
    .actions = droids_actions,
    .action_count = DROIDS_ACTION_COUNT,
    .create = create,
    .destroy = destroy,
    .input = droids_input,
    .hud = droids_hud,
    .observe = observe,
    .draw = draw,
    .reset = reset,
    .preview = preview,
};
