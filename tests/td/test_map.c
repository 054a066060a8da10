#include "games/td/rules/commands.h"
#include "games/td/rules/wave_text.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "td/field.h"

#define LINE(points) "<objectgroup><object><polyline points='" points "'/></object></objectgroup>"

// `rows` has a character for each cell: '.' open, '=' road and '#' blocked.
static void assert_ground(const char *tmx, const char *rows)
{
    hfb_run *run = field_start("", tmx);
    const td_map *map = &field_game(run)->map;
    char drawn[128] = "";
    assert_true(map->width * map->height < (int32_t)sizeof drawn);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        drawn[i] = ".=#"[map->ground[i]];
    }
    assert_string_equal(drawn, rows);
    hfb_run_destroy(run);
}

static void test_a_path_along_borders_takes_both_sides_and_a_diagonal_its_corners(void **state)
{
    (void)state;
    assert_ground(FIELD_MAP LINE("0,10 40,10") LINE("75,5 115,45") "</map>", "=====..==..."
                                                                             "=====..===.."
                                                                             "........===."
                                                                             ".........==="
                                                                             "..........=="
                                                                             "............");
}

static void test_objects_block_by_name_class_property_or_layer(void **state)
{
    (void)state;
    assert_ground(FIELD_MAP FIELD_PATH
                  "<objectgroup><object name='Blocked' width='20' height='10'/>"
                  "<object type='blocked' x='31' y='1'><point/></object>"
                  "<object x='50' width='10' height='40'><properties>"
                  "<property name='blocked' type='bool' value='true'/></properties></object>"
                  "<object name='scenery' x='70' width='10' height='10'/></objectgroup>"
                  "<objectgroup name='blocked' offsety='30'>"
                  "<object><polygon points='0,0 32,0 0,32'/></object>"
                  "<object x='70' width='50' height='30'><ellipse/></object></objectgroup></map>",
                  "##.#.#......"
                  ".....#......"
                  "============"
                  "###..#..###."
                  "##.....#####"
                  "#.......###.");
}

static void test_tiles_block_by_class_or_layer(void **state)
{
    (void)state;
    assert_ground(
        "<map orientation='orthogonal' width='4' height='3' tilewidth='10' tileheight='10'>"
        "<tileset firstgid='1' name='t' tilewidth='10' tileheight='10' tilecount='2' columns='2'>"
        "<image source='t.png' width='20' height='10'/><tile id='1' type='blocked'/></tileset>"
        "<layer width='4' height='3'><data encoding='csv'>1,2,1,1,1,1,1,1,1,1,1,1</data></layer>"
        "<layer name='blocked' width='4' height='3'>"
        "<data encoding='csv'>0,0,0,1,0,0,0,0,0,0,0,0</data></layer>"
        "<objectgroup><object gid='2' x='20' y='20' width='10' height='10'/></objectgroup>" LINE(
            "0,25 40,25") "</map>",
        ".#.#"
        "..#."
        "====");
}

static void test_enemies_take_the_paths_in_turn_at_one_speed(void **state)
{
    (void)state;
    hfb_run *run = field_start(
        "<waves id='test'><wave><group enemy='walker' count='2' gap='0'/></wave></waves>",
        FIELD_MAP LINE("0,0 20,0 20,0 20,60") LINE("0,0 80,60") "</map>");
    assert_true(hfb_run_apply(run, td_send_wave(), NULL));
    field_step(run, 1 + 5 * 16);
    const td_enemy *enemies = td_enemies(field_game(run));
    assert_int_equal(enemies[0].at.x, 2 * TD_CELL);
    assert_int_equal(enemies[0].at.y, 3 * TD_CELL);
    assert_in_range(enemies[1].at.x, 4 * TD_CELL - 1, 4 * TD_CELL);
    assert_in_range(enemies[1].at.y, 3 * TD_CELL - 1, 3 * TD_CELL);
    hfb_run_destroy(run);
}

