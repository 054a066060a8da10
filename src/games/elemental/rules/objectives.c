// Teams, their flags, and the hill.
#include "games/elemental/rules/systems_internal.h"

enum {
    SEARCH_STEPS = 3 // Each way, for level ground.
};

static const float base_inset = 0.22f; // From each end of the longer side, as a share of it.
static const float search_reach = 0.07f;
static const float grasp = 1.5f;
static const float grasp_height = 2.5f;

// How far from level the ground round a place is.
static float roughness(const elem_game *game, hfb_vec3 at)
{
    const uint32_t probes = 8;
    float sum = 0;
    for (uint32_t i = 0; i < probes; i++) {
        const hfb_vec2 out = hfb_direction(HFB_TAU * (float)i / (float)probes);
        sum +=
            fabsf(elem_ground_under(game, hfb_v3_along(at, hfb_v3(out.x, 0, out.y), 3)).y - at.y);
    }
    return sum;
}

// The most level ground near a place, which is given in shares of the map.
static hfb_vec2 level_ground_near(const elem_game *game, hfb_vec2 share)
{
    const hfb_vec2 size = game->content.size;
    hfb_vec2 best = {0};
    float least = INFINITY;
    for (int z = -SEARCH_STEPS; z <= SEARCH_STEPS; z++) {
        for (int x = -SEARCH_STEPS; x <= SEARCH_STEPS; x++) {
            const hfb_vec2 off = hfb_v2((float)x, (float)z);
            const hfb_vec2 near = hfb_v2_along(share, off, search_reach / SEARCH_STEPS);
            const hfb_vec2 at = {near.x * size.x, near.y * size.y};
            const float cost = roughness(game, elem_ground_at(game, at)) + hfb_v2_length(off) / 4;
            if (cost < least) {
                least = cost;
                best = at;
            }
        }
    }
    return best;
}

void elem_place_objectives(elem_game *game)
{
    elem_content *content = &game->content;
    for (uint32_t team = 0; team < ELEM_TEAMS; team++) {
        const float along = team == 0 ? base_inset : 1 - base_inset;
        if (!content->has_base[team]) {
            content->bases[team] =
                level_ground_near(game, content->size.x >= content->size.y ? hfb_v2(along, 0.5f)
                                                                           : hfb_v2(0.5f, along));
        }
        game->state->flags[team] = (elem_flag){content->bases[team], ELEM_NOBODY, 0};
    }
    if (content->hill_count == 0) {
        content->hills[content->hill_count++] =
            (elem_hill){level_ground_near(game, hfb_v2(0.5f, 0.5f)), ELEM_HILL_RADIUS};
    }
    game->state->king = ELEM_NOBODY;
}

void elem_choose_teams(elem_game *game, const hfb_setup *setup)
{
    uint32_t sizes[ELEM_TEAMS] = {0};
    for (uint32_t i = 0; i < game->player_count; i++) {
        const uint32_t side =
            i < game->seats ? hfb_setup_color(setup, i) % ELEM_TEAMS : sizes[1] <= sizes[0];
        game->state->players[i].team = elem_has_teams(game) ? side : i;
        sizes[side]++;
    }
}

uint32_t elem_side_of(const elem_game *game, hfb_vec2 place)
{
    const hfb_vec2 *bases = game->content.bases;
    return hfb_v2_length(hfb_v2_sub(place, bases[1])) < hfb_v2_length(hfb_v2_sub(place, bases[0]));
}

uint32_t elem_flag_carried_by(const elem_game *game, uint32_t player)
{
    for (uint32_t team = 0; team < ELEM_TEAMS; team++) {
        if (game->state->flags[team].carrier == player) {
            return team;
        }
    }
    return ELEM_NOBODY;
}

static bool touches(const elem_game *game, const elem_player *player, hfb_vec2 place)
{
    const hfb_vec3 out = hfb_v3_sub(player->position, elem_ground_at(game, place));
    return elem_alive(player) && hfb_v2_length(elem_from_above(out)) < grasp &&
           fabsf(out.y) < grasp_height;
}

static void announce_flag(const elem_game *game, elem_event_type type, uint32_t team,
                          uint32_t player, hfb_events *events)
{
    hfb_emit(events, (hfb_event){(uint16_t)type, (uint16_t)team, player,
                                 .at = elem_ground_at(game, game->state->flags[team].at)});
}

