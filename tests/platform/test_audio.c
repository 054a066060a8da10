// SDL's disk driver records what would have been heard.
#include "hfb/base/clock.h"
#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/platform/audio.h"
#include "support/test.h"

enum {
    FRAME_BYTES = 2 * sizeof(float),
    MAX_RECORDING = 1 << 28
};

typedef struct recorder {
    hfb_audio *audio;
    hfb_path path;
} recorder;

typedef struct peaks {
    float left;
    float right;
} peaks;

static recorder start_recording(void)
{
    recorder made = {.path = hfb_path_format("%s/heard.raw", test_folder("audio").text)};
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", made.path.text, 1);
    made.audio = hfb_audio_open();
    assert_non_null(made.audio);
    return made;
}

// Records a quarter of a second more.
static peaks finish_recording(recorder *from)
{
    const uint64_t wanted =
        hfb_file_inspect(from->path.text).size + HFB_SAMPLE_RATE / 4 * FRAME_BYTES;
    for (int i = 0; i < 2000 && hfb_file_inspect(from->path.text).size < wanted; i++) {
        hfb_clock_sleep(0.01);
    }
    hfb_audio_close(from->audio);
    hfb_error error = {0};
    hfb_buffer heard = {0};
    assert_ok(hfb_file_read(from->path.text, MAX_RECORDING, &heard, &error), &error);
    const float *samples = (const float *)(const void *)heard.data;
    peaks loudest = {0};
    for (size_t i = 0; i < heard.size / FRAME_BYTES; i++) {
        loudest.left = fmaxf(loudest.left, fabsf(samples[2 * i]));
        loudest.right = fmaxf(loudest.right, fabsf(samples[2 * i + 1]));
    }
    hfb_buffer_free(&heard);
    return loudest;
}

static hfb_sound beep(hfb_audio *audio, float pitch)
{
    return hfb_sound_create(audio, &(hfb_sound_desc){{{.pitch = pitch, .seconds = 0.1f}}});
}

static int cycles_in(const float *samples, uint32_t count)
{
    int cycles = 0;
    for (uint32_t i = 1; i < count; i++) {
        cycles += samples[i - 1] < 0 && samples[i] >= 0;
    }
    return cycles;
}

static void test_every_wave_has_its_pitch_and_starts_and_ends_in_silence(void **state)
{
    (void)state;
    for (hfb_wave wave = HFB_SINE; wave <= HFB_NOISE; wave++) {
        uint32_t count = 0;
        float *samples =
            hfb_synthesise(&(hfb_sound_desc){{{.wave = wave, .pitch = 440, .seconds = 1}}}, &count);
        assert_int_equal(count, HFB_SAMPLE_RATE);
        assert_in_range(cycles_in(samples, count), wave == HFB_NOISE ? 300 : 439,
                        wave == HFB_NOISE ? 600 : 441);
        assert_true(samples[0] == 0 && fabsf(samples[count - 1]) < 1e-4f);
        free(samples);
    }
}

static void test_a_sound_from_xml_waits_and_then_slides_by_octaves(void **state)
{
    (void)state;
    hfb_error error = {0};
    hfb_xml *xml = hfb_xml_parse(
        hfb_span_of_text(
            "<sound><tone pitch='800' end-pitch='200' seconds='1' delay='0.5'/></sound>"),
        "sound.xml", &error);
    const hfb_sound_desc desc = hfb_sound_read(hfb_xml_root(xml, "sound"));
    assert_ok(hfb_xml_finish(xml, &error), &error);
    hfb_xml_free(xml);
    uint32_t count = 0;
    float *samples = hfb_synthesise(&desc, &count);
    assert_int_equal(count, HFB_SAMPLE_RATE * 3 / 2);
    assert_int_equal(cycles_in(samples, HFB_SAMPLE_RATE / 2), 0);
    assert_in_range(cycles_in(samples, count), 432, 433); // (800 - 200) / ln 4.
    free(samples);
}

static void test_volume_and_pan_reach_the_speakers(void **state)
{
    (void)state;
    recorder on = start_recording();
    hfb_audio_set_volume(on.audio, 0.5f, 1);
    assert_int_equal(beep(on.audio, 2000).slot, beep(on.audio, 2000).slot);
    hfb_sound_play(on.audio, beep(on.audio, 2000), 0.8f, -1);
    hfb_sound_play(on.audio, beep(on.audio, 2000), 0.8f, -1); // Too soon to start again.
    const peaks heard = finish_recording(&on);
    assert_float_equal(heard.left, 0.5f * 0.8f * 0.5f, 0.01f);
    assert_true(heard.right == 0);
}

static void test_a_crowd_of_sounds_never_clips(void **state)
{
    (void)state;
    recorder on = start_recording();
    for (int i = 0; i < 100; i++) {
        hfb_sound_play(on.audio, beep(on.audio, 200 + (float)i), 1, 0);
    }
    const peaks heard = finish_recording(&on);
    assert_true(heard.left > 0.8f && heard.left < 0.95f);
}

static peaks heard_by(const hfb_listener *listeners, uint32_t count, float pitch, hfb_vec3 place)
{
    recorder on = start_recording();
    hfb_audio_listen(on.audio, listeners, count);
    hfb_sound_play_at(on.audio, beep(on.audio, pitch), place);
    return finish_recording(&on);
}

