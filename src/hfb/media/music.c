#include "hfb/media/music.h"

#include "hfb/base/memory.h"

enum {
    DEGREES = 7,
    BEAT = 2, // In steps.
    BAR = 8,
    VERSE = 4 * BAR,
    BASS = 0, // Octaves.
    CHORD = 1,
    TUNE = 2,
};

static const float low_c = 65.406f;

// The scales are the major one, started from each of its degrees.
static const int major[DEGREES] = {0, 2, 4, 5, 7, 9, 11};
// The root of each bar's chord.
static const int changes[] = {0, 0, 3, 4, 0, 5, 3, 4};

hfb_mood hfb_mood_read(hfb_node *node)
{
    static const char *const keys[] = {"C", "C#", "D", "Eb", "E", "F", "F#",
                                       "G", "Ab", "A", "Bb", "B", NULL};
    static const char *const scales[] = {"major",      "dorian", "phrygian", "lydian",
                                         "mixolydian", "minor",  NULL};
    hfb_mood mood = {.key = (uint32_t)hfb_xml_choice(node, "key", keys)};
    mood.scale = (hfb_scale)hfb_xml_choice_or(node, "scale", scales, HFB_MAJOR);
    mood.wave = (hfb_wave)hfb_xml_choice_or(node, "wave", hfb_wave_names, HFB_TRIANGLE);
    mood.tempo = hfb_xml_float_or(node, "tempo", 40, 240, 100);
    return mood;
}

static float pitch_of(const hfb_mood *mood, int octave, int degree)
{
    const int place = (int)mood->scale + degree;
    const int semitones = (int)mood->key + major[place % DEGREES] - major[mood->scale] +
                          12 * (octave + place / DEGREES);
    return low_c * exp2f((float)semitones / 12);
}

// In the place of the note with least left to play.
static void strike(hfb_music *music, hfb_tone tone)
{
    hfb_note *chosen = music->notes;
    for (hfb_note *note = music->notes; note < music->notes + HFB_MUSIC_NOTES; note++) {
        chosen = note->count - note->done < chosen->count - chosen->done ? note : chosen;
    }
    *chosen = hfb_note_start(&tone, music->step);
}

// A wander along the scale, which is on a note of the chord at each strong beat.
static void compose(hfb_music *music)
{
    int degree = 0;
    for (uint32_t i = 0; i < HFB_MUSIC_STEPS; i++) {
        degree += (int)hfb_random_below(&music->random, 5) - 2;
        degree = i % (2 * BEAT) == 0 ? 2 * (int)hfb_random_below(&music->random, 3)
                                     : HFB_CLAMP(degree, 0, DEGREES);
        music->tune[i] = degree;
    }
}

static void play_drums(hfb_music *music)
{
    const float energy = music->mood.energy;
    const uint32_t place = music->step % (2 * BEAT);
    if (place == 0) {
        strike(music, (hfb_tone){HFB_SINE, 130, 40, 0.18f, .volume = 0.3f * energy});
    } else if (place == BEAT) {
        strike(music, (hfb_tone){HFB_NOISE, 2200, 900, 0.14f, .volume = 0.16f * energy});
    } else {
        strike(music, (hfb_tone){HFB_NOISE, 9000, 0, 0.04f, .volume = 0.06f * energy});
    }
}

static void play_step(hfb_music *music, float seconds)
{
    const hfb_mood *mood = &music->mood;
    const uint32_t step = music->step;
    const int root = changes[step / BAR % HFB_COUNT(changes)];
    const bool lively = mood->energy > 0.5f;
    for (int third = 0; step % (BAR / 2) == 0 && third < 3; third++) {
        strike(music, (hfb_tone){HFB_TRIANGLE, pitch_of(mood, CHORD, (root + 2 * third) % DEGREES),
                                 0, 5 * seconds, .attack = seconds, .volume = 0.08f});
    }
    if (step % (lively ? BEAT : 2 * BEAT) == 0) {
        strike(music, (hfb_tone){HFB_TRIANGLE, pitch_of(mood, BASS, root), 0, 3 * seconds,
                                 .attack = 0.01f, .volume = 0.22f});
    }
    if (lively || step % BEAT == 0 || step % BAR == 3) {
        const int degree = root + music->tune[step % HFB_MUSIC_STEPS];
        const bool bright = mood->wave >= HFB_SQUARE;
        strike(music, (hfb_tone){mood->wave, pitch_of(mood, TUNE, degree), 0, 2.5f * seconds,
                                 .attack = 0.012f, .volume = bright ? 0.05f : 0.12f});
    }
    if (mood->energy > 0.1f) {
        play_drums(music);
    }
}

static void advance(hfb_music *music, const hfb_mood *mood)
{
    if (music->step % BEAT == 0) {
        const bool same = mood->key == music->mood.key && mood->scale == music->mood.scale;
        music->step = same ? music->step : 0;
        music->mood = *mood;
    }
    if (music->step % VERSE == 0) {
        compose(music);
    }
    const float seconds = 60 / fmaxf(music->mood.tempo, 1) / BEAT;
    play_step(music, seconds);
    music->step++;
    music->wait = 1 + (uint32_t)(seconds * HFB_SAMPLE_RATE);
}

void hfb_music_add(hfb_music *music, const hfb_mood *mood, float *out, uint32_t count)
{
    while (count > 0) {
        if (music->wait == 0) {
            advance(music, mood);
        }
        const uint32_t stretch = HFB_MIN(count, music->wait);
        for (uint32_t i = 0; i < HFB_MUSIC_NOTES; i++) {
            hfb_note_add(&music->notes[i], out, stretch);
        }
        music->wait -= stretch;
        out += stretch;
        count -= stretch;
    }
}
