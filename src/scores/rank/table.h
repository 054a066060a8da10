// Hash tables of numbers whose keys the caller keeps, and a dictionary of strings on top of them.
#ifndef SCORES_RANK_TABLE_H
#define SCORES_RANK_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hfb/base/arena.h"

// A zeroed table is empty.
typedef struct table {
    struct table_slot *slots;
    uint32_t capacity;
    uint32_t count;
} table;

// A walk over the values that were added under one hash: `table_probe probe = {.hash = hash};`.
typedef struct table_probe {
    uint32_t hash;
    uint32_t steps;
    uint32_t value;
} table_probe;

// `value` is below UINT32_MAX.
void table_add(table *values, uint32_t hash, uint32_t value);
// Moves the probe to its next value, if there is one.
bool table_next(const table *values, table_probe *probe);
void table_free(table *values);

// Numbers strings from 0, in the order they come. A zeroed dictionary is empty.
typedef struct dictionary {
    const char **words; // Each lasts as long as the dictionary.
    uint32_t count;
    size_t capacity;
    uint64_t seed; // Random, so that nobody can choose words that collide.
    table numbers;
    hfb_arena arena;
} dictionary;

bool dictionary_find(const dictionary *known, const char *word, uint32_t *number);
// The word's number, which is the old count if the word is new.
uint32_t dictionary_add(dictionary *known, const char *word);
void dictionary_free(dictionary *known);

#endif
