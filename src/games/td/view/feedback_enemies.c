// What is seen and heard when something befalls an enemy, or it uses a power.
#include "games/td/rules/events.h"
#include "games/td/view/view_internal.h"

enum {
    LEAST_SHOWN_BOUNTY = 5 // A swarm would bury the field in numbers.
};

static void enemy_killed(td_view *view, const hfb_event *event)
{
    const td_enemy_kind *kind = &view->game->content.enemies[event->kind];
    hfb_shape shape = view->looks.enemies[event->kind];
    shape.location = td_place_of(event->at);
    shape.angle = view->sprites[event->subject].angle;
    const hfb_vec2 at = shape.location;
    hfb_effects_shatter(view->effects, &shape, 50 + 3 * shape.scale);
    hfb_effects_ring(view->effects, at, 2.4f * shape.scale, 0.4f,
                     (hfb_style){shape.color, 1.4f, 0, 4});
    hfb_effects_burst(view->effects, &(hfb_burst){at, .color = shape.color,
                                                  .count = (uint32_t)(1.6f * shape.scale),
                                                  .speed = 16 * shape.scale, .size = 1.4f});
    if (view->settings->flashes) {
        hfb_effects_burst(view->effects,
                          &(hfb_burst){at, .color = HFB_WHITE, .count = 1, .size = 2 * shape.scale,
                                       .seconds = 0.25f, .dots = true});
    }
    if (kind->boss) {
        hfb_effects_shake(view->effects, 5);
        td_ripple_at(view, at, 6 * TD_SPAN);
        td_play_at(view, view->sounds[TD_SOUND_BURST], at);
    }
    if (kind->gems > 0) {
        hfb_effects_ring(view->effects, at, 3 * TD_SPAN, 0.8f, (hfb_style){shape.color, 2, 0, 8});
        hfb_effects_label(view->effects, hfb_v2(at.x, at.y - 36), 18, shape.color, "GEM");
    }
    if (event->value >= LEAST_SHOWN_BOUNTY) {
        td_show_money(view, at, event->value);
    }
    td_play_at(view, view->looks.deaths[event->kind], at);
    td_play_at(view, view->sounds[TD_SOUND_KILL], at);
}

static void enemy_leaked(td_view *view, const hfb_event *event)
{
    const hfb_vec2 at = td_place_of(event->at);
    view->alarm = 1;
    hfb_effects_shake(view->effects, 6);
    hfb_effects_ring(view->effects, at, 2.5f * TD_SPAN, 0.6f, (hfb_style){HFB_RED, 3, 0, 8});
    td_ripple_at(view, at, 5 * TD_SPAN);
    td_play_at(view, view->sounds[TD_SOUND_LEAK], at);
}

static void sparkle(td_view *view, hfb_vec2 at, hfb_color color, hfb_vec2 drift)
{
    hfb_effects_burst(view->effects, &(hfb_burst){at, drift, color, .count = 4, .speed = 40,
                                                  .size = 3.5f, .seconds = 0.5f, .dots = true});
}

static void enemy_shifted(td_view *view, const hfb_event *event)
{
    const hfb_vec2 from = td_place_of(event->at);
    const hfb_vec2 to = td_place_of(event->to);
    const bool pushed = event->value < 0;
    const hfb_color color = pushed ? HFB_VIOLET : view->looks.enemies[event->kind].color;
    hfb_effects_trace(view->effects, from, to, 0.4f,
                      (hfb_style){hfb_fade(color, 0.5f), pushed ? 5 : 1.5f, 0, 4});
    hfb_effects_ring(view->effects, from, 16, 0.4f, (hfb_style){color, 1.5f, 0, 4});
    view->sprites[event->subject].growth = 0.3f;
    if (!pushed) {
        td_play_at(view, view->sounds[TD_SOUND_POWER + TD_BLINK], to);
    }
}

static void enemy_cast(td_view *view, const hfb_event *event)
{
    const td_power_type type = (td_power_type)event->value;
    const td_enemy_kind *kind = &view->game->content.enemies[event->kind];
    const hfb_color color = view->looks.enemies[event->kind].color;
    const hfb_vec2 at = td_place_of(event->at);
    const float radius = fmaxf(td_span_of(kind->powers[type].radius), TD_SPAN);
    if (type == TD_BLINK) { // It shows only if it works.
        return;
    }
    if (type != TD_REGENERATE) {
        const hfb_color fill = kind->boss ? hfb_fade(color, 0.12f) : 0;
        hfb_effects_ring(view->effects, at, radius, 0.6f,
                         (hfb_style){color, kind->boss ? 3 : 1.4f, fill, 6});
    }
    if (type == TD_JAM) {
        hfb_effects_shake(view->effects, 3);
        td_ripple_at(view, at, 2 * radius);
    }
    td_play_at(view, view->sounds[TD_SOUND_POWER + type], at);
}

static void enemy_afflicted(td_view *view, const hfb_event *event)
{
    const hfb_vec2 at = td_place_of(event->at);
    if (event->value == TD_FINISH) {
        const hfb_style cut = {HFB_WHITE, 2.5f, 0, 5};
        hfb_effects_trace(view->effects, hfb_v2(at.x - 16, at.y - 16), hfb_v2(at.x + 16, at.y + 16),
                          0.4f, cut);
        hfb_effects_trace(view->effects, hfb_v2(at.x - 16, at.y + 16), hfb_v2(at.x + 16, at.y - 16),
                          0.4f, cut);
    }
    td_play_at(view, view->sounds[TD_SOUND_EFFECT + event->value], at);
}

void td_react_to_enemy(td_view *view, const hfb_event *event)
{
    const hfb_vec2 at = td_place_of(event->at);
    switch (event->type) {
    case TD_HIT:
        view->sprites[event->subject].flash = 1;
        break;
    case TD_DEFLECTED:
        hfb_effects_ring(view->effects, at, event->value == 0 ? 30 : 17, 0.25f,
                         (hfb_style){.color = TD_SHIELD_COLOR, .width = 1.5f});
        td_play_at(view, view->sounds[TD_SOUND_DEFLECT], at);
        break;
    case TD_AFFLICTED:
        enemy_afflicted(view, event);
        break;
    case TD_SHIFTED:
        enemy_shifted(view, event);
        break;
    case TD_CAST:
        enemy_cast(view, event);
        break;
    case TD_HEALED:
        sparkle(view, at, HFB_GREEN, hfb_v2(0, -50));
        break;
    case TD_KILLED:
        enemy_killed(view, event);
        break;
    case TD_LEAKED:
        enemy_leaked(view, event);
        break;
    default:
        break;
    }
}
