// Everything that requests draw on.
#ifndef SCORES_HTTP_SERVICE_H
#define SCORES_HTTP_SERVICE_H

#include <stdatomic.h>

#include "scores/check/content.h"
#include "scores/http/address.h"
#include "scores/ledger.h"
#include "scores/secrets.h"
#include "scores/workers.h"

// The strings outlive the service.
typedef struct service_desc {
    const char *database;
    const char *secret_file;
    const char *join_code_file; // Optional.
    const char *content_folder; // Optional.
    const address *proxy;       // Optional. Its X-Forwarded-For is believed.
    uint32_t rate_limit;        // Submissions a minute for each address; 0 for no limit.
} service_desc;

enum {
    STATUS_CLASSES = 6 // By the first digit.
};

typedef struct service {
    service_desc desc;
    secrets keys;
    content known;
    ledger *book;
    limiter *rates;
    workers *checkers;
    workers *fetchers; // Apart, so that a download never waits for a check.
    atomic_bool stopping;
    atomic_size_t body_bytes; // Of all requests, in memory now.
    atomic_uint_least32_t connections;
    atomic_uint_least64_t answers[STATUS_CLASSES];
} service;

// NULL on failure.
service *service_open(const service_desc *desc, hfb_error *error);
// Finishes or gives up the work under way, and refuses any more. Pages can still be served.
void service_stop(service *host);
// It has stopped, and no request is left.
void service_close(service *host);

#endif
