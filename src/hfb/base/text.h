// UTF-8 strings in fixed buffers. Nothing here depends on the locale.
#ifndef HFB_BASE_TEXT_H
#define HFB_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hfb/base/error.h"

enum {
    HFB_NUMBER_TEXT_SIZE = 32
};

// These write into `out`, which holds `size` bytes, and return it. Text that does not fit is cut
// between characters.
char *hfb_text_copy(char *out, size_t size, const char *text);
char *hfb_text_format(char *out, size_t size, const char *format, ...) HFB_PRINTF(3, 4);
char *hfb_text_vformat(char *out, size_t size, const char *format, va_list arguments)
    HFB_PRINTF(3, 0);
char *hfb_text_append(char *out, size_t size, const char *format, ...) HFB_PRINTF(3, 4);

// Writes 1234567 as "1,234,567". Returns `out`.
char *hfb_text_grouped(char out[HFB_NUMBER_TEXT_SIZE], uint64_t value);

// Writes seconds as "4:05" or "1:04:05". Returns `out`.
char *hfb_text_duration(char out[HFB_NUMBER_TEXT_SIZE], uint32_t seconds);

// Writes two lower-case hex digits a byte, and a final zero. Returns `out`.
char *hfb_text_hex(char *out, const uint8_t *bytes, size_t count);

// Whether the two are the same keyword: equal but for the case of ASCII letters.
bool hfb_text_matches(const char *a, const char *b);

#endif
