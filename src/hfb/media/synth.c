#include "hfb/media/synth.h"

#include "hfb/base/memory.h"

#define DEFAULT_ATTACK 0.004f
#define DEFAULT_VOLUME 0.5f
#define MAX_SECONDS 10.0f
#define MIN_PITCH 10.0f
#define MAX_PITCH 20000.0f

const char *const hfb_wave_names[] = {"sine", "triangle", "square", "saw", "noise", NULL};

static hfb_tone read_tone(hfb_node *node)
{
    hfb_tone tone = {.wave = (hfb_wave)hfb_xml_choice_or(node, "wave", hfb_wave_names, HFB_SINE)};
    tone.pitch = hfb_xml_float(node, "pitch", MIN_PITCH, MAX_PITCH);
    tone.end_pitch = hfb_xml_float_or(node, "end-pitch", MIN_PITCH, MAX_PITCH, tone.pitch);
    tone.seconds = hfb_xml_float(node, "seconds", 0.001f, MAX_SECONDS);
    tone.delay = hfb_xml_float_or(node, "delay", 0, MAX_SECONDS, 0);
    tone.attack = hfb_xml_float_or(node, "attack", 0.0001f, MAX_SECONDS, DEFAULT_ATTACK);
    tone.volume = hfb_xml_float_or(node, "volume", 0.001f, 1, DEFAULT_VOLUME);
    return tone;
}

hfb_sound_desc hfb_sound_read(hfb_node *node)
{
    hfb_sound_desc desc = {0};
    uint32_t count = 0;
    HFB_XML_EACH (tone, node, "tone") {
        if (count == HFB_MAX_TONES) {
            hfb_xml_fault(tone, "a sound has at most %d tones; remove this one", HFB_MAX_TONES);
            break;
        }
        desc.tones[count++] = read_tone(tone);
    }
    return desc;
}

// Rounds off a jump at phase 0 over two samples. A bare jump folds its overtones back as a whine.
static float soften_jump(float phase, float step)
{
    if (phase < step) {
        const float after = 1 - phase / step;
        return -after * after;
    }
    if (phase > 1 - step) {
        const float before = 1 - (1 - phase) / step;
        return before * before;
    }
    return 0;
}

static float saw(float phase, float step)
{
    return 2 * phase - 1 - soften_jump(phase, step);
}

static float noise(hfb_note *source)
{
    const float pull = 1 - expf(-HFB_TAU * source->step);
    source->filtered[0] +=
        pull * (hfb_random_between(&source->random, -1, 1) - source->filtered[0]);
    source->filtered[1] += pull * (source->filtered[0] - source->filtered[1]);
    // The filter takes away power with the bandwidth; give it back, so a rumble is as loud as a
    // hiss.
    return tanhf(source->filtered[1] * sqrtf((3 - 2 * pull) / pull));
}

static float sample(hfb_note *source)
{
    const float phase = source->phase;
    switch (source->wave) {
    case HFB_SINE:
        return sinf(HFB_TAU * phase);
    case HFB_TRIANGLE:
        return 1 - 4 * fabsf(fmodf(phase + 0.25f, 1) - 0.5f);
    case HFB_SQUARE:
        return saw(fmodf(phase + 0.5f, 1), source->step) - saw(phase, source->step);
    case HFB_SAW:
        return saw(phase, source->step);
    case HFB_NOISE:
        return noise(source);
    }
    return 0;
}

static uint32_t samples_in(float seconds)
{
    return (uint32_t)lroundf(fminf(fmaxf(seconds, 0), MAX_SECONDS) * HFB_SAMPLE_RATE);
}

static float step_of(float pitch)
{
    return fminf(fmaxf(pitch, MIN_PITCH), MAX_PITCH) / HFB_SAMPLE_RATE;
}

hfb_note hfb_note_start(const hfb_tone *tone, uint64_t seed)
{
    const uint32_t count = samples_in(tone->seconds);
    const float attack = tone->attack > 0 ? tone->attack : DEFAULT_ATTACK;
    const float first_step = step_of(tone->pitch);
    return (hfb_note){
        .wave = tone->wave,
        .volume = tone->volume > 0 ? tone->volume : DEFAULT_VOLUME,
        .count = count,
        .rise = fminf(attack * HFB_SAMPLE_RATE, 0.9f * (float)count),
        .first_step = first_step,
        .slide = tone->end_pitch > 0 ? logf(step_of(tone->end_pitch) / first_step) : 0,
        .step = first_step,
        .random = {seed},
    };
}

void hfb_note_add(hfb_note *note, float *out, uint32_t count)
{
    const float length = (float)note->count;
    for (uint32_t i = 0; i < count && note->done < note->count; i++) {
        const float at = (float)note->done++;
        const float left = (length - at) / (length - note->rise);
        const float envelope = at < note->rise ? at / note->rise : left * left;
        if (note->slide != 0) {
            note->step = note->first_step * expf(note->slide * at / length);
        }
        out[i] += note->volume * envelope * sample(note);
        note->phase += note->step;
        note->phase -= floorf(note->phase);
    }
}

float *hfb_synthesise(const hfb_sound_desc *desc, uint32_t *count)
{
    *count = 0;
    for (const hfb_tone *tone = desc->tones; tone < desc->tones + HFB_MAX_TONES; tone++) {
        if (tone->seconds > 0) {
            *count = HFB_MAX(*count, samples_in(tone->delay) + samples_in(tone->seconds));
        }
    }
    float *samples = hfb_alloc(HFB_MAX(*count, 1), sizeof *samples);
    for (uint32_t i = 0; i < HFB_MAX_TONES; i++) {
        if (desc->tones[i].seconds > 0) {
            hfb_note note = hfb_note_start(&desc->tones[i], i);
            hfb_note_add(&note, samples + samples_in(desc->tones[i].delay), note.count);
        }
    }
    float peak = 1;
    for (uint32_t i = 0; i < *count; i++) {
        peak = fmaxf(peak, fabsf(samples[i]));
    }
    for (uint32_t i = 0; i < *count; i++) {
        samples[i] /= peak;
    }
    return samples;
}
