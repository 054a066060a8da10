// A whole game: keep a star between floor and ceiling. Its window, menus, saves, replays, high
// scores and command line all come from hfb_main.
#include "hfb/draw/shape.h"
#include "hfb/shell/app.h"

typedef struct toy {
    int32_t depth, speed, hops; // The walls are at a depth of -3000 and 3000.
} toy;

static bool hop(void *game, hfb_command command, hfb_events *events)
{
    toy *star = game;
    if (command.type != 0 || star->speed < 0) {
        return hfb_refuse(events, "Wait until it falls");
    }
    *star = (toy){.depth = star->depth, .speed = -90, .hops = star->hops + 1};
    return true;
}

static void fall(void *game, hfb_events *events)
{
    (void)events;
    toy *star = game;
    star->speed += star->hops > 0 ? 2 + star->hops / 5 : 0;
    star->depth += star->speed;
}

static hfb_outcome outcome(const void *game)
{
    const toy *star = game;
    return star->depth < -3000 || star->depth > 3000 ? HFB_LOST : HFB_RUNNING;
}

static void score(const void *game, hfb_result *result)
{
    result->score = (uint64_t)((const toy *)game)->hops;
}

static void input(void *game, hfb_ui *ui, const hfb_frame *frame)
{
    (void)game;
    (void)ui;
    if (hfb_action_pressed(frame->controllers, 0) > 0) {
        hfb_match_send(frame->match, (hfb_command){0});
    }
}

static void draw(void *game, hfb_draw_list *list, const hfb_frame *frame)
{
    static const hfb_part parts[] = {
        {HFB_PART_STAR, .radius = 1, .inner_radius = 0.45f, .count = 5, .fill = 0.6f},
        {HFB_PART_CIRCLE, .radius = 1, .width = 0.06f, .glow = 0.4f},
    };
    const toy *star = game;
    const hfb_vec2 at = {0, (float)star->depth / 10};
    hfb_draw_transform(list, (hfb_transform){hfb_rect_centre(frame->area), 0, frame->area.h / 720});
    hfb_draw_box(list, (hfb_rect){-200, -330, 400, 660}, 12, (hfb_style){HFB_RED, 2, .glow = 10});
    hfb_draw_shape(list, &(hfb_shape){parts, 2, HFB_YELLOW, 30, at, .angle = at.y / 50});
}

int main(int argc, char **argv)
{
    const hfb_mode mode = {.id = "endless", .title = "Endless"};
    const hfb_action action = {"hop", "Hop", .defaults = {"Space", "mouse left", "pad a"}};
    const hfb_rules rules = {.id = "hop",
                             .mapless = true,
                             .modes = &mode,
                             .mode_count = 1,
                             .plain_size = sizeof(toy),
                             .apply = hop,
                             .step = fall,
                             .outcome = outcome,
                             .result = score};
    const hfb_view view = {.actions = &action, .action_count = 1, .input = input, .draw = draw};
    const hfb_game game = {"Hop", "Press Space to stay up", .rules = &rules, .view = &view};
    const hfb_game *games[] = {&game};
    return hfb_main(argc, argv, &(hfb_app_desc){"hfb-toy", "Toy", .games = games, .game_count = 1});
}