static void test_a_map_chooses_its_difficulty(void **state)
{
    (void)state;
    hfb_run *run = field_start("<difficulty id='rich' waves='test' money='999' lives='1'/>",
                               FIELD_MAP "<properties><property name='difficulty' value='Rich'/>"
                                         "</properties>" FIELD_PATH "</map>");
    assert_int_equal(field_game(run)->state->money, 999);
    assert_string_equal(field_game(run)->map.title, "field");
    hfb_run_destroy(run);
}

static void test_a_bad_map_is_named_with_its_line(void **state)
{
    (void)state;
    // Each fault is on the second line.
    static const char *const cases[][2] = {
        {"\n" FIELD_MAP "</map>", "has no path"},
        {FIELD_MAP "\n" LINE("0,0 141,0") "</map>", "point 2 of this path is off the map"},
        {FIELD_MAP "\n" LINE("5,5 5,5") "</map>", "has no length"},
        {FIELD_MAP "<properties>\n<property name='difficulty' value='hard'/></properties></map>",
         "no difficulty \"hard\"; use one of plain"},
        {FIELD_MAP "<objectgroup><properties>\n<property name='blocked' value='maybe'/>"
                   "</properties></objectgroup></map>",
         "blocked"},
        {"\n<map orientation='isometric' width='2' height='2' tilewidth='8' tileheight='4'/>",
         "needs an orthogonal one"},
        {"\n<map orientation='orthogonal' width='257' height='2' tilewidth='8' tileheight='8'/>",
         "257 by 2 cells"},
    };
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        field_assert_refused("", cases[i][0], "field.tmx:2: ", cases[i][1]);
    }
}

#define WITH_PROPERTIES(properties) \
    FIELD_MAP "<properties>" properties "</properties>" FIELD_PATH "</map>"

static void test_a_map_has_its_own_waves_money_and_lives(void **state)
{
    (void)state;
    hfb_run *run = field_start(
        "", WITH_PROPERTIES("<property name='waves' value='3'/><property name='money' value='9'/>"
                            "<property name='lives' value='7'/>"
                            "<property name='Wave 2' value=' 4 Walker,2  tank 150 % ,'/>"));
    const td_game *game = field_game(run);
    assert_int_equal(game->state->money, 9);
    assert_int_equal(game->state->lives, 7);
    assert_int_equal(td_wave_count(game), 3);
    char text[TD_WAVE_TEXT_SIZE];
    const td_wave *own = td_coming_wave(game, 1);
    assert_string_equal(td_wave_text(&game->content, own, text), "4 walker, 2 tank 150%");
    assert_int_equal(own->enemy_count, 6);
    assert_int_equal(own->groups[1].gap, 2 * HFB_TICK_RATE);
    assert_string_equal(td_wave_text(&game->content, td_coming_wave(game, 2), text), "1 walker");
    hfb_run_destroy(run);
}

static void test_a_bad_wave_is_named_with_its_line(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"wave 1", "3 ghost", "\"ghost\"; use one of walker, tank"},
        {"wave 1", "walker", "not a count"},
        {"wave 1", "0 walker", "not a count"},
        {"wave 1", "1 walker x%", "not a percentage"},
        {"wave 1", "1 %", "not a percentage"},
        {"wave 1", " , ", "empty"},
        {"wave 2", "1 walker", "waves 1 to 1"},
        {"waves", "1001", "waves"},
    };
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        char map[512];
        hfb_text_format(map, sizeof map, WITH_PROPERTIES("\n<property name='%s' value='%s'/>"),
                        cases[i][0], cases[i][1]);
        field_assert_refused("", map, "field.tmx:2: ", cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_map_has_its_own_waves_money_and_lives),
        cmocka_unit_test(test_a_bad_wave_is_named_with_its_line),
        cmocka_unit_test(test_a_path_along_borders_takes_both_sides_and_a_diagonal_its_corners),
        cmocka_unit_test(test_objects_block_by_name_class_property_or_layer),
        cmocka_unit_test(test_tiles_block_by_class_or_layer),
        cmocka_unit_test(test_enemies_take_the_paths_in_turn_at_one_speed),
        cmocka_unit_test(test_a_map_chooses_its_difficulty),
        cmocka_unit_test(test_a_bad_map_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
