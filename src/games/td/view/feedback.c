// Everything answers: events become turning turrets, sparks, ripples and sounds.
#include "games/td/rules/events.h"
#include "games/td/view/view_internal.h"
#include "hfb/base/text.h"
#include "hfb/base/trig.h"

void td_play_at(const td_view *view, hfb_sound sound, hfb_vec2 at)
{
    hfb_sound_play(view->audio, sound, 1, at.x / TD_SPAN / (float)view->game->map.width - 0.5f);
}

void td_ripple_at(td_view *view, hfb_vec2 at, float radius)
{
    view->ripples[view->next_ripple++ % TD_MAX_RIPPLES] = (td_ripple){at, radius, 1};
}

void td_show_money(td_view *view, hfb_vec2 at, int32_t amount)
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
    const hfb_vec2 moved = {now.x - before.x, now.y - before.y};
    const float distance = hfb_v2_length(moved);
    if (distance > 0 && distance < TD_SPAN / 2) { // A jump does not turn it round.
        sprite->wanted_angle = hfb_angle_of(moved);
    }
    return sprite;
}

static void track_tower(td_view *view, uint32_t index)
{
    const td_tower *tower = &td_towers(view->game)[index];
    td_sprite *sprite = track(view, TD_TOWERS, index, tower->at);
    const td_enemy *target = hfb_store_get(&view->game->store, tower->target, TD_ENEMIES);
    if (target != NULL && tower->fired_at + tower->reload >= view->game->state->tick) {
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
        if (!hfb_store_alive(&game->store, shot->target)) {
            continue;
        }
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

static void announce(td_view *view, td_sound sound, hfb_color color)
{
    view->banner_color = color;
    view->banner_life = 1;
    hfb_sound_play(view->audio, view->sounds[sound], 1, 0);
}

static void wave_sent(td_view *view, const hfb_event *event)
{
    const td_content *content = &view->game->content;
    const td_wave *wave = &view->game->map.difficulty->waves[event->subject];
    const td_enemy_kind *lead = &content->enemies[wave->groups[0].kind];
    hfb_text_format(view->banner, sizeof view->banner, "WAVE %u", event->subject + 1);
    if (event->value > 0) {
        hfb_text_format(view->banner_detail, sizeof view->banner_detail, "Sent early: +$%d",
                        event->value);
    } else {
        hfb_text_copy(view->banner_detail, sizeof view->banner_detail,
                      lead->boss ? lead->label.help : "");
    }
    announce(view, lead->boss ? TD_SOUND_BOSS : TD_SOUND_WAVE, lead->boss ? HFB_RED : HFB_TEXT);
}

static void wave_cleared(td_view *view, const hfb_event *event)
{
    hfb_text_copy(view->banner, sizeof view->banner, "CLEARED");
    hfb_text_format(view->banner_detail, sizeof view->banner_detail, "+$%d bonus", event->value);
    if (view->interest > 0) {
        hfb_text_append(view->banner_detail, sizeof view->banner_detail, " · +$%d interest",
                        view->interest);
    }
    view->interest = 0;
    announce(view, TD_SOUND_CLEARED, HFB_GREEN);
}

static void react(td_view *view, const hfb_event *event)
{
    switch (event->type) {
    case TD_WAVE_SENT:
        wave_sent(view, event);
        break;
    case TD_WAVE_FRENZIED:
        hfb_text_copy(view->banner, sizeof view->banner, "FRENZY");
        hfb_text_copy(view->banner_detail, sizeof view->banner_detail,
                      "Nothing can hold them back now");
        announce(view, TD_SOUND_BOSS, HFB_RED);
        break;
    case TD_INTEREST_PAID:
        view->interest = event->value;
        break;
    case TD_WAVE_CLEARED:
        wave_cleared(view, event);
        break;
    case TD_PERK_BOUGHT:
        hfb_sound_play(view->audio, view->sounds[TD_SOUND_PERK], 1, 0);
        break;
    default:
        if (event->type < TD_SPAWNED) {
            td_react_to_tower(view, event);
        } else {
            td_react_to_enemy(view, event);
        }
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
    view->banner_life = fmaxf(view->banner_life - seconds / 2.2f, 0);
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
