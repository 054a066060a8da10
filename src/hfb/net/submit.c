#include "hfb/net/submit.h"

#include <inttypes.h>
#include <string.h>

#include "hfb/base/number.h"
#include "hfb/base/text.h"
#include "hfb/net/http_internal.h"
#include "hfb/play/signature.h"

enum {
    MAX_ANSWER = 64 * 1024,
    HEADER_SIZE = 192
};

// "<rank> <board> <id>". A board's name may hold spaces.
static bool read_place(char *words, hfb_verdict *verdict)
{
    char *first_space = strchr(words, ' ');
    char *last_space = strrchr(words, ' ');
    if (first_space == last_space) {
        return false;
    }
    *first_space = '\0';
    *last_space = '\0';
    hfb_text_copy(verdict->board.text, sizeof verdict->board.text, first_space + 1);
    return hfb_parse_u64(words, &verdict->rank) && hfb_parse_u64(last_space + 1, &verdict->id);
}

static hfb_verdict read_verdict(const hfb_http_answer *answer, bool wants_place)
{
    hfb_verdict verdict = {.retry_after = answer->retry_after};
    char *line = (char *)answer->body.data;
    line[strcspn(line, "\r\n")] = '\0';
    const bool printable = hfb_text_is_printable(hfb_span_of_text(line));
    const bool ok = wants_place ? strncmp(line, "OK ", 3) == 0 && read_place(line + 3, &verdict)
                                : strcmp(line, "OK") == 0;
    if (printable && ok && answer->status / 100 == 2) {
        verdict.kind = HFB_ACCEPTED;
    } else if (printable && strncmp(line, "ERROR ", 6) == 0) {
        const char *message = strchr(line + 6, ' ');
        hfb_text_copy(verdict.reason, sizeof verdict.reason, message != NULL ? message + 1 : line);
        const bool passing = answer->status == 408 || answer->status == 429;
        verdict.kind = answer->status / 100 == 4 && !passing ? HFB_REFUSED : HFB_TRY_LATER;
    } else {
        // Perhaps a proxy or a hotel's log-in page, so the score is kept for another try.
        hfb_text_format(verdict.reason, sizeof verdict.reason,
                        "that address answers (HTTP %d), but not as a score server does",
                        answer->status);
    }
    return verdict;
}

static hfb_verdict ask(const hfb_server *server, hfb_http_request request)
{
    char token[HEADER_SIZE];
    char join_code[HEADER_SIZE];
    const char *headers[4] = {"Content-Type: application/octet-stream"};
    size_t count = 1;
    if (request.body.size > 0) {
        headers[count++] =
            hfb_text_format(token, sizeof token, "Authorization: Bearer %s", server->token);
    }
    if (server->join_code[0] != '\0') {
        headers[count] =
            hfb_text_format(join_code, sizeof join_code, "X-Join-Code: %s", server->join_code);
    }
    request.base = server->url;
    request.headers = headers;
    request.max_answer = MAX_ANSWER;
    hfb_http_answer answer;
    hfb_error error;
    hfb_verdict verdict = {.kind = HFB_TRY_LATER};
    if (hfb_http_fetch(&request, &answer, &error)) {
        verdict = read_verdict(&answer, request.body.data != NULL);
    } else {
        hfb_text_copy(verdict.reason, sizeof verdict.reason, error.message);
    }
    hfb_buffer_free(&answer.body);
    return verdict;
}

hfb_verdict hfb_submit_replay(const hfb_server *server, hfb_span replay,
                              const atomic_bool *cancelled)
{
    return ask(server,
               (hfb_http_request){.path = "/replays", .body = replay, .cancelled = cancelled});
}

hfb_verdict hfb_submit_signed(const hfb_server *server, const hfb_signed_score *score,
                              const atomic_bool *cancelled)
{
    const char *board = score->board != NULL ? score->board : "default";
    const char *nonce = score->nonce != NULL ? score->nonce : "";
    char value[HFB_NUMBER_TEXT_SIZE];
    hfb_text_format(value, sizeof value, "%" PRIu64, score->score);
    const hfb_signed_fields fields = {hfb_span_of_text(board), hfb_span_of_text(score->name),
                                      hfb_span_of_text(value), hfb_span_of_text(nonce)};
    const hfb_signature hash = hfb_sign(&fields, hfb_span_of_text(score->secret));
    const char *const query[] = {"board", board, "name", score->name, "score", value,
                                 "nonce", nonce, "hash", hash.text,   NULL};
    return ask(server, (hfb_http_request){.path = "/submit",
                                          .query = query,
                                          .body = hfb_span_of_text(""),
                                          .cancelled = cancelled});
}

static hfb_verdict sign_run(const hfb_server *server, const hfb_rules *rules,
                            const hfb_replay_header *header, const atomic_bool *cancelled)
{
    hfb_verdict refusal = {.kind = HFB_REFUSED, .reason = "the run is not finished"};
    if (header->outcome == HFB_RUNNING) {
        return refusal;
    }
    hfb_board board;
    hfb_error error;
    if (!hfb_board_of(rules, header, header->assisted, &board, &error)) {
        hfb_text_copy(refusal.reason, sizeof refusal.reason, error.message);
        return refusal;
    }
    // The last state tells one run from another, so sending a run twice adds one score.
    char nonce[HFB_NUMBER_TEXT_SIZE];
    hfb_text_format(nonce, sizeof nonce, "%" PRIx64, header->hash);
    const hfb_signed_score score = {board.text, header->names[0].text, header->score, nonce,
                                    rules->secret};
    return hfb_submit_signed(server, &score, cancelled);
}

hfb_verdict hfb_submit_run(const hfb_server *server, const hfb_rules *const *games, hfb_span replay,
                           const atomic_bool *cancelled)
{
    hfb_replay_header header;
    hfb_error left_to_the_server;
    if (games != NULL && hfb_replay_decode_header(replay, "", &header, &left_to_the_server)) {
        for (const hfb_rules *const *rules = games; *rules != NULL; rules++) {
            if ((*rules)->secret != NULL && strcmp((*rules)->id, header.game) == 0) {
                return sign_run(server, *rules, &header, cancelled);
            }
        }
    }
    return hfb_submit_replay(server, replay, cancelled);
}

hfb_verdict hfb_ask_accepts(const hfb_server *server, const hfb_replay_header *header,
                            const atomic_bool *cancelled)
{
    char digest[2 * HFB_DIGEST_SIZE + 1];
    hfb_text_hex(digest, header->digest.bytes, HFB_DIGEST_SIZE);
    const char *const query[] = {"game", header->game,       "map",    header->setup.map,
                                 "mode", header->setup.mode, "digest", digest,
                                 NULL};
    return ask(server,
               (hfb_http_request){.path = "/accepts", .query = query, .cancelled = cancelled});
}
