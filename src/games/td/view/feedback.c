// Everything answers: events become turning turrets, sparks, ripples and sounds.
#include "games/td/rules/events.h"
#include "games/td/view/view_internal.h"
#include "hfb/base/text.h"
#include "hfb/base/trig.h"

#define NOTE(hertz, start, length)                                                            \
    {                                                                                         \
        HFB_TRIANGLE, .pitch = (hertz), .seconds = (length), .delay = (start), .volume = 0.3f \
    }

static const hfb_sound_desc sound_descs[TD_SOUND_COUNT] = {
    [TD_SOUND_BUILD] = {{{HFB_SQUARE, 110, 220, .seconds = 0.09f, .volume = 0.15f},
                         NOTE(523, 0.06f, 0.16f)}},
    [TD_SOUND_UPGRADE] = {{NOTE(523, 0, 0.1f), NOTE(659, 0.06f, 0.1f), NOTE(988, 0.12f, 0.25f)}},
    [TD_SOUND_SELL] = {{NOTE(1319, 0, 0.07f), NOTE(880, 0.07f, 0.2f)}},
    [TD_SOUND_BURST] = {{{HFB_NOISE, 1800, 160, .seconds = 0.3f, .volume = 0.35f},
                         {HFB_SINE, 110, 45, .seconds = 0.22f, .volume = 0.35f}}},
    [TD_SOUND_KILL] = {{{HFB_NOISE, 6000, 900, .seconds = 0.1f, .volume = 0.16f},
                        {HFB_SINE, 880, 1480, .seconds = 0.08f, .volume = 0.14f}}},
    [TD_SOUND_LEAK] = {{{HFB_SAW, 220, 70, .seconds = 0.45f, .volume = 0.3f},
                        {HFB_SQUARE, 233, 74, .seconds = 0.45f, .volume = 0.15f}}},
    [TD_SOUND_WAVE] = {{{HFB_SAW, 110, 165, .seconds = 0.5f, .attack = 0.08f, .volume = 0.2f},
                        NOTE(330, 0.18f, 0.45f)}},
    [TD_SOUND_CLEARED] = {{NOTE(784, 0, 0.14f), NOTE(1047, 0.1f, 0.35f)}},
    [TD_SOUND_WON] = {{NOTE(523, 0, 0.3f), NOTE(659, 0.16f, 0.3f), NOTE(784, 0.32f, 0.3f),
                       NOTE(1047, 0.48f, 1.1f), NOTE(659, 0.48f, 1.1f)}},
    [TD_SOUND_LOST] = {{NOTE(392, 0, 0.4f),
                        NOTE(311, 0.3f, 0.4f),
                        NOTE(196, 0.6f, 1.2f),
                        {HFB_NOISE, 900, 60, .seconds = 1.4f, .volume = 0.4f}}},
};

void td_load_sounds(td_view *view)
{
    for (size_t i = 0; i < TD_SOUND_COUNT; i++) {
        view->sounds[i] = hfb_sound_create(view->audio, &sound_descs[i]);
    }
}

static hfb_vec2 place_of(hfb_vec3 cells)
{
    return hfb_v2(cells.x * TD_SPAN, cells.y * TD_SPAN);
}

static void play_at(const td_view *view, hfb_sound sound, const hfb_event *event)
{
    hfb_sound_play(view->audio, sound, 1, (event->at.x / (float)view->game->map.width - 0.5f));
}

static void ripple(td_view *view, hfb_vec2 at, float radius)
{
    view->ripples[view->next_ripple++ % TD_MAX_RIPPLES] = (td_ripple){at, radius, 1};
}

static void show_money(td_view *view, hfb_vec2 at, int32_t amount)
{
    char text[16];
    hfb_effects_label(view->effects, hfb_v2(at.x + 8, at.y - 18), 14, HFB_YELLOW,
                      hfb_text_format(text, sizeof text, "+%d", amount));
}

// Returns the object's sprite, facing the way that it moves.
static td_sprite *track(td_view *view, td_family family, uint32_t index, hfb_point at)
{
    const hfb_id id = hfb_store_owner(&view->game->store, family, index);
    const hfb_vec2 now = td_on_field(at);
    td_sprite *sprite = &view->sprites[id.slot];
    if (hfb_motion_track(view->motion, id, (hfb_vec3){now.x, now.y, 0})) {
        *sprite = (td_sprite){.angle = -HFB_PI / 2, .wanted_angle = -HFB_PI / 2};
    }
    const hfb_vec3 before = hfb_motion_at(view->motion, id.slot, 0);
    if (before.x != now.x || before.y != now.y) {
        sprite->wanted_angle = hfb_angle_of(hfb_v2(now.x - before.x, now.y - before.y));
    }
    return sprite;
}

