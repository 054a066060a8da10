// One HTTP request, and its answer.
#ifndef SCORES_HTTP_REQUEST_H
#define SCORES_HTTP_REQUEST_H

#include <stdbool.h>
#include <stdint.h>

#include "scores/check/upload.h"
#include "scores/http/document.h"
#include "scores/http/service.h"

#define TYPE_TEXT "text/plain; charset=utf-8"

// How a route words its answers and refusals.
typedef enum wording {
    WORDING_LINE,
    WORDING_XML,
    WORDING_JSON,
} wording;

typedef struct request request;
typedef void request_step(request *call);

typedef struct route {
    const char *path; // One that ends in * takes all that start so.
    const char *methods;
    request_step *answer;
    wording form;
    const char *root; // Of its XML.
    size_t max_body;
    bool (*admit)(request *call, refusal *why); // Optional. Sees the headers, before any body.
} route;

typedef struct reply {
    http_status status; // 0 until there is an answer.
    const char *type;
    hfb_buffer body;
    hfb_span fixed_body;  // Used if `body` is empty. It lasts for ever.
    bool is_page;         // A file that browsers render.
    uint32_t attachment;  // The id of a replay to save.
    uint32_t retry_after; // Seconds.
} reply;

struct request {
    submission sent; // First, so that a job is also its request.
    service *host;
    struct MHD_Connection *connection;
    const route *way;
    const char *path;
    hfb_buffer body;
    hfb_name name;
    upload *run;
    uint32_t replay_id;
    bool suspended;
    request_step *then; // Optional. Follows the job that the request waited for.
    reply answer;
};

// NULL if it is absent. Of several, the last.
const char *request_header(const request *call, const char *name);
// The peer, or whom a trusted proxy speaks for.
address request_sender(const request *call);

// Readies the request's job. Once a queue has accepted it, the connection waits until it is done,
// and this thread may not touch the request again.
job *request_job(request *call, request_step *then);

void reply_text(request *call, const char *format, ...) HFB_PRINTF(2, 3);
// Begins a successful answer in the route's wording.
document reply_document(request *call);
void reply_refusal(request *call, const refusal *why);

// Hands the answer to the connection.
bool request_send(request *call);

#endif
