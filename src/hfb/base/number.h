// Numbers from text, with the same result under every locale and C library.
// Spaces around a number are allowed. On failure these return false and leave `out` alone.
#ifndef HFB_BASE_NUMBER_H
#define HFB_BASE_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

// Decimal digits only.
bool hfb_parse_u64(const char *text, uint64_t *out);

// Decimal digits after an optional sign.
bool hfb_parse_i64(const char *text, int64_t *out);

// A decimal such as -1.5 or 2e-3, with a dot. The result is finite.
bool hfb_parse_double(const char *text, double *out);
bool hfb_parse_float(const char *text, float *out);

// Reads a decimal from the start of `*text` and moves `*text` just past it.
bool hfb_scan_double(const char **text, double *out);

// "true", "yes", "on" or "1", or their opposites, in any letter case and with no spaces.
bool hfb_parse_bool(const char *text, bool *out);

#endif
