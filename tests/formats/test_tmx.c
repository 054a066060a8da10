// Everything in a Tiled map but its cells.
#include "support/test.h"

#include "formats/maps.h"
#include "formats/texts.h"
#include "hfb/base/memory.h"

#define assert_at(point, wanted_x, wanted_y)            \
    do {                                                \
        assert_float_equal((point).x, wanted_x, 1e-3f); \
        assert_float_equal((point).y, wanted_y, 1e-3f); \
    } while (0)
#define assert_color(color, ...) assert_memory_equal(&(color), (&(hfb_tmx_color){__VA_ARGS__}), 4)

#define PROPERTY(name, value) \
    "<properties><property name='" name "' value='" value "'/></properties>"

static void test_a_staggered_map_states_its_layout(void **state)
{
    (void)state;
    hfb_tmx *map =
        make_map("orientation='staggered' width='3' height='5' staggeraxis='x' "
                 "staggerindex='even' renderorder='right-up' backgroundcolor='#80102030'",
                 "<editorsettings><export target='x'/></editorsettings>");
    assert_int_equal(map->orientation, HFB_TMX_STAGGERED);
    assert_true(map->staggers_x && map->staggers_even);
    assert_true(map->draws_upward && !map->draws_leftward);
    assert_int_equal(map->bounds.height, 5);
    assert_color(map->background, 0x10, 0x20, 0x30, 0x80);
    hfb_tmx_free(map);
}

static void test_groups_open_out_and_hand_down_their_settings(void **state)
{
    (void)state;
    hfb_tmx *map = make_map(
        SMALL_MAP,
        "<group offsetx='10' opacity='0.5' tintcolor='#ff8000' parallaxy='2'>" PROPERTY(
            "a",
            "outer") "\n<group offsety='-3' visible='0'>" PROPERTY("b",
                                                                   "inner") "\n<imagelayer "
                                                                            "name='sky' "
                                                                            "offsetx='1.5' "
                                                                            "opacity='0.5' "
                                                                            "tintcolor='#808080' "
                                                                            "repeaty='1'>"
                                                                            "<image "
                                                                            "source='../art/"
                                                                            "sky.png' "
                                                                            "trans='ff00ff'/></"
                                                                            "imagelayer></group>"
                                                                            "<objectgroup "
                                                                            "name='things' "
                                                                            "draworder='index'"
                                                                            ">" PROPERTY(
                                                                                "A",
                                                                                "own") "</"
                                                                                       "objectgroup"
                                                                                       "></group>"
                                                                                       "<objectgrou"
                                                                                       "p "
                                                                                       "name='free'"
                                                                                       "/>");
    assert_int_equal(map->layer_count, 3);
    const hfb_tmx_layer *sky = &map->layers[0];
    assert_int_equal(sky->kind, HFB_TMX_IMAGE_LAYER);
    assert_int_equal(sky->line, 3);
    assert_at(sky->offset, 11.5f, -3);
    assert_at(sky->parallax, 1, 2);
    assert_float_equal(sky->opacity, 0.25f, 0);
    assert_color(sky->tint, 128, 64, 0, 255);
    assert_true(!sky->visible && sky->repeats_y && !sky->repeats_x);
    assert_string_equal(sky->image.path, "art/sky.png");
    assert_false(sky->image.on_disk);
    assert_color(sky->image.key, 255, 0, 255, 255);
    assert_string_equal(hfb_tmx_text(&sky->properties, "a", ""), "outer");
    assert_string_equal(hfb_tmx_text(&sky->properties, "b", ""), "inner");
    assert_true(map->layers[1].visible && map->layers[1].draws_in_file_order);
    assert_string_equal(hfb_tmx_text(&map->layers[1].properties, "a", ""), "own");
    assert_null(hfb_tmx_find(&map->layers[1].properties, "b"));
    assert_null(hfb_tmx_find(&map->layers[2].properties, "a"));
    assert_at(map->layers[2].offset, 0, 0);
    hfb_tmx_free(map);
}

