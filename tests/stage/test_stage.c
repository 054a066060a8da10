// The stage's rules side, and its view's order and picking, against slow and plain answers.
#include <stdlib.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/scene/depth.h"
#include "hfb/scene/stage_view.h"
#include "hfb/sim/stage/queries.h"
#include "hfb/sim/stage/routes.h"
#include "support/test.h"

enum {
    WALKER,
    SPLITTER
};

// It replaces itself with two walkers.
static void split(hfb_stage *stage, hfb_object *object, void *context)
{
    (void)context;
    hfb_stage_remove(stage, object);
    hfb_stage_spawn(stage, WALKER, object->at);
    hfb_stage_spawn(stage, WALKER, object->at);
}

static const hfb_object_kind kinds[] = {
    [WALKER] = {"walker", 0.3f, 0.6f, .actor = true},
    [SPLITTER] = {"splitter", .process = split},
};

static hfb_stage *try_stage(const char *attributes, const char *body, hfb_error *error)
{
    char text[2048];
    hfb_text_format(text, sizeof text,
                    "<map %s tilewidth='64' tileheight='32'><tileset firstgid='1' name='t' "
                    "tilewidth='64' tileheight='32'><tile id='0'/><tile id='1'><properties>"
                    "<property name='height' value='2'/></properties></tile></tileset>%s</map>",
                    attributes, body);
    hfb_bundle *content = hfb_bundle_create();
    const hfb_blob *map = hfb_bundle_add(content, "maps/m.tmx", hfb_span_of_text(text), error);
    const hfb_stage_desc desc = {"test", kinds, .kind_count = HFB_COUNT(kinds)};
    hfb_stage *stage = hfb_stage_create(&desc, content, map, error);
    hfb_bundle_release(content);
    return stage;
}

// Four squares east by six north, with a wall along y = 3 from x = 1, and a void at (3, 0).
static hfb_stage *yard(void)
{
    hfb_error error = {0};
    hfb_stage *stage = try_stage("orientation='isometric' width='6' height='4'",
                                 "<layer width='6' height='4'><data encoding='csv'>1,1,2,1,1,0, "
                                 "1,1,2,1,1,1, 1,1,2,1,1,1, 1,1,1,1,1,1</data></layer><objectgroup>"
                                 "<object type='Walker' x='144' y='48'/></objectgroup>",
                                 &error);
    assert_ok(stage != NULL, &error);
    return stage;
}

static void test_tileds_axes_are_turned_to_face_north_east(void **state)
{
    (void)state;
    hfb_stage *stage = yard();
    const hfb_object *walker = hfb_stage_next(stage, HFB_ALL_KINDS, NULL);
    assert_true(walker->at.x == 2.5f && walker->at.y == 1.5f);
    assert_true(hfb_stage_height(stage, (hfb_point){3, 0}) == HFB_VOID);
    assert_true(hfb_stage_height(stage, (hfb_point){1, 3}) == 2);
    assert_true(hfb_stage_height(stage, (hfb_point){0, 3}) == 0);
    hfb_stage_destroy(stage);
}

static void test_an_unknown_class_is_refused_only_in_the_games_own_map(void **state)
{
    (void)state;
#define DRAGON "<objectgroup><object type='dragon'/></objectgroup>"
    const char *size = "orientation='isometric' width='2' height='2'";
    hfb_error error = {0};
    hfb_stage *stage = try_stage(size, DRAGON, &error);
    assert_non_null(stage);
    hfb_stage_destroy(stage);
    assert_null(try_stage(
        size, "<properties><property name='game' value='test'/></properties>" DRAGON, &error));
    assert_contains(error.message, "'dragon'");
}

