#include "games/4dtris/bot/judge.h"

#include <stdlib.h>
#include <string.h>

enum {
    DANGER_COST = 20000
};

void tetra_judge_init(tetra_judge *judge, hfb_cell4 size, int safe_height, tetra_weights weights)
{
    *judge = (tetra_judge){.weights = weights};
    for (int height = 0; height <= TETRA_MAX_DEPTH + TETRA_MAX_CELLS; height++) {
        judge->height_costs[height] =
            weights.height * height * height + DANGER_COST * HFB_MAX(height - safe_height, 0);
    }
    const tetra_well well = tetra_well_empty(size);
    for (uint32_t column = 0; column < well.column_count; column++) {
        for (int axis = 0; axis < HFB_W; axis++) {
            hfb_cell4 next = tetra_cell_of(&well, column, 0);
            if (++next.at[axis] < size.at[axis]) {
                const uint8_t other = (uint8_t)tetra_column_of(&well, next);
                judge->neighbours[column][judge->neighbour_counts[column]++] = other;
                judge->neighbours[other][judge->neighbour_counts[other]++] = (uint8_t)column;
                judge->pairs[judge->pair_count][0] = (uint8_t)column;
                judge->pairs[judge->pair_count++][1] = other;
            }
        }
    }
}

// Faster than a library's count where there are hardly ever any.
static inline int32_t count_few(uint32_t bits)
{
    int32_t count = 0;
    for (; bits != 0; bits &= bits - 1) {
        count++;
    }
    return count;
}

static inline int32_t column_cost(const tetra_judge *judge, uint32_t column)
{
    const int height = tetra_height(column);
    const uint32_t holes = tetra_holes(column);
    if (holes == 0) {
        return judge->height_costs[height];
    }
    return judge->height_costs[height] + judge->weights.hole * count_few(holes) +
           judge->weights.cover * (height - __builtin_ctz(holes));
}

static inline int32_t cost_but_roughness(const tetra_judge *judge, int32_t columns, uint32_t holed,
                                         int32_t peak)
{
    return columns + judge->weights.holed_level * count_few(holed) + judge->weights.peak * peak;
}

// Leaves out `missing`.
static void measure(tetra_survey *survey, const tetra_judge *judge, const tetra_well *well)
{
    int32_t cost = 0;
    uint32_t holed = 0;
    uint32_t used = 0;
    for (uint32_t i = 0, count = well->column_count; i < count; i++) {
        const uint32_t column = well->columns[i];
        survey->heights[i] = (int8_t)tetra_height(column);
        cost += column_cost(judge, column);
        holed |= tetra_holes(column);
        used |= column;
    }
    int32_t roughness = 0;
    for (uint32_t i = 0; i < judge->pair_count; i++) {
        roughness += abs(survey->heights[judge->pairs[i][0]] - survey->heights[judge->pairs[i][1]]);
    }
    survey->well = well;
    survey->column_cost = cost;
    survey->holed = holed;
    survey->peak = tetra_height(used);
    survey->roughness = roughness;
}

void tetra_survey_init(tetra_survey *survey, const tetra_judge *judge, const tetra_well *well)
{
    measure(survey, judge, well);
    memset(survey->missing, (int)well->column_count, sizeof survey->missing);
    for (int level = 0; level < survey->peak; level++) {
        survey->missing[level] = (uint8_t)(well->column_count - tetra_filled(well, level));
    }
}

tetra_footprint tetra_footprint_of(const tetra_well *well, const hfb_polycube *shape, int *level)
{
    *level = TETRA_MAX_DEPTH;
    for (uint32_t i = 0; i < shape->count; i++) {
        *level = HFB_MIN(*level, shape->cells[i].at[HFB_W]);
    }
    tetra_footprint print = {0};
    for (uint32_t i = 0; i < shape->count; i++) {
        const uint8_t column = (uint8_t)tetra_column_of(well, shape->cells[i]);
        const int layer = shape->cells[i].at[HFB_W] - *level;
        int slot = 0;
        while (slot < print.column_count && print.columns[slot] != column) {
            slot++;
        }
        print.column_count = (uint8_t)HFB_MAX(print.column_count, slot + 1);
        print.columns[slot] = column;
        print.bits[slot] |= (uint8_t)(1u << layer);
        print.bottoms[slot] = (int8_t)__builtin_ctz(print.bits[slot]);
        print.layers[layer]++;
        print.layer_count = (uint8_t)HFB_MAX(print.layer_count, layer + 1);
    }
    return print;
}

