// The sounds that belong to no one kind of tower or enemy.
#include "games/td/view/view_internal.h"

#define NOTE(hertz, start, length)                                                            \
    {                                                                                         \
        HFB_TRIANGLE, .pitch = (hertz), .seconds = (length), .delay = (start), .volume = 0.3f \
    }

#define SLIDE(wave, from, to, length, loudness)                   \
    {                                                             \
        wave, from, to, .seconds = (length), .volume = (loudness) \
    }

static const hfb_sound_desc sound_descs[TD_SOUND_COUNT] = {
    [TD_SOUND_BUILD] = {{{HFB_SQUARE, 110, 220, .seconds = 0.09f, .volume = 0.15f},
                         NOTE(523, 0.06f, 0.16f)}},
    [TD_SOUND_UPGRADE] = {{NOTE(523, 0, 0.1f), NOTE(659, 0.06f, 0.1f), NOTE(988, 0.12f, 0.25f)}},
    [TD_SOUND_SELL] = {{NOTE(1319, 0, 0.07f), NOTE(880, 0.07f, 0.2f)}},
    [TD_SOUND_BURST] = {{{HFB_NOISE, 1800, 160, .seconds = 0.3f, .volume = 0.35f},
                         {HFB_SINE, 110, 45, .seconds = 0.22f, .volume = 0.35f}}},
    [TD_SOUND_KILL] = {{SLIDE(HFB_NOISE, 6000, 900, 0.1f, 0.14f)}},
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
    [TD_SOUND_BOSS] = {{{HFB_SAW, 55, 82, .seconds = 1.3f, .attack = 0.2f, .volume = 0.3f},
                        NOTE(233, 0.1f, 0.5f),
                        NOTE(220, 0.6f, 0.8f)}},
    [TD_SOUND_DEFLECT] = {{SLIDE(HFB_TRIANGLE, 3100, 2900, 0.05f, 0.07f)}},
    [TD_SOUND_PERK] = {{NOTE(880, 0, 0.2f), NOTE(1109, 0.08f, 0.2f), NOTE(1760, 0.16f, 0.5f)}},
    [TD_SOUND_EFFECT + TD_FINISH] = {{SLIDE(HFB_SAW, 4000, 300, 0.09f, 0.14f)}},
    [TD_SOUND_EFFECT + TD_SLOW] = {{SLIDE(HFB_SINE, 2400, 1900, 0.12f, 0.04f)}},
    [TD_SOUND_EFFECT + TD_STUN] = {{SLIDE(HFB_SQUARE, 260, 250, 0.09f, 0.06f)}},
    [TD_SOUND_EFFECT + TD_PUSH] = {{SLIDE(HFB_NOISE, 300, 2500, 0.16f, 0.12f)}},
    [TD_SOUND_EFFECT + TD_BURN] = {{SLIDE(HFB_NOISE, 1200, 500, 0.4f, 0.12f)}},
    [TD_SOUND_EFFECT + TD_MARK] = {{SLIDE(HFB_SQUARE, 2093, 2093, 0.025f, 0.03f)}},
    [TD_SOUND_EFFECT + TD_TOLL] = {{SLIDE(HFB_SINE, 3136, 3136, 0.06f, 0.04f)}},
    [TD_SOUND_POWER + TD_HEAL] = {{SLIDE(HFB_SINE, 660, 990, 0.25f, 0.1f)}},
    [TD_SOUND_POWER + TD_REGENERATE] = {{SLIDE(HFB_SINE, 200, 300, 0.12f, 0.06f)}},
    [TD_SOUND_POWER + TD_BLINK] = {{SLIDE(HFB_TRIANGLE, 500, 3000, 0.08f, 0.1f)}},
    [TD_SOUND_POWER + TD_SUMMON] = {{SLIDE(HFB_SAW, 420, 840, 0.3f, 0.14f),
                                     SLIDE(HFB_SQUARE, 445, 700, 0.3f, 0.06f)}},
    [TD_SOUND_POWER + TD_JAM] = {{SLIDE(HFB_SQUARE, 70, 60, 0.5f, 0.2f),
                                  SLIDE(HFB_NOISE, 8000, 400, 0.5f, 0.2f)}},
    [TD_SOUND_POWER + TD_WARD] = {{NOTE(294, 0, 0.6f), NOTE(440, 0.05f, 0.6f)}},
};

void td_load_sounds(td_view *view)
{
    for (size_t i = 0; i < TD_SOUND_COUNT; i++) {
        view->sounds[i] = hfb_sound_create(view->audio, &sound_descs[i]);
    }
}
