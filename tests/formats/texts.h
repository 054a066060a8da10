// Building files for tests.
#ifndef TESTS_FORMATS_TEXTS_H
#define TESTS_FORMATS_TEXTS_H

#include "hfb/base/bytes.h"
#include "hfb/base/error.h"

// Appends to `out`.
void put_text(hfb_buffer *out, const char *format, ...) HFB_PRINTF(2, 3);
void put_repeated(hfb_buffer *out, const char *text, int times);

// Fails unless "file:line: message" contains `part`.
#define assert_says(error, part) \
    assert_contains(hfb_error_text(error, (char[HFB_ERROR_TEXT_SIZE]){0}), part)

#endif
