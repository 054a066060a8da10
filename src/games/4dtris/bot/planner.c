#include "games/4dtris/bot/planner.h"

#include "games/4dtris/bot/judge.h"
#include "hfb/base/memory.h"

enum {
    SHORTLIST = 12 // Places that get a look at the piece after, when the well is nearly full.
};

// Tuned by the cross-entropy method, to keep the stack low.
static const tetra_weights box_weights = {120, 4, 18, 70, 41, 300};
static const tetra_weights open_weights = {6000, 30, 90, 100, 41, 60};

// Every different way to drop one kind of piece from its box.
typedef struct repertoire {
    tetra_footprint prints[TETRA_MAX_TURNINGS];
    tetra_piece pieces[TETRA_MAX_TURNINGS];
    uint32_t count;
} repertoire;

typedef struct candidate {
    hfb_polycube shape;
    int32_t cost;
} candidate;

struct tetra_planner {
    const tetra_content *content;
    tetra_judge judge;
    tetra_reach reach;
    repertoire *repertoires; // By kind, under classic rules.
};

static void learn(tetra_planner *planner, uint16_t kind)
{
    repertoire *known = &planner->repertoires[kind];
    const tetra_well well = tetra_well_empty(planner->content->size);
    const tetra_piece start = tetra_enter(&(tetra_dealer){0}, planner->content, kind);
    tetra_explore(&planner->reach, &well, &start);
    for (uint32_t i = 0; i < planner->reach.count; i++) {
        const tetra_piece *piece = &planner->reach.stops[i].piece;
        int level = 0;
        const tetra_footprint print = tetra_footprint_of(&well, &piece->shape, &level);
        if (2 * level < piece->pivot.at[HFB_W]) { // One in the box's upper half repeats another.
            known->prints[known->count] = print;
            known->pieces[known->count++] = *piece;
        }
    }
}

tetra_planner *tetra_planner_create(const tetra_content *content)
{
    tetra_planner *planner = hfb_alloc(1, sizeof *planner);
    planner->content = content;
    tetra_judge_init(&planner->judge, content->size, content->size.at[HFB_W] - 2,
                     content->boxed ? box_weights : open_weights);
    if (content->boxed) {
        planner->repertoires = hfb_alloc(content->kind_count, sizeof(repertoire));
        for (uint32_t kind = 0; kind < content->kind_count; kind++) {
            learn(planner, (uint16_t)kind);
        }
    }
    return planner;
}

void tetra_planner_destroy(tetra_planner *planner)
{
    if (planner != NULL) {
        free(planner->repertoires);
        free(planner);
    }
}

// Keeps the `size` cheapest places in `list`, cheapest first.
static void shortlist(tetra_planner *planner, tetra_survey *survey, candidate *list, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        list[i] = (candidate){.cost = INT32_MAX};
    }
    for (uint32_t i = 0; i < planner->reach.count; i++) {
        const hfb_polycube shape = tetra_dropped(survey->well, planner->reach.stops[i].piece).shape;
        int level = 0;
        const tetra_footprint print = tetra_footprint_of(survey->well, &shape, &level);
        const int32_t cost =
            tetra_cost(&planner->judge, survey, &print, level, list[size - 1].cost);
        uint32_t place = size;
        for (; place > 0 && cost < list[place - 1].cost; place--) {
            if (place < size) {
                list[place] = list[place - 1];
            }
        }
        if (place < size) {
            list[place] = (candidate){shape, cost};
        }
    }
}

// The cost after the best reply to each kind that may come next, summed by their weights.
static int64_t outlook(const tetra_planner *planner, const tetra_well *well,
                       const candidate *choice)
{
    tetra_well after;
    tetra_well_copy(&after, well);
    tetra_merge(&after, &choice->shape);
    tetra_survey survey;
    tetra_survey_init(&survey, &planner->judge, &after);
    int64_t sum = (int64_t)choice->cost * planner->content->total_weight;
    for (uint32_t kind = 0; kind < planner->content->kind_count; kind++) {
        const repertoire *known = &planner->repertoires[kind];
        int32_t cost = 0;
        tetra_cheapest(&planner->judge, &survey, known->prints, known->count, &cost);
        sum += (int64_t)cost * planner->content->kinds[kind].weight;
    }
    return sum;
}

static hfb_polycube choose_from_reach(tetra_planner *planner, tetra_survey *survey)
{
    candidate list[SHORTLIST];
    const uint32_t size = planner->content->boxed ? SHORTLIST : 1;
    shortlist(planner, survey, list, size);
    uint32_t best = 0;
    int64_t least = INT64_MAX;
    for (uint32_t i = 0; size > 1 && i < size && list[i].cost < INT32_MAX; i++) {
        const int64_t cost = outlook(planner, survey->well, &list[i]);
        best = cost < least ? i : best;
        least = HFB_MIN(cost, least);
    }
    return list[best].shape;
}

// The quick way, for a box in which every turn is free. False if the stack is too high for it, or
// would become so.
static bool choose_at_ease(const tetra_planner *planner, tetra_survey *survey,
                           const tetra_piece *piece, hfb_polycube *choice)
{
    const int box_level = (piece->pivot.at[HFB_W] - 1) / 2;
    if (!piece->boxed || survey->peak >= box_level) {
        return false;
    }
    const repertoire *known = &planner->repertoires[piece->kind];
    int32_t cost = 0;
    const uint32_t best =
        tetra_cheapest(&planner->judge, survey, known->prints, known->count, &cost);
    *choice = tetra_dropped(survey->well, known->pieces[best]).shape;
    if (survey->peak + 2 < box_level) {
        return true;
    }
    tetra_well after;
    tetra_well_copy(&after, survey->well);
    tetra_merge(&after, choice);
    return tetra_peak(&after) < box_level;
}

hfb_polycube tetra_choose(tetra_planner *planner, const tetra_well *well, const tetra_piece *piece)
{
    tetra_survey survey;
    tetra_survey_init(&survey, &planner->judge, well);
    planner->reach.count = 0;
    hfb_polycube choice;
    if (choose_at_ease(planner, &survey, piece, &choice)) {
        return choice;
    }
    tetra_explore(&planner->reach, well, piece);
    return choose_from_reach(planner, &survey);
}

tetra_plan tetra_make_plan(tetra_planner *planner, const tetra_well *well, const tetra_piece *piece)
{
    const hfb_polycube target = tetra_choose(planner, well, piece);
    if (planner->reach.count == 0) {
        tetra_explore(&planner->reach, well, piece);
    }
    return (tetra_plan){target, tetra_route_to(&planner->reach, well, &target)};
}
