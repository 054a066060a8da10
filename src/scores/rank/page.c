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
    bool *matches; // By entrant. NULL if there is no search.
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

// Fills the page from `start`, in the query's order, after passing `skipped` matching rows.
static void walk(const lookup *job, uint32_t start, uint32_t skipped)
{
    const uint32_t due = lines_due(job);
    const bool upwards = job->query->lowest_first;
    uint32_t position = in_order(job, start, job->rungs->count);
    ladder_cursor cursor = ladder_at(job->rungs, position);
    page *out = job->out;
    do {
        if (job->matches == NULL || job->matches[cursor.at->entrant]) {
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

// Fills `matches`, and returns how many of the ladder's rows have those names.
static uint32_t match_names(const lookup *job)
{
    char *part = fold_case(job->query->search);
    const sketch wanted = sketch_of(part);
    const bool exact = sketch_is_exact(part);
    const sketch *sketches = job->scores->sketches;
    const uint32_t count = job->scores->entrant_count;
    uint32_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!sketch_covers(sketches[i], wanted)) {
            continue;
        }
        const entrant *player = &job->scores->entrants[i];
        if (exact || strstr(player->folded, part) != NULL) {
            const uint32_t runs = player->tallies[job->query->span].runs;
            job->matches[i] = true;
            total += job->query->best_only ? runs > 0 : runs;
        }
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
    const bool *last = job->matches + job->scores->entrant_count;
    for (const bool *at = job->matches; (at = memchr(at, true, (size_t)(last - at))) != NULL;
         at++) {
        end = gather(job, &job->scores->entrants[at - job->matches], end);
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
    job->matches = hfb_alloc(job->scores->entrant_count, sizeof *job->matches);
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
