// Enemies patrol until they spot the player, chase and shoot, and take cover when it goes badly.
#include "games/droids/rules/rules_internal.h"
#include "hfb/base/trig.h"
#include "hfb/sim/stage/routes.h"

#define EARSHOT 3.0f // Nearer than this, it notices the player behind it, and a friend's alarm.
#define FIELD_OF_VIEW 0.2f // The cosine of half of it.
#define STROLL 0.5f        // Of its speed.
#define SIDESTEP 0.6f
#define ARRIVED 0.35f
#define SWEEP 0.012f  // How fast a guard looks round, in radians a tick.
#define TRACKING 0.1f // How fast its turret follows the player.
#define RAM_REACH 0.45f

enum {
    THINK_TICKS = 10,
    MEMORY_TICKS = 6 * HFB_TICK_RATE,
    HIDE_TICKS = 2 * HFB_TICK_RATE,
    SIDESTEP_TICKS = 90,
    COMMIT_TICKS = 18, // Before it fires, its aim stays still this long, for the player to dodge.
    CHASE_BUDGET = 900,
    COVER_BUDGET = 90,
    VOLLEYS_A_SUMMONS = 6,
    MAX_ESCORT = 3,
};

static const droids_unit *unit_of(const hfb_stage *stage, const hfb_object *enemy)
{
    return &droids_content_of(stage)->units[enemy->kind];
}

void droids_alert(hfb_stage *stage, hfb_object *enemy, hfb_events *events)
{
    droids_body *body = droids_body_of(stage, enemy);
    const hfb_object *player = droids_player(stage);
    if (player != NULL && body->mood == DROIDS_PATROLLING) {
        body->mood = DROIDS_CHASING;
        body->timer = MEMORY_TICKS;
        body->goal = hfb_flat(player->at);
        body->reload = HFB_TICK_RATE / 4;
        droids_emit(events, DROIDS_SPOTTED, enemy, 0);
    }
}

static void raise_alarm(hfb_stage *stage, hfb_object *enemy, hfb_events *events)
{
    hfb_search search = hfb_stage_within(stage, hfb_flat(enemy->at), EARSHOT, DROIDS_ENEMIES);
    for (hfb_object *other; (other = hfb_search_next(&search)) != NULL;) {
        if (other == enemy || hfb_stage_sees(stage, enemy, other)) {
            droids_alert(stage, other, events);
        }
    }
}

static hfb_vec2 follow(hfb_stage *stage, hfb_route_query query)
{
    const hfb_route route = hfb_route_find(hfb_stage_router(stage), &query);
    const hfb_vec2 way = hfb_v2_sub(route.heading, hfb_flat(query.walker->at));
    return hfb_v2_length(way) > ARRIVED ? hfb_v2_unit(way) : hfb_v2(0, 0);
}

static hfb_vec2 patrol(hfb_stage *stage, hfb_object *enemy)
{
    droids_body *body = droids_body_of(stage, enemy);
    const hfb_tmx_object *beat = hfb_stage_source(stage, enemy);
    if (beat == NULL || beat->point_count < 2) {
        return hfb_v2(0, 0);
    }
    const hfb_vec2 to = hfb_stage_waypoint(stage, enemy, body->step % beat->point_count);
    const hfb_vec2 way = follow(stage, (hfb_route_query){enemy, to, .budget = CHASE_BUDGET});
    body->step += hfb_v2_length(way) == 0;
    return hfb_v2_scale(way, STROLL);
}

static bool is_hidden(hfb_point square, void *context)
{
    const hfb_stage *stage = context;
    const hfb_hit hit = droids_line_of_fire(stage, droids_player(stage), hfb_square_middle(square));
    return hit.hit;
}

// In sight of the player, it keeps its distance and circles.
static hfb_vec2 chase(hfb_stage *stage, hfb_object *enemy, const hfb_object *seen)
{
    const droids_body *body = droids_body_of(stage, enemy);
    const float distance = unit_of(stage, enemy)->distance;
    const hfb_vec2 apart = hfb_v2_sub(body->goal, hfb_flat(enemy->at));
    if (seen == NULL || hfb_v2_length(apart) > distance) {
        return follow(stage, (hfb_route_query){enemy, body->goal, .budget = CHASE_BUDGET});
    }
    const bool leftward = (enemy->frame / SIDESTEP_TICKS + enemy->id.slot) % 2 == 0;
    const hfb_vec2 dodge = {hfb_v2_length(apart) < distance / 2 ? -SIDESTEP : 0,
                            leftward ? SIDESTEP : -SIDESTEP};
    return hfb_v2_turn(dodge, hfb_v2_unit(apart));
}

