// Tower Defense, as the engine runs it.
#ifndef TD_RULES_RULES_H
#define TD_RULES_RULES_H

#include "hfb/play/rules.h"

extern const hfb_rules td_rules;

#endif
