// Surfaces, grains, the render scale and terrain, by the pixels that they leave.
#include <string.h>

#include "draw/easel.h"
#include "hfb/base/memory.h"
#include "hfb/scene/terrain.h"

// Seen from 10 along +z, a unit is 20 pixels and the origin is at (100, 100).
static const hfb_rect viewport = {0, 0, 200, 200};

static hfb_draw_list *begin(easel *on, float resolution)
{
    hfb_draw_list *list = easel_begin(on);
    const hfb_camera camera = {{0, 0, 10}, .field_of_view = 2 * atanf(0.5f)};
    hfb_space_begin(list, &(hfb_space_desc){viewport, camera, .resolution = resolution});
    return list;
}

static hfb_surface make_square(hfb_resources *resources)
{
    const hfb_vertex corners[] = {{{-1, 1, 0}, {0, 0, 1}, {0, 0}},
                                  {{1, 1, 0}, {0, 0, 1}, {1, 0}},
                                  {{-1, -1, 0}, {0, 0, 1}, {0, 1}},
                                  {{1, -1, 0}, {0, 0, 1}, {1, 1}}};
    return hfb_surface_create_grid(resources, corners, 2, 2);
}

static void test_a_texture_lands_in_the_same_place_at_any_resolution(void **state)
{
    easel *on = *state;
    hfb_resources *resources = hfb_window_resources(on->window);
    const hfb_surface square = make_square(resources);
    const uint8_t red_then_black[] = {255, 0, 0, 255, 0, 0, 0, 255};
    const hfb_finish finish = {HFB_UNLIT, HFB_WHITE,
                               .textures = {hfb_texture_create_tiled(
                                   resources, &(hfb_texture_desc){2, 1, red_then_black, true})}};
    for (int divisor = 1; divisor <= 2; divisor++) {
        hfb_draw_list *list = begin(on, 1 / (float)divisor);
        hfb_space_surface(list, square, hfb_place(hfb_v3(0, 1, 0), HFB_NO_TURN, 2), &finish);
        hfb_space_end(list);
        easel_capture(on);
        const ink red = easel_ink(on, hfb_rect_inset(viewport, 4));
        assert_float_equal(red.area, 40 * 80, 60);
        assert_float_equal(red.centre.x, 80, 1);
        assert_float_equal(red.centre.y, 80, 1);
    }
}

static void test_grains_are_round_and_hidden_by_surfaces_but_not_by_veils(void **state)
{
    easel *on = *state;
    const hfb_surface square = make_square(hfb_window_resources(on->window));
    hfb_draw_list *list = begin(on, 1);
    hfb_space_surface(list, square, hfb_place(hfb_v3(-3, 0, 1), HFB_NO_TURN, 1),
                      &(hfb_finish){HFB_LIT, .color = BLACK});
    hfb_space_surface(list, square, hfb_place(hfb_v3(3, 0, 1), HFB_NO_TURN, 1),
                      &(hfb_finish){HFB_VEIL, .color = 0x00000080});
    for (int x = -3; x <= 3; x += 3) {
        hfb_space_grain(list, (hfb_grain){{(float)x, 0, 0}, 0.5f, 0xc00000ff});
    }
    hfb_space_end(list);
    easel_capture(on);
    const ink open = easel_ink(on, (hfb_rect){80, 80, 40, 40});
    assert_float_equal(open.bounds.w, 20, 1);
    assert_int_equal(easel_pixel(on, 91, 91), BLACK);
    assert_float_equal(easel_ink(on, (hfb_rect){20, 80, 40, 40}).area, 0, 0);
    assert_float_equal(easel_ink(on, (hfb_rect){140, 80, 40, 40}).area, open.area / 2, 5);
}

static void lay_out(hfb_block *block, void *terrain)
{
    hfb_terrain_carve(terrain, block);
}

static uint32_t show_terrain(easel *on, hfb_terrain_scene *scene, float detail)
{
    const hfb_camera camera = {{20, 30, 60}, .target = {32, 0, 32}};
    hfb_draw_list *list = easel_begin(on);
    hfb_space_begin(list, &(hfb_space_desc){viewport, .camera = camera});
    const uint32_t built = hfb_terrain_scene_draw(scene, list, camera.eye, detail,
                                                  &(hfb_finish){HFB_LAND, .color = 0x808080ff});
    hfb_space_end(list);
    easel_capture(on);
    return built;
}

static void test_terrain_is_rebuilt_only_where_touched_and_matches_a_fresh_one(void **state)
{
    easel *on = *state;
    hfb_terrain terrain = {65, 65, .spacing = 1, .top = 20};
    hfb_block block = hfb_block_create(lay_out, &terrain);
    hfb_terrain_scene *scene = hfb_terrain_scene_create(&terrain, hfb_window_resources(on->window));
    assert_int_equal(show_terrain(on, scene, 0), 7); // One quarter is split, and three are not.
    assert_int_equal(show_terrain(on, scene, 100), 12);
    assert_int_equal(show_terrain(on, scene, 100), 0);
    const float flat = easel_ink(on, viewport).area;

    hfb_terrain_sculpt(&terrain, &(hfb_brush){HFB_BRUSH_GAUSSIAN, {32, 0, 24}, 5, 8});
    assert_int_equal(show_terrain(on, scene, 100), 2);
    assert_true(fabsf(easel_ink(on, viewport).area - flat) > 20);
    const size_t size = 4 * (size_t)on->picture.width * (size_t)on->picture.height;
    void *edited = hfb_duplicate(on->picture.rgba, size);
    hfb_terrain_scene_reset(scene);
    assert_int_equal(show_terrain(on, scene, 100), 16);
    assert_true(memcmp(edited, on->picture.rgba, size) == 0);
    free(edited);
    hfb_terrain_scene_destroy(scene);
    hfb_block_free(&block);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_texture_lands_in_the_same_place_at_any_resolution),
        cmocka_unit_test(test_grains_are_round_and_hidden_by_surfaces_but_not_by_veils),
        cmocka_unit_test(test_terrain_is_rebuilt_only_where_touched_and_matches_a_fresh_one),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
