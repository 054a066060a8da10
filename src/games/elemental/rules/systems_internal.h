// The parts of a tick, in their order, and what they share.
#ifndef ELEM_RULES_SYSTEMS_INTERNAL_H
#define ELEM_RULES_SYSTEMS_INTERNAL_H

#include "games/elemental/rules/game.h"

enum {
    ELEM_GROUND_GROUP = 1 // The terrain's, among the rigid bodies.
};

void elem_spawn(elem_game *game, uint32_t index, hfb_events *events);
void elem_place_props(elem_game *game);
void elem_place_objectives(elem_game *game);
// People's colours choose their teams, and bots make the sides even.
void elem_choose_teams(elem_game *game, const hfb_setup *setup);

void elem_move_player(elem_game *game, uint32_t index, hfb_events *events);
void elem_cast(elem_game *game, uint32_t index, hfb_events *events);
void elem_step_areas(elem_game *game, hfb_events *events);
void elem_step_streams(elem_game *game, hfb_events *events);
void elem_step_props(elem_game *game, hfb_events *events);
void elem_step_objectives(elem_game *game, hfb_events *events);
void elem_judge(elem_game *game);

typedef struct elem_blow {
    uint32_t from;
    uint32_t to;
    elem_element element;
    float damage;
} elem_blow;

// Returns false if it came from an ally, or a shield or a new life's grace turned it away.
bool elem_strike(elem_game *game, elem_blow blow, hfb_events *events);
// The temperature of an element that fire has cooled or heated by `heat`, from -1 to 1.
float elem_temperature(const elem_game *game, elem_element element, float heat);
void elem_emit_stream(elem_game *game, uint32_t index, float force);
void elem_open_area(elem_game *game, uint32_t index, hfb_events *events);
// Reshapes the ground, and wakes what lay on it.
void elem_sculpt(elem_game *game, const hfb_brush *brush);
void elem_heat_props(elem_game *game, hfb_vec3 centre, float radius, float degrees);

static inline hfb_body *elem_prop_body(const elem_game *game, uint32_t index)
{
    return hfb_store_sibling(&game->store, ELEM_PROPS, index, ELEM_BODIES);
}

#endif
