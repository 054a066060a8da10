// Sounds and effects for what happens.
#include "games/droids/view/view_internal.h"
#include "hfb/base/text.h"

#define HEARING 16.0f // In squares.

void droids_load_sounds(droids_view *view)
{
    static const hfb_sound_desc events[DROIDS_EVENT_COUNT] = {
        [DROIDS_STRUCK] = {{{HFB_NOISE, 5000, 1500, 0.05f, .volume = 0.08f}}},
        [DROIDS_BURST] = {{{HFB_NOISE, 1500, 120, 0.4f, .volume = 0.35f},
                           {HFB_SINE, 95, 38, 0.3f, .volume = 0.4f}}},
        [DROIDS_HURT] = {{{HFB_SQUARE, 190, 90, 0.1f, .volume = 0.14f}}},
        [DROIDS_DESTROYED] = {{{HFB_SAW, 700, 60, 0.3f, .volume = 0.18f}}},
        [DROIDS_SPOTTED] = {{{HFB_SQUARE, 740, 1480, 0.12f, .volume = 0.08f}}},
        [DROIDS_TAKEN] = {{{HFB_TRIANGLE, 660, 1320, 0.2f, .volume = 0.3f}}},
        [DROIDS_OPENED] = {{{HFB_NOISE, 400, 2400, 0.35f, .volume = 0.2f}}},
        [DROIDS_CLEARED] = {{{HFB_TRIANGLE, 587, 587, 0.3f, 0.2f, .volume = 0.3f},
                             {HFB_TRIANGLE, 880, 880, 0.7f, 0.35f, .volume = 0.3f}}},
    };
    static const hfb_sound_desc guns[DROIDS_PLAYER_WEAPONS + 1] = {
        {{{HFB_NOISE, 700, 2600, 0.18f, .volume = 0.2f}}},
        {{{HFB_NOISE, 4200, 300, 0.16f, .volume = 0.35f}}},
        {{{HFB_SAW, 2600, 140, 0.3f, .volume = 0.22f}}},
        {{{HFB_SQUARE, 900, 320, 0.1f, .volume = 0.09f}}},
    };
    for (int i = 0; i < DROIDS_EVENT_COUNT; i++) {
        view->sounds[i] =
            i != DROIDS_FIRED ? hfb_sound_create(view->audio, &events[i]) : (hfb_sound){0};
    }
    for (int i = 0; i <= DROIDS_PLAYER_WEAPONS; i++) {
        view->gun_sounds[i] = hfb_sound_create(view->audio, &guns[i]);
    }
}

static void play(const droids_view *view, const hfb_event *event)
{
    const hfb_vec2 apart = hfb_v2_sub(hfb_flat(event->at), view->light);
    const hfb_sound sound = event->type == DROIDS_FIRED
                                ? view->gun_sounds[HFB_MIN(event->value, DROIDS_PLAYER_WEAPONS)]
                                : view->sounds[event->type];
    hfb_sound_play(view->audio, sound, fmaxf(1 - hfb_v2_length(apart) / HEARING, 0.2f),
                   HFB_CLAMP((apart.x - apart.y) / HEARING, -1, 1));
}

static hfb_vec2 in_effects(const droids_view *view, hfb_vec3 at)
{
    const hfb_projection *pixels = &hfb_stage_layout(view->stage)->pixels;
    return hfb_v2_scale(hfb_v2_sub(hfb_project(pixels, at), pixels->origin),
                        -DROIDS_EFFECT_UNIT / pixels->z.y);
}

void droids_react(droids_view *view, const hfb_event *event)
{
    static const char *const pickups[] = {"Key", "Repaired", "Scatter gun", "Rail gun"};
    hfb_effects *effects = view->effects;
    const hfb_vec2 at = in_effects(view, event->at);
    const hfb_vec2 above = {at.x, at.y - DROIDS_EFFECT_UNIT};
    const hfb_color color = droids_looks[event->kind].color;
    hfb_burst sparks = {at, .color = HFB_ORANGE, .count = 5, .speed = 130, .size = 1.5f};
    char points[HFB_NUMBER_TEXT_SIZE];
    play(view, event);
    if (event->type == DROIDS_STRUCK) {
        hfb_effects_burst(effects, &sparks);
    } else if (event->type == DROIDS_BURST) {
        sparks.count = (uint32_t)event->value / 8;
        sparks.speed = (float)event->value * 1.8f;
        hfb_effects_burst(effects, &sparks);
        hfb_effects_shake(effects, (float)event->value / 45);
    } else if (event->type == DROIDS_HURT && event->kind == DROIDS_PLAYER) {
        view->alarm = 1;
        hfb_effects_shake(effects, 5);
    } else if (event->type == DROIDS_DESTROYED) {
        hfb_effects_burst(effects, &(hfb_burst){at, {0, -50}, color, 26, 210, 2.5f, 0.8f, false});
        if (event->value > 0) {
            hfb_effects_label(effects, above, 15, HFB_YELLOW,
                              hfb_text_format(points, sizeof points, "+%d", event->value));
        }
    } else if (event->type == DROIDS_SPOTTED) {
        hfb_effects_label(effects, above, 26, HFB_RED, "!");
    } else if (event->type == DROIDS_TAKEN) {
        hfb_effects_ring(effects, at, 40, 0.4f, (hfb_style){color, 2, 0, 5});
        hfb_effects_label(effects, above, 15, color, pickups[event->kind - DROIDS_KEY]);
    }
}
