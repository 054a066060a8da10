// Names as searches see them.
#ifndef SCORES_RANK_SKETCH_H
#define SCORES_RANK_SKETCH_H

#include <stdbool.h>
#include <stdint.h>

// A bit for each byte of a text, and one for each pair of neighbours. Text can hold other text
// only if it has all of that one's bits, which rules out most names without reading them.
typedef struct sketch {
    uint64_t bytes;
    uint64_t pairs;
} sketch;

// The text without its letter case or compatibility forms. Release it with free().
char *fold_case(const char *text);

sketch sketch_of(const char *folded);

// Whether having this text's bits proves that a name holds it.
bool sketch_is_exact(const char *folded);

static inline bool sketch_covers(sketch whole, sketch part)
{
    return ((part.bytes & ~whole.bytes) | (part.pairs & ~whole.pairs)) == 0;
}

#endif
