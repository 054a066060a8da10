// EleMental's looks and quality.
#include <string.h>

#include "elemental/arena.h"
#include "games/elemental/view/quality.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/media/image.h"
#include "support/program.h"

static const float budget = 1.0f / 60;

// A machine that takes `cost` seconds over a frame of whole pixels, and waits for its display.
static uint32_t level_after(elem_governor *governor, float cost, uint32_t frames)
{
    for (uint32_t i = 0; i < frames; i++) {
        const float resolution = elem_qualities[governor->level].resolution;
        elem_govern(governor, fmaxf(cost * resolution * resolution, budget), budget);
    }
    return governor->level;
}

static void test_quality_drops_as_far_as_it_must_and_comes_back(void **state)
{
    (void)state;
    elem_governor governor = {0};
    elem_govern(&governor, 0.25f, budget); // One stall is no reason.
    assert_int_equal(level_after(&governor, 0.01f, 100), ELEM_BEST_QUALITY);
    assert_float_equal(elem_qualities[level_after(&governor, 0.04f, 100)].resolution, 0.6, 0.001);
    assert_int_equal(level_after(&governor, 1, 100), ELEM_LEAST_QUALITY);
    assert_int_equal(level_after(&governor, 0.01f, 500 * SECOND), ELEM_BEST_QUALITY);
}

static void test_a_bad_look_names_its_file_and_line(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"<sky>\n<look texture='absent.png'/></sky>", "absent.png"},
        {"<sky>\n<look texture='broken.png'/></sky>", "broken.png"},
        {"<players>\n<look model='absent.obj'/></players>", "absent.obj"},
        {"<props places='mark.png'><prop mass='1'>\n<look efect='lit'/></prop></props>", "efect"},
    };
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        char level[256];
        const hfb_path path = arena_write(hfb_text_format(
            level, sizeof level, "<level><terrain heights='flat.png'/>%s</level>", cases[i][0]));
        const hfb_path folder = hfb_path_folder(path.text);
        const test_output output =
            test_hfb_video(&folder, "shot", "elemental", "--map", path.text, "--tick", "1");
        assert_status(&output, 1);
        assert_contains(output.err, "level.xml:2: ");
        assert_contains(output.err, cases[i][1]);
    }
}

static hfb_picture picture_of(const char *heights, const char *model, const char *more)
{
    char level[2 * HFB_PATH_SIZE];
    const hfb_path path = arena_write(hfb_text_format(
        level, sizeof level,
        "<level><terrain heights='%s' %s/><players><look model='%s'/></players></level>", heights,
        more, model));
    const hfb_path folder = hfb_path_folder(path.text);
    const test_output output =
        test_hfb_video(&folder, "shot", "elemental", "--map", path.text, "--tick", "1", "--size",
                       "320x180", "--out", "shot.png");
    assert_status(&output, 0);
    const hfb_path shot = hfb_path_resolve(path.text, "shot.png");
    hfb_picture picture = {0};
    hfb_error error = {0};
    assert_ok(hfb_picture_load(shot.text, &picture, &error), &error);
    return picture;
}

static void test_paint_puts_sand_where_grass_would_grow(void **state)
{
    (void)state;
    for (int painted = 0; painted < 2; painted++) {
        const hfb_picture shot = picture_of("flat.png", "", painted ? "paint='mark.png'" : "");
        const uint8_t *ground = &shot.rgba[4 * (130 * shot.width + 260)];
        assert_int_equal(ground[0] > ground[1], painted);
        free(shot.rgba);
    }
}

static void test_sample_heights_and_models_change_the_picture(void **state)
{
    (void)state;
    const char *const samples[] = {
        "models/ms3d/Wuson.ms3d",
        "heightmaps/terrain/dem_portrait_16bit.png",
        "heightmaps/terrain/terrain-heightmap.bmp",
        "heightmaps/terrain/heightmap.png",
        "heightmaps/terrain/heightmap_bowl.png",
        "models/ms3d/twospheres_withmats.ms3d",
        "models/x/test.x",
        "models/x/test_cube_text.x",
        "models/x/test_cube_binary.x",
        "models/x/BCN_Epileptic.X",
        "models/obj/cube.obj",
        "models/gltf/greenman.glb",
    };
    test_sample(samples[0]); // Skips before anything is allocated.
    const hfb_picture plain = picture_of("flat.png", "", "");
    for (size_t i = 0; i < (getenv("HFB_LONG") != NULL ? HFB_COUNT(samples) : 2); i++) {
        const hfb_path path = test_sample(samples[i]);
        const hfb_picture own = samples[i][0] == 'm' ? picture_of("flat.png", path.text, "")
                                                     : picture_of(path.text, "", "");
        uint32_t changed = 0;
        for (int at = 0; at < 4 * own.width * own.height; at += 4) {
            changed += memcmp(&own.rgba[at], &plain.rgba[at], 3) != 0;
        }
        assert_true(changed > 500);
        free(own.rgba);
    }
    free(plain.rgba);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_quality_drops_as_far_as_it_must_and_comes_back),
        cmocka_unit_test(test_a_bad_look_names_its_file_and_line),
        cmocka_unit_test(test_paint_puts_sand_where_grass_would_grow),
        cmocka_unit_test(test_sample_heights_and_models_change_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
