// Pictures and models that other people made, against the answers published with them.
#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/formats/samples.h"
#include "hfb/media/image.h"
#include "hfb/media/model.h"
#include "support/test.h"

static hfb_bundle *read_samples(const char *path, hfb_samples *samples)
{
    hfb_error error = {0};
    hfb_bundle *bundle = hfb_bundle_create();
    hfb_bundle_set_decoder(bundle, hfb_image_to_samples);
    const hfb_blob *blob = hfb_bundle_add_file(bundle, "heights", path, &error);
    assert_ok(blob != NULL && hfb_samples_read(bundle, blob, samples, &error), &error);
    return bundle;
}

static void test_heightmaps_keep_their_depth_and_their_way_up(void **state)
{
    (void)state;
    const struct {
        const char *name;
        uint32_t width, height, scale, top_left, bottom_left;
        float mean;
    } answers[] = {
        {"terrain/heightmap.png", 128, 128, 257, 5, 3, 79.59f},
        {"terrain/terrain-heightmap.bmp", 256, 256, 257, 74, 73, 98.05f},
        {"terrain/heightmap_bowl.png", 129, 129, 257, 0, 254, 169.25f},
        {"terrain/dem_portrait_16bit.png", 125, 200, 1, 104, 0, 71.96f},
        {"pngsuite/basn0g01.png", 32, 32, 257, 255, 0, 124.51f},
        {"pngsuite/basn0g04.png", 32, 32, 257, 0, 119, 119},
        {"pngsuite/basi0g16.png", 32, 32, 1, 0, 15872, 36969.79f},
        {"pngsuite/basn4a08.png", 32, 32, 257, 255, 0, 127.03f},
        {"bmpsuite/pal1.bmp", 127, 64, 257, 255, 0, 75.30f},
        {"bmpsuite/pal4rle.bmp", 127, 64, 257, 85, 0, 88.22f},
        {"bmpsuite/pal8topdown.bmp", 127, 64, 257, 85, 0, 118.92f},
        {"bmpsuite/pal8os2.bmp", 127, 64, 257, 85, 0, 118.92f},
        {"bmpsuite/pal8w125.bmp", 125, 62, 257, 85, 0, 119.69f},
        {"bmpsuite/rgb32.bmp", 127, 64, 257, 85, 0, 120.95f},
    };
    for (size_t i = 0; i < HFB_COUNT(answers); i++) {
        hfb_samples samples;
        const hfb_path path = test_sample(hfb_path_format("heightmaps/%s", answers[i].name).text);
        hfb_bundle *bundle = read_samples(path.text, &samples);
        assert_int_equal(samples.width, answers[i].width);
        assert_int_equal(samples.height, answers[i].height);
        assert_int_equal(hfb_sample_at(&samples, 0, 0), answers[i].top_left * answers[i].scale);
        assert_int_equal(hfb_sample_at(&samples, 0, samples.height - 1),
                         answers[i].bottom_left * answers[i].scale);
        double sum = 0;
        for (uint32_t at = 0; at < samples.width * samples.height; at++) {
            sum += hfb_sample_at(&samples, at, 0);
        }
        const double mean = sum / (samples.width * samples.height * answers[i].scale);
        assert_float_equal(mean, answers[i].mean, 0.01);
        hfb_bundle_release(bundle);
    }
}

static void test_samples_travel_without_their_decoder(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("media-samples");
    const hfb_path path = hfb_path_format("%s/ramp.png", folder.text);
    uint8_t rgba[] = {0, 0, 0, 255, 30, 60, 90, 255, 255, 255, 255, 0};
    hfb_error error = {0};
    assert_ok(hfb_png_save(&(hfb_picture){3, 1, rgba}, path.text, &error), &error);
    hfb_samples samples;
    hfb_bundle *gathered = read_samples(path.text, &samples);
    hfb_buffer bytes = {0};
    hfb_bundle_write(gathered, &bytes);
    hfb_bundle *received = hfb_bundle_read(&(hfb_reader){.rest = hfb_buffer_span(&bytes)});
    assert_ok(hfb_samples_read(received, hfb_bundle_at(received, 0), &samples, &error), &error);
    assert_int_equal(hfb_sample_at(&samples, 1, 0), 60 * 257);
    assert_int_equal(hfb_sample_at(&samples, 2, 0), UINT16_MAX);
    hfb_buffer_free(&bytes);
    hfb_bundle_release(gathered);
    hfb_bundle_release(received);
}

static void test_models_have_their_meshes_and_faces(void **state)
{
    (void)state;
    const struct {
        const char *name;
        uint32_t meshes, faces;
    } answers[] = {
        {"x/test.x", 1, 12},
        {"x/test_cube_text.x", 1, 12},
        {"x/test_cube_binary.x", 1, 12},
        {"x/BCN_Epileptic.X", 3, 5126},
        {"ms3d/Wuson.ms3d", 1, 3732},
        {"ms3d/twospheres_withmats.ms3d", 2, 240},
        {"gltf/greenman.glb", 1, 356},
        {"obj/cube.obj", 1, 12},
    };
    for (size_t i = 0; i < HFB_COUNT(answers); i++) {
        const hfb_path path = test_sample(hfb_path_format("models/%s", answers[i].name).text);
        hfb_model model = {0};
        hfb_error error = {0};
        assert_ok(hfb_model_load(path.text, &model, &error), &error);
        assert_int_equal(model.mesh_count, answers[i].meshes);
        assert_int_equal(model.face_count, answers[i].faces);
        if (i == 0) { // It names its texture with a backslash.
            assert_true(hfb_file_inspect(model.parts[0].texture.text).exists);
        }
        hfb_model_free(&model);
    }
}

static void test_bad_and_oversized_files_are_named(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("media-bad");
    hfb_error error = {0};
    hfb_picture picture;
    assert_false(
        hfb_picture_load(test_write(&folder, "a.png", "not a picture").text, &picture, &error));
    assert_contains(error.file, "a.png");
    const hfb_path huge = test_write(&folder, "b.bmp", "BM------------(~~~~~~~~~~~~~~~");
    assert_false(hfb_picture_load(huge.text, &picture, &error));
    assert_contains(error.message, "the limits are");
    hfb_model model = {0};
    assert_false(hfb_model_load(test_write(&folder, "c.x", "xof 0302txt").text, &model, &error));
    assert_contains(error.file, "c.x");
    hfb_model_free(&model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_heightmaps_keep_their_depth_and_their_way_up),
        cmocka_unit_test(test_samples_travel_without_their_decoder),
        cmocka_unit_test(test_models_have_their_meshes_and_faces),
        cmocka_unit_test(test_bad_and_oversized_files_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
