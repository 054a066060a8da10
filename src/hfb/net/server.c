#include "hfb/net/server.h"

#include <curl/curl.h>
#include <openssl/rand.h>
#include <string.h>

#include "hfb/base/bytes.h"
#include "hfb/base/text.h"

enum {
    TOKEN_BYTES = 16,
    SHORTEST_TOKEN = 2 * TOKEN_BYTES
};

static bool copy_trimmed(char *out, size_t size, const char *typed)
{
    typed += strspn(typed, " \t");
    size_t length = strlen(typed);
    while (length > 0 && strchr(" \t\r\n", typed[length - 1]) != NULL) {
        length--;
    }
    hfb_text_format(out, size, "%.*s", (int)length, typed);
    return length < size && hfb_text_is_printable(hfb_span_of_text(out));
}

static bool has_part(CURLU *url, CURLUPart part, const char *wanted)
{
    char *text = NULL;
    const bool found = curl_url_get(url, part, &text, 0) == CURLUE_OK &&
                       (wanted == NULL || hfb_text_matches(text, wanted));
    curl_free(text);
    return found;
}

static bool parse_url(CURLU *url, const char *text)
{
    if (curl_url_set(url, CURLUPART_URL, text, CURLU_DEFAULT_SCHEME) != CURLUE_OK) {
        return false;
    }
    const bool local = has_part(url, CURLUPART_HOST, "localhost") ||
                       has_part(url, CURLUPART_HOST, "127.0.0.1") ||
                       has_part(url, CURLUPART_HOST, "[::1]");
    if (local && strstr(text, "://") == NULL) {
        curl_url_set(url, CURLUPART_SCHEME, "http", 0);
    }
    // An address copied from the leaderboard page brings the page's state with it.
    curl_url_set(url, CURLUPART_QUERY, NULL, 0);
    curl_url_set(url, CURLUPART_FRAGMENT, NULL, 0);
    return has_part(url, CURLUPART_SCHEME, "https") || has_part(url, CURLUPART_SCHEME, "http");
}

bool hfb_server_set_url(hfb_server *server, const char *typed, hfb_error *error)
{
    char text[HFB_URL_SIZE];
    CURLU *url = curl_url();
    char *whole = NULL;
    const bool fit = copy_trimmed(text, sizeof text, typed) && parse_url(url, text) &&
                     curl_url_get(url, CURLUPART_URL, &whole, CURLU_NO_DEFAULT_PORT) == CURLUE_OK &&
                     strlen(whole) < HFB_URL_SIZE;
    if (fit) {
        const size_t length = strlen(whole);
        hfb_text_format(server->url, HFB_URL_SIZE, "%.*s", (int)length - (whole[length - 1] == '/'),
                        whole);
    }
    curl_free(whole);
    curl_url_cleanup(url);
    return fit || hfb_fail(error, NULL, 0, "a server's address looks like https://example.org");
}

bool hfb_server_set_token(hfb_server *server, const char *typed, hfb_error *error)
{
    static const char allowed[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
    char token[HFB_TOKEN_SIZE];
    if (!copy_trimmed(token, sizeof token, typed) || strlen(token) < SHORTEST_TOKEN ||
        token[strspn(token, allowed)] != '\0') {
        return hfb_fail(error, NULL, 0, "a token is %d to %d letters, digits, '-' and '_'",
                        SHORTEST_TOKEN, HFB_TOKEN_SIZE - 1);
    }
    hfb_text_copy(server->token, HFB_TOKEN_SIZE, token);
    return true;
}

bool hfb_server_set_join_code(hfb_server *server, const char *typed, hfb_error *error)
{
    char code[HFB_JOIN_CODE_SIZE];
    if (!copy_trimmed(code, sizeof code, typed)) {
        return hfb_fail(error, NULL, 0, "a join code is one line of at most %d bytes",
                        HFB_JOIN_CODE_SIZE - 1);
    }
    hfb_text_copy(server->join_code, HFB_JOIN_CODE_SIZE, code);
    return true;
}

bool hfb_server_make_token(hfb_server *server, hfb_error *error)
{
    uint8_t bytes[TOKEN_BYTES];
    if (RAND_bytes(bytes, sizeof bytes) != 1) {
        return hfb_fail(error, NULL, 0, "the system gives no random numbers to make a token from");
    }
    hfb_text_hex(server->token, bytes, sizeof bytes);
    return true;
}
