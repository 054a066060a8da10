// swarm: small moving lines, circles and triangles, against Cairo's software renderer.
#include <stdio.h>

#if HFB_HAS_CAIRO
#include <cairo.h>
#endif

#include "hfb/base/memory.h"
#include "hfb/base/trig.h"
#include "hfb/platform/window.h"
#include "scenes.h"

#define STROKE 2.0f
#define TRIANGLE_RADIUS 7.0f
#define BLACK 0x000000ffu

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    ROUNDS = 100
};

typedef enum figure {
    LINE,
    CIRCLE,
    TRIANGLE
} figure;

typedef struct mote {
    figure kind;
    hfb_color color;
    hfb_vec2 at;
    hfb_vec2 velocity;
    hfb_vec2 direction;
    float size; // A line's length or a circle's radius.
} mote;

typedef struct swarm {
    mote *motes;
    uint32_t count;
    void *canvas; // A hfb_window or a cairo_t.
} swarm;

static float next_random(uint32_t *state)
{
    *state = *state * 1664525 + 1013904223;
    return (float)(*state >> 8) * 0x1p-24f;
}

static swarm make_swarm(uint32_t count, void *canvas)
{
    static const figure kinds[] = {LINE, LINE, CIRCLE, TRIANGLE};
    static const hfb_color colors[] = {HFB_CYAN, HFB_ORANGE, HFB_VIOLET, HFB_GREEN, HFB_RED};
    const swarm made = {hfb_alloc(count, sizeof(mote)), count, canvas};
    uint32_t state = 1;
    for (uint32_t i = 0; i < count; i++) {
        mote *one = &made.motes[i];
        one->kind = kinds[i % HFB_COUNT(kinds)];
        one->color = colors[i % HFB_COUNT(colors)];
        one->at.x = WIDTH * next_random(&state);
        one->at.y = HEIGHT * next_random(&state);
        one->velocity.x = 4 * next_random(&state) - 2;
        one->velocity.y = 4 * next_random(&state) - 2;
        one->direction = hfb_direction(HFB_TAU * next_random(&state));
        const float u = next_random(&state);
        one->size = one->kind == LINE ? 8 + 32 * u : 4 + 8 * u;
    }
    return made;
}

static float wrap(float value, float limit)
{
    return value + (value < 0 ? limit : 0) - (value >= limit ? limit : 0);
}

static void move(mote *one)
{
    one->at.x = wrap(one->at.x + one->velocity.x, WIDTH);
    one->at.y = wrap(one->at.y + one->velocity.y, HEIGHT);
}

static hfb_vec2 line_end(const mote *one)
{
    return hfb_v2_along(one->at, one->direction, one->size);
}

static hfb_vec2 triangle_corner(const mote *one, int index)
{
    static const hfb_vec2 thirds[] = {{1, 0}, {-0.5f, 0.8660254f}, {-0.5f, -0.8660254f}};
    return hfb_v2_along(one->at, hfb_v2_turn(one->direction, thirds[index]), TRIANGLE_RADIUS);
}

static void draw_ours(void *context)
{
    const swarm *all = context;
    hfb_draw_list *list = hfb_window_begin(all->canvas);
    hfb_draw_background(list, BLACK);
    for (mote *one = all->motes; one < all->motes + all->count; one++) {
        move(one);
        const hfb_style outline = {.color = one->color, .width = STROKE};
        if (one->kind == LINE) {
            hfb_draw_line(list, one->at, line_end(one), outline);
        } else if (one->kind == CIRCLE) {
            hfb_draw_circle(list, one->at, one->size, outline);
        } else {
            hfb_draw_triangle(list, triangle_corner(one, 0), triangle_corner(one, 1),
                              triangle_corner(one, 2), (hfb_style){.fill = one->color});
        }
    }
    hfb_window_present(all->canvas);
    hfb_window_finish(all->canvas);
}

#if HFB_HAS_CAIRO
static void trace(cairo_t *cairo, hfb_vec2 point)
{
    cairo_line_to(cairo, point.x, point.y); // The first point of a path starts it.
}

static void draw_cairo(void *context)
{
    const swarm *all = context;
    cairo_t *cairo = all->canvas;
    cairo_set_source_rgb(cairo, 0, 0, 0);
    cairo_paint(cairo);
    for (mote *one = all->motes; one < all->motes + all->count; one++) {
        move(one);
        cairo_set_source_rgb(cairo, (one->color >> 24) / 255.0, (one->color >> 16 & 0xff) / 255.0,
                             (one->color >> 8 & 0xff) / 255.0);
        if (one->kind == LINE) {
            trace(cairo, one->at);
            trace(cairo, line_end(one));
            cairo_stroke(cairo);
        } else if (one->kind == CIRCLE) {
            cairo_arc(cairo, one->at.x, one->at.y, one->size, 0, HFB_TAU);
            cairo_stroke(cairo);
        } else {
            for (int i = 0; i < 3; i++) {
                trace(cairo, triangle_corner(one, i));
            }
            cairo_fill(cairo);
        }
    }
    cairo_surface_flush(cairo_get_target(cairo));
}

static bench_result compare_with_peer(bench_side ours, uint32_t count)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_FAST);
    cairo_set_tolerance(cairo, 0.25);
    cairo_set_line_width(cairo, STROKE);
    swarm theirs = make_swarm(count, cairo);
    const bench_result result =
        bench_compare(ours, (bench_side){"cairo", draw_cairo, &theirs}, ROUNDS);
    free(theirs.motes);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return result;
}
#else
static bench_result compare_with_peer(bench_side ours, uint32_t count)
{
    (void)count;
    fputs("swarm has no peer in this build; install libcairo2-dev and build again\n", stderr);
    return bench_compare(ours, (bench_side){0}, ROUNDS);
}
#endif

static bool run(const bench_options *options, hfb_error *error)
{
    hfb_window *window = hfb_window_open(
        &(hfb_window_desc){.width = WIDTH, .height = HEIGHT, .offscreen = true}, error);
    if (window == NULL) {
        return false;
    }
    swarm motes = make_swarm(options->size, window);
    const bench_side ours = {.step = draw_ours, .context = &motes};
    const bench_result result = options->peers ? compare_with_peer(ours, options->size)
                                               : bench_compare(ours, (bench_side){0}, ROUNDS);
    const bool drawn = hfb_window_check(window, error);
    if (drawn) {
        bench_report(bench_swarm.name, options, &result);
    }
    free(motes.motes);
    hfb_window_close(window);
    return drawn;
}

const bench_scene bench_swarm = {"swarm", {2000, 20000}, .max_size = 1000000, .run = run};
