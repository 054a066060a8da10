// The routes that read the ranking.
#include <string.h>

#include "scores/http/parameters.h"
#include "scores/http/routes.h"
#include "scores/rank/page.h"
#include "scores/rank/summary.h"
#include "scores/timestamp.h"
#include "scores/words.h"

enum {
    USUAL_LIMIT = 20,
    MAX_SEARCH_SIZE = 256,
};

// NULL if none is named.
static const char *read_board_id(parameters *given)
{
    const char *id = parameter_text(given, PARAMETER_BOARD, HFB_BOARD_SIZE, NULL);
    board_parts parts;
    if (id != NULL && !board_id_parse(id, &parts)) {
        parameters_fault(given, PARAMETER_BOARD, "must be an id as /boards.xml gives them");
    }
    return id;
}

static const char *id_or_latest(const ranking *ranks, const char *id)
{
    if (id != NULL) {
        return id;
    }
    return ranks->board_ids.count > 0 ? ranks->boards[ranks->latest_board].id : DEFAULT_BOARD;
}

static page_query read_paging(parameters *given)
{
    page_query query = {0};
    query.limit = (uint32_t)parameter_number(given, PARAMETER_LIMIT, 1, PAGE_MAX_ROWS, USUAL_LIMIT);
    query.offset = (uint32_t)parameter_number(given, PARAMETER_OFFSET, 0, UINT32_MAX, 0);
    return query;
}

static page_query read_query(parameters *given)
{
    static const char *const orders[] = {"highest", "lowest", NULL};
    static const char *const switches[] = {"0", "1", NULL};
    static const char *const periods[PERIOD_COUNT + 1] = {
        [PERIOD_ALL] = "all", [PERIOD_WEEK] = "week", [PERIOD_DAY] = "day"};
    page_query query = read_paging(given);
    query.now = timestamp_now();
    query.lowest_first = parameter_choice(given, PARAMETER_ORDER, orders) != 0;
    query.best_only = parameter_choice(given, PARAMETER_BEST, switches) != 0;
    query.span = parameter_choice(given, PARAMETER_PERIOD, periods);
    query.search = parameter_text(given, PARAMETER_NAME, MAX_SEARCH_SIZE, NULL);
    query.around = (uint32_t)parameter_number(given, PARAMETER_AROUND, 1, UINT32_MAX, 0);
    if (query.around != 0 && (query.search != NULL || query.offset != 0)) {
        parameters_fault(given, PARAMETER_AROUND, "cannot go with name or offset");
    }
    return query;
}

// Checks that the row is on the board `*id`, or with none named, names the row's.
static bool locate_row(const ranking *ranks, uint32_t row_id, const char **id, refusal *why)
{
    const row *middle = ranking_row(ranks, row_id);
    if (middle == NULL || !middle->listed ||
        (*id != NULL && strcmp(*id, ranks->boards[middle->board].id) != 0)) {
        return refuse(why, HTTP_NOT_FOUND, "unknown_score", "the board has no score with that id");
    }
    *id = ranks->boards[middle->board].id;
    return true;
}

static void write_result(document *answer, const row *result)
{
    document_score(answer, "value", result->score);
    document_time(answer, "time", result->time);
    document_flag(answer, "verified", result->verified);
}

static void write_page(request *call, const ranking *ranks, const char *id, const page_query *query)
{
    const board *scores = ranking_board(ranks, id);
    page found;
    page_find(ranks, scores, query, &found);
    document answer = reply_document(call);
    document_text(&answer, "board", id);
    document_count(&answer, "total", found.total);
    document_count(&answer, "offset", found.offset);
    document_list(&answer, "scores", "score");
    for (uint32_t i = 0; i < found.count; i++) {
        const row *result = &ranks->rows[found.lines[i].id];
        document_item(&answer);
        document_count(&answer, "id", found.lines[i].id);
        document_count(&answer, "rank", found.lines[i].rank);
        document_text(&answer, "name", scores->entrants[result->entrant].name);
        write_result(&answer, result);
    }
    document_end(&answer);
}

void answer_scores(request *call)
{
    parameters given;
    parameters_read(&given, call);
    const char *id = read_board_id(&given);
    const page_query query = read_query(&given);
    if (parameters_refused(&given, call)) {
        return;
    }
    const ranking *ranks = ledger_read(call->host->book);
    refusal why;
    if (query.around == 0 || locate_row(ranks, query.around, &id, &why)) {
        write_page(call, ranks, id_or_latest(ranks, id), &query);
    } else {
        reply_refusal(call, &why);
    }
    ledger_end_read(call->host->book);
}

static void write_board(document *answer, const board *scores, const content *known)
{
    const board_parts *parts = &scores->parts;
    const bool has_replays = parts->game[0] != '\0';
    document_item(answer);
    document_text(answer, "id", scores->id);
    document_text(answer, "game", parts->game);
    document_text(answer, "map", parts->map);
    document_text(answer, "mode", parts->mode);
    document_text(answer, "date", parts->date);
    document_flag(answer, "assisted", parts->assisted);
    document_flag(answer, "verified", has_replays);
    document_flag(answer, "current", !has_replays || content_has_board(known, parts));
    document_count(answer, "count", scores->seasons[PERIOD_ALL].all.count);
}

