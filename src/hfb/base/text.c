#include "hfb/base/text.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

// Removes the last character of a cut string if the cut fell inside it.
static void drop_partial_character(char *text, size_t length)
{
    size_t start = length;
    while (start > 0 && ((uint8_t)text[start - 1] & 0xc0) == 0x80) {
        start--;
    }
    if (start == 0) {
        return;
    }
    const uint8_t lead = (uint8_t)text[start - 1];
    const size_t trailing = (size_t)(lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    if (length - start < trailing) {
        text[start - 1] = '\0';
    }
}

char *hfb_text_copy(char *out, size_t size, const char *text)
{
    assert(size > 0);
    const size_t length = strnlen(text, size - 1);
    const bool cut = text[length] != '\0';
    memmove(out, text, length);
    out[length] = '\0';
    if (cut) {
        drop_partial_character(out, length);
    }
    return out;
}

char *hfb_text_vformat(char *out, size_t size, const char *format, va_list arguments)
{
    assert(size > 0);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): every caller has started the list.
    if (vsnprintf(out, size, format, arguments) >= (int)size) {
        drop_partial_character(out, size - 1);
    }
    return out;
}

char *hfb_text_format(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    hfb_text_vformat(out, size, format, arguments);
    va_end(arguments);
    return out;
}

char *hfb_text_append(char *out, size_t size, const char *format, ...)
{
    const size_t length = strlen(out);
    va_list arguments;
    va_start(arguments, format);
    hfb_text_vformat(out + length, size - length, format, arguments);
    va_end(arguments);
    return out;
}

char *hfb_text_grouped(char out[HFB_NUMBER_TEXT_SIZE], uint64_t value)
{
    char digits[HFB_NUMBER_TEXT_SIZE];
    const int count = snprintf(digits, sizeof digits, "%" PRIu64, value);
    char *next = out;
    for (int i = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0) {
            *next++ = ',';
        }
        *next++ = digits[i];
    }
    *next = '\0';
    return out;
}

char *hfb_text_duration(char out[HFB_NUMBER_TEXT_SIZE], uint32_t seconds)
{
    if (seconds < 3600) {
        return hfb_text_format(out, HFB_NUMBER_TEXT_SIZE, "%u:%02u", seconds / 60, seconds % 60);
    }
    return hfb_text_format(out, HFB_NUMBER_TEXT_SIZE, "%u:%02u:%02u", seconds / 3600,
                           seconds / 60 % 60, seconds % 60);
}

char *hfb_text_hex(char *out, const uint8_t *bytes, size_t count)
{
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < count; i++) {
        out[2 * i] = digits[bytes[i] >> 4];
        out[2 * i + 1] = digits[bytes[i] & 15];
    }
    out[2 * count] = '\0';
    return out;
}

static int lower_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool hfb_text_matches(const char *a, const char *b)
{
    while (*a != '\0' && lower_case(*a) == lower_case(*b)) {
        a++;
        b++;
    }
    return *a == '\0' && *b == '\0';
}
