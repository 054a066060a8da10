// One page of a board.
#ifndef SCORES_RANK_PAGE_H
#define SCORES_RANK_PAGE_H

#include <stdbool.h>
#include <stdint.h>

#include "scores/rank/ranking.h"

enum {
    PAGE_MAX_ROWS = 100
};

typedef struct page_query {
    uint32_t limit; // 1 to PAGE_MAX_ROWS.
    uint32_t offset;
    bool lowest_first;
    bool best_only;
    period span;
    uint32_t now;       // The time that says which day and week it is.
    const char *search; // Part of a name, or NULL.
    uint32_t around;    // A row of the board to have in the middle, or 0. Not with a search.
} page_query;

typedef struct page_line {
    uint32_t id;
    uint32_t rank;
} page_line;

typedef struct page {
    uint32_t total; // On all pages of the query.
    uint32_t offset;
    uint32_t count;
    page_line lines[PAGE_MAX_ROWS];
} page;

// `scores` may be NULL, for a board with no rows yet.
void page_find(const ranking *ranks, const board *scores, const page_query *query, page *out);

#endif
