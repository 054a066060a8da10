// What a map and its set of pieces say. It never changes during a game.
#ifndef TETRA_RULES_CONTENT_H
#define TETRA_RULES_CONTENT_H

#include "games/4dtris/rules/well.h"
#include "hfb/formats/bundle.h"

enum {
    TETRA_MAX_CELLS = 5,
    TETRA_MAX_KINDS = 64,
};

typedef struct tetra_kind {
    hfb_polycube shape; // Normal, and turned to lie as flat in the well as it can.
    uint32_t weight;
} tetra_kind;

typedef struct tetra_content {
    char title[96];
    hfb_cell4 size;
    bool boxed;          // The original's rules.
    uint32_t difficulty; // 0 to 2.
    uint32_t speed;      // Levels fallen in ten seconds, at first.
    uint32_t speed_up;   // The points that add one to that.
    uint32_t marathon;   // The levels that win. 0 for no end.
    uint32_t sprint;
    tetra_kind kinds[TETRA_MAX_KINDS];
    uint32_t kind_count;
    uint32_t total_weight;
} tetra_content;

// `content` starts zeroed. Checks every set in the rules files, used or not.
bool tetra_content_load(tetra_content *content, const hfb_bundle *bundle, const hfb_blob *map,
                        hfb_error *error);

#endif