static void test_a_placed_sound_has_its_side_its_distance_and_its_nearest_listener(void **state)
{
    (void)state;
    const hfb_listener ears[] = {{{0}, {1, 0, 0}, 10, 0}, {{100, 0, 0}, {1, 0, 0}, 10, -0.5f}};
    const float centred = 0.5f * sqrtf(0.5f);
    assert_float_equal(heard_by(ears, 1, 400, hfb_v3(10, 0, 0)).left, centred / 2, 0.01f);
    assert_float_equal(heard_by(ears, 1, 400, hfb_v3(30, 0, 0)).right, centred / 4, 0.01f);
    const peaks right = heard_by(ears, 1, 400, hfb_v3(0, 0, 10));
    assert_true(right.right > 3 * right.left);
    assert_true(heard_by(ears, 1, 5000, hfb_v3(-10, 0, 0)).left <
                0.5f * heard_by(ears, 1, 5000, hfb_v3(10, 0, 0)).left);
    assert_float_equal(heard_by(ears, 2, 400, hfb_v3(100, 0, 0)).left, 0.5f * sqrtf(0.75f), 0.02f);
}

static void test_a_sound_crosses_over_when_its_listener_turns(void **state)
{
    (void)state;
    recorder on = start_recording();
    const hfb_sound_desc late = {{{.pitch = 400, .seconds = 10, .attack = 9}}};
    hfb_audio_listen(on.audio, &(hfb_listener){.ahead = {1, 0, 0}, .earshot = 10}, 1);
    hfb_sound_play_at(on.audio, hfb_sound_create(on.audio, &late), hfb_v3(0, 0, 10));
    hfb_audio_listen(on.audio, &(hfb_listener){.ahead = {-1, 0, 0}, .earshot = 10}, 1);
    const peaks heard = finish_recording(&on);
    assert_true(heard.left > heard.right);
}

// The power of one pitch, by correlation over tenths of a second.
static double power_at(const float *samples, uint32_t count, double pitch)
{
    const uint32_t window = HFB_SAMPLE_RATE / 10;
    double power = 0;
    for (const float *part = samples; part + window <= samples + count; part += window) {
        const double pull = 2 * cos(HFB_TAU * pitch / HFB_SAMPLE_RATE);
        double last[2] = {0};
        for (uint32_t i = 0; i < window; i++) {
            const double next = part[i] + pull * last[0] - last[1];
            last[1] = last[0];
            last[0] = next;
        }
        power += last[0] * last[0] + last[1] * last[1] - pull * last[0] * last[1];
    }
    return power;
}

static void test_music_keeps_to_its_key_and_follows_a_change(void **state)
{
    (void)state;
    const struct {
        hfb_mood mood;
        const char *notes; // From C up: T for the tonic, and a dot for a note outside the scale.
    } keys[] = {{{2, HFB_MINOR, HFB_SINE, 100, 0}, "x.T.xx.x.xx."},
                {{4, HFB_MAJOR, HFB_SINE, 100, 0}, ".x.xT.x.xx.x"}};
    const uint32_t count = 6 * HFB_SAMPLE_RATE;
    hfb_music music = {0};
    for (size_t i = 0; i < HFB_COUNT(keys); i++) {
        float *samples = hfb_alloc(count, sizeof *samples);
        hfb_music_add(&music, &keys[i].mood, samples, count);
        double powers[12] = {0};
        for (int note = 0; note < 36; note++) { // From the C below middle C.
            powers[note % 12] += power_at(samples + HFB_SAMPLE_RATE, count - HFB_SAMPLE_RATE,
                                          130.81 * exp2(note / 12.0));
        }
        for (int note = 0; note < 12; note++) {
            assert_true(keys[i].notes[note] != '.' ||
                        powers[note] < 0.2 * powers[keys[i].mood.key]);
        }
        free(samples);
    }
}

static void test_music_obeys_its_own_volume_and_the_whole(void **state)
{
    (void)state;
    const float volumes[][2] = {{1, 1}, {1, 0}, {0, 1}};
    for (size_t i = 0; i < HFB_COUNT(volumes); i++) {
        recorder on = start_recording();
        hfb_audio_set_volume(on.audio, volumes[i][0], volumes[i][1]);
        hfb_audio_sustain_music(on.audio, &(hfb_mood){.tempo = 100});
        assert_int_equal(finish_recording(&on).left > 0.01f, i == 0);
    }
}

static void test_with_no_device_there_is_silence(void **state)
{
    (void)state;
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    hfb_audio *audio = hfb_audio_open();
    assert_null(audio);
    assert_int_equal(beep(audio, 440).generation, 0);
    hfb_sound_play(audio, beep(audio, 440), 1, 0);
    hfb_audio_close(audio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_wave_has_its_pitch_and_starts_and_ends_in_silence),
        cmocka_unit_test(test_a_sound_from_xml_waits_and_then_slides_by_octaves),
        cmocka_unit_test(test_volume_and_pan_reach_the_speakers),
        cmocka_unit_test(test_a_crowd_of_sounds_never_clips),
        cmocka_unit_test(test_a_placed_sound_has_its_side_its_distance_and_its_nearest_listener),
        cmocka_unit_test(test_a_sound_crosses_over_when_its_listener_turns),
        cmocka_unit_test(test_music_keeps_to_its_key_and_follows_a_change),
        cmocka_unit_test(test_music_obeys_its_own_volume_and_the_whole),
        cmocka_unit_test(test_with_no_device_there_is_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
