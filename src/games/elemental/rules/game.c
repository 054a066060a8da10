// Questions about a match, and who has won it.
#include "games/elemental/rules/rules.h"
#include "games/elemental/rules/systems_internal.h"

enum {
    TRAINING_TICKS = 10 * 60 * HFB_TICK_RATE
};

hfb_vec3 elem_ground_under(const elem_game *game, hfb_vec3 at)
{
    const float x = HFB_CLAMP(at.x, 0, game->content.size.x);
    const float z = HFB_CLAMP(at.z, 0, game->content.size.y);
    return hfb_v3(x, hfb_terrain_at(&game->terrain, x, z).height, z);
}

hfb_vec3 elem_ground_at(const elem_game *game, hfb_vec2 place)
{
    return elem_ground_under(game, hfb_v3(place.x, 0, place.y));
}

hfb_vec3 elem_aim_point(const elem_game *game, const elem_player *player)
{
    const hfb_vec3 eye = elem_eye(player);
    if (player->brush_range > 0) {
        const hfb_vec2 ahead = hfb_direction(elem_radians(player->harness.yaw));
        return elem_ground_under(
            game, hfb_v3_along(eye, hfb_v3(ahead.x, 0, ahead.y), player->brush_range));
    }
    const hfb_vec3 end = hfb_v3_along(eye, elem_facing(&player->harness), ELEM_REACH);
    const float fraction = hfb_terrain_ray(&game->terrain, eye, end);
    return elem_ground_under(game, hfb_v3_lerp(eye, end, HFB_MIN(fraction, 1)));
}

bool elem_is_out(const elem_game *game, uint32_t player)
{
    return game->mode == ELEM_LAST_STANDING &&
           game->state->players[player].deaths >= game->content.lives;
}

uint32_t elem_ticks_left(const elem_game *game)
{
    const uint32_t limit = game->mode == ELEM_TRAINING ? TRAINING_TICKS : game->content.time_limit;
    return limit - HFB_MIN(game->state->tick, limit);
}

bool elem_has_teams(const elem_game *game)
{
    return elem_rules.modes[game->mode].teams;
}

uint32_t elem_score_limit(const elem_game *game)
{
    switch (game->mode) {
    case ELEM_TEAM_DEATHMATCH:
        return game->content.team_kill_limit;
    case ELEM_CAPTURE_THE_FLAG:
        return game->content.capture_limit;
    case ELEM_KING_OF_THE_HILL:
        return game->content.hill_limit;
    default:
        return game->content.kill_limit;
    }
}

uint32_t elem_shown_score(const elem_game *game, uint32_t score)
{
    return game->mode == ELEM_KING_OF_THE_HILL ? score / HFB_TICK_RATE : score;
}

uint32_t elem_leading_team(const elem_game *game)
{
    const uint32_t *scores = game->state->scores;
    uint32_t kills[ELEM_TEAMS] = {0};
    float dealt[ELEM_TEAMS] = {0};
    for (uint32_t i = 0; i < game->player_count; i++) {
        const elem_player *player = &game->state->players[i];
        kills[player->team] += player->kills;
        dealt[player->team] += player->dealt;
    }
    return scores[0] != scores[1] ? scores[1] > scores[0]
           : kills[0] != kills[1] ? kills[1] > kills[0]
                                  : dealt[1] > dealt[0];
}

static bool is_ahead(const elem_game *game, const elem_player *a, const elem_player *b)
{
    if (elem_has_teams(game) && a->team != b->team) {
        return a->team == elem_leading_team(game);
    }
    if (a->points != b->points) {
        return a->points > b->points;
    }
    if (a->deaths != b->deaths && (game->mode == ELEM_LAST_STANDING || a->kills == b->kills)) {
        return a->deaths < b->deaths;
    }
    return a->kills != b->kills ? a->kills > b->kills : a->dealt > b->dealt;
}

void elem_standings(const elem_game *game, uint32_t order[HFB_MAX_PLAYERS])
{
    const elem_player *players = game->state->players;
    for (uint32_t i = 0; i < game->player_count; i++) {
        uint32_t place = i;
        for (; place > 0 && is_ahead(game, &players[i], &players[order[place - 1]]); place--) {
            order[place] = order[place - 1];
        }
        order[place] = i;
    }
}

void elem_judge(elem_game *game)
{
    uint32_t order[HFB_MAX_PLAYERS] = {0};
    elem_standings(game, order);
    const elem_player *first = &game->state->players[order[0]];
    const uint32_t best = elem_has_teams(game)            ? game->state->scores[first->team]
                          : game->mode == ELEM_DEATHMATCH ? first->kills
                                                          : 0;
    bool people_left = false;
    bool people_lead = false;
    for (uint32_t i = 0; i < game->seats; i++) {
        people_left |= !elem_is_out(game, i);
        people_lead |= elem_allied(game, i, order[0]);
    }
    const bool alone = game->player_count > 1 && elem_is_out(game, order[1]);
    if (best >= elem_score_limit(game) || alone || !people_left || elem_ticks_left(game) == 0) {
        game->state->outcome = people_lead ? HFB_WON : HFB_LOST;
    }
}
