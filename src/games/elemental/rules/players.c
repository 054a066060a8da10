// Players' lives: appearing, walking, being hurt and dying.
#include "games/elemental/rules/systems_internal.h"
#include "hfb/sim/rigid/queries.h"

enum {
    MOST_TOUCHED = 4
};

static const float walking_speed = 6;
static const float casting_pace = 0.7f; // Shares of that.
static const float shielded_pace = 0.55f;
static const float ground_grip = 7; // The rate, a second, at which speed nears what is wanted.
static const float air_grip = 1.2f;
static const float jump_speed = 7;
static const float heaviness = 1.7f; // Jumps under true gravity feel slow.
static const float step_down = 0.25f;
static const float shoulder = 0.45f;
static const float shove = 12; // On a prop, in newton seconds a tick.
static const float manna_for_damage = 1;
static const float spawn_room = 20;

// An ally needs only not to be stood upon.
static float room_at(const elem_game *game, uint32_t index, hfb_vec3 at)
{
    float room = spawn_room;
    for (uint32_t i = 0; i < game->player_count; i++) {
        const elem_player *other = &game->state->players[i];
        const float distance = hfb_v3_distance(other->position, at);
        if (elem_alive(other) && (!elem_allied(game, i, index) || distance < 2 * shoulder)) {
            room = HFB_MIN(room, distance);
        }
    }
    return room;
}

// A random spawn among those that are clear of rivals; failing that, the clearest. A team keeps to
// its own side, if that has any.
static hfb_vec3 choose_spawn(elem_game *game, uint32_t index)
{
    const elem_content *content = &game->content;
    const uint32_t first = hfb_random_below(&game->state->random, content->spawn_count);
    hfb_vec3 best = {0};
    float most = -1;
    for (uint32_t i = 0; i < content->spawn_count; i++) {
        const hfb_vec2 spawn = content->spawns[(first + i) % content->spawn_count];
        const hfb_vec3 at = elem_ground_at(game, spawn);
        const bool own =
            !elem_has_teams(game) || elem_side_of(game, spawn) == game->state->players[index].team;
        const float merit = room_at(game, index, at) + (own ? 2 * spawn_room : 0);
        if (merit > most) {
            most = merit;
            best = at;
        }
    }
    return best;
}

void elem_spawn(elem_game *game, uint32_t index, hfb_events *events)
{
    elem_player *player = &game->state->players[index];
    const hfb_vec3 at = choose_spawn(game, index);
    player->position = at;
    player->velocity = hfb_v3(0, 0, 0);
    player->health = ELEM_MAX_HEALTH;
    player->manna = ELEM_MAX_MANNA;
    player->heat = 0;
    player->grace = ELEM_GRACE_TICKS;
    const hfb_vec2 inward = hfb_v2_along(hfb_v2(-at.x, -at.z), game->content.size, 0.5f);
    elem_harness_look(&player->harness, hfb_angle_of(inward), 0);
    hfb_emit(events, (hfb_event){ELEM_SPAWNED, .subject = index, .at = at});
}

bool elem_strike(elem_game *game, elem_blow blow, hfb_events *events)
{
    elem_player *victim = &game->state->players[blow.to];
    elem_player *attacker = &game->state->players[blow.from];
    if (!elem_alive(victim) || victim->grace > 0 || elem_allied(game, blow.from, blow.to)) {
        return false;
    }
    hfb_event event = {ELEM_ABSORBED, (uint16_t)blow.element, blow.to, (int32_t)blow.from,
                       .at = elem_middle(victim)};
    if ((victim->doing & ELEM_SHIELD) != 0 && victim->harness.element == (int32_t)blow.element) {
        victim->manna = HFB_MIN(victim->manna + blow.damage * manna_for_damage, ELEM_MAX_MANNA);
        victim->absorbed += blow.damage;
        hfb_emit(events, event);
        return false;
    }
    const float taken = HFB_MIN(blow.damage, victim->health);
    victim->health -= taken;
    attacker->dealt += taken;
    event.type = elem_alive(victim) ? ELEM_WOUNDED : ELEM_KILLED;
    hfb_emit(events, event);
    if (!elem_alive(victim)) {
        attacker->kills++;
        if (game->mode == ELEM_TEAM_DEATHMATCH) {
            game->state->scores[attacker->team]++;
        }
        victim->deaths++;
        victim->doing = 0;
        victim->spawn_wait = ELEM_RESPAWN_TICKS;
    }
    return true;
}

