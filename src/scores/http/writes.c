// The routes that take scores and runs.
#include <string.h>
#include <strings.h>

#include "hfb/base/clock.h"
#include "hfb/base/memory.h"
#include "hfb/play/signature.h"
#include "scores/http/parameters.h"
#include "scores/http/routes.h"
#include "scores/words.h"

#define BEARER "Bearer "

enum {
    MIN_TOKEN_LENGTH = 32,
    MAX_TOKEN_LENGTH = 128,
    MAX_NONCE_LENGTH = 128,
};

static bool within_rate(request *call, refusal *why)
{
    const address sender = request_sender(call);
    call->answer.retry_after = limiter_spend(call->host->rates, &sender, hfb_clock_now());
    return call->answer.retry_after == 0 ||
           refuse(why, HTTP_TOO_MANY, "rate_limited",
                  "too much has come from this address; try again in %u s",
                  call->answer.retry_after);
}

static bool has_join_code(const request *call, refusal *why)
{
    const char *expected = call->host->keys.join_code;
    if (expected == NULL) {
        return true;
    }
    const char *given = request_header(call, "X-Join-Code");
    return (given != NULL && crypto_equal(given, expected)) ||
           refuse(why, HTTP_FORBIDDEN, "bad_join_code",
                  "this server needs its join code; ask whoever runs it");
}

// Each try at a join code counts toward the rate, or it could be guessed.
bool admit_member(request *call, refusal *why)
{
    return call->host->keys.join_code == NULL || admit_submission(call, why);
}

bool admit_submission(request *call, refusal *why)
{
    return within_rate(call, why) && has_join_code(call, why);
}

// NULL if there is none that is well formed.
static const char *token_of(const request *call)
{
    const char *value = request_header(call, "Authorization");
    if (value == NULL || strncasecmp(value, BEARER, strlen(BEARER)) != 0) {
        return NULL;
    }
    const char *token = value + strlen(BEARER);
    const bool valid = strlen(token) >= MIN_TOKEN_LENGTH && strlen(token) <= MAX_TOKEN_LENGTH &&
                       is_made_of(token, LOWER_CASE UPPER_CASE DIGITS "_-");
    return valid ? token : NULL;
}

bool admit_upload(request *call, refusal *why)
{
    return admit_submission(call, why) &&
           (token_of(call) != NULL ||
            refuse(why, HTTP_UNAUTHORIZED, "bad_token",
                   "send Authorization: Bearer, then %d to %d of A-Z, a-z, 0-9, _ and -",
                   MIN_TOKEN_LENGTH, MAX_TOKEN_LENGTH));
}

void answer_accepts(request *call)
{
    parameters given;
    parameters_read(&given, call);
    parameter_require(&given, PARAMETER_GAME);
    const char *game = parameter_text(&given, PARAMETER_GAME, HFB_ID_SIZE, "");
    const char *map = parameter_text(&given, PARAMETER_MAP, HFB_MAP_NAME_SIZE, "");
    const char *mode = parameter_text(&given, PARAMETER_MODE, HFB_ID_SIZE, "");
    const char *digest = parameter_hex(&given, PARAMETER_DIGEST, 2 * HFB_DIGEST_SIZE);
    if (parameters_refused(&given, call)) {
        return;
    }
    refusal why;
    if (content_find(&call->host->known, game, map, mode, digest, &why) != NULL) {
        reply_text(call, "OK\n");
    } else {
        reply_refusal(call, &why);
    }
}

static void answer_receipt(request *call)
{
    const receipt *result = &call->sent.result;
    if (result->id != 0) {
        reply_text(call, "OK %u %s %u\n", result->rank, result->board.text, result->id);
    } else {
        reply_refusal(call, &result->why);
    }
}

// The score counts as a number and the name as it is stored, however they were spelled.
static uint64_t identify(const record *entry, const char *nonce)
{
    hfb_buffer bytes = {0};
    hfb_write_text(&bytes, entry->board);
    hfb_write_text(&bytes, entry->name);
    hfb_write_u64(&bytes, entry->score);
    hfb_write_text(&bytes, nonce);
    const uint64_t identity = crypto_fingerprint(hfb_buffer_span(&bytes));
    hfb_buffer_free(&bytes);
    return identity;
}

static bool is_signed(const parameters *given, const secrets *keys, const char *board_id,
                      const char *hash, refusal *why)
{
    const hfb_signed_fields fields = {
        .board = hfb_span_of_text(board_id),
        .name = given->values[PARAMETER_NAME],
        .score = given->values[PARAMETER_SCORE],
        .nonce = given->values[PARAMETER_NONCE],
    };
    const hfb_signature expected = hfb_sign(&fields, hfb_span_of_text(secrets_key(keys, board_id)));
    return crypto_equal(hash, expected.text) ||
           refuse(
               why, HTTP_FORBIDDEN, "bad_signature",
               "hash is not the MD5 of board, name, score, nonce and secret, joined by line feeds");
}

void answer_submit(request *call)
{
    parameters given;
    parameters_read(&given, call);
    record *entry = &call->sent.entry;
    *entry = (record){.kind = RECORD_SCORE, .name = call->name.text};
    entry->board = parameter_text(&given, PARAMETER_BOARD, HFB_BOARD_SIZE, DEFAULT_BOARD);
    if (!board_id_is_signed(entry->board)) {
        parameters_fault(&given, PARAMETER_BOARD, "must be " SIGNED_BOARD_RULE);
    }
    parameter_name(&given, &call->name);
    parameter_require(&given, PARAMETER_SCORE);
    entry->score = parameter_number(&given, PARAMETER_SCORE, 0, UINT64_MAX, 0);
    const char *nonce = parameter_text(&given, PARAMETER_NONCE, MAX_NONCE_LENGTH + 1, "");
    const char *hash = parameter_hex(&given, PARAMETER_HASH, sizeof(hfb_signature) - 1);
    if (parameters_refused(&given, call)) {
        return;
    }
    entry->identity = identify(entry, nonce);
    request_job(call, answer_receipt);
    refusal why;
    if (!is_signed(&given, &call->host->keys, entry->board, hash, &why) ||
        !(ledger_submit(call->host->book, &call->sent) || refuse_busy(&why))) {
        reply_refusal(call, &why);
    }
}

void answer_upload(request *call)
{
    service *host = call->host;
    call->run = hfb_alloc(1, sizeof *call->run);
    refusal why;
    if (!upload_admit(call->run, &host->known, hfb_buffer_span(&call->body), token_of(call),
                      &why) ||
        !(workers_offer(host->checkers, request_job(call, answer_receipt)) || refuse_busy(&why))) {
        reply_refusal(call, &why);
    }
}

// The ledger decides again, with the store locked. Asking it first saves playing a run in vain.
void check_upload(job *work)
{
    request *call = (request *)work;
    service *host = call->host;
    submission *sent = &call->sent;
    refusal *why = &sent->result.why;
    const bool passed_on =
        upload_unpack(call->run, hfb_buffer_span(&call->body), &sent->entry, why) &&
        !ledger_foresee(host->book, sent) &&
        upload_verify(call->run, &host->stopping, &sent->entry, why) &&
        (ledger_submit(host->book, sent) || refuse_busy(why));
    if (!passed_on) {
        work->done(work);
    }
}
