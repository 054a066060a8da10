// Making the view, and drawing the field.
#include <string.h>

#include "games/td/view/view_internal.h"
#include "hfb/base/memory.h"
#include "hfb/draw/text.h"

enum {
    MAX_EFFECTS = 2500
};

// Effects keep up with a fast game only so far, or they could not be seen.
static const float fastest_effects = 2.5f;

static void destroy(void *self)
{
    td_view *view = self;
    hfb_effects_destroy(view->effects);
    hfb_motion_destroy(view->motion);
    td_looks_free(&view->looks);
    free(view->sprites);
    free(view);
}

static void reset(void *self)
{
    td_view *view = self;
    hfb_effects_clear(view->effects);
    hfb_motion_clear(view->motion);
    memset(view->ripples, 0, sizeof view->ripples);
    view->book.open = false;
    view->auto_sends = false;
    view->receipts.count = 0;
    view->report_wave = 0;
    view->alarm = 0;
    view->banner_life = 0;
    view->heard_outcome = view->game->state->outcome;
    td_track_objects(view);
    for (uint32_t slot = 0; slot < view->game->store.capacity; slot++) {
        view->sprites[slot].growth = 1;
        view->sprites[slot].shot_at = 0;
    }
}

static void *create(const hfb_view_desc *desc, hfb_error *error)
{
    const td_game *game = desc->game;
    td_view *view = hfb_alloc(1, sizeof *view);
    *view = (td_view){
        .game = game,
        .settings = desc->settings,
        .role = desc->role,
        .newcomer = desc->newcomer,
        .audio = desc->audio,
        .hand = {.cursor = {game->map.width / 2, game->map.height / 2},
                 .on_field = desc->role == HFB_PLAYING,
                 .tool = TD_NO_TOOL,
                 .browsing = TD_NO_TOOL,
                 .latest = TD_NO_TOOL},
        .motion = hfb_motion_create(game->store.capacity),
        .sprites = hfb_alloc(game->store.capacity, sizeof(td_sprite)),
        .effects = hfb_effects_create(MAX_EFFECTS),
    };
    if (!td_looks_load(&view->looks, &game->content, desc->audio, error)) {
        destroy(view);
        return NULL;
    }
    td_load_sounds(view);
    reset(view);
    return view;
}

// Clips to the map and goes into field units, until the next restore.
static void enter_field(hfb_draw_list *list, const td_camera *camera, hfb_vec2 shake)
{
    hfb_draw_save(list);
    hfb_draw_transform(list, td_camera_transform(camera));
    hfb_draw_clip(list, td_camera_visible(camera));
    hfb_draw_transform(list, (hfb_transform){.offset = shake});
}

static void draw_banner(const td_view *view, hfb_draw_list *list, hfb_rect field)
{
    const float life = view->banner_life;
    if (life <= 0 || view->role == HFB_BACKDROP) {
        return;
    }
    const float opacity = fminf(fminf(life * 4, (1 - life) * 10), 1);
    const hfb_text_style style = {
        .size = 30,
        .color = hfb_fade(view->banner_color, opacity * 0.9f),
        .bold = true,
        .align = HFB_CENTRE,
        .spacing = 10 - 6 * life,
    };
    hfb_draw_text(list, hfb_v2(hfb_rect_centre(field).x, field.y + 44), style, view->banner);
    hfb_draw_text(
        list, hfb_v2(hfb_rect_centre(field).x, field.y + 74),
        (hfb_text_style){.size = 16, .color = hfb_fade(HFB_YELLOW, opacity), .align = HFB_CENTRE},
        view->banner_detail);
}

static void draw(void *self, hfb_draw_list *list, const hfb_frame *frame)
{
    td_view *view = self;
    const float pace = hfb_match_paused(frame->match) ? 1 : (float)hfb_match_speed(frame->match);
    td_animate(view, frame->seconds * fminf(pace, fastest_effects));
    const hfb_rect field = view->role == HFB_BACKDROP ? frame->area : td_lay_out(frame->area).field;
    td_camera_frame(&view->camera, &view->game->map, field);

    enter_field(list, &view->camera,
                view->settings->shake ? hfb_effects_offset(view->effects) : hfb_v2(0, 0));
    td_draw_ground(view, list, &view->camera);
    td_draw_flights(view, list);
    td_draw_marks(view, list);
    td_draw_units(view, list, frame->fraction);
    hfb_draw_effects(list, view->effects);
    hfb_draw_restore(list);

    const float alarm = view->settings->flashes ? view->alarm : 0;
    hfb_draw_box(list, field, 4,
                 (hfb_style){hfb_mix(HFB_EDGE, HFB_RED, alarm), 1 + 2 * alarm, 0, 16 * alarm});
    draw_banner(view, list, field);
}

static void preview(void *self, hfb_draw_list *list, hfb_rect area)
{
    const td_view *view = self;
    td_camera whole = {.zoom = 1};
    td_camera_frame(&whole, &view->game->map, area);
    enter_field(list, &whole, hfb_v2(0, 0));
    td_draw_ground(view, list, &whole);
    hfb_draw_restore(list);
}

static const char *const bar_choices[] = {"When hurt", "Always", "Never", NULL};
static const char *const range_choices[] = {"Selected tower", "All towers", NULL};

static const hfb_preference preferences[TD_PREFERENCE_COUNT] = {
    [TD_PREFER_BARS] = {"health-bars", "Health bars", bar_choices},
    [TD_PREFER_RANGES] = {"ranges", "Show the range of", range_choices},
};

const hfb_view td_view_contract = {
    .actions = td_actions,
    .action_count = TD_ACTION_COUNT,
    .preferences = preferences,
    .preference_count = TD_PREFERENCE_COUNT,
    .create = create,
    .destroy = destroy,
    .input = td_input,
    .hud = td_hud,
    .observe = td_observe,
    .draw = draw,
    .reset = reset,
    .preview = preview,
    .report = td_report_charts,
    .report_rewinds = true,
};
