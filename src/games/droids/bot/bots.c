// The hunter fights what it sees, and otherwise goes to the nearest thing worth having.
#include "games/droids/bot/bots.h"

#include "games/droids/rules/game.h"
#include "hfb/base/memory.h"
#include "hfb/base/trig.h"
#include "hfb/sim/stage/routes.h"

#define RANGE 8.0f
#define CLOSE 3.5f
#define WORN 0.75f // The share of its armour below which it looks for repairs.
#define HEADROOM 1.1f
#define DANGER 0.8f // How near a missile must pass for it to dodge.

enum {
    THINK_TICKS = 4,
    SEARCH_BUDGET = 4096,
    PATIENCE_TICKS = 90 * HFB_TICK_RATE, // With nothing gained for this long, it retires.
    STROLL_TICKS = 20 * HFB_TICK_RATE,   // The same, where there is no goal.
};

typedef struct hunter {
    const hfb_stage *stage;
    hfb_router *router;
    hfb_kinds wanted;
    float side;    // Which way it circles: 1 or -1.
    hfb_vec2 roam; // Where it goes with nothing to do.
    int32_t gains;
    uint32_t gained_at;
} hunter;

static void *create(const hfb_bot_desc *desc, hfb_error *error)
{
    (void)error;
    hunter *bot = hfb_alloc(1, sizeof *bot);
    *bot = (hunter){desc->game, hfb_router_create(desc->game), .side = desc->seed % 2 ? 1 : -1,
                    .roam = {1, 0}, .gained_at = hfb_stage_tick(desc->game)};
    return bot;
}

static void destroy(void *memory)
{
    hunter *bot = memory;
    hfb_router_destroy(bot->router);
    free(bot);
}

static bool is_worth_it(hfb_point square, void *context)
{
    const hunter *bot = context;
    const hfb_vec2 middle = hfb_square_middle(square);
    const uint32_t keys = droids_state_of(bot->stage)->keys;
    const hfb_object *door =
        keys != 0 ? hfb_stage_touching(bot->stage, middle, 0.55f, HFB_KIND(DROIDS_DOOR)) : NULL;
    return (door != NULL && (keys >> droids_body_of(bot->stage, door)->which & 1) != 0) ||
           hfb_stage_touching(bot->stage, middle, 0.3f, bot->wanted) != NULL;
}

static bool can_drive(const hunter *bot, const hfb_object *player, hfb_vec2 way)
{
    const float z = player->at.z + droids_kinds[DROIDS_PLAYER].step;
    const hfb_vec2 to = hfb_v2_along(hfb_flat(player->at), hfb_v2_unit(way), HEADROOM);
    const hfb_shot drive = {hfb_raised(hfb_flat(player->at), z), hfb_raised(to, z), 0.2f,
                            DROIDS_BREAKABLE | HFB_KIND(DROIDS_DOOR), .grounded = true};
    return !hfb_stage_sweep(bot->stage, &drive).hit;
}

// Sideways from the missiles that would hit it.
static hfb_vec2 dodge(const hunter *bot, const hfb_object *player)
{
    hfb_vec2 away = {0, 0};
    hfb_search search =
        hfb_stage_within(bot->stage, hfb_flat(player->at), CLOSE, HFB_KIND(DROIDS_MISSILE));
    for (const hfb_object *missile; (missile = hfb_search_next(&search)) != NULL;) {
        const hfb_vec2 way = hfb_v2_unit(missile->velocity);
        const hfb_vec2 apart = droids_toward(missile, player);
        const float miss = hfb_v2_cross(way, apart);
        if (droids_body_of(bot->stage, missile)->side != DROIDS_PLAYER &&
            hfb_v2_dot(way, apart) > 0 && miss > -DANGER && miss < DANGER) {
            away = hfb_v2_along(away, hfb_v2(-way.y, way.x), miss < 0 ? -1 : 1);
        }
    }
    return away;
}

static hfb_vec2 fight(hunter *bot, const hfb_object *player, const hfb_object *enemy,
                      hfb_commands *out)
{
    const droids_state *state = droids_state_of(bot->stage);
    const hfb_vec2 apart = droids_toward(player, enemy);
    const float distance = hfb_v2_length(apart);
    const uint32_t weapon = state->ammo[1] > 0 && distance < CLOSE ? 1 : state->ammo[2] > 0 ? 2 : 0;
    if (weapon != state->weapon) {
        hfb_commands_add(out, (hfb_command){.type = DROIDS_SELECT, .args = {(int32_t)weapon}});
    }
    const float flight = distance / droids_content_of(bot->stage)->weapons[weapon].speed;
    hfb_commands_add(out, droids_aim_command(hfb_v2_along(apart, enemy->velocity, flight)));
    const float closing = distance < CLOSE || enemy->kind == DROIDS_RAMMER ? -1 : 0.15f;
    if (!can_drive(bot, player, hfb_v2_turn(hfb_v2(0, bot->side), apart))) {
        bot->side = -bot->side;
    }
    return hfb_v2_unit(hfb_v2_turn(hfb_v2(closing, bot->side), apart));
}

