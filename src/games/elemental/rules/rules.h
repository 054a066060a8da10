// EleMental, as the engine sees it. Its game is an elem_game.
#ifndef ELEM_RULES_RULES_H
#define ELEM_RULES_RULES_H

#include "hfb/play/rules.h"

extern const hfb_rules elem_rules;

#endif
