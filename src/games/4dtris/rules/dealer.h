// Which piece comes next, and how it enters the well.
#ifndef TETRA_RULES_DEALER_H
#define TETRA_RULES_DEALER_H

#include "games/4dtris/rules/content.h"
#include "games/4dtris/rules/piece.h"
#include "hfb/base/random.h"

enum {
    TETRA_BOX_POSES = 48
};

typedef struct tetra_dealer {
    hfb_random random;
    uint8_t dealt[TETRA_MAX_KINDS]; // Of each kind, from this bag.
} tetra_dealer;

// Classic rules draw each kind afresh by its weight. Others empty a bag that holds that many of it.
uint16_t tetra_deal(tetra_dealer *dealer, const tetra_content *content);
// A piece at the top of the well, whether or not there is room. Classic rules pose it at random.
tetra_piece tetra_enter(tetra_dealer *dealer, const tetra_content *content, uint16_t kind);

#endif
