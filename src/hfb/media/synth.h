// Sounds described as a few tones, and the samples that they make.
#ifndef HFB_MEDIA_SYNTH_H
#define HFB_MEDIA_SYNTH_H

#include <stdint.h>

#include "hfb/base/random.h"
#include "hfb/formats/xml.h"

enum {
    HFB_MAX_TONES = 6,
    HFB_SAMPLE_RATE = 44100
};

typedef enum hfb_wave {
    HFB_SINE,
    HFB_TRIANGLE,
    HFB_SQUARE,
    HFB_SAW,
    HFB_NOISE, // Its pitch is the cut-off of a low-pass filter.
} hfb_wave;

// By wave, then NULL.
extern const char *const hfb_wave_names[];

// Rises over `attack`, then dies away. Times are seconds and pitches hertz.
typedef struct hfb_tone {
    hfb_wave wave;
    float pitch;
    float end_pitch; // Default: no slide.
    float seconds;   // 0 for an unused tone.
    float delay;
    float attack; // Default 0.004.
    float volume; // Default 0.5.
} hfb_tone;

typedef struct hfb_sound_desc {
    hfb_tone tones[HFB_MAX_TONES];
} hfb_sound_desc;

// A tone that is made a stretch at a time. A zeroed one is silent.
typedef struct hfb_note {
    hfb_wave wave;
    float volume;
    uint32_t count; // These three are in samples.
    uint32_t done;
    float rise;
    float first_step;
    float slide; // The logarithm of the last step over the first.
    float phase; // In cycles.
    float step;  // Cycles a sample.
    float filtered[2];
    hfb_random random;
} hfb_note;

// The tone's delay is the caller's to keep. `seed` is for noise.
hfb_note hfb_note_start(const hfb_tone *tone, uint64_t seed);
// Adds the next `count` samples to `out`, or as many as are left.
void hfb_note_add(hfb_note *note, float *out, uint32_t count);

// Reads children such as <tone wave="saw" pitch="880" end-pitch="220" seconds="0.1"/>.
hfb_sound_desc hfb_sound_read(hfb_node *node);

// Mono samples from -1 to 1, and their number. Release with free().
float *hfb_synthesise(const hfb_sound_desc *desc, uint32_t *count);

#endif
