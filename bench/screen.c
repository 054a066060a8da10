// screen: what a crowded 2D game shows. Panels, a grid, range circles, about 1,500 glyphs, and
// `size` small figures: a quarter glowing polygons, the rest bars, sparks and dots.
#include "hfb/base/random.h"
#include "hfb/base/trig.h"
#include "hfb/draw/text.h"
#include "hfb/platform/window.h"
#include "scenes.h"

enum {
    CELL = 40,
    RANGES = 4,
    BUTTON_ROWS = 20,
    ROUNDS = 200
};

typedef struct screen {
    hfb_window *window;
    uint32_t figures;
    hfb_random random;
} screen;

static const hfb_rect field = {16, 60, 960, 560};

static hfb_vec2 any_place(screen *scene)
{
    const float x = hfb_random_between(&scene->random, 0, field.w);
    const float y = hfb_random_between(&scene->random, 0, field.h);
    return hfb_v2(field.x + x, field.y + y);
}

static void draw_figure(hfb_draw_list *list, screen *scene, uint32_t index)
{
    const hfb_vec2 at = any_place(scene);
    const float angle = hfb_random_between(&scene->random, 0, HFB_TAU);
    switch (index % 4) {
    case 0:
        hfb_draw_ngon(list, at, 9, 3 + index / 4 % 4, angle,
                      (hfb_style){HFB_RED, 1.5f, hfb_fade(HFB_RED, 0.2f), 5});
        break;
    case 1:
        hfb_draw_box(list, (hfb_rect){at.x, at.y, 18, 3}, 1, (hfb_style){.fill = HFB_GREEN});
        break;
    case 2:
        hfb_draw_line(list, at, hfb_v2_along(at, hfb_direction(angle), 10),
                      (hfb_style){.color = HFB_YELLOW, .width = 1.5f});
        break;
    default:
        hfb_draw_particle(list, at, 5, HFB_ORANGE);
    }
}

static void draw_field(hfb_draw_list *list, screen *scene)
{
    const hfb_style grid = {.color = HFB_GRID, .width = 1};
    hfb_draw_box(list, field, 6, (hfb_style){.color = HFB_EDGE, .width = 1, .fill = HFB_PANEL});
    hfb_draw_save(list);
    hfb_draw_clip(list, field);
    for (int step = CELL; step < (int)field.w; step += CELL) {
        const hfb_vec2 at = {field.x + (float)step, field.y + (float)step};
        hfb_draw_line(list, hfb_v2(at.x, field.y), hfb_v2(at.x, field.y + field.h), grid);
        hfb_draw_line(list, hfb_v2(field.x, at.y), hfb_v2(field.x + field.w, at.y), grid);
    }
    for (int i = 0; i < RANGES; i++) {
        hfb_draw_circle(list, any_place(scene), 128,
                        (hfb_style){HFB_CYAN, 1, hfb_fade(HFB_CYAN, 0.08f), 0});
    }
    for (uint32_t i = 0; i < scene->figures; i++) {
        draw_figure(list, scene, i);
    }
    hfb_draw_restore(list);
}

static void draw_panel(hfb_draw_list *list)
{
    const hfb_style panel = {.color = HFB_EDGE, .width = 1, .fill = HFB_PANEL};
    hfb_draw_box(list, (hfb_rect){992, 14, 272, 690}, 6, panel);
    for (int row = 0; row < BUTTON_ROWS; row++) {
        const hfb_rect button = {1000, 20 + 34 * (float)row, 256, 30};
        hfb_draw_box(list, button, 6, panel);
        for (int line = 0; line < 2; line++) {
            hfb_draw_text(list, hfb_v2(button.x + 6, button.y + 8 + 13 * (float)line),
                          (hfb_text_style){.size = 11},
                          "Burns hotter on one target: 1,240 damage/sec");
        }
    }
}

static void draw_screen(void *context)
{
    screen *scene = context;
    hfb_draw_list *list = hfb_window_begin(scene->window);
    draw_field(list, scene);
    draw_panel(list);
    hfb_window_present(scene->window);
    hfb_window_finish(scene->window);
}

static bool run(const bench_options *options, hfb_error *error)
{
    screen scene = {
        hfb_window_open(&(hfb_window_desc){.offscreen = true}, error), options->size, {1}};
    if (scene.window == NULL) {
        return false;
    }
    const bench_result result = bench_compare((bench_side){.step = draw_screen, .context = &scene},
                                              (bench_side){0}, ROUNDS);
    const bool drawn = hfb_window_check(scene.window, error);
    if (drawn) {
        bench_report(bench_screen.name, options, &result);
    }
    hfb_window_close(scene.window);
    return drawn;
}

const bench_scene bench_screen = {"screen", {3000}, .max_size = 1000000, .run = run};
