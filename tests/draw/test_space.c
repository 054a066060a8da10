#include "easel.h"
#include "hfb/draw/space.h"

#define RED 0xff0000ffu
#define GREEN 0x00ff00ffu
#define BLUE 0x0000ffffu

static const hfb_rect whole = {0, 0, 1280, 720};

// From 10 along z with a right angle of view, so a unit at the origin is a 20th of the height.
static hfb_space_desc facing_origin(hfb_rect viewport)
{
    return (hfb_space_desc){.viewport = viewport,
                            .camera = {.eye = {0, 0, 10}, .field_of_view = HFB_PI / 2},
                            .light = {.toward = {0, 0, 1}}};
}

static hfb_draw_list *begin_scene(easel *on, hfb_space_desc desc)
{
    hfb_draw_list *list = easel_begin(on);
    hfb_space_begin(list, &desc);
    return list;
}

static void finish_scene(easel *on, hfb_draw_list *list)
{
    hfb_space_end(list);
    easel_capture(on);
}

// A cube whose front is at `z`.
static void draw_cube(hfb_draw_list *list, float z, float size, hfb_style style)
{
    const hfb_mesh cube = hfb_mesh_create_cube(hfb_draw_resources(list));
    hfb_space_solid(list, cube, hfb_place(hfb_v3(0, 0, z - size / 2), HFB_NO_TURN, size), style);
    hfb_mesh_destroy(hfb_draw_resources(list), cube); // It lasts to the end of the frame.
}

static void draw_pane(hfb_draw_list *list, float z, hfb_color color)
{
    const hfb_vec3 corners[] = {{-3, -3, z}, {3, -3, z}, {3, 3, z}, {-3, 3, z}};
    hfb_space_face(list, corners, 4, color);
}

static void test_a_picked_ray_returns_to_the_projected_point(void **state)
{
    (void)state;
    hfb_camera camera = hfb_camera_orbit(hfb_v3(1, 2, 3), 0.7f, 0.4f, 9);
    camera.eye_offset = 0.3f;
    const hfb_lens lens = hfb_lens_of(&camera, (hfb_rect){100, 50, 400, 300});
    hfb_vec2 at;
    assert_true(hfb_lens_project(&lens, camera.target, &at));
    assert_float_equal(at.x, 300, 0.01);
    assert_float_equal(at.y, 200, 0.01);

    const hfb_vec3 point = {2, 1, 5};
    assert_true(hfb_lens_project(&lens, point, &at));
    const hfb_ray ray = hfb_lens_ray(&lens, at);
    const hfb_vec3 back = hfb_v3_along(ray.from, ray.direction, hfb_v3_distance(ray.from, point));
    assert_float_equal(hfb_v3_distance(back, point), 0, 1e-4);
    assert_false(hfb_lens_project(&lens, hfb_v3_along(ray.from, ray.direction, -1), &at));
}

static void test_the_nearer_solid_shows_whatever_the_order(void **state)
{
    hfb_draw_list *list = begin_scene(*state, facing_origin(whole));
    draw_cube(list, 0, 2, (hfb_style){.fill = RED});
    draw_cube(list, -10, 10, (hfb_style){.fill = GREEN});
    finish_scene(*state, list);
    assert_float_equal(easel_ink(*state, whole).area, 72 * 72, 1);
    assert_int_equal(easel_pixel(*state, 640, 360), RED);
    assert_int_equal(easel_pixel(*state, 700, 360), GREEN);
}

static void test_faces_blend_from_back_to_front_and_hide_behind_solids(void **state)
{
    hfb_draw_list *list = begin_scene(*state, facing_origin(whole));
    draw_pane(list, -1, 0xff000080u);
    draw_pane(list, -2, BLUE);
    draw_cube(list, 1, 1, (hfb_style){.fill = GREEN});
    finish_scene(*state, list);
    assert_int_equal(easel_pixel(*state, 700, 360), 0x80007fffu);
    assert_int_equal(easel_pixel(*state, 640, 360), GREEN);
}

static void test_a_slanted_face_and_edge_are_cut_where_they_enter_a_solid(void **state)
{
    hfb_draw_list *list = begin_scene(*state, facing_origin(whole));
    draw_cube(list, 0, 10, (hfb_style){.fill = GREEN});
    const hfb_vec3 slant[] = {{-3, 1, -3}, {3, 1, 3}, {3, 2, 3}, {-3, 2, -3}};
    hfb_space_face(list, slant, 4, RED);
    hfb_space_edge(list, hfb_v3(-3, 0, -3), hfb_v3(3, 0, 3), (hfb_style){.color = RED, .width = 2});
    finish_scene(*state, list);
    assert_float_equal(easel_ink(*state, (hfb_rect){0, 0, 1280, 350}).bounds.x, 640, 3);
    assert_float_equal(easel_ink(*state, (hfb_rect){0, 350, 1280, 20}).bounds.x, 640, 10);
}

