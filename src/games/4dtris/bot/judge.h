// How bad a well is, and how bad it would be with one more piece in it.
#ifndef TETRA_BOT_JUDGE_H
#define TETRA_BOT_JUDGE_H

#include "games/4dtris/rules/content.h"

enum {
    TETRA_MAX_NEIGHBOURS = 6
};

// What each fault costs. None is below 0.
typedef struct tetra_weights {
    int32_t hole;
    int32_t height; // Times the square of each column's.
    int32_t cover;  // For each level above a column's lowest hole.
    int32_t holed_level;
    int32_t roughness; // For each step between neighbouring columns.
    int32_t peak;
} tetra_weights;

// What stays the same for one size of well.
typedef struct tetra_judge {
    tetra_weights weights;
    int32_t height_costs[TETRA_MAX_DEPTH + TETRA_MAX_CELLS + 1];
    uint8_t neighbours[TETRA_MAX_COLUMNS][TETRA_MAX_NEIGHBOURS];
    uint8_t neighbour_counts[TETRA_MAX_COLUMNS];
    uint8_t pairs[TETRA_MAX_COLUMNS * TETRA_MAX_NEIGHBOURS / 2][2];
    uint32_t pair_count;
} tetra_judge;

// A well measured once, so that each piece tried in it costs only the columns that it touches.
typedef struct tetra_survey {
    const tetra_well *well;
    int32_t column_cost;
    int32_t roughness;
    int32_t peak;
    uint32_t holed;                                     // Levels, as bits.
    uint8_t missing[TETRA_MAX_DEPTH + TETRA_MAX_CELLS]; // Empty cells, by level.
    int8_t heights[TETRA_MAX_COLUMNS];
} tetra_survey;

// A piece by columns, with levels counted from its lowest cell.
typedef struct tetra_footprint {
    uint8_t column_count;
    uint8_t layer_count;
    uint8_t columns[TETRA_MAX_CELLS];
    uint8_t bits[TETRA_MAX_CELLS];
    int8_t bottoms[TETRA_MAX_CELLS];
    uint8_t layers[TETRA_MAX_CELLS]; // How many cells it has in each.
} tetra_footprint;

// Columns higher than `safe_height` may end the game.
void tetra_judge_init(tetra_judge *judge, hfb_cell4 size, int safe_height, tetra_weights weights);
// `well` outlives the survey.
void tetra_survey_init(tetra_survey *survey, const tetra_judge *judge, const tetra_well *well);
// Also gives the level of the shape's lowest cell.
tetra_footprint tetra_footprint_of(const tetra_well *well, const hfb_polycube *shape, int *level);

// The cost of the well once the piece has merged at `level`. A cost of `limit` or more may be cut
// down to it. The survey is changed and put back.
int32_t tetra_cost(const tetra_judge *judge, tetra_survey *survey, const tetra_footprint *print,
                   int level, int32_t limit);
// The index of the cheapest of these to drop from above everything, and its cost.
uint32_t tetra_cheapest(const tetra_judge *judge, tetra_survey *survey,
                        const tetra_footprint *prints, uint32_t count, int32_t *cost);

#endif
