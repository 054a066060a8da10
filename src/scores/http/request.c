#include "scores/http/request.h"

#include <microhttpd.h>
#include <string.h>

#include "hfb/base/text.h"
#include "scores/words.h"

#define PAGE_POLICY                                             \
    "default-src 'self'; base-uri 'none'; form-action 'self'; " \
    "frame-ancestors 'none'; object-src 'none'"

enum {
    MAX_LINE = 1024,
    USUAL_RETRY_SECONDS = 5,
};

typedef struct header_search {
    const char *name;
    const char *value;
} header_search;

static enum MHD_Result note_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   const char *value)
{
    (void)kind;
    header_search *search = context;
    if (hfb_text_matches(name, search->name)) {
        search->value = value;
    }
    return MHD_YES;
}

const char *request_header(const request *call, const char *name)
{
    header_search search = {.name = name};
    MHD_get_connection_values(call->connection, MHD_HEADER_KIND, note_header, &search);
    return search.value;
}

// A proxy adds its own peer at the end of the list. What comes before is the sender's own word.
address request_sender(const request *call)
{
    const address peer = address_of_socket(
        MHD_get_connection_info(call->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    const address *proxy = call->host->desc.proxy;
    const char *list = proxy != NULL && address_equal(&peer, proxy)
                           ? request_header(call, "X-Forwarded-For")
                           : NULL;
    if (list == NULL) {
        return peer;
    }
    const char *comma = strrchr(list, ',');
    char last[2 * INET6_ADDRSTRLEN];
    hfb_text_copy(last, sizeof last, comma != NULL ? comma + 1 : list);
    address sender;
    return address_parse(trim(last), &sender) ? sender : peer;
}

// A job may pass from one queue to another.
static void suspend(job *work)
{
    request *call = (request *)work;
    if (!call->suspended) {
        call->suspended = true;
        MHD_suspend_connection(call->connection);
    }
}

static void resume(job *work)
{
    MHD_resume_connection(((request *)work)->connection);
}

job *request_job(request *call, request_step *then)
{
    call->then = then;
    call->sent.work = (job){.accepted = suspend, .done = resume};
    return &call->sent.work;
}

void reply_text(request *call, const char *format, ...)
{
    char line[MAX_LINE];
    va_list arguments;
    va_start(arguments, format);
    hfb_text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    call->answer.status = HTTP_OK;
    call->answer.type = TYPE_TEXT;
    hfb_write_bytes(&call->answer.body, line, strlen(line));
}

static document begin_document(request *call, const char *status)
{
    const bool json = call->way->form == WORDING_JSON;
    call->answer.type = json ? "application/json" : "application/xml; charset=utf-8";
    return document_begin(&call->answer.body, json, call->way->root, status);
}

document reply_document(request *call)
{
    call->answer.status = HTTP_OK;
    return begin_document(call, "ok");
}

void reply_refusal(request *call, const refusal *why)
{
    call->answer.body.size = 0;
    if (call->way->form == WORDING_LINE) {
        reply_text(call, "ERROR %s %s\n", why->code, why->message);
    } else {
        document answer = begin_document(call, "error");
        document_text(&answer, "code", why->code);
        document_text(&answer, "message", why->message);
        document_end(&answer);
    }
    call->answer.status = why->status;
    if (why->status == HTTP_UNAVAILABLE) {
        call->answer.retry_after = USUAL_RETRY_SECONDS;
    }
}

static void add_headers(const request *call, struct MHD_Response *response)
{
    const reply *answer = &call->answer;
    char value[80];
    MHD_add_response_header(response, "Content-Type", answer->type);
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Cache-Control", "no-cache");
    if (answer->is_page) {
        MHD_add_response_header(response, "Content-Security-Policy", PAGE_POLICY);
    }
    if (answer->attachment != 0) {
        hfb_text_format(value, sizeof value, "attachment; filename=\"replay-%u.hfbr\"",
                        answer->attachment);
        MHD_add_response_header(response, "Content-Disposition", value);
    }
    if (answer->retry_after != 0) {
        hfb_text_format(value, sizeof value, "%u", answer->retry_after);
        MHD_add_response_header(response, "Retry-After", value);
    }
    if (answer->status == HTTP_BAD_METHOD) {
        MHD_add_response_header(response, "Allow", call->way->methods);
    }
    if (answer->status == HTTP_UNAUTHORIZED) {
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    }
}

bool request_send(request *call)
{
    const reply *answer = &call->answer;
    // The request, and so the body, outlasts the sending.
    const hfb_span body =
        answer->body.size > 0 ? hfb_buffer_span(&answer->body) : answer->fixed_body;
    struct MHD_Response *response =
        MHD_create_response_from_buffer(body.size, (void *)body.data, MHD_RESPMEM_PERSISTENT);
    if (response == NULL) {
        return false;
    }
    add_headers(call, response);
    atomic_fetch_add_explicit(&call->host->answers[answer->status / 100], 1, memory_order_relaxed);
    const bool queued = MHD_queue_response(call->connection, answer->status, response) == MHD_YES;
    MHD_destroy_response(response);
    return queued;
}
