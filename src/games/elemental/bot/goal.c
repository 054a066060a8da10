#include "games/elemental/bot/goal.h"

static const float guarding_range = 5;
static const float escort_range = 4;
static const float hill_share = 0.55f; // Of its radius, so that a dodge does not leave it.

// Whether no living team mate with free hands is nearer to the place.
static bool is_nearest(const elem_game *game, uint32_t player, hfb_vec3 place)
{
    const elem_player *players = game->state->players;
    const float distance = hfb_v3_distance(players[player].position, place);
    for (uint32_t i = 0; i < game->player_count; i++) {
        if (elem_allied(game, i, player) && elem_alive(&players[i]) &&
            elem_flag_carried_by(game, i) == ELEM_NOBODY &&
            hfb_v3_distance(players[i].position, place) < distance) {
            return false;
        }
    }
    return true;
}

// The fourth of a team stays at home.
static bool is_guard(const elem_game *game, uint32_t player)
{
    uint32_t before = 0;
    for (uint32_t i = 0; i < player; i++) {
        before += elem_allied(game, i, player);
    }
    return before == 3;
}

static elem_goal flag_goal(const elem_game *game, uint32_t player)
{
    const uint32_t team = game->state->players[player].team;
    const elem_flag *ours = &game->state->flags[team];
    const elem_flag *theirs = &game->state->flags[1 - team];
    const hfb_vec3 our_place = elem_ground_at(game, ours->at);
    const bool missing = !elem_flag_is_home(ours);
    if (missing && (is_nearest(game, player, our_place) || theirs->carrier != ELEM_NOBODY) &&
        (theirs->carrier != player || is_nearest(game, player, our_place))) {
        const bool carried = ours->carrier != ELEM_NOBODY;
        return (elem_goal){true, our_place, carried ? guarding_range : 0, !carried};
    }
    const hfb_vec3 base = elem_ground_at(game, game->content.bases[team]);
    if (theirs->carrier == player) {
        return (elem_goal){true, base, missing ? guarding_range : 0, !missing};
    }
    if (is_guard(game, player)) {
        return (elem_goal){true, base, guarding_range, false};
    }
    return (elem_goal){true, elem_ground_at(game, theirs->at),
                       theirs->carrier != ELEM_NOBODY ? escort_range : 0, false};
}

elem_goal elem_goal_of(const elem_game *game, uint32_t player)
{
    if (game->mode == ELEM_KING_OF_THE_HILL) {
        const elem_hill *hill = elem_current_hill(game);
        return (elem_goal){true, elem_ground_at(game, hill->at), hill_share * hill->radius, false};
    }
    return game->mode == ELEM_CAPTURE_THE_FLAG ? flag_goal(game, player) : (elem_goal){0};
}
