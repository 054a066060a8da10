#include "scores/rank/sketch.h"

#include <string.h>
#include <utf8proc.h>

#include "hfb/base/hash.h"
#include "hfb/base/memory.h"

// Letters and digits have a mark each, and all other bytes share a few. Pairs share the rest.
enum {
    BYTE_MARKS = 64,
    LETTERS = 26,
    OWN_MARKS = LETTERS + 10,
};

char *fold_case(const char *text)
{
    char *folded = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)text);
    return folded != NULL ? folded : hfb_duplicate(text, strlen(text));
}

static uint8_t byte_mark(uint8_t byte)
{
    if (byte >= 'a' && byte <= 'z') {
        return byte - 'a';
    }
    if (byte >= '0' && byte <= '9') {
        return (uint8_t)(LETTERS + byte - '0');
    }
    return (uint8_t)(OWN_MARKS + byte % (BYTE_MARKS - OWN_MARKS));
}

static uint8_t pair_mark(const uint8_t *pair)
{
    const uint64_t hash = hfb_hash_value(0, (uint64_t)pair[0] << 8 | pair[1]);
    return (uint8_t)(BYTE_MARKS + hash % (SKETCH_MARKS - BYTE_MARKS));
}

static void add_mark(sketch *drawn, uint8_t mark)
{
    if (memchr(drawn->marks, mark, drawn->count) == NULL) {
        drawn->marks[drawn->count++] = mark;
    }
}

sketch sketch_of(const char *folded)
{
    const uint8_t *bytes = (const uint8_t *)folded;
    const size_t size = strlen(folded);
    sketch drawn = {.exact = size == 1 && byte_mark(bytes[0]) < OWN_MARKS};
    for (size_t i = 0; i + 1 < size; i++) {
        add_mark(&drawn, pair_mark(bytes + i));
    }
    for (size_t i = 0; i < size; i++) {
        add_mark(&drawn, byte_mark(bytes[i]));
    }
    return drawn;
}

void sketch_block_add(sketch_block *block, uint32_t place, const sketch *name)
{
    for (uint32_t i = 0; i < name->count; i++) {
        block->names_with[name->marks[i]] |= UINT64_C(1) << place;
    }
}

uint64_t sketch_block_find(const sketch_block *block, const sketch *part)
{
    uint64_t places = UINT64_MAX;
    for (uint32_t i = 0; i < part->count && places != 0; i++) {
        places &= block->names_with[part->marks[i]];
    }
    return places;
}