static hfb_vec2 wanted_velocity(const elem_player *player)
{
    const elem_harness *harness = &player->harness;
    const hfb_vec2 stick = {(float)harness->forward / ELEM_FULL, (float)harness->right / ELEM_FULL};
    const float pace = (player->doing & ELEM_SHIELD) != 0   ? shielded_pace
                       : (player->doing & ELEM_ATTACK) != 0 ? casting_pace
                                                            : 1;
    return hfb_v2_scale(hfb_v2_turn(stick, hfb_direction(elem_radians(harness->yaw))),
                        walking_speed * pace / HFB_MAX(hfb_v2_length(stick), 1));
}

static void jostle(elem_game *game, elem_player *player)
{
    hfb_body_hit hits[MOST_TOUCHED];
    const hfb_vec3 waist = hfb_v3_add(player->position, hfb_v3(0, shoulder, 0));
    const uint32_t count =
        hfb_world_overlap(game->world, waist, shoulder, ELEM_GROUND_GROUP, hits, MOST_TOUCHED);
    for (uint32_t i = 0; i < count; i++) {
        const hfb_vec3 out = hits[i].normal;
        const float closing = HFB_MAX(-hfb_v3_dot(player->velocity, out), 0);
        player->position = hfb_v3_along(player->position, out, shoulder - hits[i].distance);
        player->velocity = hfb_v3_along(player->velocity, out, closing);
        player->grounded |= out.y > ELEM_STEEPEST;
        hfb_world_push(game->world, hfb_store_get(&game->store, hits[i].id, ELEM_BODIES),
                       hfb_v3_scale(hfb_v3(out.x, 0, out.z), -shove), hits[i].at);
    }
    for (uint32_t i = 0; i < game->player_count; i++) {
        const elem_player *other = &game->state->players[i];
        const hfb_vec3 apart = hfb_v3_sub(player->position, other->position);
        const float overlap = 2 * shoulder - hfb_v3_length(apart);
        if (elem_alive(other) && overlap > 0) {
            player->position = hfb_v3_along(player->position, hfb_v3_unit(apart), overlap / 2);
        }
    }
}

// Ground that is too steep takes away all speed into it, and the player slides off.
static void meet_ground(const elem_game *game, elem_player *player, hfb_vec3 from, bool walked)
{
    hfb_vec3 *at = &player->position;
    const hfb_vec2 size = game->content.size;
    *at = hfb_v3(HFB_CLAMP(at->x, 0, size.x), at->y, HFB_CLAMP(at->z, 0, size.y));
    const hfb_ground ground = hfb_terrain_at(&game->terrain, at->x, at->z);
    if (at->y > ground.height + (walked ? step_down : 0)) {
        return;
    }
    at->y = ground.height;
    player->velocity.y = 0;
    player->grounded = true;
    if (ground.normal.y < ELEM_STEEPEST) {
        const hfb_vec3 down = hfb_v3_unit(hfb_v3(ground.normal.x, 0, ground.normal.z));
        const float climb = -hfb_v3_dot(player->velocity, down);
        player->velocity = hfb_v3_along(player->velocity, down, HFB_MAX(climb + 1, 0));
        if (at->y > from.y) {
            const float gone = -hfb_v3_dot(hfb_v3_sub(*at, from), down);
            *at = elem_ground_under(game, hfb_v3_along(*at, down, HFB_MAX(gone, 0)));
        }
    }
}

void elem_move_player(elem_game *game, uint32_t index, hfb_events *events)
{
    elem_player *player = &game->state->players[index];
    hfb_vec3 *velocity = &player->velocity;
    const hfb_vec2 level = hfb_v2_lerp(hfb_v2(velocity->x, velocity->z), wanted_velocity(player),
                                       (player->grounded ? ground_grip : air_grip) * ELEM_TICK);
    *velocity =
        hfb_v3(level.x, velocity->y - game->content.gravity * heaviness * ELEM_TICK, level.y);
    if (player->grounded && ((player->harness.buttons | player->tapped) & ELEM_JUMP) != 0) {
        velocity->y = jump_speed;
        hfb_emit(events, (hfb_event){ELEM_JUMPED, .subject = index, .at = player->position});
    }
    const bool walked = player->grounded && velocity->y <= 0;
    const hfb_vec3 from = player->position;
    player->position = hfb_v3_along(from, *velocity, ELEM_TICK);
    player->grounded = false;
    jostle(game, player);
    meet_ground(game, player, from, walked && !player->grounded);
    player->grace -= player->grace > 0;
}