static void test_properties_are_typed_and_faults_name_their_line(void **state)
{
    (void)state;
    hfb_tmx *map = make_map(
        SMALL_MAP,
        "<properties><property name='lives' type='int' value='20'/>\n"
        "<property name='pace' type='float' value='1.5'/>\n"
        "<property name='dark' type='bool' value='true'/>"
        "<property name='story'>one\ntwo</property>"
        "<property name='door' type='class'>" PROPERTY("key", "red") "</property></properties>");
    const hfb_tmx_properties *all = &map->properties;
    hfb_error error = {0};
    int32_t lives = 0;
    float pace = 0;
    bool dark = false;
    assert_ok(hfb_tmx_int(all, "lives", 1, 99, &lives, &error) &&
                  hfb_tmx_int(all, "absent", 1, 99, &lives, &error) &&
                  hfb_tmx_float(all, "pace", 0, 2, &pace, &error) &&
                  hfb_tmx_bool(all, "dark", &dark, &error),
              &error);
    assert_true(lives == 20 && pace == 1.5f && dark);
    assert_string_equal(hfb_tmx_text(all, "story", ""), "one\ntwo");
    assert_string_equal(hfb_tmx_text(&hfb_tmx_find(all, "door")->members, "key", ""), "red");
    assert_false(hfb_tmx_int(all, "pace", 1, 9, &lives, &error));
    assert_says(&error,
                "m.tmx:2: the property pace is \"1.5\"; make it a whole number from 1 to 9");
    assert_false(hfb_tmx_float(all, "lives", 0, 2, &pace, &error));
    assert_false(hfb_tmx_bool(all, "lives", &dark, &error));
    hfb_tmx_free(map);
}

static void test_gids_lead_to_sheets_and_collections(void **state)
{
    (void)state;
    hfb_tmx *map = make_map(
        "orientation='isometric' width='1' height='1'",
        "<tileset firstgid='100' name='props' tilewidth='9' tileheight='9' objectalignment='right'>"
        "<tile id='7' class='tree' x='2' width='5' height='6'><image source='t.png'/></tile>"
        "<tile id='3' type='rock'><animation><frame tileid='7' duration='250'/></animation>"
        "<objectgroup><object x='1' y='2' width='3' height='4'/></objectgroup></tile></tileset>"
        "<tileset firstgid='1' name='sheet' tilewidth='32' tileheight='32' margin='1' spacing='1'>"
        "<tileoffset x='0' y='16'/><image source='s.png' width='265' height='199'/></tileset>");
    const hfb_tmx_tileset *sheet = hfb_tmx_tileset_of(map, HFB_TMX_FLIP_Y | 99);
    assert_string_equal(sheet->name, "sheet");
    assert_int_equal(sheet->columns, 8);
    assert_int_equal(sheet->tile_count, 48);
    assert_at(sheet->offset, 0, 16);
    assert_at(sheet->anchor, 0.5f, 1);
    assert_at(hfb_tmx_tileset_of(map, 100)->anchor, 1, 0.5f);
    assert_null(hfb_tmx_tileset_of(map, 0));
    assert_null(hfb_tmx_tile_of(map, 104));
    const hfb_tmx_tile *tree = hfb_tmx_tile_of(map, HFB_TMX_FLIP_DIAGONAL | 107);
    assert_string_equal(tree->class_name, "tree");
    assert_string_equal(tree->image.path, "maps/t.png");
    assert_true(tree->part.x == 2 && tree->part.height == 6);
    const hfb_tmx_tile *rock = hfb_tmx_tile_of(map, 103);
    assert_string_equal(rock->class_name, "rock");
    assert_true(rock->frame_count == 1 && rock->frames[0].tile == 7);
    assert_int_equal(rock->frames[0].milliseconds, 250);
    assert_int_equal(rock->collider_count, 1);
    assert_at(rock->colliders[0].size, 3, 4);
    hfb_tmx_free(map);
}

