// Why a request is turned down. docs/api.md lists every code.
#ifndef SCORES_REFUSAL_H
#define SCORES_REFUSAL_H

#include <stdbool.h>

#include "hfb/base/error.h"

// Only 429 and 503 may go better when tried again.
typedef enum http_status {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_BAD_METHOD = 405,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_UNPROCESSABLE = 422,
    HTTP_TOO_MANY = 429,
    HTTP_UNAVAILABLE = 503,
} http_status;

typedef struct refusal {
    http_status status;
    const char *code;
    char message[256]; // One line, for a person to read.
} refusal;

void refusal_set(refusal *why, http_status status, const char *code, const char *format, ...)
    HFB_PRINTF(4, 5);

// refusal_set as an expression that is false.
#define refuse(...) (refusal_set(__VA_ARGS__), false)

// The two refusals that have many causes. Both return false.
bool refuse_busy(refusal *why);
bool refuse_store(refusal *why);

#endif