// Sets `breaking` if something is in the way that it can shoot.
static hfb_vec2 explore(hunter *bot, const hfb_object *player, bool *breaking, hfb_commands *out)
{
    const hfb_stage *stage = bot->stage;
    const float full = droids_content_of(stage)->units[DROIDS_PLAYER].armour;
    const bool worn = droids_body_of(stage, player)->armour < WORN * full;
    bot->wanted = hfb_stage_count(stage, DROIDS_ENEMIES) > 0
                      ? DROIDS_ENEMIES | (DROIDS_PICKUPS & ~(worn ? 0 : HFB_KIND(DROIDS_REPAIR)))
                      : HFB_KIND(DROIDS_EXIT) | HFB_KIND(DROIDS_KEY);
    hfb_route_query query = {player, .is_goal = is_worth_it, .context = bot,
                             .budget = SEARCH_BUDGET};
    hfb_route route = {0};
    for (int tries = droids_has_goal(stage) ? 2 : 0; tries > 0 && !route.arrives; tries--) {
        route = hfb_route_find(bot->router, &query);
        query.passes = DROIDS_BREAKABLE;
    }
    if (!route.arrives) {
        if (!can_drive(bot, player, bot->roam)) {
            bot->roam = hfb_v2_turn(bot->roam, hfb_direction(1));
        }
        return bot->roam;
    }
    const hfb_vec2 way = hfb_v2_sub(route.heading, hfb_flat(player->at));
    const hfb_object *obstacle = droids_line_of_fire(stage, player, route.heading).object;
    if (obstacle == NULL && !can_drive(bot, player, way)) {
        obstacle = hfb_stage_touching(stage, hfb_flat(player->at), 0.4f, HFB_KIND(DROIDS_CRACKED));
    }
    *breaking = obstacle != NULL && obstacle->kind != DROIDS_DOOR;
    hfb_commands_add(out, droids_aim_command(*breaking ? droids_toward(player, obstacle) : way));
    return *breaking ? hfb_v2(0, 0) : hfb_v2_unit(way);
}

static bool out_of_patience(hunter *bot)
{
    const droids_state *state = droids_state_of(bot->stage);
    const uint32_t now = hfb_stage_tick(bot->stage);
    if (state->points + (int32_t)state->keys != bot->gains) {
        bot->gains = state->points + (int32_t)state->keys;
        bot->gained_at = now;
    }
    return now > bot->gained_at + (droids_has_goal(bot->stage) ? PATIENCE_TICKS : STROLL_TICKS);
}

static void think(void *memory, hfb_commands *out)
{
    hunter *bot = memory;
    const hfb_object *player = droids_player(bot->stage);
    if (player == NULL || hfb_stage_tick(bot->stage) % THINK_TICKS != 0) {
        return;
    }
    if (out_of_patience(bot)) {
        hfb_commands_add(out, (hfb_command){.type = DROIDS_RETIRE});
        return;
    }
    const hfb_object *enemy = droids_nearest_seen(bot->stage, player, DROIDS_ENEMIES, RANGE);
    bool firing =
        enemy != NULL && !droids_line_of_fire(bot->stage, player, hfb_flat(enemy->at)).hit;
    const hfb_vec2 way =
        firing ? fight(bot, player, enemy, out) : explore(bot, player, &firing, out);
    hfb_commands_add(out,
                     droids_drive_command(hfb_v2_unit(hfb_v2_along(way, dodge(bot, player), 2))));
    if (firing != droids_state_of(bot->stage)->trigger) {
        hfb_commands_add(out, (hfb_command){.type = DROIDS_FIRE, .args = {firing}});
    }
}

static const hfb_bot hunter_bot = {
    .id = "hunter",
    .about = "Circles, dodges and leads its shots, and fetches keys and pickups",
    .create = create,
    .destroy = destroy,
    .think = think,
};

const hfb_bot *const droids_bots[] = {&hunter_bot, NULL};
