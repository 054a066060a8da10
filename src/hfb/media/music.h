// Endless music, made up as it plays: chords, a bass, a tune and drums, in a key that may change.
#ifndef HFB_MEDIA_MUSIC_H
#define HFB_MEDIA_MUSIC_H

#include "hfb/media/synth.h"

enum {
    HFB_MUSIC_NOTES = 16, // At once.
    HFB_MUSIC_STEPS = 16, // In a phrase: two bars of quavers.
};

typedef enum hfb_scale {
    HFB_MAJOR,
    HFB_DORIAN,
    HFB_PHRYGIAN,
    HFB_LYDIAN,
    HFB_MIXOLYDIAN,
    HFB_MINOR,
} hfb_scale;

typedef struct hfb_mood {
    uint32_t key; // Semitones above C.
    hfb_scale scale;
    hfb_wave wave; // Of the tune.
    float tempo;   // Beats a minute.
    float energy;  // From 0 to 1. It brings in drums and fills out the tune.
} hfb_mood;

// Zeroed music is at its start.
typedef struct hfb_music {
    hfb_random random;
    hfb_mood mood;
    uint32_t step;             // Counts from the last change of key.
    uint32_t wait;             // Samples until the next.
    int tune[HFB_MUSIC_STEPS]; // Degrees of the scale above the chord's root.
    hfb_note notes[HFB_MUSIC_NOTES];
} hfb_music;

// Reads attributes such as key="F#" scale="minor" wave="triangle" tempo="96".
hfb_mood hfb_mood_read(hfb_node *node);

// Adds the next `count` mono samples to `out`. A new mood starts on the next beat, and a new key
// with its home chord. It allocates nothing.
void hfb_music_add(hfb_music *music, const hfb_mood *mood, float *out, uint32_t count);

#endif