static void test_objects_have_every_shape(void **state)
{
    (void)state;
    hfb_tmx *map = make_map(
        SMALL_MAP, "<tileset firstgid='1' tilewidth='8' tileheight='9'/><objectgroup>"
                   "<object id='4' name='box' type='old' x='1.5' y='-2' width='3' visible='0'/>"
                   "<object class='new'><ellipse/></object><object><capsule/></object>"
                   "<object><point/></object><object><polygon points='0,0 1,0 1,1'/></object>\n"
                   "<object><polyline points='0,0 -2.5,1e2'/></object>"
                   "<object><text wrap='1'>Hello</text></object><object gid='2147483649'/>"
                   "</objectgroup>");
    const hfb_tmx_object *objects = map->layers[0].objects;
    assert_int_equal(map->layers[0].object_count, HFB_TMX_TILE + 1);
    for (int shape = 0; shape <= HFB_TMX_TILE; shape++) {
        assert_int_equal(objects[shape].shape, shape);
    }
    assert_true(objects[0].id == 4 && !objects[0].visible && objects[1].visible);
    assert_at(objects[0].position, 1.5f, -2);
    assert_string_equal(objects[0].class_name, "old");
    assert_string_equal(objects[1].class_name, "new");
    assert_int_equal(objects[HFB_TMX_POLYGON].point_count, 3);
    assert_at(objects[HFB_TMX_POLYLINE].points[1], -2.5f, 100);
    assert_int_equal(objects[HFB_TMX_POLYLINE].line, 2);
    assert_string_equal(objects[HFB_TMX_TEXT].text, "Hello");
    assert_int_equal(objects[HFB_TMX_TILE].gid, HFB_TMX_FLIP_X | 1);
    assert_at(objects[HFB_TMX_TILE].size, 8, 9);
    hfb_tmx_free(map);
}

static void test_objects_turn_clockwise_on_screen(void **state)
{
    (void)state;
    hfb_tmx map = {.tile_width = 32, .tile_height = 16};
    const hfb_tmx_object quarter = {.position = {10, 20}, .rotation = -270};
    const hfb_vec2 exact = hfb_tmx_place(&map, &quarter, hfb_v2(1000, 0));
    assert_true(exact.x == 10 && exact.y == 1020);
    assert_at(hfb_tmx_place(&map, &(hfb_tmx_object){.rotation = -120}, hfb_v2(2, 0)), -1, -1.732f);
    // (8, -8) is shown 16 pixels to the right. Turned, it is 16 pixels down: one cell on each axis.
    map.orientation = HFB_TMX_ISOMETRIC;
    assert_at(hfb_tmx_place(&map, &quarter, hfb_v2(8, -8)), 26, 36);
}

// Returns the map's path.
static hfb_path write_templated_map(const hfb_path *folder)
{
    test_write(folder, "art/a.tsx",
               "<tileset tilewidth='8' tileheight='8'><image source='a.png'/>"
               "<tile id='2' type='crate'>" PROPERTY("from", "tile") "</tile></tileset>");
    test_write(folder, "art/b.tsx", "<tileset name='b' tilewidth='8' tileheight='8'/>");
    test_write(folder, "kinds/a.tx",
               "<template><tileset firstgid='1' source='../art/a.tsx'/>"
               "<object name='a' gid='1073741827' width='5' rotation='90'>" PROPERTY(
                   "hp", "3") "</object></template>");
    test_write(
        folder, "kinds/b.tx",
        "<template><tileset firstgid='1' source='../art/b.tsx'/><object gid='2'/></template>");
    test_write(folder, "kinds/path.tx",
               "<template><object type='path'><polyline points='0,0 4,5'/></object></template>");
    return test_write(
        folder, "m.tmx",
        "<map tilewidth='8' tileheight='8' " SMALL_MAP ">\n"
        "<tileset firstgid='11' source='art/a.tsx'/><objectgroup>\n"
        "<object template='kinds/a.tx' x='7'/>"
        "<object template='kinds/a.tx' name='own' rotation='0'>" PROPERTY(
            "hp", "9") "</object><object template='kinds/b.tx'/><object template='kinds/path.tx'/>"
                       "</objectgroup></map>");
}

