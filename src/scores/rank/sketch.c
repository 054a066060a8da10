#include "scores/rank/sketch.h"

#include <string.h>
#include <utf8proc.h>

#include "hfb/base/hash.h"
#include "hfb/base/memory.h"

// Letters and digits have a bit each. All other bytes share the rest.
enum {
    BITS = 64,
    LETTERS = 26,
    OWN_BITS = LETTERS + 10,
};

char *fold_case(const char *text)
{
    char *folded = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)text);
    return folded != NULL ? folded : hfb_duplicate(text, strlen(text));
}

static unsigned bit_of(uint8_t byte)
{
    if (byte >= 'a' && byte <= 'z') {
        return byte - 'a';
    }
    if (byte >= '0' && byte <= '9') {
        return LETTERS + byte - '0';
    }
    return OWN_BITS + byte % (BITS - OWN_BITS);
}

sketch sketch_of(const char *folded)
{
    sketch bits = {0};
    for (const uint8_t *at = (const uint8_t *)folded; at[0] != '\0'; at++) {
        bits.bytes |= UINT64_C(1) << bit_of(at[0]);
        if (at[1] != '\0') {
            bits.pairs |= UINT64_C(1) << hfb_hash_value(0, (uint64_t)at[0] << 8 | at[1]) % BITS;
        }
    }
    return bits;
}

bool sketch_is_exact(const char *folded)
{
    return strlen(folded) == 1 && bit_of((uint8_t)folded[0]) < OWN_BITS;
}
