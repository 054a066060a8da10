#include "scores/client.h"

#include <curl/curl.h>
#include <openssl/evp.h>
#include <string.h>

#include "hfb/base/clock.h"
#include "hfb/base/text.h"
#include "hfb/base/vec.h"

static size_t on_body(const char *bytes, size_t one, size_t size, void *context)
{
    answer *got = context;
    const size_t kept = HFB_MIN(one * size, sizeof got->body - 1 - got->size);
    memcpy(got->body + got->size, bytes, kept);
    got->size += kept;
    return size;
}

static size_t on_header(const char *bytes, size_t one, size_t size, void *context)
{
    answer *got = context;
    hfb_text_append(got->headers, sizeof got->headers, "%.*s", (int)(one * size), bytes);
    return size;
}

answer send_request(const test_server *server, const char *path, const char *const *headers,
                    hfb_span body)
{
    answer got = {0};
    char url[2 * sizeof(query)];
    struct curl_slist *list = NULL;
    for (; headers != NULL && *headers != NULL; headers++) {
        list = curl_slist_append(list, *headers);
    }
    CURL *curl = curl_easy_init();
    curl_easy_setopt(curl, CURLOPT_URL,
                     hfb_text_format(url, sizeof url, "%s%s", server->url, path));
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)TEST_PATIENCE_SECONDS);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, list);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, on_body);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &got);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, on_header);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, &got);
    if (body.data != NULL) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, (long)body.size);
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body.data);
    }
    if (curl_easy_perform(curl) == CURLE_OK) {
        curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &got.status);
    }
    curl_easy_cleanup(curl);
    curl_slist_free_all(list);
    return got;
}

answer get(const test_server *server, const char *format, ...)
{
    query path;
    va_list arguments;
    va_start(arguments, format);
    hfb_text_vformat(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return send_request(server, path.text, NULL, (hfb_span){0});
}

json_t *get_json(const test_server *server, const char *path)
{
    const answer got = get(server, "%s", path);
    json_t *value = json_loads(got.body, JSON_REJECT_DUPLICATES, NULL);
    if (got.status != 200 || value == NULL) {
        fail_msg("%s gave %ld: %s", path, got.status, got.body);
    }
    return value;
}

static void add_parameter(query *path, const char *name, const char *value)
{
    char *escaped = curl_easy_escape(NULL, value, 0);
    hfb_text_append(path->text, sizeof path->text, "&%s=%s", name, escaped);
    curl_free(escaped);
}

// By the words of docs/api.md, and not through the engine's own signer.
query signed_path(const char *secret, const char *board, const char *name, const char *score,
                  const char *nonce)
{
    query joined;
    hfb_text_format(joined.text, sizeof joined.text, "%s\n%s\n%s\n%s\n%s", board, name, score,
                    nonce, secret);
    uint8_t digest[EVP_MAX_MD_SIZE];
    unsigned size = 0;
    EVP_Digest(joined.text, strlen(joined.text), digest, &size, EVP_md5(), NULL);
    query path = {"/submit?hash="};
    hfb_text_hex(path.text + strlen(path.text), digest, size);
    add_parameter(&path, "board", board);
    add_parameter(&path, "name", name);
    add_parameter(&path, "score", score);
    add_parameter(&path, "nonce", nonce);
    return path;
}

answer submit(const test_server *server, const char *name, const char *score)
{
    const query path = signed_path(TEST_SECRET, "default", name, score, "");
    return get(server, "%s", path.text);
}

answer upload(const test_server *server, const char *token, hfb_span replay)
{
    char header[256];
    hfb_text_format(header, sizeof header, "Authorization: Bearer %s", token);
    return send_request(server, "/replays", TEST_WORDS(header), replay);
}

void assert_line(answer got, const char *expected)
{
    query line;
    assert_string_equal(got.body, hfb_text_format(line.text, sizeof line.text, "%s\n", expected));
    assert_int_equal(got.status, 200);
}

void assert_refused(answer got, long status, const char *code)
{
    char line[64];
    char quoted[64];
    hfb_text_format(line, sizeof line, "ERROR %s ", code);
    hfb_text_format(quoted, sizeof quoted, "\"%s\"", code);
    if (got.status != status || (strstr(got.body, line) != got.body && !strstr(got.body, quoted))) {
        fail_msg("expected %ld %s, but got %ld %s", status, code, got.status, got.body);
    }
    assert_int_equal(strstr(got.headers, "Retry-After: ") != NULL, status == 429 || status == 503);
}

query page_summary(const test_server *server, const char *parameters)
{
    query text;
    json_t *page = get_json(
        server, hfb_text_format(text.text, sizeof text.text, "/scores.json?%s", parameters));
    const json_t *rows = json_object_get(page, "scores");
    query summary = {""};
    for (size_t i = 0; i < json_array_size(rows); i++) {
        int rank = 0;
        const char *name = NULL;
        const char *value = NULL;
        assert_int_equal(json_unpack(json_array_get(rows, i), "{s:i, s:s, s:s}", "rank", &rank,
                                     "name", &name, "value", &value),
                         0);
        hfb_text_append(summary.text, sizeof summary.text, "%s%d %s %s", i > 0 ? ", " : "", rank,
                        name, value);
    }
    json_decref(page);
    return summary;
}

void await_page(const test_server *server, const char *parameters, const char *expected)
{
    const double deadline = hfb_clock_now() + TEST_PATIENCE_SECONDS;
    query summary = page_summary(server, parameters);
    while (strcmp(summary.text, expected) != 0 && hfb_clock_now() < deadline) {
        hfb_clock_sleep(0.01);
        summary = page_summary(server, parameters);
    }
    assert_string_equal(summary.text, expected);
}

void assert_command(test_output output, int status, const char *part)
{
    assert_status(&output, status);
    assert_contains(strstr(output.out, part) != NULL ? output.out : output.err, part);
}

bool long_tests_wanted(void)
{
    const char *value = getenv("HFB_LONG");
    return value != NULL && strcmp(value, "1") == 0;
}
