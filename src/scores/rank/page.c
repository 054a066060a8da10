#include "scores/rank/page.h"

#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/vec.h"

enum {
    // Fetching and sorting one row takes about as long as passing this many on a ladder.
    SORTING_COST = 64
};

// One query under way.
typedef struct lookup {
    const row *rows;
    const board *scores;
    const ladder *rungs;
    const page_query *query;
    uint64_t *matches; // A bit for each entrant. NULL if there is no search.
    uint32_t blocks;   // Of those bits.
    page *out;
} lookup;

// Turns a position on the ladder into one in the query's order, or back.
static uint32_t in_order(const lookup *job, uint32_t position, uint32_t count)
{
    return job->query->lowest_first ? count - 1 - position : position;
}

static uint32_t lines_due(const lookup *job)
{
    const page *out = job->out;
    return out->offset < out->total ? HFB_MIN(out->total - out->offset, job->query->limit) : 0;
}

static bool is_match(const lookup *job, uint32_t number)
{
    return job->matches == NULL ||
           (job->matches[number / SKETCH_BLOCK_NAMES] >> number % SKETCH_BLOCK_NAMES & 1) != 0;
}

// The entrant of the lowest of a block's bits.
static uint32_t first_of(uint32_t block, uint64_t bits)
{
    return block * SKETCH_BLOCK_NAMES + (uint32_t)__builtin_ctzll(bits);
}

// Fills the page from `start`, in the query's order, after passing `skipped` matching rows.
static void walk(const lookup *job, uint32_t start, uint32_t skipped)
{
    const uint32_t due = lines_due(job);
    const bool upwards = job->query->lowest_first;
    uint32_t position = in_order(job, start, job->rungs->count);
    ladder_cursor cursor = ladder_at(job->rungs, position);
    page *out = job->out;
    do {
        if (is_match(job, cursor.at->entrant)) {
            if (skipped > 0) {
                skipped--;
            } else {
                out->lines[out->count++] = (page_line){cursor.at->id, position + 1};
            }
        }
        position += upwards ? -1 : 1;
    } while (out->count < due && ladder_step(&cursor, upwards));
}

// A row that the query's filters leave out is sought where it would stand.
static uint32_t offset_around(const lookup *job)
{
    const uint32_t total = job->rungs->count;
    const uint32_t limit = job->query->limit;
    if (total <= limit) {
        return 0;
    }
    const uint32_t position = ladder_position(job->rungs, rung_of(job->rows, job->query->around));
    const uint32_t middle = in_order(job, HFB_MIN(position, total - 1), total);
    return HFB_MIN(middle - HFB_MIN(middle, limit / 2), total - limit);
}

// Fills a block of `matches`, and returns how many of the ladder's rows have those names.
static uint32_t match_block(const lookup *job, uint32_t block, const char *part,
                            const sketch *marks)
{
    const board *scores = job->scores;
    const uint32_t most = job->query->best_only ? 1 : UINT32_MAX;
    uint64_t found = sketch_block_find(&scores->sketches[block], marks);
    uint32_t total = 0;
    for (uint64_t left = found; left != 0; left &= left - 1) {
        const entrant *player = &scores->entrants[first_of(block, left)];
        if (marks->exact || strstr(player->folded, part) != NULL) {
            total += HFB_MIN(player->tallies[job->query->span].runs, most);
        } else {
            found ^= left & -left;
        }
    }
    job->matches[block] = found;
    return total;
}

static uint32_t match_names(const lookup *job)
{
    char *part = fold_case(job->query->search);
    const sketch marks = sketch_of(part);
    uint32_t total = 0;
    // Text that folds away to nothing, such as a lone joiner, is part of no name.
    for (uint32_t block = 0; block < job->blocks && marks.count > 0; block++) {
        total += match_block(job, block, part, &marks);
    }
    free(part);
    return total;
}

// Writes the entrant's rows that are on the ladder, and returns the end of them.
static rung *gather(const lookup *job, const entrant *player, rung *out)
{
    const period span = job->query->span;
    const tally own = player->tallies[span];
    if (job->query->best_only && own.runs > 0) {
        *out = rung_of(job->rows, own.best);
        return out + 1;
    }
    const rung *end = out + own.runs;
    for (uint32_t id = player->latest; out < end; id = job->rows[id].previous) {
        if (job->rows[id].listed &&
            season_of(span, job->rows[id].time) == job->scores->seasons[span].number) {
            *out++ = rung_of(job->rows, id);
        }
    }
    return out;
}

static int compare_rungs(const void *left, const void *right)
{
    const rung *a = left;
    const rung *b = right;
    return rung_precedes(*b, *a) - rung_precedes(*a, *b);
}

static void sort_matches(const lookup *job)
{
    page *out = job->out;
    rung *found = hfb_alloc(out->total, sizeof *found);
    rung *end = found;
    for (uint32_t block = 0; block < job->blocks; block++) {
        for (uint64_t left = job->matches[block]; left != 0; left &= left - 1) {
            end = gather(job, &job->scores->entrants[first_of(block, left)], end);
        }
    }
    qsort(found, out->total, sizeof *found, compare_rungs);
    for (const uint32_t due = lines_due(job); out->count < due; out->count++) {
        const rung next = found[in_order(job, out->offset + out->count, out->total)];
        out->lines[out->count] = (page_line){next.id, ladder_position(job->rungs, next) + 1};
    }
    free(found);
}

// Where matches are common a short walk meets enough of them. Where they are rare, it is quicker
// to fetch them all.
static void search(lookup *job)
{
    page *out = job->out;
    job->blocks = (job->scores->entrant_count + SKETCH_BLOCK_NAMES - 1) / SKETCH_BLOCK_NAMES;
    job->matches = hfb_alloc(job->blocks, sizeof *job->matches);
    out->total = match_names(job);
    if (lines_due(job) > 0) {
        const uint64_t needed = (uint64_t)out->offset + lines_due(job);
        if (needed * job->rungs->count / out->total < (uint64_t)out->total * SORTING_COST) {
            walk(job, 0, out->offset);
        } else {
            sort_matches(job);
        }
    }
    free(job->matches);
}

void page_find(const ranking *ranks, const board *scores, const page_query *query, page *out)
{
    out->total = 0;
    out->count = 0;
    out->offset = query->offset;
    const season *current = scores != NULL ? &scores->seasons[query->span] : NULL;
    if (current == NULL || current->number < season_of(query->span, query->now)) {
        return;
    }
    lookup job = {
        .rows = ranks->rows,
        .scores = scores,
        .rungs = query->best_only ? &current->best : &current->all,
        .query = query,
        .out = out,
    };
    if (query->search != NULL) {
        search(&job);
        return;
    }
    out->total = job.rungs->count;
    out->offset = query->around != 0 ? offset_around(&job) : query->offset;
    if (lines_due(&job) > 0) {
        walk(&job, out->offset, 0);
    }
}
