// 4DTris, as the engine sees it. Its game is a tetra_game.
#ifndef TETRA_RULES_RULES_H
#define TETRA_RULES_RULES_H

#include "hfb/play/rules.h"

extern const hfb_rules tetra_rules;

#endif