static inline bool clears(const tetra_survey *survey, const tetra_footprint *print, int level)
{
    bool full = false;
    for (int layer = 0; layer < print->layer_count; layer++) {
        full |= survey->missing[level + layer] == print->layers[layer];
    }
    return full;
}

// Clearing moves every column, so the well is measured anew.
static int32_t cost_after_clearing(const tetra_judge *judge, const tetra_well *well,
                                   const tetra_footprint *print, int level)
{
    tetra_well after;
    tetra_well_copy(&after, well);
    for (int i = 0; i < print->column_count; i++) {
        after.columns[print->columns[i]] |= (uint32_t)print->bits[i] << level;
    }
    tetra_clear(&after);
    tetra_survey survey;
    measure(&survey, judge, &after);
    return cost_but_roughness(judge, survey.column_cost, survey.holed, survey.peak) +
           judge->weights.roughness * survey.roughness;
}

static int32_t roughness_with(const tetra_judge *judge, tetra_survey *survey,
                              const tetra_footprint *print, int level)
{
    int8_t *heights = survey->heights;
    const uint32_t *columns = survey->well->columns;
    int32_t roughness = survey->roughness;
    for (int i = 0; i < print->column_count; i++) {
        const uint8_t column = print->columns[i];
        const int raised = tetra_height(columns[column] | (uint32_t)print->bits[i] << level);
        for (int n = 0; n < judge->neighbour_counts[column]; n++) {
            const int8_t beside = heights[judge->neighbours[column][n]];
            roughness += abs(raised - beside) - abs(heights[column] - beside);
        }
        heights[column] = (int8_t)raised;
    }
    for (int i = 0; i < print->column_count; i++) {
        heights[print->columns[i]] = (int8_t)tetra_height(columns[print->columns[i]]);
    }
    return roughness;
}

int32_t tetra_cost(const tetra_judge *judge, tetra_survey *survey, const tetra_footprint *print,
                   int level, int32_t limit)
{
    if (clears(survey, print, level)) {
        return cost_after_clearing(judge, survey->well, print, level);
    }
    int32_t columns = survey->column_cost;
    uint32_t holed = survey->holed;
    for (int i = 0; i < print->column_count; i++) {
        const uint32_t before = survey->well->columns[print->columns[i]];
        const uint32_t after = before | (uint32_t)print->bits[i] << level;
        columns += column_cost(judge, after) - column_cost(judge, before);
        holed |= tetra_holes(after);
    }
    const int32_t peak = HFB_MAX(survey->peak, level + print->layer_count);
    const int32_t cost = cost_but_roughness(judge, columns, holed, peak);
    return cost >= limit
               ? limit
               : cost + judge->weights.roughness * roughness_with(judge, survey, print, level);
}

// Where it comes to rest, and how many holes that makes.
static inline int landing_level(const tetra_survey *survey, const tetra_footprint *print,
                                int *holes)
{
    int level = 0;
    int sum = 0;
    for (int i = 0; i < print->column_count; i++) {
        const int lowest = survey->heights[print->columns[i]] - print->bottoms[i];
        level = HFB_MAX(level, lowest);
        sum += lowest;
    }
    *holes = level * print->column_count - sum;
    return level;
}

uint32_t tetra_cheapest(const tetra_judge *judge, tetra_survey *survey,
                        const tetra_footprint *prints, uint32_t count, int32_t *cost)
{
    const int32_t at_least =
        cost_but_roughness(judge, survey->column_cost, survey->holed, survey->peak);
    uint32_t best = 0;
    int32_t least = INT32_MAX;
    for (uint32_t i = 0; i < count; i++) {
        int holes = 0;
        const int level = landing_level(survey, &prints[i], &holes);
        // Without a clear, nothing but the roughness can get better.
        if (at_least + holes * judge->weights.hole < least || clears(survey, &prints[i], level)) {
            const int32_t found = tetra_cost(judge, survey, &prints[i], level, least);
            best = found < least ? i : best;
            least = HFB_MIN(found, least);
        }
    }
    *cost = least;
    return best;
}
