// An isometric game: gather the gems before the ghosts catch you. docs/library.md walks through it.
#include "hfb/base/memory.h"
#include "hfb/draw/text.h"
#include "hfb/play/staged.h"
#include "hfb/shell/app.h"
#include "hfb/shell/staged_view.h"
#include "hfb/sim/stage/queries.h"
#include "hfb/sim/stage/routes.h"

enum {
    HERO,
    GHOST,
    GEM,
    KIND_COUNT
};

enum {
    FULL_TILT = 100, // Commands are whole numbers, so a direction travels in hundredths.
    GEM_POINTS = 100,
    PAR_TICKS = 90 * HFB_TICK_RATE
};

#define HERO_SPEED 0.075f
#define GHOST_SPEED 0.03f
#define REACH 0.3f

// ---- Rules ----

typedef struct tally {
    uint32_t gems;
    uint32_t caught;
} tally;

static hfb_object *hero_of(const hfb_stage *stage)
{
    return hfb_stage_next(stage, HFB_KIND(HERO), NULL);
}

static void gather(hfb_stage *stage, hfb_object *hero, void *events)
{
    (void)events;
    tally *sums = hfb_stage_shared(stage);
    hfb_stage_slide(stage, hero, hero->velocity);
    hfb_object *gem = hfb_stage_touching(stage, hfb_flat(hero->at), REACH, HFB_KIND(GEM));
    if (gem != NULL) {
        hfb_stage_remove(stage, gem);
        sums->gems++;
    }
    sums->caught = hfb_stage_touching(stage, hfb_flat(hero->at), REACH, HFB_KIND(GHOST)) != NULL;
}

// Ghosts wait for the first gem to be taken.
static void haunt(hfb_stage *stage, hfb_object *ghost, void *events)
{
    (void)events;
    const tally *sums = hfb_stage_shared(stage);
    if (sums->gems > 0) {
        const hfb_vec2 way = hfb_stage_way_to(stage, ghost, hfb_flat(hero_of(stage)->at));
        hfb_stage_slide(stage, ghost, hfb_v2_scale(way, GHOST_SPEED));
    }
}

static void *create(const hfb_game_desc *desc, hfb_error *error)
{
    static const hfb_object_kind kinds[KIND_COUNT] = {
        [HERO] = {"hero", .radius = 0.3f, .height = 0.7f, .actor = true, .process = gather},
        [GHOST] = {"ghost", .radius = 0.3f, .height = 0.9f, .actor = true, .process = haunt},
        [GEM] = {"gem", .radius = 0.2f, .height = 0.5f},
    };
    const hfb_stage_desc plan = {"gems", kinds, KIND_COUNT, .shared_size = sizeof(tally)};
    hfb_stage *stage = hfb_stage_create(&plan, desc->content, desc->map, error);
    if (stage != NULL && hfb_stage_count(stage, HFB_KIND(HERO)) != 1) {
        hfb_error_set(error, desc->setup->map, 0, "a map needs one object of the class 'hero'");
        hfb_stage_destroy(stage);
        return NULL;
    }
    return stage;
}

static hfb_command steering(hfb_vec2 way)
{
    return (hfb_command){.args = {(int32_t)(way.x * FULL_TILT), (int32_t)(way.y * FULL_TILT)}};
}

static hfb_vec2 velocity_of(hfb_command command)
{
    const hfb_vec2 way = hfb_v2((float)command.args[0], (float)command.args[1]);
    return hfb_v2_scale(hfb_v2_unit(way), HERO_SPEED);
}

static bool steer(void *stage, hfb_command command, hfb_events *events)
{
    if (command.type != 0) {
        return hfb_refuse(events, "There is no such command");
    }
    hero_of(stage)->velocity = velocity_of(command);
    return true;
}

static hfb_outcome outcome(const void *stage)
{
    const tally *sums = hfb_stage_shared(stage);
    if (hfb_stage_count(stage, HFB_KIND(GEM)) == 0) {
        return HFB_WON;
    }
    return sums->caught ? HFB_LOST : HFB_RUNNING;
}

static void score(const void *stage, hfb_result *result)
{
    const tally *sums = hfb_stage_shared(stage);
    const uint32_t ticks = hfb_stage_tick(stage);
    const bool early = outcome(stage) == HFB_WON && ticks < PAR_TICKS;
    result->score = (uint64_t)sums->gems * GEM_POINTS + (early ? PAR_TICKS - ticks : 0);
}

// ---- A bot, which heads for the nearest gem and pays ghosts no heed ----

