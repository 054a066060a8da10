// What is seen and heard when a tower is bought, or fires.
#include <string.h>

#include "games/td/rules/events.h"
#include "games/td/view/view_internal.h"
#include "hfb/base/trig.h"

enum {
    BOLT_KINKS = 5
};

static void keep_receipt(td_receipts *receipts, const hfb_event *event)
{
    if (receipts->count == TD_MAX_UNDOS) {
        receipts->count--;
        memmove(receipts->cells, receipts->cells + 1, receipts->count * sizeof(hfb_point));
    }
    receipts->cells[receipts->count++] = (hfb_point){(int32_t)event->at.x, (int32_t)event->at.y};
}

static void tower_changed(td_view *view, const hfb_event *event)
{
    const hfb_vec2 at = td_place_of(event->at);
    hfb_shape base = view->looks.towers[event->kind].base;
    hfb_effects_ring(view->effects, at, TD_SPAN, 0.4f, (hfb_style){base.color, 2, 0, 6});
    if (event->type == TD_SOLD || event->type == TD_UNDONE) {
        base.location = at;
        base.scale = TD_SPAN * 0.4f;
        hfb_effects_shatter(view->effects, &base, 60);
        td_show_money(view, at, event->value);
        td_play_at(view, view->sounds[TD_SOUND_SELL], at);
        return;
    }
    keep_receipt(&view->receipts, event);
    const bool built = event->type == TD_BUILT;
    view->hand.latest = built ? event->kind : view->hand.latest;
    view->has_upgraded = view->has_upgraded || !built;
    view->sprites[event->subject].growth = built ? 0 : 0.4f;
    hfb_effects_burst(view->effects, &(hfb_burst){at, .color = base.color, .count = 14,
                                                  .speed = 120, .size = 1.5f});
    td_ripple_at(view, at, 2 * TD_SPAN);
    td_play_at(view, view->sounds[built ? TD_SOUND_BUILD : TD_SOUND_UPGRADE], at);
}

static void bolt(td_view *view, hfb_vec2 from, hfb_vec2 to, hfb_color color)
{
    const hfb_vec2 aside = hfb_v2_turn(hfb_v2_unit(hfb_v2_sub(to, from)), hfb_v2(0, 1));
    const hfb_style style = {hfb_mix(color, HFB_WHITE, 0.6f), 1.6f, 0, 5};
    hfb_vec2 start = from;
    for (int i = 1; i <= BOLT_KINKS; i++) {
        const float jag =
            i < BOLT_KINKS ? hfb_direction(view->seconds * 91 + (float)i * 2.6f + to.x).y : 0;
        const hfb_vec2 end =
            hfb_v2_along(hfb_v2_lerp(from, to, (float)i / BOLT_KINKS), aside, 8 * jag);
        hfb_effects_trace(view->effects, start, end, 0.25f, style);
        start = end;
    }
}

static void spear(td_view *view, hfb_vec2 from, hfb_vec2 to, const td_level *level, hfb_color color)
{
    color = level->effects[TD_BURN].amount > 0 ? HFB_YELLOW : color;
    hfb_effects_trace(view->effects, from, to, 0.35f,
                      (hfb_style){hfb_fade(color, 0.3f), td_span_of(level->reach) * 0.7f, 0, 8});
    hfb_effects_trace(view->effects, from, to, 0.5f,
                      (hfb_style){.color = HFB_WHITE, .width = 2.5f});
}

// A shock is thick and quick, a chill soft and slow, and a scan is faint.
static void pulse(td_view *view, hfb_vec2 at, const td_level *level, float radius, hfb_color color)
{
    const bool hurts = level->effects[TD_DAMAGE].amount > 0;
    if (hurts && level->effects[TD_SLOW].amount == 0) {
        hfb_effects_ring(view->effects, at, radius, 0.35f,
                         (hfb_style){hfb_mix(color, HFB_WHITE, 0.4f), 3.5f, 0, 7});
        td_ripple_at(view, at, 1.5f * radius);
    } else {
        hfb_effects_ring(view->effects, at, radius, 0.8f,
                         (hfb_style){hfb_fade(color, hurts ? 0.6f : 0.3f), 1.2f, 0, 0});
    }
}

static void tower_fired(td_view *view, const hfb_event *event)
{
    const td_level *level = td_level_of(view->game, event->kind, (uint32_t)event->value);
    const td_tower_look *look = &view->looks.towers[event->kind];
    const hfb_color color = look->base.color;
    const hfb_vec2 at = td_place_of(event->at);
    const hfb_vec2 to = td_place_of(event->to);
    td_sprite *sprite = &view->sprites[event->subject];
    const bool first = sprite->shot_at != view->game->state->tick; // Of its volley.
    if (first) {
        sprite->shot_at = view->game->state->tick;
        sprite->flash = 1;
        sprite->beam_to = to;
        sprite->angle = sprite->wanted_angle = hfb_angle_of(hfb_v2_sub(to, at));
        td_play_at(view, look->sound, at);
    }
    if (level->delivery == TD_PULSE) {
        const td_tower *tower = hfb_store_in_slot(&view->game->store, event->subject, TD_TOWERS);
        pulse(view, at, level, td_span_of(tower->range), color);
    } else if (level->delivery == TD_CHAIN) {
        bolt(view, at, to, color);
    } else if (level->delivery == TD_LANCE) {
        spear(view, at, to, level, color);
    } else if (level->delivery == TD_BEAM) {
        if (!first) {
            hfb_effects_trace(view->effects, at, to, 0.25f, (hfb_style){color, 1.8f, 0, 5});
        }
        hfb_effects_burst(view->effects, &(hfb_burst){to, .color = color, .count = 2, .speed = 130,
                                                      .size = 1.2f, .seconds = 0.25f});
    }
}

static void shot_burst(td_view *view, const hfb_event *event)
{
    const hfb_color color = view->looks.towers[event->kind].base.color;
    const hfb_vec2 at = td_place_of(event->at);
    const float radius = fmaxf(td_span_of(event->value), 0.3f * TD_SPAN);
    hfb_effects_ring(view->effects, at, radius, 0.35f,
                     (hfb_style){color, 2, hfb_fade(color, 0.14f), 6});
    hfb_effects_burst(view->effects,
                      &(hfb_burst){at, .color = color, .count = 12, .speed = 190, .size = 1.6f});
    td_ripple_at(view, at, 2.4f * radius);
    td_play_at(view, view->sounds[TD_SOUND_BURST], at);
}

void td_react_to_tower(td_view *view, const hfb_event *event)
{
    const td_tower_look *look = &view->looks.towers[event->kind];
    const hfb_vec2 at = td_place_of(event->at);
    switch (event->type) {
    case TD_FIRED:
        tower_fired(view, event);
        break;
    case TD_JUMPED:
        bolt(view, at, td_place_of(event->to), look->base.color);
        break;
    case TD_BURST:
        shot_burst(view, event);
        break;
    case TD_PAID:
        view->sprites[event->subject].growth = 0.5f;
        td_show_money(view, at, event->value);
        td_play_at(view, look->sound, at);
        break;
    default:
        tower_changed(view, event);
    }
}
