// Writes one description of an answer as XML or as JSON. An answer is a root with fields, and
// perhaps a list of items with fields. In XML fields are attributes.
#ifndef SCORES_HTTP_DOCUMENT_H
#define SCORES_HTTP_DOCUMENT_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/bytes.h"

typedef struct document {
    hfb_buffer *out;
    bool json;
    const char *root;
    const char *item; // NULL until the list begins.
    uint32_t item_count;
    bool has_fields; // The current object does.
} document;

// `status` is the root's first field.
document document_begin(hfb_buffer *out, bool json, const char *root, const char *status);
// Ends the root's fields. JSON names the list, and XML its items.
void document_list(document *answer, const char *list, const char *item);
void document_item(document *answer);
void document_end(document *answer);

// `text` is UTF-8 with no control characters.
void document_text(document *answer, const char *key, const char *text);
void document_count(document *answer, const char *key, uint32_t count);
// A string in JSON, where readers would round a number.
void document_score(document *answer, const char *key, uint64_t score);
void document_time(document *answer, const char *key, uint32_t seconds);
void document_flag(document *answer, const char *key, bool flag);

#endif
