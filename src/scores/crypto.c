#include "scores/crypto.h"

#include <openssl/crypto.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hfb/base/text.h"

crypto_text crypto_hash(hfb_span bytes)
{
    uint8_t digest[SHA256_DIGEST_LENGTH];
    crypto_text hash;
    hfb_text_hex(hash.text, SHA256(bytes.data, bytes.size, digest), sizeof digest);
    return hash;
}

uint64_t crypto_fingerprint(hfb_span bytes)
{
    uint8_t digest[SHA256_DIGEST_LENGTH];
    hfb_reader reader = {.rest = {SHA256(bytes.data, bytes.size, digest), sizeof digest}};
    return hfb_read_u64(&reader) | 1;
}

static void fill_randomly(void *bytes, size_t size)
{
    if (RAND_bytes(bytes, (int)size) != 1) {
        fputs("the system gives no random numbers\n", stderr);
        abort();
    }
}

crypto_text crypto_random_text(void)
{
    crypto_text random;
    uint8_t bytes[sizeof random.text / 2];
    fill_randomly(bytes, sizeof bytes);
    hfb_text_hex(random.text, bytes, sizeof bytes);
    return random;
}

uint64_t crypto_random(void)
{
    uint64_t value = 0;
    fill_randomly(&value, sizeof value);
    return value;
}

bool crypto_equal(const char *given, const char *expected)
{
    const size_t size = strlen(expected);
    return size > 0 && strlen(given) == size && CRYPTO_memcmp(given, expected, size) == 0;
}