static void test_an_edge_keeps_its_width_even_from_behind_the_eye(void **state)
{
    hfb_draw_list *list = begin_scene(*state, facing_origin(whole));
    hfb_space_edge(list, hfb_v3(1, 0, 50), hfb_v3(1, 0, -8), (hfb_style){.color = RED, .width = 4});
    finish_scene(*state, list);
    assert_float_equal(easel_ink(*state, (hfb_rect){680, 0, 1, 720}).area, 4, 0.1);
    assert_float_equal(easel_ink(*state, (hfb_rect){1270, 0, 1, 720}).area, 4, 0.1);
    assert_float_equal(easel_ink(*state, whole).bounds.x, 658, 1);
}

static void test_a_solid_shows_its_creases_but_not_its_diagonals(void **state)
{
    hfb_draw_list *list = begin_scene(*state, facing_origin(whole));
    draw_cube(list, 0, 4, (hfb_style){.color = RED, .width = 2, .fill = BLUE});
    finish_scene(*state, list);
    assert_float_equal(easel_ink(*state, whole).area, 4 * 144 * 2, 12);
}

static void test_scenes_keep_their_own_viewport_clip_and_depth_when_appended(void **state)
{
    hfb_draw_list *list = easel_begin(*state);
    hfb_draw_list *other = hfb_draw_list_create(hfb_draw_resources(list));
    const hfb_space_desc left = facing_origin((hfb_rect){0, 0, 400, 400});
    hfb_space_begin(list, &left);
    draw_cube(list, 8, 10, (hfb_style){.fill = GREEN});
    hfb_space_end(list);
    hfb_draw_clip(other, (hfb_rect){200, 0, 1000, 720});
    hfb_space_begin(other, &left);
    draw_cube(other, 0, 2, (hfb_style){.fill = RED});
    hfb_space_end(other);
    hfb_draw_append(list, other);
    hfb_draw_box(list, (hfb_rect){0, 0, 50, 50}, 0, (hfb_style){.fill = BLUE});
    easel_capture(*state);
    hfb_draw_list_destroy(other);
    assert_float_equal(easel_ink(*state, whole).area, 20 * 40, 1);
    assert_int_equal(easel_pixel(*state, 399, 399), GREEN);
    assert_int_equal(easel_pixel(*state, 400, 399), BLACK);
    assert_int_equal(easel_pixel(*state, 25, 25), BLUE);
}

static void test_each_eye_of_an_anaglyph_paints_its_own_channels(void **state)
{
    hfb_draw_list *list = easel_begin(*state);
    for (int eye = 0; eye < 2; eye++) {
        hfb_space_desc desc = facing_origin(whole);
        desc.channels = eye == 0 ? HFB_RED_CHANNEL : HFB_CYAN_CHANNELS;
        desc.camera.eye_offset = eye == 0 ? -1 : 1;
        hfb_space_begin(list, &desc);
        draw_pane(list, 5, HFB_WHITE); // 216 to each side, and shifted by 36.
        hfb_space_end(list);
    }
    easel_capture(*state);
    assert_int_equal(easel_pixel(*state, 640, 360), HFB_WHITE);
    assert_int_equal(easel_pixel(*state, 640 + 216, 360), RED);
    assert_int_equal(easel_pixel(*state, 640 - 216, 360), 0x00ffffffu);
}

static void test_sky_fog_and_sprites(void **state)
{
    hfb_space_desc desc = facing_origin(whole);
    desc.sky = (hfb_sky){BLUE, BLACK, GREEN};
    desc.fog = (hfb_fog){BLACK, 6, 16};
    hfb_draw_list *list = begin_scene(*state, desc);
    draw_cube(list, 0, 2, (hfb_style){.fill = RED});
    hfb_space_sprite(list, hfb_v3(5, 0, 5), 0.5f, RED);
    hfb_space_sprite(list, hfb_v3(-9, 0, -8), 0.5f, RED);
    finish_scene(*state, list);
    assert_int_equal(easel_pixel(*state, 640, 5), BLUE);
    assert_int_equal(easel_pixel(*state, 640, 715), GREEN);
    assert_int_equal(easel_pixel(*state, 640, 360), 0x990000ffu); // Four tenths fog.
    assert_float_equal(easel_ink(*state, (hfb_rect){800, 0, 400, 720}).centre.x, 1000, 0.5);
    assert_float_equal(easel_ink(*state, (hfb_rect){0, 0, 600, 720}).area, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_picked_ray_returns_to_the_projected_point),
        cmocka_unit_test(test_the_nearer_solid_shows_whatever_the_order),
        cmocka_unit_test(test_faces_blend_from_back_to_front_and_hide_behind_solids),
        cmocka_unit_test(test_a_slanted_face_and_edge_are_cut_where_they_enter_a_solid),
        cmocka_unit_test(test_an_edge_keeps_its_width_even_from_behind_the_eye),
        cmocka_unit_test(test_a_solid_shows_its_creases_but_not_its_diagonals),
        cmocka_unit_test(test_scenes_keep_their_own_viewport_clip_and_depth_when_appended),
        cmocka_unit_test(test_each_eye_of_an_anaglyph_paints_its_own_channels),
        cmocka_unit_test(test_sky_fog_and_sprites),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
