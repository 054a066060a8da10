// Synthesised sound. Every function accepts a NULL hfb_audio, which is silence.
#ifndef HFB_PLATFORM_AUDIO_H
#define HFB_PLATFORM_AUDIO_H

#include <stdint.h>

#include "hfb/base/vec3.h"
#include "hfb/media/music.h"

enum {
    HFB_MAX_LISTENERS = 4
};

typedef struct hfb_audio hfb_audio;

// A zeroed handle names no sound.
typedef struct hfb_sound {
    uint32_t slot;
    uint32_t generation;
} hfb_sound;

// A pair of ears, in a space where y is up.
typedef struct hfb_listener {
    hfb_vec3 position;
    hfb_vec3 ahead; // Level, and of length 1.
    float earshot;  // The distance at which a sound is half as loud.
    float side;     // From -1 to 1: the pan of what lies straight ahead, for a split screen.
} hfb_listener;

// NULL where there is no sound device.
hfb_audio *hfb_audio_open(void);
void hfb_audio_close(hfb_audio *audio);
// From 0 to 1. The music's is a share of the whole.
void hfb_audio_set_volume(hfb_audio *audio, float volume, float music);

// Equal descs give the same sound, made once. It lasts until the audio closes.
hfb_sound hfb_sound_create(hfb_audio *audio, const hfb_sound_desc *desc);
// `volume` is from 0 to 1, and `pan` from -1 (left) to 1. The mix never clips: a sound that has
// just started is not started again, and a crowd of sounds is turned down.
void hfb_sound_play(hfb_audio *audio, hfb_sound sound, float volume, float pan);

// A sound with a place is heard by the nearest listener, and follows that listener's moves and
// turns for as long as it lasts. It is duller from behind and from afar.
void hfb_sound_play_at(hfb_audio *audio, hfb_sound sound, hfb_vec3 place);
void hfb_audio_listen(hfb_audio *audio, const hfb_listener *listeners, uint32_t count);

// Music plays for as long as this keeps being called, and so fades when its game pauses or ends.
void hfb_audio_sustain_music(hfb_audio *audio, const hfb_mood *mood);

#endif
