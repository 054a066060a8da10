#include "scores/rank/summary.h"

#include <string.h>

#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/base/vec.h"

// The least of 1, 2, 5, 10, 20... that needs few enough bins. 10^18 always does.
static uint64_t bin_width(uint64_t lowest, uint64_t highest)
{
    const uint64_t steps[] = {1, 2, 5};
    for (uint64_t power = 1;; power *= 10) {
        for (size_t i = 0; i < HFB_COUNT(steps); i++) {
            const uint64_t width = steps[i] * power;
            if (highest / width - lowest / width < HISTOGRAM_MAX_BINS) {
                return width;
            }
        }
    }
}

histogram histogram_of(const ladder *rungs)
{
    histogram spread = {.total = rungs->count};
    if (rungs->count == 0) {
        return spread;
    }
    const uint64_t lowest = ladder_at(rungs, rungs->count - 1).at->score;
    const uint64_t width = bin_width(lowest, ladder_at(rungs, 0).at->score);
    uint32_t left = rungs->count;
    for (uint64_t from = lowest / width * width; left > 0; from += width) {
        const uint64_t to = from + HFB_MIN(width - 1, UINT64_MAX - from);
        const uint32_t higher = ladder_position(rungs, (rung){.score = to});
        spread.bins[spread.count++] = (histogram_bin){from, to, left - higher};
        left = higher;
    }
    return spread;
}

static standing *standing_of(standings *overall, const entrant *player)
{
    table_probe probe = {.hash = (uint32_t)hfb_hash_value(0, player->person)};
    while (table_next(&overall->item_of_person, &probe)) {
        if (overall->items[probe.value].name == player->name) {
            return &overall->items[probe.value];
        }
    }
    const uint32_t number = overall->count++;
    table_add(&overall->item_of_person, probe.hash, number);
    overall->items = hfb_grow(overall->items, &overall->capacity, number + 1, sizeof(standing));
    overall->items[number] = (standing){.name = player->name};
    return &overall->items[number];
}

void standings_add(standings *overall, const board *scores)
{
    const ladder *best = &scores->seasons[PERIOD_ALL].best;
    if (best->count == 0) {
        return;
    }
    ladder_cursor cursor = ladder_at(best, 0);
    uint32_t points = STANDINGS_PLACES;
    do {
        standing *own = standing_of(overall, &scores->entrants[cursor.at->entrant]);
        own->points += points;
        own->boards++;
        own->firsts += points == STANDINGS_PLACES;
    } while (--points > 0 && ladder_step(&cursor, false));
}

static int compare_standings(const void *left, const void *right)
{
    const standing *a = left;
    const standing *b = right;
    if (a->points != b->points) {
        return a->points > b->points ? -1 : 1;
    }
    if (a->firsts != b->firsts) {
        return a->firsts > b->firsts ? -1 : 1;
    }
    return strcmp(a->name, b->name);
}

void standings_sort(standings *overall)
{
    if (overall->count > 0) {
        qsort(overall->items, overall->count, sizeof(standing), compare_standings);
    }
}

void standings_free(standings *overall)
{
    free(overall->items);
    table_free(&overall->item_of_person);
    *overall = (standings){0};
}
