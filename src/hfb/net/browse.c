#include "hfb/net/browse.h"

#include <inttypes.h>
#include <jansson.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/number.h"
#include "hfb/base/text.h"
#include "hfb/net/http_internal.h"

enum {
    MAX_JSON = 16 << 20,
    MAX_REPLAY = 64 << 20,
    HTTP_OK = 200
};

static const char *text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "";
}

static uint64_t number_of(const json_t *object, const char *key)
{
    return (uint64_t)json_integer_value(json_object_get(object, key));
}

// NULL on failure.
static json_t *fetch_json(hfb_http_request request, hfb_error *error)
{
    request.max_answer = MAX_JSON;
    hfb_http_answer answer;
    const bool fetched = hfb_http_fetch(&request, &answer, error);
    json_t *json = json_loadb((const char *)answer.body.data, answer.body.size, 0, NULL);
    hfb_buffer_free(&answer.body);
    if (fetched && strcmp(text_of(json, "status"), "ok") == 0) {
        return json;
    }
    if (fetched && text_of(json, "message")[0] != '\0') {
        hfb_error_set(error, NULL, 0, "%s", text_of(json, "message"));
    } else if (fetched) {
        hfb_error_set(error, NULL, 0,
                      "that address answers (HTTP %d), but not as a score server does",
                      answer.status);
    }
    json_decref(json);
    return NULL;
}

static hfb_online_board read_board(const json_t *json)
{
    hfb_online_board board = {
        .assisted = json_is_true(json_object_get(json, "assisted")),
        .current = json_is_true(json_object_get(json, "current")),
    };
    hfb_text_copy(board.id.text, sizeof board.id.text, text_of(json, "id"));
    hfb_text_copy(board.map, sizeof board.map, text_of(json, "map"));
    hfb_text_copy(board.mode, sizeof board.mode, text_of(json, "mode"));
    hfb_text_copy(board.date, sizeof board.date, text_of(json, "date"));
    return board;
}

bool hfb_fetch_boards(const hfb_server *server, const char *game, const atomic_bool *cancelled,
                      hfb_online_boards *out, hfb_error *error)
{
    *out = (hfb_online_boards){0};
    json_t *json = fetch_json(
        (hfb_http_request){.base = server->url, .path = "/boards.json", .cancelled = cancelled},
        error);
    if (json == NULL) {
        return false;
    }
    const json_t *boards = json_object_get(json, "boards");
    size_t capacity = 0;
    for (size_t i = 0; i < json_array_size(boards); i++) {
        const json_t *board = json_array_get(boards, i);
        if (strcmp(text_of(board, "game"), game) == 0) {
            out->items = hfb_grow(out->items, &capacity, out->count + 1, sizeof *out->items);
            out->items[out->count++] = read_board(board);
        }
    }
    json_decref(json);
    return true;
}

static hfb_online_row read_row(const json_t *json)
{
    hfb_online_row row = {.id = number_of(json, "id"), .rank = number_of(json, "rank")};
    hfb_parse_u64(text_of(json, "value"), &row.score);
    hfb_text_copy(row.name.text, sizeof row.name.text, text_of(json, "name"));
    hfb_text_copy(row.time, sizeof row.time, text_of(json, "time"));
    return row;
}

bool hfb_fetch_page(const hfb_server *server, const hfb_page_query *query,
                    const atomic_bool *cancelled, hfb_online_page *out, hfb_error *error)
{
    *out = (hfb_online_page){0};
    char limit[HFB_NUMBER_TEXT_SIZE];
    char place[HFB_NUMBER_TEXT_SIZE];
    hfb_text_format(limit, sizeof limit, "%u", query->limit);
    hfb_text_format(place, sizeof place, "%" PRIu64,
                    query->around > 0 ? query->around : query->offset);
    const char *const words[] = {
        "board", query->board.text, "limit", limit, query->around > 0 ? "around" : "offset", place,
        NULL};
    const hfb_http_request request = {
        .base = server->url, .path = "/scores.json", .query = words, .cancelled = cancelled};
    json_t *json = fetch_json(request, error);
    if (json == NULL) {
        return false;
    }
    const json_t *rows = json_object_get(json, "scores");
    const size_t count = HFB_MIN(json_array_size(rows), HFB_MIN(query->limit, HFB_MAX_ONLINE_ROWS));
    for (; out->count < count; out->count++) {
        out->rows[out->count] = read_row(json_array_get(rows, out->count));
    }
    out->total = number_of(json, "total");
    json_decref(json);
    return true;
}

bool hfb_fetch_replay(const hfb_server *server, uint64_t id, const atomic_bool *cancelled,
                      hfb_replay *out, hfb_error *error)
{
    char path[48];
    const hfb_http_request request = {
        .base = server->url,
        .path = hfb_text_format(path, sizeof path, "/replays/%" PRIu64, id),
        .max_answer = MAX_REPLAY,
        .cancelled = cancelled,
    };
    hfb_http_answer answer;
    const bool fetched =
        hfb_http_fetch(&request, &answer, error) &&
        (answer.status == HTTP_OK ||
         hfb_fail(error, NULL, 0, "the server has no replay to give (HTTP %d)", answer.status)) &&
        hfb_replay_decode(hfb_buffer_span(&answer.body), server->url, HFB_REPLAY_MAX_UNPACKED, out,
                          error);
    hfb_buffer_free(&answer.body);
    return fetched;
}
