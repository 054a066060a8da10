// Names as searches see them.
//
// A text's sketch is a mark for each of its bytes and each pair of neighbours. A name can hold a
// text only if it has all of that text's marks, which rules out most names without reading them.
#ifndef SCORES_RANK_SKETCH_H
#define SCORES_RANK_SKETCH_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SKETCH_MARKS = 256,
    SKETCH_BLOCK_NAMES = 64,
};

typedef struct sketch {
    uint8_t marks[SKETCH_MARKS]; // Each at most once; those of pairs, which are rarer, first.
    uint32_t count;
    bool exact; // Having the marks proves that a name holds the text.
} sketch;

// For each mark, which of 64 names have it. A zeroed block has no names.
typedef struct sketch_block {
    uint64_t names_with[SKETCH_MARKS];
} sketch_block;

// The text without its letter case or compatibility forms. Release it with free().
char *fold_case(const char *text);

sketch sketch_of(const char *folded);

// `place` is below SKETCH_BLOCK_NAMES.
void sketch_block_add(sketch_block *block, uint32_t place, const sketch *name);

// A bit for each place whose name has all the marks. With no marks, empty places count too.
uint64_t sketch_block_find(const sketch_block *block, const sketch *part);

#endif
