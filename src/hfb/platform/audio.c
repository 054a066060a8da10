#include "hfb/platform/audio.h"

#include <pthread.h>
#include <string.h>

#include <SDL.h>

#include "hfb/base/hash.h"
#include "hfb/base/memory.h"

#define CEILING 0.9f     // The limiter holds the mix under this,
#define RECOVERY 0.0002f // and gives back this share of the lost gain each sample.
#define GLIDE 0.004f     // The share of the way that a moving sound's gains go, each sample.
#define FADE (2.0f / HFB_SAMPLE_RATE) // Of the music, each sample.
#define APART 2.0f                    // Two like sounds this far apart are both heard.

enum {
    CHANNELS = 2,
    BUFFER_FRAMES = 512,
    MAX_VOICES = 32,
    RESTART_FRAMES = HFB_SAMPLE_RATE / 25, // A sound younger than this is not started again.
    SUSTAIN_FRAMES = HFB_SAMPLE_RATE / 2,
};

typedef struct recording {
    uint64_t desc_hash;
    float *samples;
    uint32_t count;
} recording;

typedef struct hearing {
    float gains[CHANNELS];
    float clarity; // The pull of a low-pass filter: 1 leaves the sound as it is.
} hearing;

typedef struct voice {
    const float *samples;
    uint32_t count;
    uint32_t position; // Silent once it reaches `count`.
    hearing heard;
    bool placed;
    hfb_vec3 place;
    float filtered;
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
    hfb_listener listeners[HFB_MAX_LISTENERS];
    uint32_t listener_count;
    hfb_music music;
    hfb_mood mood;
    float music_volume;
    float music_gain;
    uint32_t music_frames; // Until it starts to fade.
};

// Square roots keep the power the same across the stage.
static hearing panned(float gain, float pan, float clarity)
{
    const float right = (HFB_CLAMP(pan, -1.0f, 1.0f) + 1) / 2;
    return (hearing){{gain * sqrtf(1 - right), gain * sqrtf(right)}, clarity};
}

static hearing hear(const hfb_audio *audio, hfb_vec3 place)
{
    hearing loudest = {.clarity = 1};
    float most = 0;
    for (uint32_t i = 0; i < audio->listener_count; i++) {
        const hfb_listener *ears = &audio->listeners[i];
        const hfb_vec3 out = hfb_v3_sub(place, ears->position);
        const float distance = hfb_v3_length(out);
        const float gain = ears->earshot / (ears->earshot + distance);
        if (gain > most) {
            // What is at the listener's feet comes from no side.
            const hfb_vec3 way = hfb_v3_scale(out, 1 / (distance + APART));
            const float right = hfb_v3_dot(way, hfb_v3(-ears->ahead.z, 0, ears->ahead.x));
            const float behind = fmaxf(-hfb_v3_dot(way, ears->ahead), 0);
            most = gain;
            loudest = panned(gain, ears->side + (1 - fabsf(ears->side)) * right,
                             sqrtf(gain) * (1 - 0.85f * behind));
        }
    }
    return loudest;
}

static void add_voice(const hfb_audio *audio, voice *playing, float *out, uint32_t frames)
{
    const hearing wanted = playing->placed ? hear(audio, playing->place) : playing->heard;
    float *gains = playing->heard.gains;
    for (uint32_t i = 0; i < frames && playing->position < playing->count; i++) {
        playing->filtered =
            hfb_lerp(playing->filtered, playing->samples[playing->position++], wanted.clarity);
        for (uint32_t channel = 0; channel < CHANNELS; channel++) {
            gains[channel] = hfb_lerp(gains[channel], wanted.gains[channel], GLIDE);
            out[CHANNELS * i + channel] += playing->filtered * gains[channel];
        }
    }
}

static void add_music(hfb_audio *audio, float *out, uint32_t frames)
{
    const float wanted = audio->music_frames > 0 ? audio->music_volume : 0;
    audio->music_frames -= HFB_MIN(audio->music_frames, frames);
    if (wanted == 0 && audio->music_gain == 0) {
        return;
    }
    float samples[BUFFER_FRAMES] = {0};
    hfb_music_add(&audio->music, &audio->mood, samples, frames);
    for (uint32_t i = 0; i < frames; i++) {
        audio->music_gain = HFB_CLAMP(wanted, audio->music_gain - FADE, audio->music_gain + FADE);
        out[CHANNELS * i] += samples[i] * audio->music_gain;
        out[CHANNELS * i + 1] += samples[i] * audio->music_gain;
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
        add_voice(audio, &audio->voices[i], out, frames);
    }
    for (uint32_t done = 0; done < frames; done += BUFFER_FRAMES) {
        add_music(audio, out + CHANNELS * done, HFB_MIN(frames - done, BUFFER_FRAMES));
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
    audio->music_volume = 1;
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

void hfb_audio_set_volume(hfb_audio *audio, float volume, float music)
{
    if (audio != NULL) {
        pthread_mutex_lock(&audio->lock);
        audio->volume = HFB_CLAMP(volume, 0.0f, 1.0f);
        audio->music_volume = HFB_CLAMP(music, 0.0f, 1.0f);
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

// The voice with least left to play; NULL if the same sound has only just started there.
static voice *choose_voice(hfb_audio *audio, const voice *fresh)
{
    voice *chosen = audio->voices;
    for (voice *other = audio->voices; other < audio->voices + MAX_VOICES; other++) {
        if (other->samples == fresh->samples &&
            other->position < HFB_MIN(other->count, RESTART_FRAMES) &&
            hfb_v3_distance(other->place, fresh->place) < APART) {
            return NULL;
        }
        if (other->count - other->position < chosen->count - chosen->position) {
            chosen = other;
        }
    }
    return chosen;
}

static void start_voice(hfb_audio *audio, hfb_sound sound, voice fresh)
{
    if (audio == NULL || sound.generation == 0 || sound.slot >= audio->recording_count) {
        return;
    }
    fresh.samples = audio->recordings[sound.slot].samples;
    fresh.count = audio->recordings[sound.slot].count;
    pthread_mutex_lock(&audio->lock);
    fresh.heard = fresh.placed ? hear(audio, fresh.place) : fresh.heard;
    voice *chosen = choose_voice(audio, &fresh);
    if (chosen != NULL) {
        *chosen = fresh;
    }
    pthread_mutex_unlock(&audio->lock);
}

void hfb_sound_play(hfb_audio *audio, hfb_sound sound, float volume, float pan)
{
    if (volume > 0) {
        start_voice(audio, sound, (voice){.heard = panned(fminf(volume, 1), pan, 1)});
    }
}

void hfb_sound_play_at(hfb_audio *audio, hfb_sound sound, hfb_vec3 place)
{
    start_voice(audio, sound, (voice){.placed = true, .place = place});
}

void hfb_audio_listen(hfb_audio *audio, const hfb_listener *listeners, uint32_t count)
{
    if (audio != NULL) {
        pthread_mutex_lock(&audio->lock);
        audio->listener_count = HFB_MIN(count, HFB_MAX_LISTENERS);
        memcpy(audio->listeners, listeners, audio->listener_count * sizeof *listeners);
        pthread_mutex_unlock(&audio->lock);
    }
}

void hfb_audio_sustain_music(hfb_audio *audio, const hfb_mood *mood)
{
    if (audio != NULL) {
        pthread_mutex_lock(&audio->lock);
        audio->mood = *mood;
        audio->music_frames = SUSTAIN_FRAMES;
        pthread_mutex_unlock(&audio->lock);
    }
}
