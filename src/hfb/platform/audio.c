#include "hfb/platform/audio.h"

#include <pthread.h>
#include <string.h>

#include <SDL.h>

#include "hfb/base/hash.h"
#include "hfb/base/memory.h"

#define CEILING 0.9f     // The limiter holds the mix under this,
#define RECOVERY 0.0002f // and gives back this share of the lost gain each sample.

enum {
    CHANNELS = 2,
    BUFFER_FRAMES = 512,
    MAX_VOICES = 32,
    RESTART_FRAMES = HFB_SAMPLE_RATE / 25, // A sound younger than this is not started again.
};

typedef struct recording {
    uint64_t desc_hash;
    float *samples;
    uint32_t count;
} recording;

typedef struct voice {
    const float *samples;
    uint32_t count;
    uint32_t position; // Silent once it reaches `count`.
    float gains[CHANNELS];
} voice;

struct hfb_audio {
    SDL_AudioDeviceID device;
    recording *recordings;
    size_t recording_count;
    size_t recording_capacity;

    pthread_mutex_t lock; // Guards what follows, which SDL's audio thread reads.
    voice voices[MAX_VOICES];
    float volume;
    float limiter_gain;
};

static void add_voice(voice *playing, float *out, uint32_t frames)
{
    for (uint32_t i = 0; i < frames && playing->position < playing->count; i++) {
        const float sample = playing->samples[playing->position++];
        out[CHANNELS * i] += sample * playing->gains[0];
        out[CHANNELS * i + 1] += sample * playing->gains[1];
    }
}

// Turns down at once and comes back slowly, which is quieter than clipping and does not crackle.
static void limit(hfb_audio *audio, float *out, uint32_t frames)
{
    for (float *frame = out; frame < out + CHANNELS * frames; frame += CHANNELS) {
        const float peak = fmaxf(fmaxf(fabsf(frame[0]), fabsf(frame[1])), CEILING);
        audio->limiter_gain = fminf(hfb_lerp(audio->limiter_gain, 1, RECOVERY), CEILING / peak);
        frame[0] *= audio->limiter_gain * audio->volume;
        frame[1] *= audio->limiter_gain * audio->volume;
    }
}

static void mix(void *context, Uint8 *stream, int size)
{
    hfb_audio *audio = context;
    float *out = (float *)(void *)stream;
    const uint32_t frames = (uint32_t)((size_t)size / (CHANNELS * sizeof *out));
    memset(stream, 0, (size_t)size);
    pthread_mutex_lock(&audio->lock);
    for (int i = 0; i < MAX_VOICES; i++) {
        add_voice(&audio->voices[i], out, frames);
    }
    limit(audio, out, frames);
    pthread_mutex_unlock(&audio->lock);
}

hfb_audio *hfb_audio_open(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return NULL;
    }
    hfb_audio *audio = hfb_alloc(1, sizeof *audio);
    audio->volume = 1;
    audio->limiter_gain = 1;
    pthread_mutex_init(&audio->lock, NULL);
    const SDL_AudioSpec wanted = {.freq = HFB_SAMPLE_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = CHANNELS,
                                  .samples = BUFFER_FRAMES,
                                  .callback = mix,
                                  .userdata = audio};
    audio->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (audio->device == 0) {
        hfb_audio_close(audio);
        return NULL;
    }
    SDL_PauseAudioDevice(audio->device, 0);
    return audio;
}

void hfb_audio_close(hfb_audio *audio)
{
    if (audio == NULL) {
        return;
    }
    SDL_CloseAudioDevice(audio->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    for (size_t i = 0; i < audio->recording_count; i++) {
        free(audio->recordings[i].samples);
    }
    free(audio->recordings);
    pthread_mutex_destroy(&audio->lock);
    free(audio);
}

void hfb_audio_set_volume(hfb_audio *audio, float volume)
{
    if (audio != NULL) {
        pthread_mutex_lock(&audio->lock);
        audio->volume = HFB_CLAMP(volume, 0.0f, 1.0f);
        pthread_mutex_unlock(&audio->lock);
    }
}

hfb_sound hfb_sound_create(hfb_audio *audio, const hfb_sound_desc *desc)
{
    if (audio == NULL) {
        return (hfb_sound){0};
    }
    const uint64_t hash = hfb_hash_bytes(0, desc, sizeof *desc);
    uint32_t slot = 0;
    while (slot < audio->recording_count && audio->recordings[slot].desc_hash != hash) {
        slot++;
    }
    if (slot == audio->recording_count) {
        audio->recordings = hfb_grow(audio->recordings, &audio->recording_capacity,
                                     ++audio->recording_count, sizeof(recording));
        recording *made = &audio->recordings[slot];
        made->desc_hash = hash;
        made->samples = hfb_synthesise(desc, &made->count);
    }
    return (hfb_sound){slot, 1};
}

// The voice with least left to play; NULL if these samples have only just started.
static voice *choose_voice(hfb_audio *audio, const float *samples)
{
    voice *chosen = audio->voices;
    for (voice *other = audio->voices; other < audio->voices + MAX_VOICES; other++) {
        if (other->samples == samples && other->position < HFB_MIN(other->count, RESTART_FRAMES)) {
            return NULL;
        }
        if (other->count - other->position < chosen->count - chosen->position) {
            chosen = other;
        }
    }
    return chosen;
}

void hfb_sound_play(hfb_audio *audio, hfb_sound sound, float volume, float pan)
{
    if (audio == NULL || sound.generation == 0 || sound.slot >= audio->recording_count ||
        !(volume > 0)) {
        return;
    }
    const recording *played = &audio->recordings[sound.slot];
    const float gain = fminf(volume, 1);
    const float right = (HFB_CLAMP(pan, -1.0f, 1.0f) + 1) / 2;
    pthread_mutex_lock(&audio->lock);
    voice *chosen = choose_voice(audio, played->samples);
    if (chosen != NULL) {
        // Square roots keep the power the same across the stage.
        *chosen = (voice){
            played->samples, played->count, 0, {gain * sqrtf(1 - right), gain * sqrtf(right)}};
    }
    pthread_mutex_unlock(&audio->lock);
}