static void track_tower(td_view *view, uint32_t index)
{
    const td_tower *tower = &td_towers(view->game)[index];
    td_sprite *sprite = track(view, TD_TOWERS, index, tower->at);
    const td_enemy *target = hfb_store_get(&view->game->store, tower->target, TD_ENEMIES);
    if (target != NULL && tower->ready_at >= view->game->state->tick) {
        sprite->beam_to = td_on_field(target->at);
        sprite->wanted_angle = hfb_angle_of(hfb_v2_sub(sprite->beam_to, td_on_field(tower->at)));
    }
}

void td_track_objects(td_view *view)
{
    const td_game *game = view->game;
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_ENEMIES); i++) {
        track(view, TD_ENEMIES, i, td_enemies(game)[i].at);
    }
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
        track_tower(view, i);
    }
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_SHOTS); i++) {
        const td_shot *shot = &td_shots(game)[i];
        track(view, TD_SHOTS, i, shot->at);
        const hfb_burst smoke = {.at = td_on_field(shot->at),
                                 .color = view->looks.towers[shot->source.kind].base.color,
                                 .count = 1,
                                 .speed = 14,
                                 .size = 4.5f,
                                 .seconds = 0.3f,
                                 .dots = true};
        hfb_effects_burst(view->effects, &smoke);
    }
}

static void tower_changed(td_view *view, const hfb_event *event)
{
    const hfb_vec2 at = place_of(event->at);
    hfb_shape base = view->looks.towers[event->kind].base;
    hfb_effects_ring(view->effects, at, TD_SPAN, 0.4f, (hfb_style){base.color, 2, 0, 6});
    if (event->type == TD_SOLD) {
        base.location = at;
        base.scale = TD_SPAN * 0.4f;
        hfb_effects_shatter(view->effects, &base, 60);
        show_money(view, at, event->value);
        play_at(view, view->sounds[TD_SOUND_SELL], event);
        return;
    }
    const bool built = event->type == TD_BUILT;
    view->has_upgraded = view->has_upgraded || !built;
    view->sprites[event->subject].growth = built ? 0 : 0.4f;
    hfb_effects_burst(view->effects, &(hfb_burst){at, .color = base.color, .count = 14,
                                                  .speed = 120, .size = 1.5f});
    ripple(view, at, 2 * TD_SPAN);
    play_at(view, view->sounds[built ? TD_SOUND_BUILD : TD_SOUND_UPGRADE], event);
}

static void tower_fired(td_view *view, const hfb_event *event)
{
    const td_tower_look *look = &view->looks.towers[event->kind];
    const hfb_vec2 at = place_of(event->at);
    td_sprite *sprite = &view->sprites[event->subject];
    sprite->flash = 1;
    sprite->beam_to = place_of(event->to);
    sprite->wanted_angle = hfb_angle_of(hfb_v2_sub(sprite->beam_to, at));
    if (event->type == TD_PULSED) {
        const int32_t range = td_level_of(view->game, event->kind, (uint32_t)event->value)->range;
        hfb_effects_ring(view->effects, at, (float)range * TD_SPAN / TD_CELL, 0.7f,
                         (hfb_style){look->base.color, 1.6f, 0, 5});
    } else if (event->type == TD_BEAMED) {
        sprite->angle = sprite->wanted_angle;
        const hfb_burst sparks = {sprite->beam_to, .color = look->base.color,
                                  .count = 2,      .speed = 130,
                                  .size = 1.2f,    .seconds = 0.25f};
        hfb_effects_burst(view->effects, &sparks);
    }
    play_at(view, look->sound, event);
}

static void shot_burst(td_view *view, const hfb_event *event)
{
    const hfb_color color = view->looks.towers[event->kind].base.color;
    const hfb_vec2 at = place_of(event->at);
    const float radius = fmaxf((float)event->value / TD_CELL, 0.3f) * TD_SPAN;
    hfb_effects_ring(view->effects, at, radius, 0.35f,
                     (hfb_style){color, 2, hfb_fade(color, 0.14f), 6});
    hfb_effects_burst(view->effects,
                      &(hfb_burst){at, .color = color, .count = 12, .speed = 190, .size = 1.6f});
    ripple(view, at, 2.4f * radius);
    play_at(view, view->sounds[TD_SOUND_BURST], event);
}

