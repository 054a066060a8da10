// EleMental, as the engine sees it. Its game is an elem_game.
#ifndef ELEM_RULES_RULES_H
#define ELEM_RULES_RULES_H

#include "hfb/play/rules.h"

enum {
    ELEM_MAX_SEATS = 4
};

extern const hfb_rules elem_rules;

#endif
