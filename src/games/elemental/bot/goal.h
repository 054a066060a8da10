// Where the mode's objective wants a player to be.
#ifndef ELEM_BOT_GOAL_H
#define ELEM_BOT_GOAL_H

#include "games/elemental/rules/game.h"

typedef struct elem_goal {
    bool exists; // If not, the player should seek out a fight.
    hfb_vec3 at;
    float slack; // Within this distance it has arrived, and is free to dodge.
    bool urgent; // Getting there matters more than fighting on the way.
} elem_goal;

elem_goal elem_goal_of(const elem_game *game, uint32_t player);

#endif
