// A player's commands, and the sling that most of them work.
#include "games/sling/rules/systems_internal.h"

#define SLOPE 0.24f // The rise of a shot over its run, as it leaves.
#define TOPSPIN 9.0f

enum {
    RELOAD_TICKS = 36
};

// The speed over the ground that takes a shot through this range and height.
static float speed_for(float range, float height)
{
    const float drop = HFB_MAX(SLING_POUCH.y + range * SLOPE - height, 0.01f);
    return range * sqrtf(SLING_GRAVITY / (2 * drop));
}

hfb_vec3 sling_launch(float bearing, float pull)
{
    const float speed = speed_for(hfb_lerp(SLING_LEAST_RANGE, SLING_MOST_RANGE, pull), 0);
    hfb_vec3 velocity = hfb_v3_scale(sling_toward(bearing), speed);
    velocity.y = speed * SLOPE;
    return velocity;
}

float sling_pull_for(hfb_vec3 point)
{
    const float speed = speed_for(sling_range_of(point), point.y);
    const float rise = speed * SLOPE;
    const float fall = sqrtf(rise * rise + 2 * SLING_GRAVITY * SLING_POUCH.y);
    const float range = speed * (rise + fall) / SLING_GRAVITY;
    return (range - SLING_LEAST_RANGE) / (SLING_MOST_RANGE - SLING_LEAST_RANGE);
}

hfb_command sling_aim_command(sling_command type, float bearing, float pull)
{
    const int32_t heading = (int32_t)(hfb_angle_wrap(bearing) / HFB_TAU * SLING_TURN);
    return (hfb_command){
        .type = (uint8_t)type,
        .args = {(heading + SLING_TURN) % SLING_TURN,
                 (int32_t)(HFB_CLAMP(pull, 0, 1) * SLING_FULL_PULL)},
    };
}

float sling_heading(const sling_game *game)
{
    return (float)game->state->heading * (HFB_TAU / SLING_TURN);
}

uint32_t sling_wait(const sling_game *game, uint32_t shot)
{
    const sling_state *state = game->state;
    const uint32_t ready_at = HFB_MAX(state->loaded_at, state->charged_at[shot]);
    return ready_at - HFB_MIN(ready_at, state->tick);
}

static uint32_t tick_after(const sling_game *game, uint32_t ticks)
{
    return game->state->tick + (uint32_t)((float)ticks / sling_boost(game, SLING_RELOAD));
}

static bool fire(sling_game *game, int32_t heading, int32_t pull)
{
    sling_state *state = game->state;
    if (sling_wait(game, state->shot) > 0) {
        return hfb_refuse(game->events, "That shot is not ready");
    }
    if (hfb_store_full(&game->store, SLING_ORIGIN)) {
        return hfb_refuse(game->events, "The field is full");
    }
    const uint32_t kind = game->content.shots[state->shot];
    const sling_ammo *ammo = sling_part(&game->content, kind, SLING_AMMO);
    state->heading = heading;
    state->pull = 0;
    state->loaded_at = tick_after(game, RELOAD_TICKS);
    state->charged_at[state->shot] =
        game->mode == SLING_SANDBOX ? 0 : tick_after(game, ammo->recharge);
    state->combos[++state->fired % SLING_OPEN_CHAINS] = 0;
    const hfb_id id = sling_spawn(game, kind, SLING_POUCH, state->fired);
    hfb_body *body = hfb_store_get(&game->store, id, SLING_BODY);
    if (body != NULL) {
        const float bearing = sling_heading(game);
        body->velocity = sling_launch(bearing, (float)pull / SLING_FULL_PULL);
        body->turn = hfb_quat_about(hfb_v3(0, 1, 0), -bearing);
        body->spin = hfb_v3_scale(sling_toward(bearing - HFB_PI / 2), TOPSPIN);
    }
    hfb_emit(game->events,
             (hfb_event){SLING_FIRED, (uint16_t)kind, .value = pull, .at = SLING_POUCH});
    return true;
}

static bool aim(sling_game *game, hfb_command command)
{
    const int32_t heading = command.args[0];
    const int32_t pull = command.args[1];
    if (heading < 0 || heading >= SLING_TURN || pull < 0 || pull > SLING_FULL_PULL) {
        return hfb_refuse(game->events, "The sling does not go that far");
    }
    if (command.type == SLING_FIRE) {
        return fire(game, heading, pull);
    }
    game->state->heading = heading;
    game->state->pull = pull;
    return true;
}

static bool choose(sling_game *game, uint32_t shot)
{
    if (shot >= game->content.shot_count) {
        return hfb_refuse(game->events, "This level has no such shot");
    }
    game->state->shot = shot;
    hfb_emit(game->events, (hfb_event){.type = SLING_CHOSE});
    return true;
}

bool sling_apply(void *context, hfb_command command, hfb_events *events)
{
    sling_game *game = context;
    game->events = events;
    switch (command.type) {
    case SLING_AIM:
    case SLING_FIRE:
        return aim(game, command);
    case SLING_CHOOSE:
        return choose(game, (uint32_t)command.args[0]);
    case SLING_BUY:
        return sling_buy(game, (uint32_t)command.args[0]);
    case SLING_CALL:
        if (game->state->fighting) {
            return hfb_refuse(events, "Finish this wave first");
        }
        sling_begin_wave(game);
        return true;
    default:
        return hfb_refuse(events, "There is no such command");
    }
}