static void send_home(elem_game *game, uint32_t team)
{
    game->state->flags[team] = (elem_flag){game->content.bases[team], ELEM_NOBODY, 0};
}

static void carry_flag(elem_game *game, uint32_t team, hfb_events *events)
{
    elem_flag *flag = &game->state->flags[team];
    elem_player *carrier = &game->state->players[flag->carrier];
    const elem_flag *own = &game->state->flags[carrier->team];
    flag->at = elem_from_above(carrier->position);
    if (!elem_alive(carrier)) {
        announce_flag(game, ELEM_FLAG_DROPPED, team, flag->carrier, events);
        *flag = (elem_flag){flag->at, ELEM_NOBODY, ELEM_FLAG_RETURN_TICKS};
    } else if (elem_flag_is_home(own) && touches(game, carrier, own->at)) {
        announce_flag(game, ELEM_FLAG_CAPTURED, team, flag->carrier, events);
        carrier->points++;
        game->state->scores[carrier->team]++;
        send_home(game, team);
    }
}

static void offer_flag(elem_game *game, uint32_t team, hfb_events *events)
{
    elem_flag *flag = &game->state->flags[team];
    for (uint32_t i = 0; i < game->player_count && flag->carrier == ELEM_NOBODY; i++) {
        elem_player *player = &game->state->players[i];
        if (!touches(game, player, flag->at)) {
            continue;
        }
        if (player->team != team) {
            *flag = (elem_flag){flag->at, i, 0};
            player->grace = 0;
            announce_flag(game, ELEM_FLAG_TAKEN, team, i, events);
        } else if (!elem_flag_is_home(flag)) {
            announce_flag(game, ELEM_FLAG_RETURNED, team, i, events);
            send_home(game, team);
        }
    }
    if (flag->return_wait > 0 && --flag->return_wait == 0) {
        send_home(game, team);
        announce_flag(game, ELEM_FLAG_RETURNED, team, 0, events);
    }
}

const elem_hill *elem_current_hill(const elem_game *game)
{
    return &game->content.hills[game->state->tick / ELEM_HILL_TICKS % game->content.hill_count];
}

bool elem_is_on_hill(const elem_game *game, const elem_player *player)
{
    const elem_hill *hill = elem_current_hill(game);
    return elem_alive(player) &&
           hfb_v2_length(hfb_v2_sub(elem_from_above(player->position), hill->at)) < hill->radius;
}

static uint32_t team_on_hill(const elem_game *game)
{
    uint32_t king = ELEM_NOBODY;
    for (uint32_t i = 0; i < game->player_count; i++) {
        const elem_player *player = &game->state->players[i];
        if (elem_is_on_hill(game, player)) {
            king = king == ELEM_NOBODY || king == player->team ? player->team : ELEM_CONTESTED;
        }
    }
    return king;
}

static void hold_hill(elem_game *game, hfb_events *events)
{
    elem_state *state = game->state;
    const hfb_vec3 at = elem_ground_at(game, elem_current_hill(game)->at);
    if (game->content.hill_count > 1 && state->tick > 0 && state->tick % ELEM_HILL_TICKS == 0) {
        hfb_emit(events, (hfb_event){ELEM_HILL_MOVED, .at = at});
    }
    const uint32_t before = state->king;
    state->king = team_on_hill(game);
    if (state->king >= ELEM_TEAMS) {
        return;
    }
    if (state->king != before) {
        hfb_emit(events, (hfb_event){ELEM_HILL_TAKEN, (uint16_t)state->king, .at = at});
    }
    state->scores[state->king]++;
    for (uint32_t i = 0; i < game->player_count; i++) {
        state->players[i].points += elem_is_on_hill(game, &state->players[i]);
    }
}

void elem_step_objectives(elem_game *game, hfb_events *events)
{
    if (game->mode == ELEM_KING_OF_THE_HILL) {
        hold_hill(game, events);
    }
    for (uint32_t team = 0; game->mode == ELEM_CAPTURE_THE_FLAG && team < ELEM_TEAMS; team++) {
        const bool carried = game->state->flags[team].carrier != ELEM_NOBODY;
        (carried ? carry_flag : offer_flag)(game, team, events);
    }
}