static void test_templates_fill_in_what_objects_leave_out(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("tmx-templates");
    const hfb_path path = write_templated_map(&folder);
    hfb_error error = {0};
    hfb_tmx *map = hfb_tmx_load(path.text, &error);
    assert_ok(map != NULL, &error);
    const hfb_tmx_object *objects = map->layers[0].objects;
    assert_int_equal(objects[0].gid, HFB_TMX_FLIP_Y | 13);
    assert_string_equal(objects[0].name, "a");
    assert_string_equal(objects[0].class_name, "crate");
    assert_at(objects[0].size, 5, 8);
    assert_true(objects[0].rotation == 90 && objects[1].rotation == 0 && objects[0].line == 3);
    assert_string_equal(hfb_tmx_text(&objects[0].properties, "hp", ""), "3");
    assert_string_equal(hfb_tmx_text(&objects[1].properties, "hp", ""), "9");
    assert_contains(hfb_tmx_find(&objects[1].properties, "from")->file, "art/a.tsx");
    assert_string_equal(objects[1].name, "own");
    const hfb_tmx_tileset *adopted = hfb_tmx_tileset_of(map, objects[2].gid);
    assert_string_equal(adopted->name, "b");
    assert_int_equal(objects[2].gid - adopted->first_gid, 1);
    assert_at(objects[3].points[1], 4, 5);
    assert_contains(map->tilesets[0].image.path, "tmx-templates/art/a.png");
    assert_true(map->tilesets[0].image.on_disk);
    hfb_tmx_free(map);
}

static void test_a_fault_in_another_file_names_that_file(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"art/a.tsx", "\n<tileset tilewidth='8'/>", "a.tsx:2: <tileset> lacks the attribute"},
        {"art/a.tsx", "<tileset>\n<image", "a.tsx:2: this is not well-formed"},
        {"art/b.tsx", "<map/>", "b.tsx:1: the file starts with <map>, not <tileset>"},
        {"kinds/a.tx", "<template/>", "a.tx:1: <template> lacks the element \"object\""},
        {"kinds/a.tx",
         "<template><tileset firstgid='1' source='no.tsx'/><object gid='1'/></template>",
         "kinds/no.tsx: cannot open it"},
        {"kinds/a.tx",
         "<template><tileset firstgid='1' source='a.tx'/><object gid='1'/></template>",
         "a.tx:1: the file starts with <template>, not <tileset>"},
    };
    const hfb_path folder = test_folder("tmx-faults");
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        const hfb_path path = write_templated_map(&folder);
        test_write(&folder, cases[i][0], cases[i][1]);
        hfb_error error = {0};
        assert_null(hfb_tmx_load(path.text, &error));
        assert_says(&error, cases[i][2]);
    }
    const hfb_path json = test_write(&folder, "m.tmj", "{\"type\": \"map\"}");
    hfb_error error = {0};
    assert_null(hfb_tmx_load(json.text, &error));
    assert_says(&error, "JSON formats are not supported; save this map as XML");
}

static void test_wrong_maps_are_refused_by_name(void **state)
{
    (void)state;
    expect_map_refused("orientation='hexagonal' width='2' height='2'", "",
                       "m.tmx:1: hexagonal maps are not supported");
    expect_map_refused("orientation='isometric' width='2'", "", "lacks the attribute \"height\"");
    expect_map_refused(SMALL_MAP, "\n<tileset firstgid='1' source='t.tsx'/>", "m.tmx:2: \"t.tsx\"");
    expect_map_refused(SMALL_MAP, "<group tintcolor='red'/>", "is not a colour");
    expect_map_refused(SMALL_MAP, "<objectgroup><object gid='3'/></objectgroup>", "in no tileset");
    expect_map_refused(SMALL_MAP,
                       "<objectgroup><object><polyline points='0,0 1'/></object></objectgroup>",
                       "the last point has no y");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_staggered_map_states_its_layout),
        cmocka_unit_test(test_groups_open_out_and_hand_down_their_settings),
        cmocka_unit_test(test_properties_are_typed_and_faults_name_their_line),
        cmocka_unit_test(test_gids_lead_to_sheets_and_collections),
        cmocka_unit_test(test_objects_have_every_shape),
        cmocka_unit_test(test_objects_turn_clockwise_on_screen),
        cmocka_unit_test(test_templates_fill_in_what_objects_leave_out),
        cmocka_unit_test(test_a_fault_in_another_file_names_that_file),
        cmocka_unit_test(test_wrong_maps_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