static int32_t next_weapon(const hfb_stage *stage, const hfb_object *enemy)
{
    const droids_unit *unit = unit_of(stage, enemy);
    const droids_body *body = droids_body_of(stage, enemy);
    const bool rages = unit->rage >= 0 && body->armour < unit->armour / 2 && body->step % 2 == 0;
    return rages ? unit->rage : unit->weapon;
}

static void think(hfb_stage *stage, hfb_object *enemy, const hfb_object *player, hfb_events *events)
{
    droids_body *body = droids_body_of(stage, enemy);
    const hfb_vec2 apart = droids_toward(enemy, player);
    const float distance = hfb_v2_length(apart);
    const bool sees =
        distance <= unit_of(stage, enemy)->sight && hfb_stage_sees(stage, enemy, player);
    const bool ahead = hfb_v2_dot(apart, hfb_direction(body->turret)) > FIELD_OF_VIEW * distance;
    if (body->mood == DROIDS_PATROLLING && sees && (ahead || distance < EARSHOT)) {
        raise_alarm(stage, enemy, events);
    } else if (body->mood != DROIDS_PATROLLING && body->timer == 0) {
        body->mood = body->mood == DROIDS_HIDING ? DROIDS_CHASING : DROIDS_PATROLLING;
        body->timer = MEMORY_TICKS;
    }
    if (body->mood == DROIDS_PATROLLING) {
        body->heading = patrol(stage, enemy);
    } else if (body->mood == DROIDS_HIDING) {
        body->heading = follow(stage, (hfb_route_query){enemy, .is_goal = is_hidden,
                                                        .context = stage, .budget = COVER_BUDGET});
    } else {
        const int32_t weapon = next_weapon(stage, enemy);
        if (sees) {
            body->goal = hfb_flat(player->at);
            body->timer = MEMORY_TICKS;
        }
        if (sees && weapon >= 0 && body->reload == 0 && body->aiming == 0) {
            body->aiming = droids_content_of(stage)->weapons[weapon].warning;
            body->which = (uint32_t)weapon;
        }
        body->heading = chase(stage, enemy, sees ? player : NULL);
    }
}

static void shoot(hfb_stage *stage, hfb_object *enemy, hfb_events *events)
{
    droids_body *body = droids_body_of(stage, enemy);
    const droids_unit *unit = unit_of(stage, enemy);
    droids_fire(stage, enemy, body->which, events);
    body->step++;
    if (body->armour <= unit->armour * unit->cover) {
        body->mood = DROIDS_HIDING;
        body->timer = HIDE_TICKS;
    }
    if (enemy->kind == DROIDS_WARDEN && body->step % VOLLEYS_A_SUMMONS == 0 &&
        hfb_stage_count(stage, DROIDS_ENEMIES) <= MAX_ESCORT) {
        hfb_vec3 hatch = enemy->at;
        hatch.x += ARRIVED;
        hfb_object *scout = droids_arm(stage, hfb_stage_spawn(stage, DROIDS_SCOUT, hatch));
        if (scout != NULL) {
            droids_alert(stage, scout, events);
        }
    }
}

static void turn_turret(hfb_stage *stage, hfb_object *enemy, const hfb_object *player)
{
    droids_body *body = droids_body_of(stage, enemy);
    float wanted = hfb_v2_length(body->heading) > 0 ? enemy->facing : body->turret + SWEEP;
    if (body->mood != DROIDS_PATROLLING) {
        const bool committed = body->aiming > 0 && body->aiming < COMMIT_TICKS;
        wanted = committed ? body->turret : hfb_angle_of(droids_toward(enemy, player));
    }
    const float turn = hfb_angle_wrap(wanted - body->turret);
    body->turret = hfb_angle_wrap(body->turret + HFB_CLAMP(turn, -TRACKING, TRACKING));
}

void droids_process_enemy(hfb_stage *stage, hfb_object *enemy, void *context)
{
    droids_body *body = droids_body_of(stage, enemy);
    const droids_unit *unit = unit_of(stage, enemy);
    const hfb_object *player = droids_player(stage);
    if (player == NULL) {
        droids_drive(stage, enemy, hfb_v2(0, 0));
        return;
    }
    body->timer -= body->timer > 0;
    if ((enemy->frame + enemy->id.slot) % THINK_TICKS == 0) {
        think(stage, enemy, player, context);
    }
    turn_turret(stage, enemy, player);
    droids_drive(stage, enemy, hfb_v2_scale(body->heading, body->aiming > 0 ? 0 : unit->speed));
    if (body->aiming > 0 && --body->aiming == 0) {
        shoot(stage, enemy, context);
    }
    if (unit->weapon < 0 &&
        hfb_stage_touching(stage, hfb_flat(enemy->at), RAM_REACH, HFB_KIND(DROIDS_PLAYER))) {
        droids_destroy(stage, enemy, context);
    }
}