// The map is wider than the table of occupants, so far squares share lists.
static void test_searches_match_a_scan_while_objects_come_go_and_move(void **state)
{
    (void)state;
    hfb_error error = {0};
    hfb_stage *stage = try_stage("orientation='orthogonal' width='300' height='9'", "", &error);
    hfb_random random = {7};
    for (int round = 0; round < 400; round++) {
        const float x = hfb_random_between(&random, 0, 300);
        const hfb_vec3 at = {x, hfb_random_between(&random, 0, 9), 0};
        hfb_stage_spawn(stage, SPLITTER, at);
        hfb_stage_process(stage, NULL);
        assert_int_equal(hfb_stage_count(stage, HFB_ALL_KINDS), 2 * (round + 1));
        int expected = 0;
        HFB_STAGE_EACH (object, stage, HFB_ALL_KINDS) {
            const float y = hfb_random_between(&random, 0, 9);
            hfb_stage_place(stage, object, (hfb_vec3){fmodf(object->at.x + y, 300), y, 0});
            expected += hfb_v2_length(hfb_v2_sub(hfb_flat(object->at), hfb_flat(at))) <= 5.3f;
        }
        hfb_search search = hfb_stage_within(stage, hfb_flat(at), 5, HFB_KIND(WALKER));
        while (hfb_search_next(&search) != NULL) {
            expected--;
        }
        assert_int_equal(expected, 0);
    }
    hfb_stage_destroy(stage);
}

static void test_a_wall_stops_shots_sight_and_actors_who_then_go_round(void **state)
{
    (void)state;
    hfb_stage *stage = yard();
    hfb_object *walker = hfb_stage_next(stage, HFB_ALL_KINDS, NULL);
    const hfb_object *beyond = hfb_stage_spawn(stage, WALKER, (hfb_vec3){2.5f, 5.5f, 0});
    const hfb_hit hit = hfb_stage_sweep(stage, &(hfb_shot){{2.5f, 0, 1}, .to = {2.5f, 900, 1}});
    assert_float_equal(hit.at.y, 3, 0.001f);
    assert_false(hfb_stage_sweep(stage, &(hfb_shot){{2.5f, 0, 2.1f}, .to = {2.5f, 9, 2.1f}}).hit);
    assert_false(hfb_stage_sees(stage, walker, beyond));

    assert_true(hfb_stage_slide(stage, walker, hfb_v2(1, 20)));
    assert_float_equal(walker->at.x, 3.5f, 0.01f);
    assert_float_equal(walker->at.y, 2.7f, 0.01f);

    // Three west, two north, then one diagonal and one east.
    const hfb_route_query query = {walker, .to = hfb_flat(beyond->at)};
    assert_int_equal(hfb_route_find(hfb_stage_router(stage), &query).count, 8);
    for (int tick = 0; tick < 100; tick++) {
        hfb_stage_slide(stage, walker,
                        hfb_v2_scale(hfb_stage_way_to(stage, walker, query.to), 0.1f));
    }
    assert_true(hfb_v2_length(hfb_v2_sub(hfb_flat(walker->at), query.to)) < 0.11f);
    assert_true(hfb_stage_sees(stage, walker, beyond));
    hfb_stage_destroy(stage);
}

enum {
    SIDE = 7,
    BOXES = SIDE * SIDE + 14,
    PIXELS = 90
};

// Columns, and actors of many sizes that stand on whatever is under them.
static void build_scene(hfb_random *random, hfb_box *boxes)
{
    for (int i = 0; i < BOXES; i++) {
        const bool column = i < SIDE * SIDE;
        const float x = hfb_random_between(random, 0, SIDE);
        hfb_vec2 at = {x, hfb_random_between(random, 0, SIDE)};
        at = column ? hfb_square_middle((hfb_point){i % SIDE, i / SIDE}) : at;
        const float radius = column ? 0.5f : hfb_random_between(random, 0.15f, 1.1f);
        const bool flat = column && hfb_random_below(random, 4) != 0;
        const float height = flat ? 0.01f : hfb_random_between(random, 0.3f, 2);
        float z = 0;
        for (int j = 0; !column && j < i; j++) {
            if (at.x + radius > boxes[j].low.x && at.x - radius < boxes[j].high.x &&
                at.y + radius > boxes[j].low.y && at.y - radius < boxes[j].high.y) {
                z = fmaxf(z, boxes[j].high.z);
            }
        }
        boxes[i] = hfb_box_on(hfb_raised(at, z), radius, height);
    }
}

