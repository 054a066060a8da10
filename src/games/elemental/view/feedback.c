// What each tick and event leaves behind: sounds, motes, and the view's memory of the players.
#include "games/elemental/view/view_internal.h"

#include <string.h>

enum {
    FLASH_TICKS = 10,
    NEWS_TICKS = 5 * HFB_TICK_RATE,
    HISS_TICKS = 7, // Between the sounds that make up a continuous one.
};

static void play(const elem_view *view, uint32_t sound, hfb_vec3 at)
{
    hfb_sound_play_at(view->heard.audio, view->heard.sounds[sound], at);
}

static hfb_vec3 scatter(elem_view *view, float size)
{
    hfb_vec3 out;
    out.x = hfb_random_between(&view->random, -size, size);
    out.y = hfb_random_between(&view->random, 0, size);
    out.z = hfb_random_between(&view->random, -size, size);
    return out;
}

// Motes from within `spread` of the grain, at up to `speed`.
static void burst(elem_view *view, hfb_grain grain, uint32_t count, float spread, float speed)
{
    elem_effects *effects = &view->effects;
    for (uint32_t i = 0; i < count; i++) {
        elem_mote *mote = &effects->motes[effects->next_mote++ % ELEM_MAX_MOTES];
        *mote = (elem_mote){grain, scatter(view, speed), 20 + hfb_random_below(&view->random, 25)};
        mote->grain.position = hfb_v3_add(grain.position, scatter(view, spread));
    }
}

static void note(elem_view *view, const hfb_event *event)
{
    elem_effects *effects = &view->effects;
    const uint32_t tick = view->game->state->tick;
    elem_memory *subject = &effects->players[event->subject];
    const hfb_color color = elem_player_color(view, event->subject);
    bool heard = true;
    if (event->type == ELEM_WOUNDED || event->type == ELEM_KILLED) {
        heard = event->type == ELEM_KILLED || tick % HISS_TICKS == 0;
        subject->attacker = (uint32_t)event->value;
        subject->hurt_until = effects->players[event->value].hit_until = tick + FLASH_TICKS;
    }
    if (event->type == ELEM_KILLED) {
        memmove(&effects->news[1], &effects->news[0], (ELEM_NEWS_LINES - 1) * sizeof(elem_recent));
        effects->news[0] = (elem_recent){*event, tick + NEWS_TICKS};
        burst(view, (hfb_grain){event->at, 0.09f, color}, 60, 0.4f, 6);
        burst(view, (hfb_grain){event->at, 0.6f, hfb_fade(color, 0.6f)}, 14, 0.5f, 2);
    } else if (event->type == ELEM_ABSORBED) {
        heard = tick % HISS_TICKS == 0;
        subject->fed_until = tick + FLASH_TICKS;
    } else if (event->type == ELEM_SPAWNED) {
        subject->before = subject->after = event->at;
        elem_face_as_spawned(view, event->subject);
        burst(view, (hfb_grain){event->at, 0.2f, hfb_fade(color, 0.8f)}, 30, 0.8f, 2);
    } else if (event->type == ELEM_LIGHTNING) {
        effects->bolts[effects->next_bolt++ % ELEM_MAX_BOLTS] =
            (elem_recent){*event, tick + ELEM_BOLT_TICKS};
        burst(view, (hfb_grain){event->to, 0.25f, 0xe8e8ffd0}, 10, 0.2f, 4);
    } else if (event->type == ELEM_FLAG_CAPTURED) {
        burst(view, (hfb_grain){event->at, 0.08f, color}, 120, 1, 9);
    } else if (event->type == ELEM_PROP_BROKEN) {
        burst(view, (hfb_grain){event->at, 0.12f, 0x6a4a30ff}, 40, 0.5f, 5);
    }
    if (event->type >= ELEM_FLAG_TAKEN) { // Everyone hears of these, wherever they are.
        effects->word = (elem_recent){*event, tick + NEWS_TICKS};
        hfb_sound_play(view->heard.audio, view->heard.sounds[ELEM_SOUND_EVENT + event->type], 1, 0);
    } else if (heard) {
        play(view, ELEM_SOUND_EVENT + event->type, event->at);
    }
}

