// Each figure is compared, pixel by pixel, with a slow model of it: a dense outline of points.
#include "easel.h"
#include "hfb/base/memory.h"
#include "hfb/base/random.h"

#define WIDTH 5.0f
#define FAINT 0xffffff80u // Any pixel painted twice shows.
#define TOLERANCE 0.06f
#define CORNER_TOLERANCE 0.3f // A fill's anti-aliasing is only approximate at a corner.

enum {
    ARC_STEPS = 16, // To a quarter turn.
    MAX_POINTS = 4 * (ARC_STEPS + 1),
    TRIALS = 6,
    SIDE = 160,
};

typedef struct outline {
    hfb_vec2 points[MAX_POINTS];
    uint32_t count;
    bool open;
} outline;

typedef struct placing {
    hfb_vec2 centre;
    float radius;
    float angle;
} placing;

// Draws a figure and returns its model.
typedef outline figure(hfb_draw_list *list, placing at, hfb_style style);

static void add_point(outline *model, hfb_vec2 centre, float radius, float angle)
{
    model->points[model->count++] =
        hfb_v2(centre.x + radius * cosf(angle), centre.y + radius * sinf(angle));
}

static void add_arc(outline *model, placing at, float sweep, int steps)
{
    for (int i = 0; i <= steps; i++) {
        add_point(model, at.centre, at.radius, at.angle + sweep * (float)i / (float)steps);
    }
}

// Below 0 inside.
static float distance_to(const outline *model, hfb_vec2 point)
{
    float nearest = INFINITY;
    bool inside = false;
    for (uint32_t i = 0; i < model->count - model->open; i++) {
        const hfb_vec2 a = hfb_v2_sub(model->points[i], point);
        const hfb_vec2 b = hfb_v2_sub(model->points[(i + 1) % model->count], point);
        const hfb_vec2 side = hfb_v2_sub(b, a);
        const float along = -hfb_v2_dot(a, side) / fmaxf(hfb_v2_dot(side, side), 1e-9f);
        nearest =
            fminf(nearest, hfb_v2_length(hfb_v2_along(a, side, HFB_CLAMP(along, 0.0f, 1.0f))));
        inside ^= (a.y > 0) != (b.y > 0) && a.x - a.y * side.x / side.y > 0;
    }
    return inside && !model->open ? -nearest : nearest;
}

static bool near_corner(const outline *model, hfb_vec2 point)
{
    bool near = false;
    for (uint32_t i = 0; model->count <= ARC_STEPS && i < model->count; i++) {
        near |= hfb_v2_length(hfb_v2_sub(model->points[i], point)) < 4;
    }
    return near;
}

static void compare(const easel *on, const outline *model, int left, int top, bool filled)
{
    for (int y = top; y < top + SIDE; y++) {
        for (int x = left; x < left + SIDE; x++) {
            const hfb_vec2 point = {(float)x + 0.5f, (float)y + 0.5f};
            const float distance = distance_to(model, point);
            const float beyond = filled ? distance : fabsf(distance) - WIDTH / 2;
            const float expected = HFB_CLAMP(0.5f - beyond, 0.0f, 1.0f) * 128 / 255;
            const float drawn = (float)(easel_pixel(on, x, y) >> 24) / 255;
            if (fabsf(drawn - expected) >
                (filled && near_corner(model, point) ? CORNER_TOLERANCE : TOLERANCE)) {
                fail_msg("pixel %d, %d is %.2f and should be %.2f", x, y, drawn, expected);
            }
        }
    }
}

// Outlined and filled, at sizes on both sides of where a figure is cut into pieces.
static void check(easel *on, figure *draw)
{
    hfb_random random = {7};
    outline models[TRIALS][2];
    hfb_draw_list *list = easel_begin(on);
    for (int i = 0; i < TRIALS; i++) {
        placing at = {.radius = 12 + 12 * (float)i};
        at.centre.x = SIDE * ((float)i + 0.5f) + hfb_random_between(&random, 0, 1);
        at.centre.y = SIDE * 0.5f + hfb_random_between(&random, 0, 1);
        at.angle = hfb_random_between(&random, -HFB_TAU, HFB_TAU);
        models[i][0] = draw(list, at, (hfb_style){.color = FAINT, .width = WIDTH});
        at.centre.y += SIDE;
        models[i][1] = draw(list, at, (hfb_style){.fill = FAINT});
    }
    easel_capture(on);
    for (int i = 0; i < TRIALS; i++) {
        compare(on, &models[i][0], SIDE * i, 0, false);
        if (models[i][1].open) {
            assert_true(easel_ink(on, (hfb_rect){SIDE * (float)i, SIDE, SIDE, SIDE}).area == 0);
        } else {
            compare(on, &models[i][1], SIDE * i, SIDE, true);
        }
    }
}