// How high the line of sight through (x, y, 0) meets the box; below 0 if it misses.
static float depth_at(hfb_box box, float x, float y)
{
    const float top = fminf(box.high.z, fminf(x - box.low.x, y - box.low.y));
    const float bottom = fmaxf(box.low.z, fmaxf(x - box.high.x, y - box.high.y));
    return top > bottom + 0.001f ? top : -1;
}

static void test_painting_in_order_matches_a_depth_buffer(void **state)
{
    (void)state;
    hfb_sorter *sorter = hfb_sorter_create(true);
    hfb_random random = {1};
    int tangled = 0;
    for (int scene = 0; scene < 40; scene++) {
        hfb_box boxes[BOXES];
        build_scene(&random, boxes);
        const hfb_depth_order order = hfb_sort_boxes(sorter, boxes, BOXES);
        tangled += order.tangled;
        for (int pixel = 0; !order.tangled && pixel < PIXELS * PIXELS; pixel++) {
            const div_t at = div(pixel, PIXELS);
            float painted = -1;
            float nearest = -1;
            for (int i = 0; i < BOXES; i++) {
                const float depth =
                    depth_at(boxes[order.indices[i]], (float)at.quot / 7, (float)at.rem / 7);
                painted = depth >= 0 ? depth : painted;
                nearest = fmaxf(nearest, depth);
            }
            assert_true(painted == nearest);
        }
    }
    assert_int_equal(tangled, 0);
    hfb_sorter_destroy(sorter);
}

static void test_picking_finds_what_is_drawn_at_every_zoom(void **state)
{
    (void)state;
    hfb_stage *stage = yard();
    hfb_resources *resources = hfb_resources_create();
    hfb_draw_list *list = hfb_draw_list_create(resources);
    hfb_stage_view *view = hfb_stage_view_create(&(hfb_stage_view_desc){.stage = stage});
    for (int step = 0; step < 6; step++) {
        hfb_stage_view_zoom(view, step == 0 ? 0.4f : 1.3f);
        hfb_stage_view_scroll(view, hfb_v2(13, -7));
        hfb_stage_view_draw(view, list, hfb_draw_canvas(list), 0, 1);
        const hfb_projection *seen = hfb_stage_view_projection(view);
        const hfb_pick top =
            hfb_stage_view_pick(view, hfb_project(seen, (hfb_vec3){1.2f, 3.9f, 2}));
        assert_true(top.square.x == 1 && top.square.y == 3 && fabsf(top.at.z - 2) < 0.001f);
        const hfb_pick actor =
            hfb_stage_view_pick(view, hfb_project(seen, (hfb_vec3){2.5f, 1.5f, 0.6f}));
        assert_non_null(hfb_stage_get(stage, actor.object));
        assert_false(hfb_stage_view_pick(view, hfb_project(seen, (hfb_vec3){3.5f, 0.2f, 0})).hit);
    }
    hfb_stage_view_destroy(view);
    hfb_draw_list_destroy(list);
    hfb_resources_destroy(resources);
    hfb_stage_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_tileds_axes_are_turned_to_face_north_east),
        cmocka_unit_test(test_an_unknown_class_is_refused_only_in_the_games_own_map),
        cmocka_unit_test(test_searches_match_a_scan_while_objects_come_go_and_move),
        cmocka_unit_test(test_a_wall_stops_shots_sight_and_actors_who_then_go_round),
        cmocka_unit_test(test_painting_in_order_matches_a_depth_buffer),
        cmocka_unit_test(test_picking_finds_what_is_drawn_at_every_zoom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
