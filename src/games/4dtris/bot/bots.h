// The computer players.
#ifndef TETRA_BOT_BOTS_H
#define TETRA_BOT_BOTS_H

#include "games/4dtris/rules/well.h"
#include "hfb/play/bot.h"

// Ends with NULL. The first is the best.
extern const hfb_bot *const tetra_bots[];

// The mean level of the well's cells once the shape has merged; 0 for an empty well.
float tetra_centre_of_gravity(const tetra_well *well, const hfb_polycube *shape);

#endif
