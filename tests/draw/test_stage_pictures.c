// Which of a tile sheet's pictures a stage shows, read from the real renderer's pixels.
#include "draw/easel.h"
#include "hfb/base/memory.h"
#include "hfb/base/trig.h"
#include "hfb/scene/stage_view.h"

enum {
    TILES = 10,
    TILE_SIDE = 8,
    RED_STEP = 25, // Tile N is flat, with a red of N times this.
    FRAME_TICKS = 5,
};

// Tile 0 turns into tile 9 for the second half of each second. The walker stands on the right.
static const char map_text[] =
    "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
    "<tileset firstgid='1' name='sheet' tilewidth='8' tileheight='8' tilecount='10' columns='10'>"
    "<image source='sheet.png' width='80' height='8'/><tile id='0'><animation>"
    "<frame tileid='0' duration='500'/><frame tileid='9' duration='500'/></animation></tile>"
    "</tileset><layer width='2' height='1'><data encoding='csv'>1,1</data></layer>"
    "<objectgroup><object type='walker' x='12' y='4'/></objectgroup></map>";

static hfb_stage *load_stage(void)
{
    const hfb_path folder = test_folder("stage-pictures");
    uint8_t pixels[TILE_SIDE * TILES * TILE_SIDE][4] = {{0}};
    for (size_t i = 0; i < HFB_COUNT(pixels); i++) {
        pixels[i][0] = (uint8_t)(i / TILE_SIDE % TILES * RED_STEP);
        pixels[i][3] = UINT8_MAX;
    }
    const hfb_picture sheet = {TILES * TILE_SIDE, TILE_SIDE, &pixels[0][0]};
    hfb_error error = {0};
    assert_ok(hfb_png_save(&sheet, hfb_path_format("%s/sheet.png", folder.text).text, &error),
              &error);

    hfb_bundle *content = hfb_bundle_create();
    const hfb_path path = test_write(&folder, "m.tmx", map_text);
    const hfb_blob *map = hfb_bundle_add_file(content, "maps/m.tmx", path.text, &error);
    assert_ok(map != NULL, &error);
    const hfb_object_kind walker = {"walker", .radius = 0.3f, .actor = true};
    hfb_stage *stage = hfb_stage_create(&(hfb_stage_desc){.kinds = &walker, .kind_count = 1},
                                        content, map, &error);
    hfb_bundle_release(content);
    assert_ok(stage != NULL, &error);
    return stage;
}

static int tile_shown(easel *on, hfb_stage_view *view, int square)
{
    hfb_draw_list *list = easel_begin(on);
    hfb_stage_view_reset(view);
    hfb_stage_view_draw(view, list, hfb_draw_canvas(list), 0, 0);
    easel_capture(on);
    const hfb_vec2 at =
        hfb_project(hfb_stage_view_projection(view), (hfb_vec3){(float)square + 0.5f, 0.5f, 0});
    const int red = (int)(easel_pixel(on, (int)at.x, (int)at.y) >> 24);
    return (red + RED_STEP / 2) / RED_STEP;
}

static void run_until(hfb_stage *stage, uint32_t tick)
{
    while (hfb_stage_tick(stage) < tick) {
        hfb_stage_process(stage, NULL);
    }
}

static void test_pictures_follow_facing_frame_and_tile_animation(void **state)
{
    easel *on = *state;
    hfb_stage *stage = load_stage();
    const hfb_look look = {"walker",     .tileset = "sheet", .tile = 1,
                           .facings = 4, .frames = 2,        .frame_ticks = FRAME_TICKS};
    hfb_stage_view *view =
        hfb_stage_view_create(&(hfb_stage_view_desc){stage, &look, .look_count = 1});
    hfb_object *walker = hfb_stage_next(stage, HFB_ALL_KINDS, NULL);
    const float degrees[] = {10, 80, -170, -100};
    for (int i = 0; i < 4; i++) {
        walker->facing = degrees[i] * HFB_TAU / 360;
        assert_int_equal(tile_shown(on, view, 1), 1 + 2 * i);
    }
    run_until(stage, FRAME_TICKS);
    assert_int_equal(tile_shown(on, view, 1), 8);
    assert_int_equal(tile_shown(on, view, 0), 0);
    run_until(stage, 8 * FRAME_TICKS);
    assert_int_equal(tile_shown(on, view, 1), 7);
    assert_int_equal(tile_shown(on, view, 0), 9);
    hfb_stage_view_destroy(view);
    hfb_stage_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_pictures_follow_facing_frame_and_tile_animation),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