void answer_boards(request *call)
{
    const ranking *ranks = ledger_read(call->host->book);
    document answer = reply_document(call);
    document_list(&answer, "boards", "board");
    for (uint32_t i = 0; i < ranks->board_ids.count; i++) {
        if (ranks->boards[i].seasons[PERIOD_ALL].all.count > 0) {
            write_board(&answer, &ranks->boards[i], &call->host->known);
        }
    }
    document_end(&answer);
    ledger_end_read(call->host->book);
}

static void write_best(document *answer, const row *rows, const board *scores, tally own)
{
    const ladder *best = &scores->seasons[PERIOD_ALL].best;
    document_item(answer);
    document_text(answer, "board", scores->id);
    document_count(answer, "id", own.best);
    document_count(answer, "rank", ladder_position(best, rung_of(rows, own.best)) + 1);
    document_count(answer, "total", best->count);
    write_result(answer, &rows[own.best]);
    document_count(answer, "runs", own.runs);
}

void answer_player(request *call)
{
    parameters given;
    parameters_read(&given, call);
    parameter_name(&given, &call->name);
    if (parameters_refused(&given, call)) {
        return;
    }
    document answer = reply_document(call);
    document_text(&answer, "name", call->name.text);
    document_list(&answer, "scores", "score");
    const ranking *ranks = ledger_read(call->host->book);
    const person *player = ranking_person(ranks, call->name.text);
    for (uint32_t i = 0; player != NULL && i < ranks->board_ids.count; i++) {
        const entrant *own = board_find(&ranks->boards[i], (uint32_t)(player - ranks->people));
        if (own != NULL && own->tallies[PERIOD_ALL].runs > 0) {
            write_best(&answer, ranks->rows, &ranks->boards[i], own->tallies[PERIOD_ALL]);
        }
    }
    ledger_end_read(call->host->book);
    document_end(&answer);
}

void answer_histogram(request *call)
{
    parameters given;
    parameters_read(&given, call);
    const char *id = read_board_id(&given);
    if (parameters_refused(&given, call)) {
        return;
    }
    const ranking *ranks = ledger_read(call->host->book);
    id = id_or_latest(ranks, id);
    const board *scores = ranking_board(ranks, id);
    const histogram spread =
        histogram_of(scores != NULL ? &scores->seasons[PERIOD_ALL].all : &(ladder){0});
    document answer = reply_document(call);
    document_text(&answer, "board", id);
    ledger_end_read(call->host->book);
    document_count(&answer, "total", spread.total);
    document_list(&answer, "bins", "bin");
    for (uint32_t i = 0; i < spread.count; i++) {
        document_item(&answer);
        document_score(&answer, "from", spread.bins[i].from);
        document_score(&answer, "to", spread.bins[i].to);
        document_count(&answer, "count", spread.bins[i].count);
    }
    document_end(&answer);
}

// Points on a board that has closed could never be challenged.
static standings find_standings(const ranking *ranks, const content *known, const char *game)
{
    standings overall = {0};
    for (uint32_t i = 0; i < ranks->board_ids.count; i++) {
        const board_parts *parts = &ranks->boards[i].parts;
        if (strcmp(parts->game, game) == 0 && !parts->assisted && content_has_board(known, parts)) {
            standings_add(&overall, &ranks->boards[i]);
        }
    }
    standings_sort(&overall);
    return overall;
}

void answer_standings(request *call)
{
    parameters given;
    parameters_read(&given, call);
    parameter_require(&given, PARAMETER_GAME);
    const char *game = parameter_text(&given, PARAMETER_GAME, HFB_ID_SIZE, "");
    if (!is_made_of(game, LOWER_CASE DIGITS "_-")) {
        parameters_fault(&given, PARAMETER_GAME, "must be an id as /boards.xml gives them");
    }
    const page_query paging = read_paging(&given);
    if (parameters_refused(&given, call)) {
        return;
    }
    standings overall = find_standings(ledger_read(call->host->book), &call->host->known, game);
    document answer = reply_document(call);
    document_text(&answer, "game", game);
    document_count(&answer, "total", overall.count);
    document_count(&answer, "offset", paging.offset);
    document_list(&answer, "standings", "standing");
    for (uint32_t i = paging.offset; i < overall.count && i - paging.offset < paging.limit; i++) {
        document_item(&answer);
        document_count(&answer, "rank", i + 1);
        document_text(&answer, "name", overall.items[i].name);
        document_count(&answer, "points", overall.items[i].points);
        document_count(&answer, "boards", overall.items[i].boards);
        document_count(&answer, "firsts", overall.items[i].firsts);
    }
    ledger_end_read(call->host->book);
    document_end(&answer);
    standings_free(&overall);
}