static outline line(hfb_draw_list *list, placing at, hfb_style style)
{
    outline model = {.open = true};
    add_arc(&model, at, HFB_PI, 1);
    hfb_draw_line(list, model.points[0], model.points[1], style);
    return model;
}

static outline polyline(hfb_draw_list *list, placing at, hfb_style style)
{
    outline model = {.open = true};
    add_arc(&model, at, -5, 4);
    hfb_draw_polyline(list, model.points, model.count, style);
    return model;
}

static outline circle(hfb_draw_list *list, placing at, hfb_style style)
{
    outline model = {0};
    add_arc(&model, at, HFB_TAU, 4 * ARC_STEPS);
    hfb_draw_circle(list, at.centre, at.radius, style);
    return model;
}

static outline arc(hfb_draw_list *list, placing at, hfb_style style)
{
    const float sweep = at.angle * 0.8f;
    outline model = {.open = true};
    add_arc(&model, at, sweep, 4 * ARC_STEPS);
    hfb_draw_arc(list, at.centre, at.radius, at.angle, sweep, style);
    return model;
}

static outline triangle(hfb_draw_list *list, placing at, hfb_style style)
{
    outline model = {0};
    add_arc(&model, at, copysignf(3.6f, at.angle), 2);
    hfb_draw_triangle(list, model.points[0], model.points[1], model.points[2], style);
    return model;
}

static outline ngon(hfb_draw_list *list, placing at, hfb_style style)
{
    const int sides = 3 + (int)at.radius % 5;
    outline model = {0};
    add_arc(&model, at, HFB_TAU, sides);
    hfb_draw_ngon(list, at.centre, at.radius, (uint32_t)sides, at.angle, style);
    return model;
}

static outline star(hfb_draw_list *list, placing at, hfb_style style)
{
    outline model = {0};
    for (int i = 0; i < 10; i++) {
        add_point(&model, at.centre, at.radius * (i % 2 == 0 ? 1 : 0.5f),
                  at.angle + HFB_TAU * (float)i / 10);
    }
    hfb_draw_star(list, at.centre, at.radius, at.radius / 2, 5, at.angle, style);
    return model;
}

static outline turned_box(hfb_draw_list *list, placing at, hfb_style style)
{
    outline model = {0};
    for (int i = 0; i < 4; i++) {
        const float side = at.angle + HFB_PI / 2 * (float)i;
        const hfb_vec2 out = {cosf(side + HFB_PI / 4), sinf(side + HFB_PI / 4)};
        const hfb_vec2 centre = hfb_v2_along(at.centre, out, at.radius * 0.5f * sqrtf(2));
        add_arc(&model, (placing){centre, at.radius / 4, side}, HFB_PI / 2, ARC_STEPS);
    }
    hfb_draw_save(list);
    hfb_draw_transform(list, (hfb_transform){at.centre, at.angle, at.radius / 4});
    style.width /= at.radius / 4;
    hfb_draw_box(list, (hfb_rect){-3, -3, 6, 6}, 1, style);
    hfb_draw_restore(list);
    return model;
}

static void test_lines_cover_what_they_should(void **state)
{
    check(*state, line);
    check(*state, polyline);
}

static void test_round_figures_cover_what_they_should(void **state)
{
    check(*state, circle);
    check(*state, arc);
    check(*state, turned_box);
}

static void test_polygons_cover_what_they_should(void **state)
{
    check(*state, triangle);
    check(*state, ngon);
    check(*state, star);
}

