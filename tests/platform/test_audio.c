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
    hfb_audio_set_volume(on.audio, 0.5f);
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
        cmocka_unit_test(test_with_no_device_there_is_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
