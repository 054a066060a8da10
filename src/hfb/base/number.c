#include "hfb/base/number.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"

enum {
    MAX_EXPONENT = 400
};

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

// Passes a sign, if there is one. Returns whether it was a minus.
static bool scan_sign(const char **text)
{
    const char sign = **text;
    if (sign == '-' || sign == '+') {
        (*text)++;
    }
    return sign == '-';
}

static bool scan_digits(const char **text, uint64_t *out)
{
    const char *start = *text;
    *out = 0;
    for (; is_digit(**text); (*text)++) {
        const uint64_t digit = (uint64_t)(**text - '0');
        if (*out > (UINT64_MAX - digit) / 10) {
            return false;
        }
        *out = *out * 10 + digit;
    }
    return *text != start;
}

bool hfb_parse_u64(const char *text, uint64_t *out)
{
    text = skip_spaces(text);
    uint64_t value = 0;
    if (!scan_digits(&text, &value) || *skip_spaces(text) != '\0') {
        return false;
    }
    *out = value;
    return true;
}

bool hfb_parse_i64(const char *text, int64_t *out)
{
    text = skip_spaces(text);
    const bool negative = scan_sign(&text);
    uint64_t value = 0;
    if (!is_digit(*text) || !hfb_parse_u64(text, &value) || value > INT64_MAX) {
        return false;
    }
    *out = negative ? -(int64_t)value : (int64_t)value;
    return true;
}

// Reads "123.45" as the digits 12345 and the exponent -2. Digits past the 18th are dropped.
static bool scan_mantissa(const char **text, uint64_t *digits, int64_t *exponent)
{
    bool any = false;
    bool after_dot = false;
    for (; is_digit(**text) || (**text == '.' && !after_dot); (*text)++) {
        if (**text == '.') {
            after_dot = true;
            continue;
        }
        any = true;
        if (*digits < UINT64_C(100000000000000000)) {
            *digits = *digits * 10 + (uint64_t)(**text - '0');
            *exponent -= after_dot;
        } else {
            *exponent += !after_dot;
        }
    }
    return any;
}

static bool scan_exponent(const char **text, int64_t *exponent)
{
    if (**text != 'e' && **text != 'E') {
        return true;
    }
    (*text)++;
    const bool negative = scan_sign(text);
    uint64_t written = 0;
    if (!scan_digits(text, &written) || written > MAX_EXPONENT) {
        return false;
    }
    *exponent += negative ? -(int64_t)written : (int64_t)written;
    return true;
}

bool hfb_scan_double(const char **text, double *out)
{
    const char *next = skip_spaces(*text);
    const bool negative = scan_sign(&next);
    uint64_t digits = 0;
    int64_t exponent = 0;
    if (!scan_mantissa(&next, &digits, &exponent) || !scan_exponent(&next, &exponent)) {
        return false;
    }
    // One multiplication or division by an exact power, so everyday numbers round correctly.
    double power = 1;
    for (int64_t i = exponent < 0 ? -exponent : exponent; i > 0 && __builtin_isfinite(power); i--) {
        power *= 10;
    }
    const double value = exponent < 0 ? (double)digits / power : (double)digits * power;
    if (!__builtin_isfinite(value)) {
        return false;
    }
    *out = negative ? -value : value;
    *text = next;
    return true;
}

bool hfb_parse_double(const char *text, double *out)
{
    double value = 0;
    if (!hfb_scan_double(&text, &value) || *skip_spaces(text) != '\0') {
        return false;
    }
    *out = value;
    return true;
}

bool hfb_parse_float(const char *text, float *out)
{
    double value = 0;
    if (!hfb_parse_double(text, &value) || fabs(value) > FLT_MAX) {
        return false;
    }
    *out = (float)value;
    return true;
}

bool hfb_parse_bool(const char *text, bool *out)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t i = 0; i < HFB_COUNT(words); i++) {
        if (hfb_text_matches(text, words[i])) {
            *out = i % 2 == 1;
            return true;
        }
    }
    return false;
}
