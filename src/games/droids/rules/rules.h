// Droids: a tank droid clears an isometric station.
#ifndef GAMES_DROIDS_RULES_RULES_H
#define GAMES_DROIDS_RULES_RULES_H

#include "hfb/play/rules.h"

extern const hfb_rules droids_rules;

#endif
