// Hashes and random numbers that must stand up to someone choosing the input.
#ifndef SCORES_CRYPTO_H
#define SCORES_CRYPTO_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/bytes.h"

// 256 bits, in hex.
typedef struct crypto_text {
    char text[65];
} crypto_text;

// SHA-256.
crypto_text crypto_hash(hfb_span bytes);
// 64 bits of it, never 0.
uint64_t crypto_fingerprint(hfb_span bytes);

crypto_text crypto_random_text(void);
uint64_t crypto_random(void);

// Takes no longer for a nearer miss.
bool crypto_equal(const char *given, const char *expected);

#endif
