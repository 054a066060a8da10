#include "hfb/net/http_internal.h"

#include <curl/curl.h>

#include "hfb/base/vec.h"

enum {
    POLL_MILLISECONDS = 10,
    LONGEST_RETRY_AFTER = 3600
};

static const long connect_seconds = 10;
static const long total_seconds = 180; // A server may take a while to check a long replay.

typedef struct sink {
    hfb_buffer *body;
    size_t limit;
} sink;

static size_t receive(char *bytes, size_t size, size_t count, void *context)
{
    const sink *into = context;
    if (size * count > into->limit - into->body->size) {
        return 0;
    }
    hfb_write_bytes(into->body, bytes, size * count);
    return size * count;
}

static void build_url(CURL *curl, const hfb_http_request *request, hfb_buffer *url)
{
    const hfb_span base = hfb_span_of_text(request->base);
    const hfb_span path = hfb_span_of_text(request->path);
    hfb_write_bytes(url, base.data, base.size);
    hfb_write_bytes(url, path.data, path.size);
    for (size_t i = 0; request->query != NULL && request->query[i] != NULL; i++) {
        hfb_write_u8(url, i == 0 ? '?' : i % 2 == 0 ? '&' : '=');
        char *escaped = curl_easy_escape(curl, request->query[i], 0);
        const hfb_span word = hfb_span_of_text(escaped != NULL ? escaped : "");
        hfb_write_bytes(url, word.data, word.size);
        curl_free(escaped);
    }
}

// The multi interface, because curl_easy_perform notices a cancellation only once a second.
static CURLcode perform(CURL *curl, const atomic_bool *cancelled)
{
    CURLM *multi = curl_multi_init();
    curl_multi_add_handle(multi, curl);
    int running = 1;
    while (curl_multi_perform(multi, &running) == CURLM_OK && running > 0 &&
           (cancelled == NULL || !*cancelled)) {
        curl_multi_poll(multi, NULL, 0, POLL_MILLISECONDS, NULL);
    }
    int queued = 0;
    const CURLMsg *message = curl_multi_info_read(multi, &queued);
    const CURLcode code = message != NULL ? message->data.result : CURLE_ABORTED_BY_CALLBACK;
    curl_multi_remove_handle(multi, curl);
    curl_multi_cleanup(multi);
    return code;
}

static void read_status(CURL *curl, hfb_http_answer *answer)
{
    long status = 0;
    curl_off_t retry_after = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
    answer->status = (int)status;
    answer->retry_after = (int)HFB_CLAMP(retry_after, 0, LONGEST_RETRY_AFTER);
}

bool hfb_http_fetch(const hfb_http_request *request, hfb_http_answer *answer, hfb_error *error)
{
    *answer = (hfb_http_answer){0};
    hfb_buffer_extend(&answer->body, 0);
    CURL *curl = curl_easy_init();
    if (curl == NULL) {
        return hfb_fail(error, NULL, 0, "cannot start libcurl");
    }
    hfb_buffer url = {0};
    build_url(curl, request, &url);
    struct curl_slist *headers = NULL;
    for (size_t i = 0; request->headers != NULL && request->headers[i] != NULL; i++) {
        headers = curl_slist_append(headers, request->headers[i]);
    }
    sink into = {&answer->body, request->max_answer};
    char detail[CURL_ERROR_SIZE] = "";
    curl_easy_setopt(curl, CURLOPT_URL, (const char *)url.data);
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, connect_seconds);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, total_seconds);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &into);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, detail);
    if (request->body.data != NULL) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)request->body.size);
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request->body.data);
    }
    const CURLcode code = perform(curl, request->cancelled);
    read_status(curl, answer);
    curl_easy_cleanup(curl);
    curl_slist_free_all(headers);
    hfb_buffer_free(&url);
    if (code == CURLE_WRITE_ERROR) {
        return hfb_fail(error, NULL, 0, "the server's answer is too large");
    }
    return code == CURLE_OK || hfb_fail(error, NULL, 0, "cannot reach the server (%s)",
                                        detail[0] != '\0' ? detail : curl_easy_strerror(code));
}
