// stage: a tick of solid actors that bounce about, beside one of a tenth as many at equal density;
// and building a frame of a 2048x2048 map, beside one of a 64x64 map.
#include <math.h>

#include "hfb/base/text.h"
#include "hfb/base/trig.h"
#include "hfb/scene/stage_view.h"
#include "scenes.h"

#define SPEED 0.05f

enum {
    SQUARES_AN_ACTOR = 10,
    PILLAR_PITCH = 4,
    SMALL_MAP = 64,
    LARGE_MAP = 2048,
    ROUNDS = 100,
};

static void bounce(hfb_stage *stage, hfb_object *actor, void *context)
{
    (void)context;
    if (hfb_stage_slide(stage, actor, actor->velocity)) {
        actor->velocity = hfb_v2(-actor->velocity.y, actor->velocity.x);
    }
}

static hfb_buffer map_text(int side)
{
    char head[512];
    hfb_text_format(head, sizeof head,
                    "<map orientation='isometric' width='%d' height='%d' tilewidth='64' "
                    "tileheight='32'><tileset firstgid='1' name='t' tilewidth='64' tileheight='32'>"
                    "<tile id='0'/><tile id='1'><properties><property name='height' value='1'/>"
                    "</properties></tile></tileset><layer width='%d' height='%d'>"
                    "<data encoding='csv'>1",
                    side, side, side, side);
    hfb_buffer text = {0};
    hfb_write_bytes(&text, head, hfb_span_of_text(head).size);
    for (int i = 1; i < side * side; i++) {
        const bool pillar = i % side % PILLAR_PITCH == 1 && i / side % PILLAR_PITCH == 1;
        hfb_write_bytes(&text, pillar ? ",2" : ",1", 2);
    }
    const hfb_span tail = hfb_span_of_text("</data></layer></map>");
    hfb_write_bytes(&text, tail.data, tail.size);
    return text;
}

// Actors start evenly spread, row by row, as a map would place them.
static hfb_stage *make_stage(int side, uint32_t actors, hfb_error *error)
{
    const hfb_object_kind kind = {"actor", 0.3f, .actor = true, .solid = true, .process = bounce};
    const hfb_stage_desc desc = {.kinds = &kind, .kind_count = 1, .capacity = actors};
    hfb_buffer text = map_text(side);
    hfb_bundle *content = hfb_bundle_create();
    const hfb_blob *map = hfb_bundle_add(content, "maps/m.tmx", hfb_buffer_span(&text), error);
    hfb_stage *stage = map != NULL ? hfb_stage_create(&desc, content, map, error) : NULL;
    hfb_bundle_release(content);
    hfb_buffer_free(&text);
    for (int32_t i = 0; stage != NULL && i < (int32_t)actors; i++) {
        const hfb_point square = {i * SQUARES_AN_ACTOR % side, i * SQUARES_AN_ACTOR / side};
        const hfb_vec3 at = hfb_raised(hfb_square_middle(square), hfb_stage_height(stage, square));
        const float angle = hfb_random_between(hfb_stage_random(stage), 0, HFB_TAU);
        hfb_stage_spawn(stage, 0, at)->velocity = hfb_v2_scale(hfb_direction(angle), SPEED);
    }
    return stage;
}

static hfb_stage *make_crowd(uint32_t actors, hfb_error *error)
{
    return make_stage((int)sqrt((double)actors * SQUARES_AN_ACTOR) + 1, actors, error);
}

static void tick(void *stage)
{
    hfb_stage_process(stage, NULL);
}

static void report(const bench_options *options, const char *what, bench_side large,
                   bench_side small)
{
    bench_result result = bench_compare(large, small, ROUNDS);
    result.figures[0] = (bench_figure){"of", .text = what};
    result.figures[1] = (bench_figure){"growth", .value = result.ms / result.peer_ms};
    bench_report(bench_stage.name, options, &result);
}

static void time_ticks(const bench_options *options, hfb_stage *large, hfb_stage *small)
{
    report(options, "tick", (bench_side){NULL, tick, large}, (bench_side){"a tenth", tick, small});
}

typedef struct screen {
    hfb_stage_view *view;
    hfb_draw_list *list;
} screen;

static void draw(void *context)
{
    const screen *shown = context;
    hfb_draw_begin(shown->list, 1280, 720);
    hfb_stage_view_draw(shown->view, shown->list, hfb_draw_canvas(shown->list), 0, 1);
}

static void time_frames(const bench_options *options, hfb_stage *large, hfb_stage *small)
{
    hfb_resources *resources = hfb_resources_create();
    hfb_draw_list *list = hfb_draw_list_create(resources);
    screen wide = {hfb_stage_view_create(&(hfb_stage_view_desc){.stage = large}), list};
    screen narrow = {hfb_stage_view_create(&(hfb_stage_view_desc){.stage = small}), list};
    report(options, "frame", (bench_side){NULL, draw, &wide}, (bench_side){"64x64", draw, &narrow});
    hfb_stage_view_destroy(wide.view);
    hfb_stage_view_destroy(narrow.view);
    hfb_draw_list_destroy(list);
    hfb_resources_destroy(resources);
}

// Takes both stages, either of which may be NULL.
static bool compare(const bench_options *options, hfb_stage *large, hfb_stage *small,
                    void (*time)(const bench_options *, hfb_stage *, hfb_stage *))
{
    const bool made = large != NULL && small != NULL;
    if (made) {
        time(options, large, small);
    }
    hfb_stage_destroy(large);
    hfb_stage_destroy(small);
    return made;
}

static bool run(const bench_options *options, hfb_error *error)
{
    return compare(options, make_crowd(options->size, error), make_crowd(options->size / 10, error),
                   time_ticks) &&
           compare(options, make_stage(LARGE_MAP, LARGE_MAP * LARGE_MAP / SQUARES_AN_ACTOR, error),
                   make_stage(SMALL_MAP, SMALL_MAP * SMALL_MAP / SQUARES_AN_ACTOR, error),
                   time_frames);
}

const bench_scene bench_stage = {"stage", {100000}, .max_size = 1000000, .run = run};
