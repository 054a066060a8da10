// Synthesised sound. Every function accepts a NULL hfb_audio, which is silence.
#ifndef HFB_PLATFORM_AUDIO_H
#define HFB_PLATFORM_AUDIO_H

#include <stdint.h>

#include "hfb/media/synth.h"

typedef struct hfb_audio hfb_audio;

// A zeroed handle names no sound.
typedef struct hfb_sound {
    uint32_t slot;
    uint32_t generation;
} hfb_sound;

// NULL where there is no sound device.
hfb_audio *hfb_audio_open(void);
void hfb_audio_close(hfb_audio *audio);
// From 0 to 1.
void hfb_audio_set_volume(hfb_audio *audio, float volume);

// Equal descs give the same sound, made once. It lasts until the audio closes.
hfb_sound hfb_sound_create(hfb_audio *audio, const hfb_sound_desc *desc);
// `volume` is from 0 to 1, and `pan` from -1 (left) to 1. The mix never clips: a sound that has
// just started is not started again, and a crowd of sounds is turned down.
void hfb_sound_play(hfb_audio *audio, hfb_sound sound, float volume, float pan);

#endif