static void test_a_panel_has_a_crisp_edge_and_an_even_inside(void **state)
{
    easel *on = *state;
    hfb_draw_box(easel_begin(on), (hfb_rect){100.3f, 99.8f, 300, 200}, 8,
                 (hfb_style){.color = HFB_WHITE, .width = 1, .fill = FAINT});
    easel_capture(on);
    assert_int_equal(easel_pixel(on, 99, 200), BLACK);
    assert_int_equal(easel_pixel(on, 100, 200), HFB_WHITE);
    assert_int_equal(easel_pixel(on, 200, 299), HFB_WHITE);
    assert_int_equal(easel_pixel(on, 200, 300), BLACK);
    assert_int_equal(easel_pixel(on, 100, 100), BLACK);
    for (int y = 101; y < 299; y++) {
        for (int x = 110; x < 390; x++) {
            assert_int_equal(easel_pixel(on, x, y), 0x808080ff);
        }
    }
}

static void test_a_hairline_is_faint_but_unbroken(void **state)
{
    easel *on = *state;
    hfb_draw_line(easel_begin(on), hfb_v2(10, 10), hfb_v2(410, 47),
                  (hfb_style){.color = HFB_WHITE, .width = 0.25f});
    easel_capture(on);
    for (int x = 20; x < 400; x++) {
        assert_float_equal(easel_ink(on, (hfb_rect){(float)x, 0, 1, 60}).area, 0.25f, 0.02f);
    }
}

static void test_glow_fades_to_nothing_at_its_reach(void **state)
{
    easel *on = *state;
    hfb_draw_line(easel_begin(on), hfb_v2(50, 100), hfb_v2(150, 100),
                  (hfb_style){.color = HFB_WHITE, .width = 2, .glow = 20});
    easel_capture(on);
    assert_int_equal(easel_pixel(on, 100, 100), HFB_WHITE);
    for (int y = 101; y < 117; y++) {
        assert_true(easel_pixel(on, 100, y) > easel_pixel(on, 100, y + 1));
    }
    assert_int_equal(easel_pixel(on, 100, 121), BLACK);
}

static void test_particles_add_their_light(void **state)
{
    easel *on = *state;
    hfb_draw_list *list = easel_begin(on);
    hfb_draw_background(list, 0x000040ff);
    hfb_draw_particle(list, hfb_v2(100.5f, 100.5f), 20, 0xff0000ff);
    hfb_draw_particle(list, hfb_v2(100.5f, 100.5f), 20, 0x00ff00ff);
    easel_capture(on);
    assert_int_equal(easel_pixel(on, 100, 100), 0xffff40ff);
    assert_int_equal(easel_pixel(on, 120, 100), 0x000040ff);
}

static void test_figures_with_no_size_or_no_place_draw_nothing(void **state)
{
    easel *on = *state;
    const hfb_style style = {HFB_WHITE, 2, HFB_WHITE, 2};
    const hfb_vec2 at = {100, 100};
    hfb_draw_list *list = easel_begin(on);
    hfb_draw_circle(list, at, -5, style);
    hfb_draw_circle(list, hfb_v2(NAN, 100), 50, style);
    hfb_draw_line(list, at, hfb_v2(NAN, NAN), style);
    hfb_draw_arc(list, at, 50, 1, 0, style);
    hfb_draw_box(list, (hfb_rect){100, 100, 0, 30}, 4, style);
    hfb_draw_ngon(list, at, 20, 0, 0, style);
    hfb_draw_polygon(list, NULL, 0, style);
    hfb_draw_triangle(list, at, hfb_v2(150, 150), hfb_v2(200, 200), (hfb_style){.fill = HFB_WHITE});
    easel_capture(on);
    assert_true(easel_ink(on, hfb_draw_canvas(list)).area == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_lines_cover_what_they_should),
        cmocka_unit_test(test_round_figures_cover_what_they_should),
        cmocka_unit_test(test_polygons_cover_what_they_should),
        cmocka_unit_test(test_a_panel_has_a_crisp_edge_and_an_even_inside),
        cmocka_unit_test(test_a_hairline_is_faint_but_unbroken),
        cmocka_unit_test(test_glow_fades_to_nothing_at_its_reach),
        cmocka_unit_test(test_particles_add_their_light),
        cmocka_unit_test(test_figures_with_no_size_or_no_place_draw_nothing),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
