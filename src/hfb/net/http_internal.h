// One HTTP request, with certificates verified and no redirect followed.
#ifndef HFB_NET_HTTP_INTERNAL_H
#define HFB_NET_HTTP_INTERNAL_H

#include <stdatomic.h>

#include "hfb/base/bytes.h"
#include "hfb/base/error.h"

typedef struct hfb_http_request {
    const char *base;           // Such as "https://example.org/scores".
    const char *path;           // Such as "/submit".
    const char *const *query;   // Names and values in turn, then NULL. Optional.
    const char *const *headers; // Whole lines, then NULL. Optional.
    hfb_span body;              // If it has data, the request is a POST.
    size_t max_answer;
    const atomic_bool *cancelled; // Optional.
} hfb_http_request;

typedef struct hfb_http_answer {
    int status;
    int retry_after; // Seconds; 0 if the server gave none.
    hfb_buffer body; // Text too, as a zero byte follows it. Free it, after a failure as well.
} hfb_http_answer;

// Fails if no whole answer came, whatever its status.
bool hfb_http_fetch(const hfb_http_request *request, hfb_http_answer *answer, hfb_error *error);

#endif
