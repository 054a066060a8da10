// Pages are the hot path, and libxml2's writer or Jansson would take most of a request's time.
#include "scores/http/document.h"

#include <string.h>

#include "hfb/base/memory.h"
#include "scores/timestamp.h"

enum {
    FIRST_CAPACITY = 4096,
    SLACK = 128, // Room for any key, punctuation and number.
    MAX_DIGITS = 20,
};

static const char *const xml_escapes[UINT8_MAX + 1] = {
    ['&'] = "&amp;",
    ['<'] = "&lt;",
    ['>'] = "&gt;",
    ['"'] = "&quot;",
};
static const char *const json_escapes[UINT8_MAX + 1] = {
    ['"'] = "\\\"",
    ['\\'] = "\\\\",
    ['<'] = "\\u003c",
};

// Where to write `size` bytes and the slack. `finish` says how far the writing went.
static char *reserve(document *answer, size_t size)
{
    hfb_buffer *out = answer->out;
    if (out->size + size + SLACK > out->capacity) {
        out->data = hfb_grow(out->data, &out->capacity, out->size + size + FIRST_CAPACITY, 1);
    }
    return (char *)out->data + out->size;
}

static void finish(document *answer, char *end)
{
    *end = '\0';
    answer->out->size = (size_t)(end - (char *)answer->out->data);
}

// For words so short that a call to the library would cost more than the loop.
static char *put(char *at, const char *word)
{
    while (*word != '\0') {
        *at++ = *word++;
    }
    return at;
}

static char *put_digits(char *at, uint64_t value)
{
    char digits[2 * MAX_DIGITS] = {0};
    char *first = digits + MAX_DIGITS;
    do {
        *--first = (char)('0' + value % 10);
        value /= 10;
    } while (value > 0);
    memcpy(at, first, MAX_DIGITS);
    return at + (digits + MAX_DIGITS - first);
}

static char *open_field(document *answer, const char *key, size_t size, bool is_string)
{
    char *at = reserve(answer, size);
    if (answer->json) {
        *at = ',';
        at += answer->has_fields;
        *at++ = '"';
        at = put(at, key);
        *at++ = '"';
        *at++ = ':';
    } else {
        *at++ = ' ';
        at = put(at, key);
        *at++ = '=';
    }
    answer->has_fields = true;
    *at = '"';
    return at + (is_string || !answer->json);
}

static void close_field(document *answer, char *at, bool is_string)
{
    *at = '"';
    finish(answer, at + (is_string || !answer->json));
}

document document_begin(hfb_buffer *out, bool json, const char *root, const char *status)
{
    document answer = {.out = out, .json = json, .root = root};
    char *at = reserve(&answer, 0);
    finish(&answer, json ? put(at, "{")
                         : put(put(at, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<"), root));
    document_text(&answer, "status", status);
    return answer;
}

void document_list(document *answer, const char *list, const char *item)
{
    answer->item = item;
    char *at = reserve(answer, 0);
    finish(answer, answer->json ? put(put(put(at, ",\""), list), "\":[") : put(at, ">\n"));
}

void document_item(document *answer)
{
    char *at = reserve(answer, 0);
    if (answer->item_count++ > 0) {
        at = put(at, answer->json ? "}," : "/>\n");
    }
    finish(answer, answer->json ? put(at, "{") : put(put(at, "  <"), answer->item));
    answer->has_fields = false;
}

void document_end(document *answer)
{
    char *at = reserve(answer, 0);
    if (answer->item == NULL || answer->item_count > 0) {
        at = put(at, answer->json ? "}" : "/>\n");
    }
    if (answer->item != NULL) {
        at = answer->json ? put(at, "]}") : put(put(put(at, "</"), answer->root), ">\n");
    }
    finish(answer, answer->json ? put(at, "\n") : at);
}

void document_text(document *answer, const char *key, const char *text)
{
    const char *const *escapes = answer->json ? json_escapes : xml_escapes;
    char *at = open_field(answer, key, strlen(text) * strlen("&quot;"), true);
    for (; *text != '\0'; text++) {
        const char *escape = escapes[(uint8_t)*text];
        if (escape != NULL) {
            at = put(at, escape);
        } else {
            *at++ = *text;
        }
    }
    close_field(answer, at, true);
}

void document_count(document *answer, const char *key, uint32_t count)
{
    close_field(answer, put_digits(open_field(answer, key, 0, false), count), false);
}

void document_score(document *answer, const char *key, uint64_t score)
{
    close_field(answer, put_digits(open_field(answer, key, 0, true), score), true);
}

void document_time(document *answer, const char *key, uint32_t seconds)
{
    const timestamp stamp = timestamp_format(seconds);
    char *at = open_field(answer, key, 0, true);
    memcpy(at, stamp.text, sizeof stamp.text);
    close_field(answer, at + sizeof stamp.text - 1, true);
}

void document_flag(document *answer, const char *key, bool flag)
{
    close_field(answer, put(open_field(answer, key, 0, false), flag ? "true" : "false"), false);
}
