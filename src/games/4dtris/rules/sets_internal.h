// Reading sets of pieces. Faults go to the set's document.
#ifndef TETRA_RULES_SETS_INTERNAL_H
#define TETRA_RULES_SETS_INTERNAL_H

#include "games/4dtris/rules/content.h"

// Replaces the content's kinds, for its well and difficulty.
void tetra_read_set(tetra_content *content, hfb_node *set);
// For a set that this well does not use.
void tetra_check_set(hfb_node *set);

#endif