static void enemy_killed(td_view *view, const hfb_event *event)
{
    hfb_shape shape = view->looks.enemies[event->kind];
    shape.location = place_of(event->at);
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
    if (shape.scale > 0.4f * TD_SPAN) {
        hfb_effects_shake(view->effects, 5);
        ripple(view, at, 6 * TD_SPAN);
        play_at(view, view->sounds[TD_SOUND_BURST], event);
    }
    show_money(view, at, event->value);
    play_at(view, view->sounds[TD_SOUND_KILL], event);
}

static void enemy_leaked(td_view *view, const hfb_event *event)
{
    const hfb_vec2 at = place_of(event->at);
    view->alarm = 1;
    hfb_effects_shake(view->effects, 6);
    hfb_effects_ring(view->effects, at, 2.5f * TD_SPAN, 0.6f, (hfb_style){HFB_RED, 3, 0, 8});
    ripple(view, at, 5 * TD_SPAN);
    play_at(view, view->sounds[TD_SOUND_LEAK], event);
}

static void wave_news(td_view *view, const hfb_event *event)
{
    const bool sent = event->type == TD_WAVE_SENT;
    if (sent) {
        hfb_text_format(view->banner, sizeof view->banner, "WAVE %u", event->subject + 1);
    } else {
        hfb_text_format(view->banner, sizeof view->banner, "CLEARED  +$%d", event->value);
    }
    view->banner_life = 1;
    hfb_sound_play(view->audio, view->sounds[sent ? TD_SOUND_WAVE : TD_SOUND_CLEARED], 1, 0);
}

static void react(td_view *view, const hfb_event *event)
{
    switch ((td_event_type)event->type) {
    case TD_BUILT:
    case TD_UPGRADED:
    case TD_SOLD:
        tower_changed(view, event);
        break;
    case TD_BEAMED:
    case TD_LAUNCHED:
    case TD_PULSED:
        tower_fired(view, event);
        break;
    case TD_BURST:
        shot_burst(view, event);
        break;
    case TD_SPAWNED:
        break;
    case TD_HIT:
        view->sprites[event->subject].flash = 1;
        break;
    case TD_KILLED:
        enemy_killed(view, event);
        break;
    case TD_LEAKED:
        enemy_leaked(view, event);
        break;
    case TD_WAVE_SENT:
    case TD_WAVE_CLEARED:
        wave_news(view, event);
        break;
    }
}

void td_observe(void *self, const hfb_events *events, bool stepped)
{
    td_view *view = self;
    if (stepped) {
        td_track_objects(view);
    } else {
        for (uint32_t i = 0; i < hfb_store_count(&view->game->store, TD_TOWERS); i++) {
            track_tower(view, i);
        }
    }
    for (uint32_t i = 0; i < events->count; i++) {
        react(view, &events->items[i]);
    }
    const hfb_outcome outcome = view->game->state->outcome;
    if (outcome != view->heard_outcome) {
        view->heard_outcome = outcome;
        hfb_sound_play(view->audio, view->sounds[outcome == HFB_WON ? TD_SOUND_WON : TD_SOUND_LOST],
                       1, 0);
    }
}

void td_animate(td_view *view, float seconds)
{
    view->seconds += seconds;
    view->alarm = fmaxf(view->alarm - 2 * seconds, 0);
    view->banner_life = fmaxf(view->banner_life - seconds / 1.6f, 0);
    hfb_effects_advance(view->effects, seconds);
    for (size_t i = 0; i < TD_MAX_RIPPLES; i++) {
        view->ripples[i].life = fmaxf(view->ripples[i].life - seconds / 0.6f, 0);
    }
    const float turn = 1 - expf(-16 * seconds);
    for (uint32_t slot = 0; slot < view->game->store.capacity; slot++) {
        td_sprite *sprite = &view->sprites[slot];
        sprite->angle += hfb_angle_wrap(sprite->wanted_angle - sprite->angle) * turn;
        sprite->flash = fmaxf(sprite->flash - 3.5f * seconds, 0);
        sprite->growth = fminf(sprite->growth + 4 * seconds, 1);
    }
}
