#include "games/4dtris/bot/bots.h"

#include "games/4dtris/bot/planner.h"
#include "hfb/base/memory.h"

enum {
    PAUSE = HFB_TICK_RATE / 2 // Before each piece, so that a person can follow.
};

typedef struct player {
    const tetra_game *game;
    tetra_planner *planner;
    tetra_reach reach;
} player;

static void *create(const hfb_bot_desc *desc, hfb_error *error)
{
    (void)error;
    player *bot = hfb_alloc(1, sizeof *bot);
    bot->game = desc->game;
    bot->planner = tetra_planner_create(&bot->game->content);
    return bot;
}

static void destroy(void *self)
{
    player *bot = self;
    tetra_planner_destroy(bot->planner);
    free(bot);
}

// The pause is cut short before the piece has fallen far.
static bool is_ready(const tetra_game *game)
{
    const uint32_t age = game->state.flight.age;
    return game->state.queued == 0 &&
           (age >= PAUSE || (age + 1) * tetra_speed(game) >= TETRA_FALL_STEP / 2);
}

static void send(const tetra_route *route, hfb_commands *out)
{
    for (uint32_t i = 0; i < route->count; i++) {
        hfb_commands_add(out, tetra_move_command(route->moves[i]));
    }
}

static void think_ahead(void *self, hfb_commands *out)
{
    const player *bot = self;
    const tetra_position *now = &bot->game->state.now;
    if (is_ready(bot->game)) {
        const tetra_plan plan = tetra_make_plan(bot->planner, &now->well, &now->piece);
        send(&plan.route, out);
    }
}

float tetra_centre_of_gravity(const tetra_well *well, const hfb_polycube *shape)
{
    tetra_well after;
    tetra_well_copy(&after, well);
    tetra_merge(&after, shape);
    int sum = 0;
    int count = 0;
    for (uint32_t i = 0; i < after.column_count; i++) {
        for (uint32_t bits = after.columns[i]; bits != 0; bits &= bits - 1) {
            sum += __builtin_ctz(bits);
            count++;
        }
    }
    return count > 0 ? (float)sum / (float)count : 0;
}

static void think_low(void *self, hfb_commands *out)
{
    player *bot = self;
    const tetra_position *now = &bot->game->state.now;
    if (!is_ready(bot->game)) {
        return;
    }
    tetra_explore(&bot->reach, &now->well, &now->piece);
    hfb_polycube best = {0};
    float lowest = TETRA_MAX_DEPTH;
    for (uint32_t i = 0; i < bot->reach.count; i++) {
        const hfb_polycube shape = tetra_dropped(&now->well, bot->reach.stops[i].piece).shape;
        const float centre = tetra_centre_of_gravity(&now->well, &shape);
        if (centre < lowest) {
            lowest = centre;
            best = shape;
        }
    }
    const tetra_route route = tetra_route_to(&bot->reach, &now->well, &best);
    send(&route, out);
}

static const hfb_bot planner = {
    "planner", "Weighs holes, height and roughness for every place that a piece can reach",
    NULL,      create,
    destroy,   think_ahead};
static const hfb_bot lowest = {
    "lowest", "Keeps the centre of gravity as low as it can", NULL, create, destroy, think_low};

const hfb_bot *const tetra_bots[] = {&planner, &lowest, NULL};