typedef struct seeker {
    const hfb_stage *stage;
    hfb_router *router;
} seeker;

static void *create_seeker(const hfb_bot_desc *desc, hfb_error *error)
{
    (void)error;
    seeker *bot = hfb_alloc(1, sizeof *bot);
    *bot = (seeker){desc->game, hfb_router_create(desc->game)};
    return bot;
}

static void destroy_seeker(void *bot)
{
    hfb_router_destroy(((seeker *)bot)->router);
    free(bot);
}

static bool has_gem(hfb_point square, void *bot)
{
    hfb_search search = hfb_stage_in_squares(((seeker *)bot)->stage, square, square, HFB_KIND(GEM));
    return hfb_search_next(&search) != NULL;
}

static void seek(void *bot, hfb_commands *out)
{
    const seeker *self = bot;
    const hfb_route_query query = {hero_of(self->stage), .is_goal = has_gem, .context = bot};
    const hfb_vec2 heading = hfb_route_find(self->router, &query).heading;
    hfb_commands_add(out, steering(hfb_v2_unit(hfb_v2_sub(heading, hfb_flat(query.walker->at)))));
}

// ---- View ----

static void draw_gem(const hfb_painter *painter, const hfb_object *gem, hfb_vec3 at)
{
    (void)gem;
    const hfb_coat coat = {HFB_YELLOW, HFB_YELLOW, .glow = 10};
    at.z += 0.2f;
    hfb_draw_column(painter->list, painter->projection, at, painter->seconds, 0.2f, 4, 0.3f, coat);
}

static void *create_view(const hfb_view_desc *desc, hfb_error *error)
{
    (void)error;
    static const hfb_look looks[KIND_COUNT] = {
        {"hero", .color = HFB_CYAN},
        {"ghost", .color = HFB_RED},
        {"gem", .color = HFB_YELLOW, .render = draw_gem},
    };
    const hfb_id hero = hero_of(desc->game)->id;
    return hfb_stage_view_create(
        &(hfb_stage_view_desc){desc->game, looks, KIND_COUNT, .follow = hero});
}

static void input(void *view, hfb_ui *ui, const hfb_frame *frame)
{
    (void)ui;
    const hfb_vec2 stick = hfb_action_stick(frame->controllers, 0);
    const hfb_command command = steering(hfb_stage_view_direction(view, stick));
    const hfb_vec2 now = hero_of(hfb_stage_view_stage(view))->velocity;
    if (hfb_v2_length(hfb_v2_sub(velocity_of(command), now)) > 0) {
        hfb_match_send(frame->match, command);
    }
}

static void hud(void *view, hfb_ui *ui, const hfb_frame *frame)
{
    const hfb_vec2 corner = hfb_v2(frame->area.x + 24, frame->area.y + 32);
    hfb_draw_textf(hfb_ui_list(ui), corner, (hfb_text_style){24, .color = HFB_YELLOW},
                   "Gems left: %u", hfb_stage_count(hfb_stage_view_stage(view), HFB_KIND(GEM)));
}

int main(int argc, char **argv)
{
    const hfb_mode mode = {.id = "hunt", .title = "Hunt"};
    const hfb_rules rules = {.id = "gems",
                             .modes = &mode,
                             .mode_count = 1,
                             .secret = "change me",
                             .create = create,
                             .apply = steer,
                             .outcome = outcome,
                             .result = score,
                             HFB_STAGED_RULES};
    const hfb_action actions[] = {
        {"up", "Up", .defaults = {"W", "Up", "pad up"}},
        {"down", "Down", .defaults = {"S", "Down", "pad down"}},
        {"left", "Left", .defaults = {"A", "Left", "pad left"}},
        {"right", "Right", .defaults = {"D", "Right", "pad right"}},
    };
    const hfb_view view = {actions,        HFB_COUNT(actions), .create = create_view,
                           .input = input, .hud = hud,         HFB_STAGED_VIEW};
    const hfb_bot bot = {"seeker", "Heads for the nearest gem", .create = create_seeker,
                         .destroy = destroy_seeker, .think = seek};
    const hfb_bot *bots[] = {&bot, NULL};
    const hfb_game game = {"Gems",
                           "Gather them before the ghosts catch you",
                           .color = HFB_YELLOW,
                           .rules = &rules,
                           .bots = bots,
                           .view = &view};
    const hfb_game *games[] = {&game};
    const hfb_app_desc app = {"hfb-gems", "Gems", .data_folder = GEMS_DATA, .games = games,
                              .game_count = 1};
    return hfb_main(argc, argv, &app);
}