static void show_casting(elem_view *view, const elem_player *player)
{
    const bool hiss = view->game->state->tick % HISS_TICKS == 0;
    const bool shaping = (player->doing & (ELEM_RAISE | ELEM_LOWER)) != 0;
    if (shaping || (player->doing & (ELEM_HEAT | ELEM_COOL)) != 0) {
        const hfb_vec3 at = elem_aim_point(view->game, player);
        const hfb_color color =
            shaping ? 0xc0a88060 : hfb_fade(elem_heated(0xffe8a0ff, player->heat), 0.7f);
        burst(view, (hfb_grain){at, 0.4f, color}, 2, 1, 1);
        if (hiss) {
            play(view, shaping ? ELEM_SOUND_DIG : ELEM_SOUND_FIRE, at);
        }
    } else if (hiss && (player->doing & ELEM_ATTACK) != 0) {
        play(view, ELEM_SOUND_STREAM + (uint32_t)player->harness.element, player->position);
    }
}

static void follow_player(elem_view *view, uint32_t index)
{
    const elem_player *player = &view->game->state->players[index];
    elem_memory *memory = &view->effects.players[index];
    const float easing = 0.3f;
    memory->before = memory->after;
    memory->after = player->position;
    const float turn = hfb_angle_wrap(elem_radians(player->harness.yaw) - memory->look.x);
    memory->look.x = hfb_angle_wrap(memory->look.x + easing * turn);
    memory->look.y = hfb_lerp(memory->look.y, elem_radians(player->harness.pitch), easing);
    memory->arms = hfb_lerp(memory->arms, player->doing != 0, easing);
    memory->tried |= (uint32_t)(player->harness.forward != 0) << ELEM_DO_FORWARD;
    memory->tried |= (uint32_t)player->harness.buttons << ELEM_DO_JUMP;
    memory->tried |= (uint32_t)(memory->element != player->harness.element) << ELEM_DO_NEXT_ELEMENT;
    memory->element = player->harness.element;
    show_casting(view, player);
}

static void show_flames(elem_view *view)
{
    const hfb_store *store = &view->game->store;
    const elem_prop *props = hfb_store_all(store, ELEM_PROPS);
    for (uint32_t i = 0; i < hfb_store_count(store, ELEM_PROPS); i++) {
        const hfb_body *body = hfb_store_sibling(store, ELEM_PROPS, i, ELEM_BODIES);
        if (props[i].burning) {
            const hfb_color color =
                hfb_mix(0xff4008d0, 0xffd040d0, hfb_random_between(&view->random, 0, 1));
            burst(view, (hfb_grain){body->position, 0.42f, color}, 1,
                  0.6f * view->game->content.kinds[props[i].kind].size.x, 0.5f);
        }
    }
}

void elem_observe(void *self, const hfb_events *events, bool stepped)
{
    elem_view *view = self;
    for (uint32_t i = 0; i < events->count; i++) {
        note(view, &events->items[i]);
    }
    if (!stepped) {
        return;
    }
    for (uint32_t i = 0; i < view->game->player_count; i++) {
        follow_player(view, i);
    }
    show_flames(view);
    elem_sounds_follow(&view->heard, view->game, view->game->state->players + view->first_seat,
                       view->seats, events);
    for (elem_mote *mote = view->effects.motes; mote < view->effects.motes + ELEM_MAX_MOTES;
         mote++) {
        if (mote->ticks_left > 0) {
            mote->ticks_left--;
            mote->velocity.y += ((mote->grain.color & 0xff) == 0xff ? -12.0f : 5.0f) * ELEM_TICK;
            mote->grain.position = hfb_v3_along(mote->grain.position, mote->velocity, ELEM_TICK);
        }
    }
}
